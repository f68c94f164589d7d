/* A dialog's top-level keys, and its included files. */

#include "base/files.h"
#include "compile/compiler.h"
#include "compile/open.h"
#include "compile/step_reader.h"
#include "story/line_ids.h"
#include "yaml/fields.h"

enum {
    FORMAT,
    TITLE,
    ABOUT,
    START,
    CLOCK,
    PLUTCHIK,
    ROUTINES,
    INCLUDE,
    VARS,
    CAST,
    EVENTS,
    SCENES,
    RENAMED,
    MODEL,
    DEFINE,
    ENTRIES,
    LANGUAGE,
    QUESTIONS,
    KEY_COUNT
};

static const char *const keys[KEY_COUNT] = {"format",   "title",    "about",    "start", "clock",
                                            "plutchik", "routines", "include",  "vars",  "cast",
                                            "events",   "scenes",   "renamed",  "model", "define",
                                            "entries",  "language", "questions"};

struct collector {
    struct compiler *compiler;
    const struct item *start, *clock, *plutchik, *routines, *model, *language;
    VECTOR(const struct item *) entries;
    struct names files;
    VECTOR(bool) still_open; /* by file: its includes are being read */
    int depth;
};

bool is_story_key(struct slice key)
{
    return keyword_index(key, keys, KEY_COUNT) != NO_INDEX;
}

static void define_all(struct compiler *compiler, struct definitions *table, const struct item *map)
{
    if (!expect_map(compiler->loader, map)) {
        compiler->definitions_lost |= map != NULL;
        return;
    }
    FOR_ITEMS (item, map)
        define(compiler, table,
               table == &compiler->scenes ? scene_name_in(compiler, item->key) : item->key->text,
               item);
}

static void collect(struct collector *collector, const struct item *root);

static void define_questions(struct compiler *compiler, const struct item *map)
{
    if (!expect_map(compiler->loader, map)) {
        compiler->definitions_lost |= map != NULL;
        return;
    }
    FOR_ITEMS (item, map) {
        names_intern(&compiler->loader->scratch, &compiler->questions, question_name_in(item->key));
        define(compiler, &compiler->variables, question_name_in(item->key), item);
    }
}

static void collect_include(struct collector *collector, const struct item *item)
{
    struct loader *loader = collector->compiler->loader;

    if (!expect_word(loader, item, "the path of a file"))
        return;

    const char *path = path_named(loader, item);
    uint32_t known = names_find(&collector->files, slice_of(file_identity(loader, path)));

    if (collector->depth == MAX_NESTING) {
        report(loader, item->at, "includes are nested deeper than the limit of %d levels",
               MAX_NESTING);
        collector->compiler->definitions_lost = true;
    } else if (known == NO_INDEX) {
        collect(collector, read_yaml_file(loader, path, &item->at));
    } else if (collector->still_open.items[known]) {
        report(loader, item->at, "the includes go round in a circle: '%s' leads back to this file",
               item->text.start);
    }
}

static void collect_includes(struct collector *collector, const struct source *source,
                             const struct item *includes)
{
    struct loader *loader = collector->compiler->loader;
    uint32_t file = names_intern(&loader->scratch, &collector->files,
                                 slice_of(file_identity(loader, source->path)));

    PUSH(&loader->scratch, collector->still_open, true);
    collector->depth++;
    if (includes && includes->kind == ITEM_LIST) {
        FOR_ITEMS (item, includes)
            collect_include(collector, item);
    } else if (includes) {
        collect_include(collector, includes);
    }
    collector->depth--;
    collector->still_open.items[file] = false;
}

