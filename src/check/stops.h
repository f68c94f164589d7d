/* All that the explorer can do to a game that has stopped: choose an option, answer an `ask`, or
 * start a scene as a host would.
 *
 * A move is a number: an option's, from 0, or else FIRST_LISTED_MOVE plus its place in a list that
 * is made once for the story. The moves open at one stop are always a run of numbers, so the
 * searches need not know what kind they are. */
#ifndef CHECK_STOPS_H
#define CHECK_STOPS_H

#include "game/game.h"

#define FIRST_LISTED_MOVE (UINT32_C(1) << 31)

struct listed_move {
    const char *item;   /* as --choose takes it */
    const char *answer; /* NULL for a start */
    uint32_t scene;
    struct npc_list present; /* empty for whoever is there by default */
};

/* The moves that are open. There are none once the game is over. */
struct stop {
    uint32_t first, count;
    uint32_t starts; /* how many the game has made */
};

/* A question, and the answers that games are given for it. Those of a set are its members. */
struct stand_in {
    uint32_t variable;
    struct names samples;
};

struct moves {
    const emobet_story *story;
    VECTOR(struct stand_in) stand_ins;
    VECTOR(struct listed_move) list;
    struct stop opening;  /* the first scene, then the entries; empty if the story has none */
    struct stop *answers; /* by variable */
    bool are_samples;     /* a player or a host could bring about more than these do */
};

/* The stand-ins that `fixed` names are not varied. It may be NULL. */
const struct moves *list_moves(struct arena *arena, const emobet_story *story,
                               const struct names *fixed);
/* For a game that has given the event that ends its turn. */
struct stop stop_of(const struct moves *moves, const emobet_game *game, uint32_t starts);
void play_move(const struct moves *moves, emobet_game *game, uint32_t move);

/* About how many steps the game has taken in this turn, which began when it had had that many
 * ticks. */
uint64_t steps_in_turn(const emobet_game *game, uint32_t ticks_before);

/* stand_ins.c */
emobet_game *game_with_stand_ins(const struct moves *moves, uint64_t seed);
/* "raining=true", as --var takes it; NULL if that seed leaves the stand-in as it is written. */
const char *stand_in_setting(struct arena *arena, const struct moves *moves, uint32_t index,
                             uint64_t seed);

/* NULL for an option. */
static inline const struct listed_move *listed_move(const struct moves *moves, uint32_t move)
{
    return move < FIRST_LISTED_MOVE ? NULL : &moves->list.items[move - FIRST_LISTED_MOVE];
}

static inline bool is_start(const struct moves *moves, uint32_t move)
{
    return move - moves->opening.first < moves->opening.count;
}

#endif
