/* Where a point stands in a document, told from lines and indentation alone, since a file that is
 * being typed seldom parses. */
#ifndef LSP_CURSOR_H
#define LSP_CURSOR_H

#include "lsp/document.h"

/* Keys are without their quotes, and empty if there is none. */
struct cursor {
    struct slice typed;   /* the key or value that is being typed, up to the cursor */
    struct slice key;     /* that `typed` is the value of */
    struct slice parent;  /* the key that the line is under */
    struct slice section; /* the top-level key */
    struct slice entry;   /* the key just under that, such as a scene */
    unsigned depth;       /* how many keys it is under */
    bool is_item;         /* the line starts with a dash */
    bool is_in_comment;
};

struct cursor cursor_at(struct document *document, const char *at);
/* A key with all that is indented under it. */
struct slice block_under(struct document *document, struct slice key);
/* Leaves only the names of the scenes. */
void blank_steps(struct document *draft);

#endif
