/* Puts into words why a line was said or an action done, for emobet_game_why() and for the notes
 * of our own front ends. */
#ifndef API_WHY_H
#define API_WHY_H

#include "game/game.h"

/* --- words.c --- */

/* "slightly bored (P -0.10, A -0.20, D -0.10)" */
const char *describe_mood(struct arena *arena, emobet_pad mood);
/* "Marta is " and that, as it is now. */
const char *describe_npc(struct arena *arena, emobet_game *game, uint32_t npc);
/* Also for a parameter of the running scene. Its text lasts until the game is next changed. */
emobet_value variable_as_shown(const emobet_game *game, uint32_t variable);
const char *value_in_words(struct arena *arena, emobet_value value);
/* (item = "sword", count = 2); empty if there are none. */
const char *list_values(struct arena *arena, const emobet_value *values, size_t count);
/* With a line end between them, unless one is empty. */
const char *join_lines(struct arena *arena, const char *first, const char *second);

/* --- line_reasons.c --- */

/* A step on the way that has led a strand to where it is. */
struct way {
    const struct strand *strand;
    const struct node *node; /* NULL once it is past the first */
    uint32_t frame;
    uint32_t npc; /* the current one there */
};

static inline struct way way_of(const struct strand *strand)
{
    return (struct way){strand, strand->node, strand->frame_count, strand->presence.npc};
}

/* To the parent, or from a scene to the call that it was entered by. */
struct way way_up(struct way way);
/* The same, but it ends at the option last chosen. */
struct way way_up_to_choice(struct way way);
/* ": Marta is ...", of the first NPC whose mood the condition asks about; or empty. */
const char *mood_behind(struct arena *arena, emobet_game *game, const struct expression *test,
                        uint32_t npc);
/* For a line or an option that has just been shown, with these of its variants, or for an action.
 * It may be empty. */
const char *explain_line(struct arena *arena, emobet_game *game, const struct node *line,
                         uint64_t variants);

/* --- why.c --- */

/* Only a line and an action can be, and only until a call such as emobet_game_start() moves the
 * walker away from them. */
bool can_be_explained(const emobet_game *game);
const char *latest_reasons(struct arena *arena, emobet_game *game);
/* A copy, for emobet_save_free(). */
char *text_for_host(struct arena *arena, const char *text);

#endif
