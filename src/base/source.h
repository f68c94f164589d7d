/* A file's text, and places in it. */
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include "base/arena.h"
#include "base/slice.h"

/* `text` is valid UTF-8 with LF line ends and a closing NUL. */
struct source {
    const char *path;
    const char *text;
    size_t length;
};

struct place {
    const struct source *source;
    uint32_t offset; /* in bytes */
    uint32_t line;   /* from 1; 0 means the whole file */
};

static inline const char *place_text(struct place place)
{
    return place.source->text + place.offset;
}

static inline struct place source_start(const struct source *source)
{
    return (struct place){source, 0, 1};
}

/* The place of `target`, which points into the same source. Costs the distance. */
struct place place_moved(struct place from, const char *target);
/* The line around `place`, without its line end. */
struct slice place_line(struct place place);

static inline struct slice source_text(const struct source *source)
{
    return (struct slice){source->text, source->length};
}

/* The same file with a cleaned text, which must have the same lines. */
const struct source *source_with_text(struct arena *arena, const struct source *source,
                                      struct slice text);

#endif
