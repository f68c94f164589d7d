/* Numbers, points and lengths of time. A bad one is reported, and read as a
 * harmless value. */
#ifndef FORMAT_QUANTITIES_H
#define FORMAT_QUANTITIES_H

#include "affect/pad.h"
#include "format/yaml_tree.h"
#include "story/clock.h"

struct bounds {
    double low, high;
};

#define SIGNED_UNIT ((struct bounds){-1, 1})
#define UNIT ((struct bounds){0, 1})

/* Reports the first decimal comma in a scalar, if it has one. */
bool has_decimal_comma(struct loader *loader, const struct item *item);
/* `text` is part of the scalar; `what` starts the message. */
double read_number_in(struct loader *loader, const struct item *item, struct slice text,
                      const char *what, struct bounds bounds);
double read_number(struct loader *loader, const struct item *item, struct bounds bounds);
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

#endif
