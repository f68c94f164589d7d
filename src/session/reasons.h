/* "Why this reply?" */
#ifndef SESSION_REASONS_H
#define SESSION_REASONS_H

#include "session/transcript.h"

/* For the line that the game has just given: the arms and conditions that led to
 * it since the player last chose, and where it is written. */
const char *reasons_for_line(struct transcript *transcript, const emobet_game *game);
/* An entry's own reasons, then the feelings that had last moved its speaker. */
const char *explain_entry(struct arena *arena, const struct transcript *transcript, uint32_t index);

#endif