/* An included file may be a story in its own right; the includer's title and start win. */
static void collect(struct collector *collector, const struct item *root)
{
    struct compiler *compiler = collector->compiler;
    emobet_story *story = compiler->story;
    const struct item *values[KEY_COUNT];
    size_t errors = compiler->loader->errors;

    read_fields(compiler->loader, root, keys, KEY_COUNT, values);
    compiler->definitions_lost |= root->kind == ITEM_BROKEN || compiler->loader->errors > errors ||
                                  compiler->loader->may_lack_names;
    if (root->kind == ITEM_BROKEN)
        return;
    check_format(compiler->loader, values[FORMAT]);
    story->title = story->title ? story->title : read_prose(compiler->loader, values[TITLE]);
    story->about = story->about ? story->about : read_prose(compiler->loader, values[ABOUT]);
    if (!collector->start && compiler->scenes.items.count == 0)
        collector->start = values[START];
    collector->clock = collector->clock ? collector->clock : values[CLOCK];
    collector->plutchik = collector->plutchik ? collector->plutchik : values[PLUTCHIK];
    collector->routines = collector->routines ? collector->routines : values[ROUTINES];
    collector->model = collector->model ? collector->model : values[MODEL];
    collector->language = collector->language ? collector->language : values[LANGUAGE];
    if (values[ENTRIES])
        PUSH(&compiler->loader->scratch, collector->entries, values[ENTRIES]);
    define_all(compiler, &compiler->variables, values[VARS]);
    define_questions(compiler, values[QUESTIONS]);
    define_all(compiler, &compiler->derived, values[DEFINE]);
    define_all(compiler, &compiler->npcs, values[CAST]);
    define_all(compiler, &compiler->events, values[EVENTS]);
    define_all(compiler, &compiler->scenes, values[SCENES]);
    define_all(compiler, &compiler->renamed, values[RENAMED]);
    collect_includes(collector, root->at.source, values[INCLUDE]);
}

/* Any other cast key wins over the keyword that it looks like. */
static bool is_reserved(struct slice key)
{
    for (size_t i = 0; i < key.length; i++)
        if (key.start[i] != keyword_fold(key.start[i]))
            return false;
    return is_first_keyword(key);
}

static void check_cast_keys(struct compiler *compiler)
{
    for (uint32_t i = 0; i < compiler->npcs.items.count; i++) {
        const struct item *key = compiler->npcs.items.items[i]->key;

        compiler->longest_npc_key = MAX(compiler->longest_npc_key, key->text.length);
        if (slice_is_keyword(key->text, "you") || slice_is_keyword(key->text, "nobody") ||
            is_reserved(key->text))
            report(compiler->loader, key->at,
                   "'%s' is a keyword, so it cannot be in the cast; choose another key, and set "
                   "'name:' to what the player should see",
                   key->text.start);
    }
}

/* A story's variables and cast keys would hide the queries and steps that have their names. */
static void read_built_in_scene(struct compiler *compiler, const struct item *steps)
{
    emobet_story *story = compiler->story;
    const emobet_story whole = *story;
    struct node *scene = &story->scenes[story_scene_count(story)];
    const char *name = steps->key->text.start;

    while (names_find(&story->scene_names, slice_of(name)) != NO_INDEX)
        name = arena_format(&compiler->loader->scratch, "%s'", name);
    start_node(scene, NODE_SCENE, steps->key->at, NULL);
    scene->scene = names_intern(compiler->loader->kept, &story->scene_names, slice_of(name));
    story->variable_names = story->derived_names = story->npc_names = (struct names){0};
    story->has_built_in_scene = true;
    compiler->scene = scene;
    read_steps(compiler, scene, steps);
    story->variable_names = whole.variable_names;
    story->derived_names = whole.derived_names;
    story->npc_names = whole.npc_names;
}

