/* A game in a host's own world: ticks, events, conversations, added NPCs and questions. */
#include <stdio.h>

#include "game/game.h"
#include "host.h"

static const char TOWN[] =
    "model: social\n"
    "vars: {zero: 0}\n"
    "questions:\n"
    "  has_item(text): [rope]\n"
    "  distance: 9\n"
    "events: {theft: {desirability: -0.7, praiseworthiness: -0.9}}\n"
    "cast: {Guard: {behaviour: watch}, Ann: {}}\n"
    "scenes:\n"
    "  chat:\n"
    "  - say: Hello {has_item('rope')} {has_item('key')} {distance} {liking < 0}\n"
    "  - choice: [{You: 'Bye {name} {random(1, 999)}'}, {option: Break, then: ['{1 / zero}']}]\n"
    "  - do: wave\n"
    "  - Gone.\n"
    "  watch:\n"
    "  - priority:\n"
    "    - {if: remembers(theft), then: [Guard: Halt!, {do: chase, args: {gap: '{distance}'}}]}\n"
    "    - cycle: [do: north, do: south]\n"
    "  feelings: '{likes(Guard) < 0} {remembers(theft)}'\n";

/* "Guard north+, Guard north-": started, succeeded, failed, aborted are + . ! - */
static const char *polled(emobet_game *game)
{
    static char text[400];
    int used = 0;

    *text = '\0';
    for (const emobet_event *event; (event = emobet_game_poll(game));)
        used += snprintf(text + used, sizeof text - (size_t)used, "%s%s %s%.*s", used ? ", " : "",
                         event->who, event->text, event->kind == EMOBET_EVENT_ACTION,
                         &"+.!-"[event->status]);
    return text;
}

static const char *next_line(emobet_game *game)
{
    const emobet_event *event;

    while ((event = emobet_game_next(game))->kind != EMOBET_EVENT_LINE)
        assert_false(event_ends_turn(event));
    return event->text;
}

static const char *ticked(emobet_game *game)
{
    assert_ok(emobet_game_tick(game, 0.1));
    return polled(game);
}

#define NPCS(...) (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__}))

static emobet_story *town;

static int open_town(void **state)
{
    town = story_of(TOWN);

    emobet_game *game = emobet_game_new(town, 1);

    *state = game;
    return emobet_game_tick(game, 0) != EMOBET_OK;
}

static int close_town(void **state)
{
    emobet_game_free(*state);
    emobet_story_free(town);
    return 0;
}

#define IN_TOWN(test) cmocka_unit_test_setup_teardown(test, open_town, close_town)

TEST(an_action_runs_until_the_host_reports)
{
    emobet_game *game = *state;

    assert_string_equal(polled(game), "Guard north+");
    assert_ok(emobet_game_tick(game, 1000));
    assert_string_equal(polled(game), "");
    assert_bad_call(emobet_game_end_action(game, "Guard", "south", true));
    assert_ok(emobet_game_end_action(game, "Guard", "north", true));
    assert_bad_call(emobet_game_end_action(game, "Guard", "north", true));
    assert_string_equal(ticked(game), "Guard north., Guard south+");
    assert_ok(emobet_game_end_action(game, "Guard", "south", false));
    assert_string_equal(ticked(game), "Guard south!, Guard north+");
}

TEST(a_choice_takes_no_time_on_the_hosts_clock)
{
    emobet_game *game = *state;

    next_stop(game);
    assert_ok(emobet_game_choose(game, 0));
    assert_true(emobet_game_minutes(game) == 0);
}

TEST(a_raised_event_reaches_its_witnesses_and_leaves_the_menu_open)
{
    emobet_game *game = *state;
    char option[40];

    polled(game);
    snprintf(option, sizeof option, "%s", next_stop(game)->options[0]);
    assert_ok(emobet_game_raise(game, "theft", "You", "Ann", NPCS("Ann")));
    assert_string_equal(ticked(game), "");
    assert_ok(emobet_game_raise(game, "theft", NULL, "Ann", NPCS("Guard")));
    assert_string_equal(ticked(game), "Guard north-, Guard Halt!, Guard chase+");
    assert_string_equal(emobet_game_next(game)->options[0], option);
    assert_bad_call(emobet_game_raise(game, "thief", NULL, NULL, NPCS("Ann")));
    assert_bad_call(emobet_game_raise(game, "theft", "Bob", NULL, NPCS("Ann")));
    assert_bad_call(emobet_game_raise(game, "theft", NULL, NULL, NPCS("Ann", "Ann")));
}

