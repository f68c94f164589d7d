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
                if (plan->cells[next] != WALL && !steps[next]) {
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
        struct cellar_plan plan;

        plan_cellar((struct rng){seed}, 1 + seed % (HARDEST + 2), &plan);
        flood(&plan, steps);
        steps_to(steps, plan.totem);
        assert_int_equal(plan.cells[plan.totem.y * CELLAR_WIDTH + plan.totem.x], TOTEM);
        for (unsigned i = 0; i < plan.post_count; i++)
            guards[plan.posts[i].guards] += steps_to(steps, plan.posts[i].at) > 1;
        for (enum token token = SILVER; token < TOKEN_COUNT; token++) {
            assert_true(steps_to(steps, plan.tokens[token]) >
                        steps_to(steps, plan.tokens[token - 1]));
            assert_true(guards[token] > guards[token - 1]);
        }
    }
}

struct deeds {
    unsigned blows, friends, partings;
};

static void count_deeds(void *context, const char *text)
{
    struct deeds *deeds = context;

    deeds->blows += starts_with(text, "You strike the ");
    deeds->partings += starts_with(text, "You leave 1 friendly creature behind");
    deeds->friends += strstr(text, "falls in beside you") != NULL;
}

/* With all three tokens. Returns the experience gained. */
static double clear_first_level(uint64_t seed, enum manner manner, struct deeds *deeds)
{
    struct roam roam = start_roam(seed);

    roam.world->listener = (struct world_listener){.hear_text = count_deeds, .context = deeds};
    for (int presses = 0; presses < 300 && roam.world->depth == 1; presses++)
        press_all(roam.world, next_keys(roam.world, manner, TOKEN_COUNT));
    assert_int_equal(roam.world->depth, 2);
    assert_int_equal(roam.world->levels_made, 2);

    double experience = stat_of(roam.world, EXPERIENCE);

    end_roam(roam);
    return experience;
}

TEST(the_first_level_falls_to_force_and_to_friendship_which_pays_better)
{
    struct deeds forceful = {0};
    struct deeds friendly = {0};
    double by_force = 0;
    double by_friendship = 0;

    for (uint64_t seed = 1; seed <= 3; seed++) {
        by_force += clear_first_level(seed, BY_FORCE, &forceful);
        by_friendship += clear_first_level(seed, BY_FRIENDSHIP, &friendly);
    }
    assert_true(forceful.blows > 10 && forceful.friends == 0);
    assert_true(friendly.blows == 0 && friendly.friends > 5);
    assert_true(by_friendship > 1.5 * by_force);
}

static json_t *saved(const struct world *world)
{
    json_t *save = game_to_json(world->game);

    assert_true(game_can_be_saved(world->game));
    json_object_set_new(save, WORLD_KEY, world_to_json(world));
    return save;
}

/* In the same setting, which stays the first one's. */
static struct roam reloaded(struct roam roam)
{
    json_t *save = saved(roam.world);

    assert_int_equal(game_from_json(roam.world_config->story, save, "save", NULL, &roam.game),
                     EMOBET_OK);
    roam.world = world_new(roam.world_config, roam.game);
    assert_int_equal(world_from_json(roam.world, save, "save", NULL), EMOBET_OK);
    resume_scene(roam.world);
    json_decref(save);
    return roam;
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

static const char *any_keys(const struct world *world, struct rng *rng, bool goes_down)
{
    static const char *const keys[] = {"h", "j", "k", "l", "t", "t", "f", "g", "u",
                                       "n", "p", "x", "1", "2", "3", "4", "0", "."};

    if (goes_down && world->question == ASK_NOTHING && rng_below(rng, 3) > 0)
        return next_keys(world, (enum manner)rng_below(rng, 2), 1);
    return keys[rng_below(rng, COUNT_OF(keys))];
}

TEST(a_game_saved_anywhere_has_the_same_future)
{
    unsigned in_talk = 0;
    unsigned below = 0;

    for (uint64_t seed = 0; seed < 2; seed++) {
        struct roam roam = start_roam(seed);
        struct rng rng = {seed};

        press_all(roam.world, ".");
        for (int round = 0; round < 16; round++) {
            struct roam twin = reloaded(roam);

            in_talk += is_talking(roam.world);
            below += roam.world->where == IN_CELLAR;
            for (int presses = 0; presses < 7; presses++) {
                const char *keys = any_keys(roam.world, &rng, seed == 1);

                press_all(roam.world, keys);
                press_all(twin.world, keys);
            }
            assert_same_state(roam.world, twin.world);
            world_free(twin.world);
            emobet_game_free(twin.game);
        }
        end_roam(roam);
    }
    assert_true(in_talk > 2 && below > 2);
}

TEST(fainting_ends_the_descent_in_bed)
{
    struct roam roam = start_roam(1);
    struct world *world = roam.world;

    for (int presses = 0; presses < 300 && world->depth == 1; presses++)
        press_all(world, next_keys(world, BY_FRIENDSHIP, 1));
    assert_int_equal(world->depth, 2);
    press_all(world, "0");
    set_stat(world, HEALTH, 0);
    press_all(world, ".");
    assert_int_equal(world->where, IN_VILLAGE);
    assert_true(same_point(world->at, roam.world_config->bed));
    assert_int_equal(world->depth, 1);
    assert_near(stat_of(world, HEALTH), stat_of(world, MAX_HEALTH), 0);
    assert_string_equal(clock_text(roam.world_config->story->calendar, minutes_now(world)).text,
                        "Saturday, 09:00");
    FOR_BODIES (npc, world)
        assert_int_not_equal(world->bodies[npc].where, IN_CELLAR);
    end_roam(roam);
}

TEST(exploring_fetches_every_item_and_climbing_out_says_who_is_left)
{
    struct roam roam = start_roam(1);
    struct world *world = roam.world;
    struct deeds deeds = {0};

    world->listener = (struct world_listener){.hear_text = count_deeds, .context = &deeds};
    for (int presses = 0; presses < 100 && deeds.friends == 0; presses++)
        press_all(world, next_keys(world, BY_FRIENDSHIP, TOKEN_COUNT));
    FOR_BODIES (npc, world)
        if (world->bodies[npc].where == IN_CELLAR && stance_of(world, npc) != FOLLOWING)
            send_home(world, npc);
    for (int presses = 0; presses < 30; presses++)
        press_all(world, "x");
    for (unsigned i = 0; i < world->thing_count; i++)
        assert_true(world->things[i].is_token);
    leave_cellars(world, roam.world_config->steps);
    assert_int_equal(deeds.partings, 1);
    end_roam(roam);
}

TEST(villagers_get_where_their_routines_send_them)
{
    struct roam roam = start_roam(3);
    unsigned people = 0;
    unsigned arrived = 0;
    unsigned asleep = 0;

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
    end_roam(roam);
}

SUITE(roam_suite, cmocka_unit_test(every_level_can_be_finished_and_gold_is_hardest),
      cmocka_unit_test(the_first_level_falls_to_force_and_to_friendship_which_pays_better),
      cmocka_unit_test(a_game_saved_anywhere_has_the_same_future),
      cmocka_unit_test(fainting_ends_the_descent_in_bed),
      cmocka_unit_test(exploring_fetches_every_item_and_climbing_out_says_who_is_left),
      cmocka_unit_test(villagers_get_where_their_routines_send_them));
