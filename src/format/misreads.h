/* Catches what YAML accepts but reads otherwise than its writer meant. Each
 * check reports, and marks the item broken. */
#ifndef FORMAT_MISREADS_H
#define FORMAT_MISREADS_H

#include "format/yaml_tree.h"

/* The first list item among a scalar's later lines, or NULL. */
const char *swallowed_item(const struct item *scalar);
void check_glued_lines(struct loader *loader, struct item *scalar);
void check_escapes(struct loader *loader, struct item *scalar);
/* Keys must be text, distinct, and not the tail of a value cut at a comma. */
void check_keys(struct loader *loader, struct item *map);
/* Reports prose that a '#' cuts short. */
bool is_cut_by_hash(struct loader *loader, const struct item *scalar);

#endif
