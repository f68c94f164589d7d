/* `emobet experiment isear`: each model beside what people said they felt.
 *
 * A row counts the people who rated a situation alike, by the emotion that they reported. It is
 * played as one event that befalls a plain NPC in a real game. What the NPC feels is added up by
 * family, and the largest family is the model's answer. */
#ifndef RESEARCH_ISEAR_H
#define RESEARCH_ISEAR_H

#include "affect/model.h"
#include "research/figures.h"

#define ISEAR_NAME "isear"

enum family { FAMILY_JOY, FAMILY_ANGER, FAMILY_SADNESS, FAMILY_SHAME, FAMILY_COUNT };

/* The answer when nothing is felt, or two families are felt as much. It is never right. */
enum { NO_FAMILY = FAMILY_COUNT };

/* Who answers: each model, and then the row's commonest report, which no model can beat. */
enum { COMMONEST = MODEL_COUNT, ANSWER_COUNT };

extern const char *const family_names[FAMILY_COUNT];
extern const char *const isear_source, *const isear_caveat;

struct situation {
    const char *cause;
    double desirability, praiseworthiness;
    uint64_t reports[FAMILY_COUNT];
    double felt[MODEL_COUNT][FAMILY_COUNT];
    unsigned answers[ANSWER_COUNT];
};

struct isear {
    VECTOR(struct situation) situations;
    uint64_t reports[FAMILY_COUNT];
    uint64_t named[ANSWER_COUNT][FAMILY_COUNT]; /* the reports that the answer agrees with */
};

static inline const char *answerer_name(unsigned answerer)
{
    return answerer == COMMONEST ? "commonest" : model_names[answerer];
}

static inline uint64_t all_families(const uint64_t *counts)
{
    uint64_t sum = 0;

    for (int i = 0; i < FAMILY_COUNT; i++)
        sum += counts[i];
    return sum;
}

/* Reads the counts at `path`, and plays them. */
emobet_status run_isear(struct arena *arena, const char *path, emobet_problems *problems,
                        struct isear *isear);
struct result_files isear_csv(struct arena *arena, const struct isear *isear);

#endif
