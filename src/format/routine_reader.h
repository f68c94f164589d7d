/* Routine tables from CSV; emobet-routines(5) describes it. */
#ifndef FORMAT_ROUTINE_READER_H
#define FORMAT_ROUTINE_READER_H

#include "format/yaml_tree.h"
#include "town/routines.h"

/* The built-in tables, as a user would write them. */
const char *built_in_sheet(struct arena *arena);

/* With no path, the built-in tables. `asked_at` is as for read_source(). After an error in
 * the file, the load ends. */
const struct routines *read_routines(struct loader *loader, const char *path,
                                     const struct place *asked_at);
/* From the file that an item names; NULL if the item is absent. */
const struct routines *read_named_routines(struct loader *loader, const struct item *item);
/* The same as a load of its own; they last as long as the arena. */
emobet_status open_routines(struct arena *arena, const emobet_files *files, const char *path,
                            emobet_problems *problems, const struct routines **out);

#endif
