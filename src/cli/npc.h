/* The parts of the npc command, and what other commands share with it. */
#ifndef CLI_NPC_H
#define CLI_NPC_H

#include <jansson.h>

#include "study/specimen.h"

/* npc.c: the one that --who names; NO_INDEX once it has said that there is none */
uint32_t find_cast_member(const emobet_story *story, const char *who);

/* npc_sheet.c */
void print_sheet(struct arena *arena, const struct specimen *specimen);
void print_sheet_json(const struct specimen *specimen);
json_t *json_habits(const struct routines *routines, const struct villager *villager);

#endif
