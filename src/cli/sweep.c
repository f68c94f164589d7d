#include "cli/sweep.h"

#include <inttypes.h>

#include "base/decimal.h"
#include "base/unicode.h"
#include "cli/diagnostics.h"
#include "cli/json_line.h"
#include "cli/long_run.h"
#include "cli/results.h"
#include "study/parallel.h"

static const struct option options[SWEEP_OPTION_COUNT] = {
    [SWEEP_WHO] = {"--who", "NAME", "vary and measure this NPC; by default the cast's first"},
    [SWEEP_PERSONALITY] = {"--personality", "SET",
                           "draw 'all=-1..1' (default), or list 'openness=-1,0,1'"},
    [SWEEP_PAIR] = {"--pair", "T=A,B", "run each personality with trait T at A and at B"},
    [SWEEP_DYNAMICS] = {"--dynamics", "NAME", "steady, emobet or both; by default the NPC's own"},
    [SWEEP_CHOOSE] = {"--choose", "1,2,1", "make these choices; by default they are random"},
    [SWEEP_TURNS] = {"--turns", "N", "stop a run after this many choices; by default 1000"},
    [SWEEP_EMOTION] = {"--emotion", "NAME", "count only this emotion in 'felt' and 'moved_*'"},
    [SWEEP_RUNS] = {"--runs", "N", "samples at each point of the grid; by default 1000 in all"},
    [SWEEP_SEED] = {"--seed", "N", "the same seed gives the same sweep; by default 0"},
    [SWEEP_OUTPUT] = {"--output", "DIR", "write runs.csv and summary.json there"},
    [SWEEP_SHARD] = {"--shard", "K/N", "play only part K of N, and write it to --output"},
    [SWEEP_MERGE] = {"--merge", "DIR", "join the shards there into the single run's files"},
    [SWEEP_JOBS] = {"--jobs", "N", "use this many cores; by default all"},
    [SWEEP_JSON] = {"--json", NULL, "print the summary as one JSON object"},
};

struct request {
    uint64_t jobs;
    uint64_t shard, shards; /* 0 for the whole sweep */
};

static int play_whole(struct sweep *sweep, const struct sweep_player *player, unsigned jobs)
{
    struct rows_file rows;

    if (open_rows(sweep, "runs.csv", &rows) != EXIT_FINE)
        return EXIT_BAD_INPUT;
    play_samples(sweep, player, shard_span(&sweep->plan, 1, 1), jobs, rows.stream);
    return finish_sweep(sweep, &rows);
}

static int play_shard(struct sweep *sweep, const struct sweep_player *player,
                      const struct request *request)
{
    struct arena *arena = sweep->arena;
    struct sample_span span = shard_span(&sweep->plan, request->shard, request->shards);
    uint64_t runs = (span.end - span.first) * sweep_variants(&sweep->plan);
    const char *name =
        arena_format(arena, "shard-%" PRIu64 "-of-%" PRIu64, request->shard, request->shards);
    struct rows_file rows;

    if (open_rows(sweep, arena_format(arena, "%s.csv", name), &rows) != EXIT_FINE)
        return EXIT_BAD_INPUT;

    uint64_t checksum = play_samples(sweep, player, span, (unsigned)request->jobs, rows.stream);
    json_t *json = kept_json(arena, json_pack("{sO sI sI sI so}", "sweep", sweep->record, "shard",
                                              (json_int_t)request->shard, "shards",
                                              (json_int_t)request->shards, "runs", (json_int_t)runs,
                                              "checksum", hash_json(arena, checksum)));

    if (finish_output(sweep, &rows, arena_format(arena, "%s.json", name), json) != EXIT_FINE)
        return EXIT_BAD_INPUT;
    if (sweep->in_json)
        print_json_line(json_incref(json));
    else
        printf("%s: %" PRIu64 " run%s\n", printable(arena, slice_of(rows.path)), runs,
               runs == 1 ? "" : "s");
    return EXIT_FINE;
}

/* Plays the first run of each kind again, to say where the story went wrong. */
static void show_troubles(const struct sweep_tally *tally, struct sweep_player *player)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct sweep_run run;

    for (enum run_outcome outcome = RUN_FAILED; outcome <= RUN_FAULT; outcome++)
        if (tally->outcomes[outcome] > 0)
            sweep_play(player, tally->first_with[outcome], problems, &run);
    conclude(EMOBET_OK, problems);
}

static int read_shard(const char *const *values, struct request *request)
{
    struct slice count = slice_of(values[SWEEP_SHARD]);
    struct slice number;

    slice_split(&count, '/', &number);
    if (!decimal_parse_whole(number, &request->shard) ||
        !decimal_parse_whole(count, &request->shards) || request->shard < 1 ||
        request->shard > request->shards || request->shards > MOST_SHARDS)
        return usage_error(&sweep_command,
                           "--shard takes K/N, with K from 1 to N and N up to %d, not '%s'",
                           MOST_SHARDS, values[SWEEP_SHARD]);
    return values[SWEEP_OUTPUT] ? EXIT_FINE
                                : usage_error(&sweep_command, "--shard needs --output DIR");
}

static int run_merge(const struct invocation *invocation, struct sweep *sweep)
{
    const char *extra = invocation->operands.count > 0 ? "dialog" : NULL;

    for (int i = 0; i < SWEEP_OPTION_COUNT; i++)
        if (invocation->values[i] && i != SWEEP_MERGE && i != SWEEP_JSON)
            extra = options[i].name;
    if (extra)
        return usage_error(&sweep_command, "--merge works from its one folder, and takes no %s",
                           extra);
    sweep->folder = invocation->values[SWEEP_MERGE];
    return merge_shards(sweep);
}

static int read_request(const struct invocation *invocation, struct sweep *sweep,
                        struct request *request)
{
    *request = (struct request){.jobs = all_cores()};
    if (invocation->operands.count != 1)
        return usage_error(&sweep_command, "name one dialog");
    if (!check_folder(invocation, SWEEP_OUTPUT) || !read_sweep_plan(invocation, &sweep->plan) ||
        !read_count(invocation, SWEEP_JOBS, 1, MOST_JOBS, &request->jobs))
        return EXIT_USAGE;
    return invocation->values[SWEEP_SHARD] ? read_shard(invocation->values, request) : EXIT_FINE;
}

static int run_sweep(const struct invocation *invocation)
{
    struct sweep sweep = {.arena = invocation->arena,
                          .folder = invocation->values[SWEEP_OUTPUT],
                          .in_json = invocation->values[SWEEP_JSON] != NULL};
    struct request request;
    struct sweep_player *player;

    if (invocation->values[SWEEP_MERGE])
        return run_merge(invocation, &sweep);

    int status = read_request(invocation, &sweep, &request);

    if (status == EXIT_FINE)
        status = prepare_sweep(invocation, &sweep, &player);
    if (status == EXIT_FINE)
        status = request.shards ? play_shard(&sweep, player, &request)
                                : play_whole(&sweep, player, (unsigned)request.jobs);
    if (status != EXIT_FINE)
        return status;
    show_troubles(sweep.tally, player);
    return judge_outcomes(sweep.tally);
}

const struct command sweep_command = {
    .name = "sweep",
    .operands = "DIALOG",
    .summary = "Run a dialog over many personalities, and compare them",
    .example = "emobet sweep rhubarb-train --who Dot --pair neuroticism=-0.5,0.5 --output dot",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_sweep,
};
