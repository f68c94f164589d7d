/* Reads items as the values that a schema expects. A NULL item is an absent key. */
#ifndef FORMAT_FIELDS_H
#define FORMAT_FIELDS_H

#include "format/yaml_tree.h"

/* An item's key, for messages. */
const char *label_of(const struct item *item);

/* Whether the item is of that kind. Anything else is reported, unless it is
 * absent or broken. An empty item passes as an empty map. */
bool expect_map(struct loader *loader, const struct item *item);
bool expect_list(struct loader *loader, const struct item *item);
/* One line that is not empty; `wanted` finishes "expected ...". */
bool expect_word(struct loader *loader, const struct item *item, const char *wanted);
/* Text for a player to read. */
bool expect_prose(struct loader *loader, const struct item *item);

/* NO_INDEX if `word` is not among the keywords. */
uint32_t keyword_index(struct slice word, const char *const *keywords, size_t count);
/* The same, but reported as "`what` 'word'". */
uint32_t read_keyword(struct loader *loader, struct place at, struct slice word, const char *what,
                      const char *const *keywords, size_t count);
/* Puts `value` in `*slot`, unless the same key in another spelling is there. */
void claim_field(struct loader *loader, const struct item **slot, const struct item *value);
/* Sorts a map's values by key into `values`; unknown keys are errors. */
void read_fields(struct loader *loader, const struct item *map, const char *const *keys,
                 size_t count, const struct item **values);

/* The parts of "a, b", or of a list. Start with parts_of(). */
struct parts {
    const struct item *item, *next;
    struct slice rest;
    struct slice text; /* the present part */
};

struct parts parts_of(struct loader *loader, const struct item *item, const char *wanted);
bool next_part(struct loader *loader, struct parts *parts);

static inline struct place part_place(const struct parts *parts)
{
    return place_in(parts->item, parts->text.start);
}

/* The text, kept beyond the load. Prose that is absent or bad gives NULL. */
const char *keep_text(struct loader *loader, const struct item *item);
const char *read_prose(struct loader *loader, const struct item *item);
bool read_truth(struct loader *loader, const struct item *item);

#endif
