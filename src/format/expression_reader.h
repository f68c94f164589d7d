/* Compiles expressions and text, checking names and types. All give NULL for
 * what they have reported. */
#ifndef FORMAT_EXPRESSION_READER_H
#define FORMAT_EXPRESSION_READER_H

#include "format/compiler.h"

const struct expression *read_condition(struct compiler *compiler, const struct item *item);
/* "gold -= 5": gives the new value, and stores whose it is in `*variable`. */
const struct expression *read_assignment(struct compiler *compiler, const struct item *item,
                                         uint32_t *variable);
/* Prose with {holes}. */
const struct text *read_text(struct compiler *compiler, const struct item *item);
bool is_variable_name(struct slice name);

#endif
