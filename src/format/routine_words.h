/* The names that routine tables define, wherever a writer uses them. */
#ifndef FORMAT_ROUTINE_WORDS_H
#define FORMAT_ROUTINE_WORDS_H

#include "format/loader.h"
#include "town/routines.h"

enum word_kind {
    WORD_STATE,
    WORD_ACTION,
    WORD_JOB,
    WORD_HABIT, /* numbered as for habit_word() */
    WORD_WEATHER,
    WORD_WANT, /* a state's low word; the sickness comes after the last state */
};

/* NO_INDEX if there is none. */
uint32_t find_routine_word(const struct routines *routines, enum word_kind kind,
                           struct slice typed);
void offer_routine_words(struct guess *guess, const struct routines *routines, enum word_kind kind);
/* The same as finding it, but it reports what is unknown. */
uint32_t read_routine_word(struct loader *loader, const struct routines *routines,
                           enum word_kind kind, struct place at, struct slice typed);

#endif
