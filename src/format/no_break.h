/* No-break spaces come with text pasted from the web or a word processor. They
 * are plain spaces everywhere but in what a player reads. Each function changes
 * one character for one, so lines and columns stay. */
#ifndef FORMAT_NO_BREAK_H
#define FORMAT_NO_BREAK_H

#include "base/arena.h"
#include "base/slice.h"

/* Each takes text that ends in a NUL, and returns it or a changed copy. */

/* A whole file: those that stand where YAML needs a space. */
struct slice with_plain_layout(struct arena *arena, struct slice text);
/* A name, number or expression: all but those between quotes. */
struct slice with_plain_spaces(struct arena *arena, struct slice text);
/* Prose: only those in its {expressions}. */
struct slice with_plain_holes(struct arena *arena, struct slice text);

#endif
