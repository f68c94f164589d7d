/* The explorer's proofs, against brute force on small random stories. */
#include "check/explore.h"

#include "check/tree_facts.h"
#include "suite.h"

enum { STORIES = 1300, FIRST_THAT_ACTS = 1000, MOST_NODES = 2048, BRUTE_DEPTH = 6, SEEDS = 3 };

struct author {
    struct arena arena;
    struct rng rng;
    int scene;
    bool loops;
    bool has_values; /* texts, sets, parameters and what goes with them */
    bool acts;       /* it has behaviours, and steps that take time */
    bool in_behaviour;
};

#define ANY_OF(author, ...) \
    ((const char *const[]){__VA_ARGS__})[rng_below( \
        &(author)->rng, (uint32_t)COUNT_OF(((const char *const[]){__VA_ARGS__})))]

static const char *random_step(struct author *author, int depth);

static const char *random_steps(struct author *author, int depth)
{
    const char *steps = "";

    for (uint32_t i = rng_below(&author->rng, 3) + (depth == 0 ? 2 : 0); i > 0; i--)
        steps = arena_format(
            &author->arena, "%s{%s%s%s}, ", steps, random_step(author, depth),
            author->acts
                ? ANY_OF(author, "", "", "", "", ", while: n < 2", ", while: not mood(hostile)")
                : "",
            ANY_OF(author, "", "", "", "", "", "", ", once: true", ", who: B", ", if: n > 0"));
    return arena_format(&author->arena, "[%s]", steps);
}

static const char *random_selector(struct author *author, int depth)
{
    const char *strength = ANY_OF(author, "", "slightly ", "moderately ", "fully ");
    const char *octant = octant_names[rng_below(&author->rng, OCTANT_COUNT)];
    const char *wider =
        ANY_OF(author, "pleasant", "unpleasant", "neutral", "moderately unpleasant");
    const char *first = random_steps(author, depth);
    const char *second = random_steps(author, depth);

    return arena_format(&author->arena, "mood: {%s%s: %s, %s: %s, else: []}", strength, octant,
                        first, wider, second);
}

static const char *random_menu(struct author *author, int depth)
{
    const char *first = random_steps(author, depth);
    const char *second = random_steps(author, depth);

    return arena_format(&author->arena, "choice: [{You: a, then: %s}, {You: b, then: %s}]", first,
                        second);
}

static const char *random_condition(struct author *author)
{
    return ANY_OF(author, "n > 0", "many", "p == 2", "has(bag, \"key\")", "count(bag) > 1",
                  "word == \"open\"", "name == \"Al\"");
}

static const char *random_line(struct author *author)
{
    const char *head = ANY_OF(author, "cycle", "once", "shuffle", random_condition(author),
                              random_condition(author));

    return arena_format(&author->arena, "{%s ? %s}", head,
                        ANY_OF(author, "a | b", "| b", "{word} | b", "a | {many ? b | c}"));
}

static const char *random_step_with_values(struct author *author, int depth)
{
    struct arena *arena = &author->arena;
    uint32_t kind = rng_below(&author->rng, depth < 2 ? 8 : 5);
    const char *condition = random_condition(author);

    if (kind < 2)
        return ANY_OF(author, "ask: word", "ask: n", "set: bag += word", "set: bag += \"key\"",
                      "set: bag -= \"key\"", "set: word = word + \"en\"");
    if (kind == 2 && author->scene < 2)
        return arena_format(arena, "call: s%d(p + n + 1)", author->scene + 1);
    if (kind < 5)
        return arena_format(arena, "narrate: '%s'", random_line(author));

    const char *first = random_steps(author, depth + 1);
    const char *second = random_steps(author, depth + 1);

    if (kind == 5)
        return arena_format(arena, "best: [{try: %s, if: '%s'}, {try: %s}]", first, condition,
                            second);
    if (kind == 6)
        return arena_format(arena, "try: [{if: '%s', then: %s, else: %s}]", condition, first,
                            second);
    return arena_format(
        arena, "repeat: [{once: each, choice: [{You: '%s', then: %s}, {You: b, then: %s}]}]",
        random_line(author), first, second);
}

