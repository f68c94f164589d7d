#include "roam/world_save.h"
#include "roamer.h"
#include "save/save.h"
#include "suite.h"

/* By sweeping until nothing changes, so as to share no code with the generator. */
static void flood(const struct cellar_plan *plan, int *steps)
{
    static const int sides[] = {-1, 1, -CELLAR_WIDTH, CELLAR_WIDTH};
    bool changed = true;

    steps[plan->entrance.y * CELLAR_WIDTH + plan->entrance.x] = 1;
    for (int round = 1; changed; round++) {
        changed = false;
        for (int i = 0; i < CELLAR_WIDTH * CELLAR_HEIGHT; i++) {
            for (size_t side = 0; steps[i] == round && side < COUNT_OF(sides); side++) {
                int next = i + sides[side];

                assert_in_range(next, 0, CELLAR_WIDTH * CELLAR_HEIGHT - 1);
                assert_int_not_equal(plan->cells[next], NOTHING);
                if (!strchr("#~^", plan->cells[next]) && !steps[next]) {
                    steps[next] = round + 1;
                    changed = true;
                }
            }
        }
    }
}

static int steps_to(const int *steps, struct point at)
{
    assert_true(steps[at.y * CELLAR_WIDTH + at.x] > 1);
    return steps[at.y * CELLAR_WIDTH + at.x];
}

TEST(every_level_can_be_finished_and_gold_is_hardest)
{
    for (unsigned seed = 0; seed < 360; seed++) {
        int steps[CELLAR_WIDTH * CELLAR_HEIGHT] = {0};
        unsigned guards[TOKEN_COUNT + 1] = {0};
        struct cellar_style style = {seed % 5 < 3 ? ROOMS : CAVES, "\0#~^\0~^"[seed % 7]};
        struct cellar_plan plan;

        plan_cellar((struct rng){seed}, 1 + seed % (HARDEST + 2), style, &plan);
        flood(&plan, steps);
        steps_to(steps, plan.totem);
        for (int i = 0; i < MOST_FINDS; i++)
            steps_to(steps, plan.finds[i]);
        assert_int_equal(plan.cells[plan.totem.y * CELLAR_WIDTH + plan.totem.x], TOTEM);
        for (unsigned i = 0; i < plan.post_count; i++)
            guards[plan.posts[i].guards] += steps_to(steps, plan.posts[i].at) > 1;
        for (enum token token = SILVER; token < TOKEN_COUNT; token++) {
            int further =
                steps_to(steps, plan.tokens[token]) - steps_to(steps, plan.tokens[token - 1]);

            assert_true(further > 0 || style.clutter);
            assert_true(guards[token] > guards[token - 1]);
        }
    }
}

static void start(struct roamer *roamer, uint64_t seed, enum manner manner)
{
    assert_true(start_roamer(roamer, shipped("worlds/ouzel-green.yaml"), seed, manner));
}

static void play_down_to(struct roamer *roamer, unsigned depth)
{
    for (int presses = 0; presses < 600 && depth_here(roamer->world) != depth; presses++)
        press_all(roamer, next_keys(roamer));
    assert_int_equal(depth_here(roamer->world), depth);
}

/* Of seeds from 1, until it has both won and lost. */
static void assert_wins_and_loses(enum manner manner, const char *ending)
{
    unsigned results[2] = {0};

    for (uint64_t seed = 1; !results[false] || !results[true]; seed++) {
        struct roamer roamer;

        assert_in_range(seed, 1, 24);
        start(&roamer, seed, manner);

        bool has_won = play_to_the_end(&roamer);

        results[has_won]++;
        assert_string_equal(roamer.ending, has_won ? ending : "capped");
        assert_int_equal(roamer.blows > 0, manner == BY_FORCE);
        free_roamer(&roamer);
    }
}

TEST(talk_and_force_can_each_win_and_neither_always_does)
{
    assert_wins_and_loses(BY_TALK, "freely_given");
    assert_wins_and_loses(BY_FORCE, "by_main_force");
}

