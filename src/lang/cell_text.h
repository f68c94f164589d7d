/* Compiles a cell as a line of a story that has been loaded. */
#ifndef LANG_CELL_TEXT_H
#define LANG_CELL_TEXT_H

#include "format/compiler.h"
#include "format/csv_rows.h"

/* NULL if it has reported a mistake. */
const struct text *read_cell_text(struct compiler *compiler, struct cell cell);

#endif
