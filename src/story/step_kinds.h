/* Every kind of step, with its word and its properties.
 *
 * One list makes both `enum node_kind` and `step_kinds[]`, so no kind can lack a row. What
 * differs from kind to kind in more than a property is a switch with no `default`. A new kind
 * therefore fails the build until the compiler, the walker, saves, the explorer's bounds and the
 * graph each have a case for it. To add a kind, see "Adding things" in docs/architecture.md. */
#ifndef STORY_STEP_KINDS_H
#define STORY_STEP_KINDS_H

#include "base/slice.h"
#include "base/spelling.h"

#pragma GCC diagnostic error "-Wswitch"

enum step_property {
    STEP_KEYWORD = 1 << 0,         /* a writer starts it by typing its word as a key */
    STEP_TAKES_STEPS = 1 << 1,     /* the value of that key is a list of steps */
    STEP_IN_ORDER = 1 << 2,        /* it runs all its children in order, and does not pick one */
    STEP_HIDES_FAILURE = 1 << 3,   /* it succeeds when a child fails */
    STEP_MARKED = 1 << 4,          /* a game keeps marks on it */
    STEP_MARKS_CHILDREN = 1 << 5,  /* a game keeps marks on each of its children */
    STEP_HAS_TEXT = 1 << 6,        /* it has `line` */
    STEP_JUMPS = 1 << 7,           /* it enters `scene` */
    STEP_NEVER_RETURNS = 1 << 8,   /* the step after it cannot run */
    STEP_BREAKS_LOOPS = 1 << 9,    /* a loop that holds it can stop or wait for the player */
    STEP_EXPLORED = 1 << 10,       /* `emobet explore` reports whether it is reached */
    STEP_NEEDS_NO_VALUE = 1 << 11, /* its key may stand alone, as in "end:" */
    STEP_RESTS = 1 << 12,          /* a tree can stand still at it */
    STEP_FALLS_BACK = 1 << 13,     /* it tries its children in order, until one succeeds */
};

