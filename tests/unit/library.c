/* The library as a host program meets it. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/game.h"
#include "suite.h"

TEST(a_clone_has_the_same_future_and_outlives_its_original)
{
    emobet_story *story = busy_story();

    for (int seed = 0; seed < 200; seed++) {
        struct rng rng = {(uint64_t)seed};
        emobet_game *game = emobet_game_new(story, rng.state);

        play_events(game, rng, seed / 4);
        emobet_game_next(game);

        emobet_game *clone = emobet_game_clone(game);
        uint64_t future = play_events(game, rng, 100);

        emobet_game_free(game);
        assert_int_equal(play_events(clone, rng, 100), future);
        emobet_game_free(clone);
    }
    emobet_story_free(story);
}

TEST(playing_allocates_nothing)
{
    emobet_story *story = busy_story();
    emobet_game *game = emobet_game_new(story, 1);
    long allocations = allocations_made();

    assert_true(allocations > 0);
    play_events(game, (struct rng){1}, 10000);
    assert_int_equal(allocations_made(), allocations);
    assert_int_not_equal(emobet_game_next(game)->kind, EMOBET_EVENT_FAULT);
    emobet_game_free(game);
    emobet_story_free(story);
}

TEST(a_choice_out_of_turn_or_range_changes_nothing)
{
    emobet_story *story = open_or_fail(shipped("dialogs/rescue.yaml"));
    emobet_game *game = emobet_game_new(story, 1);

    assert_int_equal(emobet_game_choose(game, 0), EMOBET_BAD_CALL);
    assert_int_equal(emobet_game_next(game)->kind, EMOBET_EVENT_LINE);
    assert_int_equal(emobet_game_next(game)->option_count, 3);
    assert_int_equal(emobet_game_choose(game, 3), EMOBET_BAD_CALL);
    assert_int_equal(emobet_game_next(game)->kind, EMOBET_EVENT_CHOICE);
    play_events(game, (struct rng){1}, 50);
    assert_int_equal(emobet_game_next(game)->kind, EMOBET_EVENT_END);
    assert_int_equal(emobet_game_choose(game, 0), EMOBET_BAD_CALL);
    emobet_game_free(game);
    emobet_story_free(story);
}

TEST(a_game_too_large_to_count_is_refused)
{
    emobet_story *story = busy_story();
    emobet_story huge = *story;

    /* Each size comes to a few bytes if it is allowed to wrap. */
    huge.needs.placeholders = UINT64_C(1) << 44;
    assert_null(game_new(&huge, 1, (struct game_extras){.longest_string = 1 << 20}));
    huge = *story;
    huge.needs.text_bytes = UINT64_MAX;
    assert_null(emobet_game_new(&huge, 1));
    huge.needs.text_bytes = SIZE_MAX;
    assert_null(emobet_game_new(&huge, 1));
    emobet_story_free(story);
}

static const char ABSENT_CAST[] =
    "clock: 08:00\n"
    "events: {blow: {desirability: -0.7, praiseworthiness: -0.6, stimulus: rage}}\n"
    "cast:\n"
    "  A: {mood: [0.6, 0.2, 0], plutchik: {factors: {anger: {neuroticism: 9}}}}\n"
    "  B: {job: random, traits: random, memories: {blow: {emotion: fear, strength: 0.1}}}\n"
    "  C: {job: random, dynamics: emobet}\n"
    "scenes:\n"
    "  hub:\n"
    "  - repeat:\n"
    "    - choice:\n"
    "      - option: Stay\n"
    "      - option: Stay on\n"
    "      - {option: Hit, if: chance(0.2), then: [{event: blow, with: 'A, B'}]}\n"
    "      - {option: Tell, if: chance(0.2), then: [{tell: You to C, who: A}]}\n"
    "      - {option: Look, if: chance(0.1), then: ['{A.stance} {B.doing} {C.pleasure}']}\n"
    "      - {option: Nap, then: [shuffle: [wait: 0 minutes, wait: 7.3 minutes, wait: 2 hours]]}\n"
    "      - {option: Leave, if: chance(0.02), then: [wait: 40 days]}\n";