/* What an NPC that has just turned hostile or afraid has done it for must be in the log. */
static void check_changes_of_heart(const struct roamer *roamer, enum stance *stances,
                                   unsigned *count)
{
    const struct world *world = roamer->world;

    FOR_BODIES (npc, world) {
        enum stance now = world->bodies[npc].where == AWAY ? PATROLLING : stance_of(world, npc);

        if (now == ATTACKING) {
            assert_int_not_equal(stances[npc], FOLLOWING);
            assert_true(emobet_game_liking(world->game, key_of(world, npc), "You") < 0.5);
            *count += stances[npc] != ATTACKING;
        }
        stances[npc] = now;
    }
    assert_null(strstr(roamer->read, "turns on you"));
    assert_null(strstr(roamer->read, "backs away"));
}

TEST(no_friend_turns_on_one_who_never_strikes)
{
    unsigned attacks = 0;

    for (uint64_t seed = 1; seed <= 4; seed++) {
        enum stance stances[MOST_NPCS] = {0};
        struct roamer roamer;

        start(&roamer, seed, seed % 2 ? BY_TALK : BY_GUESSING);
        for (int presses = 0; presses < 200 && !has_stopped(roamer.world); presses++) {
            press_all(&roamer, next_keys(&roamer));
            check_changes_of_heart(&roamer, stances, &attacks);
        }
        free_roamer(&roamer);
    }
    assert_true(attacks > 10);
}

static json_t *saved(const struct world *world)
{
    json_t *save = game_to_json(world->game);

    assert_true(game_can_be_saved(world->game));
    json_object_set_new(save, WORLD_KEY, world_to_json(world));
    return save;
}

/* In the same setting, which stays the first one's. */
static struct roamer reloaded(struct roamer roamer)
{
    json_t *save = saved(roamer.world);

    assert_int_equal(game_from_json(roamer.world_config->story, save, "save", NULL, &roamer.game),
                     EMOBET_OK);
    roamer.world = world_new(roamer.world_config, roamer.game);
    assert_int_equal(world_from_json(roamer.world, save, "save", NULL), EMOBET_OK);
    resume_scene(roamer.world);
    json_decref(save);
    return roamer;
}

static void assert_same_state(const struct world *one, const struct world *other)
{
    json_t *saves[] = {saved(one), saved(other)};

    /* Loading has looked at a conversation that is over, which gives it its tick. */
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        json_object_del(saves[i], "owed_a_tick");
        json_object_del(saves[i], "has_started");
    }
    assert_true(json_equal(saves[0], saves[1]));
    json_decref(saves[0]);
    json_decref(saves[1]);
}

static const char *any_keys(struct roamer *roamer, bool goes_down)
{
    static const char *const keys[] = {"h", "j", "k", "l", "t", "t", "f", "g", "u",
                                       "n", "p", "x", "1", "2", "3", "4", "0", "."};

    if (goes_down && roamer->world->question == ASK_NOTHING && rng_below(&roamer->rng, 6) > 0)
        return next_keys(roamer);
    return keys[rng_below(&roamer->rng, COUNT_OF(keys))];
}

TEST(a_game_saved_anywhere_has_the_same_future)
{
    unsigned in_talk = 0;
    unsigned with_a_level_left = 0;

    for (uint64_t seed = 0; seed < 2; seed++) {
        struct roamer roamer;

        start(&roamer, seed, BY_TALK);
        press_all(&roamer, ".");
        for (int round = 0; round < 14; round++) {
            struct roamer twin = reloaded(roamer);

            in_talk += is_talking(roamer.world);
            with_a_level_left += roamer.world->levels_left[0].is_made;
            for (unsigned presses = 0; presses < 7 + 13 * seed; presses++) {
                const char *keys = any_keys(&roamer, seed == 1);

                press_all(&twin, keys);
                press_all(&roamer, keys);
            }
            assert_same_state(roamer.world, twin.world);
            world_free(twin.world);
            emobet_game_free(twin.game);
        }
        free_roamer(&roamer);
    }
    assert_true(in_talk > 2 && with_a_level_left > 2);
}

