/* What the unit tests share. Each file defines one suite, and main.c runs them all. */
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "affect/pad.h"
#include "base/rng.h"
#include "emobet.h"

struct suite {
    const struct CMUnitTest *tests;
    size_t count;
};

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define SUITE(name, ...) \
    static const struct CMUnitTest tests[] = {__VA_ARGS__}; \
    const struct suite name = {tests, COUNT_OF(tests)}

extern const struct suite alma_suite, appraisal_suite, crowd_suite, explore_suite, host_game_suite,
    host_hardships_suite, host_people_suite, host_playthrough_suite, host_world_suite,
    random_worlds_suite, library_suite, memory_suite, plutchik_suite, roam_suite, routines_suite,
    save_edits_suite, saves_suite, social_suite, steady_suite, text_suite;

#define assert_near(got, wanted, tolerance) check_near(got, wanted, tolerance, __FILE__, __LINE__)
#define assert_pad_near(got, wanted, tolerance) \
    check_near(pad_reach(pad_subtract(got, wanted)), 0, tolerance, __FILE__, __LINE__)

void check_near(double got, double wanted, double tolerance, const char *file, int line);
/* The path of a shipped file; it lasts until the next call. */
const char *shipped(const char *name);
/* The path of a scratch file that holds `text`; there is one at a time. */
const char *scratch_file(const char *text, size_t length);
emobet_story *open_or_fail(const char *path);
/* A story that never ends, and uses a little of everything. */
extern const char BUSY_STORY[];
emobet_story *busy_story(void);
/* False unless the event waits for the player. */
bool reply_at_random(emobet_game *game, const emobet_event *event, struct rng *rng);
/* Plays at random, and sums up everything seen. */
uint64_t play_events(emobet_game *game, struct rng rng, int count);
/* These three are about the calling thread. Grants `after` more allocations, then refuses `count`.
 */
void refuse_allocations(long after, long count);
long allocations_made(void);
long allocations_held(void);

#endif
