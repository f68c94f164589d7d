/* Moves that nobody is there to make: the list that --choose gives, and why one is refused. */
#ifndef SESSION_SCRIPT_H
#define SESSION_SCRIPT_H

#include "play/moves.h"

/* What is wrong with the move, as the rest of "choice 2 ..."; NULL if it can be made now. */
const char *why_not_move(struct arena *arena, const emobet_game *game, const emobet_event *stop,
                         struct move move);
/* The same for a MOVE_SCENE, wherever the game stands. */
const char *why_not_scene(struct arena *arena, const emobet_story *story, struct move move);

/* A story may ask until it gets another answer, so keeping the value must stop somewhere. */
enum { MOST_ASKS_KEPT = 100 };

/* As emobet_game_next(), for play with nobody to type: an `ask` keeps its value. It gives an ASK
 * only when `*kept`, which counts them, has reached the limit. */
const emobet_event *next_without_asking(emobet_game *game, uint32_t *kept);

/* --- A list of moves --- */

struct script {
    VECTOR(struct move) moves;
    uint32_t made;
    uint32_t kept; /* asks since the last of its moves */
};

/* "1,=Robin,@shop:Marta", or nothing. Returns NULL, or what is wrong. */
const char *parse_script(struct arena *arena, const char *list, struct script *script);
/* False once it has run out, or the story has ended and it starts no scene. */
bool script_goes_on(const struct script *script, const emobet_event *stop);
/* For a script that goes on. Returns NULL, or why its next move cannot be made. */
const char *take_move(struct arena *arena, struct script *script, const emobet_game *game,
                      const emobet_event *stop, struct move *move);

#endif
