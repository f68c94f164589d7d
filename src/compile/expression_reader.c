/* Conditions and assignments. */
#include "compile/compiler.h"
#include "compile/parser.h"

static const struct assignment {
    const char *token;
    enum opcode code; /* OP_CONSTANT: the value is taken as it is */
} assignments[] = {
    {"=", OP_CONSTANT}, {"+=", OP_ADD}, {"-=", OP_SUBTRACT}, {"*=", OP_MULTIPLY}, {"/=", OP_DIVIDE},
};

bool is_variable_name(struct slice name)
{
    static const char *const reserved[] = {"and", "or", "not", "true", "false"};

    return word_at(name.start).length == name.length &&
           keyword_index(name, reserved, COUNT_OF(reserved)) == NO_INDEX;
}

bool expect_expression(struct loader *loader, const struct item *item, const char *wanted)
{
    return (item->kind == ITEM_SCALAR && item->text.length > 0) ||
           expect_word(loader, item, wanted);
}

const struct expression *read_condition(struct compiler *compiler, const struct item *item)
{
    if (!expect_expression(compiler->loader, item, "a condition such as 'gold >= 5'"))
        return NULL;

    struct parser parser = parser_at(compiler, item, item->text.start);

    require_type(&parser, parser.start, label_of(item), parse_to_end(&parser), TYPE_TRUTH);
    return parser_result(&parser, TYPE_TRUTH);
}

static const struct assignment *accept_assignment(struct parser *parser)
{
    for (size_t i = 0; i < COUNT_OF(assignments) && !starts_with(parser->at, "=="); i++)
        if (parser_accept(parser, assignments[i].token))
            return &assignments[i];
    parser_expected(parser, "'=', '+=', '-=', '*=' or '/='");
    return &assignments[0];
}

const struct expression *read_assignment(struct compiler *compiler, const struct item *item,
                                         uint32_t *variable)
{
    if (!expect_expression(compiler->loader, item, "a change such as 'gold -= 5'"))
        return NULL;

    struct parser parser = parser_at(compiler, item, item->text.start);
    struct slice name = word_at(parser.at);

    if (name.length == 0)
        parser_expected(&parser, "a variable");
    *variable = name.length ? resolve_variable(compiler, item, name) : NO_INDEX;
    if (*variable == NO_INDEX)
        return NULL;
    parser_skip_to(&parser, slice_end(name));

    const struct assignment *assignment = accept_assignment(&parser);
    enum value_type type = compiler->story->variables.items[*variable].type;

    if (assignment->code != OP_CONSTANT)
        emit_variable(&parser, *variable);

    struct operand right = {.start = parser.at};

    right.type = parse_to_end(&parser);
    if (assignment->code == OP_CONSTANT || type == TYPE_NUMBER)
        require_type(&parser, right.start, compiler->story->variables.items[*variable].name,
                     right.type, type);
    if (assignment->code != OP_CONSTANT)
        emit_arithmetic(&parser, assignment->token, assignment->code,
                        (struct operand){name.start, type}, right);
    return parser_result(&parser, type);
}
