/* Keeps the names that the compiler tells of, each with the very place where it was typed. */
#include <stdlib.h>

#include "lsp/analysis.h"
#include "yaml/whitespace.h"

/* --- From a scalar's value back to its source --- */

static const char *past_folding(const char *at)
{
    while (*(at = past_gap(at)) == '\n')
        at++;
    return at;
}

/* Where the name ends if it is written at `at`, or NULL. A space may have been folded, and an
 * apostrophe doubled. */
static const char *past_name(const char *at, struct slice name)
{
    for (const char *c = name.start; c < slice_end(name); c++) {
        if (*c == ' ' && c[1] != ' ' && past_folding(at) > at)
            at = past_folding(at);
        else if (*c == *at)
            at += starts_with(at, "''") ? 2 : 1;
        else
            return NULL;
    }
    return at;
}

/* The letter of an escape, as in "\n", starts no name. */
static bool is_match(struct slice text, const char *at, struct slice name)
{
    return (at == text.start || at[-1] != '\\') && past_name(at, name);
}

static size_t count_matches(struct slice text, struct slice name)
{
    size_t count = 0;

    for (const char *at = text.start; at < slice_end(text); at++)
        count += is_match(text, at, name);
    return count;
}

/* Escapes and folded lines move a name. But if the source has it as often as the value does, then
 * the third in one is the third in the other. NULL if it does not. */
static const char *find_by_count(const struct item *item, struct slice value, struct slice name)
{
    const char *at = place_text(item->at);
    struct slice written = {at, MAX(item->end, item->at.offset) - item->at.offset};
    size_t before = count_matches(slice_between(value.start, name.start), name);

    if (count_matches(written, name) != count_matches(value, name))
        return NULL;
    for (; at < slice_end(written); at++)
        if (is_match(written, at, name) && before-- == 0)
            return at;
    return NULL;
}

static const char *find_in_source(const struct item *item, struct slice name)
{
    const char *start = place_text(item->at) + is_one_of(*place_text(item->at), "\"'");
    size_t before = (uintptr_t)name.start - (uintptr_t)item->text.start;

    if (name.length == 0 || before >= item->text.length)
        return NULL;
    if (strncmp(start, item->text.start, before) == 0 && past_name(start + before, name))
        return start + before;
    return find_by_count(item, item->text, name);
}

static const char *interned(struct analysis *analysis, struct slice word)
{
    uint32_t index = names_intern(&analysis->arena, &analysis->words, word);

    return analysis->words.list.items[index];
}

static uint32_t file_of_source(const struct analysis *analysis, const struct source *source)
{
    uint32_t count = analysis->occurrences.count;

    return count > 0 && analysis->occurrences.items[count - 1].at.source == source
               ? analysis->occurrences.items[count - 1].file
               : file_with_path(analysis, source->path);
}

static void hear(struct mention mention, void *context)
{
    struct analysis *analysis = context;
    const char *start = find_in_source(mention.item, mention.name);
    struct occurrence occurrence = {
        .kind = mention.kind,
        .is_definition = mention.is_definition,
        .is_question = mention.is_question,
        .is_exact = start != NULL,
        .name = interned(analysis, mention.name),
        .scene = mention.scene ? interned(analysis, slice_of(mention.scene)) : NULL,
        .file = file_of_source(analysis, mention.item->at.source),
        .length = start ? (uint32_t)(past_name(start, mention.name) - start) : 0,
        .at = start ? place_moved(mention.item->at, start) : mention.item->at,
    };

    if (occurrence.file != NO_INDEX)
        PUSH(&analysis->arena, analysis->occurrences, occurrence);
}

struct mention_listener listener_for(struct analysis *analysis)
{
    return (struct mention_listener){hear, analysis};
}

/* --- A file of tests --- */

struct test_file {
    struct analysis *analysis;
    const char *path;
};

/* A test may itself be named "vars", so a key that is no variable is passed over. */
static void hear_first_values(struct compiler *compiler, const struct item *map)
{
    FOR_ITEMS (value, map)
        if (names_find(&compiler->story->variable_names, value->key->text) != NO_INDEX)
            resolve(compiler, &compiler->variables, value->key, value->key->text);
}

