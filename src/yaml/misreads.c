#include "base/unicode.h"
#include "yaml/repair.h"
#include "yaml/typed_line.h"

/* Up to here, comparing every pair of keys is quicker than hashing them. */
enum { FEW_KEYS = 8 };
/* Tools fold no line that is shorter, unless they are told to. */
enum { FOLDED_LINE = 60 };

static const char *source_end(const struct item *item)
{
    return item->at.source->text + item->end;
}

/* The first list item among the lines after that of `start`, or NULL. */
static const char *first_dash(const char *start, const char *end)
{
    for (const char *c = start; c < end; c++) {
        if (*c != '\n')
            continue;
        c += strspn(c + 1, " \t");
        if (starts_with(c + 1, "- "))
            return c + 1;
    }
    return NULL;
}

/* A tool that folds a text indents all its later lines. */
bool swallows_steps(struct place quote, const char *end)
{
    if (!first_dash(place_text(quote), end))
        return false;

    size_t column = owner_column(quote);

    for (const char *c = place_text(quote); c < end; c++)
        if (*c == '\n' && strspn(c + 1, " ") <= column && c[1 + strspn(c + 1, " ")] != '\n')
            return true;
    return false;
}

/* A tool may fold a text just before a dash, so this is only a warning. */
void check_glued_lines(struct loader *loader, struct item *scalar)
{
    const char *dash = first_dash(place_text(scalar->at), source_end(scalar));

    if (!dash)
        return;
    if (*scalar->text.start == '-' && explain_tight_dash(loader, scalar->at)) {
        scalar->kind = ITEM_BROKEN;
        return;
    }

    struct slice above = slice_trim(slice_between(place_text(scalar->at), dash));
    struct place above_at = place_moved(scalar->at, slice_end(above));

    if (ends_sentence(above) || is_capital(dash[2]) || place_line(above_at).length < FOLDED_LINE)
        report_warning(loader, place_moved(above_at, dash),
                       "this line is indented so far that it is glued to the text on line %u; if "
                       "it is a step, line its '-' up with the step above",
                       scalar->at.line);
}

static void warn_of_quotation(struct loader *loader, const struct item *scalar)
{
    struct slice typed = slice_between(place_text(scalar->at), source_end(scalar));

    if (*typed.start == '"' && holds_windows_path(typed) && !slice_find(typed, "\\u") &&
        !slice_find(typed, "\\x"))
        report_warning_fix(loader, scalar->at, line_with_backslashes(loader, scalar->at),
                           "between double quotes a backslash starts an escape, such as '\\n' for "
                           "a new line; write '\\\\' for a backslash");
    else if (is_elision(typed.start) && is_word_letter(slice_end(typed)[-2]))
        report_warning_fix(loader, scalar->at,
                           line_with(loader, scalar->at, typed.length, in_quotes(loader, typed)),
                           "YAML takes the apostrophes at the ends of this text for quotes, and "
                           "drops them; put it in double quotes");
}

void check_quoted(struct loader *loader, struct item *scalar)
{
    const char *control = find_control(scalar->text);

    if (!control) {
        if (loader->is_checking)
            warn_of_quotation(loader, scalar);
        return;
    }

    bool is_path = holds_windows_path(slice_between(place_text(scalar->at), source_end(scalar)));
    const char *fix = line_with_backslashes(loader, scalar->at);

    report_fix(loader, scalar->at, is_path ? sure_fix(loader, scalar->at, fix) : fix,
               "an escape in this text makes a control character (U+%04X), which a terminal would "
               "obey; write '\\\\' for a backslash",
               first_character(slice_between(control, slice_end(scalar->text))).code);
    scalar->kind = ITEM_BROKEN;
}

