/* Reads items as the values that a schema expects. A NULL item is an absent key. A bad value is
 * reported, and read as a harmless one. */
#ifndef YAML_FIELDS_H
#define YAML_FIELDS_H

#include "affect/pad.h"
#include "base/decimal.h"
#include "base/loader.h"
#include "story/clock.h"
#include "yaml/tree.h"

/* An item's key, for messages. */
const char *label_of(const struct item *item);

/* Whether the item is of that kind. Anything else is reported, unless it is
 * absent or broken. An empty item passes as an empty map. */
bool expect_map(struct loader *loader, const struct item *item);
bool expect_list(struct loader *loader, const struct item *item);
/* One line that is not empty; `wanted` finishes "expected ...". */
bool expect_word(struct loader *loader, const struct item *item, const char *wanted);
/* Text for a player to read, in which nothing is filled in. */
bool expect_prose(struct loader *loader, const struct item *item);

/* The value under a keyword; NULL if there is none, or the item is no map. */
const struct item *find_field(const struct item *map, const char *key);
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

/* A part of a scalar, trimmed, as an item of its own. */
struct item *part_item(struct loader *loader, const struct item *whole, struct slice part);

/* The text, kept beyond the load. Prose that is absent or bad gives NULL. */
const char *keep_text(struct loader *loader, const struct item *item);
const char *read_prose(struct loader *loader, const struct item *item);
/* The same for prose whose {placeholders} are filled in. */
const char *read_template(struct loader *loader, const struct item *item);
/* The file that a scalar names. A backslash divides folders, as it does on Windows. */
const char *path_named(struct loader *loader, const struct item *item);
bool read_truth(struct loader *loader, const struct item *item);

/* --- quantities.c: numbers, points and lengths of time --- */

/* Reports the first decimal comma in a scalar, if it has one. */
bool has_decimal_comma(struct loader *loader, const struct item *item);
/* `text` is part of the scalar; `what` starts the message. */
double read_number_in(struct loader *loader, const struct item *item, struct slice text,
                      const char *what, struct bounds bounds);
double read_number(struct loader *loader, const struct item *item, struct bounds bounds);
unsigned read_whole(struct loader *loader, const struct item *item, unsigned least, unsigned most,
                    unsigned otherwise);
/* 0 if it is absent. */
uint64_t read_seed(struct loader *loader, const struct item *item);
/* A list of exactly `count` numbers; `shape` shows the writer what is wanted. */
bool read_numbers(struct loader *loader, const struct item *item, const char *shape,
                  struct bounds bounds, size_t count, double *numbers);
struct pad read_pad(struct loader *loader, const struct item *item);
/* "1 hour 30 minutes", in minutes. */
double read_duration(struct loader *loader, const struct item *item);
double read_half_life(struct loader *loader, const struct item *item);
/* "08:30", in minutes; `text` is part of the scalar. */
double read_time_of_day(struct loader *loader, const struct item *item, struct slice text);
/* "Monday 08:30" */
struct calendar read_calendar(struct loader *loader, const struct item *item);

/* The optional `format:` key of any file. */
void check_format(struct loader *loader, const struct item *item);

#endif
