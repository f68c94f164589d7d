/* The compiled behaviour tree. */
#ifndef STORY_TREE_H
#define STORY_TREE_H

#include "affect/emotion.h"
#include "affect/mood.h"
#include "story/expression.h"
#include "story/step_kinds.h"

/* A person is an index into the cast, or one of these. */
#define PERSON_NOBODY NO_INDEX
#define PERSON_YOU (NO_INDEX - 1)
#define PERSON_CURRENT (NO_INDEX - 2)

/* Who is present; the first is the current NPC. */
struct npc_list {
    const uint32_t *npcs;
    uint32_t count;
};

/* Memories of an event, or of what a person did. */
struct topic {
    bool is_person;
    uint32_t index;
};

/* What a game has to remember about a node: one bit each. */
enum mark {
    MARK_SPENT,      /* `once`: it has run */
    MARK_DEALT,      /* child of a cycle, shuffle or best: it has had its turn this round */
    MARK_DEALT_LAST, /* child of a shuffle: it had the latest turn */
    MARK_SETBACK,    /* a repeat has met an empty menu, or a `first` a failed child */
    MARK_TALLIED,    /* its tally is not 0 */
    MARK_COUNT
};

/* A parameter, and in a call the value that it is given. */
struct argument {
    uint32_t variable;
    const struct expression *value;
};

/* One of a signal's `args`: text to fill in, or else a value. */
struct signal_argument {
    const char *name;
    const struct text *text;
    const struct expression *value;
};

struct signal_arguments {
    VECTOR(struct signal_argument) list;
};

struct node {
    enum node_kind kind;
    uint32_t number; /* in written order, from 0 */
    uint32_t marks;  /* its place among the marked nodes, or NO_INDEX */
    uint32_t tally;  /* its place among the nodes whose runs are counted, or NO_INDEX */
    struct place at;
    struct node *parent, *child, *next;
    const struct node *watched_above; /* the nearest that `is_watched`; or NULL */

    /* What may stand beside any node. */
    bool once;
    bool has_once_key : 1;
    bool is_watched : 1;   /* a tick passes by it to look again at what runs under it */
    bool speaks_apart : 1; /* an option whose first step is what the player says for it */
    uint16_t conditions;   /* in the `if` of a child of `best` */
    uint32_t who;          /* or PERSON_CURRENT */
    const struct npc_list *with;
    const struct expression *condition;
    const struct expression *guard; /* its `while` */
    const char *id;

    union {
        struct {
            uint32_t speaker;
            uint32_t direction; /* a string */
            const struct text *text;
            emobet_details *details;
        } line; /* LINE, OPTION */
        struct {
            struct feeling *raw;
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
        } set; /* SET; and ASK, which has no value */
        struct {
            struct topic topic;
            uint32_t listener; /* TELL */
        } memory;
        struct {
            double minutes;
            bool until; /* that minute of the day */
        } wait;
        const struct expression *test;  /* REQUIRE, IF_ELSE */
        const struct npc_list *present; /* WITH */
        struct {
            uint32_t name;                       /* SIGNAL, DO, END: a string, or NO_INDEX */
            const struct signal_arguments *args; /* or NULL */
            double takes;                        /* DO: minutes; infinite if it is not given */
        };
        struct {
            uint32_t scene; /* SCENE, CALL, GOTO, LEAVE (NO_INDEX: this one) */
            uint32_t argument_count;
            const struct argument *arguments; /* a scene's parameters, or those that a jump sets */
        };
        uint32_t event;
    };
};

#define FOR_CHILDREN(each, parent) \
    for (__typeof__ (&*(parent))(each) = (parent)->child; (each); (each) = (each)->next)

static inline bool node_is(const struct node *node, enum step_property property)
{
    return step_kinds[node->kind].properties & property;
}

/* Whether the node changes who is there for as long as it runs. */
static inline bool node_is_scoped(const struct node *node)
{
    return node->who != PERSON_CURRENT || node->with;
}

/* Its own included. It may be NULL. */
static inline uint32_t scopes_around(const struct node *node)
{
    uint32_t scopes = 0;

    for (; node; node = node->parent)
        scopes += node_is_scoped(node);
    return scopes;
}

/* By which `best` ranks it. */
static inline uint32_t conditions_of(const struct node *node)
{
    return node->once + node->conditions;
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

/* The next node under `root` in written order; NULL after the last. */
static inline const struct node *next_under(const struct node *root, const struct node *node)
{
    if (node->child)
        return node->child;
    while (node != root && !node->next)
        node = node->parent;
    return node == root ? NULL : node->next;
}

#endif
