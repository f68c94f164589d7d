/* A host's own files, and what it may do to a game. */
#include <stdio.h>

#include "game/game.h"
#include "host.h"

const void *read_listed(void *list, const char *path, size_t *size)
{
    static char bytes[4096];

    memset(bytes, '[', sizeof bytes);
    for (const char *const *file = list; *file; file += 2) {
        if (strcmp(file[0], path) == 0) {
            *size = strlen(file[1]);
            assert_true(*size < sizeof bytes);
            return memcpy(bytes, file[1], *size);
        }
    }
    return NULL;
}

emobet_story *story_of(const char *text)
{
    emobet_story *story;

    assert_ok(emobet_story_open_in(FILES("story", text), "story", NULL, &story));
    return story;
}

const emobet_event *next_stop(emobet_game *game)
{
    for (;;) {
        const emobet_event *event = emobet_game_next(game);

        if (event->kind == EMOBET_EVENT_CHOICE || event->kind == EMOBET_EVENT_END ||
            event->kind == EMOBET_EVENT_FAULT)
            return event;
    }
}

emobet_game *reloaded(const emobet_story *story, const emobet_game *game)
{
    emobet_game *loaded;
    char *save;

    assert_ok(emobet_game_save(game, &save));
    assert_ok(emobet_game_load(story, save, strlen(save), NULL, &loaded));
    emobet_save_free(save);
    return loaded;
}

void expect_problem(emobet_problems *problems, const char *file, unsigned line, unsigned column,
                    const char *words)
{
    const emobet_problem *problem = emobet_problems_get(problems, 0);

    assert_non_null(problem);
    if (!strstr(problem->message, words))
        fail_msg("'%s' lacks '%s'", problem->message, words);
    assert_string_equal(problem->file, file);
    assert_int_equal(problem->line, line);
    assert_int_equal(problem->column, column);
    if (emobet_problems_get(problems, 1))
        fail_msg("there is also '%s'", emobet_problems_get(problems, 1)->message);
    emobet_problems_free(problems);
}

TEST(a_story_and_all_that_it_names_come_from_the_hosts_files)
{
    static const char first[] =
        "include: [./more/a.yaml, more//../../shared.yaml]\nroutines: ../days.csv\n"
        "cast: {Ann: ../../ann.yaml}\nscenes: {first: {goto: second}}\n";
    const emobet_files *files =
        FILES("game/talk/main.yaml", first, "game/talk/more/a.yaml",
              "include: ../../shared.yaml\nscenes: {second: {say: '{name} {gold} {weather}'}}\n",
              "game/shared.yaml", "vars: {gold: 3}\n", "game/days.csv",
              "WEATHER\nName,Share\nfair,0\ncloud,0\nrain,0\nstorm,1\n", "ann.yaml", "name: Annie");
    emobet_story *story;

    assert_ok(emobet_story_open_in(files, "game/talk/main.yaml", NULL, &story));

    emobet_game *game = emobet_game_new(story, 1);
    const emobet_event *line = emobet_game_next(game);

    assert_string_equal(line->text, "Annie 3 storm");
    assert_string_equal(line->file, "game/talk/more/a.yaml");
    emobet_game_free(game);
    emobet_story_free(story);
}

static emobet_problems *refusal(const emobet_files *files, const char *path)
{
    emobet_problems *problems = emobet_problems_new();
    emobet_story *story;

    assert_bad_input(emobet_story_open_in(files, path, problems, &story));
    assert_null(story);
    return problems;
}

