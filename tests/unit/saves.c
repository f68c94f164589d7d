#include <stdio.h>
#include <stdlib.h>

#include "game/game.h"
#include "save/save.h"
#include "suite.h"

/* Through text, as a file would be. */
static emobet_game *reloaded(const emobet_game *game, const emobet_story *story, size_t *warnings)
{
    json_t *written = game_to_json(game);
    char *text = json_dumps(written, JSON_COMPACT);
    json_t *read = json_loads(text, 0, NULL);
    emobet_problems *problems = emobet_problems_new();
    emobet_game *loaded;

    assert_int_equal(game_from_json(story, read, "save", problems, &loaded), EMOBET_OK);
    *warnings = emobet_problems_get(problems, 0) != NULL;
    emobet_problems_free(problems);
    json_decref(written);
    json_decref(read);
    free(text);
    return loaded;
}

static const emobet_event *to_next_menu(emobet_game *game)
{
    const emobet_event *event;

    while (!event_ends_turn(event = emobet_game_next(game)))
        continue;
    return event;
}

static void expect_same_after_reload(const emobet_game *game, struct rng rng)
{
    size_t warnings;
    emobet_game *unbroken = emobet_game_clone(game);
    emobet_game *loaded = reloaded(game, game->story, &warnings);

    assert_int_equal(warnings, 0);
    assert_int_equal(play_events(loaded, rng, 80), play_events(unbroken, rng, 80));
    to_next_menu(loaded);
    to_next_menu(unbroken);

    json_t *states[] = {game_to_json(loaded), game_to_json(unbroken)};

    assert_true(json_equal(states[0], states[1]));
    json_decref(states[0]);
    json_decref(states[1]);
    emobet_game_free(unbroken);
    emobet_game_free(loaded);
}

static void reload_at_every_menu(emobet_story *story, uint64_t games, int most_menus)
{
    for (uint64_t seed = 0; seed < games; seed++) {
        struct rng rng = rng_stream(seed, "player");
        emobet_game *game = emobet_game_new(story, rng_next(&rng));

        for (int menu = 0; menu < most_menus; menu++) {
            const emobet_event *event = to_next_menu(game);

            assert_int_not_equal(event->kind, EMOBET_EVENT_FAULT);
            expect_same_after_reload(game, rng);
            if (!reply_at_random(game, event, &rng))
                break;
        }
        emobet_game_free(game);
    }
    emobet_story_free(story);
}

static const char SOCIAL_STORY[] =
    "model: social\n"
    "cast: {Ann: {personality: random, likes: {Ben: 0.7}}, Ben: {}}\n"
    "events:\n"
    "  praise: {desirability: 0.3, praiseworthiness: 0.4}\n"
    "  insult: {desirability: -0.4, praiseworthiness: -0.6}\n"
    "  crime: {to: Ben, desirability: -0.9, praiseworthiness: -1}\n"
    "  sorry: {mends: [insult, crime]}\n"
    "  peril: {to: Ben, desirability: -0.8, likelihood: 0.6}\n"
    "  safe: {disconfirms: peril, memory: permanent}\n"
    "scenes:\n"
    "  hall:\n"
    "  - repeat:\n"
    "    - with: Ann, Ben\n"
    "    - choice: [{You: a, then: [event: praise]}, {You: b, then: [event: insult]},\n"
    "        {You: c, then: [event: crime]}, {You: d, then: [event: sorry]},\n"
    "        {You: e, then: [event: peril]}, {You: f, then: [event: safe]},\n"
    "        {You: g, then: [wait: 30 hours]}]\n"
    "    - '{liking} {pleasure} {forgiven(insult)} {stance}'\n";

TEST(a_reloaded_game_equals_an_unbroken_one_at_every_menu)
{
    reload_at_every_menu(open_or_fail(scratch_file(SOCIAL_STORY, strlen(SOCIAL_STORY))), 4, 30);
    reload_at_every_menu(busy_story(), 20, 30);
    reload_at_every_menu(open_or_fail(shipped("dialogs/rhubarb-train.yaml")), 4, 200);
    reload_at_every_menu(open_or_fail(shipped("dialogs/rescue.yaml")), 10, 30);
}

enum { BLOCKS = 8 };

/* Each block has a menu like every other's, and then names itself. */
static emobet_story *story_of_blocks(const int *blocks, int count, struct rng *noise)
{
    struct arena arena = {0};
    const char *text =
        "cast: {A: {}}\nscenes:\n  talk: [{choice: [{You: Go}]}]\n  main:\n  - Start.\n";

    for (int i = 0; i < count; i++) {
        static const char *const shapes[] = {"call: talk", "choice: [{You: Go}]",
                                             "mood: {else: [{choice: [{You: Go}]}]}"};
        const char *extra = noise && rng_below(noise, 3) == 0 ? "  - An added line.\n" : "";

        text = arena_format(&arena, "%s  - Before %d.\n%s  - %s\n  - signal: %d\n", text, blocks[i],
                            extra, shapes[blocks[i] % 3], blocks[i]);
    }
    text = arena_format(&arena, "%sstart: main\n", text);

    emobet_story *story = open_or_fail(scratch_file(text, strlen(text)));

    arena_free(&arena);
    return story;
}