/* Saves hold the words, so they must not change. The numbers may. */
// clang-format off
#define STEP_KINDS(X) \
    X(NODE_CHOICE,     "choice",  STEP_KEYWORD | STEP_BREAKS_LOOPS | STEP_RESTS) \
    X(NODE_OPTION,     "option",  STEP_KEYWORD | STEP_IN_ORDER | STEP_HAS_TEXT | STEP_EXPLORED) \
    X(NODE_E_SELECTOR, "mood",    STEP_KEYWORD) \
    X(NODE_ARM,        "arm",     STEP_IN_ORDER | STEP_EXPLORED) \
    X(NODE_FEEL,       "feel",    STEP_KEYWORD) \
    X(NODE_EVENT,      "event",   STEP_KEYWORD) \
    X(NODE_RECALL,     "recall",  STEP_KEYWORD) \
    X(NODE_FORGET,     "forget",  STEP_KEYWORD) \
    X(NODE_TELL,       "tell",    STEP_KEYWORD) \
    X(NODE_LINE,       "line",    STEP_HAS_TEXT | STEP_EXPLORED) \
    X(NODE_SELECTOR,   "first",   STEP_KEYWORD | STEP_TAKES_STEPS | STEP_MARKED | \
                                  STEP_FALLS_BACK) \
    X(NODE_PRIORITY,   "priority", STEP_KEYWORD | STEP_TAKES_STEPS | STEP_MARKED | \
                                  STEP_FALLS_BACK) \
    X(NODE_PARALLEL,   "parallel", STEP_KEYWORD | STEP_TAKES_STEPS | STEP_RESTS) \
    X(NODE_REPEAT,     "repeat",  STEP_KEYWORD | STEP_TAKES_STEPS | STEP_IN_ORDER | \
                                  STEP_MARKED | STEP_HIDES_FAILURE) \
    X(NODE_INVERT,     "invert",  STEP_KEYWORD | STEP_TAKES_STEPS | STEP_IN_ORDER | \
                                  STEP_HIDES_FAILURE | STEP_BREAKS_LOOPS) \
    X(NODE_TRY,        "try",     STEP_KEYWORD | STEP_TAKES_STEPS | STEP_IN_ORDER | \
                                  STEP_HIDES_FAILURE) \
    X(NODE_CYCLE,      "cycle",   STEP_KEYWORD | STEP_TAKES_STEPS | STEP_MARKS_CHILDREN) \
    X(NODE_SHUFFLE,    "shuffle", STEP_KEYWORD | STEP_TAKES_STEPS | STEP_MARKS_CHILDREN) \
    X(NODE_BEST,       "best",    STEP_KEYWORD | STEP_TAKES_STEPS | STEP_MARKS_CHILDREN) \
    X(NODE_REQUIRE,    "require", STEP_KEYWORD | STEP_BREAKS_LOOPS) \
    X(NODE_SET,        "set",     STEP_KEYWORD) \
    X(NODE_ASK,        "ask",     STEP_KEYWORD | STEP_BREAKS_LOOPS | STEP_RESTS) \
    X(NODE_WAIT,       "wait",    STEP_KEYWORD | STEP_RESTS) \
    X(NODE_DO,         "do",      STEP_KEYWORD | STEP_RESTS | STEP_BREAKS_LOOPS | STEP_EXPLORED) \
    X(NODE_SIGNAL,     "signal",  STEP_KEYWORD) \
    X(NODE_CALL,       "call",    STEP_KEYWORD | STEP_JUMPS) \
    X(NODE_GOTO,       "goto",    STEP_KEYWORD | STEP_JUMPS | STEP_NEVER_RETURNS) \
    X(NODE_LEAVE,      "leave",   STEP_KEYWORD | STEP_NEVER_RETURNS | STEP_BREAKS_LOOPS | \
                                  STEP_NEEDS_NO_VALUE) \
    X(NODE_END,        "end",     STEP_KEYWORD | STEP_NEVER_RETURNS | STEP_BREAKS_LOOPS | \
                                  STEP_EXPLORED | STEP_NEEDS_NO_VALUE) \
    X(NODE_WITH,       "with",    0) \
    X(NODE_SEQUENCE,   "then",    STEP_IN_ORDER) \
    X(NODE_IF_ELSE,    "then",    0) \
    X(NODE_SCENE,      "scene",   STEP_IN_ORDER)
// clang-format on

#define AS_ENUMERATOR(kind, word, properties) kind,
enum node_kind { STEP_KINDS(AS_ENUMERATOR) };
#undef AS_ENUMERATOR

struct step_kind {
    const char *word;
    unsigned properties;
};

extern const struct step_kind step_kinds[];

/* The keys that may stand beside any step. */
enum modifier {
    MODIFIER_IF,
    MODIFIER_ONCE,
    MODIFIER_WHO,
    MODIFIER_WITH,
    MODIFIER_ID,
    MODIFIER_THEN,
    MODIFIER_ELSE,
    MODIFIER_TAGS,
    MODIFIER_ARGS,
    MODIFIER_TAKES,
    MODIFIER_WHILE,
    MODIFIER_TITLE,
    MODIFIER_COUNT
};

extern const char *const modifier_words[MODIFIER_COUNT];
/* A line usually starts with its speaker's name. These start one that names none. */
extern const char *const line_keywords[2];

/* The kind of step that a key starts; false if it starts none. */
bool find_step_kind(struct slice key, enum node_kind *kind);
/* Whether the word starts a step, or is a modifier. */
bool is_step_keyword(struct slice word);
/* Whether it has been a keyword since the first release, in any letter case. A story may use a
 * later one as a name or in its prose, so only these can be mistakes there. */
bool is_first_keyword(struct slice word);
void offer_step_keywords(struct guess *guess);

#endif
