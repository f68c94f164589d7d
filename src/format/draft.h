/* The text that libyaml reads: the source, with what has been reported blanked
 * out. Offsets in the two are the same. */
#ifndef FORMAT_DRAFT_H
#define FORMAT_DRAFT_H

#include "format/loader.h"

struct draft {
    const struct source *source;
    const char *text;
    char *copy; /* made at the first change */
    bool is_ascii;
    VECTOR(uint32_t) blanked;
};

/* Reports and blanks control characters, which libyaml would place at 1:1. */
struct draft draft_of(struct loader *loader, const struct source *source);
/* Replaces a value with a harmless word. False if that was done already. */
bool draft_blank(struct loader *loader, struct draft *draft, struct place at, size_t length);
bool draft_is_blanked(const struct draft *draft, struct place at);

#endif
