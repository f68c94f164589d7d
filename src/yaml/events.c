/* libyaml cannot go on after an error, and starting the file again for each would take quadratic
 * time. So events_repair() starts again at a line near the error. A few made-up lines lead in,
 * and open the same lists and maps as are open there. */
#include "yaml/events.h"

#include "base/unicode.h"

/* libyaml decodes all that it is handed, so a parser that may soon stop is handed little. */
enum { HANDFUL = 256 };
/* Where there is no near line to start at, the first errors must do. */
enum { MOST_READINGS = 16, SPARE_BYTES = 16 << 20 };

void events_close(void *events)
{
    yaml_event_delete(&((struct events *)events)->event);
    yaml_parser_delete(&((struct events *)events)->parser);
}

static int hand_over(void *subject, unsigned char *buffer, size_t room, size_t *size)
{
    struct events *events = subject;
    struct slice *rest = events->unread_lead.length ? &events->unread_lead : &events->unread;

    *size = MIN(rest->length, events->draft.copy ? MIN(room, HANDFUL) : room);
    memcpy(buffer, rest->start, *size);
    *rest = slice_between(rest->start + *size, slice_end(*rest));
    return 1;
}

static void start_at(struct events *events, struct place start, struct slice lead, uint32_t lines)
{
    events_close(events);
    if (!yaml_parser_initialize(&events->parser)) {
        events->parser = (yaml_parser_t){0};
        arena_exhausted(&events->loader->scratch);
    }
    yaml_parser_set_input(&events->parser, hand_over, events);
    events->parsed += events->offset - events->start.offset;
    events->state = READING;
    events->brackets = 0;
    events->lead = events->unread_lead = lead;
    events->lead_lines = lines;
    events->unread =
        (struct slice){events->draft.text + start.offset, start.source->length - start.offset};
    events->start = start;
    events->characters = lead.length;
    events->offset = start.offset;
    events->draft.first_change = UINT32_MAX;
}

static void start_at_top(struct events *events)
{
    start_at(events, source_start(events->draft.source), slice_of(""), 0);
}

struct events *events_open(struct loader *loader, const struct source *source)
{
    struct events *events = NEW(&loader->scratch, struct events);

    arena_defer(&loader->scratch, events_close, events);
    events->loader = loader;
    events->draft = draft_of(loader, source);
    start_at_top(events);
    return events;
}

static void count_to(struct events *events, size_t index)
{
    const char *text = events->draft.text;

    for (; events->characters < index && events->offset < events->draft.source->length;
         events->characters++)
        while (is_continuation_byte(text[++events->offset]))
            continue;
    for (; events->characters > index; events->characters--)
        while (is_continuation_byte(text[--events->offset]))
            continue;
}

struct place events_place(struct events *events, yaml_mark_t mark)
{
    const struct source *source = events->draft.source;

    if (mark.index < events->lead.length)
        return events->start;
    if (events->draft.is_ascii)
        events->offset =
            MIN(events->start.offset + mark.index - events->lead.length, source->length);
    else
        count_to(events, mark.index);

    /* libyaml supplies a missing last line end, and counts it. */
    if (events->offset == source->length && mark.line > events->lead_lines &&
        events->draft.text[source->length - 1] != '\n' && mark.column == 0)
        mark.line--;
    return (struct place){source, (uint32_t)events->offset,
                          events->start.line + (uint32_t)mark.line - events->lead_lines};
}

static const char *event_tag(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return (const char *)event->data.scalar.tag;
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return (const char *)event->data.sequence_start.tag;
    return event->type == YAML_MAPPING_START_EVENT ? (const char *)event->data.mapping_start.tag
                                                   : NULL;
}

const char *event_anchor(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return (const char *)event->data.scalar.anchor;
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return (const char *)event->data.sequence_start.anchor;
    return event->type == YAML_MAPPING_START_EVENT ? (const char *)event->data.mapping_start.anchor
                                                   : NULL;
}

