/* Changes what a story shows, and nothing that it computes or saves. */
#include "lang/pairing.h"
#include "lang/translation.h"

struct request {
    emobet_story *story;
    const emobet_files *files;
    const char *dialog, *language;
};

static void translate_text(struct compiler *compiler, const struct source_string *source_string,
                           struct cell cell)
{
    const struct text *read = read_cell_text(compiler, source_string, cell);

    if (!read)
        return;

    struct text *text = arena_duplicate(compiler->loader->kept, read, sizeof *read);

    /* A save finds its place by these words, whatever the language. */
    text->written = source_string->source;
    if (source_string->name)
        source_string->name->shown = text;
    for (uint32_t i = 0; i < source_string->nodes.count; i++) {
        source_string->nodes.items[i]->line.text = text;
        if (text->contents && text->contents->takes_turns)
            give_tally(compiler->story, source_string->nodes.items[i]);
    }
}

static void translate_string(struct compiler *compiler, const struct source_string *source_string,
                             struct cell cell)
{
    struct arena *kept = compiler->loader->kept;
    emobet_story *story = compiler->story;

    if (source_string->text) {
        translate_text(compiler, source_string, cell);
    } else if (source_string->prose.count) {
        for (uint32_t i = 0; i < source_string->prose.count; i++)
            *source_string->prose.items[i] = arena_text(kept, cell.text, strlen(cell.text));
    } else {
        while (story->translated_strings.count <= source_string->string)
            PUSH(kept, story->translated_strings, NULL);
        story->translated_strings.items[source_string->string] =
            arena_text(kept, cell.text, strlen(cell.text));
    }
}

static void translate(struct loader *loader, void *subject)
{
    const struct request *request = subject;

    loader->files = request->files;

    const char *path = translation_path(&loader->scratch, request->dialog, request->language);
    struct pairing pairing =
        pair_rows(loader, request->story, read_table(loader, path, (struct fallback){0}),
                  (struct interface_words){0});
    struct compiler compiler = compiler_for_table(loader, request->story, path);

    for (uint32_t i = 0; i < pairing.source_strings.list.count; i++)
        if (row_status(&pairing, i) == ROW_CURRENT)
            translate_string(&compiler, &pairing.source_strings.list.items[i],
                             played_cell(&pairing, i));
    keep_interface_rows(loader, request->story, &pairing.table);
    story_measure(request->story, &loader->scratch);
}

emobet_status translate_story(emobet_story *story, const emobet_files *files, const char *dialog,
                              const char *language, emobet_problems *problems)
{
    struct request request = {story, files, dialog, language};

    return loader_run(&story->arena, problems, translate, &request);
}
