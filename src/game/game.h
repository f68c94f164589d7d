/* A running game.
 *
 * A game is one block of memory: this struct, and after it the arrays that its pointers lead to.
 * The story works out at load how large each array can get (story/measure.c), so playing never
 * allocates. A clone is a copy, after which lay_out() points the copy at its own arrays. Undo
 * and the explorer rely on that.
 *
 * So nothing in the block may point into it, except what lay_out() and emobet_game_clone() set.
 * The story is shared and never changed. Also outside the block are the saved lists, and
 * whatever a caller lends it: a probe, or the list given to game_meet_in(). */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/saved_lists.h"
#include "story/story.h"

enum { MINUTES_PER_CHOICE = 1 };

/* What the game does next with its `node`. */
enum phase {
    PHASE_ENTER,    /* check its `if` and `once`, then run it */
    PHASE_RUN,      /* run it: those have been checked */
    PHASE_MEET,     /* NPCs who have just met recall their memories */
    PHASE_CONTINUE, /* go on with it, at `progress` */
    PHASE_FINISH,   /* hand `outcome` to its parent */
    PHASE_MENU,     /* wait for the player: the tree's "running" */
    PHASE_CHOSEN,   /* speak option number `progress` */
    PHASE_ASK,      /* wait for the player to type */
    PHASE_OVER,
};

enum outcome { SUCCESS, FAILURE, SKIPPED };

enum fault {
    FAULT_NONE,
    FAULT_NO_ANSWER,
    FAULT_NOBODY_PRESENT,
    FAULT_CALLS_TOO_DEEP,
    FAULT_SCENE_NOT_RUNNING,
    FAULT_ENDLESS_LOOP,
    FAULT_TEXT_TOO_LONG,
};

struct presence {
    const struct npc_list *present;
    uint32_t npc; /* the current one, or PERSON_NOBODY */
};

/* Nodes know their parents, so only calls and scoped nodes need the stack. */
struct frame {
    const struct node *node;
    bool is_call;
    struct presence outside;
};

/* The outermost jump, and the first few scenes, of what looks like an endless loop. */
struct loop_watch {
    const struct node *jump;
    uint32_t jump_depth;
    uint32_t scenes[6];
    uint32_t scene_count;
    /* A jump that has been passed with nothing decided since; or NULL. */
    const struct node *milestone;
    uint32_t milestone_steps, milestone_depth;
};

/* What has happened to an NPC, besides its mind. */
struct npc_state {
    struct memories memories;
    struct plutchik_state plutchik; /* as stimuli have left it; game_reaction() has the rest */
    struct villager villager;       /* if the story has routines */
    double last_met;                /* when it last took part; -infinity at first */
    /* How far it and its mind have followed the clock; see time.c. */
    double minutes;
    uint64_t waits;
    uint32_t wait_run;
};

/* Some waits in a row that were equally long. */
struct wait_run {
    double minutes;
    uint64_t end; /* the number of all waits, up to its last */
};

/* Room beyond the story's needs, for a game saved before the story was edited. */
struct game_extras {
    uint32_t frames, calls, memories;
    size_t longest_string;
    struct saved_lists *saved_lists; /* or NULL */
};

/* Lets a playtest see every E-Selector, also one that fails and so gives no event. */
struct probe {
    void (*at_selector)(void *subject, const struct node *selector, uint32_t npc, struct pad mood);
    void *subject;
};

/* Why an event was felt as it was, beyond its numbers and the NPC's traits. */
struct reasons {
    bool is_appraised; /* or else the rest is not set */
    bool is_open;      /* it is a prospect that the NPC now awaits */
    uint32_t by, to;
    struct slant slant;
    double size, repeats, grudge;
    /* The most that it took back of any wrong; which that was; and how many apologies it has had.
     */
    double mended;
    uint32_t offence, apologies;
};

/* How often a step has run; and under `best`, a number that is higher for the later of two. */
struct tally {
    uint32_t runs, lately;
};

/* Where the texts that the game has made are: see texts.h. All count bytes from `made_texts`. */
struct text_store {
    uint32_t start, top;  /* of those in use */
    uint32_t room, spare; /* that kept ones may fill; and for working out, above that */
};

struct emobet_game {
    const emobet_story *story;
    struct game_extras extras;
    uint64_t seed;
    struct rng rng;
    struct rng rng_before_menu; /* a save opens its menu again, with the same draws */
    double minutes;
    uint64_t waits; /* how often the clock has moved */
    uint32_t wait_run_count;
    uint64_t turns;  /* choices made; in roam, turns on the map too */
    uint32_t ending; /* a string, or NO_INDEX */

    const struct node *node;
    enum phase phase;
    enum outcome outcome;
    uint32_t progress;
    struct presence presence;
    uint32_t first_scene, frame_count, call_depth;

    uint32_t steps, most_steps; /* since the last choice, and how many make a loop endless */
    struct loop_watch loop;
    const struct node *failed; /* where the latest failure began */
    enum fault fault;
    struct place fault_at;
    const struct node *fault_node;
    struct probe probe;

    bool has_event;
    emobet_event event;
    uint32_t event_person;
    emobet_mood mood; /* as a host last asked for it */
    emobet_emotion emotions[EMOTION_COUNT];
    struct reasons reasons; /* for the latest emotion event */
    uint32_t option_count;
    uint64_t variants; /* a bit for each that the latest line showed */
    struct text_store text_store;
    size_t text_used, text_room; /* of `text_space` */
    bool is_naming;              /* a name is being filled in, so any name in it is not */

