/* Reads a world's `places:` and its `map:`. */
#include "base/unicode.h"
#include "roam/world_config.h"
#include "routine/tables.h"
#include "yaml/fields.h"

enum { WIDEST_MAP = 200, TALLEST_MAP = 200, MOST_SITES = 500 };

static const char TERRAIN[] = " #.,\"+=~^@>";

struct drawing {
    struct loader *loader;
    struct world_config *config;
    const struct item *item;
    VECTOR(struct slice) rows;
    uint16_t *queue;
};

char read_glyph(struct loader *loader, const struct item *item, char otherwise)
{
    if (!expect_word(loader, item, "one character"))
        return otherwise;
    if (item->text.length != 1 || *item->text.start <= ' ')
        report(loader, item->at, "%s must be one character of ASCII, not '%s'", label_of(item),
               item->text.start);
    return *item->text.start;
}

static bool is_letter_or_digit(char c)
{
    return is_digit(c) || (keyword_fold(c) >= 'a' && keyword_fold(c) <= 'z');
}

static void read_uses(struct loader *loader, const struct world_config *config,
                      const struct item *item, struct map_place *map_place)
{
    for (struct parts parts = parts_of(loader, item, "actions, or home");
         next_part(loader, &parts);) {
        bool is_home = slice_is_keyword(parts.text, "home");
        uint32_t action = is_home ? NO_INDEX
                                  : read_routine_word(loader, config->story->routines, WORD_ACTION,
                                                      part_place(&parts), parts.text);

        map_place->is_home |= is_home;
        map_place->actions |= action == NO_INDEX ? 0 : 1U << action;
    }
}

static void read_map_place(struct loader *loader, struct world_config *config,
                           const struct item *item)
{
    enum { NAME, SIGN, LOOK, FOR, SOCIAL, KEY_COUNT };
    static const char *const keys[KEY_COUNT] = {"name", "sign", "look", "for", "social"};
    const struct item *values[KEY_COUNT];
    struct map_place map_place = {.letter = *item->key->text.start, .at = item->key->at};

    if (item->key->text.length != 1 || !is_letter_or_digit(map_place.letter))
        report(loader, map_place.at,
               "a place goes by the one letter or digit that marks it on the map, not '%s'",
               label_of(item));
    read_fields(loader, item, keys, KEY_COUNT, values);
    if (need_key(loader, item, values[NAME], "name") && expect_word(loader, values[NAME], "a name"))
        map_place.name = read_prose(loader, values[NAME]);
    if (expect_word(loader, values[SIGN], "a short word"))
        map_place.sign = read_prose(loader, values[SIGN]);
    map_place.look = read_glyph(loader, values[LOOK], GROUND);
    map_place.is_social = read_truth(loader, values[SOCIAL]);
    read_uses(loader, config, values[FOR], &map_place);
    PUSH(loader->kept, config->map_places, map_place);
}

static const struct map_place *map_place_lettered(const struct world_config *config, char letter)
{
    for (uint32_t i = 0; i < config->map_places.count; i++)
        if (config->map_places.items[i].letter == letter)
            return &config->map_places.items[i];
    return NULL;
}

/* Each row is the end of its line in the file. */
static struct place place_of(const struct drawing *drawing, struct point at)
{
    struct place place = drawing->item->at;

    for (int y = 0; y <= at.y && *slice_end(place_line(place)); y++)
        place = place_moved(place, slice_end(place_line(place)) + 1);

    struct slice line = place_line(place);

    return place_moved(
        place, slice_end(line) - MIN(line.length, drawing->rows.items[at.y].length - (size_t)at.x));
}

static bool split_rows(struct drawing *drawing)
{
    const struct item *item = drawing->item;
    struct map *map = &drawing->config->map;

    if (item->kind != ITEM_SCALAR || *place_text(item->at) != '|' || !*item->text.start) {
        report(drawing->loader, item->at,
               "write 'map: |', and draw the map on the indented lines below it");
        return false;
    }
    for (const char *row = item->text.start; *row; row += *row == '\n') {
        PUSH(&drawing->loader->scratch, drawing->rows, (struct slice){row, strcspn(row, "\n")});
        map->width = MAX(map->width, (int)MIN(strcspn(row, "\n"), WIDEST_MAP + 1));
        row += strcspn(row, "\n");
    }
    map->height = (int)drawing->rows.count;
    if (map->width > WIDEST_MAP || map->height > TALLEST_MAP)
        report(drawing->loader, item->at, "the map is larger than the limit of %d by %d",
               WIDEST_MAP, TALLEST_MAP);
    return map->width <= WIDEST_MAP && map->height <= TALLEST_MAP;
}

static void copy_row(const struct drawing *drawing, int y)
{
    struct slice row = drawing->rows.items[y];
    struct map *map = &drawing->config->map;

    for (struct point at = {0, y}; (size_t)at.x < row.length; at.x++) {
        char cell = row.start[at.x];
        int size = (int)first_character(slice_between(row.start + at.x, slice_end(row))).size;

        map->cells[map_index(map, at)] = cell;
        if (is_one_of(cell, TERRAIN) || map_place_lettered(drawing->config, cell) ||
            memchr(row.start, cell, (size_t)at.x) || is_continuation_byte(cell))
            continue;
        report(drawing->loader, place_of(drawing, at),
               "'%.*s' is not terrain (%s) or one of the 'places:'", size, row.start + at.x,
               TERRAIN + 1);
    }
}

