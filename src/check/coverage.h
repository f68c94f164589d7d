/* What games have come across. Each thread keeps its own, and any order of
 * merging gives the same. */
#ifndef CHECK_COVERAGE_H
#define CHECK_COVERAGE_H

#include "check/bounds.h"
#include "game/game.h"

/* Choices, latest first. Games that began alike share their tails. */
struct trail {
    const struct trail *before;
    uint32_t option, length;
};

struct route {
    uint64_t seed;
    const struct trail *trail;
    /* Filled in when it is first printed: "1,2,1", and where each choice ends in that. */
    const char *text;
    const uint32_t *ends;
};

/* The first `length` choices of a route. Of two that are as short, the lower rank wins. */
struct replay {
    struct route *route; /* NULL if there is none */
    uint32_t length;
    uint64_t rank;
};

struct node_coverage {
    uint64_t games, latest_game; /* random games only */
    struct replay reached;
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
    struct node_coverage *nodes; /* by number */
    struct mood_range *ranges;   /* by NPC */
    double longest_odds;         /* 1 in this many: the least likely of the random games */
    uint64_t turns, unfinished;  /* of the random games */
    uint64_t work;               /* in turns; see observe_choice() */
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

void coverage_start(struct coverage *coverage, const emobet_story *story);
void merge_node(struct node_coverage *into, const struct node_coverage *other);
void coverage_merge(struct coverage *into, const struct coverage *other);

/* Both play up to the next menu, and return its number of options: 0 if the game is over.
 * Each adds 1 to `work`, and more for a turn of many steps. */
uint32_t observe_start(struct coverage *coverage, emobet_game *game);
uint32_t observe_choice(struct coverage *coverage, emobet_game *game, uint32_t option);
const struct trail *extend_trail(struct arena *arena, const struct trail *trail, uint32_t option);
/* The choices, from 0, in the order they were made. */
uint32_t *replay_choices(struct arena *arena, struct replay replay);
/* The same as --choose takes them. Many replays share a route, which is spelt out once. */
struct slice replay_text(struct arena *arena, struct replay replay);
/* Roughly how far the mood is from being one of these; 0 if it is. */
double distance_to_moods(struct pad mood, mood_set moods);

#endif
