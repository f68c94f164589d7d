/* The compiled behaviour tree. */
#ifndef STORY_TREE_H
#define STORY_TREE_H

#include "affect/emotion.h"
#include "affect/mood.h"
#include "story/expression.h"

/* A person is an index into the cast, or one of these. */
#define PERSON_NOBODY NO_INDEX
#define PERSON_YOU (NO_INDEX - 1)
#define PERSON_CURRENT (NO_INDEX - 2)

/* Who is present; the first is the current NPC. */
struct company {
    const uint32_t *npcs;
    uint32_t count;
};

/* Memories of an event, or of what a person did. */
struct topic {
    bool is_person;
    uint32_t index;
};

enum node_kind {
    /* These run their children in order. */
    NODE_SCENE,
    NODE_SEQUENCE,
    NODE_ARM,
    NODE_OPTION,
    NODE_REPEAT,
    NODE_INVERT,
    NODE_TRY,
    /* These pick among their children. */
    NODE_SELECTOR,
    NODE_E_SELECTOR,
    NODE_CHOICE,
    NODE_IF_ELSE,
    NODE_CYCLE,
    NODE_SHUFFLE,
    /* These have none. */
    NODE_LINE,
    NODE_FEEL,
    NODE_EVENT,
    NODE_RECALL,
    NODE_FORGET,
    NODE_TELL,
    NODE_REQUIRE,
    NODE_SET,
    NODE_WAIT,
    NODE_SIGNAL,
    NODE_WITH,
    NODE_CALL,
    NODE_GOTO,
    NODE_LEAVE,
    NODE_END,
};

/* What a game has to remember about a node: one bit each. */
enum mark {
    MARK_SPENT,      /* `once`: it has run */
    MARK_DEALT,      /* child of a cycle or shuffle: it has had its turn this round */
    MARK_DEALT_LAST, /* child of a shuffle: it had the latest turn */
    MARK_SETBACK,    /* a repeat has met an empty menu, or a selector a failure */
    MARK_COUNT
};

struct node {
    enum node_kind kind;
    uint32_t number; /* in written order, from 0 */
    uint32_t marks;  /* its place among the marked nodes, or NO_INDEX */
    struct place at;
    struct node *parent, *child, *next;

    /* What may stand beside any node. */
    bool once;
    uint32_t who; /* or PERSON_CURRENT */
    const struct company *with;
    const struct expression *condition;
    const char *id;

    union {
        struct {
            uint32_t speaker;
            const struct text *text;
        } line; /* LINE, OPTION */
        struct {
            const struct feeling *raw;
            uint32_t count;
            const char *cause;
        } feel;
        struct {
            mood_set moods;
            const char *label;
        } arm;
        struct {
            uint32_t variable;
            const struct expression *value;
        } set;
        struct {
            struct topic topic;
            uint32_t listener; /* TELL */
        } memory;
        struct {
            double minutes;
            bool until; /* that minute of the day */
        } wait;
        const struct expression *test; /* REQUIRE, IF_ELSE */
        const struct company *company; /* WITH */
        uint32_t name;                 /* SIGNAL, END: a string, or NO_INDEX */
        uint32_t scene;                /* SCENE, CALL, GOTO, LEAVE (NO_INDEX: this one) */
        uint32_t event;
    };
};

#define FOR_CHILDREN(each, parent) \
    for (__typeof__ (&*(parent))(each) = (parent)->child; (each); (each) = (each)->next)

static inline bool node_runs_in_order(const struct node *node)
{
    return node->kind < NODE_SELECTOR;
}

/* Whether the node changes who is there for as long as it runs. */
static inline bool node_is_scoped(const struct node *node)
{
    return node->who != PERSON_CURRENT || node->with;
}

static inline uint32_t node_scene(const struct node *node)
{
    while (node->parent)
        node = node->parent;
    return node->scene;
}

/* Visits a scene's nodes in written order; NULL after the last. */
static inline struct node *node_after(const struct node *node)
{
    if (node->child)
        return node->child;
    while (node && !node->next)
        node = node->parent;
    return node ? node->next : NULL;
}

#endif
