/* The only user of yaml.h. repair.h says what happens when libyaml refuses a line. */
#include "yaml/tree.h"

#include <yaml.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/pasted.h"
#include "base/unicode.h"
#include "yaml/repair.h"
#include "yaml/whitespace.h"

/* Parsing again is for small files: past this many bytes the first errors must do. */
enum { REPARSE_ALLOWANCE = 16 << 20 };

struct builder {
    struct loader *loader;
    struct draft draft;
    yaml_parser_t parser;
    yaml_event_t event;
    size_t characters, offset; /* one spot, counted as libyaml does and in bytes */
    enum { READING, RETRY, HOPELESS } state;
};

static void release(void *subject)
{
    struct builder *builder = subject;

    yaml_event_delete(&builder->event);
    yaml_parser_delete(&builder->parser);
}

static struct place place_of(struct builder *builder, yaml_mark_t mark)
{
    const char *text = builder->draft.text;
    const struct source *source = builder->draft.source;

    if (builder->draft.is_ascii)
        builder->characters = builder->offset = MIN(mark.index, source->length);
    for (; builder->characters < mark.index && builder->offset < source->length;
         builder->characters++)
        while (is_continuation_byte(text[++builder->offset]))
            continue;
    for (; builder->characters > mark.index; builder->characters--)
        while (is_continuation_byte(text[--builder->offset]))
            continue;

    /* libyaml supplies a missing last line end, and counts it. */
    if (builder->offset == source->length && mark.line > 0 && text[source->length - 1] != '\n' &&
        mark.column == 0)
        mark.line--;
    return (struct place){source, (uint32_t)builder->offset, (uint32_t)mark.line + 1};
}

static void recover(struct builder *builder)
{
    const yaml_parser_t *parser = &builder->parser;

    if (parser->error == YAML_MEMORY_ERROR)
        arena_exhausted(&builder->loader->scratch);

    struct syntax_error error = {
        .problem = parser->problem ? parser->problem : "unreadable text",
        .context = parser->context ? parser->context : "",
        .at = place_of(builder, parser->problem_mark),
        .context_at = place_of(builder, parser->context_mark),
    };

    builder->state =
        explain_syntax_error(builder->loader, &builder->draft, &error) ? RETRY : HOPELESS;
}

static bool advance(struct builder *builder)
{
    yaml_event_delete(&builder->event);
    if (builder->state == READING && !yaml_parser_parse(&builder->parser, &builder->event))
        recover(builder);
    return builder->state == READING;
}

static void read_scalar(struct builder *builder, struct item *item)
{
    const yaml_event_t *event = &builder->event;
    yaml_scalar_style_t style = event->data.scalar.style;
    struct arena *scratch = &builder->loader->scratch;
    size_t length = event->data.scalar.length;
    struct slice typed = {arena_text(scratch, (const char *)event->data.scalar.value, length),
                          length};

    item->kind = ITEM_SCALAR;
    item->plain = style == YAML_PLAIN_SCALAR_STYLE;
    item->text = item->prose = typed;
    if (!item->plain || !builder->draft.is_ascii) {
        item->text = with_plain_spaces(scratch, typed);
        item->prose = with_plain_placeholders(scratch, typed);
    }
    item->end = place_of(builder, event->end_mark).offset;
    if (draft_is_blanked(&builder->draft, item->at)) {
        item->kind = ITEM_BROKEN;
    } else if (style == YAML_SINGLE_QUOTED_SCALAR_STYLE ||
               style == YAML_DOUBLE_QUOTED_SCALAR_STYLE) {
        if (event->end_mark.line > event->start_mark.line && swallowed_item(item))
            builder->state =
                explain_open_quote(builder->loader, &builder->draft, item->at) ? RETRY : HOPELESS;
        else
            check_escapes(builder->loader, item);
    } else if (item->plain && event->end_mark.line > event->start_mark.line) {
        check_glued_lines(builder->loader, item);
    }
}

static struct item *read_item(struct builder *builder, int depth, bool bracketed);

static bool at_collection_end(const struct builder *builder)
{
    return builder->event.type == YAML_SEQUENCE_END_EVENT ||
           builder->event.type == YAML_MAPPING_END_EVENT;
}

