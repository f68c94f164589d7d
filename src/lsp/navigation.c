/* Definition, references and the outline. */
#include "lsp/cursor.h"
#include "lsp/requests.h"

static json_t *locations(const struct request *request, bool with_definitions, bool with_uses)
{
    const struct occurrence *name = requested_name(request);

    if (!name)
        return NULL;

    struct occurrences found = occurrences_like(request->arena, request->analysis, name);
    json_t *list = json_array();

    for (uint32_t i = 0; i < found.list.count; i++) {
        const struct occurrence *each = &found.list.items[i];
        struct document *document = document_of(request->analysis, each->file);

        if (each->is_definition ? with_definitions : with_uses)
            json_array_append_new(
                list, json_pack("{ss so}", "uri", document->uri, "range",
                                to_range(document, occurrence_text(request->analysis, each))));
    }
    return list;
}

json_t *answer_definition(struct request *request)
{
    return locations(request, true, false);
}

json_t *answer_references(struct request *request)
{
    const json_t *context = json_object_get(request->params, "context");

    return locations(request, json_is_true(json_object_get(context, "includeDeclaration")), true);
}

/* The protocol's SymbolKind, or 0 for what an outline leaves out. */
static int symbol_kind(enum mention_kind kind)
{
    enum { CLASS = 5, FUNCTION = 12, VARIABLE = 13, CONSTANT = 14, EVENT = 24 };
    static const int kinds[] = {[MENTION_SCENE] = FUNCTION,
                                [MENTION_NPC] = CLASS,
                                [MENTION_EVENT] = EVENT,
                                [MENTION_VARIABLE] = VARIABLE,
                                [MENTION_DEFINE] = CONSTANT};

    return kind < COUNT_OF(kinds) ? kinds[kind] : 0;
}

json_t *answer_document_symbol(struct request *request)
{
    struct document *document = request->document;
    uint32_t file = file_with_identity(request->analysis, document->identity);
    json_t *symbols = json_array();

    FOR_OCCURRENCES (each, request->analysis) {
        if (each->file != file || !each->is_definition || !symbol_kind(each->kind) ||
            slice_trim(slice_of(each->name)).length == 0)
            continue;

        struct slice name = occurrence_text(request->analysis, each);

        json_array_append_new(symbols, json_pack("{ss si so so}", "name", each->name, "kind",
                                                 symbol_kind(each->kind), "range",
                                                 to_range(document, block_under(document, name)),
                                                 "selectionRange", to_range(document, name)));
    }
    return symbols;
}
