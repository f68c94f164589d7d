#include "format/draft.h"

#include "base/unicode.h"

static void overwrite(struct loader *loader, struct draft *draft, struct place at, size_t length)
{
    if (!draft->copy)
        draft->text = draft->copy =
            arena_text(&loader->scratch, draft->source->text, draft->source->length);
    memset(draft->copy + at.offset, 'x', length);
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
        overwrite(loader, &draft, at, character.size);
        rest = slice_between(control + character.size, slice_end(rest));
    }
    return draft;
}

bool draft_blank(struct loader *loader, struct draft *draft, struct place at, size_t length)
{
    if (draft_is_blanked(draft, at))
        return false;
    overwrite(loader, draft, at, length);
    PUSH(&loader->scratch, draft->blanked, at.offset);
    return true;
}

bool draft_is_blanked(const struct draft *draft, struct place at)
{
    for (uint32_t i = 0; i < draft->blanked.count; i++)
        if (draft->blanked.items[i] == at.offset)
            return true;
    return false;
}
