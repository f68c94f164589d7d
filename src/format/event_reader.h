/* The `events:` of a story, and an NPC's own view of them. */
#ifndef FORMAT_EVENT_READER_H
#define FORMAT_EVENT_READER_H

#include "format/compiler.h"

void read_events(struct compiler *compiler);
/* For a memory whose event the story does not define: it is by nobody, and worth nothing. */
uint32_t add_past_event(struct compiler *compiler, const struct item *memory);
/* Changes what the item gives, and leaves the rest. */
void read_view(struct loader *loader, const struct item *item, struct own_view *view);
/* Once the cast's own views are known too. */
void check_prospects(struct compiler *compiler);

#endif
