/* Reads a world's `levels:`. */
#include "base/spelling.h"
#include "roam/world_config.h"
#include "yaml/fields.h"

static const struct role *find_kind(struct loader *loader, const struct world_config *config,
                                    const struct parts *parts)
{
    struct guess guess = {.typed = parts->text};

    for (const struct role *role = config->roles.items;
         role < config->roles.items + config->roles.count; role++) {
        if (role->rank != CREATURE)
            continue;
        if (slice_equals(parts->text, role->name))
            return role;
        guess_offer(&guess, role->name);
    }
    report_unknown(loader, part_place(parts), "the world has no creature", &guess, NULL);
    return NULL;
}

static struct cellar_style read_style(struct loader *loader, const struct item *shape,
                                      const struct item *clutter)
{
    static const char *const shapes[SHAPE_COUNT] = {"rooms", "caves", "hall"};
    static const char *const clutters[] = {"pillars", "pools", "roots"};
    static const char terrain[COUNT_OF(clutters)] = {WALL, WATER, TREE};
    struct cellar_style style = {ROOMS, '\0'};
    uint32_t found;

    if (expect_word(loader, shape, "a shape") &&
        (found = read_keyword(loader, shape->at, shape->text, "unknown shape", shapes,
                              SHAPE_COUNT)) != NO_INDEX)
        style.shape = (enum cellar_shape)found;
    if (expect_word(loader, clutter, "a kind of clutter") &&
        (found = read_keyword(loader, clutter->at, clutter->text, "unknown clutter", clutters,
                              COUNT_OF(clutters))) != NO_INDEX)
        style.clutter = terrain[found];
    return style;
}

static struct level_config read_level(struct loader *loader, const struct world_config *config,
                                      const struct item *item)
{
    enum { NAME, GOAL, SHAPE, CLUTTER, CREATURES, KEY_COUNT };
    static const char *const keys[KEY_COUNT] = {"name", "goal", "shape", "clutter", "creatures"};
    const struct item *values[KEY_COUNT];
    struct level_config level = {0};

    read_fields(loader, item, keys, KEY_COUNT, values);
    level.name = read_prose(loader, values[NAME]);
    level.goal = read_prose(loader, values[GOAL]);
    level.style = read_style(loader, values[SHAPE], values[CLUTTER]);
    for (struct parts parts = parts_of(loader, values[CREATURES], "kinds of creature");
         next_part(loader, &parts);)
        PUSH(loader->kept, level.kinds, find_kind(loader, config, &parts));
    if (level.style.shape == HALL && (level.kinds.count == 0 || level.kinds.count > MOST_IN_HALL))
        report(loader, item->at, "a hall needs 1 to %d 'creatures', one of whom must 'do: yield'",
               MOST_IN_HALL);
    return level;
}

void read_levels(struct loader *loader, struct world_config *config, const struct item *item)
{
    if (!item || item->kind != ITEM_LIST) {
        config->levels = read_whole(loader, item, 1, DEEPEST_LEVEL, 6);
        return;
    }

    struct level_config *levels = NEW_ARRAY(loader->kept, struct level_config, item->count);

    if (item->count == 0 || item->count > DEEPEST_LEVEL)
        report(loader, item->at, "there must be 1 to %d levels", DEEPEST_LEVEL);
    config->level_configs = levels;
    FOR_ITEMS (level, item)
        levels[config->levels++] = read_level(loader, config, level);
}
