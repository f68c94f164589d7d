#include "cli/story_options.h"

static bool add_npc_override(struct arena *arena, struct slice part,
                             struct story_options *story_options)
{
    const char *equals = slice_find(part, "=");

    if (!equals || equals == part.start || equals + 1 == slice_end(part))
        return false;

    struct slice npc = slice_trim(slice_between(part.start, equals));
    struct slice path = slice_trim(slice_between(equals + 1, slice_end(part)));

    PUSH(arena, story_options->npc_overrides,
         (struct npc_override){arena_text(arena, npc.start, npc.length),
                               arena_text(arena, path.start, path.length)});
    return true;
}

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
