/* Expressions and text, as compiled at load and evaluated in a game. */
#ifndef STORY_EXPRESSION_H
#define STORY_EXPRESSION_H

#include "base/source.h"
#include "emobet.h"

/* Types are settled at load, so every value is a double: a truth is 0 or 1, and a string is its
 * index among the story's strings, or the number of one that the game has made (game/texts.h).
 * A set is a string too, with a member on each line. */
enum value_type {
    TYPE_NUMBER = EMOBET_NUMBER,
    TYPE_TRUTH = EMOBET_TRUTH,
    TYPE_STRING = EMOBET_TEXT,
    TYPE_SET = EMOBET_SET
};

static inline bool is_textual(enum value_type type)
{
    return type == TYPE_STRING || type == TYPE_SET;
}

enum opcode {
    OP_CONSTANT,
    OP_VARIABLE,
    OP_PARAMETER,
    OP_QUERY,
    OP_QUESTION, /* for the host; `subject` is its stand-in */
    OP_NEGATE,
    OP_NOT,
    OP_AND, /* both skip `subject` operations if the left side decides */
    OP_OR,
    OP_SPELL, /* a number as text */
    OP_JOIN,
    OP_UNITE,
    OP_REMOVE,
    OP_SAME_TEXT,
    OP_SAME_SET,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_GREATER,
    OP_AT_LEAST,
};

struct operation {
    enum opcode code;
    uint32_t subject;     /* the variable, or whatever the query names */
    uint32_t npc;         /* whom a query asks */
    enum value_type type; /* of a constant */
    double constant;
    const struct query *query;
};

/* A question counts, as its stand-in. */
static inline bool reads_variable(const struct operation *operation)
{
    return operation->code == OP_VARIABLE || operation->code == OP_PARAMETER ||
           operation->code == OP_QUESTION;
}

/* Each level of nesting can hold an operand for each level of precedence. */
enum { EXPRESSION_STACK_SIZE = 4 * (MAX_NESTING + 2) };

/* In postfix order, so that evaluation needs no recursion. */
struct expression {
    const struct operation *operations;
    uint32_t count;
    enum value_type type;

    const char *written;
    struct place at;
};

static inline struct expression part_of(struct expression whole, uint32_t from, uint32_t to)
{
    whole.operations += from;
    whole.count = to - from;
    return whole;
}

/* The place of a condition's outermost `and` or `or`; NO_INDEX if it has none. */
uint32_t outermost_junction(struct expression condition);
/* How many things a condition asks for: one more than its outermost `and`s. */
uint32_t count_conditions(struct expression condition);

/* What picks among the variants in "{... ? one | another}". */
enum picker { PICK_IF, PICK_PLURAL, PICK_ONCE, PICK_CYCLE, PICK_SHUFFLE };

/* Words, then a variation or the value of `placeholder`; the last part has neither. */
struct text_part {
    const char *words;
    const struct expression *placeholder;
    const struct variation *variation;
    const struct text_part *next;
};

struct variant {
    const struct variation *variation;
    uint32_t number; /* among all those of its text */
    const char *written;
    struct place at;
    struct text_part first;
};

struct variation {
    enum picker picker;
    const struct plural_rule *plural_rule;
    const struct expression *test; /* the condition or the number; or NULL */
    uint64_t stream;               /* from which a shuffle draws */
    VECTOR(const struct variant *) variants;
};

/* In one text, so that a word of bits can tell which were shown. */
enum { MOST_TEXT_VARIANTS = 64 };

/* All that a text holds, however deep, in written order. */
struct text_contents {
    VECTOR(const struct expression *) expressions;
    VECTOR(const struct variant *) variants;
    size_t word_bytes; /* no fewer than the words around them take */
    bool takes_turns;  /* it depends on how often its step has run */
};

struct text {
    const char *written; /* as the writer typed it */
    struct text_part first;
    const struct text_contents *contents; /* NULL if nothing is filled in */
};

/* `npc` is the current NPC. A fault is left in the game, and the value is then 0. A text that it
 * has made lasts only until the next evaluation. */
double evaluate(emobet_game *game, const struct expression *expression, uint32_t npc);

#endif
