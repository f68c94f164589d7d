/* NPCs, written in a story's cast or in files of their own. */
#ifndef FORMAT_NPC_READER_H
#define FORMAT_NPC_READER_H

#include "format/compiler.h"

/* After the events, which an NPC may see its own way. */
void read_cast(struct compiler *compiler);
/* A file may serve many stories, so it may name people and events that this
 * one lacks. */
void read_npc(struct compiler *compiler, const struct item *map, bool is_file, struct npc *npc);
bool looks_like_npc(const struct item *root);

#endif
