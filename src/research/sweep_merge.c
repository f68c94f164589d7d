/* Joins a folder's shards into the files of the single run. It needs no dialog. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/os.h"
#include "research/sweep.h"
#include "session/user_files.h"

struct shard {
    const char *path; /* of its JSON */
    json_t *record, *checksum;
    json_int_t number, count;
};

struct shards {
    VECTOR(struct shard) list;
};

struct row_reader {
    FILE *stream;
    struct line_buffer line;
    uint64_t line_number, checksum;
};

static const char *cannot_read(struct arena *arena, const char *path, int error)
{
    return arena_format(arena, "cannot read '%s': %s", path, error_text(error));
}

static const char *read_shard(struct arena *arena, const char *path, struct shards *shards)
{
    struct shard shard = {.path = path};
    FILE *file = os_open(path, "r");
    json_error_t error;

    if (!file)
        return cannot_read(arena, path, errno);

    json_t *json = json_loadf(file, JSON_REJECT_DUPLICATES, &error);

    fclose(file);
    if (!json)
        return arena_format(arena, "cannot read '%s': %s", path, error.text);
    if (json_unpack(kept_json(arena, json), "{so sI sI so}", "sweep", &shard.record, "shard",
                    &shard.number, "shards", &shard.count, "checksum", &shard.checksum) != 0 ||
        shard.number < 1 || shard.number > shard.count || shard.count > MOST_SHARDS)
        return arena_format(arena, "'%s' does not describe a shard", path);
    PUSH(arena, shards->list, shard);
    return NULL;
}

static int compare_shards(const void *one, const void *other)
{
    const struct shard *a = one;
    const struct shard *b = other;

    return a->number == b->number ? strcmp(a->path, b->path) : (int)(a->number - b->number);
}

static bool names_a_shard(const char *name)
{
    return starts_with(name, "shard-") && strchr(name, '.') &&
           strcmp(strrchr(name, '.'), ".json") == 0;
}

/* In the order of their numbers. */
static const char *find_shards(const struct sweep *sweep, struct shards *shards)
{
    struct arena *arena = sweep->arena;
    struct file_names names;
    int failure = os_list_folder(arena, sweep->folder, &names);
    const char *error = failure ? cannot_read(arena, sweep->folder, failure) : NULL;

    for (uint32_t i = 0; i < names.list.count && !error; i++)
        if (names_a_shard(names.list.items[i]))
            error = read_shard(
                arena, arena_format(arena, "%s/%s", sweep->folder, names.list.items[i]), shards);
    if (shards->list.count > 0)
        qsort(shards->list.items, shards->list.count, sizeof(struct shard), compare_shards);
    return error;
}

/* The first key of `one` that `other` has otherwise, or NULL. */
static const char *unmatched_key(json_t *one, const json_t *other)
{
    const char *key;
    json_t *value;

    json_object_foreach (one, key, value)
        if (!json_equal(value, json_object_get(other, key)))
            return key;
    return NULL;
}

/* Some options are recorded only if they were given, so either side may lack a key. */
static const char *differing_key(json_t *first, json_t *second)
{
    const char *key = unmatched_key(first, second);

    return key ? key : unmatched_key(second, first);
}

static const char *check_same_sweep(struct arena *arena, const struct shard *one,
                                    const struct shard *other)
{
    const char *part = differing_key(one->record, other->record);
    const char *option = differing_key(json_object_get(one->record, "options"),
                                       json_object_get(other->record, "options"));

    if (option)
        part = arena_format(arena, "--%s", option);
    if (!part && one->count != other->count)
        part = "the number of shards";
    return part ? arena_format(arena, "'%s' and '%s' are from different sweeps: they differ in %s",
                               one->path, other->path, part)
                : NULL;
}

/* As a list that sbatch's --array takes. */
static const char *list_missing(const struct sweep *sweep, const struct shards *shards)
{
    enum { LONGEST_LIST = 300 };
    json_int_t count = shards->list.items[0].count;
    json_int_t next = 1;
    const char *list = "";

    for (uint32_t i = 0; i <= shards->list.count && strlen(list) < LONGEST_LIST; i++) {
        json_int_t present = i < shards->list.count ? shards->list.items[i].number : count + 1;

        if (present > next)
            list = arena_format(sweep->arena, "%s,%lld", list, next);
        if (present > next + 1)
            list = arena_format(sweep->arena, "%s-%lld", list, present - 1);
        next = present + 1;
    }
    return arena_format(sweep->arena, "'%s' lacks %lld of its %lld shards: %s%s", sweep->folder,
                        count - shards->list.count, count, list + 1, next <= count ? ",..." : "");
}

