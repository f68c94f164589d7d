/* The copy of a file that libyaml reads, in which reported mistakes are made harmless. */
#include "base/unicode.h"
#include "yaml/repair.h"
#include "yaml/typed_line.h"

char *draft_edit(struct loader *loader, struct draft *draft, struct place at)
{
    if (!draft->copy) {
        draft->text = draft->copy =
            arena_text(&loader->scratch, draft->source->text, draft->source->length);
        draft->marks = arena_alloc(&loader->scratch, draft->source->length + 1);
    }
    draft->first_change = MIN(draft->first_change, at.offset);
    return draft->copy + at.offset;
}

struct draft draft_of(struct loader *loader, const struct source *source)
{
    struct slice rest = {source->text, source->length};
    struct draft draft = {.source = source, .text = source->text, .is_ascii = is_ascii(rest)};
    struct place at = source_start(source);

    for (const char *control; (control = find_control(rest));) {
        struct character character = first_character(slice_between(control, slice_end(rest)));

        at = place_moved(at, control);
        report_fix(loader, at, line_with(loader, at, character.size, ""),
                   "there is an invisible control character here (U+%04X); delete it",
                   character.code);
        memset(draft_edit(loader, &draft, at), 'x', character.size);
        rest = slice_between(control + character.size, slice_end(rest));

        /* Even `check --fix`, which has no limit of problems, has no use for a binary file. */
        if (loader->errors > MAX_PROBLEMS)
            loader_give_up(loader);
    }
    return draft;
}

bool draft_blank(struct loader *loader, struct draft *draft, struct place at, size_t length)
{
    if (draft_has(draft, at, DRAFT_BLANKED) || draft_has(draft, at, DRAFT_DROPPED))
        return false;
    memset(draft_edit(loader, draft, at), 'x', length);
    draft->marks[at.offset] = DRAFT_BLANKED;
    return true;
}

bool draft_replace(struct loader *loader, struct draft *draft, struct place at, const char *text,
                   size_t broken)
{
    struct slice old = slice_between(place_text(at), slice_end(place_line(at)));
    struct slice new = slice_of(text);

    if (old.length < new.length || draft_has(draft, at, DRAFT_BLANKED) ||
        draft_has(draft, at, DRAFT_DROPPED))
        return draft_drop(loader, draft, at);
    memcpy(memset(draft_edit(loader, draft, at), ' ', old.length), new.start, new.length);
    draft->marks[at.offset] = draft->marks[at.offset + broken] = DRAFT_BLANKED;
    return true;
}

/* As a comment, since a text above it would go on past a blank line. */
static void drop_line(struct loader *loader, struct draft *draft, struct place start, size_t length)
{
    *(char *)memset(draft_edit(loader, draft, start), ' ', length) = '#';
    memset(draft->marks + start.offset, DRAFT_DROPPED, length);
}

bool draft_drop(struct loader *loader, struct draft *draft, struct place place)
{
    struct typed_line typed = typed_line_at(place);
    struct slice line = place_line(place);
    bool is_heading = !typed.is_item && typed.key.length > 0;

    /* Without a top-level key, all that is under it would be read as something else. */
    place = place_moved(place, line.start);
    if (line.length == 0 || draft_has(draft, place, DRAFT_DROPPED) ||
        (is_heading && typed.indent.length < 2))
        return false;
    loader->may_lack_names |= is_heading && !key_holds_steps(typed.key) && !typed.value.length;

    /* One space more may be where the line should have stood. */
    do {
        if (line.length > 0)
            drop_line(loader, draft, place, line.length);
        if (!*slice_end(line))
            break;
        place = place_moved(place, slice_end(line) + 1);
        line = place_line(place);
    } while (strspn(line.start, " ") >= MIN(line.length, typed.indent.length + 2));
    return true;
}

bool draft_follows_drop(const struct draft *draft, struct place place)
{
    const char *at = place_line(place).start;

    while (at > place.source->text && is_blank(at[-1]))
        at--;
    return at > place.source->text && draft_has(draft, place_moved(place, at - 1), DRAFT_DROPPED);
}
