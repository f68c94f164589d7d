/* Names with placeholders. One that does not compile is shown as it is typed, since older
 * stories have such names, and an NPC file may serve a story that lacks its variables. */
#include "compile/compiler.h"

struct name_trial {
    struct compiler compiler;
    const struct item *item;
    const struct text *text;
};

static void try_name(struct loader *loader, void *subject)
{
    struct name_trial *trial = subject;

    trial->compiler.loader = loader;
    trial->compiler.listener.hear = NULL;
    memset(&trial->compiler.code, 0, sizeof trial->compiler.code);
    trial->text = read_text(&trial->compiler, trial->item);
}

static bool is_template(const struct compiler *compiler, const struct item *item)
{
    struct name_trial trial = {*compiler, .item = item};
    emobet_status status = loader_run(compiler->loader->kept, NULL, try_name, &trial);

    if (status == EMOBET_NO_MEMORY)
        arena_exhausted(compiler->loader->kept);
    return status == EMOBET_OK && trial.text->contents && !trial.text->contents->takes_turns;
}

void give_name_template(struct compiler *compiler, uint32_t npc, const struct item *item)
{
    emobet_story *story = compiler->story;
    const struct text *text = read_text(compiler, item);

    story->npcs[npc].name_template = arena_duplicate(
        compiler->loader->kept, &(struct name_template){text, text, story->needs.name_templates++},
        sizeof(struct name_template));
    story->joins_texts = story->makes_texts = true;
}

void read_name_templates(struct compiler *compiler)
{
    emobet_story *story = compiler->story;

    for (uint32_t npc = 0; npc < story_npc_count(story); npc++) {
        const struct item *item = compiler->written_names[npc];

        if (!item || !next_placeholder(item->text.start).start)
            continue;
        if (is_template(compiler, item)) {
            give_name_template(compiler, npc, item);
        } else if (compiler->loader->is_checking && strchr(item->text.start, '}')) {
            report_warning(
                compiler->loader, item->at,
                "nothing is filled in here, since this story cannot work these braces out; a "
                "name takes variables, conditions and plurals, as a line does");
        }
    }
}
