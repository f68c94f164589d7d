/* What the tests of a host share: files in memory, and short ways to play. */
#ifndef TESTS_HOST_H
#define TESTS_HOST_H

#include "suite.h"

#define assert_ok(status) assert_int_equal(status, EMOBET_OK)
#define assert_bad_call(status) assert_int_equal(status, EMOBET_BAD_CALL)
#define assert_bad_input(status) assert_int_equal(status, EMOBET_BAD_INPUT)

/* Paths, each followed by its text. */
#define FILES(...) (&(emobet_files){read_listed, (const char *[]){__VA_ARGS__, NULL}})

/* What it returns is overwritten by its next call, as the header allows. */
const void *read_listed(void *list, const char *path, size_t *size);
emobet_story *story_of(const char *text);
/* Plays on to a choice, the end or a fault. */
const emobet_event *next_stop(emobet_game *game);
/* A new game from a save of this one. */
emobet_game *reloaded(const emobet_story *story, const emobet_game *game);
/* Checks the only problem, and frees the list. */
void expect_problem(emobet_problems *problems, const char *file, unsigned line, unsigned column,
                    const char *words);

#endif
