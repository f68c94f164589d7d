/* YAML as a tree that knows where each part was written. Every scalar is text:
 * the reader of each key decides what it means. */
#ifndef YAML_TREE_H
#define YAML_TREE_H

#include "base/loader.h"

/* A broken item has been reported already; readers pass over it in silence. */
enum item_kind { ITEM_SCALAR, ITEM_LIST, ITEM_MAP, ITEM_BROKEN };

struct item {
    enum item_kind kind;
    bool plain;     /* a scalar without quotes */
    bool bracketed; /* a list or map in brackets, or a scalar inside one */
    uint32_t end;   /* the offset just past it */
    uint32_t count; /* of children */
    struct place at;
    struct slice text;      /* ends in a NUL */
    struct slice prose;     /* the same with the no-break spaces that a player should see */
    const struct item *key; /* set on the children of a map */
    struct item *child, *next;
};

#define FOR_ITEMS(each, parent) \
    for (const struct item *(each) = (parent)->child; (each); (each) = (each)->next)

/* Never NULL. An empty file gives an empty scalar. */
const struct item *read_yaml(struct loader *loader, const struct source *source);
/* The same from a file; `asked_at` is as for read_source(). */
const struct item *read_yaml_file(struct loader *loader, const char *path,
                                  const struct place *asked_at);

/* Nothing was written, as after "key:". */
static inline bool item_is_empty(const struct item *item)
{
    return item->kind == ITEM_SCALAR && item->plain && item->text.length == 0;
}

/* The same, or the word that a tool writes for nothing. Where text is wanted, it is text. */
static inline bool item_is_null(const struct item *item)
{
    return item_is_empty(item) ||
           (item->kind == ITEM_SCALAR && item->plain &&
            (slice_is_keyword(item->text, "null") || slice_equals(item->text, "~")));
}

/* For a name that may be left out. A writer's "end: null" has always named an ending, but under a
 * quoted key it is JSON's. */
static inline bool item_is_unnamed(const struct item *item)
{
    return item_is_empty(item) || (item_is_null(item) && item->key && !item->key->plain);
}

/* Where `inside`, a pointer into a scalar's text, was written. Past an escape
 * or a folded line, the scalar's start has to do. */
struct place place_in(const struct item *item, const char *inside);

/* An option's value as a scalar, so that it is read, and its mistakes shown, as in a file. */
const struct item *argument_item(struct loader *loader, const char *origin, const char *text);

#endif