TEST(fainting_costs_the_day_and_the_level_stays_as_it_was_left)
{
    struct roamer roamer;
    struct body bodies[MOST_NPCS] = {0};

    start(&roamer, 1, BY_TALK);
    play_down_to(&roamer, 2);
    press_all(&roamer, "0xx");

    struct world *world = roamer.world;
    const struct level level = world->level;

    set_stat(world, HEALTH, 0);
    FOR_BODIES (npc, world)
        bodies[npc] = world->bodies[npc];
    press_all(&roamer, "0.");
    assert_true(world->where == IN_VILLAGE && same_point(world->at, roamer.world_config->bed));
    assert_near(stat_of(world, HEALTH), stat_of(world, MAX_HEALTH), 0);
    assert_string_equal(clock_text(roamer.world_config->story->calendar, minutes_now(world)).text,
                        "Saturday, 09:00");
    enter_cellars(world, world->depth);
    assert_int_equal(world->depth, 2);
    assert_memory_equal(world->level.cells, level.cells, sizeof level.cells);
    assert_memory_equal(world->level.seen, level.seen, sizeof level.seen);
    assert_int_equal(world->level.thing_count, level.thing_count);
    FOR_BODIES (npc, world) {
        assert_int_equal(world->bodies[npc].where == IN_CELLAR, bodies[npc].where == IN_CELLAR);
        if (bodies[npc].where == IN_CELLAR && !same_point(bodies[npc].at, world->at))
            assert_true(same_point(world->bodies[npc].at, bodies[npc].at));
    }
    free_roamer(&roamer);
}

static unsigned count_hearers(const struct world *world, enum area_id where, const char *event)
{
    const emobet_memory *memory;
    unsigned count = 0;

    FOR_BODIES (npc, world)
        for (size_t i = 0; (memory = emobet_game_memory(world->game, key_of(world, npc), i)); i++)
            count += world->bodies[npc].where == where && memory->told_by &&
                     strcmp(memory->event, event) == 0;
    return count;
}

TEST(news_goes_down_the_steps_and_up)
{
    struct roamer roamer;

    start(&roamer, 1, BY_TALK);
    press_all(&roamer, "p1t0f");
    enter_cellars(roamer.world, 1);
    assert_non_null(strstr(roamer.read, "Word has come down ahead of you. \"You came to blows.\""));
    assert_true(count_hearers(roamer.world, IN_CELLAR, "attack") >= 5);
    play_down_to(&roamer, 2);
    assert_int_equal(count_hearers(roamer.world, IN_VILLAGE, "made_friend"), 0);
    leave_cellars(roamer.world, roamer.world_config->steps);
    assert_true(count_hearers(roamer.world, IN_VILLAGE, "made_friend") > 0);
    free_roamer(&roamer);
}

TEST(villagers_get_where_their_routines_send_them)
{
    struct roamer roam;
    unsigned people = 0;
    unsigned arrived = 0;
    unsigned asleep = 0;

    start(&roam, 3, BY_TALK);
    while (minutes_now(roam.world) < 18 * 60 - 1)
        pass_turn(roam.world);
    FOR_BODIES (npc, roam.world) {
        people += roam.world->bodies[npc].where == IN_VILLAGE;
        arrived += has_arrived(roam.world, npc);
        asleep += is_asleep(roam.world, npc);
    }
    assert_true(people >= 35);
    assert_int_equal(arrived, people);
    assert_true(2 * asleep > people);
    free_roamer(&roam);
}

SUITE(roam_suite, cmocka_unit_test(every_level_can_be_finished_and_gold_is_hardest),
      cmocka_unit_test(talk_and_force_can_each_win_and_neither_always_does),
      cmocka_unit_test(no_friend_turns_on_one_who_never_strikes),
      cmocka_unit_test(a_game_saved_anywhere_has_the_same_future),
      cmocka_unit_test(fainting_costs_the_day_and_the_level_stays_as_it_was_left),
      cmocka_unit_test(news_goes_down_the_steps_and_up),
      cmocka_unit_test(villagers_get_where_their_routines_send_them));
