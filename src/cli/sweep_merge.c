/* Joins a folder's shards into the files of the single run. It needs no dialog. */
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>

#include "cli/long_run.h"
#include "cli/sweep.h"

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
    char *line; /* from getline */
    size_t room;
    uint64_t line_number, checksum;
};

static int read_shard(struct arena *arena, const char *path, struct shards *shards)
{
    struct shard shard = {.path = path};
    json_error_t error;
    json_t *json = json_load_file(path, JSON_REJECT_DUPLICATES, &error);

    if (!json)
        return input_error("cannot read '%s': %s", path, error.text);
    if (json_unpack(kept_json(arena, json), "{so sI sI so}", "sweep", &shard.record, "shard",
                    &shard.number, "shards", &shard.count, "checksum", &shard.checksum) != 0 ||
        shard.number < 1 || shard.number > shard.count || shard.count > MOST_SHARDS)
        return input_error("'%s' does not describe a shard", path);
    PUSH(arena, shards->list, shard);
    return EXIT_FINE;
}

static int compare_shards(const void *one, const void *other)
{
    const struct shard *a = one;
    const struct shard *b = other;

    return a->number == b->number ? strcmp(a->path, b->path) : (int)(a->number - b->number);
}

static int find_shards(const struct sweep *sweep, struct shards *shards)
{
    DIR *folder = opendir(sweep->folder);
    int status = EXIT_FINE;

    if (!folder)
        return input_error("cannot read '%s': %s", sweep->folder, strerror(errno));
    for (const struct dirent *entry; status == EXIT_FINE && (entry = readdir(folder));)
        if (fnmatch("shard-*.json", entry->d_name, 0) == 0)
            status = read_shard(sweep->arena,
                                arena_format(sweep->arena, "%s/%s", sweep->folder, entry->d_name),
                                shards);
    closedir(folder);
    return status;
}

/* The first key of `one` that `other` has otherwise, or NULL. */
static const char *differing_key(json_t *one, const json_t *other)
{
    const char *key;
    json_t *value;

    json_object_foreach (one, key, value)
        if (!json_equal(value, json_object_get(other, key)))
            return key;
    return NULL;
}

static int check_same_sweep(struct arena *arena, const struct shard *one, const struct shard *other)
{
    const char *part = differing_key(one->record, other->record);
    const char *option = differing_key(json_object_get(one->record, "options"),
                                       json_object_get(other->record, "options"));

    if (option)
        part = arena_format(arena, "--%s", option);
    if (!part && one->count != other->count)
        part = "the number of shards";
    return part ? input_error("'%s' and '%s' are from different sweeps: they differ in %s",
                              one->path, other->path, part)
                : EXIT_FINE;
}

/* As a list that sbatch's --array takes. */
static int report_missing(const struct sweep *sweep, const struct shards *shards)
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
    return input_error("'%s' lacks %lld of its %lld shards: %s%s", sweep->folder,
                       count - shards->list.count, count, list + 1, next <= count ? ",..." : "");
}

static int check_shards(const struct sweep *sweep, const struct shards *shards)
{
    const struct shard *items = shards->list.items;

    for (uint32_t i = 1; i < shards->list.count; i++) {
        if (check_same_sweep(sweep->arena, &items[0], &items[i]) != EXIT_FINE)
            return EXIT_BAD_INPUT;
        if (items[i].number == items[i - 1].number)
            return input_error("'%s' and '%s' are both shard %lld", items[i - 1].path,
                               items[i].path, items[i].number);
    }
    return shards->list.count < items[0].count ? report_missing(sweep, shards) : EXIT_FINE;
}

/* Reads the recorded options as if they had been typed. */
static bool restore_plan(struct sweep *sweep)
{
    const char *values[SWEEP_OPTION_COUNT] = {0};
    const json_t *options = json_object_get(sweep->record, "options");
    const json_t *endings = json_object_get(sweep->record, "endings");

    for (int i = 0; i < SWEEP_OUTPUT; i++) {
        const json_t *value = json_object_get(options, sweep_command.options[i].name + 2);

        if (!value)
            return false;
        values[i] = json_is_integer(value)
                        ? arena_format(sweep->arena, "%lld", json_integer_value(value))
                        : json_string_value(value);
    }
    if (!read_sweep_plan(&(struct invocation){.command = &sweep_command,
                                              .arena = sweep->arena,
                                              .values = values},
                         &sweep->plan))
        return false;
    for (size_t i = 0; i < json_array_size(endings); i++) {
        const char *ending = json_string_value(json_array_get(endings, i));

        if (!ending)
            return false;
        names_intern(sweep->arena, &sweep->plan.endings, slice_of(ending));
    }
    return true;
}

