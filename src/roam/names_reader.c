/* Reads the `names:` of the villagers and of a kind of creature. These are only what is shown,
 * so a save does not depend on them. */
#include "compile/compiler.h"
#include "roam/world_config.h"
#include "yaml/fields.h"

struct name_list {
    VECTOR(const char *) list;
};

/* In an order that the seed picks. */
static struct name_list read_names(struct loader *loader, const struct item *item, struct rng rng)
{
    struct name_list names = {0};

    for (struct parts parts = parts_of(loader, item, "names"); next_part(loader, &parts);) {
        const char *name = arena_format(&loader->scratch, "%.*s", SLICE_ARGS(parts.text));
        uint32_t other = rng_below(&rng, names.list.count + 1);

        if (keyword_index(parts.text, names.list.items, names.list.count) != NO_INDEX)
            report(loader, part_place(&parts), "'%s' is in this list twice", name);
        if (strpbrk(name, "{}|"))
            report(loader, part_place(&parts), "a name here cannot have '{', '}' or '|' in it");
        PUSH(&loader->scratch, names.list, name);
        names.list.items[names.list.count - 1] = names.list.items[other];
        names.list.items[other] = name;
    }
    return names;
}

void name_villagers(struct loader *loader, emobet_story *story, const struct role *role,
                    const struct item *names, uint64_t seed)
{
    static const char *const keys[] = {"given", "family"};
    const struct item *values[COUNT_OF(keys)];

    read_fields(loader, names, keys, COUNT_OF(keys), values);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        need_key(loader, names, values[i], keys[i]);

    struct name_list given = read_names(loader, values[0], rng_stream(seed, "given names"));
    struct name_list family = read_names(loader, values[1], rng_stream(seed, "family names"));

    for (uint32_t i = 0; i < role->npc_count && given.list.count > 0 && family.list.count > 0;
         i++) {
        uint32_t round = i / HOUSEHOLD / family.list.count;
        uint32_t surname = i / HOUSEHOLD % family.list.count;
        uint32_t first = ((surname + round) * HOUSEHOLD + i % HOUSEHOLD) % given.list.count;

        story->npcs[role->first_npc + i].name =
            names_intern(loader->kept, &story->strings,
                         slice_of(arena_format(&loader->scratch, "%s %s", given.list.items[first],
                                               family.list.items[surname])));
    }
}

void name_creatures(struct loader *loader, emobet_story *story, const struct role *role,
                    const struct item *names, uint64_t seed)
{
    static const char *const keys[] = {"given", "after"};
    const struct item *values[COUNT_OF(keys)];

    read_fields(loader, names, keys, COUNT_OF(keys), values);
    if (!need_key(loader, names, values[0], keys[0]) ||
        !need_key(loader, names, values[1], keys[1]) ||
        !expect_word(loader, values[1], "an event") ||
        find_in_story(loader, &story->event_names, "event", values[1]->at, values[1]->text) ==
            NO_INDEX)
        return;

    struct name_list given = read_names(loader, values[0], rng_stream(seed, role->name));
    struct compiler compiler = compiler_for(loader, story);

    for (uint32_t i = 0; given.list.count > 0 && i < role->npc_count && !loader->errors; i++) {
        struct item item = *values[1];

        item.text = item.prose =
            slice_of(arena_format(&loader->scratch, "{befell(%s) ? %s | %s}", values[1]->text.start,
                                  given.list.items[i % given.list.count], role->name));
        give_name_template(&compiler, role->first_npc + i, &item);
    }
}
