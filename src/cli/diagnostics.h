/* Shows problems the way compilers do, so that editors can jump to them. */
#ifndef CLI_DIAGNOSTICS_H
#define CLI_DIAGNOSTICS_H

#include "emobet.h"

/* Exits rather than return NULL. */
void *or_exit(void *allocated) __attribute__((returns_nonnull));
void print_problems(const emobet_problems *problems);
/* Prints and frees the problems, and returns the exit status that fits `status`. */
int conclude(emobet_status status, emobet_problems *problems);
/* The same, but as JSON on standard output. */
int conclude_in_json(emobet_status status, emobet_problems *problems);
/* Prints how a game went wrong, if it did, and returns the exit status. */
int conclude_game(const emobet_game *game);

#endif
