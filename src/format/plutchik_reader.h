/* The `plutchik:` of a story or an NPC, and stimuli. */
#ifndef FORMAT_PLUTCHIK_READER_H
#define FORMAT_PLUTCHIK_READER_H

#include "affect/stance.h"
#include "format/fields.h"

/* Changes what the item gives, and leaves the rest. */
void read_temper(struct loader *loader, const struct item *item, struct temper *temper);
/* "rage", or "anger 0.7, surprise". NULL if the item is absent or says "none". */
const struct stimulus *read_stimulus(struct loader *loader, const struct item *item);
/* Each reports what is unknown, and gives the first instead. */
enum petal resolve_petal(struct loader *loader, const struct item *item, struct slice name);
enum stance resolve_stance(struct loader *loader, const struct item *item, struct slice name);

#endif
