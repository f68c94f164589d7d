/* What the walker shares with the files that run each family of steps. */
#ifndef GAME_WALKER_H
#define GAME_WALKER_H

#include "game/game.h"

static inline void move_to(emobet_game *game, const struct node *node, enum phase phase)
{
    game->strand->node = node;
    game->strand->phase = phase;
    game->strand->progress = 0;
}

static inline void finish(emobet_game *game, enum outcome outcome)
{
    game->strand->phase = PHASE_FINISH;
    game->strand->outcome = outcome;
}

/* A failure that starts at this node, as opposed to one that passes through. */
static inline void fail_here(emobet_game *game)
{
    game->run->failed = game->strand->node;
    finish(game, FAILURE);
}

/* Call it wherever the way on depends on the game's state. */
static inline void note_decision(emobet_game *game)
{
    game->loop.milestone = NULL;
}

static inline void run_children(emobet_game *game)
{
    if (game->strand->node->child)
        move_to(game, game->strand->node->child, PHASE_ENTER);
    else
        finish(game, SUCCESS);
}

static inline struct presence presence_of(const struct npc_list *npc_list)
{
    return (struct presence){npc_list, npc_list->count ? npc_list->npcs[0] : PERSON_NOBODY};
}

static inline void note_step(const emobet_game *game, const struct node *node, enum outcome outcome)
{
    if (game->probe.at_step && game->behaving != PERSON_NOBODY)
        game->probe.at_step(game->probe.subject, game->behaving, node, outcome);
}

static inline uint32_t step_limit(const emobet_game *game)
{
    return game->behaving == PERSON_NOBODY ? game->most_steps : MAX_STEPS_IN_A_TICK;
}

/* layout.c: all zeroes, but for its story, its extras and its pointers */
emobet_game *allocate_game(const emobet_story *story, struct game_extras extras);

/* walker.c */
/* Until there is an event or a fault; for a game that has no ticks. */
void walk_on(emobet_game *game);
void step(emobet_game *game);
/* The event of a conversation that rests at a menu, at an `ask` or at its end. */
void tell_of_rest(emobet_game *game);
void add_arguments(emobet_game *game, emobet_event *event);

/* strands.c */
/* A bit for each. An action that has ended already is told of as it ended. */
void drop_strands(emobet_game *game, uint32_t strands);
/* Drops every strand of the run, and enters a new trunk, which is over at that node. */
void stop_run(emobet_game *game, const struct node *node);
void start_run(emobet_game *game, uint32_t scene, struct presence presence);
/* It begins at the next tick. */
void start_behaviour(emobet_game *game, uint32_t npc);
/* From that number on, as not yet started. */
void add_conversations(emobet_game *game, uint32_t first);
/* Enters a copy of the strand; false if the game has faulted for want of room. */
bool fork_strand(emobet_game *game, const struct node *fork);
/* The strand takes its parent's place, and the parent's other forks are dropped. */
void take_over(emobet_game *game);
/* The same for each fork that leaving the present scene would leave. */
void leave_forks(emobet_game *game);
/* Goes back to the parent, as if this strand had never been. */
void end_strand(emobet_game *game);
/* Gives a parameter that has just been set to the other strands in the same call. */
void share_parameter(emobet_game *game, uint32_t variable);

/* actions.c */
void start_action(emobet_game *game);
void start_waiting(emobet_game *game);
void tell_of_ending(emobet_game *game);
void start_parallel(emobet_game *game);
void join_parallel(emobet_game *game);

/* review.c */
/* Looks again at each `priority`, `mood` and `while` above the strand. False if it is left as it
 * is. */
bool review_strand(emobet_game *game);
/* Only at each `while`, between two steps. True if one has stopped holding, and has failed. */
bool review_whiles(emobet_game *game);

/* ticks.c: true if the behaviours must have their tick first; the step is then run again */
bool tick_if_owed(emobet_game *game);

/* scenes.c: who is present */
struct presence presence_inside(const emobet_game *game, const struct node *node);
bool passes_conditions(emobet_game *game, const struct node *node);
void open_scope(emobet_game *game, const struct node *node);
void close_scope(emobet_game *game);
/* The current NPC, up to date. If there is none, the game faults. */
uint32_t require_npc(emobet_game *game);

static inline bool node_is_open(emobet_game *game, const struct node *node)
{
    game->run->steps++;
    return !(node->once || node->condition) || passes_conditions(game, node);
}

/* scenes.c: call, goto and leave */
/* Gives the call at that depth the scene's default values. */
void start_parameters(emobet_game *game, uint32_t depth, uint32_t scene);
void run_scene(emobet_game *game);
void call_scene(emobet_game *game);
void go_to_scene(emobet_game *game);
void leave_scene(emobet_game *game);
void return_from_scene(emobet_game *game);

/* menu.c */

void open_menu(emobet_game *game);
void offer_menu(emobet_game *game);
void take_option(emobet_game *game);

/* asking.c */
void start_asking(emobet_game *game);
void ask_for_answer(emobet_game *game);

/* variation.c */
void run_cycle(emobet_game *game);
void run_shuffle(emobet_game *game);
void run_best(emobet_game *game);

/* What caused an emotion: a step or an event, seen, told or recalled. */
struct elicitor {
    const char *cause;
    bool recalled;
    uint32_t teller;
    bool is_stimulus;              /* it was a Plutchik stimulus too */
    const struct reasons *reasons; /* or NULL */
};

/* experience.c: the NPC fills in the emotion, strength and mood of `news` */
void experience(emobet_game *game, uint32_t npc, struct memory news);

/* memory_steps.c */
void recall_memory(emobet_game *game);
void forget_memory(emobet_game *game);
void tell_memory(emobet_game *game);
void meet(emobet_game *game);

/* emotion_steps.c */
void game_feel(emobet_game *game, uint32_t npc, const struct feelings *felt,
               struct elicitor elicitor);
void add_emotions(emobet_game *game);
void appraise_event(emobet_game *game);
/* NULL if none fits. */
const struct node *arm_for(const struct node *selector, struct pad mood);
void select_by_mood(emobet_game *game);

/* faults.c */
void watch_for_loop(emobet_game *game);

#endif