    /* These point into the rest of the block. Call game_update_npc() or game_update_cast() before
     * using the first two. */
    struct mind *minds;
    struct npc_state *npc_states;
    struct memory *memories;    /* each NPC's state points to its part */
    struct wait_run *wait_runs; /* room for one more than there are NPCs */
    double *likings;            /* by NPC, then by doer */
    double *stakes;             /* by NPC, then by prospect; 0 unless it is open */
    double *variables;
    double *parameters; /* by call depth, then by slot */
    struct frame *frames;
    const struct node **options;
    const char **option_texts;
    const emobet_details **option_details;
    uint64_t *option_variants;
    emobet_value *values;
    struct tally *tallies;
    uint32_t *visits;
    uint8_t *marks;

    char *names;      /* each name_template, as it is written and as it is shown */
    char *text_space; /* the latest line, menu or values */
    char *made_texts;
};

emobet_game *game_new(const emobet_story *story, uint64_t seed, struct game_extras extras);
/* Leaves whatever is under way. */
void game_start_at(emobet_game *game, uint32_t scene);
/* For a host that plays scene after scene: starts one with these NPCs present, as `with` would. The
 * list must last until the scene ends. */
void game_meet_in(emobet_game *game, uint32_t scene, const struct npc_list *npc_list);
/* Ends the story where it stands. */
void game_break_off(emobet_game *game);
/* Makes the NPC as its file has it, with its ranges drawn by `rng`. */
void game_start_npc(emobet_game *game, uint32_t npc, struct rng rng);
/* Passes on the teller's best news of a topic, if it has any. */
bool game_tell(emobet_game *game, uint32_t teller, uint32_t listener, struct topic topic);
/* asking.c */
/* What is wrong with an answer, for the player to read; NULL if emobet_game_answer() takes it. */
const char *why_not_answer(const emobet_game *game, const char *typed);
/* For a textual variable. False if the text is too long or cannot be shown. */
bool game_set_text(emobet_game *game, uint32_t variable, const char *text);
/* time.c */
void game_wait(emobet_game *game, double minutes);
/* For a game in which no time has passed yet. */
void game_set_clock(emobet_game *game, double minutes);
struct hour game_hour(const emobet_game *game);
/* Puts an NPC that has just been made at the present time. */
void start_npc_clock(emobet_game *game, uint32_t npc);
void replay_waits(emobet_game *game, uint32_t npc);

/* Each lets the time that has passed take effect. When they are called makes no difference to the
 * game. */
void game_update_cast(emobet_game *game);

static inline void game_update_npc(emobet_game *game, uint32_t npc)
{
    if (game->npc_states[npc].waits != game->waits)
        replay_waits(game, npc);
}

double game_liking(const emobet_game *game, uint32_t npc, uint32_t person);
/* NULL if nothing in the story can change it. */
double *game_changing_liking(const emobet_game *game, uint32_t npc, uint32_t person);
/* NULL if it has none. */
struct memory *game_strongest_memory(const emobet_game *game, uint32_t npc, struct topic topic);
/* How far an open prospect would befall the NPC itself; 0 if it does not await the event. */
double game_stake(const emobet_game *game, uint32_t npc, uint32_t event);
/* False if nothing in the story settles that prospect, so that it is never open. */
bool game_set_stake(emobet_game *game, uint32_t npc, uint32_t event, double stake);
/* The NPC's place on Plutchik's wheel, and its stance. */
struct plutchik_state game_reaction(const emobet_game *game, uint32_t npc);
/* What a variable, a parameter or `ending` holds, untranslated. */
const char *game_string(const emobet_game *game, double value);
/* As the player should read it now. NULL for nobody. */
const char *game_person_name(emobet_game *game, uint32_t person);
/* Stops the game. Only the first fault counts. */
void game_fault(emobet_game *game, enum fault fault, struct place at);
/* Takes back the fault of a game whose `most_steps` was lowered, and lets it run to the real limit.
 */
void game_allow_more_steps(emobet_game *game);
/* Starts the event that emobet_game_next() will return; the caller adds the rest. */
emobet_event *game_emit(emobet_game *game, emobet_event_kind kind, uint32_t person,
                        const char *text);

static inline struct moment game_moment(const emobet_game *game, uint32_t npc)
{
    return (struct moment){game->story->model, &game->story->npcs[npc].mind_config.half_lives,
                           game->minutes};
}

/* Whether asking for the next event would only give this one again. */
static inline bool event_ends_turn(const emobet_event *event)
{
    return event->kind == EMOBET_EVENT_CHOICE || event->kind == EMOBET_EVENT_ASK ||
           event->kind == EMOBET_EVENT_END || event->kind == EMOBET_EVENT_FAULT;
}

/* A parameter must be one of the running scene's. */
static inline double *game_variable(const emobet_game *game, uint32_t variable)
{
    if (!is_parameter(game->story, variable))
        return &game->variables[variable];
    return &game->parameters[game->call_depth * game->story->needs.parameter_slots +
                             game->story->variables.items[variable].slot];
}

static inline uint32_t game_runs(const emobet_game *game, const struct node *node)
{
    return node->tally == NO_INDEX ? 0 : game->tallies[node->tally].runs;
}

static inline bool game_has_mark(const emobet_game *game, const struct node *node, enum mark mark)
{
    return (game->marks[node->marks] >> mark) & 1;
}

static inline void game_mark(emobet_game *game, const struct node *node, enum mark mark, bool on)
{
    unsigned others = game->marks[node->marks] & ~(1U << mark);

    game->marks[node->marks] = (uint8_t)(others | (unsigned)on << mark);
}

static inline emobet_pad public_pad(struct pad pad)
{
    return (emobet_pad){pad.axis[PLEASURE], pad.axis[AROUSAL], pad.axis[DOMINANCE]};
}

static inline struct pad inner_pad(emobet_pad pad)
{
    return (struct pad){{pad.pleasure, pad.arousal, pad.dominance}};
}

#endif
