/* A mind and a crowd without any dialog. */
#include "host.h"

static const char NPC[] = "personality: random\nlikes: {Stranger: 0.5}\njob: random\n";

static emobet_mind *mind_of(const char *npc, uint64_t seed)
{
    emobet_mind *mind;

    assert_ok(emobet_mind_open(FILES("npc", npc), "npc", seed, NULL, &mind));
    return mind;
}

static void expect_same_mood(const emobet_mood *got, const emobet_mood *wanted)
{
    assert_memory_equal(&got->pad, &wanted->pad, sizeof got->pad);
    assert_string_equal(got->name, wanted->name);
    assert_string_equal(got->strength, wanted->strength);
    assert_string_equal(got->reaction, wanted->reaction);
    assert_string_equal(got->stance, wanted->stance);
}

static void compare_with_dialog(const char *npc)
{
    static const char dialog[] =
        "cast: {Ann: npc}\n"
        "events: {slight: {desirability: -0.6, praiseworthiness: -0.8}, "
        "roar: {stimulus: anger 0.9}}\n"
        "scenes: {a: [{feel: joy 0.4}, {event: slight}, {event: roar}, {wait: 5 minutes}]}\n";
    emobet_mind *mind = mind_of(npc, 1);
    const char *reaction_at_rest = emobet_mind_mood(mind)->reaction;
    emobet_story *story;

    assert_ok(emobet_story_open_in(FILES("a", dialog, "npc", npc), "a", NULL, &story));

    emobet_game *game = emobet_game_new(story, 1);

    next_stop(game);
    assert_ok(emobet_mind_feel(mind, "joy", 0.4));
    assert_ok(emobet_mind_appraise(mind, -0.6, -0.8));
    assert_ok(emobet_mind_stir(mind, "anger", 0.9));
    assert_ok(emobet_mind_wait(mind, 5));
    assert_string_not_equal(emobet_mind_mood(mind)->reaction, reaction_at_rest);
    expect_same_mood(emobet_mind_mood(mind), emobet_game_mood(game, "Ann"));
    emobet_mind_free(mind);
    emobet_game_free(game);
    emobet_story_free(story);
}

TEST(a_lone_mind_agrees_with_the_same_npc_in_a_dialog)
{
    compare_with_dialog("personality: {neuroticism: 0.7, extraversion: 0.4, agreeableness: -0.5}");
    compare_with_dialog(
        "personality: {neuroticism: 1}\nlikes: {Bob: 1}\nevents: {gift: {appeal: 1}}\n"
        "memories: {row: {by: Bob, emotion: anger, strength: 0.7, ago: 2 days}}");
    compare_with_dialog("dynamics: emobet\npersonality: {neuroticism: 0.7, extraversion: 0.4}");
}

TEST(a_mind_refuses_unknown_emotions_and_strengths_out_of_range)
{
    emobet_mind *mind = mind_of(NPC, 1);
    emobet_mind *twin = mind_of(NPC, 1);

    assert_bad_call(emobet_mind_feel(mind, "rage", 0.5));
    assert_bad_call(emobet_mind_feel(mind, "joy", 1.01));
    assert_bad_call(emobet_mind_feel(mind, "joy", nan("")));
    assert_bad_call(emobet_mind_appraise(mind, 1, -1.01));
    assert_bad_call(emobet_mind_appraise(mind, nan(""), 0));
    assert_bad_call(emobet_mind_stir(mind, "pride", 0.5));
    assert_bad_call(emobet_mind_stir(mind, "anger", -0.1));
    assert_bad_call(emobet_mind_wait(mind, -1));
    assert_ok(emobet_mind_feel(mind, "joy", 0));
    assert_ok(emobet_mind_appraise(mind, 0, 0));
    expect_same_mood(emobet_mind_mood(mind), emobet_mind_mood(twin));
    emobet_mind_free(mind);
    emobet_mind_free(twin);
}

static emobet_problems *refused_mind(const char *npc, const char *path)
{
    emobet_problems *problems = emobet_problems_new();
    emobet_mind *mind;

    assert_bad_input(emobet_mind_open(FILES("npc", npc), path, 1, problems, &mind));
    assert_null(mind);
    return problems;
}

