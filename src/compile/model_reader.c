/* Reads a model: a name, a file or a map, and then what the command line sets. */
#include "compile/compiler.h"
#include "compile/open.h"
#include "yaml/fields.h"

static bool is_in_group(size_t index, struct slice group)
{
    return index < parameter_count() && slice_is_keyword(group, parameter_at(index).group);
}

/* The number of its first parameter; parameter_count() if there is no such group. */
static size_t find_group(struct slice group)
{
    size_t index = 0;

    while (index < parameter_count() && !is_in_group(index, group))
        index++;
    return index;
}

static void report_unknown_group(struct loader *loader, const struct item *item, struct slice group)
{
    struct guess guess = {.typed = group};

    guess_offer_all(&guess, model_part_names, PART_COUNT);
    guess_offer(&guess, "base");
    for (size_t i = 0; i < parameter_count(); i++)
        guess_offer(&guess, parameter_at(i).group);
    report_unknown(loader, place_in(item, group.start), "a model has no", &guess,
                   "'emobet model' prints what it has");
}

/* Both are parts of `item`. */
static uint32_t find_in_group(struct loader *loader, const struct item *item, size_t first,
                              struct slice name)
{
    const char *group = parameter_at(first).group;
    struct guess guess = {.typed = name};

    for (size_t i = first; is_in_group(i, slice_of(group)); i++) {
        if (slice_is_keyword(name, parameter_at(i).name))
            return (uint32_t)i;
        guess_offer(&guess, parameter_at(i).name);
    }
    report_unknown(loader, place_in(item, name.start),
                   arena_format(&loader->scratch, "the model's '%s' has no", group), &guess,
                   "'emobet model' prints what it has");
    return NO_INDEX;
}

/* `text` is "group.name", and part of the scalar. NO_INDEX if it is reported. */
static uint32_t read_parameter_name(struct loader *loader, const struct item *item,
                                    struct slice text)
{
    struct slice group;
    bool has_dot = slice_find(text, ".") != NULL;

    slice_split(&text, '.', &group);

    size_t first = find_group(group);

    if (first == parameter_count())
        report_unknown_group(loader, item, group);
    else if (!has_dot)
        report(loader, place_in(item, group.start), "name one number of this group, as in '%s.%s'",
               parameter_at(first).group, parameter_at(first).name);
    else
        return find_in_group(loader, item, first, text);
    return NO_INDEX;
}

struct model_reader {
    struct loader *loader;
    struct model *model;
    const struct item **given; /* by parameter, and then by part */
};

static void read_parameter(struct model_reader *reader, uint32_t index, const struct item *value)
{
    if (index == NO_INDEX)
        return;

    struct parameter parameter = parameter_at(index);

    claim_field(reader->loader, &reader->given[index], value);
    *parameter_in(reader->model, parameter) = read_number(reader->loader, value, parameter.bounds);
}

/* A switch, a group of numbers, or one number as "group.name". */
static void read_entry(struct model_reader *reader, const struct item *value)
{
    struct loader *loader = reader->loader;
    struct slice key = value->key->text;
    uint32_t part = keyword_index(key, model_part_names, PART_COUNT);
    size_t first = find_group(key);

    if (part != NO_INDEX) {
        claim_field(loader, &reader->given[parameter_count() + part], value);
        reader->model->lacks[part] = !read_truth(loader, value);
    } else if (first < parameter_count() && value->kind == ITEM_MAP) {
        FOR_ITEMS (number, value)
            read_parameter(reader, find_in_group(loader, number->key, first, number->key->text),
                           number);
    } else {
        read_parameter(reader, read_parameter_name(loader, value->key, key), value);
    }
}

static struct model_reader reader_for(struct loader *loader, struct model *model)
{
    return (struct model_reader){
        loader, model,
        NEW_ARRAY(&loader->scratch, const struct item *, parameter_count() + PART_COUNT)};
}

bool looks_like_model(const struct item *root)
{
    return find_field(root, "base") && !is_dialog(root);
}

void read_model_map(struct loader *loader, const struct item *map, struct model *model)
{
    struct model_reader reader = reader_for(loader, model);

    *model = classic_model;
    if (!expect_map(loader, map))
        return;

    const struct item *base = find_field(map, "base");
    const struct item *format = find_field(map, "format");

    if (is_dialog(map)) {
        report(loader, map->at, "this is a dialog, not a model");
        return;
    }
    check_format(loader, format);
    if (expect_word(loader, base, "classic or social"))
        *model = named_model(
            read_keyword(loader, base->at, base->text, "unknown model", model_names, MODEL_COUNT));
    FOR_ITEMS (value, map)
        if (value != base && value != format)
            read_entry(&reader, value);
}

/* A path from the command line starts at the working folder, and one in a story at the story's. */
static void read_named_model(struct loader *loader, const struct item *item, const char *argument,
                             struct model *model)
{
    if (!expect_word(loader, item, "classic, social, a model's file, or its keys"))
        return;

    uint32_t which = keyword_index(item->text, model_names, MODEL_COUNT);
    struct guess guess = {.typed = item->text};

    guess_offer_all(&guess, model_names, MODEL_COUNT);
    if (which != NO_INDEX)
        *model = named_model(which);
    else if (!strpbrk(item->text.start, "./\\"))
        report_unknown(loader, item->at, "unknown model", &guess,
                       "it is classic, social, or a file such as my-model.yaml");
    else
        read_model_map(
            loader,
            read_yaml_file(loader, argument ? argument : path_named(loader, item), &item->at),
            model);
}

static void read_settings(struct loader *loader, const struct item *settings, struct model *model)
{
    static const char wanted[] = "KEY=VALUE, as in 'mood=false' or 'likes.gain=0.4'";
    struct model_reader reader = reader_for(loader, model);

    if (has_decimal_comma(loader, settings))
        return;
    for (struct parts parts = parts_of(loader, settings, wanted); next_part(loader, &parts);) {
        const char *equals = slice_find(parts.text, "=");

        if (!equals) {
            report(loader, part_place(&parts), "expected %s", wanted);
            continue;
        }

        struct item *value =
            part_item(loader, settings, slice_between(equals + 1, slice_end(parts.text)));

        value->key = part_item(loader, settings, slice_between(parts.text.start, equals));
        read_entry(&reader, value);
    }
}

const struct model *read_model(struct loader *loader, const struct item *item,
                               struct model_choice choice)
{
    if (!item && !choice.name && !choice.settings)
        return &classic_model;

    struct model *model = arena_duplicate(loader->kept, &classic_model, sizeof classic_model);

    if (choice.name)
        read_named_model(loader, argument_item(loader, "--model", choice.name), choice.name, model);
    else if (item && item->kind == ITEM_MAP)
        read_model_map(loader, item, model);
    else if (item)
        read_named_model(loader, item, NULL, model);
    if (choice.settings)
        read_settings(loader, argument_item(loader, "--set", choice.settings), model);
    return model;
}