TEST(added_npcs_have_minds_and_trees_of_their_own)
{
    emobet_game *game = *state;

    assert_ok(emobet_game_add_npc(game, "g1", "Guard"));
    assert_ok(emobet_game_add_npc(game, "g2", "Guard"));
    assert_bad_call(emobet_game_add_npc(game, "g2", "Guard"));
    assert_bad_call(emobet_game_add_npc(game, "You", "Guard"));
    assert_bad_call(emobet_game_add_npc(game, "g3", "g1"));
    assert_string_equal(ticked(game), "Guard north+, g1 north+, g2 north+");
    assert_ok(emobet_game_raise(game, "theft", "g1", "g2", NPCS("g2")));
    assert_string_equal(ticked(game), "g2 north-, g2 Halt!, g2 chase+");
    assert_true(game_liking(game, 3, 2) < 0 && game_liking(game, 3, 0) == 0);
    assert_ok(emobet_game_remove_npc(game, "g1"));
    assert_bad_call(emobet_game_add_npc(game, "g1", "Ann"));
    assert_string_equal(polled(game), "g1 north-");
    assert_null(emobet_game_mood(game, "g1"));
    assert_ok(emobet_game_add_npc(game, "g1", "Ann"));
    assert_true(game_liking(game, 3, 2) == 0);
    assert_ok(emobet_game_start_with(game, "feelings", NPCS("g2")));
    assert_string_equal(next_line(game), "false true");
}

TEST(conversations_go_on_side_by_side)
{
    emobet_game *game = *state;

    assert_ok(emobet_game_focus(game, 5));
    assert_int_equal(emobet_game_next(game)->kind, EMOBET_EVENT_END);
    assert_ok(emobet_game_start_with(game, "chat", NPCS("Ann", "Guard")));
    assert_true(starts_with(next_stop(game)->options[0], "Bye Ann"));
    assert_ok(emobet_game_focus(game, 0));
    assert_true(starts_with(next_stop(game)->options[0], "Bye Guard"));
    assert_ok(emobet_game_focus(game, 5));
    assert_ok(emobet_game_choose(game, 0));
    assert_true(starts_with(next_line(game), "Bye Ann"));
    assert_string_equal(emobet_game_next(game)->text, "wave");
    assert_int_equal(emobet_game_next(game)->kind, EMOBET_EVENT_BUSY);
    assert_ok(emobet_game_end_action(game, "Ann", "wave", true));
    assert_string_equal(next_line(game), "Gone.");
    assert_bad_call(emobet_game_focus(game, 256));
}

static void answer(void *context, const emobet_question *question, emobet_value *answer)
{
    if (strcmp(question->name, "has_item") == 0)
        answer->number = strcmp(question->values[0].text, context) == 0;
    else
        answer->number += (double)question->npc + (strcmp(question->who, "Ann") == 0);
}

TEST(a_host_answers_in_place_of_the_stand_ins)
{
    emobet_game *game = *state;

    assert_string_equal(next_line(game), "Hello true false 9 false");
    emobet_game_set_answerer(game, answer, (char[]){"key"});
    assert_ok(emobet_game_start_with(game, "chat", NPCS("Ann")));
    assert_string_equal(next_line(game), "Hello false true 11 false");
}

TEST(a_game_goes_on_after_a_fault)
{
    emobet_game *game = *state;

    assert_bad_call(emobet_game_recover(game));
    next_stop(game);
    assert_ok(emobet_game_choose(game, 1));
    assert_int_equal(emobet_game_next(game)->kind, EMOBET_EVENT_FAULT);
    assert_int_equal(emobet_game_poll(game)->kind, EMOBET_EVENT_FAULT);
    assert_ok(emobet_game_recover(game));
    assert_int_equal(emobet_game_next(game)->kind, EMOBET_EVENT_END);
    assert_string_equal(polled(game), "Guard north+");
}

