/* A playthrough, and a story's options, as a host meets them. */
#include "host.h"

static const char STORY[] = "vars: {n: 1}\n"
                            "cast: {Ida: {}}\n"
                            "events: {slight: {desirability: -0.8, about: You sneered}}\n"
                            "scenes:\n"
                            "  a:\n"
                            "  - repeat:\n"
                            "    - Ida: '{n} {random(1, 99)}'\n"
                            "      tags: [low]\n"
                            "    - choice:\n"
                            "      - {You: Pah., then: [event: slight]}\n"
                            "      - {option: Count, then: [ask: n]}\n"
                            "      - {option: Wait, then: [wait: 1 hour]}\n";

static emobet_playthrough *playthrough_of(const emobet_story *story, uint64_t seed)
{
    emobet_playthrough *playthrough;

    assert_ok(emobet_playthrough_new(story, seed, &playthrough));
    return playthrough;
}

static uint64_t hash_of_screen(emobet_playthrough *playthrough)
{
    const emobet_screen *screen = emobet_playthrough_show(playthrough);
    uint64_t hash = slice_hash(screen->turn_start, slice_of(screen->clock));

    for (size_t i = 0; i < screen->entry_count; i++) {
        const emobet_entry *entry = screen->entries[i];

        hash = slice_hash(hash + entry->tag_count, slice_of(entry->text ? entry->text : "-"));
    }
    return slice_hash(hash, slice_of(screen->people[0]->deeds));
}

static void move_at_random(emobet_playthrough *playthrough, struct rng *rng)
{
    if (emobet_playthrough_show(playthrough)->stop->kind == EMOBET_EVENT_ASK)
        assert_ok(emobet_playthrough_answer(playthrough, "7"));
    else
        assert_ok(emobet_playthrough_choose(playthrough, rng_below(rng, 3)));
}

static void expect_same_after_loading(const emobet_story *story, emobet_playthrough *playthrough)
{
    emobet_playthrough *loaded;
    char *save;

    assert_ok(emobet_playthrough_save(playthrough, &save));
    assert_ok(emobet_playthrough_load(story, save, strlen(save), NULL, &loaded));
    assert_true(hash_of_screen(loaded) == hash_of_screen(playthrough));
    assert_false(emobet_playthrough_show(loaded)->can_undo);
    emobet_playthrough_free(loaded);
    emobet_save_free(save);
}

TEST(undoing_and_loading_bring_back_the_same_screen_in_every_view)
{
    emobet_story *story = story_of(STORY);

    for (uint64_t seed = 0; seed < 9; seed++) {
        emobet_playthrough *playthrough = playthrough_of(story, seed);
        struct rng rng = {seed};

        assert_ok(emobet_playthrough_set_view(playthrough, (emobet_view)(seed % 3)));
        for (int turn = 0; turn < 12; turn++) {
            uint64_t before = hash_of_screen(playthrough);

            move_at_random(playthrough, &rng);
            assert_true(hash_of_screen(playthrough) != before);
            assert_ok(emobet_playthrough_undo(playthrough));
            assert_true(hash_of_screen(playthrough) == before);
            move_at_random(playthrough, &rng);
            expect_same_after_loading(story, playthrough);
        }
        emobet_playthrough_free(playthrough);
    }
    emobet_story_free(story);
}

TEST(a_playthrough_refuses_what_makes_no_sense_and_stays_as_it_was)
{
    emobet_story *story = story_of(STORY);
    emobet_playthrough *playthrough = playthrough_of(story, 1);
    uint64_t before = hash_of_screen(playthrough);
    char *why;

    assert_bad_call(emobet_playthrough_undo(playthrough));
    assert_bad_call(emobet_playthrough_choose(playthrough, 3));
    assert_bad_call(emobet_playthrough_answer(playthrough, "7"));
    assert_bad_call(emobet_playthrough_set_view(playthrough, (emobet_view)3));
    assert_bad_call(emobet_playthrough_why(playthrough, SIZE_MAX, &why));
    assert_true(hash_of_screen(playthrough) == before);
    assert_ok(emobet_playthrough_choose(playthrough, 1));
    assert_bad_call(emobet_playthrough_choose(playthrough, 0));
    assert_bad_call(emobet_playthrough_answer(playthrough, "many"));
    emobet_playthrough_free(playthrough);
    emobet_story_free(story);
}

TEST(a_story_takes_the_options_of_play_and_no_others)
{
    const emobet_files *files = FILES("a", STORY, "b", "name: Bea");
    const emobet_option good[] = {{"var", "n=5"}, {"npc", "Ida=b"}, {"set", "mood=false"}};
    const emobet_option bad[][2] = {{{"seed", "1"}, {"var", "n=5"}},
                                    {{"npc", "Ida"}, {"var", "n=5"}},
                                    {{"model", "social"}, {"model", "classic"}}};
    emobet_story *story;

    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_bad_call(emobet_story_open_as(files, "a", bad[i], 2, NULL, &story));
    assert_ok(emobet_story_open_as(files, "a", good, COUNT_OF(good), NULL, &story));

    emobet_playthrough *playthrough = playthrough_of(story, 1);
    const emobet_entry *line = emobet_playthrough_show(playthrough)->entries[0];

    assert_string_equal(line->name, "Bea");
    assert_true(starts_with(line->text, "5 "));
    emobet_playthrough_free(playthrough);
    emobet_story_free(story);
}

SUITE(host_playthrough_suite,
      cmocka_unit_test(undoing_and_loading_bring_back_the_same_screen_in_every_view),
      cmocka_unit_test(a_playthrough_refuses_what_makes_no_sense_and_stays_as_it_was),
      cmocka_unit_test(a_story_takes_the_options_of_play_and_no_others));
