#include "lsp/cursor.h"

#include "base/unicode.h"
#include "yaml/typed_line.h"
#include "yaml/whitespace.h"

struct line_start {
    const char *text; /* past the indentation and dashes */
    size_t column;    /* of that text */
    bool is_item;
    /* The line is under any key to the left of this. A dash may stand right below its key. */
    size_t reach;
};

static struct line_start start_of(struct slice line)
{
    const char *at = MIN(past_gap(line.start), slice_end(line));
    struct line_start start = {.reach = count_characters(slice_between(line.start, at))};

    for (; at < slice_end(line) && *at == '-' && past_gap(at + 1) > at + 1; start.is_item = true)
        at = MIN(past_gap(at + 1), slice_end(line));
    start.text = at;
    start.column = count_characters(slice_between(line.start, at));
    start.reach += start.is_item;
    return start;
}

static bool holds_nothing(struct slice line, struct line_start start)
{
    return !start.is_item && (start.text == slice_end(line) || *start.text == '#');
}

static struct slice unquoted(struct slice text)
{
    text = slice_trim(text);
    return text.length > 1 && is_one_of(*text.start, "\"'")
               ? (struct slice){text.start + 1, text.length - 2}
               : text;
}

static void find_keys_above(struct document *document, uint32_t number, size_t reach,
                            struct cursor *cursor)
{
    while (number-- > 0 && reach > 0) {
        struct slice line = document_line(document, number);
        struct line_start start = start_of(line);

        if (start.column >= reach || holds_nothing(line, start))
            continue;

        struct slice rest = slice_between(start.text, slice_end(line));
        const char *colon = memchr(rest.start, ':', rest.length);

        if (!colon)
            continue;
        cursor->entry = cursor->section;
        cursor->section = unquoted(slice_between(rest.start, colon));
        cursor->parent = cursor->depth++ == 0 ? cursor->section : cursor->parent;
        reach = start.reach;
    }
}

/* A brace that no key follows is taken to open a placeholder. */
static bool opens_bracket(struct slice rest)
{
    return *rest.start == '[' || (*rest.start == '{' && slice_find(rest, ": "));
}

/* A bit for each open bracket, the innermost lowest, above which a last bit is set. */
enum { NO_BRACKETS = 1, IS_MAP = 1 };

static void enter_braces(struct cursor *cursor)
{
    if (cursor->key.length == 0)
        return;
    cursor->section = cursor->depth++ == 0 ? cursor->key : cursor->section;
    cursor->parent = cursor->key;
    cursor->key.length = 0;
}

/* Takes the sign at `at` if it ends a key or a value. */
static bool take_sign(struct cursor *cursor, unsigned *brackets, const char *at)
{
    struct slice before = slice_between(cursor->typed.start, at);

    if (before.length == 0 && opens_bracket(cursor->typed)) {
        *brackets = *brackets << 1 | (*at == '{');
        if (*at == '{')
            enter_braces(cursor);
    } else if (*brackets > NO_BRACKETS && is_one_of(*at, ",]}")) {
        *brackets >>= *at != ',';
        if (*brackets & IS_MAP)
            cursor->key.length = 0;
    } else if (*at == ':' && past_gap(at + 1) > at + 1 && at + 1 < slice_end(cursor->typed) &&
               (cursor->key.length == 0 || *brackets > NO_BRACKETS)) {
        cursor->key = unquoted(before);
    } else {
        return before.length == 0 && *at == ' ';
    }
    return true;
}

static void read_line(struct cursor *cursor)
{
    const char *first = cursor->typed.start;
    const char *end = slice_end(cursor->typed);
    unsigned brackets = NO_BRACKETS;

    for (const char *at = first; at < end; at++) {
        if (at == cursor->typed.start && is_one_of(*at, "\"'")) {
            const char *past = past_quotation(cursor->typed);

            cursor->typed = slice_between(past ? at : at + 1, end);
            at = (past ? past : end) - 1;
        } else if (take_sign(cursor, &brackets, at)) {
            cursor->typed = slice_between(MIN(past_gap(at + 1), end), end);
        } else {
            cursor->is_in_comment |= *at == '#' && (at == first || at[-1] == ' ');
        }
    }
}

struct cursor cursor_at(struct document *document, const char *at)
{
    uint32_t number = line_number_at(document, at);
    const char *first = MIN(document_line(document, number).start, at);
    struct line_start start = start_of(slice_between(first, at));
    struct slice none = {at, 0};
    struct cursor cursor = {slice_between(start.text, at), none, none, none, none,
                            .is_item = start.is_item};

    find_keys_above(document, number, start.reach, &cursor);
    read_line(&cursor);
    return cursor;
}

struct slice block_under(struct document *document, struct slice key)
{
    uint32_t number = line_number_at(document, key.start);
    struct slice line = document_line(document, number);
    struct line_start own = start_of(line);
    const char *end = MAX(slice_end(line), slice_end(key));

    if (key.start > own.text + is_one_of(*own.text, "\"'"))
        return key;
    while ((line = document_line(document, ++number)).start < slice_end(document->text)) {
        struct line_start start = start_of(line);

        if (holds_nothing(line, start))
            continue;
        if (start.reach <= own.column)
            break;
        end = slice_end(line);
    }
    return slice_between(key.start, MAX(end, slice_end(key)));
}

void blank_steps(struct document *draft)
{
    bool is_in_scenes = false;
    size_t scene_column = SIZE_MAX;
    struct slice line;

    for (uint32_t i = 0; (line = document_line(draft, i)).start < slice_end(draft->text); i++) {
        struct line_start start = start_of(line);

        if (holds_nothing(line, start))
            continue;
        if (start.reach == 0)
            is_in_scenes = slice_is_keyword(word_at(start.text), "scenes");
        else if (is_in_scenes && start.reach > scene_column)
            memset(draft->bytes + (line.start - draft->bytes), ' ', line.length);
        else if (is_in_scenes)
            scene_column = start.column;
    }
}
