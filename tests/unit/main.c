#include <stdlib.h>
#include <string.h>

#include "suite.h"

int main(void)
{
    const struct suite suites[] = {
        alma_suite,       appraisal_suite,      crowd_suite,       explore_suite,
        host_game_suite,  host_hardships_suite, host_people_suite, host_playthrough_suite,
        host_world_suite, random_worlds_suite,  library_suite,     memory_suite,
        plutchik_suite,   roam_suite,           routines_suite,    save_edits_suite,
        saves_suite,      social_suite,         steady_suite,      text_suite};
    struct CMUnitTest tests[256];
    size_t count = 0;

    /* One group, because TAP allows one plan. */
    for (size_t i = 0; i < COUNT_OF(suites); i++) {
        if (count + suites[i].count > COUNT_OF(tests))
            return EXIT_FAILURE;
        memcpy(tests + count, suites[i].tests, suites[i].count * sizeof *tests);
        count += suites[i].count;
    }
    return _cmocka_run_group_tests("unit", tests, count, NULL, NULL) != 0;
}