TEST(a_bad_npc_file_gives_no_mind)
{
    expect_problem(refused_mind(NPC, "other"), "other", 0, 0, "cannot read");
    expect_problem(refused_mind("personality:\n  openness: 3", "npc"), "npc", 2, 13, "-1");
    expect_problem(refused_mind("scenes: {a: [Hi]}", "npc"), "npc", 1, 1, "scenes");
}

TEST(a_restored_mind_has_the_same_future_whatever_its_seed)
{
    emobet_mind *minds[] = {mind_of(NPC, 1), mind_of(NPC, 2)};
    const emobet_mood *held = emobet_mind_mood(minds[1]);
    emobet_mood before = *held;
    char *save;

    assert_true(emobet_mind_mood(minds[0])->pad.pleasure != before.pad.pleasure);
    assert_ok(emobet_mind_feel(minds[0], "fear", 0.8));
    assert_ok(emobet_mind_stir(minds[0], "trust", 1));
    assert_ok(emobet_mind_save(minds[0], &save));
    assert_ok(emobet_mind_restore(minds[1], save, strlen(save), NULL));
    expect_same_mood(held, &before);
    for (int hour = 0; hour < 30; hour++) {
        expect_same_mood(emobet_mind_mood(minds[0]), emobet_mind_mood(minds[1]));
        for (size_t i = 0; i < COUNT_OF(minds); i++) {
            assert_ok(emobet_mind_appraise(minds[i], 0.3, -0.5));
            assert_ok(emobet_mind_wait(minds[i], 60));
        }
    }
    emobet_save_free(save);
    emobet_mind_free(minds[0]);
    emobet_mind_free(minds[1]);
}

static void expect_no_restore(const char *save, const char *words)
{
    emobet_problems *problems = emobet_problems_new();
    emobet_mind *mind = mind_of(NPC, 1);

    assert_ok(emobet_mind_feel(mind, "joy", 1));

    emobet_mood before = *emobet_mind_mood(mind);

    assert_bad_input(emobet_mind_restore(mind, save, strlen(save), problems));
    expect_problem(problems, "(save)", 0, 0, words);
    expect_same_mood(emobet_mind_mood(mind), &before);
    emobet_mind_free(mind);
}

TEST(a_mind_is_not_restored_from_junk_or_from_any_story)
{
    emobet_story *story = story_of("cast: {mind: {}}\nscenes: {alone: {end: alone}}");
    emobet_game *game = emobet_game_new(story, 1);
    char *save;

    next_stop(game);
    assert_ok(emobet_game_save(game, &save));
    expect_no_restore(save, "not of a mind");
    expect_no_restore("", "empty");
    expect_no_restore("[1]", "not an emobet save");
    expect_no_restore("{\"emobet_save\":1,", "cut short");
    emobet_save_free(save);
    emobet_game_free(game);
    emobet_story_free(story);
}

enum { VILLAGERS = 24, HOURS = 900 };

static emobet_crowd *crowd_of(size_t count)
{
    emobet_crowd *crowd;

    assert_ok(emobet_crowd_open(NULL, NULL, count, 7, NULL, &crowd));
    return crowd;
}

TEST(any_split_of_villagers_and_hours_gives_the_same_crowd)
{
    static const char *const states[] = {"health", "mood", "energy", "satedness", "soberness"};
    emobet_crowd *whole = crowd_of(VILLAGERS);
    emobet_crowd *split = crowd_of(VILLAGERS);
    struct rng rng = {1};

    assert_ok(emobet_crowd_live(whole, 0, VILLAGERS, 5, HOURS));
    for (size_t end = VILLAGERS, count; end > 0; end -= count) {
        count = 1 + rng_below(&rng, (uint32_t)MIN(end, 4));
        for (uint32_t hour = 0, hours; hour < HOURS; hour += hours) {
            hours = rng_below(&rng, MIN(HOURS - hour, 50) + 1);
            assert_ok(emobet_crowd_live(split, end - count, count, 5 + hour, hours));
        }
    }
    for (size_t i = 0; i < VILLAGERS; i++) {
        assert_string_equal(emobet_crowd_action(split, i), emobet_crowd_action(whole, i));
        for (size_t j = 0; j < COUNT_OF(states); j++) {
            assert_near(emobet_crowd_state(whole, i, states[j]), 1, 1);
            assert_near(emobet_crowd_state(split, i, states[j]),
                        emobet_crowd_state(whole, i, states[j]), 0);
        }
    }
    emobet_crowd_free(whole);
    emobet_crowd_free(split);
}

