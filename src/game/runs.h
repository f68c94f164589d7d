/* Where trees stand.
 *
 * A run is one tree being walked: a conversation, or one NPC's behaviour. A strand is one
 * position in it, with the calls and scopes that lead there. A run has one strand, its trunk,
 * until a `parallel` forks one for each child.
 *
 * Whatever interrupts a strand is a fork too. It starts as a copy, goes back to the step that
 * has changed its mind, and takes over: the old strand and all its forks are dropped, and each
 * of their actions is told of once. An earlier step of a `priority` may still fail, so its fork
 * is first a trial. That takes over once it starts something or succeeds. If it falls through to
 * the step that is running, it is thrown away, and nothing has been disturbed. */
#ifndef GAME_RUNS_H
#define GAME_RUNS_H

#include "story/story.h"

/* What a strand does next with its `node`. From PHASE_MENU on, it rests. */
enum phase {
    PHASE_ENTER,    /* check its `if` and `once`, then run it */
    PHASE_RUN,      /* run it: those have been checked */
    PHASE_CHOSEN,   /* speak option number `progress` */
    PHASE_MEET,     /* NPCs who have just met recall their memories */
    PHASE_CONTINUE, /* go on with it, at `progress` */
    PHASE_ENDING,   /* tell of its action's `outcome` */
    PHASE_FINISH,   /* hand `outcome` to its parent */
    PHASE_MENU,     /* wait for the player to choose */
    PHASE_ASK,      /* or to type */
    PHASE_RUNNING,  /* wait for `until`, or for the host */
    PHASE_JOINING,  /* wait for its forks; `progress` is 1 once any has succeeded */
    PHASE_OVER,
};

enum outcome { SUCCESS, FAILURE, SKIPPED, ABORTED };

struct presence {
    const struct npc_list *present; /* see game_present() */
    uint32_t npc;                   /* the current one, or PERSON_NOBODY */
};

/* Nodes know their parents, so only calls and scoped nodes need the stack. */
struct frame {
    const struct node *node;
    bool is_call;
    struct presence outside;
};

/* Its parameters follow its frames. */
struct strand {
    const struct node *node;
    /* The `parallel` that it has come from; of a trial, the running step; NULL for the trunk. */
    const struct node *fork;
    const char *action; /* that has started, and not been told of again; or NULL */
    struct presence presence;
    double until;
    enum phase phase;
    enum outcome outcome;
    uint32_t progress, frame_count;
    uint16_t call_depth, fork_depth;
    uint16_t reviewed; /* how many priorities above it have looked again in this tick */
    uint8_t parent;
    bool is_trial;
    struct frame frames[];
};

/* Its strands follow it, and a behaviour's own tallies and marks follow those. */
struct run {
    const struct node *failed; /* where the latest failure began */
    uint32_t first_scene;
    uint32_t steps; /* since the last choice, or in this tick */
    uint32_t tick;  /* the latest that it has had */
    /* A bit for each strand. A dropped one has still to tell of its action. */
    uint32_t live, dropped, unreviewed;
    uint8_t trunk, current;
    bool has_started; /* in this tick */
};

/* How often a step has run; and under `best`, a number that is higher for the later of two. */
struct tally {
    uint32_t runs, lately;
};

struct run_layout {
    uint32_t strands, frames, calls, parameter_slots;
    size_t strand_size, tallies_at, marks_at, size; /* in bytes */
};

/* Room for text that is filled in. Set `used` to 0 to start it again. */
struct text_space {
    char *bytes;
    size_t used, room;
};

enum { MOST_IN_COMPANY = 32 };

/* What a conversation has beside its run. */
struct talk {
    uint32_t ending; /* a string, or NO_INDEX */
    uint32_t company[MOST_IN_COMPANY], company_count;
    /* A save opens its menu again, with the same draws. */
    struct rng rng_before_menu;
    bool reopens;
    uint32_t option_count;
    const struct node **options;
    const char **option_texts;
    const emobet_details **option_details;
    uint64_t *option_variants;
    struct text_space menu_space;
};

static inline struct strand *strand_of(struct run *run, const struct run_layout *layout,
                                       uint32_t index)
{
    return (struct strand *)(void *)((char *)(run + 1) + index * layout->strand_size);
}

static inline double *parameters_of(struct strand *strand, const struct run_layout *layout)
{
    return (double *)(void *)(strand->frames + layout->frames);
}

static inline bool is_resting(const struct strand *strand)
{
    return strand->phase >= PHASE_MENU;
}

/* Whether its node has begun, and so has opened its scope. */
static inline bool is_inside_node(const struct strand *strand)
{
    return strand->phase >= PHASE_MEET;
}

#endif
