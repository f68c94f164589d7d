/* A sweep's files, and its last words. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/diagnostics.h"
#include "cli/json_line.h"
#include "cli/results.h"
#include "cli/sweep.h"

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

int open_rows(const struct sweep *sweep, const char *name, struct rows_file *rows)
{
    struct arena *arena = sweep->arena;

    *rows = (struct rows_file){0};
    if (!sweep->folder)
        return EXIT_FINE;
    rows->path = result_path(arena, sweep->folder, name);
    rows->temporary = arena_format(arena, "%s.%ld.part", rows->path, (long)getpid());
    rows->stream = fopen(rows->temporary, "w");
    if (!rows->stream)
        return cannot_write(rows->path, errno);
    setvbuf(rows->stream, arena_alloc(arena, WRITE_BUFFER_SIZE), _IOFBF, WRITE_BUFFER_SIZE);
    fputs(rows_header(arena), rows->stream);
    return EXIT_FINE;
}

void abandon_rows(const struct rows_file *rows)
{
    fclose(rows->stream);
    unlink(rows->temporary);
}

/* The old JSON goes first, so that it never stands beside rows that it does not describe. */
static int place_rows(const struct rows_file *rows, const char *json_path)
{
    bool is_whole = !ferror(rows->stream);

    is_whole &= fclose(rows->stream) == 0;
    if (is_whole) {
        unlink(json_path);
        if (rename(rows->temporary, rows->path) == 0)
            return EXIT_FINE;
    }

    int error = errno;

    unlink(rows->temporary);
    return cannot_write(rows->path, error);
}

int finish_output(const struct sweep *sweep, const struct rows_file *rows, const char *json_name,
                  const json_t *json)
{
    if (!rows->stream)
        return EXIT_FINE;

    const char *path = result_path(sweep->arena, sweep->folder, json_name);
    int status = place_rows(rows, path);

    if (status != EXIT_FINE)
        return status;

    char *text = or_exit(json_dumps(json, JSON_INDENT(1)));

    arena_defer(sweep->arena, free, text);
    return write_result(path, slice_of(arena_format(sweep->arena, "%s\n", text)));
}

int finish_sweep(const struct sweep *sweep, const struct rows_file *rows)
{
    uint64_t runs = sweep->plan.samples * sweep_variants(&sweep->plan);
    json_t *summary = kept_json(sweep->arena, json_pack("{sO sI so so}", "sweep", sweep->record,
                                                        "runs", (json_int_t)runs, "groups",
                                                        tally_groups_json(sweep->tally), "pairs",
                                                        tally_pairs_json(sweep->tally)));
    int status = finish_output(sweep, rows, "summary.json", summary);

    if (status != EXIT_FINE)
        return status;
    if (sweep->in_json)
        print_json_line(json_incref(summary));
    else
        print_sweep_summary(sweep->arena, &sweep->plan, summary);
    return EXIT_FINE;
}

int judge_outcomes(const struct sweep_tally *tally)
{
    static const char *const troubles[RUN_OUTCOME_COUNT] = {
        [RUN_FAILED] = "runs that a failed step ended early",
        [RUN_FAULT] = "runs that met a fault",
        [RUN_NO_SUCH_OPTION] = "runs where --choose asks for an option that the menu lacks",
    };

    fflush(stdout);
    for (enum run_outcome outcome = RUN_FAILED; outcome < RUN_OUTCOME_COUNT; outcome++)
        if (tally->outcomes[outcome] > 0)
            fprintf(stderr, "emobet: %s: %s: %" PRIu64 "; the first is run %" PRIu64 "\n",
                    outcome == RUN_FAILED ? "warning" : "error", troubles[outcome],
                    tally->outcomes[outcome], tally->first_with[outcome] + 1);
    return tally->outcomes[RUN_FAULT] || tally->outcomes[RUN_NO_SUCH_OPTION] ? EXIT_BAD_INPUT
                                                                             : EXIT_FINE;
}
