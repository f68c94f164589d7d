/* How control moves through the tree. Each file that runs a family of nodes
 * declares its part here; step.c dispatches to them. */
#ifndef STORY_FLOW_H
#define STORY_FLOW_H

#include "story/game.h"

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

static inline struct stage stage_of(const struct company *company)
{
    return (struct stage){company, company->count ? company->npcs[0] : PERSON_NOBODY};
}

/* stage.c: who is there */
struct stage stage_inside(const emobet_game *game, const struct node *node);
bool passes_conditions(emobet_game *game, const struct node *node);
void open_scope(emobet_game *game, const struct node *node);
void close_scope(emobet_game *game);
/* The current NPC. If there is none, the game faults. */
uint32_t require_npc(emobet_game *game);

static inline bool node_is_open(emobet_game *game, const struct node *node)
{
    game->steps++;
    return !(node->once || node->condition) || passes_conditions(game, node);
}

/* scenes.c */
void run_scene(emobet_game *game);
void call_scene(emobet_game *game);
void go_to_scene(emobet_game *game);
void leave_scene(emobet_game *game);
void return_from_scene(emobet_game *game);

/* menu.c */
void open_menu(emobet_game *game);
void offer_menu(emobet_game *game);
void take_option(emobet_game *game);

/* variation.c */
void deal_in_turn(emobet_game *game);
void deal_at_random(emobet_game *game);

/* What caused an emotion: a step or an event, seen, told or recalled. */
struct elicitor {
    const char *cause;
    bool recalled;
    uint32_t teller;
    bool stirred; /* it was a Plutchik stimulus too */
};

/* experience.c: `news` lacks only what the NPC makes of it */
void experience(emobet_game *game, uint32_t npc, struct memory news);

/* memory_nodes.c */
void recall_memory(emobet_game *game);
void forget_memory(emobet_game *game);
void tell_memory(emobet_game *game);
void meet(emobet_game *game);

/* emotion_nodes.c */
void game_feel(emobet_game *game, uint32_t npc, const struct feelings *felt,
               struct elicitor elicitor);
void add_emotions(emobet_game *game);
void appraise_event(emobet_game *game);
void select_by_mood(emobet_game *game);

/* faults.c */
void watch_for_loop(emobet_game *game);

#endif