const char *event_type_name(const yaml_event_t *event)
{
    static const char prefix[] = "tag:yaml.org,2002:";
    static const char *const names[] = {"str",  "int", "float", "bool",
                                        "null", "seq", "map",   "timestamp"};
    const char *tag = event_tag(event);

    for (size_t i = 0; tag && starts_with(tag, prefix) && i < COUNT_OF(names); i++)
        if (strcmp(tag + strlen(prefix), names[i]) == 0)
            return names[i];
    return NULL;
}

struct place events_content(struct events *events)
{
    struct place at = events_place(events, events->event.start_mark);
    const char *text = place_text(at);

    while (*text == '!' || *text == '&') {
        text += strcspn(text, " \t\n,[]{}");
        text += strspn(text, " \t\n");
    }
    return place_moved(at, text);
}

static void explain_error(struct events *events)
{
    const yaml_parser_t *parser = &events->parser;

    if (parser->error == YAML_MEMORY_ERROR)
        arena_exhausted(&events->loader->scratch);

    struct syntax_error error = {
        .problem = parser->problem ? parser->problem : "unreadable text",
        .context = parser->context ? parser->context : "",
        .context_at = events_place(events, parser->context_mark),
        .bracket_line = events->brackets ? events->bracket_line : 0,
    };

    error.at = events_place(events, parser->problem_mark);
    events->state = explain_syntax_error(events->loader, &events->draft, &error) ? RETRY : HOPELESS;
}

static void refuse_markup(struct events *events)
{
    events->is_refused = true;
    if (explain_markup(events->loader, &events->draft,
                       events_place(events, events->event.start_mark), events->brackets > 0))
        events->state = RETRY;
}

/* Tools tag a text with its type, but give it no anchor: "&c and so on" is a writer's. */
static void inspect_scalar(struct events *events)
{
    const yaml_event_t *event = &events->event;
    yaml_scalar_style_t style = event->data.scalar.style;

    if (event->data.scalar.anchor || (event->data.scalar.tag && !event_type_name(event))) {
        refuse_markup(events);
    } else if (event->end_mark.line > event->start_mark.line && !events->brackets &&
               (style == YAML_SINGLE_QUOTED_SCALAR_STYLE ||
                style == YAML_DOUBLE_QUOTED_SCALAR_STYLE)) {
        struct place at = events_content(events);

        if (swallows_steps(at, place_text(events_place(events, event->end_mark))))
            events->state =
                explain_open_quote(events->loader, &events->draft, at) ? RETRY : HOPELESS;
    }
}

static void inspect_collection(struct events *events)
{
    const yaml_event_t *event = &events->event;

    if (event_anchor(event))
        names_intern(&events->loader->scratch, &events->anchors, slice_of(event_anchor(event)));
    if (event_tag(event) && !event_type_name(event))
        refuse_markup(events);
    if (event_opens_bracket(event) && events->brackets++ == 0)
        events->bracket_line = events_place(events, event->start_mark).line;
}

bool events_next(struct events *events)
{
    yaml_event_t *event = &events->event;

    yaml_event_delete(event);
    events->is_refused = false;
    if (events->state != READING)
        return false;
    if (!yaml_parser_parse(&events->parser, event))
        explain_error(events);
    else if (event->type == YAML_SCALAR_EVENT)
        inspect_scalar(events);
    else if (event_is_end(event))
        events->brackets -= events->brackets > 0;
    else if (event->type == YAML_SEQUENCE_START_EVENT || event->type == YAML_MAPPING_START_EVENT)
        inspect_collection(events);
    else if (event->type == YAML_ALIAS_EVENT &&
             names_find(&events->anchors, slice_of((const char *)event->data.alias.anchor)) ==
                 NO_INDEX)
        refuse_markup(events);
    return events->state == READING;
}

/* --- Starting again near an error --- */

