#include <inttypes.h>

#include "cli/json_line.h"
#include "cli/reports.h"

static const char *const status_names[REACH_STATUS_COUNT] = {"reached", "unreachable",
                                                             "not_reached"};

static const char *as_json(struct arena *arena, const char *item)
{
    json_t *string = or_exit(json_string(item));
    size_t size = json_dumpb(string, NULL, 0, JSON_ENCODE_ANY);
    char *text = arena_alloc(arena, size + 1);

    json_dumpb(string, text, size, JSON_ENCODE_ANY);
    json_decref(string);
    return text;
}

static json_t *json_settings(struct arena *arena, const struct moves *moves, uint64_t seed)
{
    json_t *settings = json_array();

    for (uint32_t i = 0; i < moves->stand_ins.count; i++) {
        const char *setting = stand_in_setting(arena, moves, i, seed);

        if (setting)
            json_array_append_new(settings, json_string(setting));
    }
    return settings;
}

/* Printed piece by piece: a long story's replays add up to far more than is worth holding. */
static void print_entry(struct arena *arena, const struct coverage *coverage, json_t *object,
                        const struct replay *replay, bool is_first)
{
    if (replay && coverage->moves->stand_ins.count > 0)
        json_object_set_new(object, "vars",
                            json_settings(arena, coverage->moves, replay->route->seed));
    fputs(is_first ? "{" : ",{", stdout);
    json_dumpf(or_exit(object), stdout, JSON_COMPACT | JSON_EMBED);
    json_decref(object);
    if (replay) {
        struct slice choices = replay_text(arena, coverage->moves, *replay, as_json);

        printf(",\"seed\":%" PRIu64 ",\"choices\":[", replay->route->seed);
        fwrite(choices.start, 1, choices.length, stdout);
        putchar(']');
    }
    putchar('}');
}

static json_t *json_node(const struct exploration *exploration, const struct node *node)
{
    const struct node_coverage *known = &exploration->coverage.nodes[node->number];
    enum reach_status status = reach_status_of(exploration, node);
    json_t *object = json_pack("{so sI ss ss sI ss*}", "file", json_path(node->at.source->path),
                               "line", (json_int_t)node->at.line, "text",
                               node_caption(exploration->coverage.story, node), "status",
                               status_names[status], "games", (json_int_t)known->games, "proof",
                               status == UNREACHABLE ? proof_of(exploration, node) : NULL);

    if (status != REACHED && known->came_near.route)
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

static void print_nodes(struct arena *arena, const struct exploration *exploration,
                        struct counted counted, uint64_t longest_replay)
{
    unsigned printed = 0;

    printf(",\"%s\":[", counted.key);
    FOR_NODES (node, exploration->coverage.story) {
        const struct replay *reached = &exploration->coverage.nodes[node->number].reached;
        bool is_long = reached->length > longest_replay;

        if (node->kind != counted.kind)
            continue;

        json_t *object = json_node(exploration, node);

        if (counted.has_replays && reached->route)
            json_object_set_new(object, "replay_length", json_integer(reached->length));
        print_entry(arena, &exploration->coverage, object,
                    counted.has_replays && reached->route && !is_long ? reached : NULL,
                    printed++ == 0);
    }
    putchar(']');
}

static json_t *json_variant(const struct exploration *exploration, const struct node *node,
                            const struct variant *variant)
{
    enum reach_status status = variant_status_of(exploration, node, variant);

    return json_pack("{so sI sI ss ss ss*}", "file", json_path(variant->at.source->path), "line",
                     (json_int_t)variant->at.line, "column", (json_int_t)variant_column(variant),
                     "text", variant->written, "status", status_names[status], "proof",
                     status == UNREACHABLE ? proof_of(exploration, node) : NULL);
}

static void print_variants(struct arena *arena, const struct exploration *exploration)
{
    unsigned printed = 0;

    fputs(",\"variants\":[", stdout);
    FOR_NODES (node, exploration->coverage.story)
        FOR_VARIANTS (variant, node)
            print_entry(arena, &exploration->coverage, json_variant(exploration, node, variant),
                        NULL, printed++ == 0);
    putchar(']');
}

static void print_faults(struct arena *arena, const struct coverage *coverage)
{
    unsigned printed = 0;

    fputs(",\"faults\":[", stdout);
    FOR_NODES (node, coverage->story) {
        const struct replay *replay = &coverage->nodes[node->number].went_wrong;
        emobet_problems *problems = replay->route ? or_exit(emobet_problems_new()) : NULL;

        if (!problems)
            continue;
        report_went_wrong(coverage, *replay, problems);

        const emobet_problem *problem = emobet_problems_get(problems, 0);

        if (problem)
            print_entry(arena, coverage,
                        json_pack("{ss sI sI ss ss}", "file", problem->file, "line",
                                  (json_int_t)problem->line, "column", (json_int_t)problem->column,
                                  "severity", problem->is_error ? "error" : "warning", "message",
                                  problem->message),
                        replay, printed++ == 0);
        emobet_problems_free(problems);
    }
    putchar(']');
}

void print_exploration_json(struct arena *arena, const struct exploration *exploration,
                            uint64_t longest_replay)
{
    const struct coverage *coverage = &exploration->coverage;

    printf("{\"runs\":%" PRIu64 ",\"turns\":%" PRIu64 ",\"unfinished\":%" PRIu64 ",\"cast\":[",
           exploration->options.runs, coverage->turns, coverage->unfinished);
    for (uint32_t npc = 0; npc < story_npc_count(coverage->story); npc++)
        print_entry(arena, coverage, json_range(exploration, npc), NULL, npc == 0);
    putchar(']');
    print_faults(arena, coverage);
    for (int i = 0; i < COUNTED_KINDS; i++)
        print_nodes(arena, exploration, counted_kinds[i], longest_replay);
    print_variants(arena, exploration);
    puts("}");
}
