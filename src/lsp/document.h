/* A file's text as the editor has it, and three ways to name a point in it.
 *
 * The server uses a pointer into the text. The protocol counts lines and UTF-16 units. The
 * checker counts lines and characters, in a copy without a byte order mark and with its accents
 * composed. Only document.c converts between them. */
#ifndef LSP_DOCUMENT_H
#define LSP_DOCUMENT_H

#include <jansson.h>

#include "base/os.h"
#include "base/source.h"

struct document {
    struct arena arena;
    const char *uri, *path, *identity;
    char *bytes;
    struct slice text;      /* the same bytes, before a NUL */
    VECTOR(uint32_t) lines; /* where each starts, as far as anyone has asked */
    const char *line_end;

    /* For one that is open */
    struct document *next;
    bool is_emobets;          /* it has looked like one of ours, at some time */
    bool is_placed;           /* its story has been looked for */
    char includer[PATH_SIZE]; /* the path of that story; or empty */
};

struct document *document_new(const char *uri, struct slice text);
void document_free(void *document);
/* Both last as long as `arena`. A file that cannot be read is empty. */
struct document *document_from_disk(struct arena *arena, const char *path);
struct document *document_copy(struct arena *arena, const struct document *document);
/* `old` is part of its text. */
void document_replace(struct document *document, struct slice old, struct slice text);

/* The same for any two paths to one file, even one that was never saved. */
const char *identity_of(struct arena *arena, const char *path);
/* The URI itself, if it is not a file's. */
const char *path_of_uri(struct arena *arena, const char *uri);
/* The first such in a list; or NULL. */
struct document *find_document(struct document *list, const char *identity);

/* From 0, and without its line end. Past the last line, it is empty. */
struct slice document_line(struct document *document, uint32_t line);
uint32_t line_number_at(struct document *document, const char *at);

/* NULL if that is not a position. One that is out of bounds is moved in. */
const char *from_position(struct document *document, const json_t *position);
/* The start is NULL if that is not a range. */
struct slice from_range(struct document *document, const json_t *range);
json_t *to_range(struct document *document, struct slice part);
json_t *to_text_edit(struct document *document, struct slice old, struct slice text);

/* As a problem has them, from 1. */
const char *from_column(struct document *document, uint32_t line, size_t column);
const char *from_place(struct document *document, struct place place);

static inline bool slice_touches(struct slice part, const char *at)
{
    return part.start <= at && at <= slice_end(part);
}

#endif
