/* Every public call that allocates, when memory runs short and in other locales. */
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/game.h"
#include "host.h"

/* Its long names, accent and comment make the parsers' buffers grow. */
static const char STORY[] =
    "vars: {n: 0.1234567890123, word: \"cafe\xcc\x81, and a few words more\"}\n"
    "cast: {Ida: npc}\n"
    "events: {fourteen_bytes: {desirability: -0.8}}\n"
    "scenes:\n"
    "  hub:\n"
    "  - event: fourteen_bytes\n"
    "  - choice:\n"
    "    - {You: '{n} {word} {random(1, 99)}', once: true}\n"
    "    - option: >\n"
    "        Wait\n"
    "  - goto: hub\n";
static const char NPC[] = "personality: {openness: [0.1, 0.9]}\n";
static const char WORLD[] = "events: {theft: {desirability: -0.8}}\n"
                            "cast: {Guard: {behaviour: watch}}\n"
                            "scenes:\n"
                            "  chat: [choice: [You: Hello]]\n"
                            "  watch:\n"
                            "  - Guard: '{plural(2) ? Thief | Thieves}!'\n"
                            "  - parallel: [do: walk, {do: hum, while: mood(neutral)}]\n";

struct attempt {
    long granted, refused; /* how the call under test is to be treated */
    long asked;            /* how many allocations it tried */
    emobet_story *story;
    emobet_game *game;
    char *save;
    emobet_problems *problems;
    uint64_t result; /* sums up what it gave */
};

static void begin(struct attempt *attempt)
{
    attempt->asked = -allocations_made();
    refuse_allocations(attempt->granted, attempt->refused);
}

static emobet_status end(struct attempt *attempt, emobet_status status)
{
    refuse_allocations(0, 0);
    attempt->asked += allocations_made();
    return status;
}

#define UNDER_TEST(attempt, call) (begin(attempt), end(attempt, call))

static void note(struct attempt *attempt, const char *text)
{
    attempt->result = slice_hash(attempt->result, slice_of(text ? text : "-"));
}

static void note_save(struct attempt *attempt, char *save)
{
    note(attempt, save);
    emobet_save_free(save);
}

static void note_game(struct attempt *attempt, emobet_game *game)
{
    if (game)
        attempt->result ^= play_events(game, (struct rng){1}, 12);
    emobet_game_free(game);
}

static emobet_status open_in(struct attempt *attempt, const emobet_files *files, const char *path)
{
    emobet_story *story;
    emobet_status status =
        UNDER_TEST(attempt, emobet_story_open_in(files, path, attempt->problems, &story));

    assert_true((status == EMOBET_OK) == (story != NULL));
    note_game(attempt, story ? emobet_game_new(story, 1) : NULL);
    emobet_story_free(story);
    return status;
}

static emobet_status open_story(struct attempt *attempt)
{
    return open_in(attempt, FILES("a", "include: b", "b", STORY, "npc", NPC), "a");
}

static emobet_status open_from_disk(struct attempt *attempt)
{
    return open_in(attempt, NULL, shipped("npcs/pim.yaml"));
}

static emobet_status open_mistakes(struct attempt *attempt)
{
    return open_in(attempt,
                   FILES("a", "include: [gone, tabs]\nscenes:\n  a:\n  - b: c: d\n  - *x\n", "tabs",
                         "vars:\n\tn: !x &y 1"),
                   "a");
}

static emobet_status make_game(struct attempt *attempt, bool as_clone)
{
    begin(attempt);

    emobet_game *game =
        as_clone ? emobet_game_clone(attempt->game) : emobet_game_new(attempt->story, 1);
    emobet_status status = end(attempt, game ? EMOBET_OK : EMOBET_NO_MEMORY);

    note_game(attempt, game);
    return status;
}

static emobet_status new_game(struct attempt *attempt)
{
    return make_game(attempt, false);
}

static emobet_status clone_game(struct attempt *attempt)
{
    return make_game(attempt, true);
}