static long block_being_played(emobet_game *game)
{
    const emobet_event *event;

    to_next_menu(game);
    emobet_game_choose(game, 0);
    while ((event = emobet_game_next(game))->kind != EMOBET_EVENT_SIGNAL)
        continue;
    return strtol(event->text, NULL, 10);
}

/* Swaps two blocks, replaces one with a new one, and drops the last. */
static void edit_blocks(int *blocks, struct rng *rng)
{
    int *one = &blocks[rng_below(rng, BLOCKS)];
    int *other = &blocks[rng_below(rng, BLOCKS)];
    int moved = *one;

    *one = *other;
    *other = moved;
    blocks[rng_below(rng, BLOCKS)] = BLOCKS + (int)rng_below(rng, 3);
}

TEST(after_random_edits_a_save_resumes_in_its_own_block_or_says_it_cannot)
{
    static const int original[BLOCKS] = {0, 1, 2, 3, 4, 5, 6, 7};
    emobet_story *story = story_of_blocks(original, BLOCKS, NULL);
    int kept = 0;
    int resumed = 0;

    for (int seed = 0; seed < 600; seed++) {
        struct rng rng = rng_stream((uint64_t)seed, "editor");
        emobet_game *game = emobet_game_new(story, 0);
        int blocks[BLOCKS];
        size_t warnings;

        for (int i = 0; i < seed % BLOCKS; i++)
            block_being_played(game);
        to_next_menu(game);
        memcpy(blocks, original, sizeof blocks);
        edit_blocks(blocks, &rng);
        for (int i = 0; i < BLOCKS - 1; i++)
            kept += blocks[i] == seed % BLOCKS;

        emobet_story *edited = story_of_blocks(blocks, BLOCKS - 1, &rng);
        emobet_game *loaded = reloaded(game, edited, &warnings);

        if (!warnings)
            assert_int_equal(block_being_played(loaded), seed % BLOCKS);
        resumed += !warnings;
        emobet_game_free(loaded);
        emobet_game_free(game);
        emobet_story_free(edited);
    }
    assert_int_equal(resumed, kept);
    emobet_story_free(story);
}

/* Walks down at random, and puts something else where it stops. */
static void damage(json_t *value, struct rng *rng)
{
    static const char *const junk[] = {"null",    "-1",        "0",  "1",  "1e300", "\"A\"",
                                       "\"You\"", "\"aside\"", "[]", "{}", "true"};
    size_t count = json_is_array(value) ? json_array_size(value) : json_object_size(value);
    uint32_t index = rng_below(rng, (uint32_t)count);
    void *field = json_object_iter(value);

    for (uint32_t i = 0; field && i < index; i++)
        field = json_object_iter_next(value, field);

    json_t *child = field ? json_object_iter_value(field) : json_array_get(value, index);

    if (json_array_size(child) + json_object_size(child) > 0 && rng_below(rng, 8) > 0) {
        damage(child, rng);
        return;
    }
    child = json_loads(junk[rng_below(rng, COUNT_OF(junk))], JSON_DECODE_ANY, NULL);
    if (field)
        json_object_iter_set_new(value, field, child);
    else
        json_array_set_new(value, index, child);
}

TEST(a_damaged_save_plays_or_is_refused)
{
    emobet_story *story = busy_story();
    int refused = 0;

    for (uint64_t seed = 0; seed < 3000; seed++) {
        struct rng rng = rng_stream(seed, "damage");
        emobet_game *game = emobet_game_new(story, seed);
        emobet_game *loaded;

        play_events(game, rng, 40);
        to_next_menu(game);

        json_t *save = game_to_json(game);

        damage(save, &rng);
        if (game_from_json(story, save, "save", NULL, &loaded) == EMOBET_OK)
            play_events(loaded, rng, 40);
        refused += loaded == NULL;
        json_decref(save);
        emobet_game_free(loaded);
        emobet_game_free(game);
    }
    assert_in_range(refused, 1500, 2900);
    emobet_story_free(story);
}

SUITE(saves_suite, cmocka_unit_test(a_reloaded_game_equals_an_unbroken_one_at_every_menu),
      cmocka_unit_test(after_random_edits_a_save_resumes_in_its_own_block_or_says_it_cannot),
      cmocka_unit_test(a_damaged_save_plays_or_is_refused));
