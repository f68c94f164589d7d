/* What games have come across. Each thread keeps its own, and any order of
 * merging gives the same. */
#ifndef CHECK_COVERAGE_H
#define CHECK_COVERAGE_H

#include "check/bounds.h"
#include "check/stops.h"

/* In turns. A wait of a month with 50 behaviours takes about 200,000. */
enum { MOST_WORK_WITH_TICKS = 2000000 };

/* Moves, latest first. Games that began alike share their tails. */
struct trail {
    const struct trail *before;
    uint32_t move, length;
};

/* Puts a listed move's item into the form that a report needs. */
typedef const char *item_speller(struct arena *arena, const char *item);

struct route {
    uint64_t seed;
    const struct trail *trail;
    /* Filled in when it is first printed: "1,2,1", and where each move ends in that. */
    item_speller *speller;
    const char *text;
    const uint32_t *ends;
};

/* The first `length` moves of a route. Of two that are as short, the lower rank wins. */
struct replay {
    struct route *route; /* NULL if there is none */
    uint32_t length;
    uint64_t rank;
};

struct node_coverage {
    uint64_t games, latest_game; /* random games only */
    struct replay reached;
    uint64_t variants;        /* a bit for each of its text's that was shown */
    struct replay went_wrong; /* a fault, or a failure that ended the story */
    /* An arm's nearest miss */
    double distance;
    struct pad nearest;
    struct replay came_near;
};

struct mood_range {
    struct mood_box box;
    mood_set named;
};

struct coverage {
    struct arena arena;
    const emobet_story *story;
    const struct moves *moves;
    struct node_coverage *nodes; /* by number */
    struct mood_range *ranges;   /* by NPC */
    double longest_odds;         /* 1 in this many: the least likely of the random games */
    uint64_t turns, unfinished;  /* of the random games */
    uint64_t work;               /* in turns; see observe_move() */
    /* By node: whether a loop that jumps there has proved endless. NULL runs each loop in full. */
    const bool *endless;
    VECTOR(uint32_t) newly_endless; /* node numbers, for the next round */
    /* The game being played: its replay so far, and its number from 1 if it is a random one. */
    struct replay here;
    struct route *route;   /* made when a replay first needs it */
    uint32_t route_length; /* of the longest replay that uses it */
    uint64_t seed, random_game;
    const struct trail *trail;
    /* Padding, so that two threads do not write to one cache line. */
    char cache_line_gap[128];
};

/* It lasts as long as `owner`. */
void coverage_start(struct arena *owner, struct coverage *coverage, const emobet_story *story,
                    const struct moves *moves);
void merge_node(struct node_coverage *into, const struct node_coverage *other);
void coverage_merge(struct coverage *into, const struct coverage *other);

/* A behaviour that spins has a limit of its own, which is never lowered. */
static inline bool has_endless_conversation(const emobet_game *game)
{
    return game->fault == FAULT_ENDLESS_LOOP && game->fault_npc == PERSON_NOBODY;
}

/* Both play up to the next stop. Each adds 1 to `work`, and more for many steps or ticks. */
struct stop observe_start(struct coverage *coverage, emobet_game *game);
struct stop observe_move(struct coverage *coverage, emobet_game *game, struct stop from,
                         uint32_t move);
const struct trail *extend_trail(struct arena *arena, const struct trail *trail, uint32_t move);
/* In the order they were made. */
uint32_t *replay_moves(struct arena *arena, struct replay replay);
/* As --choose takes them. Many replays share a route, which is spelt out once. */
struct slice replay_text(struct arena *arena, const struct moves *moves, struct replay replay,
                         item_speller *speller);
/* "--seed 3 --var raining=true": what `emobet play` needs beside the moves. */
const char *replay_options(struct arena *arena, const struct moves *moves, struct replay replay);
const char *in_shell_quotes(struct arena *arena, const char *word);
/* Roughly how far the mood is from being one of these; 0 if it is. */
double distance_to_moods(struct pad mood, mood_set moods);

#endif
