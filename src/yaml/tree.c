/* Builds the tree from events. repair.h says what happens when libyaml refuses a line. */
#include "yaml/tree.h"

#include "base/encoding.h"
#include "base/files.h"
#include "base/pasted.h"
#include "yaml/events.h"
#include "yaml/whitespace.h"

/* A few lines of aliases can stand for more text than any memory holds. */
enum { MOST_ALIASED_BYTES = 16 << 20 };

/* A list or map that aliases may repeat. */
struct anchored {
    const struct item *item; /* NULL until it is whole */
    size_t bytes;            /* with its own aliases written out */
    int height;
};

struct builder {
    struct loader *loader;
    struct events *events;
    VECTOR(struct anchored) anchored; /* by anchor */
    size_t aliased_bytes;
    int deepest;
    int open_lists;
    uint32_t drops_seen; /* the offset up to which dropped lines have broken their steps */
};

/* `!!int "5"` is the 5 that a writer types without quotes. */
static void apply_type(struct item *item, const char *type)
{
    item->plain = strcmp(type, "str") != 0;
    if (strcmp(type, "null") == 0)
        item->text = item->prose = slice_of("");
}

static void read_scalar(struct builder *builder, struct item *item)
{
    const yaml_event_t *event = &builder->events->event;
    const struct draft *draft = &builder->events->draft;
    yaml_scalar_style_t style = event->data.scalar.style;
    bool is_block = style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE;
    struct arena *scratch = &builder->loader->scratch;
    size_t length = event->data.scalar.length;
    struct slice typed = {arena_text(scratch, (const char *)event->data.scalar.value, length),
                          length};

    if (event->data.scalar.tag)
        item->at = events_content(builder->events);
    if (is_block)
        typed = with_hidden_tab(builder->loader, draft, item->at, typed);
    item->plain = style == YAML_PLAIN_SCALAR_STYLE;
    item->text = item->prose = typed;
    if (!item->plain || !draft->is_ascii) {
        item->text = with_plain_spaces(scratch, typed);
        item->prose = with_plain_placeholders(scratch, typed);
    }
    item->end = events_place(builder->events, event->end_mark).offset;
    if (draft_has(draft, item->at, DRAFT_BLANKED))
        item->kind = ITEM_BROKEN;
    else if (is_block)
        check_block(builder->loader, item);
    else if (!item->plain)
        check_quoted(builder->loader, item);
    else if (event->end_mark.line > event->start_mark.line && !item->bracketed)
        check_glued_lines(builder->loader, item);
    if (event->data.scalar.tag)
        apply_type(item, event_type_name(event));
}

static void report_depth(struct builder *builder, struct place at)
{
    report(builder->loader, at, "this is nested deeper than the limit of %d levels", MAX_NESTING);
    builder->events->state = HOPELESS;
}

/* A line that was dropped may belong to the step or value above it, so that is not judged. */
static void note_drops(struct builder *builder, const struct item *parent, struct item *child)
{
    struct events *events = builder->events;
    uint32_t from = builder->drops_seen;

    if (parent->bracketed || (parent->kind == ITEM_MAP && builder->open_lists > 0))
        return;
    builder->drops_seen = MAX(from, events_place(events, events->event.start_mark).offset);
    if (memchr(events->draft.marks + from, DRAFT_DROPPED, builder->drops_seen - from)) {
        builder->loader->may_lack_names |= parent->kind == ITEM_MAP;
        child->kind = ITEM_BROKEN;
    }
}

static struct item *read_item(struct builder *builder, int depth, bool bracketed);

static void read_children(struct builder *builder, struct item *parent, int depth)
{
    struct events *events = builder->events;
    struct item **tail = &parent->child;

    /* Besides the stack, this spares libyaml, whose time grows with the square of the depth. */
    if (depth == MAX_NESTING)
        report_depth(builder, parent->at);
    builder->deepest = MAX(builder->deepest, depth);
    builder->open_lists += parent->kind == ITEM_LIST;
    for (bool more = events_next(events); more && !event_is_end(&events->event);) {
        struct item *child = read_item(builder, depth + 1, parent->bracketed);

        if (parent->kind == ITEM_MAP && events_next(events)) {
            const struct item *key = child;

            child = read_item(builder, depth + 1, parent->bracketed);
            child->key = key;
        }
        *tail = child;
        tail = &child->next;
        parent->count++;
        more = events_next(events);
        if (events->draft.marks && more)
            note_drops(builder, parent, child);
    }
    builder->open_lists -= parent->kind == ITEM_LIST;
    if (events->state != READING)
        return;
    parent->end = events_place(events, events->event.end_mark).offset;
    if (parent->kind == ITEM_MAP)
        check_keys(builder->loader, parent);
}

static uint32_t anchor_index(struct builder *builder, const char *name)
{
    uint32_t index = names_find(&builder->events->anchors, slice_of(name));

    while (builder->anchored.count <= index)
        PUSH(&builder->loader->scratch, builder->anchored, (struct anchored){0});
    return index;
}

static void read_anchored(struct builder *builder, struct item *item, int depth)
{
    uint32_t index = anchor_index(builder, event_anchor(&builder->events->event));
    size_t aliased_before = builder->aliased_bytes;
    int deepest_before = builder->deepest;

    builder->deepest = depth;
    read_children(builder, item, depth);
    builder->anchored.items[index] = (struct anchored){
        item, item->end - item->at.offset + builder->aliased_bytes - aliased_before,
        builder->deepest - depth};
    builder->deepest = MAX(builder->deepest, deepest_before);
}

