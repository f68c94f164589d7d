/* Plays a sweep or a shard into its two files: the rows, and their summary. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/os.h"
#include "research/sweep.h"
#include "session/user_files.h"

enum { WRITE_BUFFER_SIZE = 1 << 18 };

static void release_json(void *json)
{
    json_decref(json);
}

json_t *kept_json(struct arena *arena, json_t *json)
{
    arena_defer(arena, release_json, or_exit(json));
    return json;
}

json_t *hash_json(struct arena *arena, uint64_t hash)
{
    return json_string(arena_format(arena, "%016" PRIx64, hash));
}

static const char *cannot_write(struct arena *arena, const char *path, int error)
{
    return arena_format(arena, "cannot write '%s': %s", path, error_text(error));
}

const char *open_rows(struct sweep *sweep, const char *name, struct rows_file *rows)
{
    struct arena *arena = sweep->arena;

    *rows = (struct rows_file){0};
    if (!sweep->folder)
        return NULL;
    sweep->rows_path = result_path(arena, sweep->folder, name);
    rows->temporary = arena_format(arena, "%s.%ld.part", sweep->rows_path, os_process_id());
    rows->stream = os_open(rows->temporary, "w");
    if (!rows->stream)
        return cannot_write(arena, sweep->rows_path, errno);
    setvbuf(rows->stream, arena_alloc(arena, WRITE_BUFFER_SIZE), _IOFBF, WRITE_BUFFER_SIZE);
    fputs(rows_header(arena), rows->stream);
    return NULL;
}

void abandon_rows(const struct rows_file *rows)
{
    fclose(rows->stream);
    os_remove(rows->temporary);
}

/* The old JSON goes first, so that it never stands beside rows that it does not describe. Returns
 * an errno. */
static int place_rows(const struct rows_file *rows, const char *path, const char *json_path)
{
    bool is_whole = !ferror(rows->stream);
    int error = fclose(rows->stream) == 0 && is_whole ? 0 : errno;

    if (!is_whole && !error)
        error = EIO;
    if (!error) {
        os_remove(json_path);
        error = os_rename(rows->temporary, path);
    }
    if (error)
        os_remove(rows->temporary);
    return error;
}

/* Puts the rows in place, if there are any, and then the summary that describes them. */
static const char *place_files(const struct sweep *sweep, const struct rows_file *rows,
                               const char *json_name)
{
    struct arena *arena = sweep->arena;

    if (!rows->stream)
        return NULL;

    const char *path = result_path(arena, sweep->folder, json_name);
    int error = place_rows(rows, sweep->rows_path, path);

    if (error)
        return cannot_write(arena, sweep->rows_path, error);

    char *text = or_exit(json_dumps(sweep->summary, JSON_INDENT(1)));

    error = os_replace_file(path, slice_of(arena_format(arena, "%s\n", text)));
    free(text);
    return error ? cannot_write(arena, path, error) : NULL;
}

const char *finish_sweep(struct sweep *sweep, const struct rows_file *rows)
{
    uint64_t runs = sweep->plan.samples * sweep_variants(&sweep->plan);

    sweep->summary = kept_json(sweep->arena, json_pack("{sO sI so so}", "sweep", sweep->record,
                                                       "runs", (json_int_t)runs, "groups",
                                                       tally_groups_json(sweep->tally), "pairs",
                                                       tally_pairs_json(sweep->tally)));
    return place_files(sweep, rows, "summary.json");
}

const char *play_sweep(struct sweep *sweep, unsigned jobs)
{
    struct rows_file rows;
    const char *error = open_rows(sweep, "runs.csv", &rows);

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
    const char *error = open_rows(sweep, arena_format(arena, "%s.csv", name), &rows);

    if (error)
        return error;

    uint64_t checksum = play_samples(sweep, span, jobs, rows.stream);

    sweep->summary =
        kept_json(arena, json_pack("{sO sI sI sI so}", "sweep", sweep->record, "shard",
                                   (json_int_t)shard, "shards", (json_int_t)shards, "runs",
                                   (json_int_t)runs, "checksum", hash_json(arena, checksum)));
    return place_files(sweep, &rows, arena_format(arena, "%s.json", name));
}