static void read_children(struct builder *builder, struct item *parent, int depth)
{
    struct item **tail = &parent->child;

    /* Besides the stack, this spares libyaml, whose time grows with the square of the depth. */
    if (depth == MAX_NESTING) {
        report(builder->loader, parent->at, "this is nested deeper than the limit of %d levels",
               MAX_NESTING);
        builder->state = HOPELESS;
    }
    while (advance(builder) && !at_collection_end(builder)) {
        struct item *child = read_item(builder, depth + 1, parent->bracketed);

        if (parent->kind == ITEM_MAP && advance(builder)) {
            const struct item *key = child;

            child = read_item(builder, depth + 1, parent->bracketed);
            child->key = key;
        }
        *tail = child;
        tail = &child->next;
        parent->count++;
    }
    if (builder->state != READING)
        return;
    parent->end = place_of(builder, builder->event.end_mark).offset;
    if (parent->kind == ITEM_MAP)
        check_keys(builder->loader, parent);
}

static bool has_tag_or_anchor(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return event->data.scalar.tag || event->data.scalar.anchor;
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return event->data.sequence_start.tag || event->data.sequence_start.anchor;
    if (event->type == YAML_MAPPING_START_EVENT)
        return event->data.mapping_start.tag || event->data.mapping_start.anchor;
    return true; /* an alias */
}

static struct item *read_item(struct builder *builder, int depth, bool bracketed)
{
    const yaml_event_t *event = &builder->event;
    struct item *item = NEW(&builder->loader->scratch, struct item);
    bool marked_up = has_tag_or_anchor(event);

    *item = (struct item){
        .bracketed = bracketed, .at = place_of(builder, event->start_mark), .text = {"", 0}};
    if (event->type == YAML_SEQUENCE_START_EVENT) {
        item->kind = ITEM_LIST;
        item->bracketed = event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        read_children(builder, item, depth);
    } else if (event->type == YAML_MAPPING_START_EVENT) {
        item->kind = ITEM_MAP;
        item->bracketed = event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
        read_children(builder, item, depth);
    } else if (!marked_up) {
        read_scalar(builder, item);
    }
    if (marked_up) {
        item->kind = ITEM_BROKEN;
        if (explain_markup(builder->loader, &builder->draft, item->at, bracketed))
            builder->state = RETRY;
    }
    return item;
}

static struct item *empty_root(struct loader *loader, const struct source *source,
                               enum item_kind kind)
{
    struct item *root = NEW(&loader->scratch, struct item);

    *root = (struct item){.kind = kind, .plain = true, .text = {"", 0}, .at = {source, 0, 1}};
    return root;
}

/* Empty documents, as a closing "---" makes, are passed over. */
static const struct item *read_stream(struct builder *builder)
{
    const struct item *root = empty_root(builder->loader, builder->draft.source, ITEM_SCALAR);

    while (advance(builder) && builder->event.type != YAML_STREAM_END_EVENT) {
        if (builder->event.type != YAML_DOCUMENT_START_EVENT)
            continue;

        struct place start = place_of(builder, builder->event.start_mark);
        const struct item *document = advance(builder) ? read_item(builder, 0, false) : root;

        if (builder->state != READING || item_is_empty(document))
            continue;
        if (item_is_empty(root))
            root = document;
        else
            report(builder->loader, start,
                   "'---' starts a second document, and a file holds only one; delete this line");
    }
    return root;
}

static const struct item *parse_draft(struct builder *builder)
{
    release(builder);
    if (!yaml_parser_initialize(&builder->parser)) {
        builder->parser = (yaml_parser_t){0};
        arena_exhausted(&builder->loader->scratch);
    }
    yaml_parser_set_input_string(&builder->parser, (const unsigned char *)builder->draft.text,
                                 builder->draft.source->length);
    builder->state = READING;
    builder->characters = builder->offset = 0;
    return read_stream(builder);
}

const struct item *read_yaml(struct loader *loader, const struct source *source)
{
    struct builder *builder = NEW(&loader->scratch, struct builder);
    const struct item *root;
    size_t parsed = 0;

    arena_defer(&loader->scratch, release, builder);
    builder->loader = loader;
    builder->draft = draft_of(loader, source);
    do {
        root = parse_draft(builder);
        parsed += builder->offset;
    } while (builder->state == RETRY && parsed < REPARSE_ALLOWANCE);
    release(builder);
    return builder->state == READING ? root : empty_root(loader, source, ITEM_BROKEN);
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
