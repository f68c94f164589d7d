#include "yaml/fields.h"

#include "base/files.h"
#include "yaml/habits.h"
#include "yaml/repair.h"
#include "yaml/typed_line.h"

const char *label_of(const struct item *item)
{
    return item->key ? item->key->text.start : "this";
}

static const char *described(const struct item *item)
{
    if (item->kind == ITEM_SCALAR)
        return item->text.length ? "text" : "nothing";
    return item->kind == ITEM_LIST ? "a list" : "keys and values";
}

static bool mismatch(struct loader *loader, const struct item *item, const char *wanted)
{
    if (!item || item->kind == ITEM_BROKEN || explain_slip(loader, item) ||
        (item->plain && !item->key && item->text.length > 0 && explain_habit(loader, item->at)))
        return false;
    if (item->key)
        report(loader, item->at, "expected %s after '%s:', but found %s", wanted, label_of(item),
               described(item));
    else
        report(loader, item->at, "expected %s, but found %s", wanted, described(item));
    return false;
}

bool expect_map(struct loader *loader, const struct item *item)
{
    return (item && (item->kind == ITEM_MAP || item_is_null(item))) ||
           mismatch(loader, item, "'key: value' lines");
}

bool expect_list(struct loader *loader, const struct item *item)
{
    return (item && item->kind == ITEM_LIST) || mismatch(loader, item, "a list");
}

bool expect_word(struct loader *loader, const struct item *item, const char *wanted)
{
    if (!item || item->kind != ITEM_SCALAR || slice_trim(item->text).length == 0)
        return mismatch(loader, item, wanted);
    if (!slice_find(item->text, "\n"))
        return true;
    report(loader, item->at, "expected %s on one line", wanted);
    return false;
}

static bool expect_text(struct loader *loader, const struct item *item)
{
    if (!item || item->kind == ITEM_BROKEN)
        return false;
    if (item->kind == ITEM_SCALAR)
        return !is_cut_by_hash(loader, item) &&
               (!item_is_empty(item) || mismatch(loader, item, "text"));
    if (!item->bracketed)
        return mismatch(loader, item, "text");
    if (!explain_habit(loader, item->at))
        report_fix(loader, item->at, line_with_item_as_prose(loader, item),
                   "YAML reads this bracket as the start of %s; put the text in quotes",
                   described(item));
    return false;
}

static void warn_of_braces(struct loader *loader, const struct item *item)
{
    const char *brace = strchr(item->text.start, '{');

    if (brace && (brace[1] == '{' || word_at(brace + 1).length > 0) && strchr(brace, '}'))
        report_warning(loader, place_in(item, brace),
                       "nothing is filled in after '%s:', so these braces stay as they are; they "
                       "only work in lines, options, names and 'args'",
                       label_of(item));
}

bool expect_prose(struct loader *loader, const struct item *item)
{
    bool is_text = expect_text(loader, item);

    if (is_text && loader->is_checking)
        warn_of_braces(loader, item);
    return is_text;
}

const struct item *find_field(const struct item *map, const char *key)
{
    if (map->kind == ITEM_MAP)
        FOR_ITEMS (value, map)
            if (slice_is_keyword(value->key->text, key))
                return value;
    return NULL;
}

void claim_field(struct loader *loader, const struct item **slot, const struct item *value)
{
    if (*slot)
        report(loader, value->key->at, "'%s' is given twice, on line %u and on line %u",
               label_of(value), (*slot)->key->at.line, value->key->at.line);
    else
        *slot = value;
}

void read_fields(struct loader *loader, const struct item *map, const char *const *keys,
                 size_t count, const struct item **values)
{
    for (size_t i = 0; i < count; i++)
        values[i] = NULL;
    if (!expect_map(loader, map))
        return;
    FOR_ITEMS (value, map) {
        struct slice before_colon = {value->key->text.start, strcspn(value->key->text.start, ":")};

        if (*slice_end(before_colon) && keyword_index(before_colon, keys, count) != NO_INDEX &&
            explain_tight_colon(loader, value->key->at))
            continue;

        uint32_t index =
            read_keyword(loader, value->key->at, value->key->text, "unknown key", keys, count);

        if (index != NO_INDEX)
            claim_field(loader, &values[index], value);
    }
}

struct parts parts_of(struct loader *loader, const struct item *item, const char *wanted)
{
    if (item && item->kind == ITEM_LIST)
        return (struct parts){.next = item->child};
    if (item && expect_word(loader, item, wanted))
        return (struct parts){.item = item, .rest = item->text};
    return (struct parts){0};
}

bool next_part(struct loader *loader, struct parts *parts)
{
    while (slice_split(&parts->rest, ',', &parts->text)) {
        if (parts->text.length > 0)
            return true;
        report(loader, part_place(parts), "there is a comma too many here");
    }
    while (parts->next) {
        parts->item = parts->next;
        parts->next = parts->item->next;
        parts->text = slice_trim(parts->item->text);
        if (expect_word(loader, parts->item, "a name"))
            return true;
    }
    return false;
}

static const char *keep_lines(struct loader *loader, struct slice text)
{
    /* A block of text ends in a line end that its writer did not mean. */
    while (text.length > 0 && slice_end(text)[-1] == '\n')
        text.length--;
    return arena_text(loader->kept, text.start, text.length);
}

const char *keep_text(struct loader *loader, const struct item *item)
{
    return keep_lines(loader, item->text);
}

const char *read_prose(struct loader *loader, const struct item *item)
{
    return expect_prose(loader, item) ? keep_lines(loader, item->prose) : NULL;
}

const char *read_template(struct loader *loader, const struct item *item)
{
    return expect_text(loader, item) ? keep_lines(loader, item->prose) : NULL;
}

const char *path_named(struct loader *loader, const struct item *item)
{
    const char *as_typed = path_beside(loader, item->at.source, item->text);

    if (!slice_find(item->text, "\\") || (!loader->files && file_exists(as_typed)))
        return as_typed;

    char *path = arena_text(&loader->scratch, item->text.start, item->text.length);

    for (char *backslash = path; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    return path_beside(loader, item->at.source, slice_of(path));
}

bool read_truth(struct loader *loader, const struct item *item)
{
    static const char *const words[] = {"true", "false", "yes", "no"};

    if (!expect_word(loader, item, "true or false"))
        return false;
    return read_keyword(loader, item->at, item->text, "unknown value", words, COUNT_OF(words)) %
               2 ==
           0;
}

void check_format(struct loader *loader, const struct item *item)
{
    if (expect_word(loader, item, "the number 1") && !slice_equals(item->text, "1"))
        report(loader, item->at, "this emobet reads format 1, not '%s'; is there a newer emobet?",
               item->text.start);
}

struct item *part_item(struct loader *loader, const struct item *whole, struct slice part)
{
    struct item *item = NEW(&loader->scratch, struct item);

    part = slice_trim(part);
    *item = (struct item){.kind = ITEM_SCALAR,
                          .plain = true,
                          .at = place_in(whole, part.start),
                          .text = slice_of(arena_text(&loader->scratch, part.start, part.length))};
    return item;
}
