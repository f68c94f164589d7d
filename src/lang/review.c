/* What a translation lacks, and where its placeholders are wrong. */
#include "lang/pairing.h"
#include "lang/translation.h"

enum { MOST_LISTED = 5 };

struct request {
    emobet_story *story;
    const char *dialog, *path;
    struct interface_words words;
    emobet_status status;
};

static uint32_t count_expressions(const struct text *text)
{
    return text->contents ? text->contents->expressions.count : 0;
}

/* Any other only picks among variants, which each language does in its own way. */
static bool is_shown(const struct text *text, const struct expression *expression)
{
    for (uint32_t i = 0; i < text->contents->variants.count; i++)
        if (text->contents->variants.items[i]->variation->test == expression)
            return false;
    return true;
}

static bool mentions(const struct text *text, const struct operation *sought)
{
    for (uint32_t i = 0; i < count_expressions(text); i++) {
        const struct expression *expression = text->contents->expressions.items[i];

        for (uint32_t j = 0; j < expression->count; j++) {
            const struct operation *each = &expression->operations[j];

            if (each->code == sought->code && each->subject == sought->subject &&
                each->query == sought->query && (!each->query || each->npc == sought->npc))
                return true;
        }
    }
    return false;
}

/* Whether the expression reads a variable, or else asks a query, that the text does not. */
static bool is_foreign(const struct expression *expression, const struct text *text,
                       bool queries_count)
{
    for (uint32_t i = 0; i < expression->count; i++) {
        const struct operation *each = &expression->operations[i];
        if ((reads_variable(each) || (each->code == OP_QUERY && queries_count)) &&
            !mentions(text, each))
            return true;
    }
    return false;
}

static void check_placeholders(struct compiler *compiler, const struct source_string *string,
                               struct cell cell)
{
    const struct text *source = string->text;
    const struct text *text = read_cell_text(compiler, string, cell);

    for (uint32_t i = 0; text && i < count_expressions(source); i++) {
        const struct expression *each = source->contents->expressions.items[i];

        if (is_shown(source, each) && is_foreign(each, text, true))
            report_warning(compiler->loader, cell.at, "the translation lacks the source's {%s}",
                           each->written);
    }
    for (uint32_t i = 0; text && i < count_expressions(text); i++) {
        const struct expression *each = text->contents->expressions.items[i];

        if (is_shown(text, each) && is_foreign(each, source, false))
            report_warning(compiler->loader, each->at, "the source has no {%s}", each->written);
    }
}

static void check_blanks(struct loader *loader, const char *source, struct cell cell)
{
    struct slice name;

    if (find_foreign_blank(cell.text, source, &name))
        report_warning(loader, cell.at, "the source has no {%.*s}, so this is not played",
                       SLICE_ARGS(name));
    else if (find_foreign_blank(source, cell.text, &name))
        report_warning(loader, cell.at, "the translation lacks the source's {%.*s}",
                       SLICE_ARGS(name));
}

/* Such a space may be a translator's, or only typed after the comma. */
static void check_edges(struct loader *loader, const char *source, struct cell cell)
{
    struct slice text = slice_of(source);

    if (cell.padded && slice_trim(text).length == text.length)
        report_warning(loader, cell.at,
                       "this translation starts or ends with a space, which is shown, and its "
                       "source does not; remove the space, or put the cell in double quotes");
}

static void warn_of(struct loader *loader, const struct pairing *pairing, uint32_t index,
                    struct place file)
{
    const struct source_string *source_string = &pairing->source_strings.list.items[index];
    const struct row *row = pairing->rows[index];

    if (!row)
        report_warning(loader, file, "the row '%s' is missing; 'emobet strings' adds it: %s",
                       source_string->id, source_string->source);
    else if (row_status(pairing, index) == ROW_MISSING)
        report_warning(loader, row->cells.items[0].at, "the translation of '%s' is missing",
                       source_string->id);
    else
        report_warning(loader, table_cell(&pairing->table, row, COLUMN_TRANSLATION).at,
                       "this translation is stale, so it is not played; the source is now: %s",
                       source_string->source);
}

static void warn_of_all(struct loader *loader, const struct pairing *pairing,
                        enum row_status status, struct place file)
{
    uint32_t count = 0;

    for (uint32_t i = 0; i < pairing->source_strings.list.count; i++)
        if (row_status(pairing, i) == status && ++count <= MOST_LISTED)
            warn_of(loader, pairing, i, file);
    if (count > MOST_LISTED)
        report_warning(loader, file, "%u of %u translations are %s; the first %d are listed", count,
                       pairing->source_strings.list.count, status == ROW_STALE ? STALE : "missing",
                       MOST_LISTED);
}

static void review(struct loader *loader, void *subject)
{
    const struct request *request = subject;
    struct table table = read_table(loader, request->path, (struct fallback){0});
    struct pairing pairing =
        pair_rows(loader, request->story, table,
                  has_interface_rows(&table) ? request->words : (struct interface_words){0});
    struct compiler compiler = compiler_for_table(loader, request->story, request->path);
    struct source file = {request->path, "", 0};

    pair_reworded(&pairing);
    for (uint32_t i = 0; i < pairing.source_strings.list.count; i++) {
        const struct source_string *source_string = &pairing.source_strings.list.items[i];

        if (row_status(&pairing, i) != ROW_CURRENT)
            continue;

        struct cell cell = played_cell(&pairing, i);

        check_edges(loader, source_string->source, cell);
        if (source_string->text)
            check_placeholders(&compiler, source_string, cell);
        else if (starts_with(source_string->id, INTERFACE_PREFIX))
            check_blanks(loader, source_string->source, cell);
    }
    warn_of_all(loader, &pairing, ROW_MISSING, (struct place){&file, 0, 0});
    warn_of_all(loader, &pairing, ROW_STALE, (struct place){&file, 0, 0});
}

/* Each file is a load of its own, so that a damaged one does not hide the next. */
static void review_all(struct loader *loader, void *subject)
{
    struct request *request = subject;
    struct file_names paths = list_translations(&loader->scratch, request->dialog);

    for (uint32_t i = 0; i < paths.list.count && request->status != EMOBET_NO_MEMORY; i++) {
        request->path = paths.list.items[i];

        emobet_status status = loader_run(loader->kept, loader->problems, review, request);

        if (status != EMOBET_OK)
            request->status = status;
    }
}

emobet_status check_translations(emobet_story *story, const char *dialog,
                                 struct interface_words words, emobet_problems *problems)
{
    struct request request = {
        .story = story, .dialog = dialog, .words = words, .status = EMOBET_OK};
    emobet_status status = loader_run(&story->arena, problems, review_all, &request);

    return status == EMOBET_OK ? request.status : status;
}
