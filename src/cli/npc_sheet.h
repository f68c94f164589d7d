/* A character sheet, for people and for programs. */
#ifndef CLI_NPC_SHEET_H
#define CLI_NPC_SHEET_H

#include "study/specimen.h"

void print_sheet(struct arena *arena, const struct specimen *specimen);
void print_sheet_json(const struct specimen *specimen);

#endif
