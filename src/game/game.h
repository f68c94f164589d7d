/* A running game: what its conversations and behaviours share. That is the minds, the variables
 * and the clock.
 *
 * A game is this struct and one block of memory, with the arrays that its pointers lead to. The
 * story works out at load how large each can get (story/measure.c), so playing never allocates;
 * only a host that adds to the game makes the block grow. A clone is a copy, after which
 * layout.c points the copy at its own arrays. Undo and the explorer rely on that.
 *
 * So nothing in the block may point into it, except what layout.c sets. The story is shared and
 * never changed. Also outside the block are the saved lists, and whatever a caller lends it: a
 * probe or an answerer. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/runs.h"
#include "game/saved_lists.h"
#include "story/story.h"

enum { MINUTES_PER_CHOICE = 1 };

enum fault {
    FAULT_NONE,
    FAULT_NO_ANSWER,
    FAULT_NOBODY_PRESENT,
    FAULT_CALLS_TOO_DEEP,
    FAULT_SCENE_NOT_RUNNING,
    FAULT_ENDLESS_LOOP,
    FAULT_TEXT_TOO_LONG,
    FAULT_TOO_MANY_STRANDS,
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

enum standing {
    IN_THE_GAME,
    LEAVING, /* it has been removed, but its actions have not been told of yet */
    GONE
};

/* A liking for someone who does no event in the story, but has done one for a host. */
struct tie {
    uint32_t person; /* plus one; 0 if there is none */
    double amount;
};

enum { MOST_TIES = 16, LONGEST_KEY = 63, MOST_CONVERSATIONS = 256 };

struct npc_key {
    char text[LONGEST_KEY + 1];
};

/* What has happened to an NPC, besides its mind. */
struct npc_state {
    const struct npc *config; /* the member of the cast that it is, or is made like */
    enum standing standing;
    bool is_listed; /* for a moment, to find one that a host has named twice */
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

/* Room beyond the story's needs: for a game saved before the story was edited, and for what a host
 * adds. */
struct game_extras {
    uint32_t frames, calls, strands, memories;
    uint32_t npcs, conversations;
    bool is_open; /* any event may happen, by and to anyone */
    size_t longest_string;
    struct saved_lists *saved_lists; /* or NULL */
};

/* Lets a playtest see every E-Selector, also one that fails and so gives no event. */
struct probe {
    void (*at_selector)(void *subject, const struct node *selector, uint32_t npc, struct pad mood);
    void *subject;
    /* Of each step of a behaviour that ends or is skipped. Either function may be NULL. */
    void (*at_step)(void *subject, uint32_t npc, const struct node *node, enum outcome outcome);
};

/* Why an event was felt as it was, beyond its numbers and the NPC's traits. */
struct reasons {
    bool is_appraised; /* or else the rest is not set */
    bool is_open;      /* it is a prospect that the NPC now awaits */
    uint32_t by, to;
    struct slant slant;
    double size, repeats, grudge;
    double sway; /* how far it moved the liking for whoever did it */
    /* The most that it took back of any wrong; which that was; and how many apologies it has had.
     */
    double mended;
    uint32_t offence, apologies;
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
    double minutes;
    uint64_t waits; /* how often the clock has moved */
    uint32_t wait_run_count;
    uint64_t turns;      /* choices made; in roam, turns on the map too */
    uint32_t first_free; /* no place before it is */
    uint32_t npc_count;  /* the cast, then the places of those that a host has added */

    /* Where the walker stands: see runs.h. Between calls, it is where the latest event came from.
     */
    struct strand *strand;
    struct run *run;
    const struct run_layout *layout;
    struct talk *talk; /* the conversation in focus */
    uint32_t focus;
    uint32_t behaving;  /* whose behaviour `run` is; or PERSON_NOBODY */
    double *parameters; /* by call depth, then by slot */
    uint8_t *marks;
    struct tally *tallies;

