/* The keys that change a world. The screen and a script both come through here, so a seed
 * and a list of keys replay exactly. */
#ifndef ROAM_CONTROLS_H
#define ROAM_CONTROLS_H

#include "roam/player.h"

/* What Esc and Tab are in a list of keys. */
enum { KEY_CLOSE = '0', KEY_NEXT_TARGET = 'n' };

struct control {
    const char *keys;
    const char *label, *help;
    void (*act)(struct world *world, char key);
};

extern const struct control controls[];
extern const size_t control_count;

bool is_world_key(int key);
/* One that means nothing just now is ignored. */
void world_press(struct world *world, char key);

/* What the digits would answer. */
struct prompt {
    const char *title; /* NULL in a conversation */
    VECTOR(const char *) options;
    const emobet_details *const *details; /* by option, in a conversation; or NULL */
};

/* No options if nothing is being asked. */
struct prompt world_prompt(struct arena *arena, const struct world *world);
/* `option` is from 0. */
void world_answer(struct world *world, size_t option);

#endif
