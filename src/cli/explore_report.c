#include <inttypes.h>
#include <stdio.h>

#include "base/unicode.h"
#include "base/wrap.h"
#include "check/tree_facts.h"
#include "cli/output.h"
#include "cli/reports.h"

enum { CAPTION_WIDTH = 44, MOST_LISTED = 20 };

const struct counted counted_kinds[COUNTED_KINDS] = {
    {NODE_LINE, "lines", "Lines", false},  {NODE_OPTION, "options", "Options", false},
    {NODE_DO, "actions", "Actions", true}, {NODE_END, "endings", "Endings", true},
    {NODE_ARM, "branches", "Arms", true},
};

struct report {
    struct arena *arena;
    const struct exploration *exploration;
    const emobet_story *story;
    uint64_t longest_replay;
};

static const char *shortened(const struct report *report, const char *text)
{
    struct slice caption = slice_of(printable(report->arena, slice_of(text)));
    struct slice shown = text_fitting(caption, CAPTION_WIDTH);

    return arena_format(report->arena, "%.*s%s", SLICE_ARGS(shown),
                        shown.length < caption.length ? "..." : "");
}

static const char *file_and_line(const struct report *report, struct place at)
{
    return arena_format(report->arena, "%s:%u", printable(report->arena, slice_of(at.source->path)),
                        at.line);
}

static const char *where_and_what(const struct report *report, const struct node *node)
{
    return arena_format(report->arena, "%s: %s", file_and_line(report, node->at),
                        shortened(report, node_caption(report->story, node)));
}

static void print_replay(const struct report *report, struct replay replay)
{
    const struct moves *moves = report->exploration->coverage.moves;
    struct slice text = replay_text(report->arena, moves, replay, in_shell_quotes);

    printf("          %s --choose %s%.*s\n", replay_options(report->arena, moves, replay),
           replay.length ? "" : "''", SLICE_ARGS(text));
}

static void print_counts(const char *name, const unsigned *count)
{
    printf("%-8s %8u %12u %12u\n", name, count[REACHED], count[UNREACHABLE], count[NOT_REACHED]);
}

static void print_variant_counts(const struct report *report)
{
    unsigned count[REACH_STATUS_COUNT] = {0};

    FOR_NODES (node, report->story)
        FOR_VARIANTS (variant, node)
            count[variant_status_of(report->exploration, node, variant)]++;
    if (count[REACHED] + count[UNREACHABLE] + count[NOT_REACHED] > 0)
        print_counts("Variants", count);
}

static void print_totals(const struct report *report)
{
    const struct exploration *exploration = report->exploration;

    printf("Played %" PRIu64 " random games, %" PRIu64 " choices in all.\n",
           exploration->options.runs, exploration->coverage.turns);
    if (exploration->coverage.unfinished)
        printf("%" PRIu64 " had not ended after %u choices%s.\n", exploration->coverage.unfinished,
               exploration->most_turns,
               exploration->coverage.story->has_ticks ? ", or after too many ticks" : "");
    printf("\n%-8s %8s %12s %12s\n", "", "reached", "unreachable", "not reached");
    for (int i = 0; i < COUNTED_KINDS; i++) {
        unsigned count[REACH_STATUS_COUNT] = {0};

        FOR_NODES (node, report->story)
            if (node->kind == counted_kinds[i].kind)
                count[reach_status_of(exploration, node)]++;
        if (counted_kinds[i].kind != NODE_DO ||
            count[REACHED] + count[UNREACHABLE] + count[NOT_REACHED] > 0)
            print_counts(counted_kinds[i].name, count);
    }
    print_variant_counts(report);
}

static void print_ranges(const struct report *report)
{
    if (story_npc_count(report->story) > 0)
        printf("\n%-14s%-16s%-16s%-16s%s\n", "Moods", "pleasure", "arousal", "dominance", "of 24");
    for (uint32_t npc = 0; npc < story_npc_count(report->story); npc++) {
        struct mood_range range = report->exploration->coverage.ranges[npc];
        const char *key = story_person_key(report->story, npc);

        print_padded(key, 13);
        putchar(' ');
        for (int i = 0; i < AXIS_COUNT; i++)
            printf("%+.2f to %+.2f  ", range.box.low.axis[i], range.box.high.axis[i]);
        printf("%d\n", __builtin_popcount(range.named & ~(1U << MOOD_NEUTRAL)));
    }
}

static void print_reached(const struct report *report, struct counted counted)
{
    const struct exploration *exploration = report->exploration;
    bool headed = false;

    FOR_NODES (node, report->story) {
        const struct node_coverage *known = &exploration->coverage.nodes[node->number];

        if (node->kind != counted.kind || !known->reached.route)
            continue;
        if (!headed)
            printf("\n%s reached, in what share of the random games:\n", counted.name);
        headed = true;
        if (known->games)
            printf("  %5.1f%%  ", 100.0 * (double)known->games / (double)exploration->options.runs);
        else
            printf("  sought  ");
        puts(where_and_what(report, node));
        if (!counted.has_replays && known->games)
            continue;
        if (known->reached.length > report->longest_replay)
            printf("          after %u choices, which --json lists\n", known->reached.length);
        else
            print_replay(report, known->reached);
    }
}

