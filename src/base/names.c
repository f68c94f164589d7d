#include "base/names.h"

static uint32_t *slot_for(const struct names *names, struct slice name)
{
    uint64_t hash = slice_hash(HASH_START, name);
    uint32_t mask = names->slot_count - 1;
    uint32_t at = (uint32_t)(hash ^ (hash >> 32)) & mask;

    while (names->slots[at] && !slice_equals(name, names->list.items[names->slots[at] - 1]))
        at = (at + 1) & mask;
    return &names->slots[at];
}

static void double_slots(struct arena *arena, struct names *names)
{
    names->slot_count = MAX(names->slot_count * 2, 16);
    names->slots = NEW_ARRAY(arena, uint32_t, names->slot_count);
    for (uint32_t i = 0; i < names->list.count; i++)
        *slot_for(names, slice_of(names->list.items[i])) = i + 1;
}

uint32_t names_find(const struct names *names, struct slice name)
{
    /* An empty slot holds 0, which wraps to NO_INDEX. */
    return names->slot_count ? *slot_for(names, name) - 1 : NO_INDEX;
}

uint32_t names_intern(struct arena *arena, struct names *names, struct slice name)
{
    if (names->list.count >= names->slot_count / 2)
        double_slots(arena, names);

    uint32_t *slot = slot_for(names, name);

    if (!*slot) {
        PUSH(arena, names->list, arena_text(arena, name.start, name.length));
        *slot = names->list.count;
    }
    return *slot - 1;
}
