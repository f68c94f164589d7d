/* Ways to play a story automatically. Each notes what it sees in `coverage`, and plays the same
 * whichever thread it is on. */
#ifndef CHECK_SEARCHES_H
#define CHECK_SEARCHES_H

#include "check/coverage.h"
#include "research/parallel.h"

struct search_task {
    uint64_t seed, rank;
    uint32_t most_turns;              /* in one game */
    progress_callback *show_progress; /* for the exhaustive search; or NULL */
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

/* About the size of a game. It is counted from the story, so that every machine agrees. */
uint64_t typical_game_bytes(const emobet_story *story);

/* Making or copying a large game counts as this many turns. */
static inline uint64_t copy_work(const emobet_story *story)
{
    return typical_game_bytes(story) / (32 << 10);
}

#endif
