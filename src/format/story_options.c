#include "format/story_options.h"

void check_recastings(struct compiler *compiler, struct place at)
{
    const struct names *cast = &compiler->story->npc_names;
    struct names seen = {0};

    for (uint32_t i = 0; compiler->options && i < compiler->options->recastings.count; i++) {
        struct guess guess = {.typed = slice_of(compiler->options->recastings.items[i].npc)};

        if (names_find(&seen, guess.typed) != NO_INDEX)
            report(compiler->loader, at, "'%s' is given two NPC files", guess.typed.start);
        names_intern(&compiler->loader->scratch, &seen, guess.typed);
        if (names_find(cast, guess.typed) != NO_INDEX || compiler->definitions_lost)
            continue;
        guess_offer_names(&guess, cast);
        report_unknown(compiler->loader, at, "the cast has no", &guess, NULL);
    }
}

const char *recast_path(const struct compiler *compiler, struct slice npc)
{
    for (uint32_t i = 0; compiler->options && i < compiler->options->recastings.count; i++)
        if (slice_equals(npc, compiler->options->recastings.items[i].npc))
            return compiler->options->recastings.items[i].path;
    return NULL;
}
