/* libyaml's events with their places. An event that is a writer's mistake is explained instead. */
#ifndef YAML_EVENTS_H
#define YAML_EVENTS_H

#include <yaml.h>

#include "yaml/repair.h"

struct events {
    struct loader *loader;
    struct draft draft;
    yaml_parser_t parser;
    yaml_event_t event;
    enum { READING, RETRY, HOPELESS } state;
    bool is_refused;       /* the event has been reported, and stands for a broken item */
    uint32_t brackets;     /* still open */
    uint32_t bracket_line; /* of the outermost */
    struct names anchors;

    /* The parser reads `lead`, and then the draft from `start`. */
    struct slice lead, unread_lead, unread;
    struct place start;
    uint32_t lead_lines;
    size_t characters, offset; /* one spot, counted as libyaml does and in bytes */
    size_t parsed;             /* bytes, in all attempts */
};

/* At the start of the file. They last as long as the load. */
struct events *events_open(struct loader *loader, const struct source *source);
/* False once the state is no longer READING. */
bool events_next(struct events *events);
struct place events_place(struct events *events, yaml_mark_t mark);
/* Of the event's own text, past any anchor and tag. */
struct place events_content(struct events *events);
/* After RETRY: explains the rest of the file's errors, and goes back to its start. False if the
 * draft cannot be made readable. */
bool events_repair(struct events *events);
void events_close(void *events);

/* "int" for the tag "!!int"; NULL if the event has no tag of YAML's own. */
const char *event_type_name(const yaml_event_t *event);
/* The name that the event defines with '&', or NULL. */
const char *event_anchor(const yaml_event_t *event);

static inline bool event_is_end(const yaml_event_t *event)
{
    return event->type == YAML_SEQUENCE_END_EVENT || event->type == YAML_MAPPING_END_EVENT;
}

static inline bool event_opens_bracket(const yaml_event_t *event)
{
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    return event->type == YAML_MAPPING_START_EVENT &&
           event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
}

#endif