static char *save_after_playing(const emobet_story *story, uint64_t seed, bool is_watched)
{
    emobet_game *game = emobet_game_new(story, seed);
    struct rng rng = {seed};
    char *save;

    for (int turn = 0;; turn++) {
        const emobet_event *event;

        do {
            event = emobet_game_next(game);
            if (is_watched)
                game_update_cast(game);
        } while (!event_ends_turn(event));
        if (turn == 200)
            break;
        emobet_game_choose(game, rng_below(&rng, (uint32_t)event->option_count));
    }
    assert_int_equal(emobet_game_save(game, &save), EMOBET_OK);
    emobet_game_free(game);
    return save;
}

TEST(time_passes_the_same_for_npcs_that_nobody_looks_at)
{
    emobet_story *story = open_or_fail(scratch_file(ABSENT_CAST, strlen(ABSENT_CAST)));

    for (uint64_t seed = 0; seed < 40; seed++) {
        char *watched = save_after_playing(story, seed, true);
        char *unwatched = save_after_playing(story, seed, false);

        assert_string_equal(watched, unwatched);
        emobet_save_free(watched);
        emobet_save_free(unwatched);
    }
    emobet_story_free(story);
}

static uint64_t play_busy_story(void)
{
    emobet_story *story = busy_story();
    emobet_game *game = emobet_game_new(story, 4);
    uint64_t hash = play_events(game, (struct rng){4}, 300);

    emobet_game_free(game);
    emobet_story_free(story);
    return hash;
}

TEST(the_hosts_locale_changes_nothing)
{
    static const char *const locales[] = {"de_DE.UTF-8", "tr_TR.UTF-8"};
    const char *folder = getenv("TEST_LOCALES");
    uint64_t usual = play_busy_story();

    setenv("LOCPATH", folder ? folder : "", 1);
    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        assert_non_null(setlocale(LC_ALL, locales[i]));
        assert_string_equal(localeconv()->decimal_point, ",");

        uint64_t there = play_busy_story();

        setlocale(LC_ALL, "C");
        assert_int_equal(there, usual);
    }
}

static size_t damage(char *text, size_t length, struct rng *rng)
{
    static const char noise[] = " \n\t-:#,[]{}()\"'\\*&!|>.0aé";
    size_t at = rng_below(rng, (uint32_t)length);
    size_t cut = rng_below(rng, 12);

    if (rng_below(rng, 4) > 0 || at + cut >= length) {
        text[at] = noise[rng_below(rng, sizeof noise)];
        return length;
    }
    memmove(text + at, text + at + cut, length - at - cut);
    return length - cut;
}

static void expect_located_error(const emobet_problems *problems)
{
    const emobet_problem *problem;
    size_t errors = 0;

    for (size_t i = 0; (problem = emobet_problems_get(problems, i)); i++) {
        assert_true(problem->line > 0 && problem->column > 0);
        errors += problem->is_error;
    }
    assert_true(errors > 0);
}

TEST(a_damaged_story_plays_or_gets_a_located_error)
{
    int refused = 0;

    for (uint64_t seed = 0; seed < 4000; seed++) {
        struct rng rng = rng_stream(seed, "damage");
        emobet_problems *problems = emobet_problems_new();
        char *text = strdup(BUSY_STORY);
        size_t length = strlen(BUSY_STORY);
        emobet_story *story;

        for (uint64_t i = 0; i <= seed % 3; i++)
            length = damage(text, length, &rng);
        if (emobet_story_open(scratch_file(text, length), problems, &story) == EMOBET_OK) {
            emobet_game *game = emobet_game_new(story, seed);

            play_events(game, rng, 50);
            emobet_game_free(game);
        } else {
            expect_located_error(problems);
            refused++;
        }
        emobet_story_free(story);
        emobet_problems_free(problems);
        free(text);
    }
    assert_in_range(refused, 2000, 3950);
}

SUITE(library_suite, cmocka_unit_test(a_clone_has_the_same_future_and_outlives_its_original),
      cmocka_unit_test(playing_allocates_nothing),
      cmocka_unit_test(a_choice_out_of_turn_or_range_changes_nothing),
      cmocka_unit_test(a_game_too_large_to_count_is_refused),
      cmocka_unit_test(time_passes_the_same_for_npcs_that_nobody_looks_at),
      cmocka_unit_test(the_hosts_locale_changes_nothing),
      cmocka_unit_test(a_damaged_story_plays_or_gets_a_located_error));
