/* Ways to play a story automatically. Each notes what it sees in `coverage`, and plays the same
 * whichever thread it is on. */
#ifndef CHECK_SEARCHES_H
#define CHECK_SEARCHES_H

#include "check/coverage.h"

struct search_task {
    uint64_t seed, rank;
    uint32_t most_turns; /* in one game */
    /* For steering: get one of these NPCs into one of these moods. */
    npc_set npcs;
    mood_set moods;
    /* For climbing: the arm, and the game that came nearest to it. */
    const struct node *arm;
    struct replay start;
};

/* random_games.c: whole games */
void play_at_random(struct coverage *coverage, const struct search_task *task);
/* Changes the nearest game a little at a time, and keeps what gets nearer. */
void climb_toward_arm(struct coverage *coverage, const struct search_task *task);

/* searches.c: all games at once, a choice at a time */
/* True if it has played every game there is. */
bool search_everything(struct coverage *coverage, const struct search_task *task);
/* Follows only the games that have come to something new. */
void search_for_novelty(struct coverage *coverage, const struct search_task *task);
/* Follows, at each menu, only the few games nearest to the wanted moods. */
void search_toward_moods(struct coverage *coverage, const struct search_task *task);

/* Ends the program if `game` is NULL, for lack of memory. */
emobet_game *game_or_give_up(struct coverage *coverage, emobet_game *game);

#endif
