/* Watches NPCs' behaviours run. A story's run in a copy of its game, as a preview. A world's need
 * the map, so there it is the real game, and each tick is a real turn. */
#ifndef SESSION_TREE_WATCH_H
#define SESSION_TREE_WATCH_H

#include "play/playthrough.h"
#include "session/tree_trace.h"

struct tree_watch {
    struct arena arena;
    struct playthrough *playthrough;
    emobet_game *game;
    bool is_preview, is_in_tick;
    VECTOR(uint32_t) npcs; /* those who have a behaviour */
    struct trace **traces; /* by NPC; NULL until it is needed */
    uint32_t place;        /* in `npcs`, of the one that is shown */
    struct trace *shown;
};

/* Shows `npc` if it can. `among` may be NULL, for everyone. The watch must not move afterwards. If
 * `npcs` is empty, it can only be closed. */
void tree_watch_open(struct tree_watch *watch, struct playthrough *playthrough, uint32_t npc,
                     const struct npc_list *among);
void tree_watch_close(struct tree_watch *watch);
void tree_watch_show(struct tree_watch *watch, uint32_t place);

/* Each returns NULL, or why nothing more has happened. */
/* Finishes the tick that is under way, or else makes a whole one. */
const char *tree_watch_tick(struct tree_watch *watch);
/* In a preview: until the NPC that is shown has done one more thing. */
const char *tree_watch_step(struct tree_watch *watch);

/* In a preview: one of the story's events happens before the NPC that is shown. */
void tree_watch_raise(struct tree_watch *watch, uint32_t event);

/* Whether it is the arm that the present mood would take. */
bool is_open_arm(const struct tree_watch *watch, const struct traced_step *step);
/* What to show beside a step: its reason, its time left, or what it asks for. */
const char *step_remark(struct arena *arena, const struct tree_watch *watch,
                        const struct traced_step *step);

#endif
