#include "cli/explore_report.h"
#include "cli/json_line.h"
#include "study/shape.h"

static const char *const standing_names[STANDING_COUNT] = {"reached", "unreachable", "not_reached"};

static void add_witness(json_t *object, struct witness witness)
{
    struct arena arena = {0};
    const uint32_t *choices = witness_choices(&arena, witness);
    json_t *list = json_array();

    for (uint32_t i = 0; i < witness.length; i++)
        json_array_append_new(list, json_integer(choices[i] + 1));
    json_object_set_new(object, "seed", json_integer((json_int_t)witness.route->seed));
    json_object_set_new(object, "choices", list);
    arena_free(&arena);
}

static json_t *json_node(const struct exploration *exploration, const struct node *node)
{
    const struct node_coverage *known = &exploration->coverage.nodes[node->number];
    enum standing standing = standing_of(exploration, node);
    json_t *object = json_pack("{so sI ss ss sI ss*}", "file", json_path(node->at.source->path),
                               "line", (json_int_t)node->at.line, "text",
                               node_caption(exploration->coverage.story, node), "status",
                               standing_names[standing], "games", (json_int_t)known->games, "proof",
                               standing == UNREACHABLE ? proof_of(exploration, node) : NULL);

    if (standing == REACHED && (node->kind == NODE_ARM || node->kind == NODE_END))
        add_witness(object, known->reached);
    if (standing != REACHED && known->came_near.route)
        json_object_set_new(object, "nearest", json_pad(public_pad(known->nearest)));
    return object;
}

static json_t *json_range(const struct exploration *exploration, uint32_t npc)
{
    struct mood_range range = exploration->coverage.ranges[npc];
    json_t *moods = json_array();

    for (unsigned named = 0; named < NAMED_MOOD_COUNT; named++)
        if ((range.named >> named) & 1)
            json_array_append_new(
                moods, named == MOOD_NEUTRAL
                           ? json_string("neutral")
                           : json_sprintf("%s %s", mood_strength(named), mood_name(named)));
    return json_pack("{ss so so so}", "who", story_person_key(exploration->coverage.story, npc),
                     "low", json_pad(public_pad(range.box.low)), "high",
                     json_pad(public_pad(range.box.high)), "moods", moods);
}

static void add_fault(json_t *faults, const emobet_story *story, struct witness witness)
{
    emobet_problems *problems = emobet_problems_new();

    report_went_wrong(story, witness, problems);

    const emobet_problem *problem = emobet_problems_get(problems, 0);

    if (problem) {
        json_t *fault =
            json_pack("{ss sI sI ss ss}", "file", problem->file, "line", (json_int_t)problem->line,
                      "column", (json_int_t)problem->column, "severity",
                      problem->is_error ? "error" : "warning", "message", problem->message);

        add_witness(fault, witness);
        json_array_append_new(faults, fault);
    }
    emobet_problems_free(problems);
}

void print_exploration_json(const struct exploration *exploration)
{
    const struct coverage *coverage = &exploration->coverage;
    json_t *report = json_pack("{sI sI sI s[] s[]}", "runs", (json_int_t)exploration->options.runs,
                               "turns", (json_int_t)coverage->turns, "unfinished",
                               (json_int_t)coverage->unfinished, "cast", "faults");

    for (int i = 0; i < COUNTED_KINDS; i++) {
        json_t *list = json_array();

        FOR_NODES (node, coverage->story)
            if (node->kind == counted_kinds[i].kind)
                json_array_append_new(list, json_node(exploration, node));
        json_object_set_new(report, counted_kinds[i].key, list);
    }
    for (uint32_t npc = 0; npc < story_npc_count(coverage->story); npc++)
        json_array_append_new(json_object_get(report, "cast"), json_range(exploration, npc));
    FOR_NODES (node, coverage->story)
        if (coverage->nodes[node->number].went_wrong.route)
            add_fault(json_object_get(report, "faults"), coverage->story,
                      coverage->nodes[node->number].went_wrong);
    print_json_line(report);
}