static emobet_status save_game(struct attempt *attempt)
{
    char *save;
    emobet_status status = UNDER_TEST(attempt, emobet_game_save(attempt->game, &save));

    note_save(attempt, save);
    return status;
}

static emobet_status load_part(struct attempt *attempt, size_t size)
{
    emobet_game *game;
    char *save = NULL;
    emobet_status status = UNDER_TEST(
        attempt, emobet_game_load(attempt->story, attempt->save, size, attempt->problems, &game));

    if (game)
        assert_ok(emobet_game_save(game, &save));
    note_save(attempt, save);
    note_game(attempt, game);
    return status;
}

static emobet_status load_game(struct attempt *attempt)
{
    return load_part(attempt, strlen(attempt->save));
}

static emobet_status load_stump(struct attempt *attempt)
{
    return load_part(attempt, 100);
}

static emobet_status open_as(struct attempt *attempt)
{
    const emobet_files *files =
        FILES("a.yaml", WORLD, "a.de.csv", "id,source,translation\n,Hello,Hallo\n", "m.yaml",
              "mood: false");
    const emobet_option options[] = {{"lang", "de"}, {"model", "m.yaml"}};
    emobet_story *story;
    emobet_status status =
        UNDER_TEST(attempt, emobet_story_open_as(files, "a.yaml", options, COUNT_OF(options),
                                                 attempt->problems, &story));

    assert_true((status == EMOBET_OK) == (story != NULL));
    note_game(attempt, story ? emobet_game_new(story, 1) : NULL);
    emobet_story_free(story);
    return status;
}

/* A move that fails must leave the playthrough where it was. */
static emobet_status choose_or_stay(emobet_playthrough *playthrough)
{
    emobet_status status = emobet_playthrough_choose(playthrough, 0);
    emobet_game *game = emobet_playthrough_game(playthrough);

    assert_int_equal(game->turns, status == EMOBET_OK);
    assert_int_equal(emobet_game_next(game)->kind, EMOBET_EVENT_CHOICE);
    return status;
}

static emobet_status read_screen(struct attempt *attempt, emobet_playthrough *playthrough)
{
    emobet_status status = emobet_playthrough_set_view(playthrough, EMOBET_VIEW_BENCH);
    const emobet_screen *screen = emobet_playthrough_show(playthrough);

    for (size_t i = 0; screen && status == EMOBET_OK && i < screen->entry_count; i++) {
        char *why = NULL;

        note(attempt, screen->entries[i]->text);
        if (screen->entries[i]->has_why)
            status = emobet_playthrough_why(playthrough, i, &why);
        note_save(attempt, why);
    }
    return screen ? status : EMOBET_NO_MEMORY;
}

static emobet_status play_through(struct attempt *attempt)
{
    emobet_playthrough *played;
    emobet_playthrough *loaded = NULL;
    char *save = NULL;

    begin(attempt);

    emobet_status status = emobet_playthrough_new(attempt->story, 1, &played);

    if (status == EMOBET_OK)
        status = choose_or_stay(played);
    if (status == EMOBET_OK)
        status = emobet_playthrough_save(played, &save);
    if (status == EMOBET_OK)
        status =
            emobet_playthrough_load(attempt->story, save, strlen(save), attempt->problems, &loaded);
    if (status == EMOBET_OK)
        status = read_screen(attempt, loaded);
    note_save(attempt, save);
    emobet_playthrough_free(loaded);
    emobet_playthrough_free(played);
    return end(attempt, status);
}

static emobet_status explain(struct attempt *attempt, emobet_game *game)
{
    char *why;
    emobet_status status = emobet_game_why(game, &why);

    note_save(attempt, why);
    return status;
}

static emobet_status save_and_load(struct attempt *attempt, emobet_game *game)
{
    emobet_game *loaded = NULL;
    char *save;
    emobet_status status = emobet_game_save(game, &save);

    if (status == EMOBET_OK)
        status = emobet_game_load(game->story, save, strlen(save), attempt->problems, &loaded);
    note_save(attempt, save);
    emobet_game_free(loaded);
    return status;
}

