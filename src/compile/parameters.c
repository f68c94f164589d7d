/* Scenes with parameters, and the calls and gotos that give them values. */
#include "compile/parser.h"

static const char *skip_blanks(const char *at)
{
    return at + strspn(at, " \t\n");
}

/* Just past "name =", if that is next; or else NULL. */
static const char *past_name(const char *at)
{
    struct slice name = word_at(at);
    const char *sign = skip_blanks(slice_end(name));

    return name.length > 0 && *sign == '=' && sign[1] != '=' ? skip_blanks(sign + 1) : NULL;
}

/* Any other brackets are part of the name, as in "Inn (night)" or "door (state=open)". */
static const char *opening_of_parameters(struct slice key)
{
    const char *bracket = slice_find(key, "(");

    for (; bracket && slice_end(key)[-1] == ')'; bracket = strchr(bracket + 1, '(')) {
        const char *value = past_name(skip_blanks(bracket + 1));

        if (bracket > key.start && value &&
            (is_one_of(*value, "0123456789.-\"'[") || slice_is_keyword(word_at(value), "true") ||
             slice_is_keyword(word_at(value), "false")))
            return bracket;
    }
    return NULL;
}

/* An older story may have both "door(n=1)" and "door(n=2)", so the second keeps its whole name. */
struct slice scene_name_in(const struct compiler *compiler, const struct item *key)
{
    const char *bracket = opening_of_parameters(key->text);
    struct slice name = bracket ? slice_trim(slice_between(key->text.start, bracket)) : key->text;

    return names_find(compiler->scenes.names, name) == NO_INDEX ? name : key->text;
}

static const char *name_of(const struct compiler *compiler, const struct node *scene)
{
    return compiler->scenes.names->list.items[scene->scene];
}

static double parse_default(struct parser *parser, enum value_type *type)
{
    const char *start = parser->at;
    bool is_negative = parser_accept(parser, "-");

    parser_restart(parser);
    *type = parse_expression(parser);
    if (is_negative)
        require_type(parser, start, "-", *type, TYPE_NUMBER);
    if (parser->compiler->code.count != 1 || parser->compiler->code.items->code != OP_CONSTANT)
        parser_fail(parser, start,
                    "a default is a number, true, false, text in quotes or a set of those");
    return parser->failed ? 0 : parser->compiler->code.items->constant * (is_negative ? -1 : 1);
}

static uint32_t parse_parameter(struct parser *parser, const struct node *scene)
{
    struct compiler *compiler = parser->compiler;
    struct slice name = word_at(parser->at);
    struct variable variable = {arena_text(compiler->loader->kept, name.start, name.length),
                                .at = place_in(parser->item, name.start)};

    if (!past_name(parser->at) || !is_variable_name(name))
        parser_expected(parser, "a parameter and its default, such as 'markup = 1'");
    else if (find_parameter(compiler->story, scene, name) != NO_INDEX)
        parser_fail(parser, name.start, "'%s' is given twice", variable.name);
    else
        parser_skip_to(parser, past_name(parser->at));
    if (!parser->failed)
        tell_mention(compiler, (struct mention){MENTION_PARAMETER, true, parser->item, name,
                                                .scene = name_of(compiler, scene)});
    variable.initial = parse_default(parser, &variable.type);
    variable.slot = 2 * scene->argument_count + is_textual(variable.type);
    PUSH(compiler->loader->kept, compiler->story->variables, variable);
    return compiler->story->variables.count - 1;
}

static void expect_closing(struct parser *parser)
{
    parser_expect(parser, ")");
    if (*parser->at)
        parser_expected(parser, "nothing more");
}

void read_parameters(struct compiler *compiler, struct node *scene, const struct item *key)
{
    VECTOR(struct argument) parameters = {0};

    if (slice_equals(key->text, name_of(compiler, scene)))
        return;

    struct parser parser = parser_at(compiler, key, opening_of_parameters(key->text) + 1);

    do {
        PUSH(compiler->loader->kept, parameters,
             (struct argument){.variable = parse_parameter(&parser, scene)});
        scene->arguments = parameters.items;
        scene->argument_count = parameters.count;
    } while (parser_accept(&parser, ","));
    expect_closing(&parser);
    compiler->definitions_lost |= parser.failed;
}

