/* The numbers that the rules of this folder run on. `classic` and `social` are two sets of them,
 * and a story may have its own. docs/model.md states the rules. */
#ifndef AFFECT_MODEL_H
#define AFFECT_MODEL_H

#include "affect/emotion.h"
#include "affect/parameters.h"
#include "base/decimal.h"

struct emotion_type {
    struct pad point;
    double trait_sign[TRAIT_COUNT]; /* whether a trait strengthens or weakens it */
    double liking;                  /* its pull on the liking for whoever caused it */
};

enum model_part { PART_MOOD, PART_MEMORY, PART_PERSONALITY, PART_COUNT };

extern const char *const model_part_names[PART_COUNT];

#define AS_FIELD(group, name, ...) double name;
#define AS_STRUCT(ROWS, group) \
    struct { \
        ROWS(AS_FIELD, group) \
    } group; // NOLINT(bugprone-macro-parentheses): it is a name

struct model {
    unsigned base; /* MODEL_CLASSIC or MODEL_SOCIAL */
    bool lacks[PART_COUNT];
    PARAMETER_GROUPS(AS_STRUCT)
    double resting[AXIS_COUNT][TRAIT_COUNT]; /* the last trait is stability, not neuroticism */
    struct emotion_type emotions[EMOTION_COUNT];
};

enum { MODEL_CLASSIC, MODEL_SOCIAL, MODEL_COUNT };

extern const char *const model_names[MODEL_COUNT];
extern const struct model classic_model;

struct model named_model(unsigned which);

/* One number of a model. Those of a group are numbered in a row. */
struct parameter {
    const char *group, *name;
    struct bounds bounds;
    const char *meaning;
    size_t offset;
};

size_t parameter_count(void);
struct parameter parameter_at(size_t index);

static inline double *parameter_in(struct model *model, struct parameter parameter)
{
    return (double *)(void *)((char *)model + parameter.offset);
}

static inline bool is_pleasant(const struct model *model, enum emotion emotion)
{
    return model->emotions[emotion].point.axis[PLEASURE] > 0;
}

/* How strongly this personality feels an emotion of raw strength `raw`. */
double felt_intensity(const struct model *model, const struct personality *personality,
                      enum emotion emotion, double raw);
/* Mehrabian's regression. His fifth factor is emotional stability; the two
 * dynamics disagree on how it follows from neuroticism, so the caller says. */
struct pad resting_mood(const struct model *model, const struct personality *personality,
                        double stability);

static inline struct center center_add(const struct model *model, struct center center,
                                       struct feeling feeling)
{
    struct pad pull = pad_scale(model->emotions[feeling.emotion].point, feeling.intensity);

    return (struct center){pad_add(center.sum, pull), center.weight + feeling.intensity};
}

#endif
