/* Expressions and text, as compiled at load and evaluated in a game. */
#ifndef STORY_EXPRESSION_H
#define STORY_EXPRESSION_H

#include "base/source.h"
#include "emobet.h"

/* Types are settled at load, so every value is a double: a truth is 0 or 1, and
 * a string is its index among the story's strings. */
enum value_type { TYPE_NUMBER, TYPE_TRUTH, TYPE_STRING };

enum opcode {
    OP_CONSTANT,
    OP_VARIABLE,
    OP_QUERY,
    OP_NEGATE,
    OP_NOT,
    OP_AND, /* both skip `subject` operations if the left side decides */
    OP_OR,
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
    uint32_t subject; /* the variable, or whatever the query names */
    uint32_t npc;     /* whom a query asks */
    double constant;
    const struct query *query;
};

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

/* Words, then the value of `placeholder` unless it is NULL. */
struct text_part {
    const char *words;
    const struct expression *placeholder;
    const struct text_part *next;
};

struct text {
    const char *written; /* as the writer typed it */
    struct text_part first;
    uint32_t word_bytes, placeholder_count;
};

/* `npc` is the current NPC. A fault is left in the game, and the value is then 0. */
double evaluate(emobet_game *game, const struct expression *expression, uint32_t npc);
/* Writes the text at `*space`, which moves past it. */
const char *fill_placeholders(emobet_game *game, const struct text *text, uint32_t npc,
                              char **space);

static inline const char *fill_in(emobet_game *game, const struct text *text, uint32_t npc,
                                  char **space)
{
    return text->placeholder_count ? fill_placeholders(game, text, npc, space) : text->first.words;
}

#endif
