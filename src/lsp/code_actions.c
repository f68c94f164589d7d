/* Quick fixes from the problems' corrected lines, and all that `check --fix` would mend. */
#include "lsp/requests.h"

enum { TRIGGERED_AUTOMATICALLY = 2 };

static json_t *new_action(const struct request *request, const char *title, const char *kind,
                          struct slice old, struct slice text)
{
    return json_pack("{ss ss s{s{s[o]}}}", "title", title, "kind", kind, "edit", "changes",
                     request->document->uri, to_text_edit(request->document, old, text));
}

static json_t *quick_fix(const struct request *request, const emobet_problem *problem)
{
    struct slice fix = slice_of(problem->fix);
    const char *title =
        arena_format(request->arena, "Change to: %.*s", SLICE_ARGS(slice_trim(fix)));
    json_t *action = new_action(request, title, "quickfix",
                                document_line(request->document, problem->line - 1), fix);

    json_object_set_new(action, "diagnostics",
                        json_pack("[o]", to_diagnostic(request->document, problem)));
    return action;
}

static void add_quick_fixes(const struct request *request, json_t *actions)
{
    uint32_t file = file_with_identity(request->analysis, request->document->identity);
    uint32_t first = line_number_at(request->document, request->range.start) + 1;
    uint32_t last = line_number_at(request->document, slice_end(request->range)) + 1;
    const emobet_problem *problem;

    for (size_t i = 0; (problem = emobet_problems_get(request->analysis->problems, i)); i++)
        if (problem->fix && first <= problem->line && problem->line <= last &&
            file_with_path(request->analysis, problem->file) == file)
            json_array_append_new(actions, quick_fix(request, problem));
}

/* Leaves only the lines between those that both texts start and end with. */
static void trim_shared_lines(struct slice *a, struct slice *b)
{
    size_t shortest = MIN(a->length, b->length);
    size_t head = 0;
    size_t tail = 0;

    for (size_t i = 0; i < shortest && a->start[i] == b->start[i]; i++)
        head = a->start[i] == '\n' ? i + 1 : head;
    for (size_t i = 1; i <= shortest - head && *(slice_end(*a) - i) == *(slice_end(*b) - i); i++)
        tail = is_one_of(*(slice_end(*a) - i), "\r\n") ? i : tail;
    *a = (struct slice){a->start + head, a->length - head - tail};
    *b = (struct slice){b->start + head, b->length - head - tail};
}

static void add_fix_all(const struct request *request, json_t *actions)
{
    struct document *documents = request->workspace->documents;
    struct document *draft = add_draft(request->arena, &documents, request->document);

    for (int round = 0; round < MOST_FIX_ROUNDS && mend_draft(draft, request->analysis->path);)
        round++;

    struct slice old = request->document->text;
    struct slice text = draft->text;

    trim_shared_lines(&old, &text);
    if (old.length + text.length > 0)
        json_array_append_new(actions,
                              new_action(request, "Mend every mistake that has only one reading",
                                         "source.fixAll", old, text));
}

static bool is_asked_for(const json_t *context, const char *kind)
{
    const json_t *only = json_object_get(context, "only");

    for (size_t i = 0; i < json_array_size(only); i++) {
        const char *prefix = json_string_value(json_array_get(only, i));

        if (prefix && starts_with(kind, prefix))
            return true;
    }
    return json_array_size(only) == 0;
}

/* An editor asks by itself at each move of the cursor, which is too often to load the story. */
json_t *answer_code_action(struct request *request)
{
    const json_t *context = json_object_get(request->params, "context");
    bool is_idle_question =
        !json_object_get(context, "only") &&
        json_integer_value(json_object_get(context, "triggerKind")) == TRIGGERED_AUTOMATICALLY;
    json_t *actions = json_array();

    if (is_asked_for(context, "quickfix"))
        add_quick_fixes(request, actions);
    if (is_asked_for(context, "source.fixAll") && !is_idle_question &&
        emobet_problems_get(request->analysis->problems, 0))
        add_fix_all(request, actions);
    return actions;
}
