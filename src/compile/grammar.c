/* The operators of expressions, by precedence, and the types that each takes. */
#include "compile/parser.h"
#include "game/queries.h"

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

/* A text takes a number too, and a set takes a text as one member. */
void emit_arithmetic(struct parser *parser, const char *token, enum opcode code,
                     struct operand left, struct operand right)
{
    emobet_story *story = parser->compiler->story;

    if (left.type == TYPE_STRING && code == OP_ADD) {
        if (right.type == TYPE_NUMBER)
            parser_emit(parser, (struct operation){.code = OP_SPELL});
        else
            require_type(parser, right.start, token, right.type, TYPE_STRING);
        story->joins_texts = story->makes_texts = true;
        code = OP_JOIN;
    } else if (left.type == TYPE_SET && (code == OP_ADD || code == OP_SUBTRACT)) {
        if (right.type != TYPE_SET)
            require_type(parser, right.start, token, right.type, TYPE_STRING);
        code = code == OP_ADD ? OP_UNITE : OP_REMOVE;
    } else {
        require_type(parser, left.start, token, left.type, TYPE_NUMBER);
        require_type(parser, right.start, token, right.type, TYPE_NUMBER);
    }
    parser_emit(parser, (struct operation){.code = code});
}

static struct operand parse_side(struct parser *parser, enum level level)
{
    const char *start = parser->at;

    return (struct operand){start, parse_level(parser, level)};
}

static void parse_junction(struct parser *parser, const struct infix *infix, struct operand left)
{
    struct compiler *compiler = parser->compiler;
    require_type(parser, left.start, infix->token, left.type, TYPE_TRUTH);

    uint32_t jump = compiler->code.count;
    parser_emit(parser, (struct operation){.code = infix->code});

    struct operand right = parse_side(parser, infix->level + 1);

    require_type(parser, right.start, infix->token, right.type, TYPE_TRUTH);
    compiler->code.items[jump].subject = compiler->code.count - jump - 1;
}

static void parse_equality(struct parser *parser, const struct infix *infix, struct operand left)
{
    uint32_t right_side = parser->compiler->code.count;
    struct operand right = parse_side(parser, infix->level + 1);

    require_type(parser, right.start, infix->token, right.type, left.type);
    if (!is_textual(left.type)) {
        parser_emit(parser, (struct operation){.code = infix->code});
        return;
    }
    if (is_one_of(*right.start, "\"'"))
        check_compared_event(parser, right_side, right.start);
    parser_emit(parser,
                (struct operation){.code = left.type == TYPE_SET ? OP_SAME_SET : OP_SAME_TEXT});
    if (infix->code == OP_UNEQUAL)
        parser_emit(parser, (struct operation){.code = OP_NOT});
}

static enum value_type parse_level(struct parser *parser, enum level level)
{
    if (level == LEVEL_NOT || level == LEVEL_SIGN)
        return parse_prefixed(parser, level);

    struct operand left = parse_side(parser, level + 1);
    bool compared = false;

    for (const struct infix *infix; (infix = accept_infix(parser, level));) {
        if (compared)
            parser_fail(parser, left.start, "comparisons do not chain; join them with 'and'");
        compared = level == LEVEL_COMPARE;
        if (level <= LEVEL_AND)
            parse_junction(parser, infix, left);
        else if (infix->code == OP_EQUAL || infix->code == OP_UNEQUAL)
            parse_equality(parser, infix, left);
        else
            emit_arithmetic(parser, infix->token, infix->code, left, parse_side(parser, level + 1));
        left.type = level <= LEVEL_COMPARE ? TYPE_TRUTH : left.type;
    }
    return left.type;
}

enum value_type parse_expression(struct parser *parser)
{
    return parse_nested(parser, LEVEL_OR);
}

enum value_type parse_to_end(struct parser *parser)
{
    enum value_type type = parse_expression(parser);

    if (*parser->at)
        parser_expected(parser, "an operator");
    return type;
}