static const char *why_missed(const struct report *report, const struct node *node)
{
    const struct exploration *exploration = report->exploration;
    const struct node_coverage *known = &exploration->coverage.nodes[node->number];

    if (reach_status_of(exploration, node) == NOT_REACHED)
        return node->kind == NODE_ARM && !known->came_near.route
                   ? "not reached: no game came to its 'mood'"
                   : "not reached";
    if (exploration->reach.nodes[node->number].times != NEVER)
        return "unreachable: every possible game was played";
    if (node->kind != NODE_ARM || exploration->reach.nodes[node->parent->number].times == NEVER)
        return "unreachable: nothing leads there";
    return moods_left_for(node) ? "unreachable: nothing in the story can move the mood that far"
                                : "unreachable: the arms before it take all its moods";
}

/* What lies under a missed arm or option is missed too, and is not listed. */
static bool is_first_missed(const struct exploration *exploration, const struct node *node)
{
    for (const struct node *above = node->parent; above; above = above->parent)
        if ((above->kind == NODE_ARM || above->kind == NODE_OPTION) &&
            reach_status_of(exploration, above) != REACHED)
            return false;
    return true;
}

static void print_rest(unsigned count, bool lists_all)
{
    if (count > MOST_LISTED && !lists_all)
        printf("  and %u more; --all lists them\n", count - MOST_LISTED);
}

static void print_missed(const struct report *report, struct counted counted, bool everything)
{
    bool lists_all = everything || counted.has_replays;
    unsigned count = 0;

    FOR_NODES (node, report->story) {
        const struct node_coverage *known = &report->exploration->coverage.nodes[node->number];

        if (node->kind != counted.kind || known->reached.route ||
            !(lists_all || is_first_missed(report->exploration, node)))
            continue;
        if (count++ == 0)
            printf("\n%s missed:\n", counted.name);
        if (count <= MOST_LISTED || lists_all)
            printf("  %s\n      %s\n", where_and_what(report, node), why_missed(report, node));
        if (known->came_near.route)
            printf("      nearest mood: %s (P %+.2f, A %+.2f, D %+.2f)\n",
                   mood_phrase(known->nearest).text, known->nearest.axis[PLEASURE],
                   known->nearest.axis[AROUSAL], known->nearest.axis[DOMINANCE]);
    }
    print_rest(count, lists_all);
}

/* A line or an option that was missed stands for its variants. */
static void print_missed_variants(const struct report *report, bool everything)
{
    const struct exploration *exploration = report->exploration;
    unsigned count = 0;

    FOR_NODES (node, report->story) {
        FOR_VARIANTS (variant, node) {
            enum reach_status status = variant_status_of(exploration, node, variant);

            if (status == REACHED || (!everything && reach_status_of(exploration, node) != REACHED))
                continue;
            if (count++ == 0)
                puts("\nVariants missed:");
            if (count <= MOST_LISTED || everything)
                printf("  %s:%u: %s\n      %s\n", file_and_line(report, variant->at),
                       variant_column(variant), shortened(report, variant->written),
                       status == NOT_REACHED ? "not reached" : why_missed(report, node));
        }
    }
    print_rest(count, everything);
}

static void print_faults(const struct report *report)
{
    FOR_NODES (node, report->story) {
        struct replay replay = report->exploration->coverage.nodes[node->number].went_wrong;
        emobet_problems *problems = replay.route ? or_exit(emobet_problems_new()) : NULL;

        if (!problems)
            continue;
        report_went_wrong(&report->exploration->coverage, replay, problems);

        const emobet_problem *problem = emobet_problems_get(problems, 0);

        if (problem)
            printf("\n%s:%u:%u: %s: %s\n", problem->file, problem->line, problem->column,
                   problem->is_error ? "error" : "warning", problem->message);
        print_replay(report, replay);
        emobet_problems_free(problems);
    }
}

/* What needs the writer's eye comes last, where a terminal leaves it showing. */
void print_exploration(struct arena *arena, const struct exploration *exploration, bool everything,
                       uint64_t longest_replay)
{
    struct report report = {arena, exploration, exploration->coverage.story, longest_replay};

    for (int i = COUNTED_KINDS - 1; i >= 0; i--)
        if (everything || counted_kinds[i].has_replays)
            print_reached(&report, counted_kinds[i]);
    print_ranges(&report);
    for (int i = 0; i < COUNTED_KINDS; i++)
        print_missed(&report, counted_kinds[i], everything);
    print_missed_variants(&report, everything);
    print_faults(&report);
    putchar('\n');
    print_totals(&report);
}
