#include <inttypes.h>

#include "base/decimal.h"
#include "base/unicode.h"
#include "cli/json_line.h"
#include "cli/output.h"
#include "cli/reports.h"
#include "cli/story_options.h"

/* These follow the options that make the plan. */
enum { NPC = SWEEP_OPTION_COUNT, MODEL, SET, VAR, OUTPUT, SHARD, MERGE, JOBS, JSON, OPTION_COUNT };

static const struct option options[OPTION_COUNT] = {
    [SWEEP_WHO] = {"--who", "NAME", "vary and measure this NPC; by default the cast's first"},
    [SWEEP_PERSONALITY] = {"--personality", "SET",
                           "draw 'all=-1..1' (default), or list 'openness=-1,0,1'"},
    [SWEEP_VARY] = {"--vary", "SET", "the same for the model: 'likes.gain=0..1; mood=false'"},
    [SWEEP_PAIR] = {"--pair", "T=A,B", "run each sample with trait or parameter T at A and B"},
    [SWEEP_DYNAMICS] = {"--dynamics", "NAME", "steady, emobet or both; by default the NPC's own"},
    [SWEEP_CHOOSE] = {"--choose", "1,2,1", "make these choices; by default they are random"},
    [SWEEP_TURNS] = {"--turns", "N", "stop a run after this many choices; by default 1000"},
    [SWEEP_EMOTION] = {"--emotion", "NAME", "count only this emotion in 'felt' and 'moved_*'"},
    [SWEEP_RUNS] = {"--runs", "N", "samples at each point of the grid; by default 1000 in all"},
    [SWEEP_SEED] = {"--seed", "N", "the same seed gives the same sweep; by default 0"},
    [NPC] = NPC_OPTION,
    [MODEL] = MODEL_OPTION,
    [SET] = SET_OPTION,
    [VAR] = VAR_OPTION,
    [OUTPUT] = {"--output", "DIR", "write runs.csv and summary.json there"},
    [SHARD] = {"--shard", "K/N", "play only part K of N, and write it to --output"},
    [MERGE] = {"--merge", "DIR", "join the shards there into the single run's files"},
    [JOBS] = {"--jobs", "N", "use this many cores; by default all"},
    [JSON] = {"--json", NULL, "print the summary as one JSON object"},
};

struct request {
    uint64_t jobs;
    uint64_t shard, shards; /* 0 for the whole sweep */
};

static void warn_of_reactions(struct arena *arena, const emobet_story *story, uint32_t npc)
{
    const char *list = "";

    for (int i = 0; i < EMOTION_COUNT; i++)
        if (story->npcs[npc].mind_config.reactions[i])
            list = arena_format(arena, "%s, %s", list, emotion_names[i]);
    if (*list)
        fprintf(stderr, "emobet: warning: %s has 'reactions', so traits do not colour%s\n",
                printable(arena, slice_of(story_person_key(story, npc))), list + 1);
}

/* Says how many runs went wrong, and which came first. */
static int judge_outcomes(const struct sweep_tally *tally)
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

static void print_shard(const struct sweep *sweep)
{
    json_int_t runs = json_integer_value(json_object_get(sweep->summary, "runs"));

    printf("%s: %lld run%s\n", printable(sweep->arena, slice_of(sweep->rows_path)), runs,
           runs == 1 ? "" : "s");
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

/* `error` is what playing or merging returned. */
static int print_results(const struct invocation *invocation, const struct sweep *sweep,
                         const char *error)
{
    clear_progress();
    if (error)
        return input_error("%s", error);
    if (invocation->values[JSON])
        print_json_line(json_incref(sweep->summary));
    else if (invocation->values[SHARD])
        print_shard(sweep);
    else
        print_sweep_summary(sweep->arena, &sweep->plan, sweep->summary);
    if (sweep->player)
        show_troubles(sweep->tally, sweep->player);
    return judge_outcomes(sweep->tally);
}

static int read_shard(const char *const *values, struct request *request)
{
    struct slice count = slice_of(values[SHARD]);
    struct slice number;

    slice_split(&count, '/', &number);
    if (!decimal_parse_whole(number, &request->shard) ||
        !decimal_parse_whole(count, &request->shards) || request->shard < 1 ||
        request->shard > request->shards || request->shards > MOST_SHARDS)
        return usage_error(&sweep_command,
                           "--shard takes K/N, with K from 1 to N and N up to %d, not '%s'",
                           MOST_SHARDS, values[SHARD]);
    return values[OUTPUT] ? EXIT_FINE : usage_error(&sweep_command, "--shard needs --output DIR");
}

static int run_merge(const struct invocation *invocation, struct sweep *sweep)
{
    const char *extra = invocation->operands.count > 0 ? "dialog" : NULL;

    for (int i = 0; i < OPTION_COUNT; i++)
        if (invocation->values[i] && i != MERGE && i != JSON)
            extra = options[i].name;
    if (extra)
        return usage_error(&sweep_command, "--merge works from its one folder, and takes no %s",
                           extra);
    sweep->folder = invocation->values[MERGE];
    return print_results(invocation, sweep, merge_shards(sweep));
}

static int read_request(const struct invocation *invocation, struct sweep *sweep,
                        struct request *request)
{
    *request = (struct request){.jobs = os_core_count()};
    if (invocation->operands.count != 1)
        return usage_error(&sweep_command, "name one dialog");
    if (!check_folder(invocation, OUTPUT) ||
        !read_npc_overrides(invocation, NPC, &sweep->story_options))
        return EXIT_USAGE;

    const char *error = read_sweep_plan(sweep->arena, invocation->values, &sweep->plan);

    if (error)
        return usage_error(&sweep_command, "%s", error);
    if (!read_count(invocation, JOBS, 1, MOST_JOBS, &request->jobs))
        return EXIT_USAGE;
    return invocation->values[SHARD] ? read_shard(invocation->values, request) : EXIT_FINE;
}

static int open_dialog(const struct invocation *invocation, struct sweep *sweep)
{
    emobet_problems *problems = or_exit(emobet_problems_new());

    return conclude(
        prepare_sweep(sweep, invocation->operands.items[0], invocation->values, problems),
        problems);
}

static int run_sweep(const struct invocation *invocation)
{
    struct sweep sweep = {
        .arena = invocation->arena,
        .folder = invocation->values[OUTPUT],
        .story_options.model = {invocation->values[MODEL], invocation->values[SET]},
        .show_progress = progress_bar()};
    struct request request;

    if (invocation->values[MERGE])
        return run_merge(invocation, &sweep);
    read_variable_settings(invocation, VAR, &sweep.story_options);

    int status = read_request(invocation, &sweep, &request);
    unsigned jobs = (unsigned)request.jobs;

    if (status == EXIT_FINE)
        status = open_dialog(invocation, &sweep);
    if (status != EXIT_FINE)
        return status;
    warn_of_reactions(sweep.arena, &sweep.player->story, sweep.player->npc);
    return print_results(invocation, &sweep,
                         request.shards ? play_shard(&sweep, request.shard, request.shards, jobs)
                                        : play_sweep(&sweep, jobs));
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
