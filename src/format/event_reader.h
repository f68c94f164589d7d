/* The `events:` of a story, and an NPC's own view of them. */
#ifndef FORMAT_EVENT_READER_H
#define FORMAT_EVENT_READER_H

#include "format/compiler.h"

void read_events(struct compiler *compiler);
/* For a memory whose event the story does not define: it is by nobody, and worth nothing. */
uint32_t add_past_event(struct compiler *compiler, const struct item *memory);
/* `worth`, with the values that `view` gives replaced. */
struct worth read_view(struct loader *loader, const struct item *view, struct worth worth);
/* Once the cast's own views are known too. */
void check_prospects(struct compiler *compiler);

#endif
