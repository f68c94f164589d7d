/* What can be done when a game waits, and the list of such moves that --choose gives. */
#ifndef SESSION_MOVES_H
#define SESSION_MOVES_H

#include "game/game.h"

enum move_kind { MOVE_NONE, MOVE_OPTION, MOVE_ANSWER, MOVE_SCENE };

struct move {
    enum move_kind kind;
    uint32_t option;  /* from 0 */
    const char *text; /* the answer, or the scene's name */
    const char *npc;  /* who is present in that scene; or NULL */
};

#define NO_MOVE ((struct move){.kind = MOVE_NONE})

static inline struct move option_move(size_t option)
{
    return (struct move){MOVE_OPTION, .option = (uint32_t)option};
}

static inline struct move answer_move(const char *typed)
{
    return (struct move){MOVE_ANSWER, .text = typed};
}

/* A `stop` is the event at which a game waits: a menu, an ask, its end or a fault. Roam has
 * none until someone is talked to. */
static inline bool is_asking(const emobet_event *stop)
{
    return stop && stop->kind == EMOBET_EVENT_ASK;
}

static inline bool is_over(const emobet_event *stop)
{
    return stop->kind == EMOBET_EVENT_END || stop->kind == EMOBET_EVENT_FAULT;
}

/* What is wrong with the move, as the rest of "choice 2 ..."; NULL if it can be made now. */
const char *why_not_move(struct arena *arena, const emobet_game *game, const emobet_event *stop,
                         struct move move);
/* The same for a MOVE_SCENE, wherever the game stands. */
const char *why_not_scene(struct arena *arena, const emobet_story *story, struct move move);
/* It must be possible. */
void make_move(emobet_game *game, struct move move);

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
