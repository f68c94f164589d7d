/* An NPC's `memories:` from before the story. */
#ifndef FORMAT_PAST_READER_H
#define FORMAT_PAST_READER_H

#include "format/compiler.h"

/* A memory of an event that the story lacks adds that event, so that a file
 * can bring its own past into any story. */
void read_past(struct compiler *compiler, const struct item *map, bool is_file, struct npc *npc);

#endif