void check_block(struct loader *loader, const struct item *scalar)
{
    if (loader->is_checking && scalar->text.length == 0 && !may_run_on(scalar->at))
        report_warning_fix(loader, scalar->at, line_quoted_from(loader, scalar->at),
                           "'%c' starts a block of indented lines, and there are none, so this "
                           "text is empty; to show the sign, put it in quotes",
                           *place_text(scalar->at));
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

/* As in "signal: bell # a note". */
static bool is_name(const struct item *scalar)
{
    return scalar->key && !slice_find(scalar->text, " ") && !is_capital(*scalar->text.start);
}

static void warn_of_hash(struct loader *loader, const struct item *scalar)
{
    const char *hash = source_end(scalar) + 1;

    if (hash[-1] != ' ' || *hash != '#' || is_name(scalar) ||
        !hash_may_be_text(slice_between(place_text(scalar->at), hash)))
        return;

    struct place at = place_moved(scalar->at, hash);
    bool is_alone = at.line == scalar->at.line && !scalar->bracketed;

    report_warning_fix(loader, at, is_alone ? line_quoted_from(loader, scalar->at) : NULL,
                       "the text stops at this '#', and the rest is a comment; put the text in "
                       "quotes, or two spaces before a comment");
}

bool is_cut_by_hash(struct loader *loader, const struct item *scalar)
{
    const char *hash = scalar->plain ? hash_after(scalar) : NULL;

    if (!hash && scalar->plain && loader->is_checking)
        warn_of_hash(loader, scalar);
    if (!hash)
        return false;

    struct place at = place_moved(scalar->at, hash);
    struct place start = scalar->text.length ? scalar->at : at;

    report_fix(loader, at,
               start.line == at.line && !scalar->bracketed ? line_as_prose(loader, start) : NULL,
               "YAML would cut the text at this '#', taking the rest for a comment; put the text "
               "in quotes, or start a comment with '  # '");
    return true;
}

static bool lacks_colon(const struct item *value)
{
    const char *after_key = source_end(value->key);

    return item_is_empty(value) && after_key[strspn(after_key, " \t\n")] != ':';
}

static const char *line_with_braces_quoted(struct loader *loader, const struct item *map,
                                           struct place outer)
{
    uint32_t more = map->at.offset - outer.offset;

    return line_with_item_as_prose(loader, &(struct item){.at = outer, .end = map->end + more});
}

static void report_stray_key(struct loader *loader, const struct item *map, const struct item *key)
{
    const char *text = place_text(key->at);
    struct slice word = word_at(text);
    struct place outer = map->at;

    /* "{{name}}" is one mistake. */
    outer.offset -= outer.offset > 0 && place_text(outer)[-1] == '{';

    if (key->plain && word.length > 0 && *slice_end(word) == ':')
        report_tight_colon(loader, place_moved(key->at, slice_end(word)), true);
    else if (key == map->child->key)
        report_fix(loader, outer,
                   map->count == 1 ? line_with_braces_quoted(loader, map, outer) : NULL,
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
        (value == map->child && starts_with(place_text(map->at), "? ") && lacks_colon(value)))
        report_fix(loader, map->at, line_quoted_from(loader, map->at),
                   "YAML reads a key here, but a key must be a word or a name; if this is text, "
                   "put it in quotes");
    else if (value->bracketed && lacks_colon(value))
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
    const struct item **firsts =
        map->count > FEW_KEYS ? NEW_ARRAY(&loader->scratch, const struct item *, map->count) : NULL;

    for (struct item **link = &map->child; *link;) {
        const struct item *key = (*link)->key;
        uint32_t index = firsts ? names_intern(&loader->scratch, &seen, key->text) : 0;
        const struct item *twin = firsts ? firsts[index] : earlier_twin(map, *link);

        if (firsts && !twin)
            firsts[index] = *link;
        if (!twin) {
            link = &(*link)->next;
            continue;
        }
        if (*key->text.start != '-' || !explain_tight_dash(loader, key->at))
            report(loader, key->at, "'%s' is given twice, on line %u and on line %u",
                   key->text.start, twin->key->at.line, key->at.line);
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
