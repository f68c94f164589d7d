/* What the walker shares with the files that run each family of steps. */
#ifndef GAME_WALKER_H
#define GAME_WALKER_H

#include "game/game.h"

static inline void move_to(emobet_game *game, const struct node *node, enum phase phase)
{
    game->node = node;
    game->phase = phase;
    game->progress = 0;
}

static inline void finish(emobet_game *game, enum outcome outcome)
{
    game->phase = PHASE_FINISH;
    game->outcome = outcome;
}

/* A failure that starts at this node, as opposed to one that passes through. */
static inline void fail_here(emobet_game *game)
{
    game->failed = game->node;
    finish(game, FAILURE);
}

/* Call it wherever the way on depends on the game's state. */
static inline void note_decision(emobet_game *game)
{
    game->loop.milestone = NULL;
}

static inline void run_children(emobet_game *game)
{
    if (game->node->child)
        move_to(game, game->node->child, PHASE_ENTER);
    else
        finish(game, SUCCESS);
}

static inline struct presence presence_of(const struct npc_list *npc_list)
{
    return (struct presence){npc_list, npc_list->count ? npc_list->npcs[0] : PERSON_NOBODY};
}

/* scenes.c: who is present */
struct presence presence_inside(const emobet_game *game, const struct node *node);
bool passes_conditions(emobet_game *game, const struct node *node);
void open_scope(emobet_game *game, const struct node *node);
void close_scope(emobet_game *game);
/* The current NPC, up to date. If there is none, the game faults. */
uint32_t require_npc(emobet_game *game);

static inline bool node_is_open(emobet_game *game, const struct node *node)
{
    game->steps++;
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
void select_by_mood(emobet_game *game);

/* faults.c */
void watch_for_loop(emobet_game *game);

#endif
