#include "lsp/rename.h"

#include <stdlib.h>

#include "base/files.h"
#include "base/pasted.h"
#include "base/unicode.h"

/* NULL, perhaps with a refusal, if there is nothing to rename. */
static const struct occurrence *name_to_rename(struct request *request)
{
    const struct analysis *analysis = request->analysis;
    const struct occurrence *old = requested_name(request);

    if (!old || old->kind == MENTION_OLD_NAME)
        return NULL;
    if (analysis->kind != FILE_DIALOG)
        request->refusal = "open the story that uses this file, and rename it there";
    else if (!analysis->story)
        request->refusal = "mend the story's errors first, since they may hide a use of the name";
    else if (analysis->has_broken_tests)
        request->refusal = "mend the errors in the story's tests first";
    else if (!definition_of(analysis, old->kind, slice_of(old->name)))
        request->refusal = "this story does not define that name";
    return request->refusal ? NULL : old;
}

json_t *answer_prepare_rename(struct request *request)
{
    const struct occurrence *old = name_to_rename(request);

    return old ? json_pack("{so ss}", "range",
                           to_range(request->document, occurrence_text(request->analysis, old)),
                           "placeholder", old->name)
               : NULL;
}

static const char *check_new_name(const struct rename *rename)
{
    struct slice name = slice_of(rename->name);

    if (name.length == 0 || !slice_equals(name, printable(rename->arena, name)))
        return "a name is some text on one line";
    FOR_OCCURRENCES (each, rename->analysis)
        if (each->is_definition && each->kind == rename->old->kind &&
            each->scene == rename->old->scene && slice_equals(name, each->name))
            return arena_format(rename->arena, "'%s' is already in use, at %s:%u", rename->name,
                                file_name(each->at.source->path), each->at.line);
    return NULL;
}

static const char *edit_occurrences(struct rename *rename)
{
    struct occurrences found = occurrences_like(rename->arena, rename->analysis, rename->old);

    for (uint32_t i = 0; i < found.list.count; i++) {
        const struct occurrence *each = &found.list.items[i];

        if (!each->is_exact)
            return arena_format(rename->arena,
                                "cannot tell where '%s' stands in the text at %s:%u; write it "
                                "plainly there first",
                                each->name, file_name(each->at.source->path), each->at.line);
        PUSH(rename->arena, rename->edits,
             (struct edit){each->file, occurrence_text(rename->analysis, each), rename->name});
    }
    return NULL;
}

static int compare_edits(const void *first, const void *second)
{
    const struct edit *a = first;
    const struct edit *b = second;

    if (a->file != b->file)
        return a->file < b->file ? -1 : 1;
    return (a->old.start > b->old.start) - (a->old.start < b->old.start);
}

/* From the end, so that each edit leaves the places of the rest alone. */
static void make_drafts(struct rename *rename)
{
    qsort(rename->edits.items, rename->edits.count, sizeof(struct edit), compare_edits);
    for (uint32_t i = rename->edits.count; i-- > 0;) {
        const struct edit *edit = &rename->edits.items[i];
        const struct document *document = document_of(rename->analysis, edit->file);

        if (i + 1 == rename->edits.count || edit->file != edit[1].file)
            add_draft(rename->arena, &rename->drafts, document);
        document_replace(rename->drafts,
                         (struct slice){rename->drafts->bytes + (edit->old.start - document->bytes),
                                        edit->old.length},
                         slice_of(edit->text));
    }
}

static const char *try_rename(struct rename *rename)
{
    const char *refusal = check_new_name(rename);

    refusal = refusal ? refusal : edit_occurrences(rename);
    refusal = refusal ? refusal : write_renamed(rename);
    if (refusal)
        return refusal;
    make_drafts(rename);
    return find_harm(rename);
}

static json_t *to_workspace_edit(const struct rename *rename)
{
    json_t *changes = json_object();

    for (uint32_t i = 0; i < rename->edits.count; i++) {
        const struct edit *edit = &rename->edits.items[i];
        struct document *document = document_of(rename->analysis, edit->file);

        if (!json_object_get(changes, document->uri))
            json_object_set_new(changes, document->uri, json_array());
        json_array_append_new(json_object_get(changes, document->uri),
                              to_text_edit(document, edit->old, slice_of(edit->text)));
    }
    return json_pack("{so}", "changes", changes);
}

json_t *answer_rename(struct request *request)
{
    struct slice typed = slice_trim(string_member(request->params, "newName"));
    struct rename rename = {
        .arena = request->arena,
        .workspace = request->workspace,
        .analysis = request->analysis,
        .old = name_to_rename(request),
        .name = composed(request->arena,
                         slice_of(arena_text(request->arena, typed.start, typed.length)))
                    .start,
        .drafts = request->workspace->documents,
    };

    if (!rename.old || strcmp(rename.name, rename.old->name) == 0)
        return NULL;
    request->refusal = try_rename(&rename);
    return request->refusal ? NULL : to_workspace_edit(&rename);
}