/* An open list or map. */
struct level {
    const struct level *outer;
    uint32_t depth, column;
    bool is_list;
};

/* The start of a line outside all brackets and texts, and what is open there. */
struct foothold {
    struct place at;
    const struct level *level;
};

struct skim {
    struct events *events;
    const struct level *level;
    VECTOR(struct foothold) footholds;
};

static void note_foothold(struct skim *skim)
{
    struct events *events = skim->events;
    struct place at = events_place(events, events->event.start_mark);
    size_t column = events->event.start_mark.column;

    if (at.line <= skim->footholds.items[skim->footholds.count - 1].at.line || column > at.offset)
        return;
    at.offset -= (uint32_t)column;
    if (at.offset > 0 && events->draft.text[at.offset - 1] == '\n' &&
        strspn(events->draft.text + at.offset, " -") >= column)
        PUSH(&events->loader->scratch, skim->footholds, (struct foothold){at, skim->level});
}

/* A list that is not indented under its key is announced just past its first dash. */
static void open_level(struct skim *skim)
{
    struct events *events = skim->events;
    yaml_mark_t mark = events->event.end_mark;
    bool is_list = events->event.type == YAML_SEQUENCE_START_EVENT;
    bool is_in_lead = mark.index < events->lead.length;
    const char *text = is_in_lead ? events->lead.start + mark.index
                                  : events->draft.text + events_place(events, mark).offset;
    struct level level = {skim->level, skim->level ? skim->level->depth + 1 : 1,
                          (uint32_t)mark.column - (is_list && mark.column > 0 && *text != '-'),
                          is_list};

    skim->level = arena_duplicate(&events->loader->scratch, &level, sizeof level);
}

/* To the next error, or to the end. Building the tree reports what is nested too deep. */
static void skim_on(struct skim *skim)
{
    struct events *events = skim->events;
    const yaml_event_t *event = &events->event;

    while (events_next(events) && event->type != YAML_STREAM_END_EVENT &&
           (!skim->level || skim->level->depth <= MAX_NESTING)) {
        bool opens =
            event->type == YAML_SEQUENCE_START_EVENT || event->type == YAML_MAPPING_START_EVENT;

        if ((opens || event->type == YAML_SCALAR_EVENT) &&
            events->brackets == (uint32_t)event_opens_bracket(event))
            note_foothold(skim);
        if (opens)
            open_level(skim);
        else if (event_is_end(event) && skim->level)
            skim->level = skim->level->outer;
    }
}

static const char *lead_for(struct arena *arena, const struct level *level)
{
    const char *lead = "";

    for (; level; level = level->outer)
        lead = arena_format(arena, "%*s%s\n%s", (int)level->column, "",
                            level->is_list ? "-" : "x:", lead);
    return lead;
}

static void start_near_change(struct skim *skim)
{
    struct events *events = skim->events;

    /* A changed line may now belong to the one above it. */
    while (skim->footholds.count > 1 &&
           skim->footholds.items[skim->footholds.count - 1].at.offset > events->draft.first_change)
        skim->footholds.count--;
    skim->footholds.count -= skim->footholds.count > 1;

    struct foothold near = skim->footholds.items[skim->footholds.count - 1];

    start_at(events, near.at, slice_of(lead_for(&events->loader->scratch, near.level)),
             near.level ? near.level->depth : 0);
    skim->level = NULL;
}

bool events_repair(struct events *events)
{
    const struct source *source = events->draft.source;
    struct skim skim = {.events = events};

    PUSH(&events->loader->scratch, skim.footholds, (struct foothold){source_start(source), NULL});
    while (events->state == RETRY &&
           events->parsed < MOST_READINGS * source->length + SPARE_BYTES) {
        start_near_change(&skim);
        skim_on(&skim);
    }
    if (events->state == RETRY && !events->loader->errors)
        report(events->loader, events->start, "this file takes too long to read from here on");
    if (events->state != READING)
        return false;
    start_at_top(events);
    return true;
}