TEST(news_is_told_once_and_can_be_read)
{
    emobet_game *game = *state;

    assert_ok(emobet_game_add_npc(game, "g1", "Guard"));
    assert_false(emobet_game_tell(game, "Ann", "g1", "theft"));
    assert_ok(emobet_game_raise(game, "theft", "You", "Ann", NPCS("Ann")));

    long allocations = allocations_made();

    assert_true(emobet_game_tell(game, "Ann", "g1", "theft"));
    assert_false(emobet_game_tell(game, "Ann", "g1", "theft"));
    assert_false(emobet_game_tell(game, "Ann", "Bob", "theft"));
    assert_string_equal(emobet_game_memory(game, "g1", 0)->told_by, "Ann");
    assert_string_equal(emobet_game_memory(game, "g1", 0)->by, "You");
    assert_null(emobet_game_memory(game, "Ann", 0)->told_by);
    assert_null(emobet_game_memory(game, "g1", 1));
    assert_true(emobet_game_liking(game, "g1", "You") < 0);
    assert_true(isnan(emobet_game_liking(game, "g1", "Bob")));

    double strongest = emobet_game_emotion(game, "Ann", 0)->intensity;

    assert_true(emobet_game_emotion(game, "Ann", 1)->intensity <= strongest);
    assert_null(emobet_game_emotion(game, "Guard", 0));
    assert_int_equal(allocations_made(), allocations);
}

TEST(the_lists_follow_the_cast)
{
    emobet_game *game = *state;

    assert_ok(emobet_game_add_npc(game, "a1", "Ann"));
    assert_string_equal(emobet_game_list(game, EMOBET_CAST, 2), "a1");
    assert_string_equal(emobet_game_name(game, "a1"), "Ann");
    assert_ok(emobet_game_remove_npc(game, "a1"));
    assert_string_equal(emobet_game_list(game, EMOBET_CAST, 2), "");
    assert_null(emobet_game_list(game, EMOBET_CAST, 3));
    assert_null(emobet_game_name(game, "a1"));
    assert_string_equal(emobet_game_list(game, EMOBET_SCENES, 1), "watch");
    assert_string_equal(emobet_game_list(game, EMOBET_VARIABLES, 0), "zero");
}

static char *save_after_a_while(emobet_game *game, bool looks)
{
    char *text;

    assert_ok(emobet_game_raise(game, "theft", "You", "Ann", NPCS("Ann", "Guard")));
    for (int i = 0; i < 50; i++) {
        assert_ok(emobet_game_tick(game, i % 7));
        while (emobet_game_poll(game))
            if (looks && emobet_game_why(game, &text) == EMOBET_OK)
                emobet_save_free(text);
        if (looks && emobet_game_memory(game, "Ann", 0))
            emobet_game_emotion(game, "Guard", 0);
    }
    assert_ok(emobet_game_save(game, &text));
    return text;
}

TEST(looking_changes_nothing)
{
    emobet_game *clone = emobet_game_clone(*state);
    char *seen = save_after_a_while(*state, true);
    char *unseen = save_after_a_while(clone, false);

    assert_string_equal(seen, unseen);
    emobet_save_free(seen);
    emobet_save_free(unseen);
    emobet_game_free(clone);
    assert_bad_call(emobet_game_why(*state, &seen));
}

TEST(a_tick_allocates_nothing_and_a_tree_is_small)
{
    emobet_game *game = *state;
    char key[16];

    for (int i = 0; i < 1000; i++) {
        snprintf(key, sizeof key, "g%d", i);
        assert_ok(emobet_game_add_npc(game, key, "Guard"));
    }

    long allocations = allocations_made();
    int started = 0;

    for (int tick = 0; tick < 5; tick++) {
        assert_ok(emobet_game_tick(game, 0.5));
        assert_ok(emobet_game_raise(game, "theft", "g1", "g2", NPCS("g3", "g4")));
        for (const emobet_event *event; (event = emobet_game_poll(game));)
            if (event->kind == EMOBET_EVENT_ACTION && event->status == EMOBET_STARTED)
                started += emobet_game_end_action(game, event->who, event->text, true) == EMOBET_OK;
    }
    assert_int_equal(started, 5 * 1001);
    assert_int_equal(allocations_made(), allocations);
    assert_in_range(game->behaviour_layout.size, 1, 256);
}

SUITE(host_world_suite, IN_TOWN(an_action_runs_until_the_host_reports),
      IN_TOWN(a_choice_takes_no_time_on_the_hosts_clock),
      IN_TOWN(a_raised_event_reaches_its_witnesses_and_leaves_the_menu_open),
      IN_TOWN(added_npcs_have_minds_and_trees_of_their_own),
      IN_TOWN(conversations_go_on_side_by_side), IN_TOWN(a_host_answers_in_place_of_the_stand_ins),
      IN_TOWN(a_game_goes_on_after_a_fault), IN_TOWN(news_is_told_once_and_can_be_read),
      IN_TOWN(the_lists_follow_the_cast), IN_TOWN(looking_changes_nothing),
      IN_TOWN(a_tick_allocates_nothing_and_a_tree_is_small));
