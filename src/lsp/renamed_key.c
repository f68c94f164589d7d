/* Writes "old: new" under a story's `renamed:`, in the style that the file has. */
#include "lsp/rename.h"
#include "yaml/typed_line.h"

struct writer {
    struct rename *rename;
    struct loader *loader;
    uint32_t file;
    const char *replaced; /* the old name whose line must go; or NULL */
    bool is_json;
};

static const char *spelt(const struct writer *writer, const char *name)
{
    bool is_plain = !writer->is_json && word_at(name).length == strlen(name);

    return is_plain ? name : in_quotes(writer->loader, slice_of(name));
}

static const char *new_pair(const struct writer *writer)
{
    return arena_format(&writer->loader->scratch, "%s: %s",
                        spelt(writer, writer->rename->old->name),
                        spelt(writer, writer->rename->name));
}

static struct document *written_document(const struct writer *writer)
{
    return document_of(writer->rename->analysis, writer->file);
}

static struct place end_of(const struct item *item)
{
    return place_moved(item->at, item->at.source->text + item->end);
}

static void replace(const struct writer *writer, struct place from, struct place to,
                    const char *text)
{
    struct document *document = written_document(writer);

    PUSH(writer->rename->arena, writer->rename->edits,
         (struct edit){writer->file,
                       slice_between(from_place(document, from), from_place(document, to)), text});
}

static void add_in_braces(const struct writer *writer, const struct item *map, const char *entry)
{
    const struct item *last = map->child;

    while (last && last->next)
        last = last->next;

    struct place at = last ? end_of(last) : place_moved(map->at, place_text(map->at) + 1);

    replace(writer, at, at, arena_format(writer->rename->arena, "%s%s", last ? ", " : "", entry));
}

/* A map without braces ends where the next thing starts, so the new line goes above the comments
 * that lead up to that. Those that are indented further may be part of a text. */
static void add_as_line(const struct writer *writer, const struct item *map, const char *entry)
{
    struct place first = map->child->key->at;
    struct slice indent = slice_between(place_line(first).start, place_text(first));
    struct place at = end_of(map);
    struct slice line = place_line(at);

    if (slice_trim(slice_between(line.start, place_text(at))).length == 0) {
        do {
            at = place_moved(at, line.start - 1);
            line = place_line(at);
        } while (slice_trim(line).length == 0 || (strspn(line.start, " ") <= indent.length &&
                                                  *slice_trim(line).start == '#' && map->key));
    }
    replace(writer, at, at,
            arena_format(writer->rename->arena, "%s%.*s%s", written_document(writer)->line_end,
                         SLICE_ARGS(indent), entry));
}

static void add_entry(const struct writer *writer, const struct item *map, const char *entry)
{
    (map->bracketed ? add_in_braces : add_as_line)(writer, map, entry);
}

static const struct item *value_of(const struct item *map, const char *key, bool is_keyword)
{
    FOR_ITEMS (value, map)
        if ((is_keyword ? slice_is_keyword : slice_equals)(value->key->text, key))
            return value;
    return NULL;
}

static void write_pair(struct loader *loader, void *subject)
{
    struct writer *writer = subject;
    struct arena *arena = writer->rename->arena;
    const struct item *root = read_yaml_file(loader, written_document(writer)->path, NULL);
    const struct item *map = value_of(root, "renamed", true);
    const struct item *old =
        map && writer->replaced ? value_of(map, writer->replaced, false) : NULL;

    if (root->kind != ITEM_MAP || !root->child)
        loader_give_up(loader);
    writer->loader = loader;
    writer->is_json = !root->child->key->plain;

    const char *pair = new_pair(writer);

    if (old)
        replace(writer, old->key->at, end_of(old), arena_format(arena, "%s", pair));
    else if (!map)
        add_entry(writer, root, arena_format(arena, "%s: {%s}", spelt(writer, "renamed"), pair));
    else if (map->kind == ITEM_MAP)
        add_entry(writer, map, pair);
    else
        replace(writer, map->key->at, end_of(map),
                arena_format(arena, "%s: {%s}", spelt(writer, "renamed"), pair));
}

static bool leads_to(const emobet_story *story, const char *from, const char *to)
{
    while (from && strcmp(from, to) != 0)
        from = story_new_name(story, from);
    return from != NULL;
}

/* `renamed:` does not say of which kind a name is. */
static bool has_namesake(const struct rename *rename)
{
    FOR_OCCURRENCES (each, rename->analysis)
        if (each->name == rename->old->name && !names_the_same(each, rename->old) &&
            each->kind != MENTION_ID)
            return true;
    return false;
}

/* To go back to an old name would close a circle, so the new line then takes that name's place. */
const char *write_renamed(struct rename *rename)
{
    const emobet_story *story = rename->analysis->story;
    const char *old = rename->old->name;
    const char *listed = story_new_name(story, old);
    struct writer writer = {.rename = rename};

    if (rename->old->kind == MENTION_ID || (listed && strcmp(listed, rename->name) == 0))
        return NULL;
    if (leads_to(story, rename->name, old)) {
        writer.replaced = rename->name;
        writer.file =
            definition_of(rename->analysis, MENTION_OLD_NAME, slice_of(rename->name))->file;
    }
    if (listed || (writer.replaced && has_namesake(rename)))
        return arena_format(rename->arena,
                            "'renamed:' has '%s' for something else already, so saves could not "
                            "follow this change",
                            old);
    /* The analysis's list of problems makes the load read the editor's text. */
    return loader_run(rename->arena, rename->analysis->problems, write_pair, &writer) == EMOBET_OK
               ? NULL
               : "cannot tell where to write 'renamed:'";
}