/* A behaviour has no menus, and a conversation here has no `parallel`, which can hold none. */
static const char *random_acting_step(struct author *author, int depth)
{
    uint32_t kind = rng_below(&author->rng, depth < 3 ? 7 : 3);

    if (kind == 0)
        return ANY_OF(author, "do: x", "do: y, takes: 2 minutes", "wait: 1 minute");
    if (kind == 1)
        return ANY_OF(author, "event: insult", "event: slip", "event: blow", "feel: joy 0.3",
                      "feel: fear 0.2", "feel: anger 0.3", "with: B", "set: n += 1");
    if (kind == 2)
        return author->in_behaviour && author->scene == 3 ? ANY_OF(author, "call: s4", "goto: s4")
                                                          : "narrate: Hm";
    if (kind == 3)
        return random_selector(author, depth + 1);

    const char *word = kind == 4 && author->in_behaviour
                           ? "parallel"
                           : ANY_OF(author, "priority", "priority", "try");
    const char *first = random_steps(author, depth + 1);

    return arena_format(&author->arena, "%s: [{then: %s, if: n > 0}, {then: %s}]", word, first,
                        random_steps(author, depth + 1));
}

/* Jumps go only forward, and every loop has a menu, so each turn is short. */
static const char *random_step(struct author *author, int depth)
{
    struct arena *arena = &author->arena;
    uint32_t kind = rng_below(&author->rng, depth < 2 ? 11 : 5);

    if (author->in_behaviour || (author->acts && rng_below(&author->rng, 2)))
        return random_acting_step(author, depth);
    if (author->has_values && rng_below(&author->rng, 2))
        return random_step_with_values(author, depth);
    if (kind < 2)
        return arena_format(arena, "feel: %s",
                            emotion_names[rng_below(&author->rng, EMOTION_COUNT)]);
    if (kind < 4)
        return ANY_OF(author, "event: insult", "event: threat", "event: bluff", "event: gift",
                      "recall: You", "tell: You to B", "with: 'B, A'", "with: A",
                      author->acts ? "wait: 4 minutes" : "wait: 5 hours", "set: n += 1", "end: x",
                      "event: sorry", "event: blow", "event: favour");
    if (kind == 4 && author->scene < 2)
        return arena_format(arena, "%s: s%d", ANY_OF(author, "call", "goto"), author->scene + 1);
    if (kind < 8)
        return random_selector(author, depth + 2);
    if (kind == 10 && author->loops)
        return arena_format(arena, "repeat: [{%s}]", random_menu(author, depth + 1));
    return random_menu(author, depth + 1);
}

/* Sometimes enough NPCs to put A or B among those who share a bit of the bounds. */
static const char *random_extras(struct author *author, uint64_t seed)
{
    const char *extras = "";

    for (uint64_t i = 0; seed % 7 == 0 && i < NPC_SET_BITS - 2 + seed % 2; i++)
        extras = arena_format(&author->arena, "%s  X%d: {}\n", extras, (int)i);
    return extras;
}

/* The bounds must hold for any numbers that a writer may give. */
static const char *random_model(struct author *author)
{
    const char *model = ANY_OF(author, "base: classic", "base: social");
    bool is_changed = rng_below(&author->rng, 2);

    for (size_t i = 0; is_changed && i < parameter_count(); i++) {
        struct parameter parameter = parameter_at(i);

        if (rng_below(&author->rng, 8) == 0)
            model = arena_format(
                &author->arena, "%s, %s.%s: %f", model, parameter.group, parameter.name,
                rng_between(&author->rng, parameter.bounds.low, MIN(parameter.bounds.high, 3)));
    }
    return arena_format(&author->arena, "{%s%s}", model,
                        ANY_OF(author, "", "", "", "", "", ", mood: false", ", memory: false",
                               ", personality: false"));
}