TEST(mistakes_in_the_hosts_files_are_located_and_the_disk_is_not_asked)
{
    const char *on_disk = shipped("dialogs/rescue.yaml");
    char names_it[4000];

    snprintf(names_it, sizeof names_it, "include: '%s'", on_disk);
    expect_problem(refusal(FILES("a", ""), on_disk), on_disk, 0, 0, "cannot read");
    expect_problem(refusal(FILES("a", names_it), "a"), "a", 1, 10, "cannot read");
    expect_problem(refusal(FILES("a", "include: ../../b"), "a"), "a", 1, 10, "'../../b'");
    expect_problem(
        refusal(FILES("d/a", "include: ../b", "b", "include: d/./a\nscenes: {s: [Hi]}"), "d/a"),
        "b", 1, 10, "circle");
    expect_problem(refusal(FILES("a", "cast: {A: n}\nscenes: {s: [Hi]}", "n", "\nnmae: A"), "a"),
                   "n", 2, 1, "'name'");
    expect_problem(refusal(FILES("a", "routines: r\nscenes: {s: [Hi]}", "r",
                                 "WEATHER\nName,Share\nfair,lots\n"),
                           "a"),
                   "r", 3, 6, "lots");
}

static const char SHOP[] = "vars: {gold: 2, rich: false, hero: Kim, pet: cat}\n"
                           "cast: {Ann: {}}\n"
                           "scenes:\n"
                           "  shop:\n"
                           "  - choice:\n"
                           "    - {You: '{hero}{pet}{hero}', then: ['{pet}{pet}{hero}{gold}']}\n"
                           "    - {option: '{pet}{hero}', if: hero == \"Lee\"}\n"
                           "  - goto: shop\n"
                           "  gift: [{feel: joy 1}, {signal: bell}, {end: glad}]\n"
                           "  crash: [{set: gold /= 0}]\n";

static emobet_story *shop;

static int open_shop(void **state)
{
    shop = story_of(SHOP);
    *state = emobet_game_new(shop, 1);
    return 0;
}

static int close_shop(void **state)
{
    emobet_game_free(*state);
    emobet_story_free(shop);
    return 0;
}

static double number_in(const emobet_game *game, const char *name)
{
    double number;

    assert_ok(emobet_game_get_number(game, name, &number));
    return number;
}

static const char *text_in(const emobet_game *game, const char *name)
{
    const char *text;

    assert_ok(emobet_game_get_text(game, name, &text));
    return text;
}

TEST(variables_keep_their_types_and_refuse_what_cannot_be_shown)
{
    static const char *const bad[] = {"\033[2J", "a\nb", "a\tb", "\xc2\x9b", "\xff", "caf\xc3"};
    emobet_game *game = *state;
    char too_long[129] = "";

    assert_ok(emobet_game_set_number(game, "rich", -7));
    assert_bad_call(emobet_game_set_number(game, "gold", nan("")));
    assert_bad_call(emobet_game_set_number(game, "Gold", 1));
    assert_bad_call(emobet_game_set_number(game, "hero", 1));
    assert_bad_call(emobet_game_get_number(game, "hero", &(double){0}));
    assert_bad_call(emobet_game_get_text(game, "gold", &(const char *){NULL}));
    assert_bad_call(emobet_game_set_text(game, "gold", "1"));
    assert_bad_call(emobet_game_set_text(game, "hero", memset(too_long, 'x', 128)));
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_bad_call(emobet_game_set_text(game, "hero", bad[i]));
    assert_true(number_in(game, "rich") == 1 && number_in(game, "gold") == 2);
    assert_string_equal(text_in(game, "hero"), "Kim");
}

TEST(an_open_menu_keeps_its_options_and_a_loaded_one_is_worked_out_afresh)
{
    emobet_game *game = *state;

    next_stop(game);
    assert_ok(emobet_game_set_text(game, "hero", "Lee"));
    assert_ok(emobet_game_set_text(game, "pet", "{gold}\"é"));
    assert_ok(emobet_game_set_number(game, "gold", -HUGE_VAL));
    assert_int_equal(next_stop(game)->option_count, 1);
    assert_string_equal(next_stop(game)->options[0], "KimcatKim");

    emobet_game *loaded = reloaded(shop, game);
    emobet_game *again = reloaded(shop, loaded);

    assert_int_equal(emobet_game_next(again)->option_count, 2);
    assert_string_equal(emobet_game_next(again)->options[1], "{gold}\"éLee");
    assert_true(number_in(again, "gold") == -HUGE_VAL);
    emobet_game_free(loaded);
    emobet_game_free(again);
}

