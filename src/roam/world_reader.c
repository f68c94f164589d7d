#include "compile/open.h"
#include "roam/world_config.h"
#include "yaml/fields.h"

enum {
    FORMAT,
    STORY,
    GOAL,
    LEVELS,
    MAP,
    PLACES,
    NEIGHBOURS,
    VILLAGERS,
    CREATURES,
    ITEMS,
    GOSSIP,
    MORNING,
    KEY_COUNT
};
static const char *const keys[KEY_COUNT] = {"format",    "story",  "goal",       "levels",
                                            "map",       "places", "neighbours", "villagers",
                                            "creatures", "items",  "gossip",     "morning"};

const char *const cue_names[CUE_COUNT] = {"welcome", "approach", "attack",  "wound",
                                          "defeat",  "befriend", "descend", "offer",
                                          "triumph", "faint",    "morning"};

const char *const stat_names[STAT_COUNT] = {"health", "max_health", "level",   "experience",
                                            "might",  "coins",      "depth",   "token",
                                            "nearby", "asleep",     "creature"};

bool need_key(struct loader *loader, const struct item *map, const struct item *value,
              const char *key)
{
    if (!value && (map->kind == ITEM_MAP || item_is_empty(map)))
        report(loader, map->key ? map->key->at : map->at, "this needs a '%s:'", key);
    return value != NULL;
}

uint32_t find_in_story(struct loader *loader, const struct names *names, const char *noun,
                       struct place at, struct slice name)
{
    struct guess guess = {.typed = name};
    uint32_t found = names_find(names, name);

    if (found == NO_INDEX) {
        guess_offer_names(&guess, names);
        report_unknown(loader, at, arena_format(&loader->scratch, "the story has no %s", noun),
                       &guess, NULL);
    }
    return found;
}

uint32_t read_scene(struct loader *loader, const emobet_story *story, const struct item *item)
{
    if (!expect_word(loader, item, "the name of a scene"))
        return NO_INDEX;
    return find_in_story(loader, &story->scene_names, "scene", item->at, item->text);
}

static uint32_t need_variable(struct loader *loader, const emobet_story *story, struct place at,
                              const char *name, enum value_type type)
{
    uint32_t variable = names_find(&story->variable_names, slice_of(name));

    if (variable == NO_INDEX || story->variables.items[variable].type != type)
        report(loader, at, "the story's 'vars:' needs a line such as '%s: %s'", name,
               type == TYPE_TRUTH ? "false" : "0");
    return variable;
}

static void read_item(struct loader *loader, struct world_config *config, const struct item *item)
{
    static const char *const parts[] = {"glyph", "give", "use"};
    const struct item *values[COUNT_OF(parts)];
    struct item_type type = {.name = keep_text(loader, item->key)};

    read_fields(loader, item, parts, COUNT_OF(parts), values);
    type.variable = need_variable(loader, config->story, item->key->at, type.name, TYPE_NUMBER);
    type.glyph = read_glyph(loader, values[0], '*');
    type.give = read_scene(loader, config->story, values[1]);
    type.use = read_scene(loader, config->story, values[2]);
    if (config->items.count == MOST_ITEMS)
        report(loader, item->key->at, "a world can have at most %d items", MOST_ITEMS);
    PUSH(loader->kept, config->items, type);
}

static void find_shared(struct loader *loader, struct world_config *config, struct place at)
{
    for (enum cue cue = 0; cue < CUE_MORNING; cue++)
        config->cues[cue] = names_find(&config->story->scene_names, slice_of(cue_names[cue]));
    for (enum shared stat = 0; stat < STAT_COUNT; stat++)
        config->stats[stat] = need_variable(loader, config->story, at, stat_names[stat],
                                            stat >= ASLEEP ? TYPE_TRUTH : TYPE_NUMBER);
}

static void add_entry(struct loader *loader, emobet_story *story, uint32_t scene)
{
    if (scene != NO_INDEX)
        PUSH(loader->kept, story->entries, scene);
}

