#include "cli/story_options.h"

void read_variable_settings(const struct invocation *invocation, int option,
                            struct story_options *story_options)
{
    const struct value_list *given = &invocation->all_values[option];

    for (uint32_t i = 0; i < given->list.count; i++)
        PUSH(invocation->arena, story_options->settings, given->list.items[i]);
}

bool read_npc_overrides(const struct invocation *invocation, int option,
                        struct story_options *story_options)
{
    const char *list = invocation->values[option];

    if (!list)
        return true;

    struct slice rest = slice_of(list);

    for (struct slice part; slice_split(&rest, ',', &part);) {
        if (!add_npc_override(invocation->arena, part, story_options)) {
            usage_error(invocation->command,
                        "--npc takes NAME=FILE, with commas between several, not '%s'", list);
            return false;
        }
    }
    return true;
}
