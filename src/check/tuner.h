/* What the parts of `emobet tune` share.
 *
 * The tuner knows nothing of how feelings work. It puts numbers into the compiled story and plays
 * the tests, so it serves any model, and any check that a test can make. A "setting" is an array
 * with a value for each number. */
#ifndef CHECK_TUNER_H
#define CHECK_TUNER_H

#include "check/tune.h"

/* A new value is a whole number of notches from 0. A test has room to spare if it still passes
 * when any one number is a notch off. */
enum { NOTCHES = 20 };

/* --- tune_numbers.c: finds the numbers that may change --- */

struct number {
    struct place at;
    uint32_t length; /* of its text; 0 for a strength that was left out */
    uint32_t file;
    double written;
    unsigned most_notches;
    VECTOR(double *) copies; /* an NPC's own view of an event inherits the event's numbers */
};

struct number_file {
    const char *path;
    uint64_t stamp;
    bool may_change;
};

struct number_list {
    VECTOR(uint32_t) list;
};

struct numbers {
    VECTOR(struct number) list;
    VECTOR(struct place) hidden; /* in folded or escaped text, so they stay */
    struct names places, identities, causes;
    VECTOR(struct number_file) files;    /* by identity */
    VECTOR(struct number_list) of_cause; /* the numbers of each event or `feel` */
};

struct numbers find_numbers(struct loader *loader, const struct story_tests *tests);

/* --- tune_search.c: searches for a setting that meets a demand on each test --- */

enum demand { DEMAND_NOTHING, DEMAND_PASS, DEMAND_ROOM };

struct tuned_test {
    enum demand demand;
    struct number_list used; /* the numbers of whatever has been felt in it, under any setting */
    bool *has_cause;
    uint64_t hard_seed; /* where it last failed, counted from its first seed */
    uint64_t proven;    /* a hash of the values with which it last had room on every seed */
};

/* One game of one test. */
struct test_case {
    uint32_t test;
    uint64_t seed;
    uint32_t nudged; /* the number that is a notch off, or NO_INDEX */
    int direction;
    double weight, badness, tried_badness;
};

struct search {
    struct arena *arena;
    const struct story_tests *tests;
    const struct numbers *numbers;
    struct tuned_test *of_test;
    VECTOR(struct test_case) cases;
    double *written, *now, *tried, *base, *smallest;
    struct rng rng;
    uint64_t work; /* stands for time, which would make the result vary */
    progress_callback *show_progress;
    const char *stage;
};

/* About a second's worth. */
#define WORK_UNIT UINT64_C(16000000)
/* Past this, nothing more is begun that could be done without. */
#define MOST_WORK (24 * WORK_UNIT)

struct search new_search(struct arena *arena, const struct story_tests *tests,
                         const struct numbers *numbers, progress_callback *show_progress);
double *new_setting(const struct search *search);
void copy_setting(const struct search *search, double *to, const double *from);
/* Into the compiled story. */
void put_setting(const struct search *search, const double *setting);
/* The size of its change from what is written. */
double cost_of(const struct search *search, const double *setting);
/* Under the present setting, `now`, on all its seeds. */
bool meets_demand(struct search *search, uint32_t test, enum demand demand);
/* Each leaves what it finds in `now`. The first takes any setting that meets the demands; the
 * second wants one that costs less than `limit`, and as little as it can find. */
bool find_any(struct search *search, const double *start);
bool find_small(struct search *search, const double *start, double limit);

/* --- tune_goals.c: what to demand, and which tests to blame --- */

/* The setting to write; NULL once it has reported why there is none. */
const double *choose_setting(struct loader *loader, struct search *search);

/* --- tune_rewrite.c: puts a setting into the text of the files --- */

struct rewritten_file {
    const char *path, *identity;
    struct slice before, after;
};

struct rewritten_files {
    VECTOR(struct rewritten_file) list;
};

/* In memory only. The changed lines are added to `tuning`. */
struct rewritten_files rewrite_files(struct loader *loader, const struct numbers *numbers,
                                     const double *setting, struct tuning *tuning);
/* All of them, or none. */
void write_files(struct loader *loader, const struct rewritten_files *files);

#endif