static emobet_story *random_story(uint64_t seed)
{
    struct author writer = {.rng = rng_stream(seed, "author"),
                            .loops = seed % 2,
                            .has_values = seed % 5 >= 3,
                            .acts = seed >= FIRST_THAT_ACTS};
    struct author *author = &writer;
    const char *model = random_model(author);
    const char *liking = ANY_OF(author, "-0.5", "0", "0.6", "1");
    const char *text = arena_format(
        &author->arena,
        "model: %s\nvars: {n: 0, word: op, bag: [rope]}\ndefine: {many: n > 1}\n%scast:\n%s  A: "
        "{%s%s}\n"
        "  B: {name: '{many ? Al | Bo}', likes: {A: %s, You: 0.8}, personality: "
        "{agreeableness: 0.5}}\n"
        "events:\n  insult: {desirability: -0.6, praiseworthiness: -0.8}\n  gift: "
        "{by: A, desirability: 0.7}\n"
        "  threat: {desirability: -0.9, likelihood: 0.5}\n  bluff: {disconfirms: "
        "threat}\n  sorry: {mends: [insult, blow]}\n  blow: {by: B, desirability: -1, "
        "praiseworthiness: 0.1}\n  favour: {desirability: 0.9, praiseworthiness: 0.2, appeal: "
        "0.5}\n  slip: {by: A, praiseworthiness: -0.9}\nscenes:\n",
        model, seed % 11 == 0 ? "entries: [s2]\n" : "", random_extras(author, seed),
        author->acts && seed % 3 ? "behaviour: s3, " : "",
        ANY_OF(author, "", "", "mood: [-0.9, 0.3, 0]", "dynamics: emobet",
               "personality: {extraversion: [0, 1]}", "reactions: {anger: {fear: 2}}",
               "memories: {gift: {by: You, emotion: hate}}"),
        liking);

    for (; author->scene < (author->acts ? 5 : 3); author->scene++) {
        author->in_behaviour = author->scene >= 3;
        text = arena_format(&author->arena, "%s  s%d(p = 0): %s\n", text, author->scene,
                            random_steps(author, 0));
    }

    emobet_story *story = open_or_fail(scratch_file(text, strlen(text)));

    arena_free(&author->arena);
    return story;
}

struct brute_force {
    bool taken[MOST_NODES];
    uint64_t variants[MOST_NODES];
    bool cut_short;
    const struct mood_box *boxes;
    uint32_t *runs; /* by node, in one game; or NULL */
};

static void expect_inside(const struct mood_box *box, struct pad mood)
{
    for (int i = 0; i < AXIS_COUNT; i++)
        assert_true(mood.axis[i] >= box->low.axis[i] && mood.axis[i] <= box->high.axis[i]);
}

static void note_event(emobet_game *game, const emobet_event *event, struct brute_force *found)
{
    found->taken[game->strand->node->number] |= event->kind != EMOBET_EVENT_EMOTION;
    if (found->runs && (event->kind == EMOBET_EVENT_LINE || event->kind == EMOBET_EVENT_BRANCH))
        found->runs[game->strand->node->number]++;
    if (event->kind == EMOBET_EVENT_LINE)
        found->variants[game->strand->node->number] |= game->variants;
    else if (event->kind != EMOBET_EVENT_ACTION)
        expect_inside(&found->boxes[game_like(game, game->event_person)], inner_pad(event->mood));
}

static const emobet_event *note_turn(emobet_game *game, struct brute_force *found)
{
    const emobet_event *event;

    while (!event_ends_turn(event = emobet_game_next(game)))
        note_event(game, event, found);
    for (size_t i = 0; i < event->option_count; i++)
        found->variants[game->talk->options[i]->number] |= game->talk->option_variants[i];
    return event;
}

/* With A and B in either order, which the explorer never tries. */
static void start_as_a_host(emobet_game *game, size_t way)
{
    static uint32_t npcs[3];
    static const struct npc_list lists[] = {{npcs, 2}, {npcs + 1, 2}};

    npcs[0] = npcs[2] = game_find_npc(game, "A");
    npcs[1] = game_find_npc(game, "B");
    emobet_game_wait(game, way ? 600 : 0);
    emobet_game_set_number(game, "n", way ? 0 : 2);
    game_meet_in(game, game->story->entries.items[0], &lists[way]);
}

/* A host that keeps the clock, has a second NPC like A, and fails some actions. */
static void tick_as_a_host(emobet_game *game, struct reach reach, struct brute_force *found)
{
    enum { TICKS = 30 };
    struct rng rng = {game->seed};
    uint32_t runs[MOST_NODES] = {0};

    found->runs = runs;
    if (game->story->needs.behaviour.strands > 0)
        assert_int_equal(emobet_game_add_npc(game, "A2", "A"), EMOBET_OK);
    for (int i = 0; i < TICKS; i++) {
        const emobet_event *event;

        emobet_game_tick(game, 1);
        while ((event = emobet_game_poll(game)) && event->kind != EMOBET_EVENT_FAULT)
            note_event(game, event, found);
        event = note_turn(game, found);
        if (event->kind == EMOBET_EVENT_CHOICE)
            emobet_game_choose(game, rng_below(&rng, (uint32_t)event->option_count));
        emobet_game_end_action(game, rng_below(&rng, 2) ? "A" : "A2", "x", rng_below(&rng, 2));
    }
    FOR_NODES (node, game->story)
        assert_true(runs[node->number] <= 1 || reach.nodes[node->number].times == OFTEN);
    found->runs = NULL;
    emobet_game_free(game);
}

