/* One row of each routine table. */
#ifndef ROUTINE_ROWS_H
#define ROUTINE_ROWS_H

#include "routine/sheet.h"
#include "routine/tables.h"

/* The names that the user's file gives. */
struct written {
    VECTOR(struct cell) names;
};

struct row_reading {
    struct entry entry;
    struct routines *routines;
    /* A built-in rule about something that the user's tables lack is dropped. */
    bool is_built_in;
    struct written *written;
};

/* Each adds to the routines, and needs the tables before its own. */
void read_state_row(const struct row_reading *reading);
void read_action_row(const struct row_reading *reading);
void read_trait_row(const struct row_reading *reading);
void read_weather_row(const struct row_reading *reading);
void read_sickness_row(const struct row_reading *reading);
void read_hours_row(const struct row_reading *reading);
void read_effect_row(const struct row_reading *reading);

#endif
