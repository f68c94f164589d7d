/* Changes what a story shows, and nothing that it computes or saves. */
#include "lang/cell_text.h"
#include "lang/pairing.h"
#include "lang/translation.h"

struct request {
    emobet_story *story;
    const char *dialog, *language;
};

static void translate_lines(struct compiler *compiler, const struct phrase *phrase,
                            struct cell cell)
{
    const struct text *read = read_cell_text(compiler, cell);

    if (!read)
        return;

    struct text *text = arena_duplicate(compiler->loader->kept, read, sizeof *read);

    /* A save finds its place by these words, whatever the language. */
    text->written = phrase->source;
    for (uint32_t i = 0; i < phrase->nodes.count; i++)
        phrase->nodes.items[i]->line.text = text;
}

static void translate_phrase(struct compiler *compiler, const struct phrase *phrase,
                             struct cell cell)
{
    struct arena *kept = compiler->loader->kept;
    emobet_story *story = compiler->story;

    if (phrase->nodes.count) {
        translate_lines(compiler, phrase, cell);
    } else if (phrase->prose) {
        *phrase->prose = arena_text(kept, cell.text, strlen(cell.text));
    } else {
        while (story->translated_strings.count <= phrase->string)
            PUSH(kept, story->translated_strings, NULL);
        story->translated_strings.items[phrase->string] =
            arena_text(kept, cell.text, strlen(cell.text));
    }
}

static void translate(struct loader *loader, void *subject)
{
    const struct request *request = subject;
    const char *path = translation_path(&loader->scratch, request->dialog, request->language);
    struct pairing pairing = pair_rows(loader, request->story, read_table(loader, path));
    struct compiler compiler = compiler_for(loader, request->story);

    for (uint32_t i = 0; i < pairing.phrases.list.count; i++)
        if (row_standing(&pairing, i) == ROW_CURRENT)
            translate_phrase(&compiler, &pairing.phrases.list.items[i],
                             table_cell(&pairing.table, pairing.rows[i], COLUMN_TRANSLATION));
    story_measure(request->story, &loader->scratch);
}

emobet_status translate_story(emobet_story *story, const char *dialog, const char *language,
                              emobet_problems *problems)
{
    struct request request = {story, dialog, language};

    return loader_run(&story->arena, problems, translate, &request);
}
