/* `renamed:`, which tells saves and translations what a variable, a scene, an NPC or an event
 * was called before. */
#include "compile/compiler.h"

static void check_new_name(struct compiler *compiler, const struct item *item)
{
    const struct names *kinds[] = {compiler->variables.names, compiler->scenes.names,
                                   compiler->npcs.names,      compiler->events.names,
                                   compiler->derived.names,   compiler->renamed.names};
    struct guess guess = {.typed = item->text};

    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (names_find(kinds[i], item->text) != NO_INDEX)
            return;
    for (uint32_t i = 0; i < compiler->story->variables.count; i++)
        if (slice_equals(item->text, compiler->story->variables.items[i].name))
            return;
    for (size_t i = 0; i + 1 < COUNT_OF(kinds); i++)
        guess_offer_names(&guess, kinds[i]);
    /* Only a warning, since the writer may have deleted it after renaming it. */
    if (guess.best && !slice_equals(item->key->text, guess.best))
        report_warning(compiler->loader, item->at,
                       "nothing in this story is called '%s'; did you mean '%s'?", item->text.start,
                       guess.best);
    else
        report_warning(
            compiler->loader, item->at,
            "nothing in this story is called '%s'; 'renamed:' takes 'old name: new name'",
            item->text.start);
}

/* Each name is walked once: `walked_from` is the first name whose steps led to it, plus one. */
static void check_circles(struct compiler *compiler)
{
    const emobet_story *story = compiler->story;
    uint32_t count = story->old_names.list.count;
    uint32_t *walked_from = NEW_ARRAY(&compiler->loader->scratch, uint32_t, count);

    for (uint32_t first = 0; first < count; first++) {
        uint32_t at = first;

        for (; at != NO_INDEX && !walked_from[at];
             at = names_find(&story->old_names, slice_of(story->new_names[at])))
            walked_from[at] = first + 1;
        if (at != NO_INDEX && walked_from[at] == first + 1)
            report(compiler->loader, compiler->renamed.items.items[at]->key->at,
                   "'%s' is renamed back to itself; keep only the latest change",
                   story->old_names.list.items[at]);
    }
}

void read_renames(struct compiler *compiler)
{
    uint32_t count = compiler->renamed.items.count;
    const char **new_names = NEW_ARRAY(compiler->loader->kept, const char *, count);

    compiler->story->new_names = new_names;
    for (uint32_t i = 0; i < count; i++) {
        const struct item *item = compiler->renamed.items.items[i];
        bool is_name = expect_word(compiler->loader, item, "the new name");

        new_names[i] = is_name ? keep_text(compiler->loader, item) : "";
        if (is_name && !compiler->definitions_lost)
            check_new_name(compiler, item);
    }
    check_circles(compiler);
}