TEST(a_text_is_copied_and_belongs_to_one_game)
{
    char name[] = "Max";

    next_stop(*state);
    assert_ok(emobet_game_set_text(*state, "hero", name));
    name[0] = 'W';

    emobet_game *loaded = reloaded(shop, *state);
    emobet_game *clone = emobet_game_clone(loaded);
    const char *held = text_in(clone, "hero");

    assert_ok(emobet_game_set_text(loaded, "pet", text_in(loaded, "hero") + 1));
    assert_ok(emobet_game_set_text(loaded, "hero", ""));
    assert_string_equal(next_stop(loaded)->options[0], "ax");
    emobet_game_free(loaded);
    play_events(clone, (struct rng){1}, 20);
    assert_string_equal(held, "Max");
    assert_ok(emobet_game_set_text(clone, "pet", "dog"));
    assert_ok(emobet_game_start(clone, "shop"));
    assert_string_equal(next_stop(clone)->options[0], "MaxdogMax");
    assert_string_equal(text_in(*state, "pet"), "cat");
    emobet_game_free(clone);
}

TEST(the_longest_texts_and_numbers_fit_every_placeholder)
{
    emobet_game *game = *state;
    char longest[128] = "";

    assert_ok(emobet_game_set_text(game, "hero", memset(longest, 'h', 127)));
    assert_ok(emobet_game_set_text(game, "pet", memset(longest, 'p', 127)));
    assert_ok(emobet_game_set_number(game, "gold", -1.7e308));
    assert_int_equal(strlen(next_stop(game)->options[0]), 381);
    assert_ok(emobet_game_choose(game, 0));
    assert_int_equal(strspn(emobet_game_next(game)->text, "hp"), 381);
    assert_int_equal(strcspn(emobet_game_next(game)->text, "-"), 381);
}

TEST(setting_a_text_every_frame_holds_no_more_memory)
{
    next_stop(*state);

    emobet_game *game = reloaded(shop, *state);
    long held = 0;

    for (int frame = 0; frame < 100000; frame++) {
        char text[32];

        snprintf(text, sizeof text, "frame %d", frame);
        assert_ok(emobet_game_set_text(game, frame % 2 ? "hero" : "pet", text));
        held = frame == 1 ? allocations_held() : held;
    }
    assert_int_equal(allocations_held(), held);
    assert_string_equal(next_stop(game)->options[0], "frame 99999frame 99998frame 99999");
    emobet_game_free(game);
}

/* Some length fills a block of memory just as the table of texts is full. */
TEST(a_text_is_set_whole_or_not_at_all_among_many)
{
    char text[1024] = "scenes: {a: [Hi]}\nvars:\n";

    for (int i = 0; i < 32; i++)
        snprintf(text + strlen(text), 24, "  v%d: x\n", i);

    emobet_story *story = story_of(text);
    emobet_game *game = emobet_game_new(story, 1);

    for (int i = 0; i < 5 * 127; i++) {
        emobet_status status = EMOBET_NO_MEMORY;
        char name[16];

        snprintf(name, sizeof name, "v%d", i % 32);
        memset(text, 0, sizeof text);
        memset(text, 'A' + i % 32, 1 + (size_t)i / 5);
        for (long granted = 0; status == EMOBET_NO_MEMORY; granted++) {
            refuse_allocations(granted, 1);
            status = emobet_game_set_text(game, name, text);
            refuse_allocations(0, 0);
            assert_int_equal(strcmp(text_in(game, name), text) == 0, status == EMOBET_OK);
        }
    }
    emobet_game_free(game);
    emobet_story_free(story);
}