/* Nothing changes an item's children once it is whole, so an alias shares them. */
static void read_alias(struct builder *builder, struct item *item, int depth)
{
    uint32_t index = anchor_index(builder, (const char *)builder->events->event.data.alias.anchor);
    struct anchored original = builder->anchored.items[index];

    builder->aliased_bytes += original.bytes;
    builder->deepest = MAX(builder->deepest, depth + original.height);
    item->kind = ITEM_BROKEN;
    if (!original.item) {
        report(builder->loader, item->at, "an alias can only repeat what has ended above it");
    } else if (builder->deepest >= MAX_NESTING) {
        report_depth(builder, item->at);
    } else if (builder->aliased_bytes > MOST_ALIASED_BYTES) {
        report(builder->loader, item->at, "aliases repeat more than the limit of %d MB",
               MOST_ALIASED_BYTES >> 20);
        builder->events->state = HOPELESS;
    } else {
        *item = *original.item;
        item->key = item->next = NULL;
    }
}

static struct item *read_item(struct builder *builder, int depth, bool bracketed)
{
    const yaml_event_t *event = &builder->events->event;
    struct item *item = NEW(&builder->loader->scratch, struct item);
    bool is_refused = builder->events->is_refused;

    item->at = events_place(builder->events, event->start_mark);
    item->bracketed = bracketed;
    item->text = slice_of("");
    if (event->type == YAML_SEQUENCE_START_EVENT || event->type == YAML_MAPPING_START_EVENT) {
        item->kind = event->type == YAML_MAPPING_START_EVENT ? ITEM_MAP : ITEM_LIST;
        item->bracketed = event_opens_bracket(event);
        if (item->bracketed)
            item->at = events_content(builder->events);
        (builder->events->anchors.list.count && event_anchor(event)
             ? read_anchored
             : read_children)(builder, item, depth);
    } else if (!is_refused && event->type == YAML_SCALAR_EVENT) {
        read_scalar(builder, item);
    } else if (!is_refused) {
        read_alias(builder, item, depth);
    }
    if (is_refused)
        item->kind = ITEM_BROKEN;
    return item;
}

static struct item *empty_root(struct loader *loader, const struct source *source,
                               enum item_kind kind)
{
    struct item *root = NEW(&loader->scratch, struct item);

    *root = (struct item){.kind = kind, .plain = true, .text = {"", 0}, .at = {source, 0, 1}};
    return root;
}

/* Empty documents, as a closing "---" makes, are passed over. NULL if the tree is not whole. */
static const struct item *read_stream(struct events *events)
{
    struct builder builder = {.loader = events->loader, .events = events};
    const struct item *root = empty_root(events->loader, events->draft.source, ITEM_SCALAR);

    while (events_next(events) && events->event.type != YAML_STREAM_END_EVENT) {
        if (events->event.type != YAML_DOCUMENT_START_EVENT)
            continue;

        struct place start = events_place(events, events->event.start_mark);
        const struct item *document = events_next(events) ? read_item(&builder, 0, false) : root;

        if (events->state != READING || item_is_empty(document))
            continue;
        if (item_is_empty(root))
            root = document;
        else
            report(events->loader, start,
                   "'---' starts a second document, and a file holds only one; delete this line");
    }
    if (item_is_empty(root) && events->draft.marks)
        return NULL;
    return events->state == READING ? root : NULL;
}

const struct item *read_yaml(struct loader *loader, const struct source *source)
{
    struct events *events = events_open(loader, source);
    const struct item *root = read_stream(events);

    while (events->state == RETRY && events_repair(events))
        root = read_stream(events);
    events_close(events);
    return root ? root : empty_root(loader, source, ITEM_BROKEN);
}

const struct item *read_yaml_file(struct loader *loader, const char *path,
                                  const struct place *asked_at)
{
    const struct source *source = read_source(loader, path, asked_at);

    if (!source)
        return empty_root(loader, NULL, ITEM_BROKEN);

    struct slice text = with_plain_layout(loader->kept, source_text(source));

    return read_yaml(loader,
                     source_with_text(loader->kept, source, without_fence(loader->kept, text)));
}

struct place place_in(const struct item *item, const char *inside)
{
    struct place at = item->at;
    size_t before = (size_t)(inside - item->text.start);
    uint32_t quote = !item->plain;

    if (item->text.length > 0 && strncmp(place_text(at) + quote, item->text.start, before) == 0)
        at = place_moved(at, place_text(at) + quote + before);
    return at;
}

const struct item *argument_item(struct loader *loader, const char *origin, const char *text)
{
    struct source *source = NEW(&loader->scratch, struct source);
    struct item *item = NEW(&loader->scratch, struct item);

    *source = (struct source){origin, "", 0};
    if (!decode_source(loader, source, arena_text(loader->kept, text, strlen(text)), strlen(text)))
        loader_give_up(loader);
    *item = (struct item){.kind = ITEM_SCALAR,
                          .at = source_start(source),
                          .text = {source->text, source->length},
                          .plain = true};
    return item;
}
