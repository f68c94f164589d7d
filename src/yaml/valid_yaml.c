/* Two things that other tools write, and that libyaml refuses although they are valid. */
#include <stdio.h>
#include <stdlib.h>

#include "yaml/repair.h"
#include "yaml/typed_line.h"

enum { UNIT_LENGTH = sizeof "\\ud83d" - 1, CODE_LENGTH = sizeof "\\U0001f600" - 1 };
enum { HIGH_HALF = 0xd800, LOW_HALF = 0xdc00, HALF_BITS = 10, PAST_ONE_UNIT = 0x10000 };

/* What the escape at `at` adds to `half`; NO_INDEX if it is not such a half of a pair. */
static uint32_t half_at(const char *at, uint32_t half)
{
    char digits[UNIT_LENGTH - 1] = {0};

    if (!starts_with(at, "\\u") || strspn(at + 2, "0123456789abcdefABCDEF") < sizeof digits - 1)
        return NO_INDEX;
    memcpy(digits, at + 2, sizeof digits - 1);

    uint32_t bits = (uint32_t)strtoul(digits, NULL, 16) - half;

    return bits >> HALF_BITS ? NO_INDEX : bits;
}

/* JSON writes an emoji as two escapes, and YAML as one that is shorter. So the text moves up, and
 * spaces follow its closing quote. */
static bool join_pairs(char *quote, const char *end)
{
    char *out = quote;

    for (const char *at = quote; at < end;) {
        uint32_t high = half_at(at, HIGH_HALF);
        uint32_t low = high == NO_INDEX ? NO_INDEX : half_at(at + UNIT_LENGTH, LOW_HALF);

        if (low != NO_INDEX) {
            out += snprintf(out, CODE_LENGTH + 1, "\\U%08x",
                            (unsigned)(PAST_ONE_UNIT + (high << HALF_BITS | low)));
            at += UNIT_LENGTH + UNIT_LENGTH;
            continue;
        }
        if (*at == '\\')
            *out++ = *at++;
        *out++ = *at++;
    }
    memset(out, ' ', (size_t)(end - out));
    return out < end;
}

/* Goes on for as long as the file is JSON, which would otherwise be parsed again for each text. */
static bool allow_pairs(struct loader *loader, struct draft *draft, struct place quote)
{
    char *at = draft_edit(loader, draft, quote);
    const char *file_end = draft->text + draft->source->length;
    bool joined = false;

    for (const char *end; *at == '"' && (end = past_quotation(slice_between(at, file_end)));) {
        if (!join_pairs(at, end) && !joined)
            return false;
        joined = true;
        at += end - at;
        at += strspn(at, " \t\n,:[]{}");
        while (is_one_of(*at, "-0123456789tfn") && at[strcspn(at, " \"\n,]}")] != '"' &&
               strspn(at, "+-.0123456789Etruefalsn") == strcspn(at, "\n,]}")) {
            at += strcspn(at, "\n,]}");
            at += strspn(at, " \t\n,[]{}");
        }
    }
    return joined;
}

/* Past the line of a block's '|' or '>', and past the spaces and empty lines after it. */
static const char *start_of_block(struct place block)
{
    const char *end = slice_end(place_line(block));

    return end + strspn(end, " \n");
}

/* A tab may start a block's text, once spaces have indented it. */
static bool allow_tab(struct loader *loader, struct draft *draft, const struct syntax_error *error)
{
    const char *tab = place_text(error->at);

    if (tab != start_of_block(error->context_at) || *tab != '\t' ||
        (size_t)(tab - place_line(error->at).start) <= owner_column(error->context_at) ||
        draft_has(draft, error->at, DRAFT_HIDDEN_TAB))
        return false;
    *draft_edit(loader, draft, error->at) = 'x';
    draft->marks[error->at.offset] = DRAFT_HIDDEN_TAB;
    return true;
}

bool allow_valid_yaml(struct loader *loader, struct draft *draft, const struct syntax_error *error)
{
    if (strstr(error->problem, "invalid Unicode"))
        return allow_pairs(loader, draft, error->context_at);
    return strstr(error->context, "block scalar") && allow_tab(loader, draft, error);
}

struct slice with_hidden_tab(struct loader *loader, const struct draft *draft, struct place block,
                             struct slice text)
{
    if (!draft->marks)
        return text;

    struct place tab = place_moved(block, start_of_block(block));

    if (!draft_has(draft, tab, DRAFT_HIDDEN_TAB) || slice_trim(text).length == 0)
        return text;

    struct slice before = {text.start, strspn(text.start, "\n")};
    struct slice line = slice_between(place_text(tab), slice_end(place_line(tab)));
    const char *after = MIN(slice_end(before) + line.length, slice_end(text));
    char next = after[strspn(after, "\n")];

    /* Under '>', a line that starts with a tab keeps its line end. */
    bool was_folded = *place_text(block) == '>' && (*after == ' ' || (next && !is_blank(next)));

    return slice_of(arena_format(&loader->scratch, "%.*s%.*s%s%s", SLICE_ARGS(before),
                                 SLICE_ARGS(line), was_folded ? "\n" : "",
                                 after + (*after == ' ')));
}
