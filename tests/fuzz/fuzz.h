/* What the libFuzzer harnesses share. `./dev fuzz` runs them in a folder of their own. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "base/slice.h"
#include "emobet.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Writes a scratch file in the current folder, and returns its path. */
const char *file_holding(struct slice content);
/* Loads a dialog and, if it is sound, plays a little of it. */
void load_and_play(struct slice dialog);
/* Frees the game, which may be NULL. */
void play_a_little(emobet_game *game);
/* Frees the problems. Aborts if a refusal gives no reason, or one unfit for a terminal. */
void judge(emobet_status status, emobet_problems *problems);

#endif
