/* Reads a study's conditions as options for its story, and makes sure that it opens under each. */
#include "base/files.h"
#include "base/problems.h"
#include "compile/open.h"
#include "lang/translation.h"
#include "session/bundle.h"
#include "study/study.h"
#include "yaml/fields.h"

enum { MODEL, SET, NPCS, VARS, KEY_COUNT };

static const char *const keys[KEY_COUNT] = {"model", "set", "npcs", "vars"};

/* One option, and where it was written. */
struct change {
    const char *option;
    const struct item *key; /* of "KEY=VALUE"; or NULL */
    const struct item *value;
    bool is_path;
};

struct changes {
    VECTOR(struct change) list;
};

struct options {
    VECTOR(emobet_option) list;
};

/* The bundle's paths start at the study's folder. A message's must start where the user is. */
enum origin { FROM_STUDY, FROM_USER };

static const char *path_from(struct loader *loader, const struct item *item, enum origin origin)
{
    if (origin == FROM_USER)
        return path_named(loader, item);

    char *path = arena_text(&loader->scratch, item->text.start, item->text.length);

    for (char *backslash = path; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    return path;
}

/* "set" may be given only once, so its values are joined. They stand together in the list. */
static struct options options_of(struct loader *loader, const struct change *changes, size_t count,
                                 enum origin origin)
{
    struct options options = {0};

    for (size_t i = 0; i < count; i++) {
        struct change change = changes[i];
        const char *value =
            change.is_path ? path_from(loader, change.value, origin) : change.value->text.start;

        if (change.key)
            value = arena_format(&loader->scratch, "%s=%s", change.key->text.start, value);
        if (i > 0 && strcmp(change.option, "set") == 0 && changes[i - 1].option == change.option)
            value = arena_format(&loader->scratch, "%s,%s",
                                 options.list.items[--options.list.count].value, value);
        PUSH(&loader->scratch, options.list, (emobet_option){change.option, value});
    }
    return options;
}

static bool opens(struct loader *loader, const char *path, struct options options,
                  emobet_problems *problems)
{
    emobet_story *story;
    emobet_status status =
        emobet_story_open_as(NULL, path, options.list.items, options.list.count, problems, &story);

    emobet_story_free(story);
    if (status == EMOBET_NO_MEMORY)
        arena_exhausted(&loader->scratch);
    return status == EMOBET_OK;
}

/* A mistake inside a model's or an NPC's own file is shown there. Any other is about the option,
 * which the library can only show as if it had been typed. */
static void try_change(struct loader *loader, const struct item *story, const struct change *change)
{
    const char *path = path_named(loader, story);
    struct options options = options_of(loader, change, 1, FROM_USER);
    emobet_problems *problems = kept_problems(&loader->scratch);
    const emobet_problem *problem;

    opens(loader, path, options, problems);
    for (size_t i = 0; (problem = emobet_problems_get(problems, i)); i++) {
        if (!problem->is_error)
            continue;
        if (problem->line && !starts_with(problem->file, "--") && strcmp(problem->file, path) != 0)
            loader->errors += !opens(loader, path, options, loader->problems);
        else
            report(loader, (change->key ? change->key : change->value)->at, "%s", problem->message);
    }
}

static void add_map(struct loader *loader, const struct item *map, const char *option,
                    struct changes *changes)
{
    bool is_path = strcmp(option, "npc") == 0;

    if (expect_map(loader, map))
        FOR_ITEMS (value, map)
            if (expect_word(loader, value, is_path ? "an NPC file" : "a value"))
                PUSH(&loader->scratch, changes->list,
                     (struct change){option, value->key, value, is_path});
}

static void add_settings(struct loader *loader, const struct item *set, struct changes *changes)
{
    static const char option[] = "set";

    if (set && set->kind == ITEM_MAP)
        add_map(loader, set, option, changes);
    else if (!set || set->kind != ITEM_SCALAR || !has_decimal_comma(loader, set))
        for (struct parts parts = parts_of(loader, set, "KEY=VALUE"); next_part(loader, &parts);)
            PUSH(&loader->scratch, changes->list,
                 (struct change){option, .value = part_item(loader, parts.item, parts.text)});
}

static struct changes read_changes(struct loader *loader, const struct item *condition)
{
    const struct item *fields[KEY_COUNT];
    struct changes changes = {0};

    read_fields(loader, condition, keys, KEY_COUNT, fields);
    if (expect_word(loader, fields[MODEL], "classic, social or a model's file"))
        PUSH(&loader->scratch, changes.list,
             (struct change){"model", NULL, fields[MODEL],
                             strpbrk(fields[MODEL]->text.start, "./\\") != NULL});
    add_settings(loader, fields[SET], &changes);
    add_map(loader, fields[NPCS], "npc", &changes);
    add_map(loader, fields[VARS], "var", &changes);
    return changes;
}

static json_t *options_as_json(struct options options)
{
    json_t *list = json_array();

    for (uint32_t i = 0; i < options.list.count; i++)
        json_array_append_new(list, json_pack("{ss ss}", "name", options.list.items[i].name,
                                              "value", options.list.items[i].value));
    return list;
}

/* Two that are the same make a fair test of a study's noise, but are more often a slip. */
static void add_condition(struct loader *loader, const struct item *item, struct options options,
                          struct study *study)
{
    json_t *all = json_object_get(study->plan, "conditions");
    json_t *list = options_as_json(options);
    const char *name = keep_text(loader, item->key);

    json_array_append_new(all, json_pack("{ss so}", "name", name, "options", list));
    for (uint32_t i = 0; i < study->conditions.count && !loader->errors; i++)
        if (json_equal(list, json_object_get(json_array_get(all, i), "options")))
            report_warning(loader, item->key->at, "'%s' is the same as '%s'", name,
                           study->conditions.items[i]);
    PUSH(study->arena, study->conditions, name);
}

/* What the cast is called on screen. NULL if the story does not open with these options. */
static const char *names_shown(struct loader *loader, const emobet_files *files, const char *path,
                               struct options options)
{
    emobet_story *story;
    const char *names = "";
    const char *key;

    if (emobet_story_open_as(files, path, options.list.items, options.list.count, NULL, &story) !=
        EMOBET_OK)
        return NULL;

    emobet_game *game = or_exit(emobet_game_new(story, 0));

    free_story_with(&loader->scratch, story);
    for (size_t i = 0; (key = emobet_game_list(game, EMOBET_CAST, i)); i++)
        names = list_with(&loader->scratch, names, ", ",
                          arena_format(&loader->scratch, "%s", emobet_game_name(game, key)));
    emobet_game_free(game);
    return names;
}

/* `story` is NULL if it does not open even as it is written. Returns the names shown, or NULL. */
static const char *read_one_condition(struct loader *loader, const struct item *item,
                                      const struct item *story, const struct change *language,
                                      struct study *study)
{
    size_t errors = loader->errors;
    struct changes changes = read_changes(loader, item);
    emobet_files files = bundle_files(study->bundle);

    if (language->value)
        PUSH(&loader->scratch, changes.list, *language);

    struct options options = options_of(loader, changes.list.items, changes.list.count, FROM_STUDY);
    const char *names =
        story ? names_shown(loader, &files, path_from(loader, story, FROM_STUDY), options) : NULL;

    if (story && !names) {
        for (uint32_t i = 0; i < changes.list.count; i++)
            try_change(loader, story, &changes.list.items[i]);
        if (loader->errors == errors)
            report(loader, item->key->at,
                   "the story does not open with all these changes at once; is one given twice?");
    }
    add_condition(loader, item, options, study);
    return names;
}

static bool story_opens(struct loader *loader, const struct item *story)
{
    size_t length;

    if (!expect_word(loader, story, "a story's file") ||
        !read_bytes(loader, path_named(loader, story), story->at, &length))
        return false;
    if (opens(loader, path_named(loader, story), (struct options){0}, loader->problems))
        return true;
    loader->errors++;
    return false;
}

static struct change read_language(struct loader *loader, const struct item *item)
{
    if (!expect_word(loader, item, "a language"))
        return (struct change){0};
    if (is_language(item->text.start))
        return (struct change){"lang", NULL, item, strchr(item->text.start, '.') != NULL};
    report(loader, item->at, "expected a code such as de or pt-BR, or a .csv file");
    return (struct change){0};
}

void read_conditions(struct loader *loader, const struct item *conditions, const struct item *story,
                     const struct item *language, struct study *study)
{
    struct change translation = read_language(loader, language);
    const char *first_names = NULL;

    if (story_opens(loader, story))
        json_object_set_new(study->plan, "story",
                            json_string(path_from(loader, story, FROM_STUDY)));
    else
        story = NULL;
    json_object_set_new(study->plan, "conditions", json_array());
    if (!expect_map(loader, conditions))
        return;
    if (conditions->count == 0 || conditions->count > MOST_CONDITIONS) {
        report(loader, conditions->key->at, "a study has from 1 to %d conditions", MOST_CONDITIONS);
        return;
    }
    FOR_ITEMS (item, conditions) {
        if (!expect_word(loader, item->key, "a condition's name"))
            continue;

        const char *names = read_one_condition(loader, item, story, &translation, study);

        if (names && first_names && strcmp(names, first_names) != 0)
            report_warning(loader, item->key->at,
                           "participants can tell this condition by its names: %s, and not %s",
                           names, first_names);
        first_names = first_names ? first_names : names;
    }
}
