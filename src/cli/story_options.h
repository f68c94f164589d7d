/* The options that change a story as it is opened, for every command that takes them. */
#ifndef CLI_STORY_OPTIONS_H
#define CLI_STORY_OPTIONS_H

#include "cli/command.h"
#include "compile/open.h"

#define NPC_OPTION \
    { \
        "--npc", "NAME=FILE", "play that part from another NPC file" \
    }

#define MODEL_OPTION \
    { \
        "--model", "NAME|FILE", "use classic, social or a model's file" \
    }
#define SET_OPTION \
    { \
        "--set", "KEY=VALUE", "change the model: 'mood=false,likes.gain=0.4'" \
    }
#define VAR_OPTION \
    { \
        "--var", "NAME=VALUE...", "start a variable at that value; may be repeated" \
    }

/* The compiler checks them, since it knows the variables. */
void read_variable_settings(const struct invocation *invocation, int option,
                            struct story_options *story_options);
/* Adds nothing if the option is absent. False after a usage error. */
bool read_npc_overrides(const struct invocation *invocation, int option,
                        struct story_options *story_options);

#endif