static void read_scenes(struct compiler *compiler, const struct item *root)
{
    uint32_t count = compiler->scenes.items.count;
    const struct item *built_in = compiler->options ? compiler->options->built_in_scene : NULL;

    if (count == 0 && !compiler->definitions_lost)
        report(compiler->loader, root->at, "this story has no scenes; put them under 'scenes:'");
    compiler->story->scenes = NEW_ARRAY(compiler->loader->kept, struct node, count + !!built_in);
    for (uint32_t i = 0; i < count; i++) {
        const struct item *steps = compiler->scenes.items.items[i];
        struct node *scene = &compiler->story->scenes[i];

        start_node(scene, NODE_SCENE, steps->key->at, NULL);
        scene->scene = i;
        read_parameters(compiler, scene, steps->key);
    }
    for (uint32_t i = 0; i < count; i++) {
        compiler->scene = &compiler->story->scenes[i];
        if (!is_stray_step(compiler, compiler->scenes.items.items[i]))
            read_steps(compiler, &compiler->story->scenes[i], compiler->scenes.items.items[i]);
    }
    if (built_in)
        read_built_in_scene(compiler, built_in);
    compiler->scene = NULL;
    resolve_counted_ids(compiler);
}

static void read_entries(struct compiler *compiler, const struct collector *collector)
{
    struct loader *loader = compiler->loader;
    bool *is_listed = NEW_ARRAY(&loader->scratch, bool, story_scene_count(compiler->story));

    for (uint32_t i = 0; i < collector->entries.count; i++) {
        for (struct parts parts = parts_of(loader, collector->entries.items[i], "names of scenes");
             next_part(loader, &parts);) {
            uint32_t scene = resolve(compiler, &compiler->scenes, parts.item, parts.text);

            if (scene == NO_INDEX || is_listed[scene])
                continue;
            is_listed[scene] = true;
            PUSH(loader->kept, compiler->story->entries, scene);
        }
    }
}

static void read_language(struct compiler *compiler, const struct item *item)
{
    if (!item || !expect_word(compiler->loader, item, "a code such as 'en' or 'pt-BR'"))
        return;
    if (strcspn(item->text.start, "-_") > 3 ||
        strcspn(item->text.start, " <>&\"'") < item->text.length)
        report(compiler->loader, item->at, "expected a language's code, such as 'en' or 'pt-BR'");
    compiler->story->language = keep_text(compiler->loader, item);
    set_language(compiler, compiler->story->language);
}

void read_story(struct compiler *compiler, const struct item *root)
{
    static const uint32_t first_npc = 0;
    emobet_story *story = compiler->story;
    struct collector collector = {.compiler = compiler};

    collect(&collector, root);
    story->model =
        read_model(compiler->loader, collector.model,
                   compiler->options ? compiler->options->model : (struct model_choice){0});
    story->calendar = read_calendar(compiler->loader, collector.clock);
    story->keeps_time = collector.clock != NULL;
    read_plutchik_config(compiler->loader, collector.plutchik, &compiler->plutchik_config);
    story->routines = read_named_routines(compiler->loader, collector.routines);
    if (compiler->options && compiler->options->needs_routines)
        need_routines(compiler);
    if (compiler->options)
        define_all(compiler, &compiler->npcs, compiler->options->more_cast);
    check_cast_keys(compiler);
    read_language(compiler, collector.language);
    read_variables(compiler);
    read_events(compiler);
    read_cast(compiler, (struct place){root->at.source, 0, 0});
    read_derived_values(compiler);
    read_scenes(compiler, root);
    read_name_templates(compiler);
    read_entries(compiler, &collector);
    read_renames(compiler);
    story->first_present = (struct npc_list){&first_npc, MIN(story_npc_count(story), 1)};
    if (collector.start)
        story->start = read_name(compiler, &compiler->scenes, collector.start);
    if (compiler->options && compiler->options->complete && !compiler->loader->errors)
        compiler->options->complete(compiler->loader, story, compiler->options->context);
    check_behaviours(compiler);
    if (compiler->loader->errors)
        return;
    check_prospects(compiler);
    if (!collector.model && compiler->loader->is_checking)
        warn_of_idle_mends(compiler);
    name_lines(story);
    story_measure(story, &compiler->loader->scratch);
}
