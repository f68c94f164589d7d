#include "cli/output.h"
#include "cli/reports.h"
#include "cli/story_options.h"

enum { NPC, MODEL, SET, VAR, RUNS, SEED, JOBS, STRICT, ALL, REPLAYS, JSON };

enum { LONGEST_PRINTED_REPLAY = 200 };

static const struct option options[] = {
    [NPC] = NPC_OPTION,
    [MODEL] = MODEL_OPTION,
    [SET] = SET_OPTION,
    [VAR] = VAR_OPTION,
    [RUNS] = {"--runs", "N", "play this many random games; by default 1000"},
    [SEED] = {"--seed", "N", "the first game's seed; by default 0"},
    [JOBS] = {"--jobs", "N", "use this many cores; by default all"},
    [STRICT] = {"--strict", NULL, "exit 1 for a fault, or an arm or ending not reached"},
    [ALL] = {"--all", NULL, "list every line and option too"},
    [REPLAYS] = {"--replays", "N", "leave out replays of over N choices"},
    [JSON] = {"--json", NULL, "print the results as one JSON object"},
};

static int judge_strictly(const struct exploration *exploration)
{
    unsigned missed = 0;
    unsigned faults = 0;

    FOR_NODES (node, exploration->coverage.story) {
        missed += (node->kind == NODE_ARM || node->kind == NODE_END) &&
                  reach_status_of(exploration, node) != REACHED;
        faults += exploration->coverage.nodes[node->number].went_wrong.route != NULL;
    }
    return missed + faults ? input_error("arms and endings missed: %u; faults: %u", missed, faults)
                           : EXIT_FINE;
}

static void print_report(const struct invocation *invocation, const struct exploration *exploration,
                         uint64_t longest_replay)
{
    printf("To replay a game below, give its --seed%s and --choose to 'emobet play'%s.\n",
           exploration->coverage.moves->stand_ins.count ? ", --var" : "",
           invocation->values[NPC] || invocation->values[MODEL] || invocation->values[SET] ||
                   invocation->values[VAR]
               ? ",\nwith the same --npc, --model, --set and --var"
               : "");
    print_exploration(invocation->arena, exploration, invocation->values[ALL] != NULL,
                      longest_replay);
}

static struct names names_set(struct arena *arena, const struct story_options *story_options)
{
    struct names names = {0};

    for (uint32_t i = 0; i < story_options->settings.count; i++) {
        const char *setting = story_options->settings.items[i];

        names_intern(arena, &names, slice_trim((struct slice){setting, strcspn(setting, "=")}));
    }
    return names;
}

static int run_explore(const struct invocation *invocation)
{
    struct explore_options chosen = default_explore_options(progress_bar());
    struct story_options story_options = {
        .model = {invocation->values[MODEL], invocation->values[SET]}};
    const emobet_story *story = NULL;
    uint64_t jobs = chosen.jobs;
    uint64_t longest = invocation->values[JSON] ? LARGEST_COUNT : LONGEST_PRINTED_REPLAY;

    if (!read_count(invocation, RUNS, 1, LARGEST_COUNT, &chosen.runs) ||
        !read_count(invocation, SEED, 0, LARGEST_COUNT, &chosen.seed) ||
        !read_count(invocation, REPLAYS, 0, LARGEST_COUNT, &longest) ||
        !read_count(invocation, JOBS, 1, MOST_JOBS, &jobs) ||
        !read_npc_overrides(invocation, NPC, &story_options))
        return EXIT_USAGE;
    chosen.jobs = (unsigned)jobs;

    read_variable_settings(invocation, VAR, &story_options);
    chosen.fixed = names_set(invocation->arena, &story_options);

    int status = open_only_operand_with(invocation, &story_options, &story);

    if (status != EXIT_FINE)
        return status;

    const struct exploration *exploration = explore(invocation->arena, story, chosen);

    clear_progress();
    if (invocation->values[JSON])
        print_exploration_json(invocation->arena, exploration, longest);
    else
        print_report(invocation, exploration, longest);
    return invocation->values[STRICT] ? judge_strictly(exploration) : EXIT_FINE;
}

const struct command explore_command = {
    .name = "explore",
    .operands = "DIALOG",
    .summary = "Playtest a story, and find the replies nobody can get",
    .example = "emobet explore my-story.yaml --strict",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_explore,
};
