/* Routine tables from CSV; emobet-routines(5) describes it. */
#ifndef ROUTINE_READER_H
#define ROUTINE_READER_H

#include "routine/tables.h"

/* The built-in tables, as a user would write them. */
const char *built_in_sheet(struct arena *arena);

/* With no path, the built-in tables. `asked_at` is as for read_source(). After an error in
 * the file, the load ends. */
const struct routines *read_routines(struct loader *loader, const char *path,
                                     const struct place *asked_at);
/* The same as a load of its own; they last as long as the arena. */
emobet_status open_routines(struct arena *arena, const emobet_files *files, const char *path,
                            emobet_problems *problems, const struct routines **out);

#endif