static void report_unknown_parameter(struct parser *parser, const struct node *scene,
                                     struct slice name)
{
    struct compiler *compiler = parser->compiler;
    struct guess guess = {.typed = name};

    for (uint32_t i = 0; i < scene->argument_count; i++)
        guess_offer(&guess, compiler->story->variables.items[scene->arguments[i].variable].name);
    if (!compiler->definitions_lost)
        report_unknown(compiler->loader, place_in(parser->item, name.start),
                       arena_format(&compiler->loader->scratch, "the scene '%s' has no parameter",
                                    name_of(compiler, scene)),
                       &guess, "write it with a default beside the scene's name");
    parser_give_up(parser);
}

/* By its name, or else by its position. */
static uint32_t parse_parameter_meant(struct parser *parser, const struct node *scene,
                                      uint32_t position)
{
    struct compiler *compiler = parser->compiler;
    struct slice name = word_at(parser->at);
    uint32_t variable = find_parameter(compiler->story, scene, name);

    if (!past_name(parser->at)) {
        if (position < scene->argument_count)
            return scene->arguments[position].variable;
        parser_fail(parser, parser->at, "the scene '%s' has %u parameter%s",
                    name_of(compiler, scene), scene->argument_count,
                    scene->argument_count == 1 ? "" : "s");
        return NO_INDEX;
    }
    tell_mention(compiler, (struct mention){MENTION_PARAMETER, false, parser->item, name,
                                            .scene = name_of(compiler, scene)});
    parser_skip_to(parser, past_name(parser->at));
    if (variable == NO_INDEX)
        report_unknown_parameter(parser, scene, name);
    return variable;
}

static struct argument parse_argument(struct parser *parser, const struct node *jump)
{
    const emobet_story *story = parser->compiler->story;
    const char *start = parser->at;
    uint32_t index =
        parse_parameter_meant(parser, &story->scenes[jump->scene], jump->argument_count);

    if (index == NO_INDEX)
        return (struct argument){0};

    struct variable variable = story->variables.items[index];

    for (uint32_t i = 0; i < jump->argument_count; i++)
        if (jump->arguments[i].variable == index)
            parser_fail(parser, start, "'%s' is given twice", variable.name);
    parser_restart(parser);
    require_type(parser, parser->start, variable.name, parse_expression(parser), variable.type);
    return (struct argument){index, parser_result(parser, variable.type)};
}

static void read_arguments(struct compiler *compiler, struct node *jump, const struct item *value,
                           const char *bracket)
{
    struct parser parser = parser_at(compiler, value, bracket + 1);
    VECTOR(struct argument) arguments = {0};

    for (bool goes_on = *parser.at != ')'; goes_on; goes_on = parser_accept(&parser, ",")) {
        PUSH(compiler->loader->kept, arguments, parse_argument(&parser, jump));
        jump->arguments = arguments.items;
        jump->argument_count = arguments.count;
    }
    expect_closing(&parser);
}

/* The bracket that follows a scene's name; NULL if the whole text is meant as one. */
static const char *opening_of_arguments(const struct compiler *compiler, struct slice text)
{
    const char *first = slice_find(text, "(");

    if (!first || names_find(compiler->scenes.names, text) != NO_INDEX)
        return NULL;
    for (const char *at = first; at; at = strchr(at + 1, '('))
        if (names_find(compiler->scenes.names, slice_trim(slice_between(text.start, at))) !=
            NO_INDEX)
            return at;
    return first > text.start && !is_blank(first[-1]) ? first : NULL;
}

void read_jump(struct compiler *compiler, struct node *jump, const struct item *value)
{
    jump->scene = NO_INDEX;
    if (!expect_word(compiler->loader, value, "a name"))
        return;

    const char *bracket = opening_of_arguments(compiler, value->text);

    jump->scene =
        resolve(compiler, &compiler->scenes, value,
                bracket ? slice_trim(slice_between(value->text.start, bracket)) : value->text);
    if (bracket && jump->scene != NO_INDEX)
        read_arguments(compiler, jump, value, bracket);
}