    /* See ticks.c. */
    bool has_ticks, is_hosted, owes_tick;
    uint32_t ticks, ticking; /* how many there have been; and the next NPC to have this one */
    uint32_t minutes_rested; /* by the conversation, since its latest step */

    uint32_t most_steps; /* that make a conversation's loop endless */
    struct loop_watch loop;
    enum fault fault;
    struct place fault_at;
    const struct node *fault_node;
    uint32_t fault_npc, fault_focus; /* whose behaviour, or else which conversation, had it */
    struct probe probe;
    emobet_answerer answerer;
    void *answerer_context;

    bool has_event;
    bool is_quiet; /* what is felt gives no event */
    emobet_event event;
    uint32_t event_person;
    /* These three are as a host last asked for them. */
    emobet_mood mood;
    emobet_emotion emotion;
    emobet_memory memory;
    emobet_emotion emotions[EMOTION_COUNT];
    struct reasons reasons; /* for the latest emotion event */
    uint64_t variants;      /* a bit for each that the latest line showed */
    struct text_store text_store;
    struct text_space event_space; /* for the latest line or values */
    bool is_naming;                /* a name is being filled in, so any name in it is not */

    /* The rest leads into the block: see layout.c. Call game_update_npc() or game_update_cast()
     * before using `minds` or `npc_states`. */
    char *block;
    size_t block_size;
    struct run_layout conversation_layout, behaviour_layout;
    struct mind *minds;
    struct npc_state *npc_states;
    struct memory *memories;    /* each NPC's state points to its part */
    struct wait_run *wait_runs; /* room for one more than there are NPCs */
    double *likings;            /* by NPC, then by doer */
    struct tie *ties;           /* by NPC, MOST_TIES each, if the game is open to a host */
    double *stakes;             /* by NPC, then by prospect; 0 unless it is open */
    struct npc_key *keys;       /* of those added */
    uint32_t *key_slots;        /* open addressing; an NPC's number plus one */
    double *variables;
    char *behaviours, *conversations; /* runs, by NPC and by number */
    struct talk *talks;
    char *menus;                    /* each talk points to its part */
    const struct node **candidates; /* for a shuffle to draw from */
    emobet_value *values;
    uint32_t *visits;
    uint8_t *story_marks; /* those of all conversations */
    struct tally *story_tallies;
    char *names; /* each name_template, as it is written and as it is shown */
    char *made_texts;
};

emobet_game *game_new(const emobet_story *story, uint64_t seed, struct game_extras extras);
/* layout.c: false without memory, and then nothing has changed */
bool game_grow(emobet_game *game, struct game_extras extras);
/* These three act on the conversation in focus, and leave whatever is under way in it. */
void game_start_at(emobet_game *game, uint32_t scene);
/* With these NPCs present, as `with` would have them; at most MOST_IN_COMPANY. */
void game_meet_in(emobet_game *game, uint32_t scene, const struct npc_list *npc_list);

void game_break_off(emobet_game *game);
/* cast.c */
/* An NPC of the cast, or one that has been added; PERSON_NOBODY if there is none. */
uint32_t game_find_npc(const emobet_game *game, const char *key);
/* In a place that is free, and that the game has room for. With no key, the place stays free. */
void game_add_npc(emobet_game *game, uint32_t npc, const char *key, uint32_t like);
void index_keys(emobet_game *game);
/* Frees the place of one that is LEAVING, unless a tree has still to tell of its action. What
 * others remember of it becomes nobody's doing. */
void forget_npc_if_told(emobet_game *game, uint32_t npc);
bool is_usable_key(const char *key);
/* Makes the NPC as its file has it, with its ranges drawn by `rng`. */
void game_start_npc(emobet_game *game, uint32_t npc, struct rng rng);
/* Passes on the teller's best news of a topic, if it has any. */
bool game_tell(emobet_game *game, uint32_t teller, uint32_t listener, struct topic topic);
/* asking.c */
/* What is wrong with an answer, for the player to read; NULL if emobet_game_answer() takes it. */
const char *why_not_answer(const emobet_game *game, const char *typed);
/* The same for any text that comes from outside. */
const char *why_not_text(struct slice text, enum value_type type);
/* For a textual variable. False if the text is too long or cannot be shown. */
bool game_set_text(emobet_game *game, uint32_t variable, const char *text);
/* time.c */
void game_wait(emobet_game *game, double minutes);
/* For a game in which no time has passed yet. */
void game_set_clock(emobet_game *game, double minutes);
struct hour game_hour(const emobet_game *game);
/* The job and traits that the seed gives the NPC under that key. */
struct villager game_draw_villager(const emobet_game *game, uint32_t npc, const char *key);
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
/* As its file has it, before anything happens. */
double game_first_liking(const emobet_game *game, uint32_t npc, uint32_t person);
/* For changing it; NULL if the game has no room for that, because nothing can change it. */
double *game_changing_liking(emobet_game *game, uint32_t npc, uint32_t person);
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

static inline const struct npc *game_npc(const emobet_game *game, uint32_t npc)
{
    return game->npc_states[npc].config;
}

/* The member of the cast that a person is, or is made like. */
static inline uint32_t game_like(const emobet_game *game, uint32_t person)
{
    return person < game->npc_count ? (uint32_t)(game_npc(game, person) - game->story->npcs)
                                    : person;
}

/* NULL for nobody. */
static inline const char *game_person_key(const emobet_game *game, uint32_t person)
{
    uint32_t cast = story_npc_count(game->story);

    return person >= cast && person < game->npc_count ? game->keys[person - cast].text
                                                      : story_person_key(game->story, person);
}

static inline struct strand *game_strand(const emobet_game *game, uint32_t index)
{
    return strand_of(game->run, game->layout, index);
}

static inline struct run *conversation_numbered(const emobet_game *game, uint32_t number)
{
    return (struct run *)(void *)(game->conversations + number * game->conversation_layout.size);
}

static inline struct run *behaviour_of(const emobet_game *game, uint32_t npc)
{
    return (struct run *)(void *)(game->behaviours + npc * game->behaviour_layout.size);
}

/* NULL stands for the company that the run began with. */
static inline struct npc_list game_present(const emobet_game *game, struct presence presence)
{
    if (presence.present)
        return *presence.present;
    if (game->behaving != PERSON_NOBODY)
        return (struct npc_list){&game->behaving, 1};
    return (struct npc_list){game->talk->company, game->talk->company_count};
}

/* Each of these three moves the walker there. */
void enter_conversation(emobet_game *game, uint32_t number);

static inline void enter_strand(emobet_game *game, uint32_t index)
{
    game->run->current = (uint8_t)index;
    game->strand = game_strand(game, index);
    game->parameters = parameters_of(game->strand, game->layout);
}

static inline void enter_behaviour(emobet_game *game, uint32_t npc)
{
    game->behaving = npc;
    game->layout = &game->behaviour_layout;
    game->run = behaviour_of(game, npc);
    game->marks = (uint8_t *)game->run + game->layout->marks_at;
    game->tallies = (struct tally *)(void *)((char *)game->run + game->layout->tallies_at);
    enter_strand(game, game->run->current);
}

static inline struct moment game_moment(const emobet_game *game, uint32_t npc)
{
    return (struct moment){game->story->model, &game_npc(game, npc)->mind_config.half_lives,
                           game->minutes};
}

/* Whether asking for the next event would only give this one again. */
static inline bool event_ends_turn(const emobet_event *event)
{
    return event->kind == EMOBET_EVENT_CHOICE || event->kind == EMOBET_EVENT_ASK ||
           event->kind == EMOBET_EVENT_BUSY || event->kind == EMOBET_EVENT_END ||
           event->kind == EMOBET_EVENT_FAULT;
}

/* A parameter must be one of the running scene's. */
static inline double *game_variable(const emobet_game *game, uint32_t variable)
{
    if (!is_parameter(game->story, variable))
        return &game->variables[variable];
    return &game->parameters[game->strand->call_depth * game->layout->parameter_slots +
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
