/* One NPC's affect: emotions go in, a mood comes out. It needs no dialog. */
#ifndef AFFECT_MIND_H
#define AFFECT_MIND_H

#include "affect/dynamics.h"

enum dynamics { DYNAMICS_STEADY, DYNAMICS_EMOBET, DYNAMICS_COUNT };

extern const char *const dynamics_names[DYNAMICS_COUNT];

/* What an NPC's file says about how it feels. Minds share it and never change it. */
struct mind_config {
    const struct model *model;
    struct personality_range personality;
    enum dynamics dynamics;
    bool has_starting_mood;
    struct pad starting_mood;
    struct center starting_center; /* emobet only */
    struct half_lives half_lives;
    uint32_t unknown_emotions; /* one bit for each */
    /* What is felt in place of an emotion, with factors for intensities; or NULL. */
    const struct feelings *reactions[EMOTION_COUNT];
};

struct mind {
    struct pad mood;
    bool is_still; /* waiting has left nothing to fade, so more of it need not be worked out */
    const struct mind_config *config;
    struct personality personality;
    struct pad resting;
    struct pad strain; /* a steady push from the body: tiredness, hunger, drink */
    /* Under emobet dynamics only `active` is used. It never fades there, and answers feels(). */
    struct steady steady;
    struct fading fading;   /* cached, since most waits have the same length */
    struct center lifetime; /* emobet only: everything ever felt */
};

/* An NPC whose file is empty. */
struct mind_config default_mind_config(const struct model *model);
/* `rng` draws the traits that are ranges. */
void mind_start(struct mind *mind, const struct mind_config *config, struct rng *rng);
/* Steady dynamics also drops the active emotions. Emobet dynamics keeps them, and its center. */
void mind_set_mood(struct mind *mind, struct pad mood);
/* What raw strengths become in this NPC, by personality or by its own reactions. */
void mind_apply_personality(const struct mind *mind, const struct feeling *raw, size_t count,
                            struct feelings *felt);
/* Feels them all, then takes one mood step. */
void mind_feel(struct mind *mind, const struct feelings *felt);
/* The same for those of an event. Part of them lingers if it is grave, and so does the hope or
 * fear of a prospect that stays open. */
void mind_feel_lasting(struct mind *mind, const struct feelings *felt, double gravity,
                       bool is_open);
/* Makes the mood agree with emotions that have been eased. The paper's rule takes nothing back. */
void mind_settle(struct mind *mind);
void mind_strain(struct mind *mind, struct pad strain);
/* Waits that long, `times` times over. */
void mind_wait(struct mind *mind, double minutes, uint64_t times);
/* Whether more waiting can change it. */
bool mind_is_fading(const struct mind *mind);
struct center mind_center(const struct mind *mind);
double mind_intensity(const struct mind *mind, enum emotion emotion);

#endif