TEST(a_host_starts_scenes_hears_signals_and_lets_time_pass)
{
    emobet_game *game = *state;

    next_stop(game);
    assert_ok(emobet_game_set_number(game, "gold", 9));
    assert_bad_call(emobet_game_start(game, "nowhere"));
    assert_ok(emobet_game_start(game, "gift"));
    assert_bad_call(emobet_game_choose(game, 0));
    emobet_game *loaded = reloaded(game->story, game);

    assert_int_equal(emobet_game_next(loaded)->kind, EMOBET_EVENT_EMOTION);
    emobet_game_free(loaded);

    double glad = emobet_game_next(game)->mood.pleasure;

    assert_int_equal(emobet_game_next(game)->kind, EMOBET_EVENT_SIGNAL);
    assert_string_equal(emobet_game_next(game)->text, "glad");
    assert_ok(emobet_game_set_text(game, "pet", "dog"));
    assert_string_equal(emobet_game_next(game)->text, "glad");
    assert_ok(emobet_game_start(game, "shop"));
    assert_true(glad > 0 && emobet_game_mood(game, "Ann")->pad.pleasure == glad);
    assert_true(number_in(game, "gold") == 9);
    assert_null(emobet_game_mood(game, "You"));
    assert_bad_call(emobet_game_wait(game, -1));
    assert_bad_call(emobet_game_wait(game, nan("")));
    assert_bad_call(emobet_game_wait(game, HUGE_VAL));
    assert_ok(emobet_game_wait(game, 1e6));
    assert_true(next_stop(game)->minutes == 1e6);
    assert_true(emobet_game_mood(game, "Ann")->pad.pleasure < glad / 2);
}

TEST(a_fault_is_reported_and_lasts_for_ever)
{
    emobet_problems *problems = emobet_problems_new();

    emobet_game_report(*state, problems);
    assert_ok(emobet_game_start(*state, "crash"));
    assert_int_equal(next_stop(*state)->kind, EMOBET_EVENT_FAULT);
    assert_bad_call(emobet_game_start(*state, "shop"));
    assert_bad_call(emobet_game_save(*state, &(char *){NULL}));
    assert_ok(emobet_game_report(*state, NULL));
    refuse_allocations(0, 1);
    assert_int_equal(emobet_game_report(*state, problems), EMOBET_NO_MEMORY);
    assert_ok(emobet_game_report(*state, problems));
    expect_problem(problems, "story", 10, 17, "divides by zero");
}

TEST(a_save_is_read_to_its_size_and_no_further)
{
    static const char *const tails[] = {"]", ",1", "x", "],[1"};
    emobet_game *game;
    char text[4096];
    char *save;

    next_stop(*state);
    assert_ok(emobet_game_save(*state, &save));
    for (size_t size = 0; size < strlen(save); size++)
        assert_bad_input(emobet_game_load(shop, save, size, NULL, &game));
    for (size_t i = 0; i < COUNT_OF(tails); i++) {
        snprintf(text, sizeof text, "%s%s", save, tails[i]);
        assert_bad_input(emobet_game_load(shop, text, strlen(text), NULL, &game));
        assert_null(game);
        assert_ok(emobet_game_load(shop, text, strlen(save), NULL, &game));
        emobet_game_free(game);
    }
    emobet_save_free(save);
}

#define IN_SHOP(test) cmocka_unit_test_setup_teardown(test, open_shop, close_shop)

SUITE(host_game_suite, cmocka_unit_test(a_story_and_all_that_it_names_come_from_the_hosts_files),
      cmocka_unit_test(mistakes_in_the_hosts_files_are_located_and_the_disk_is_not_asked),
      IN_SHOP(variables_keep_their_types_and_refuse_what_cannot_be_shown),
      IN_SHOP(an_open_menu_keeps_its_options_and_a_loaded_one_is_worked_out_afresh),
      IN_SHOP(a_text_is_copied_and_belongs_to_one_game),
      IN_SHOP(the_longest_texts_and_numbers_fit_every_placeholder),
      IN_SHOP(setting_a_text_every_frame_holds_no_more_memory),
      cmocka_unit_test(a_text_is_set_whole_or_not_at_all_among_many),
      IN_SHOP(a_host_starts_scenes_hears_signals_and_lets_time_pass),
      IN_SHOP(a_fault_is_reported_and_lasts_for_ever),
      IN_SHOP(a_save_is_read_to_its_size_and_no_further));