/* Each of the first three makes the game grow. */
static emobet_status world_call(struct attempt *attempt, emobet_game *game, int number)
{
    if (number == 0)
        return emobet_game_raise(game, "theft", NULL, NULL, (const char *[]){"Guard"}, 1);
    if (number == 1)
        return emobet_game_add_npc(game, "g1", "Guard");
    return number == 2 ? emobet_game_focus(game, 2) : save_and_load(attempt, game);
}

/* A call that fails must change nothing, so it is made again, and the end must be the same. */
static emobet_status live_in_a_world(struct attempt *attempt, emobet_game *game)
{
    emobet_status status = EMOBET_OK;

    for (int number = 0; number < 4 && status == EMOBET_OK; number++) {
        status = world_call(attempt, game, number);
        if (status != EMOBET_OK && number < 3)
            status = world_call(attempt, game, number);
        assert_ok(emobet_game_tick(game, 1));
        while (emobet_game_poll(game) && status == EMOBET_OK)
            if (explain(attempt, game) == EMOBET_NO_MEMORY)
                status = EMOBET_NO_MEMORY;
    }
    return status;
}

static emobet_status keep_a_world(struct attempt *attempt)
{
    emobet_story *story = story_of(WORLD);
    emobet_game *game = emobet_game_new(story, 1);
    emobet_status status = UNDER_TEST(attempt, live_in_a_world(attempt, game));

    emobet_game_free(game);
    emobet_story_free(story);
    return status;
}

static void note_mind(struct attempt *attempt, emobet_mind *mind)
{
    char *save;

    if (!mind)
        return;
    assert_ok(emobet_mind_feel(mind, "PITY", 0.5));
    assert_ok(emobet_mind_stir(mind, "DISGUST", 0.5));
    assert_ok(emobet_mind_save(mind, &save));
    note_save(attempt, save);
    emobet_mind_free(mind);
}

static emobet_status open_mind(struct attempt *attempt)
{
    emobet_mind *mind;
    emobet_status status = UNDER_TEST(
        attempt, emobet_mind_open(FILES("npc", NPC), "npc", 1, attempt->problems, &mind));

    note_mind(attempt, mind);
    return status;
}

static emobet_status save_and_restore(emobet_mind *mind, emobet_problems *problems)
{
    char *save;
    emobet_status status = emobet_mind_save(mind, &save);

    if (status == EMOBET_OK)
        status = emobet_mind_restore(mind, save, strlen(save), problems);
    emobet_save_free(save);
    return status;
}

static emobet_status restore_mind(struct attempt *attempt)
{
    emobet_mind *mind;

    assert_ok(emobet_mind_open(FILES("npc", NPC), "npc", 1, NULL, &mind));

    emobet_status status = UNDER_TEST(attempt, save_and_restore(mind, attempt->problems));

    note_mind(attempt, mind);
    return status;
}

static emobet_status open_crowd(struct attempt *attempt)
{
    const emobet_files *files = FILES("days", "TRAITS\nNAME,Cut\n\"idle\",0.25\nA footer here\n");
    emobet_crowd *crowd;
    emobet_status status =
        UNDER_TEST(attempt, emobet_crowd_open(files, "days", 8, 1, attempt->problems, &crowd));

    for (size_t i = 0; crowd && i < 8; i++) {
        assert_ok(emobet_crowd_live(crowd, i, 1, 0, 12));
        note(attempt, emobet_crowd_action(crowd, i));
        note(attempt, emobet_crowd_has_trait(crowd, i, "IDLE") ? "idle" : "busy");
        attempt->result += (uint64_t)(1000 * emobet_crowd_state(crowd, i, "SOCIABILITY"));
    }
    emobet_crowd_free(crowd);
    return status;
}

