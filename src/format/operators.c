/* Operators and their precedence. */
#include "format/parser.h"
#include "story/queries.h"

enum level { LEVEL_OR, LEVEL_AND, LEVEL_NOT, LEVEL_COMPARE, LEVEL_SUM, LEVEL_PRODUCT, LEVEL_SIGN };

/* Longer symbols come before their own beginnings. */
static const struct infix {
    const char *token;
    enum level level;
    enum opcode code;
} infixes[] = {
    {"or", LEVEL_OR, OP_OR},
    {"and", LEVEL_AND, OP_AND},
    {"==", LEVEL_COMPARE, OP_EQUAL},
    {"!=", LEVEL_COMPARE, OP_UNEQUAL},
    {"<=", LEVEL_COMPARE, OP_AT_MOST},
    {">=", LEVEL_COMPARE, OP_AT_LEAST},
    {"<", LEVEL_COMPARE, OP_LESS},
    {">", LEVEL_COMPARE, OP_GREATER},
    {"+", LEVEL_SUM, OP_ADD},
    {"-", LEVEL_SUM, OP_SUBTRACT},
    {"*", LEVEL_PRODUCT, OP_MULTIPLY},
    {"/", LEVEL_PRODUCT, OP_DIVIDE},
    {"%", LEVEL_PRODUCT, OP_REMAINDER},
};

static enum value_type parse_level(struct parser *parser, enum level level);

static enum value_type parse_nested(struct parser *parser, enum level level)
{
    enum value_type type = TYPE_NUMBER;

    if (parser->depth++ > MAX_NESTING)
        parser_fail(parser, parser->at, "this is nested deeper than the limit of %d levels",
                    MAX_NESTING);
    else
        type = parse_level(parser, level);
    parser->depth--;
    return type;
}

static enum value_type parse_prefixed(struct parser *parser, enum level level)
{
    bool is_not = level == LEVEL_NOT;
    const char *token = is_not ? "not" : "-";
    enum value_type type = is_not ? TYPE_TRUTH : TYPE_NUMBER;

    if (!parser_accept(parser, token))
        return is_not ? parse_level(parser, LEVEL_COMPARE) : parse_operand(parser);

    const char *operand = parser->at;

    require_type(parser, operand, token, parse_nested(parser, level), type);
    parser_emit(parser, (struct operation){.code = is_not ? OP_NOT : OP_NEGATE});
    return type;
}

static const struct infix *accept_infix(struct parser *parser, enum level level)
{
    if (starts_with(parser->at, "<>"))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(infixes); i++)
        if (infixes[i].level == level && parser_accept(parser, infixes[i].token))
            return &infixes[i];
    return NULL;
}

/* `strongest(You) == "insutl"` could never hold, so the text is checked as a name. */
static void check_compared_event(struct parser *parser, uint32_t right_side, const char *start)
{
    struct compiler *compiler = parser->compiler;

    if (parser->failed || compiler->code.count != right_side + 1)
        return;

    const struct operation *left = &compiler->code.items[right_side - 1];
    const struct operation *right = left + 1;

    if (left->code != OP_QUERY || strcmp(left->query->name, "strongest") != 0 ||
        right->code != OP_CONSTANT || right->constant == STRING_EMPTY)
        return;
    resolve(compiler, &compiler->events, parser->item,
            (struct slice){start + 1, (size_t)(strchr(start + 1, *start) - start - 1)});
}

static void parse_right_side(struct parser *parser, const struct infix *infix,
                             enum value_type wanted)
{
    struct compiler *compiler = parser->compiler;
    uint32_t jump = compiler->code.count;
    const char *start = parser->at;
    bool lazy = infix->level <= LEVEL_AND;

    if (lazy)
        parser_emit(parser, (struct operation){.code = infix->code});
    require_type(parser, start, infix->token, parse_level(parser, infix->level + 1), wanted);
    if (wanted == TYPE_STRING && is_one_of(*start, "\"'"))
        check_compared_event(parser, jump, start);
    if (lazy)
        compiler->code.items[jump].subject = compiler->code.count - jump - 1;
    else
        parser_emit(parser, (struct operation){.code = infix->code});
}

static enum value_type operand_type(const struct infix *infix, enum value_type left)
{
    if (infix->code == OP_EQUAL || infix->code == OP_UNEQUAL)
        return left;
    return infix->level <= LEVEL_AND ? TYPE_TRUTH : TYPE_NUMBER;
}

static enum value_type parse_level(struct parser *parser, enum level level)
{
    if (level == LEVEL_NOT || level == LEVEL_SIGN)
        return parse_prefixed(parser, level);

    const char *start = parser->at;
    enum value_type type = parse_level(parser, level + 1);
    bool compared = false;

    for (const struct infix *infix; (infix = accept_infix(parser, level));) {
        if (compared)
            parser_fail(parser, start, "comparisons do not chain; join them with 'and'");
        compared = level == LEVEL_COMPARE;
        require_type(parser, start, infix->token, type, operand_type(infix, type));
        parse_right_side(parser, infix, operand_type(infix, type));
        type = compared ? TYPE_TRUTH : type;
    }
    return type;
}

enum value_type parse_expression(struct parser *parser)
{
    return parse_nested(parser, LEVEL_OR);
}
