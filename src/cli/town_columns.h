/* The columns that the town's reports share. */
#ifndef CLI_TOWN_COLUMNS_H
#define CLI_TOWN_COLUMNS_H

#include "town/routines.h"

enum { STATE_COLUMN = 6 };

/* Of the longest action's name. */
int action_column(const struct routines *routines);
void print_padded(const char *text, int width);
/* `text` goes on under itself, after a label of `indent` cells. */
void print_hanging(const char *label, int indent, const char *text);
/* The states' names, on two rows in turn so that they fit over narrow columns. */
void print_state_headings(const struct routines *routines, const char *label, int indent);

#endif