static void hear_test_values(struct compiler *compiler, const struct item *parent)
{
    FOR_ITEMS (item, parent) {
        struct slice key = item->key ? item->key->text : slice_of("");

        if (item->kind == ITEM_MAP && slice_is_keyword(key, "vars"))
            hear_first_values(compiler, item);
        if (item->kind != ITEM_SCALAR)
            hear_test_values(compiler, item);
        else if (slice_is_keyword(key, "scene") || slice_is_keyword(key, "start"))
            resolve(compiler, &compiler->scenes, item, item->text);
        else if (slice_is_keyword(key, "who"))
            resolve_person(compiler, item, item->text);
        else if (slice_is_keyword(key, "expect"))
            read_condition(compiler, item);
    }
}

static void hear_test_file(struct loader *loader, void *subject)
{
    const struct test_file *file = subject;
    struct compiler compiler = compiler_for(loader, file->analysis->story);
    const struct item *root = read_yaml_file(loader, file->path, NULL);

    FOR_ITEMS (item, root)
        if (item->key && slice_is_keyword(item->key->text, "dialog") &&
            strcmp(identity_of(&loader->scratch, path_named(loader, item)),
                   file->analysis->files.items[0].identity) != 0)
            return;
    compiler.listener = listener_for(file->analysis);
    hear_test_values(&compiler, root);
}

emobet_status hear_tests(struct analysis *analysis, const char *path, emobet_problems *problems)
{
    return loader_run(&analysis->story->arena, problems, hear_test_file,
                      &(struct test_file){analysis, path});
}

/* --- Looking them up --- */

static struct place end_of(const struct occurrence *occurrence)
{
    return place_moved(occurrence->at, place_text(occurrence->at) + occurrence->length);
}

struct slice occurrence_text(struct analysis *analysis, const struct occurrence *occurrence)
{
    struct document *document = document_of(analysis, occurrence->file);

    return slice_between(from_place(document, occurrence->at),
                         from_place(document, end_of(occurrence)));
}

const struct occurrence *occurrence_at(struct analysis *analysis, struct document *document,
                                       const char *at)
{
    uint32_t file = file_with_identity(analysis, document->identity);
    uint32_t line = line_number_at(document, at) + 1;

    FOR_OCCURRENCES (each, analysis)
        if (each->file == file && each->is_exact && each->at.line <= line &&
            line <= end_of(each).line && slice_touches(occurrence_text(analysis, each), at))
            return each;
    return NULL;
}

const struct occurrence *definition_of(const struct analysis *analysis, enum mention_kind kind,
                                       struct slice name)
{
    uint32_t word = names_find(&analysis->words, name);

    FOR_OCCURRENCES (each, analysis)
        if (word != NO_INDEX && each->is_definition && each->kind == kind &&
            each->name == analysis->words.list.items[word])
            return each;
    return NULL;
}

/* Of two at one place, a definition comes first. */
static int compare_places(const void *first, const void *second)
{
    const struct occurrence *a = first;
    const struct occurrence *b = second;

    if (a->file != b->file)
        return a->file < b->file ? -1 : 1;
    if (a->at.offset != b->at.offset)
        return a->at.offset < b->at.offset ? -1 : 1;
    return b->is_definition - a->is_definition;
}

/* An alias, or an NPC file that is cast twice, has the compiler read one place again. */
struct occurrences occurrences_like(struct arena *arena, const struct analysis *analysis,
                                    const struct occurrence *wanted)
{
    struct occurrences all = {0};
    struct occurrences distinct = {0};

    FOR_OCCURRENCES (each, analysis)
        if (names_the_same(each, wanted))
            PUSH(arena, all.list, *each);
    if (all.list.count > 1)
        qsort(all.list.items, all.list.count, sizeof *all.list.items, compare_places);
    for (uint32_t i = 0; i < all.list.count; i++) {
        const struct occurrence *each = &all.list.items[i];

        if (i == 0 || each->file != each[-1].file || each->at.offset != each[-1].at.offset)
            PUSH(arena, distinct.list, *each);
    }
    return distinct;
}
