#include "affect/memory.h"

#include "affect/mind.h"
#include "suite.h"

static const struct half_lives USUAL = {5, 360, 21 * 24 * 60};

static struct memory of_event(uint32_t event, double strength)
{
    return (struct memory){
        .event = event, .times = 1, .emotion = ANGER, .strength = strength, .certainty = 1};
}

static bool holds(const struct memories *memories, uint32_t event)
{
    return memories_find(memories, &(struct memory){.event = event}) != NULL;
}

TEST(both_stores_stay_bounded)
{
    struct memory items[MEMORY_SIZE];
    struct memories memories = {items, .room = MEMORY_SIZE};
    struct moment moment = {&classic_model, &USUAL, 0};
    struct rng rng = {1};
    uint32_t fullest = 0;

    for (int i = 0; i < 20000; i++) {
        uint32_t long_term = 0;

        moment.now += rng_below(&rng, 6);
        memories_fade(&memories, moment.now);
        memories_add(&memories, of_event(rng_below(&rng, 200), rng_unit(&rng)), moment);
        for (uint32_t j = 0; j < memories.count; j++)
            long_term += items[j].is_long_term;
        assert_true(long_term <= LONG_TERM_SIZE && memories.count - long_term <= SHORT_TERM_SIZE);
        fullest = MAX(fullest, memories.count);
    }
    assert_int_equal(fullest, MEMORY_SIZE);
}

TEST(a_full_store_drops_its_faintest)
{
    struct memory items[MEMORY_SIZE];
    struct memories memories = {items, .room = MEMORY_SIZE};

    for (uint32_t event = 0; event <= SHORT_TERM_SIZE; event++)
        memories_add(&memories, of_event(event, event == 3 ? 0.2 : 0.3),
                     (struct moment){&classic_model, &USUAL, 0});
    for (uint32_t event = 0; event <= SHORT_TERM_SIZE; event++)
        assert_int_equal(holds(&memories, event), event != 3);
}

static void feel_anger(struct mind *mind, double intensity)
{
    struct feelings felt = {0};

    feelings_add(&felt, ANGER, intensity);
    mind_feel(mind, &felt);
}

TEST(no_rhythm_of_recalls_moves_the_mood_as_far_as_the_event_did)
{
    static const double gaps[] = {0, 1, 10, 60, 360, 1440};
    struct mind_config mind_config = default_mind_config(&classic_model);

    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        struct memory memory = of_event(0, 0.8);
        struct mind mind;

        mind_start(&mind, &mind_config, &(struct rng){0});
        feel_anger(&mind, memory.strength);

        double at_the_time = mind.mood.axis[PLEASURE];

        mind_wait(&mind, 10000, 1);
        for (int recall = 0; recall < 2000; recall++) {
            feel_anger(&mind, memory_recall(&memory, (struct moment){&classic_model, &USUAL,
                                                                     recall * gaps[i]}));
            assert_true(mind.mood.axis[PLEASURE] > at_the_time);
            assert_true(recall > 0 || mind.mood.axis[PLEASURE] < 0);
            mind_wait(&mind, gaps[i], 1);
        }
    }
}

SUITE(memory_suite, cmocka_unit_test(both_stores_stay_bounded),
      cmocka_unit_test(a_full_store_drops_its_faintest),
      cmocka_unit_test(no_rhythm_of_recalls_moves_the_mood_as_far_as_the_event_did));