/* Shares nothing with the explorer but the engine. It types what the explorer would not. */
static void try_every_move(emobet_game *game, int depth, struct brute_force *found)
{
    static const char *const answers[][3] = {{"", "1.5", "-7"}, {"", "key", "open"}};
    const emobet_event *event = note_turn(game, found);
    bool is_hosted = event->kind == EMOBET_EVENT_END && game->story->entries.count > 0;
    size_t count = event->kind == EMOBET_EVENT_ASK ? COUNT_OF(*answers)
                   : is_hosted                     ? 2
                                                   : event->option_count;

    found->cut_short |= count > 0 && depth == BRUTE_DEPTH;
    for (size_t i = 0; i < count && depth < BRUTE_DEPTH; i++) {
        emobet_game *next = emobet_game_clone(game);

        if (is_hosted)
            start_as_a_host(next, i);
        else if (event->kind == EMOBET_EVENT_ASK)
            emobet_game_answer(next, answers[event->values->type == EMOBET_TEXT][i]);
        else
            emobet_game_choose(next, i);
        try_every_move(next, depth + 1, found);
    }
    emobet_game_free(game);
}

static bool replay_takes(const struct exploration *exploration, const struct node *node)
{
    const struct coverage *coverage = &exploration->coverage;
    struct replay replay = coverage->nodes[node->number].reached;
    struct arena arena = {0};
    const uint32_t *moves = replay_moves(&arena, replay);
    emobet_game *game = game_with_stand_ins(coverage->moves, replay.route->seed);
    struct brute_force found = {.boxes = exploration->reach.boxes};

    for (uint32_t turn = 0; turn <= replay.length; turn++) {
        if (turn > 0)
            play_move(coverage->moves, game, moves[turn - 1]);
        note_turn(game, &found);
    }
    emobet_game_free(game);
    arena_free(&arena);
    return found.taken[node->number];
}

/* Where brute force has played every game there is, the two must agree. */
static void expect_status(enum reach_status status, bool is_found, bool must_agree)
{
    assert_false(is_found && status == UNREACHABLE);
    if (must_agree)
        assert_int_equal(status, is_found ? REACHED : UNREACHABLE);
}

static void compare_node(const struct exploration *exploration, const struct node *node,
                         const struct brute_force *found)
{
    bool must_agree = !exploration->coverage.story->has_ticks && !has_shuffled_words(node);
    enum reach_status status = reach_status_of(exploration, node);

    if (node->kind != NODE_OPTION)
        expect_status(status, found->taken[node->number], must_agree);
    if (node->kind != NODE_OPTION && status == REACHED)
        assert_true(replay_takes(exploration, node));
    FOR_VARIANTS (variant, node)
        expect_status(variant_status_of(exploration, node, variant),
                      (found->variants[node->number] >> variant->number) & 1, must_agree);
}

/* Returns how many arms were proven unreachable. Only stories that brute force
 * can finish are explored in full; the bounds are checked on all. */
static int check_story(const emobet_story *story)
{
    struct arena arena = {0};
    struct reach reach = analyse_reach(&arena, story);
    struct brute_force found = {.boxes = reach.boxes};
    int proofs = 0;

    assert_true(story->node_count <= MOST_NODES);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        try_every_move(emobet_game_new(story, seed), 0, &found);
        if (story->has_ticks)
            tick_as_a_host(emobet_game_new(story, seed), reach, &found);
    }

    bool is_decidable = !found.cut_short && !story_has_luck(story) &&
                        (story->has_ticks ? story->entries.count == 0
                                          : !list_moves(&arena, story, NULL)->are_samples);
    const struct exploration *exploration =
        is_decidable ? explore(&arena, story, (struct explore_options){.runs = 3, .jobs = 1})
                     : NULL;

    FOR_NODES (node, story) {
        proofs += node->kind == NODE_ARM && reach.nodes[node->number].times == NEVER;
        assert_false(found.taken[node->number] && reach.nodes[node->number].times == NEVER);
        if (exploration && node_is(node, STEP_EXPLORED) && node->kind != NODE_END)
            compare_node(exploration, node, &found);
    }
    arena_free(&arena);
    return proofs;
}

TEST(nothing_that_brute_force_reaches_is_called_unreachable)
{
    int proofs = 0;

    for (uint64_t seed = 0; seed < STORIES; seed++) {
        emobet_story *story = random_story(seed);

        proofs += check_story(story);
        emobet_story_free(story);
    }
    assert_true(proofs > STORIES);
}

SUITE(explore_suite, cmocka_unit_test(nothing_that_brute_force_reaches_is_called_unreachable));
