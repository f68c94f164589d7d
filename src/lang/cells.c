/* Compiles a cell as a line or a name of a story that has been loaded. */
#include "game/queries.h"
#include "lang/pairing.h"
#include "lang/translation.h"

struct compiler compiler_for_table(struct loader *loader, emobet_story *story, const char *path)
{
    struct compiler compiler = compiler_for(loader, story);
    const char *language = language_of_table(&loader->scratch, path);

    if (language)
        set_language(&compiler, language);
    return compiler;
}

static uint64_t hash_without_spaces(uint64_t hash, const char *text)
{
    for (struct slice rest = slice_of(text); rest.length > 0;)
        hash = slice_hash(hash, slice_take_word(&rest));
    return hash;
}

/* Hashes each expression that takes the game's random numbers, with the variants that it is in.
 * It is a sum, so their order does not count. */
static uint64_t sum_of_draws(const struct text_part *part, uint64_t inside)
{
    uint64_t sum = 0;

    for (; part; part = part->next) {
        const struct variation *variation = part->variation;
        const struct expression *head = variation ? variation->test : part->placeholder;
        uint64_t hash = hash_without_spaces(inside, head ? head->written : "?");

        sum += expression_draws(head) ? hash : 0;
        for (uint32_t i = 0; variation && i < variation->variants.count; i++)
            sum += sum_of_draws(&variation->variants.items[i]->first, hash + i);
    }
    return sum;
}

const struct text *read_cell_text(struct compiler *compiler, const struct source_string *string,
                                  struct cell cell)
{
    /* As a quoted scalar, which starts one byte before its text and has no YAML traps. */
    struct item item = {.kind = ITEM_SCALAR, .at = cell.at, .text = slice_of(cell.text)};
    size_t errors = compiler->loader->errors;

    item.prose = item.text;
    item.at = place_moved(cell.at, place_text(cell.at) - 1);
    compiler->scene =
        string->name ? NULL : &compiler->story->scenes[node_scene(string->nodes.items[0])];

    const struct text *text = read_text(compiler, &item);

    if (compiler->loader->errors > errors || !text)
        return NULL;
    if (string->name && text->contents && text->contents->takes_turns) {
        report(compiler->loader, cell.at,
               "a name takes conditions and plurals, but not 'once', 'cycle' or 'shuffle'");
        return NULL;
    }
    if (string->name ||
        sum_of_draws(&text->first, HASH_START) == sum_of_draws(&string->text->first, HASH_START))
        return text;
    report_warning(compiler->loader, cell.at,
                   "this translation would change the game's luck, so it is not played; keep each "
                   "chance() and random() as the source has it, and vary words with 'shuffle'");
    return NULL;
}
