/* A text line by line, before YAML has seen it, telling indentation from the
 * blanks that belong to a block of text. */
#ifndef FORMAT_LINE_WALK_H
#define FORMAT_LINE_WALK_H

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
/* The size of the no-break space at `at`, or 0. */
size_t no_break_size(const char *at);
/* Past any spaces, tabs and no-break spaces. */
const char *past_gap(const char *at);

#endif
