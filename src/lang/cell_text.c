#include "lang/cell_text.h"

#include "format/expression_reader.h"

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
