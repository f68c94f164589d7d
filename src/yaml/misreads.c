#include "base/unicode.h"
#include "yaml/repair.h"
#include "yaml/typed_line.h"

/* Up to here, comparing every pair of keys is quicker than hashing them. */
enum { FEW_KEYS = 8 };

static const char *source_end(const struct item *item)
{
    return item->at.source->text + item->end;
}

const char *swallowed_item(const struct item *scalar)
{
    for (const char *c = place_text(scalar->at); c < source_end(scalar); c++) {
        if (*c != '\n')
            continue;
        c += strspn(c + 1, " \t");
        if (starts_with(c + 1, "- "))
            return c + 1;
    }
    return NULL;
}

void check_glued_lines(struct loader *loader, struct item *scalar)
{
    const char *dash = swallowed_item(scalar);

    if (!dash)
        return;
    if (!explain_tight_dash(loader, scalar->at))
        report(
            loader, place_moved(scalar->at, dash),
            "this line is indented so far that it would be glued to the text on line %u; line its "
            "'-' up with the step above",
            scalar->at.line);
    scalar->kind = ITEM_BROKEN;
}

void check_escapes(struct loader *loader, struct item *scalar)
{
    const char *control = find_control(scalar->text);

    if (!control)
        return;
    report(loader, scalar->at,
           "an escape in this text makes a control character (U+%04X), which a terminal would "
           "obey; write '\\\\' for a backslash",
           first_character(slice_between(control, slice_end(scalar->text))).code);
    scalar->kind = ITEM_BROKEN;
}

/* A '#' on the scalar's own line, or one like "#1" that starts an indented next line. */
static const char *hash_after(const struct item *scalar)
{
    const char *next = source_end(scalar) + strspn(source_end(scalar), " \t");

    if (*next != '\n')
        return *next == '#' && hash_is_text(next) ? next : NULL;

    size_t indent = strspn(next + 1, " ");

    next += 1 + indent;
    if (*next != '#' || !is_digit(next[1]))
        return NULL;
    return indent > typed_line_at(scalar->at).indent.length ? next : NULL;
}

bool is_cut_by_hash(struct loader *loader, const struct item *scalar)
{
    const char *hash = scalar->plain ? hash_after(scalar) : NULL;

    if (!hash)
        return false;

    struct place at = place_moved(scalar->at, hash);
    struct place start = scalar->text.length ? scalar->at : at;

    report_fix(loader, at, start.line == at.line ? line_as_prose(loader, start) : NULL,
               "YAML would cut the text at this '#', taking the rest for a comment; put the text "
               "in quotes, or start a comment with '  # '");
    return true;
}

static bool lacks_colon(const struct item *value)
{
    const char *after_key = source_end(value->key);

    return value->bracketed && item_is_empty(value) && after_key[strspn(after_key, " \t\n")] != ':';
}

static void report_stray_key(struct loader *loader, const struct item *map, const struct item *key)
{
    const char *text = place_text(key->at);
    struct slice word = word_at(text);

    if (key->plain && word.length > 0 && *slice_end(word) == ':')
        report_tight_colon(loader, place_moved(key->at, slice_end(word)), true);
    else if (key == map->child->key)
        report_fix(loader, map->at, map->count == 1 ? line_as_prose(loader, map->at) : NULL,
                   "YAML reads these braces as a map, and '%s' as a key with no ': value'; if this "
                   "is text, put it in quotes",
                   key->text.start);
    else if (is_digit(text[0]) && text[-1] == ',' && is_digit(text[-2]))
        report_decimal_comma(loader, place_moved(key->at, text - 1));
    else
        report(loader, key->at,
               "between braces a comma ends the value, which leaves '%s' on its own; put the "
               "whole value in quotes",
               key->text.start);
}

static bool key_is_sound(struct loader *loader, const struct item *map, const struct item *value)
{
    const struct item *key = value->key;

    if (key->kind == ITEM_BROKEN)
        return false;
    if (key->kind != ITEM_SCALAR || key->text.length == 0 || slice_find(key->text, "\n") ||
        (value == map->child && starts_with(place_text(map->at), "? ")))
        report_fix(loader, map->at, line_quoted_from(loader, map->at),
                   "YAML reads a key here, but a key must be a word or a name; if this is text, "
                   "put it in quotes");
    else if (lacks_colon(value))
        report_stray_key(loader, map, key);
    else
        return true;
    return false;
}

static const struct item *earlier_twin(const struct item *map, const struct item *value)
{
    for (const struct item *other = map->child; other != value; other = other->next)
        if (slice_equals(value->key->text, other->key->text.start))
            return other;
    return NULL;
}

/* The second of two equal keys is dropped, so that readers need not expect it. */
static void drop_duplicates(struct loader *loader, struct item *map)
{
    struct names seen = {0};
    bool few = map->count <= FEW_KEYS;

    for (struct item **link = &map->child; *link;) {
        const struct item *key = (*link)->key;
        uint32_t known = seen.list.count;
        bool suspect = few || names_intern(&loader->scratch, &seen, key->text) < known;
        const struct item *twin = suspect ? earlier_twin(map, *link) : NULL;

        if (!twin) {
            link = &(*link)->next;
            continue;
        }
        report(loader, key->at, "'%s' is given twice, on line %u and on line %u", key->text.start,
               twin->key->at.line, key->at.line);
        *link = (*link)->next;
        map->count--;
    }
}

void check_keys(struct loader *loader, struct item *map)
{
    FOR_ITEMS (value, map) {
        if (!key_is_sound(loader, map, value)) {
            map->kind = ITEM_BROKEN;
            return;
        }
    }
    drop_duplicates(loader, map);
}
