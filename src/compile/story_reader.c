/* A dialog's top-level keys, and its included files. */
#include <stdlib.h>

#include "base/decimal.h"
#include "base/files.h"
#include "compile/compiler.h"
#include "compile/open.h"
#include "compile/step_reader.h"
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
    KEY_COUNT
};

static const char *const keys[KEY_COUNT] = {"format",   "title",    "about",   "start", "clock",
                                            "plutchik", "routines", "include", "vars",  "cast",
                                            "events",   "scenes",   "renamed", "model"};

struct collector {
    struct compiler *compiler;
    const struct item *start, *clock, *plutchik, *routines, *model;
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
        define(compiler, table, item->key->text, item);
}

static void collect(struct collector *collector, const struct item *root);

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
    define_all(compiler, &compiler->variables, values[VARS]);
    define_all(compiler, &compiler->npcs, values[CAST]);
    define_all(compiler, &compiler->events, values[EVENTS]);
    define_all(compiler, &compiler->scenes, values[SCENES]);
    define_all(compiler, &compiler->renamed, values[RENAMED]);
    collect_includes(collector, root->at.source, values[INCLUDE]);
}

/* The keywords of the first release, in lower case. This list must not grow, since a story may
 * already have a later keyword in its cast. There, the cast key wins. */
static bool is_reserved(struct slice key)
{
    static const char *const words[] = {
        "call",   "choice", "cycle",  "else",   "end",     "event", "feel", "first",
        "forget", "goto",   "id",     "if",     "invert",  "leave", "mood", "narrate",
        "once",   "option", "recall", "repeat", "require", "say",   "set",  "shuffle",
        "signal", "tell",   "then",   "try",    "wait",    "who",   "with"};
    uint32_t index = keyword_index(key, words, COUNT_OF(words));

    return index != NO_INDEX && slice_equals(key, words[index]);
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

/* "007" is text: as a number it would lose its zeroes. */
static bool parse_variable_number(struct slice text, double *number)
{
    return !(text.start[0] == '0' && is_digit(text.start[1])) && decimal_parse(text, number);
}

static struct variable read_variable(struct compiler *compiler, const struct item *item)
{
    struct variable variable = {TYPE_NUMBER, 0, item->key->at};
    bool is_true = slice_is_keyword(item->text, "true");

    if (!is_variable_name(item->key->text))
        report(compiler->loader, item->key->at,
               "'%s' cannot name a variable; use letters, digits and '_', and start with a letter",
               label_of(item));
    if (item->kind != ITEM_SCALAR || item_is_empty(item)) {
        expect_word(compiler->loader, item, "a number, true, false or text");
    } else if (item->plain && (is_true || slice_is_keyword(item->text, "false"))) {
        variable.type = TYPE_TRUTH;
        variable.initial = is_true;
    } else if (item->plain && strspn(item->text.start, "+-0123456789,") == item->text.length &&
               has_decimal_comma(compiler->loader, item)) {
        return variable;
    } else if (!item->plain || !parse_variable_number(item->text, &variable.initial)) {
        variable.type = TYPE_STRING;

        const char *text = read_prose(compiler->loader, item);

        check_curly_quotes(compiler->loader, item);
        if (text)
            variable.initial = keep_string(compiler, slice_of(text));
    }
    return variable;
}

static void read_variables(struct compiler *compiler)
{
    uint32_t count = compiler->variables.items.count;

    compiler->story->variables = NEW_ARRAY(compiler->loader->kept, struct variable, count);
    for (uint32_t i = 0; i < count; i++)
        compiler->story->variables[i] = read_variable(compiler, compiler->variables.items.items[i]);
}

static void read_scenes(struct compiler *compiler, const struct item *root)
{
    uint32_t count = compiler->scenes.items.count;

    if (count == 0 && !compiler->definitions_lost)
        report(compiler->loader, root->at, "this story has no scenes; put them under 'scenes:'");
    compiler->story->scenes = NEW_ARRAY(compiler->loader->kept, struct node, count);
    for (uint32_t i = 0; i < count; i++) {
        const struct item *steps = compiler->scenes.items.items[i];
        struct node *scene = &compiler->story->scenes[i];

        start_node(scene, NODE_SCENE, steps->key->at, NULL);
        scene->scene = i;
        if (!is_stray_step(compiler, steps))
            read_steps(compiler, scene, steps);
    }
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
    read_variables(compiler);
    read_events(compiler);
    read_cast(compiler, (struct place){root->at.source, 0, 0});
    read_scenes(compiler, root);
    read_renames(compiler);
    story->first_present = (struct npc_list){&first_npc, MIN(story_npc_count(story), 1)};
    if (collector.start)
        story->start = read_name(compiler, &compiler->scenes, collector.start);
    if (compiler->loader->errors)
        return;
    check_prospects(compiler);
    if (!collector.model && compiler->loader->is_checking)
        warn_of_idle_mends(compiler);
    story_measure(story, &compiler->loader->scratch);
}
