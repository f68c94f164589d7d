/* What `emobet town` prints, for people and as JSON. */
#ifndef CLI_TOWN_REPORT_H
#define CLI_TOWN_REPORT_H

#include "study/town_census.h"
#include "study/town_diary.h"

/* The width of the longest action's name. */
int action_column(const struct routines *routines);

void print_village(const struct town_run *run, const struct census *census);
void print_village_json(const struct town_run *run, const struct census *census);

/* Each takes a diary that has just been opened. */
void print_diary(struct arena *arena, const char *name, struct diary *diary, uint64_t hours);
void print_diary_json(const char *name, struct diary *diary, uint64_t hours);

void print_pick(struct arena *arena, const char *name, const struct diary *diary);
void print_pick_json(const char *name, const struct diary *diary);

#endif
