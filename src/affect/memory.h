/* What an NPC remembers. The two stores are from Belle et al. (IV.C); the rules
 * are ours, and docs/model.md states them. Events and people are the caller's
 * numbers. */
#ifndef AFFECT_MEMORY_H
#define AFFECT_MEMORY_H

#include "affect/dynamics.h"

enum { SHORT_TERM_SIZE = 7, LONG_TERM_SIZE = 24, MEMORY_SIZE = SHORT_TERM_SIZE + LONG_TERM_SIZE };

/* What is left to mend of a remembered wrong. */
struct offence {
    double hurt;        /* from 0 to 1, at `fades_from` */
    double liking_lost; /* for its doer */
    double mended;      /* the share taken back since it last happened */
    uint32_t unanswered, apologies;
};

/* Times are minutes on the game's clock. */
struct memory {
    uint32_t event, by, to; /* together, what makes two memories the same */
    bool is_hearsay, is_long_term;
    uint32_t teller; /* of hearsay */
    uint32_t times;
    enum emotion emotion;
    struct pad mood; /* at the time */
    double when;     /* it last happened, or was last heard of */
    double strength; /* at `fades_from` */
    double fades_from, fades_out;
    double certainty; /* 1 at first hand, and less with each telling */
    double worn;      /* by recall, from 0 to 1, at `recalled_at` */
    double recalled_at;
    double worth;   /* it fades as if it were at least this strong */
    double gravity; /* from 0 to 1 */
    double repeats; /* how often it had happened lately, at `when` */
    bool is_permanent;
    struct offence offence;
};

/* Both stores. */
struct memories {
    struct memory *items;
    uint32_t count;
    uint32_t room;         /* MEMORY_SIZE, or all that can happen if that is less */
    double all_last_until; /* memories_fade() has nothing to do before this */
};

/* The rules, the NPC's half-lives, and the time. */
struct moment {
    const struct model *model;
    const struct half_lives *half_lives;
    double now;
};

double memory_strength(const struct memory *memory, struct moment moment);
/* How often it has happened lately; 0 for NULL. */
double memory_repeats(const struct memory *memory, struct moment moment);
/* The one that is the same as `like`, or NULL. */
struct memory *memories_find(const struct memories *memories, const struct memory *like);
/* Takes in what has just been felt, merging it with an earlier memory of the same. */
void memories_add(struct memories *memories, struct memory fresh, struct moment moment);
/* Puts back a memory as it was, from a save or from before the story. */
void memories_restore(struct memories *memories, struct memory memory, struct moment moment);
void memories_drop(struct memories *memories, struct memory *memory);
void memories_fade(struct memories *memories, double now);

/* How strongly the memory is felt again; 0 if it is worn out for now. */
double memory_recall(struct memory *memory, struct moment moment);
/* How much of an event's force comes through when this memory of it is told. */
double hearsay_certainty(const struct memory *told, struct moment tellers, double liking_for_teller,
                         double liking_for_victim);

#endif
