/* What a translation lacks, and where its placeholders are wrong. */
#include "lang/cell_text.h"
#include "lang/pairing.h"
#include "lang/translation.h"

enum { MOST_LISTED = 5 };

struct request {
    emobet_story *story;
    const char *dialog, *path;
    emobet_status status;
};

static bool same_but_for_spaces(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " ");
        b += strspn(b, " ");
        if (*a != *b || !*a)
            return *a == *b;
    }
}

static bool has_hole(const struct text *text, const struct expression *hole)
{
    for (const struct text_part *part = &text->first; part->hole; part = part->next)
        if (same_but_for_spaces(part->hole->written, hole->written))
            return true;
    return false;
}

static void check_holes(struct compiler *compiler, const struct text *source, struct cell cell)
{
    const struct text *text = read_cell_text(compiler, cell);

    if (!text)
        return;
    for (const struct text_part *part = &source->first; part->hole; part = part->next)
        if (!has_hole(text, part->hole))
            report_warning(compiler->loader, cell.at, "the translation lacks the source's {%s}",
                           part->hole->written);
    for (const struct text_part *part = &text->first; part->hole; part = part->next)
        if (!has_hole(source, part->hole))
            report_warning(compiler->loader, part->hole->at, "the source has no {%s}",
                           part->hole->written);
}

static void warn_of(struct loader *loader, const struct pairing *pairing, uint32_t index,
                    struct place file)
{
    const struct phrase *phrase = &pairing->phrases.list.items[index];
    const struct row *row = pairing->rows[index];

    if (!row)
        report_warning(loader, file, "the row '%s' is missing; 'emobet strings' adds it: %s",
                       phrase->id, phrase->source);
    else if (row_standing(pairing, index) == ROW_MISSING)
        report_warning(loader, row->cells.items[0].at, "the translation of '%s' is missing",
                       phrase->id);
    else
        report_warning(loader, table_cell(&pairing->table, row, COLUMN_TRANSLATION).at,
                       "this translation is stale, so it is not played; the source is now: %s",
                       phrase->source);
}

static void warn_of_all(struct loader *loader, const struct pairing *pairing,
                        enum row_standing standing, struct place file)
{
    uint32_t count = 0;

    for (uint32_t i = 0; i < pairing->phrases.list.count; i++)
        if (row_standing(pairing, i) == standing && ++count <= MOST_LISTED)
            warn_of(loader, pairing, i, file);
    if (count > MOST_LISTED)
        report_warning(loader, file, "%u of %u translations are %s; the first %d are listed", count,
                       pairing->phrases.list.count, standing == ROW_STALE ? STALE : "missing",
                       MOST_LISTED);
}

static void review(struct loader *loader, void *subject)
{
    const struct request *request = subject;
    struct pairing pairing = pair_rows(loader, request->story, read_table(loader, request->path));
    struct compiler compiler = compiler_for(loader, request->story);
    struct source file = {request->path, "", 0};

    pair_reworded(&loader->scratch, &pairing);
    for (uint32_t i = 0; i < pairing.phrases.list.count; i++) {
        const struct phrase *phrase = &pairing.phrases.list.items[i];

        if (phrase->nodes.count && row_standing(&pairing, i) == ROW_CURRENT)
            check_holes(&compiler, phrase->nodes.items[0]->line.text,
                        table_cell(&pairing.table, pairing.rows[i], COLUMN_TRANSLATION));
    }
    warn_of_all(loader, &pairing, ROW_MISSING, (struct place){&file, 0, 0});
    warn_of_all(loader, &pairing, ROW_STALE, (struct place){&file, 0, 0});
}

/* Each file is a load of its own, so that a damaged one does not hide the next. */
static void review_all(struct loader *loader, void *subject)
{
    struct request *request = subject;
    struct paths paths = list_translations(&loader->scratch, request->dialog);

    for (uint32_t i = 0; i < paths.list.count && request->status != EMOBET_NO_MEMORY; i++) {
        request->path = paths.list.items[i];

        emobet_status status = loader_run(loader->kept, loader->problems, review, request);

        if (status != EMOBET_OK)
            request->status = status;
    }
}

emobet_status check_translations(emobet_story *story, const char *dialog, emobet_problems *problems)
{
    struct request request = {.story = story, .dialog = dialog, .status = EMOBET_OK};
    emobet_status status = loader_run(&story->arena, problems, review_all, &request);

    return status == EMOBET_OK ? request.status : status;
}
