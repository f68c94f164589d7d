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

static bool expect_expression(struct loader *loader, const struct item *item, const char *wanted)
{
    return (item->kind == ITEM_SCALAR && item->text.length > 0) ||
           expect_word(loader, item, wanted);
}

/* The rest of the text, which `user` wants to be of this type. */
static void parse_to_end(struct parser *parser, const char *user, enum value_type wanted)
{
    const char *start = parser->at;
    enum value_type type = parse_expression(parser);

    if (*parser->at)
        parser_expected(parser, "an operator");
    require_type(parser, start, user, type, wanted);
}

const struct expression *read_condition(struct compiler *compiler, const struct item *item)
{
    if (!expect_expression(compiler->loader, item, "a condition such as 'gold >= 5'"))
        return NULL;

    struct parser parser = parser_at(compiler, item, item->text.start);

    parse_to_end(&parser, label_of(item), TYPE_TRUTH);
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
    *variable = name.length ? resolve(compiler, &compiler->variables, item, name) : NO_INDEX;
    if (*variable == NO_INDEX)
        return NULL;
    parser_skip_to(&parser, slice_end(name));

    const struct assignment *assignment = accept_assignment(&parser);
    enum value_type type = compiler->story->variables[*variable].type;

    if (assignment->code != OP_CONSTANT) {
        require_type(&parser, name.start, assignment->token, type, TYPE_NUMBER);
        parser_emit(&parser, (struct operation){.code = OP_VARIABLE, .subject = *variable});
    }
    parse_to_end(&parser, compiler->variables.names->list.items[*variable], type);
    if (assignment->code != OP_CONSTANT)
        parser_emit(&parser, (struct operation){.code = assignment->code});
    return parser_result(&parser, type);
}

/* Copies words up to the next placeholder or the end, undoubling braces. */
static const char *copy_words(const char *at, const char *end, char **out)
{
    for (; at < end && (*at != '{' || at[1] == '{'); at++) {
        *(*out)++ = *at;
        at += is_one_of(*at, "{}") && at[1] == *at;
    }
    *(*out)++ = '\0';
    return at;
}

static const struct expression *read_placeholder(struct compiler *compiler, const struct item *item,
                                                 const char **at)
{
    struct parser parser = parser_at(compiler, item, *at + 1);

    parser.brace = *at;
    if (!strchr(*at, '}'))
        report_unclosed_brace(&parser);

    enum value_type type = parse_expression(&parser);

    if (*parser.at != '}')
        parser_expected(&parser, "'}'");
    *at = parser.failed ? parser.at : parser.at + 1;
    return parser_result(&parser, type);
}

static void split_at_placeholders(struct compiler *compiler, const struct item *item,
                                  struct text *text)
{
    const char *at = item->text.start;
    const char *end = at + text->word_bytes;
    char *words = arena_alloc(compiler->loader->kept, text->word_bytes + 1);

    for (struct text_part *part = &text->first, *next;; part = next) {
        part->words = words;
        at = copy_words(at, end, &words);
        if (at >= end)
            return;
        part->placeholder = read_placeholder(compiler, item, &at);
        part->next = next = NEW(compiler->loader->kept, struct text_part);
        text->placeholder_count++;
    }
}

const struct text *read_text(struct compiler *compiler, const struct item *item)
{
    const char *written = read_template(compiler->loader, item);

    if (!written)
        return NULL;

    struct text *text = NEW(compiler->loader->kept, struct text);
    struct item as_prose = *item;

    as_prose.text = item->prose;
    text->first.words = text->written = written;
    text->word_bytes = (uint32_t)strlen(text->written);
    if (strpbrk(text->written, "{}"))
        split_at_placeholders(compiler, &as_prose, text);
    return text;
}
