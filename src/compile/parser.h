/* The state and the words of the expression parser. */
#ifndef COMPILE_PARSER_H
#define COMPILE_PARSER_H

#include "compile/compiler.h"
#include "game/queries.h"

/* After its first error a parser sees only the end of the text. So every rule returns at once, and
 * an expression gets one message. */
struct parser {
    struct compiler *compiler;
    const struct item *item;
    const char *at; /* in the item's text, past any blanks */
    const char *start;
    const char *brace; /* that opens the placeholder, or NULL */
    int depth;
    bool failed;
};

struct parser parser_at(struct compiler *compiler, const struct item *item, const char *start);
/* What has been parsed, or NULL if it failed. */
const struct expression *parser_result(struct parser *parser, enum value_type type);
void parser_fail(struct parser *parser, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);
/* For when the error has been reported some other way. */
void parser_give_up(struct parser *parser);
/* Reports what stands at the parser's place, where `wanted` should. */
void parser_expected(struct parser *parser, const char *wanted);
/* Reports braces that hold no expression at all; false if the parser is past its first word. */
bool explain_braces(struct parser *parser, const char *word);
void report_unclosed_brace(struct parser *parser);
/* `theirs` stands at the parser's place. */
void suggest_instead(struct parser *parser, const char *theirs, const char *ours);
/* False unless a curly quote stands at `at`. */
bool explain_curly_quotes(struct parser *parser, const char *at);
void parser_skip_to(struct parser *parser, const char *at);
/* Takes a symbol or a keyword if it is next. */
bool parser_accept(struct parser *parser, const char *token);
void parser_expect(struct parser *parser, const char *token);
void parser_emit(struct parser *parser, struct operation operation);
/* Starts another expression at the parser's place, as for the next argument of a call. */
void parser_restart(struct parser *parser);

/* Makes a condition of the number just parsed, if that is chosen() or visits(). Any other is more
 * likely a slip. */
bool counts_as_truth(struct parser *parser);
/* Reports unless `found` is `wanted`; `user` is the operator or query that wants it. */
void require_type(struct parser *parser, const char *at, const char *user, enum value_type found,
                  enum value_type wanted);
/* expression_reader.c */
bool expect_expression(struct loader *loader, const struct item *item, const char *wanted);

/* grammar.c */
enum value_type parse_expression(struct parser *parser);
/* The rest of the item. */
enum value_type parse_to_end(struct parser *parser);
/* Checks two operands that have been emitted, and emits the operation. */
struct operand {
    const char *start;
    enum value_type type;
};

void emit_arithmetic(struct parser *parser, const char *token, enum opcode code,
                     struct operand left, struct operand right);

/* operands.c */
enum value_type parse_operand(struct parser *parser);
enum value_type emit_variable(struct parser *parser, uint32_t variable);

/* questions.c: what follows its name */
enum value_type parse_question(struct parser *parser, uint32_t stand_in, uint32_t npc);

/* variables.c: copies its expression in, to be asked of `npc` */
enum value_type emit_derived_value(struct parser *parser, uint32_t index, const char *at,
                                   uint32_t npc);

/* --- What stands in a query's brackets, and the words that it can answer with --- */

/* `name` is part of the scalar. */
uint32_t resolve_subject(struct compiler *compiler, const struct item *item, enum query_takes takes,
                         struct slice name);
/* Gives the story what it needs to answer the query. */
void provide_for_query(struct compiler *compiler, const struct query *query, struct place at);

#endif
