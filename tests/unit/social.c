/* The principles of the social model, over random people, sizes and orders. */
#include "game/game.h"
#include "suite.h"

enum { PEOPLE = 150 };
/* Each is an event, and a scene that holds only that. */
enum act { SMILE, PRAISE, TREAT, WRONG, SORRY, CRIME, THREAT, LIFTED, LUCK, LOSS, ACT_COUNT };

static const double CHEAP = 0.3;

struct person {
    emobet_story *story;
    emobet_game *game;
    struct rng rng;
    double first_liking;
};

struct author {
    struct arena arena;
    struct rng rng, noise;
    double jitter;
};

static double number(struct author *author, double low, double high)
{
    double jitter = rng_between(&author->noise, -author->jitter, author->jitter);

    return clamp(rng_between(&author->rng, low, high) + jitter, -1, 1);
}

static const char *deed(struct author *author, const char *text, double low, double high,
                        const char *more)
{
    double desirability = number(author, low, high);

    return arena_format(&author->arena, "%s{desirability: %f, praiseworthiness: %f%s}\n", text,
                        desirability, number(author, low, high), more);
}

static const char *random_events(struct author *author)
{
    struct arena *arena = &author->arena;
    const char *text = deed(author, "events:\n  e0: ", 0, CHEAP, ", stimulus: admiration");

    text = deed(author, arena_format(arena, "%s  e1: ", text), 0, CHEAP, "");
    text = deed(author, arena_format(arena, "%s  e2: ", text), 0, CHEAP, "");
    text = deed(author, arena_format(arena, "%s  e3: ", text), -0.9, -0.05, ", stimulus: rage");
    text =
        deed(author, arena_format(arena, "%s  e4: {mends: [e3, e5]}\n  e5: ", text), -1, -0.95, "");
    text = deed(author, arena_format(arena, "%s  e6: ", text), -1, -0.1, ", likelihood: 0.7");
    text = deed(author, arena_format(arena, "%s  e7: {disconfirms: e6}\n  e8: ", text), -1, 1, "");
    return deed(author, arena_format(arena, "%s  e9: ", text), -1, 1, ", to: Ben");
}

/* The same seed gives the same person, with each number moved by up to `jitter`. */
static struct person random_person(uint64_t seed, double jitter)
{
    struct author author = {
        .rng = rng_stream(seed, "author"), .noise = rng_stream(seed, "noise"), .jitter = jitter};
    const char *text = "model: social\ncast:\n  Ann:\n    personality:\n";

    for (int i = 0; i < TRAIT_COUNT; i++)
        text = arena_format(&author.arena, "%s      %s: %f\n", text, trait_names[i],
                            number(&author, -1, 1));
    text = arena_format(&author.arena, "%s    likes: {You: %f, ", text, number(&author, -1, 1));
    text = arena_format(&author.arena, "%sBen: %f}\n  Ben: {}\n", text, number(&author, -1, 1));
    text = arena_format(&author.arena, "%s%sscenes:\n", text, random_events(&author));
    for (int act = 0; act < ACT_COUNT; act++)
        text = arena_format(&author.arena, "%s  s%d: [event: e%d]\n", text, act, act);

    struct person person = {open_or_fail(scratch_file(text, strlen(text))),
                            .rng = rng_stream(seed, "player")};

    person.game = emobet_game_new(person.story, seed);
    person.first_liking = game_liking(person.game, 0, PERSON_YOU);
    arena_free(&author.arena);
    return person;
}

static void forget_person(struct person *person)
{
    emobet_game_free(person->game);
    emobet_story_free(person->story);
}

/* Returns the liking afterwards. */
static double undergo(struct person *person, unsigned act, double most_minutes_before)
{
    game_wait(person->game, most_minutes_before * pow(rng_unit(&person->rng), 3));
    game_start_at(person->game, act);
    while (!event_ends_turn(emobet_game_next(person->game)))
        continue;
    return game_liking(person->game, 0, PERSON_YOU);
}

static double flatter(struct person *person, int times)
{
    double liking = 0;

    for (int i = 0; i < times; i++)
        liking = undergo(person, rng_below(&person->rng, TREAT + 1), 3.0 * MINUTES_PER_DAY);
    return liking;
}

