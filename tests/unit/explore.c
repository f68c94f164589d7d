/* The explorer's proofs, against brute force on small random stories. */
#include "check/explore.h"

#include "check/tree_facts.h"
#include "suite.h"

enum { STORIES = 800, MOST_NODES = 2048, BRUTE_DEPTH = 6, SEEDS = 3 };

struct author {
    struct arena arena;
    struct rng rng;
    int scene;
    bool loops;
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
            &author->arena, "%s{%s%s}, ", steps, random_step(author, depth),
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

/* Jumps go only forward, and every loop has a menu, so each turn is short. */
static const char *random_step(struct author *author, int depth)
{
    struct arena *arena = &author->arena;
    uint32_t kind = rng_below(&author->rng, depth < 2 ? 11 : 5);

    if (kind < 2)
        return arena_format(arena, "feel: %s",
                            emotion_names[rng_below(&author->rng, EMOTION_COUNT)]);
    if (kind < 4)
        return ANY_OF(author, "event: insult", "event: threat", "event: bluff", "event: gift",
                      "recall: You", "tell: You to B", "with: 'B, A'", "with: A", "wait: 5 hours",
                      "set: n += 1", "end: x", "event: sorry", "event: blow", "event: favour");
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
    struct author writer = {.rng = rng_stream(seed, "author"), .loops = seed % 2};
    struct author *author = &writer;
    const char *model = random_model(author);
    const char *liking = ANY_OF(author, "-0.5", "0", "0.6", "1");
    const char *text = arena_format(
        &author->arena,
        "model: %s\nvars: {n: 0}\ncast:\n%s  A: {%s}\n  B: {likes: {A: %s, You: 0.8}, personality: "
        "{agreeableness: 0.5}}\n"
        "events:\n  insult: {desirability: -0.6, praiseworthiness: -0.8}\n  gift: "
        "{by: A, desirability: 0.7}\n"
        "  threat: {desirability: -0.9, likelihood: 0.5}\n  bluff: {disconfirms: "
        "threat}\n  sorry: {mends: [insult, blow]}\n  blow: {by: B, desirability: -1, "
        "praiseworthiness: 0.1}\n  favour: {desirability: 0.9, praiseworthiness: 0.2, appeal: "
        "0.5}\nscenes:\n",
        model, random_extras(author, seed),
        ANY_OF(author, "", "", "mood: [-0.9, 0.3, 0]", "dynamics: emobet",
               "personality: {extraversion: [0, 1]}", "reactions: {anger: {fear: 2}}",
               "memories: {gift: {by: You, emotion: hate}}"),
        liking);

    for (; author->scene < 3; author->scene++)
        text = arena_format(&author->arena, "%s  s%d: %s\n", text, author->scene,
                            random_steps(author, 0));

    emobet_story *story = open_or_fail(scratch_file(text, strlen(text)));

    arena_free(&author->arena);
    return story;
}

struct brute_force {
    bool taken[MOST_NODES];
    bool cut_short;
    const struct mood_box *boxes;
};

static void expect_inside(const struct mood_box *box, struct pad mood)
{
    for (int i = 0; i < AXIS_COUNT; i++)
        assert_true(mood.axis[i] >= box->low.axis[i] && mood.axis[i] <= box->high.axis[i]);
}

/* Shares nothing with the explorer but the engine. */
static void try_every_choice(emobet_game *game, int depth, struct brute_force *found)
{
    const emobet_event *event;

    while (!event_ends_turn(event = emobet_game_next(game))) {
        found->taken[game->node->number] |= event->kind == EMOBET_EVENT_BRANCH;
        if (event->kind != EMOBET_EVENT_LINE)
            expect_inside(&found->boxes[game->event_person], inner_pad(event->mood));
    }
    found->cut_short |= event->option_count > 0 && depth == BRUTE_DEPTH;
    for (size_t option = 0; option < event->option_count && depth < BRUTE_DEPTH; option++) {
        emobet_game *next = emobet_game_clone(game);

        emobet_game_choose(next, option);
        try_every_choice(next, depth + 1, found);
    }
    emobet_game_free(game);
}

static bool replay_takes(const emobet_story *story, struct replay replay, const struct node *arm)
{
    struct arena arena = {0};
    const uint32_t *choices = replay_choices(&arena, replay);
    emobet_game *game = emobet_game_new(story, replay.route->seed);
    bool taken = false;

    for (uint32_t turn = 0; turn <= replay.length; turn++) {
        while (!event_ends_turn(emobet_game_next(game)))
            taken = taken || game->node == arm;
        if (turn < replay.length)
            assert_int_equal(emobet_game_choose(game, choices[turn]), EMOBET_OK);
    }
    emobet_game_free(game);
    arena_free(&arena);
    return taken;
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
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        try_every_choice(emobet_game_new(story, seed), 0, &found);

    bool is_decidable = !found.cut_short && !story_has_luck(story);
    const struct exploration *exploration =
        is_decidable ? explore(&arena, story, (struct explore_options){.runs = 3, .jobs = 1})
                     : NULL;

    FOR_NODES (arm, story) {
        if (arm->kind != NODE_ARM)
            continue;
        proofs += reach.nodes[arm->number].times == NEVER;
        assert_false(found.taken[arm->number] && reach.nodes[arm->number].times == NEVER);
        if (exploration)
            assert_int_equal(reach_status_of(exploration, arm),
                             found.taken[arm->number] ? REACHED : UNREACHABLE);
        if (exploration && found.taken[arm->number])
            assert_true(replay_takes(story, exploration->coverage.nodes[arm->number].reached, arm));
    }
    arena_free(&arena);
    return proofs;
}

TEST(no_arm_that_brute_force_reaches_is_called_unreachable)
{
    int proofs = 0;

    for (uint64_t seed = 0; seed < STORIES; seed++) {
        emobet_story *story = random_story(seed);

        proofs += check_story(story);
        emobet_story_free(story);
    }
    assert_true(proofs > STORIES);
}

SUITE(explore_suite, cmocka_unit_test(no_arm_that_brute_force_reaches_is_called_unreachable));