/* The world is the story's host, so its scenes take the place of any `entries:`. */
static void list_entries(struct loader *loader, const struct world_config *config)
{
    emobet_story *story = config->story;

    memset(&story->entries, 0, sizeof story->entries);
    for (enum cue cue = 0; cue < CUE_COUNT; cue++)
        add_entry(loader, story, config->cues[cue]);
    for (uint32_t i = 0; i < config->roles.count; i++)
        add_entry(loader, story, config->roles.items[i].talk);
    for (uint32_t i = 0; i < config->items.count; i++) {
        add_entry(loader, story, config->items.items[i].give);
        add_entry(loader, story, config->items.items[i].use);
    }
}

struct request {
    const char *path;
    struct world_config *config;
    const struct item *values[KEY_COUNT];
};

static struct people people_in(const struct request *request)
{
    return (struct people){request->values[NEIGHBOURS], request->values[VILLAGERS],
                           request->values[CREATURES]};
}

/* The world and its story name each other's parts, so the rest of the world is read as the last
 * step of compiling the story. Once that is open, nothing changes it. */
static void complete_story(struct loader *loader, emobet_story *story, void *context)
{
    const struct request *request = context;
    const struct item *const *values = request->values;
    struct world_config *config = request->config;

    config->story = story;
    story->keeps_time = true;
    find_shared(loader, config, values[STORY]->at);
    config->cues[CUE_MORNING] = read_scene(loader, story, values[MORNING]);
    read_village(loader, config, values[PLACES], values[MAP]);
    read_people(loader, config, people_in(request), config->seed);
    read_levels(loader, config, values[LEVELS]);
    for (struct parts parts = parts_of(loader, values[GOSSIP], "events");
         next_part(loader, &parts);)
        PUSH(loader->kept, config->gossip,
             find_in_story(loader, &story->event_names, "event", part_place(&parts), parts.text));
    if (expect_map(loader, values[ITEMS]))
        FOR_ITEMS (item, values[ITEMS])
            read_item(loader, config, item);
    list_entries(loader, config);
    complete_behaviours(loader, story);
}

static void open_story_of(struct loader *loader, struct request *request)
{
    struct world_config *config = request->config;
    struct story_options options = {.asked_at = &request->values[STORY]->at,
                                    .more_cast =
                                        generated_cast(loader, people_in(request), config->seed),
                                    .needs_routines = true,
                                    .built_in_scene = built_in_tree(loader),
                                    .complete = complete_story,
                                    .context = request};
    emobet_story *story;

    config->story_path =
        arena_format(loader->kept, "%s", path_named(loader, request->values[STORY]));

    emobet_status status = story_open_with(config->story_path, &options, loader->problems, &story);

    config->story = story;
    if (status == EMOBET_NO_MEMORY)
        arena_exhausted(loader->kept);
    if (status != EMOBET_OK)
        loader_give_up(loader);
}

static void read_request(struct loader *loader, void *subject)
{
    struct request *request = subject;
    const struct item *root = read_yaml_file(loader, request->path, NULL);
    const struct item **values = request->values;

    read_fields(loader, root, keys, KEY_COUNT, values);
    check_format(loader, values[FORMAT]);
    request->config->goal = read_prose(loader, values[GOAL]);
    if (need_key(loader, root, values[STORY], "story") &&
        expect_word(loader, values[STORY], "the path of a dialog") &&
        need_key(loader, root, values[MAP], "map"))
        open_story_of(loader, request);
}

emobet_status world_config_open(const char *path, uint64_t seed, emobet_problems *problems,
                                struct world_config **out)
{
    struct request request = {.path = path, .config = calloc(1, sizeof(struct world_config))};

    *out = NULL;
    if (!request.config)
        return EMOBET_NO_MEMORY;
    request.config->seed = seed;

    emobet_status status = loader_run(&request.config->arena, problems, read_request, &request);

    if (status == EMOBET_OK) {
        *out = request.config;
    } else {
        emobet_story_free(request.config->story);
        world_config_free(request.config);
    }
    return status;
}

void world_config_free(struct world_config *config)
{
    if (config)
        arena_free(&config->arena);
    free(config);
}