static struct point find_only(const struct drawing *drawing, char cell, const char *meaning)
{
    const struct map *map = &drawing->config->map;
    const char *first = memchr(map->cells, cell, map_size(map));
    const char *second = first ? strchr(first + 1, cell) : NULL;

    if (!first)
        report(drawing->loader, drawing->item->at, "the map needs one '%c', for %s", cell, meaning);
    if (second)
        report(drawing->loader, place_of(drawing, map_point(map, (size_t)(second - map->cells))),
               "the map has a '%c' already, for %s", cell, meaning);
    return first ? map_point(map, (size_t)(first - map->cells)) : (struct point){0, 0};
}

static bool is_by_door(const struct map *map, struct point at)
{
    for (unsigned way = 0; way < WAYS; way++)
        if (map_cell(map, beside(at, way)) == DOOR)
            return true;
    return false;
}

/* Takes in the patch of one letter whose first cell this is. */
static void survey_site(const struct drawing *drawing, struct site *site, struct point first)
{
    struct world_config *config = drawing->config;
    const struct map *map = &config->map;
    VECTOR(struct point) cells = {0};

    site->top_left = site->top_right = first;
    config->site_at[map_index(map, first)] = site;
    PUSH(&drawing->loader->scratch, cells, first);
    for (uint32_t i = 0; i < cells.count; i++) {
        struct point at = cells.items[i];

        site->top_right.x = at.y == first.y ? MAX(site->top_right.x, at.x) : site->top_right.x;
        if (!is_by_door(map, at))
            PUSH(drawing->loader->kept, site->spots, at);
        for (unsigned way = 0; way < WAYS; way++) {
            if (map_cell(map, beside(at, way)) != site->map_place->letter ||
                config->site_at[map_index(map, beside(at, way))])
                continue;
            config->site_at[map_index(map, beside(at, way))] = site;
            PUSH(&drawing->loader->scratch, cells, beside(at, way));
        }
    }
    if (site->spots.count == 0)
        PUSH(drawing->loader->kept, site->spots, first);
    site->distances = NEW_ARRAY(drawing->loader->kept, uint16_t, map_size(map));
    measure_distances(map, cells.items, cells.count, NULL,
                      (struct distances){site->distances, drawing->queue});
}

static void find_sites(const struct drawing *drawing)
{
    struct world_config *config = drawing->config;
    const struct map *map = &config->map;

    config->sites.items = NEW_ARRAY(drawing->loader->kept, struct site, MOST_SITES);
    for (size_t i = 0; i < map_size(map); i++) {
        const struct map_place *map_place = map_place_lettered(config, map->cells[i]);

        if (!map_place || config->site_at[i])
            continue;
        if (config->sites.count == MOST_SITES) {
            report(drawing->loader, place_of(drawing, map_point(map, i)),
                   "the map has more separate places than the limit of %d", MOST_SITES);
            return;
        }

        struct site *site = &config->sites.items[config->sites.count++];

        site->map_place = map_place;
        survey_site(drawing, site, map_point(map, i));
    }
}

static void check_paths(const struct drawing *drawing)
{
    const struct world_config *config = drawing->config;
    uint16_t *steps = NEW_ARRAY(&drawing->loader->scratch, uint16_t, map_size(&config->map));

    measure_distances(&config->map, &config->bed, 1, NULL,
                      (struct distances){steps, drawing->queue});
    if (distance_at(&config->map, steps, config->steps) == NO_WAY)
        report(drawing->loader, place_of(drawing, config->steps),
               "there is no way to walk to the cellar steps from the '@'");
    for (uint32_t i = 0; i < config->sites.count; i++)
        if (distance_at(&config->map, steps, config->sites.items[i].top_left) == NO_WAY)
            report(drawing->loader, place_of(drawing, config->sites.items[i].top_left),
                   "there is no way to walk to %s from the '@'",
                   config->sites.items[i].map_place->name);
    for (uint32_t i = 0; i < config->map_places.count; i++)
        if (!memchr(config->map.cells, config->map_places.items[i].letter, map_size(&config->map)))
            report_warning(drawing->loader, config->map_places.items[i].at,
                           "this place is not on the map");
}

void read_village(struct loader *loader, struct world_config *config, const struct item *places,
                  const struct item *map)
{
    struct drawing drawing = {.loader = loader, .config = config, .item = map};
    size_t errors = loader->errors;

    if (expect_map(loader, places))
        FOR_ITEMS (item, places)
            read_map_place(loader, config, item);
    if (!split_rows(&drawing))
        loader_give_up(loader);

    size_t size = map_size(&config->map);

    config->map.cells = memset(arena_alloc(loader->kept, size + 1), NOTHING, size);
    config->site_at = NEW_ARRAY(loader->kept, const struct site *, size);
    drawing.queue = NEW_ARRAY(&loader->scratch, uint16_t, size);
    for (int y = 0; y < config->map.height; y++)
        copy_row(&drawing, y);
    config->bed = find_only(&drawing, BED, "the player's bed");
    config->steps = find_only(&drawing, STEPS_DOWN, "the cellar steps");
    find_sites(&drawing);
    if (loader->errors == errors)
        check_paths(&drawing);
}

const struct site *read_site(struct loader *loader, const struct world_config *config,
                             const struct item *item)
{
    if (!expect_word(loader, item, "the letter of a place"))
        return NULL;
    for (uint32_t i = 0; i < config->sites.count && item->text.length == 1; i++)
        if (config->sites.items[i].map_place->letter == *item->text.start)
            return &config->sites.items[i];
    report(loader, item->at, "the map has no place '%s'", item->text.start);
    return NULL;
}