static const char *check_shards(const struct sweep *sweep, const struct shards *shards)
{
    const struct shard *items = shards->list.items;

    for (uint32_t i = 1; i < shards->list.count; i++) {
        const char *error = check_same_sweep(sweep->arena, &items[0], &items[i]);

        if (error)
            return error;
        if (items[i].number == items[i - 1].number)
            return arena_format(sweep->arena, "'%s' and '%s' are both shard %lld",
                                items[i - 1].path, items[i].path, items[i].number);
    }
    return shards->list.count < items[0].count ? list_missing(sweep, shards) : NULL;
}

static const char *adopt_record(struct sweep *sweep, const struct shard *shard)
{
    const char *version = json_string_value(json_object_get(shard->record, "version"));

    sweep->record = shard->record;
    if (version && strcmp(version, PACKAGE_VERSION) != 0)
        return arena_format(sweep->arena, "'%s' is from emobet %s, and this is " PACKAGE_VERSION,
                            shard->path, version);
    if (!version || !plan_from_json(sweep->arena, sweep->record, &sweep->plan))
        return arena_format(sweep->arena, "'%s' does not describe a sweep", shard->path);
    prepare_ending_cells(sweep);
    sweep->tally = tally_new(sweep->arena, &sweep->plan);
    return NULL;
}

/* Empty at the end. */
static struct slice next_row(struct row_reader *reader)
{
    read_line(reader->stream, &reader->line);
    reader->line_number++;
    return (struct slice){reader->line.text, reader->line.length};
}

static bool copy_sample(const struct sweep *sweep, struct row_reader *reader, uint64_t sample,
                        FILE *out)
{
    unsigned variants = sweep_variants(&sweep->plan);
    struct sweep_run runs[MOST_VARIANTS];

    for (unsigned i = 0; i < variants; i++) {
        struct slice row = next_row(reader);

        if (!parse_row(sweep, row, &runs[i]) || runs[i].number != sample * variants + i)
            return false;
        reader->checksum += slice_hash(HASH_START, row);
        fwrite(row.start, 1, row.length, out);
    }
    tally_sample(sweep->tally, runs);
    return true;
}

static bool copy_rows(const struct sweep *sweep, struct row_reader *reader, struct sample_span span,
                      FILE *out)
{
    enum { SAMPLES_PER_SHOWING = 4096 };
    progress_callback *show = sweep->show_progress;

    if (!slice_equals(next_row(reader), rows_header(sweep->arena, &sweep->plan)))
        return false;
    for (uint64_t sample = span.first; sample < span.end; sample++) {
        if (show && sample % SAMPLES_PER_SHOWING == 0)
            show("merging", (double)sample / (double)sweep->plan.samples);
        if (!copy_sample(sweep, reader, sample, out))
            return false;
    }
    return next_row(reader).length == 0;
}

static const char *copy_shard(const struct sweep *sweep, const struct shard *shard, FILE *out)
{
    struct arena *arena = sweep->arena;
    const char *path =
        arena_format(arena, "%.*scsv", (int)(strlen(shard->path) - strlen("json")), shard->path);
    struct row_reader reader = {.stream = os_open(path, "r")};

    if (!reader.stream)
        return cannot_read(arena, path, errno);

    bool is_whole =
        copy_rows(sweep, &reader,
                  shard_span(&sweep->plan, (uint64_t)shard->number, (uint64_t)shard->count), out);

    fclose(reader.stream);
    free(reader.line.text);
    if (!is_whole)
        return arena_format(arena,
                            "line %" PRIu64 " of '%s' is missing or out of place; run shard %lld "
                            "again",
                            reader.line_number, path, shard->number);
    if (!json_equal(shard->checksum, kept_json(arena, hash_json(arena, reader.checksum))))
        return arena_format(arena, "'%s' has changed since it was written; run shard %lld again",
                            path, shard->number);
    return NULL;
}

static const char *join_shards(struct sweep *sweep, const struct shards *shards)
{
    struct rows_file rows;
    const char *error = open_rows(sweep, "runs.csv", "summary.json", &rows);

    for (uint32_t i = 0; i < shards->list.count && !error; i++) {
        error = copy_shard(sweep, &shards->list.items[i], rows.stream);
        if (error)
            abandon_rows(&rows);
    }
    return error ? error : finish_sweep(sweep, &rows);
}

const char *merge_shards(struct sweep *sweep)
{
    struct shards shards = {0};
    const char *error = find_shards(sweep, &shards);

    if (error)
        return error;
    if (shards.list.count == 0)
        return arena_format(sweep->arena, "'%s' holds no finished shard", sweep->folder);
    error = check_shards(sweep, &shards);
    if (!error)
        error = adopt_record(sweep, &shards.list.items[0]);
    return error ? error : join_shards(sweep, &shards);
}
