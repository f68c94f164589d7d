/* Blanks, before YAML has seen them: which are indentation, and which no-break spaces should be
 * plain ones. */
#ifndef YAML_WHITESPACE_H
#define YAML_WHITESPACE_H

#include "base/arena.h"
#include "base/slice.h"

/* Start with only `rest` set. */
struct line_walk {
    struct slice rest;
    uint32_t number;
    struct slice line;   /* without its line end */
    struct slice indent; /* of spaces, tabs and no-break spaces */
    bool in_block;       /* under a '|' or '>' */
    bool opens_block;
    size_t opener_depth, block_depth; /* in characters */
};

bool next_line(struct line_walk *walk);
/* Past any spaces, tabs and no-break spaces. */
const char *past_gap(const char *at);

/* No-break spaces come with text pasted from the web or a word processor. They
 * are plain spaces everywhere but in what a player reads. Each function changes
 * one character for one, so lines and columns stay. */

/* Each takes text that ends in a NUL, and returns it or a changed copy. */

/* A whole file: those that stand where YAML needs a space. */
struct slice with_plain_layout(struct arena *arena, struct slice text);
/* A name, number or expression: all but those between quotes. */
struct slice with_plain_spaces(struct arena *arena, struct slice text);
/* Prose: only those in its {expressions}. */
struct slice with_plain_placeholders(struct arena *arena, struct slice text);

#endif
