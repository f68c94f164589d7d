#include "lang/cell_text.h"

#include "format/expression_reader.h"

struct compiler cell_compiler(struct loader *loader, emobet_story *story)
{
    struct compiler compiler = compiler_for(loader, story);

    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        compiler.longest_npc_key =
            MAX(compiler.longest_npc_key, strlen(story_person_key(story, npc)));
    return compiler;
}

const struct text *read_cell_text(struct compiler *compiler, struct cell cell)
{
    /* As a quoted scalar, which starts one byte before its text and has no YAML traps. */
    struct item item = {.kind = ITEM_SCALAR, .at = cell.at, .text = slice_of(cell.text)};
    size_t errors = compiler->loader->errors;

    item.prose = item.text;
    item.at = place_moved(cell.at, place_text(cell.at) - 1);

    const struct text *text = read_text(compiler, &item);

    return compiler->loader->errors == errors ? text : NULL;
}