TEST(a_crowd_answers_for_nobody_and_refuses_bad_ranges)
{
    emobet_crowd *crowd = crowd_of(3);
    emobet_crowd *empty = crowd_of(0);

    assert_bad_call(emobet_crowd_live(crowd, 1, 3, 0, 1));
    assert_bad_call(emobet_crowd_live(crowd, 4, 0, 0, 1));
    assert_bad_call(emobet_crowd_live(crowd, 2, SIZE_MAX, 0, 1));
    assert_bad_call(emobet_crowd_live(crowd, 0, 3, UINT64_MAX, 1));
    assert_null(emobet_crowd_action(crowd, 2));
    assert_ok(emobet_crowd_live(crowd, 0, 3, UINT64_MAX - 30, 30));
    assert_ok(emobet_crowd_live(empty, 0, 0, 0, UINT64_MAX));
    assert_null(emobet_crowd_action(crowd, 3));
    assert_null(emobet_crowd_job(empty, 0));
    assert_true(emobet_crowd_state(crowd, 3, "mood") == -1);
    assert_true(emobet_crowd_state(crowd, 0, "wealth") == -1);
    assert_false(emobet_crowd_has_trait(empty, 0, "lazy"));
    assert_false(emobet_crowd_has_trait(crowd, 0, "tall"));
    emobet_crowd_free(crowd);
    emobet_crowd_free(empty);
    assert_int_equal(emobet_crowd_open(NULL, NULL, SIZE_MAX, 1, NULL, &crowd), EMOBET_NO_MEMORY);
    assert_null(crowd);
}

TEST(a_crowd_takes_its_tables_from_the_hosts_files)
{
    const emobet_files *files = FILES("good", "TRAITS\nName,Opposite,Cut\ntall,short,0.1\n", "bad",
                                      "TRAITS\nName,Cut\ntall,x\n");
    emobet_problems *problems = emobet_problems_new();
    emobet_crowd *crowd;
    int tall = 0;

    assert_ok(emobet_crowd_open(files, "good", 100, 1, NULL, &crowd));
    for (size_t i = 0; i < 100; i++) {
        tall += emobet_crowd_has_trait(crowd, i, "tall");
        assert_false(emobet_crowd_has_trait(crowd, i, "tall") &&
                     emobet_crowd_has_trait(crowd, i, "short"));
        assert_non_null(emobet_crowd_job(crowd, i));
    }
    assert_in_range(tall, 10, 90);
    emobet_crowd_free(crowd);
    assert_bad_input(emobet_crowd_open(files, "missing", 1, 1, NULL, &crowd));
    assert_bad_input(emobet_crowd_open(files, "bad", 1, 1, problems, &crowd));
    assert_null(crowd);
    expect_problem(problems, "bad", 3, 6, "x");
}

SUITE(host_people_suite, cmocka_unit_test(a_lone_mind_agrees_with_the_same_npc_in_a_dialog),
      cmocka_unit_test(a_mind_refuses_unknown_emotions_and_strengths_out_of_range),
      cmocka_unit_test(a_bad_npc_file_gives_no_mind),
      cmocka_unit_test(a_restored_mind_has_the_same_future_whatever_its_seed),
      cmocka_unit_test(a_mind_is_not_restored_from_junk_or_from_any_story),
      cmocka_unit_test(any_split_of_villagers_and_hours_gives_the_same_crowd),
      cmocka_unit_test(a_crowd_answers_for_nobody_and_refuses_bad_ranges),
      cmocka_unit_test(a_crowd_takes_its_tables_from_the_hosts_files));
