/* The state and the words of the expression parser. */
#ifndef FORMAT_PARSER_H
#define FORMAT_PARSER_H

#include "format/compiler.h"

/* After its first error a parser sees only the end of the text, so every rule
 * winds up quietly and an expression gets one message. */
struct parser {
    struct compiler *compiler;
    const struct item *item;
    const char *at; /* in the item's text, past any blanks */
    const char *start;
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
void parser_skip_to(struct parser *parser, const char *at);
/* The word at `text`; empty if none starts there. */
struct slice word_at(const char *text);
/* Takes a symbol or a keyword if it is next. */
bool parser_accept(struct parser *parser, const char *token);
void parser_emit(struct parser *parser, struct operation operation);

/* operators.c and operands.c call each other. */
enum value_type parse_expression(struct parser *parser);
enum value_type parse_operand(struct parser *parser);
/* Reports unless `found` is `wanted`; `user` is the operator or query that wants it. */
void require_type(struct parser *parser, const char *at, const char *user, enum value_type found,
                  enum value_type wanted);

#endif