static int adopt_record(struct sweep *sweep, const struct shard *shard)
{
    const char *version = json_string_value(json_object_get(shard->record, "version"));

    sweep->record = shard->record;
    if (version && strcmp(version, PACKAGE_VERSION) != 0)
        return input_error("'%s' is from emobet %s, and this is " PACKAGE_VERSION, shard->path,
                           version);
    if (!version || !restore_plan(sweep))
        return input_error("'%s' does not describe a sweep", shard->path);
    prepare_ending_cells(sweep);
    sweep->tally = tally_new(sweep->arena, &sweep->plan);
    return EXIT_FINE;
}

/* Empty at the end. */
static struct slice next_line(struct row_reader *reader)
{
    ssize_t length = getline(&reader->line, &reader->room, reader->stream);

    reader->line_number++;
    return length > 0 ? (struct slice){reader->line, (size_t)length} : slice_of("");
}

static bool copy_sample(const struct sweep *sweep, struct row_reader *reader, uint64_t sample,
                        FILE *out)
{
    unsigned variants = sweep_variants(&sweep->plan);
    struct sweep_run runs[MOST_VARIANTS];

    for (unsigned i = 0; i < variants; i++) {
        struct slice row = next_line(reader);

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
    progress_shower *show = progress_bar();

    if (!slice_equals(next_line(reader), rows_header(sweep->arena)))
        return false;
    for (uint64_t sample = span.first; sample < span.end; sample++) {
        if (show && sample % SAMPLES_PER_SHOWING == 0)
            show("merging", (double)sample / (double)sweep->plan.samples);
        if (!copy_sample(sweep, reader, sample, out))
            return false;
    }
    return next_line(reader).length == 0;
}

static int copy_shard(const struct sweep *sweep, const struct shard *shard, FILE *out)
{
    struct arena *arena = sweep->arena;
    const char *path =
        arena_format(arena, "%.*scsv", (int)(strlen(shard->path) - strlen("json")), shard->path);
    struct row_reader reader = {.stream = fopen(path, "r")};

    if (!reader.stream)
        return input_error("cannot read '%s': %s", path, strerror(errno));

    bool is_whole =
        copy_rows(sweep, &reader,
                  shard_span(&sweep->plan, (uint64_t)shard->number, (uint64_t)shard->count), out);

    clear_progress();
    fclose(reader.stream);
    free(reader.line);
    if (!is_whole)
        return input_error("line %" PRIu64 " of '%s' is missing or out of place; run shard %lld "
                           "again",
                           reader.line_number, path, shard->number);
    if (!json_equal(shard->checksum, kept_json(arena, hash_json(arena, reader.checksum))))
        return input_error("'%s' has changed since it was written; run shard %lld again", path,
                           shard->number);
    return EXIT_FINE;
}

static int join_shards(const struct sweep *sweep, const struct shards *shards)
{
    struct rows_file rows;

    if (open_rows(sweep, "runs.csv", &rows) != EXIT_FINE)
        return EXIT_BAD_INPUT;
    for (uint32_t i = 0; i < shards->list.count; i++) {
        if (copy_shard(sweep, &shards->list.items[i], rows.stream) != EXIT_FINE) {
            abandon_rows(&rows);
            return EXIT_BAD_INPUT;
        }
    }
    return finish_sweep(sweep, &rows) == EXIT_FINE ? judge_outcomes(sweep->tally) : EXIT_BAD_INPUT;
}

int merge_shards(struct sweep *sweep)
{
    struct shards shards = {0};

    if (find_shards(sweep, &shards) != EXIT_FINE)
        return EXIT_BAD_INPUT;
    if (shards.list.count == 0)
        return input_error("'%s' holds no finished shard", sweep->folder);
    qsort(shards.list.items, shards.list.count, sizeof(struct shard), compare_shards);
    if (check_shards(sweep, &shards) != EXIT_FINE ||
        adopt_record(sweep, &shards.list.items[0]) != EXIT_FINE)
        return EXIT_BAD_INPUT;
    return join_shards(sweep, &shards);
}
