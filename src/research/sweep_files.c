/* Plays a sweep or a shard into its two files: the rows, and their summary. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/os.h"
#include "research/sweep.h"
#include "session/user_files.h"

enum { WRITE_BUFFER_SIZE = 1 << 18 };

json_t *hash_json(struct arena *arena, uint64_t hash)
{
    return json_string(arena_format(arena, "%016" PRIx64, hash));
}

static const char *cannot_write(struct arena *arena, const char *path, int error)
{
    return arena_format(arena, "cannot write '%s': %s", path, error_text(error));
}

const char *open_rows(struct sweep *sweep, const char *name, const char *json_name,
                      struct rows_file *rows)
{
    struct arena *arena = sweep->arena;

    *rows = (struct rows_file){0};
    if (!sweep->folder)
        return NULL;
    sweep->rows_path = result_path(arena, sweep->folder, name);
    rows->json_path = result_path(arena, sweep->folder, json_name);

    int error = os_begin_replacing(sweep->rows_path, &rows->csv);

    if (error)
        return cannot_write(arena, sweep->rows_path, error);
    error = os_begin_replacing(rows->json_path, &rows->json);
    if (error) {
        os_abandon_replacing(&rows->csv);
        return cannot_write(arena, rows->json_path, error);
    }
    rows->stream = rows->csv.stream;
    setvbuf(rows->stream, arena_alloc(arena, WRITE_BUFFER_SIZE), _IOFBF, WRITE_BUFFER_SIZE);
    fputs(rows_header(arena, &sweep->plan), rows->stream);
    return NULL;
}

void abandon_rows(const struct rows_file *rows)
{
    os_abandon_replacing(&rows->csv);
    os_abandon_replacing(&rows->json);
}

/* Gets both files onto the disk, before either replaces an old one. */
static const char *flush_files(const struct sweep *sweep, const struct rows_file *rows)
{
    char *text = or_exit(json_dumps(sweep->summary, JSON_INDENT(1)));

    fprintf(rows->json.stream, "%s\n", text);
    free(text);

    int error = os_flush_replacement(&rows->csv);

    if (error)
        return cannot_write(sweep->arena, sweep->rows_path, error);
    error = os_flush_replacement(&rows->json);
    return error ? cannot_write(sweep->arena, rows->json_path, error) : NULL;
}

/* Puts the rows in place, if there are any, and then the summary that describes them. */
static const char *place_files(const struct sweep *sweep, const struct rows_file *rows)
{
    if (!rows->stream)
        return NULL;

    const char *trouble = flush_files(sweep, rows);

    if (trouble) {
        abandon_rows(rows);
        return trouble;
    }
    /* The old summary goes first, so that it never stands beside rows that it does not describe. */
    os_remove(rows->json.target);

    int error = os_finish_replacing(&rows->csv);

    if (error) {
        os_abandon_replacing(&rows->json);
        return cannot_write(sweep->arena, sweep->rows_path, error);
    }
    error = os_finish_replacing(&rows->json);
    return error ? cannot_write(sweep->arena, rows->json_path, error) : NULL;
}

const char *finish_sweep(struct sweep *sweep, const struct rows_file *rows)
{
    uint64_t runs = sweep->plan.samples * sweep_variants(&sweep->plan);

    sweep->summary = kept_json(sweep->arena, json_pack("{sO sI so so}", "sweep", sweep->record,
                                                       "runs", (json_int_t)runs, "groups",
                                                       tally_groups_json(sweep->tally), "pairs",
                                                       tally_pairs_json(sweep->tally)));
    return place_files(sweep, rows);
}

const char *play_sweep(struct sweep *sweep, unsigned jobs)
{
    struct rows_file rows;
    const char *error = open_rows(sweep, "runs.csv", "summary.json", &rows);

    if (error)
        return error;
    play_samples(sweep, shard_span(&sweep->plan, 1, 1), jobs, rows.stream);
    return finish_sweep(sweep, &rows);
}

const char *play_shard(struct sweep *sweep, uint64_t shard, uint64_t shards, unsigned jobs)
{
    struct arena *arena = sweep->arena;
    struct sample_span span = shard_span(&sweep->plan, shard, shards);
    uint64_t runs = (span.end - span.first) * sweep_variants(&sweep->plan);
    const char *name = arena_format(arena, "shard-%" PRIu64 "-of-%" PRIu64, shard, shards);
    struct rows_file rows;
    const char *error = open_rows(sweep, arena_format(arena, "%s.csv", name),
                                  arena_format(arena, "%s.json", name), &rows);

    if (error)
        return error;

    uint64_t checksum = play_samples(sweep, span, jobs, rows.stream);

    sweep->summary =
        kept_json(arena, json_pack("{sO sI sI sI so}", "sweep", sweep->record, "shard",
                                   (json_int_t)shard, "shards", (json_int_t)shards, "runs",
                                   (json_int_t)runs, "checksum", hash_json(arena, checksum)));
    return place_files(sweep, &rows);
}