static const struct call {
    const char *name;
    emobet_status (*make)(struct attempt *);
    emobet_status usual;
} calls[] = {
    {"open_story", open_story, EMOBET_OK},
    {"open_from_disk", open_from_disk, EMOBET_BAD_INPUT},
    {"open_mistakes", open_mistakes, EMOBET_BAD_INPUT},
    {"new_game", new_game, EMOBET_OK},
    {"clone_game", clone_game, EMOBET_OK},
    {"save_game", save_game, EMOBET_OK},
    {"load_game", load_game, EMOBET_OK},
    {"load_stump", load_stump, EMOBET_BAD_INPUT},
    {"open_as", open_as, EMOBET_OK},
    {"play_through", play_through, EMOBET_OK},
    {"keep_a_world", keep_a_world, EMOBET_OK},
    {"open_mind", open_mind, EMOBET_OK},
    {"restore_mind", restore_mind, EMOBET_OK},
    {"open_crowd", open_crowd, EMOBET_OK},
};

static emobet_status make(const struct call *call, struct attempt *attempt)
{
    const emobet_problem *problem;

    attempt->result = HASH_START;
    attempt->problems = emobet_problems_new();

    emobet_status status = call->make(attempt);

    for (size_t i = 0; (problem = emobet_problems_get(attempt->problems, i)); i++)
        note(attempt, problem->message);
    emobet_problems_free(attempt->problems);
    return status;
}

static int prepare(void **state)
{
    static struct attempt attempt;

    assert_ok(emobet_story_open_in(FILES("a", STORY, "npc", NPC), "a", NULL, &attempt.story));
    attempt.game = emobet_game_new(attempt.story, 1);
    next_stop(attempt.game);
    assert_ok(emobet_game_choose(attempt.game, 0));
    next_stop(attempt.game);
    assert_ok(emobet_game_save(attempt.game, &attempt.save));
    *state = &attempt;
    return 0;
}

static int clear_away(void **state)
{
    struct attempt *attempt = *state;

    emobet_save_free(attempt->save);
    emobet_game_free(attempt->game);
    emobet_story_free(attempt->story);
    return 0;
}

static void starve(const struct call *call, struct attempt usual, long refused)
{
    assert_int_equal(make(call, &usual), call->usual);
    assert_true(usual.asked > 0);

    struct attempt starved = usual;

    for (starved.refused = refused; starved.granted < usual.asked; starved.granted++) {
        long held = allocations_held();
        emobet_status status = make(call, &starved);

        if (allocations_held() != held)
            fail_msg("%s leaks without allocation %ld", call->name, starved.granted);
        if (status != EMOBET_NO_MEMORY && (status != call->usual || starved.result != usual.result))
            fail_msg("%s gives a wrong result, with status %d, without allocation %ld", call->name,
                     status, starved.granted);
    }
}

TEST(every_call_survives_each_allocation_failing)
{
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        starve(&calls[i], *(struct attempt *)*state, 1);
}

TEST(every_call_survives_memory_running_out_for_good)
{
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        starve(&calls[i], *(struct attempt *)*state, LONG_MAX);
}

TEST(every_call_gives_the_same_in_other_locales)
{
    static const char *const locales[] = {"de_DE.UTF-8", "tr_TR.UTF-8", "ps_AF.UTF-8"};
    const char *folder = getenv("TEST_LOCALES");
    struct attempt *attempt = *state;
    uint64_t usual[COUNT_OF(calls)];

    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        make(&calls[i], attempt);
        usual[i] = attempt->result;
    }
    setenv("LOCPATH", folder ? folder : "", 1);
    for (size_t locale = 0; locale < COUNT_OF(locales); locale++) {
        assert_non_null(setlocale(LC_ALL, locales[locale]));
        for (size_t i = 0; i < COUNT_OF(calls); i++)
            if (make(&calls[i], attempt) != calls[i].usual || attempt->result != usual[i])
                fail_msg("%s differs in %s", calls[i].name, locales[locale]);
    }
    setlocale(LC_ALL, "C");
}

#define PREPARED(test) cmocka_unit_test_setup_teardown(test, prepare, clear_away)

SUITE(host_hardships_suite, PREPARED(every_call_survives_each_allocation_failing),
      PREPARED(every_call_survives_memory_running_out_for_good),
      PREPARED(every_call_gives_the_same_in_other_locales));
