/* What expressions can ask: one table for the parser and the game. */
#ifndef GAME_QUERIES_H
#define GAME_QUERIES_H

#include "story/story.h"

/* What stands in a query's brackets. */
enum query_takes {
    TAKES_NOTHING,
    TAKES_NUMBER,
    TAKES_TWO_NUMBERS,
    TAKES_SET,
    TAKES_SET_AND_MEMBER,
    TAKES_SCENE,
    TAKES_ID,
    TAKES_EVENT,
    TAKES_EMOTION,
    TAKES_PERSON,
    TAKES_MOODS,
    TAKES_BASIC_EMOTION,
    TAKES_STANCE,
    /* These are named by the routine tables. */
    TAKES_STATE,
    TAKES_ACTION,
    TAKES_JOB,
    TAKES_TRAIT,
    TAKES_WEATHER,
    TAKES_NEED,
};

struct question {
    emobet_game *game;
    uint32_t npc, subject;
    double values[2];
};

struct query {
    const char *name;
    enum query_takes takes;
    enum value_type gives;
    bool asks_npc;
    double (*answer)(const struct question *); /* NaN if there is none */
    uint32_t subject;                          /* for a query that takes nothing */
};

extern const struct query queries[];
extern const size_t query_count;

/* Whether it answers with a word from the list that its `subject` names. */
bool query_gives_word(const struct query *query);
/* Whether its answer comes from the seed. */
bool query_draws(const struct query *query);
/* Whether any of its queries does. It may be NULL. */
bool expression_draws(const struct expression *expression);
/* How many values before it an operation turns into one. */
size_t operand_count(const emobet_story *story, const struct operation *operation);

static inline size_t query_value_count(const struct query *query)
{
    if (query->takes == TAKES_TWO_NUMBERS || query->takes == TAKES_SET_AND_MEMBER)
        return 2;
    return query->takes == TAKES_NUMBER || query->takes == TAKES_SET;
}

#endif
