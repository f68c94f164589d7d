/* A crowd with its own tables, by name and number. */
#include <stdlib.h>

#include "routine/crowd.h"
#include "routine/reader.h"
#include "routine/tables.h"

struct emobet_crowd {
    struct arena arena;
    struct crowd *crowd;
};

emobet_status emobet_crowd_open(const emobet_files *files, const char *path, size_t count,
                                uint64_t seed, emobet_problems *problems, emobet_crowd **out)
{
    const struct routines *routines = NULL;
    emobet_crowd *made = calloc(1, sizeof *made);
    emobet_status status =
        made ? open_routines(&made->arena, files, path, problems, &routines) : EMOBET_NO_MEMORY;

    *out = NULL;
    if (status == EMOBET_OK)
        made->crowd = crowd_new(routines, seed, count);
    if (status != EMOBET_OK || !made->crowd) {
        emobet_crowd_free(made);
        return status == EMOBET_OK ? EMOBET_NO_MEMORY : status;
    }
    crowd_populate(made->crowd, (struct span){0, count});
    *out = made;
    return EMOBET_OK;
}

void emobet_crowd_free(emobet_crowd *crowd)
{
    if (!crowd)
        return;
    free(crowd->crowd);
    arena_free(&crowd->arena);
    free(crowd);
}

emobet_status emobet_crowd_live(emobet_crowd *crowd, size_t first, size_t count, uint64_t hour,
                                uint64_t hours)
{
    if (first > crowd->crowd->count || count > crowd->crowd->count - first ||
        hours > UINT64_MAX - hour)
        return EMOBET_BAD_CALL;
    if (count > 0)
        crowd_live(crowd->crowd, (struct span){first, count}, (struct span){hour, hours},
                   &(struct census){0});
    return EMOBET_OK;
}

static const struct action_type *action_in(const struct crowd *crowd, const uint8_t *actions,
                                           size_t villager)
{
    return villager < crowd->count && actions[villager] != NONE
               ? &crowd->routines->actions.items[actions[villager]]
               : NULL;
}

const char *emobet_crowd_action(const emobet_crowd *crowd, size_t villager)
{
    const struct action_type *action = action_in(crowd->crowd, crowd->crowd->actions, villager);

    return action ? action->name : NULL;
}

const char *emobet_crowd_job(const emobet_crowd *crowd, size_t villager)
{
    const struct action_type *job = action_in(crowd->crowd, crowd->crowd->jobs, villager);

    return job ? job->worker : NULL;
}

double emobet_crowd_state(const emobet_crowd *crowd, size_t villager, const char *state)
{
    uint32_t index = find_routine_word(crowd->crowd->routines, WORD_STATE, slice_of(state));

    if (index == NO_INDEX || villager >= crowd->crowd->count)
        return -1;
    return (double)crowd->crowd->states[index][villager] / STATE_ONE;
}

bool emobet_crowd_has_trait(const emobet_crowd *crowd, size_t villager, const char *trait)
{
    uint32_t word = find_routine_word(crowd->crowd->routines, WORD_TRAIT, slice_of(trait));

    if (word == NO_INDEX || villager >= crowd->crowd->count)
        return false;

    struct villager one = crowd_get(crowd->crowd, villager);

    return has_trait_word(&one, word);
}
