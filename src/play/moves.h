/* What can be done when a game waits. */
#ifndef PLAY_MOVES_H
#define PLAY_MOVES_H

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

/* It must be possible. */
static inline void make_move(emobet_game *game, struct move move)
{
    if (move.kind == MOVE_OPTION)
        emobet_game_choose(game, move.option);
    else if (move.kind == MOVE_ANSWER)
        emobet_game_answer(game, move.text);
    else if (move.npc)
        emobet_game_start_with(game, move.text, &move.npc, 1);
    else
        emobet_game_start(game, move.text);
}

#endif
