#include "town/routines.h"

const struct routines *routines_as_printed(struct arena *arena, const struct routines *routines)
{
    struct routines *printed = NEW(arena, struct routines);

    *printed = *routines;
    printed->states.items = arena_duplicate(arena, routines->states.items,
                                            routines->states.count * sizeof(struct state_type));
    printed->actions.items = arena_duplicate(arena, routines->actions.items,
                                             routines->actions.count * sizeof(struct action_type));
    printed->effects.items = NEW_ARRAY(arena, struct effect, routines->effects.count);
    for (uint32_t i = 0; i < printed->states.count; i++)
        printed->states.items[i].decay = 0;
    for (uint32_t i = 0; i < printed->actions.count; i++)
        printed->actions.items[i].habit = 0;
    for (uint32_t i = 0; i < printed->effects.count; i++) {
        printed->effects.items[i] = routines->effects.items[i];
        printed->effects.items[i].habit = 0;
    }
    printed->weathers.count = 0;
    printed->sickness = (struct sickness){0};
    return printed;
}

static const char *past_gaps(const char *at, const char *end)
{
    while (at < end && keyword_fold(*at) == '_')
        at++;
    return at;
}

bool names_agree(struct slice typed, const char *name)
{
    const char *at = typed.start;

    if (!name)
        return false;
    for (const char *end = name + strlen(name);; at++, name++) {
        at = past_gaps(at, slice_end(typed));
        name = past_gaps(name, end);
        if (at == slice_end(typed) || name == end)
            return at == slice_end(typed) && name == end;
        if (keyword_fold(*at) != keyword_fold(*name))
            return false;
    }
}

const char *habit_word(const struct routines *routines, uint32_t word)
{
    const struct habit_type *habit = &routines->habits.items[word / 2];

    return word % 2 ? habit->opposite : habit->name;
}