TEST(no_amount_of_cheap_kindness_makes_a_close_friend)
{
    for (uint64_t seed = 0; seed < PEOPLE; seed++) {
        struct person person = random_person(seed, 0);
        double liking = flatter(&person, 300);

        assert_true(liking >= person.first_liking);
        assert_true(liking <= MAX(person.first_liking, 0.5));
        forget_person(&person);
    }
}

TEST(flattery_and_apologies_do_not_buy_off_a_crime)
{
    for (uint64_t seed = 0; seed < PEOPLE; seed++) {
        struct person person = random_person(seed, 0);

        undergo(&person, CRIME, 0);
        for (int round = 0; round < 10; round++) {
            undergo(&person, SORRY, MINUTES_PER_DAY);
            flatter(&person, 20);
        }
        assert_true(flatter(&person, 1) < 0.3);
        assert_true(game_strongest_memory(person.game, 0, (struct topic){false, CRIME}));
        forget_person(&person);
    }
}

TEST(a_wrong_and_its_undoing_never_leave_a_gain)
{
    for (uint64_t seed = 0; seed < PEOPLE; seed++) {
        struct person person = random_person(seed, 0);
        double before = person.first_liking;

        for (int round = 0; round < 20; round++) {
            double wronged = undergo(&person, WRONG, 7.0 * MINUTES_PER_DAY);
            double mended = undergo(&person, SORRY, MINUTES_PER_HOUR);

            assert_true(wronged <= mended && mended <= before);
            assert_near(undergo(&person, SORRY, 1), mended, 0);
            before = mended;
        }
        forget_person(&person);
    }
}

TEST(a_small_change_of_any_number_makes_a_small_change_of_feeling)
{
    static const double JITTER = 0.001;
    static const double SMALL = 0.03;

    for (uint64_t seed = 0; seed < PEOPLE; seed++) {
        struct person one = random_person(seed, 0);
        struct person other = random_person(seed, JITTER);
        struct rng rng = rng_stream(seed, "acts");

        for (int i = 0; i < 12; i++) {
            unsigned act = rng_below(&rng, ACT_COUNT);

            assert_near(undergo(&one, act, 120), undergo(&other, act, 120), SMALL);
            assert_pad_near(one.game->minds->mood, other.game->minds->mood, SMALL);
            for (enum emotion emotion = 0; emotion < UNDEFINED; emotion++)
                assert_near(mind_intensity(one.game->minds, emotion),
                            mind_intensity(other.game->minds, emotion), SMALL);
        }
        forget_person(&one);
        forget_person(&other);
    }
}

TEST(the_stance_agrees_with_the_mood_and_the_liking_and_nothing_is_allocated)
{
    unsigned seen[STANCE_COUNT] = {0};

    for (uint64_t seed = 0; seed < PEOPLE; seed++) {
        struct person person = random_person(seed, 0);
        long allocations = allocations_made();

        for (int i = 0; i < 20; i++) {
            double liking = undergo(&person, rng_below(&person.rng, ACT_COUNT), 120);
            double pleasure = person.game->minds->mood.axis[PLEASURE];
            enum stance stance = game_reaction(person.game, 0).stance;

            assert_false(stance == FOLLOWING && (liking < 0 || pleasure < -0.25));
            assert_false(stance == ATTACKING && (liking > 0 || pleasure > 0.5));
            seen[stance]++;
        }
        assert_int_equal(allocations_made(), allocations);
        forget_person(&person);
    }
    for (int stance = 0; stance < STANCE_COUNT; stance++)
        assert_true(seen[stance] > 0);
}

SUITE(social_suite, cmocka_unit_test(no_amount_of_cheap_kindness_makes_a_close_friend),
      cmocka_unit_test(flattery_and_apologies_do_not_buy_off_a_crime),
      cmocka_unit_test(a_wrong_and_its_undoing_never_leave_a_gain),
      cmocka_unit_test(a_small_change_of_any_number_makes_a_small_change_of_feeling),
      cmocka_unit_test(the_stance_agrees_with_the_mood_and_the_liking_and_nothing_is_allocated));
