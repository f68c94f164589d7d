/* The grammar of expressions: operators by precedence, then literals, variables and queries. */
#include "base/decimal.h"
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
static enum value_type parse_operand(struct parser *parser);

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

/* --- Operands --- */

static enum value_type constant(struct parser *parser, double value, enum value_type type)
{
    parser_emit(parser, (struct operation){.code = OP_CONSTANT, .constant = value});
    return type;
}

static enum value_type parse_number(struct parser *parser)
{
    struct slice digits = {parser->at, strspn(parser->at, "0123456789.")};
    double value = 0;

    if (!decimal_parse(digits, &value) &&
        (is_digit(*digits.start) || !explain_braces(parser, digits.start)))
        parser_fail(parser, digits.start, "'%.*s' is not a number", SLICE_ARGS(digits));
    parser_skip_to(parser, slice_end(digits));
    return constant(parser, value, TYPE_NUMBER);
}

static enum value_type parse_string(struct parser *parser)
{
    const char *start = parser->at + 1;
    const char *end = strchr(start, *parser->at);

    if (!end) {
        parser_fail(parser, parser->at, "this quote is never closed by a straight one");
        return TYPE_STRING;
    }
    parser_skip_to(parser, end + 1);
    return constant(parser, keep_string(parser->compiler, slice_between(start, end)), TYPE_STRING);
}

static void expect_token(struct parser *parser, const char *token)
{
    char quoted[] = {'\'', *token, '\'', '\0'};

    if (!parser_accept(parser, token))
        parser_expected(parser, quoted);
}

/* A name runs to the closing bracket, so it may hold spaces, hyphens and brackets of its own. */
static const char *end_of_subject(const struct parser *parser, enum query_takes takes)
{
    const char *start = parser->at;
    const char *first = start + strcspn(start, ")}");
    const char *quote = is_one_of(*start, "\"'") ? strchr(start + 1, *start) : NULL;
    int depth = 1;

    if (quote && quote[1 + strspn(quote + 1, " ")] == ')')
        return quote + 1;

    /* A name such as "a (b" does not close its bracket. */
    if (takes == TAKES_SCENE &&
        names_find(parser->compiler->scenes.names, slice_between(start, first)) != NO_INDEX)
        return first;
    for (const char *at = start; *at && *at != '}'; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth == 0)
            return at;
    }
    return first;
}

static uint32_t parse_subject(struct parser *parser, enum query_takes takes)
{
    struct slice name = slice_trim(slice_between(parser->at, end_of_subject(parser, takes)));
    const char *end = slice_end(name);

    if (name.length == 0 || end[strspn(end, " \t\n")] != ')') {
        parser_expected(parser, "a name and then ')'");
        return NO_INDEX;
    }
    if (name.length > 2 && is_one_of(*name.start, "\"'") && end[-1] == *name.start)
        name = slice_between(name.start + 1, end - 1);
    parser_skip_to(parser, end);
    return resolve_subject(parser->compiler, parser->item, takes, name);
}

static void parse_numbers(struct parser *parser, const struct query *query)
{
    for (size_t i = 0; i < query_number_count(query); i++) {
        if (i > 0)
            expect_token(parser, ",");

        const char *start = parser->at;

        require_type(parser, start, query->name, parse_expression(parser), TYPE_NUMBER);
    }
    if (query->takes == TAKES_TWO_NUMBERS && *parser->at == ',')
        parser_fail(parser, parser->at, "'%s' takes two numbers", query->name);
    if (parser->failed || strcmp(query->name, "chance") != 0)
        return;

    const struct operation *last = &parser->compiler->code.items[parser->compiler->code.count - 1];

    if (last->code == OP_CONSTANT && last->constant > 1)
        parser_fail(parser, parser->at - 1, "a chance runs from 0 to 1; write 0.5 for 50%%");
}

static enum value_type parse_query(struct parser *parser, const struct query *query, uint32_t npc)
{
    struct operation operation = {
        .code = OP_QUERY, .query = query, .npc = npc, .subject = query->subject};

    if (query->takes != TAKES_NOTHING) {
        if (!parser_accept(parser, "("))
            parser_fail(parser, parser->at, "'%s' takes what it asks about in brackets: %s(...)",
                        query->name, query->name);
        if (query_number_count(query) > 0)
            parse_numbers(parser, query);
        else
            operation.subject = parse_subject(parser, query->takes);
        expect_token(parser, ")");
    }
    parser_emit(parser, operation);
    return query->gives;
}

/* Two may share a name, one with brackets and one without. */
static const struct query *find_query(struct slice name, bool of_npc, bool has_brackets)
{
    const struct query *found = NULL;

    for (size_t i = 0; i < query_count; i++)
        if (slice_is_keyword(name, queries[i].name) && (queries[i].asks_npc || !of_npc) &&
            (!found || has_brackets))
            found = &queries[i];
    return found;
}

static void report_unknown_word(struct parser *parser, struct slice word, bool of_npc)
{
    struct compiler *compiler = parser->compiler;
    struct guess guess = {.typed = word};

    if (explain_curly_quotes(parser, word.start))
        return;
    if (!of_npc && *slice_end(word) == '.' && word_at(slice_end(word) + 1).length > 0) {
        resolve(compiler, &compiler->npcs, parser->item, word);
        return;
    }
    if (slice_is_keyword(word, "yes") || slice_is_keyword(word, "no"))
        guess.best = word.length == strlen("yes") ? "true" : "false";
    if (!of_npc)
        offer_names(compiler, &guess, compiler->variables.names);
    for (size_t i = 0; i < query_count; i++)
        if (queries[i].asks_npc || !of_npc)
            guess_offer(&guess, queries[i].name);
    if (!guess.best && !compiler->definitions_lost && *parser->at != '(' &&
        explain_braces(parser, word.start))
        return;
    if (!compiler->definitions_lost)
        report_unknown(compiler->loader, place_in(parser->item, word.start),
                       of_npc ? "an NPC cannot be asked for" : "there is no variable or query",
                       &guess, of_npc ? NULL : "declare it under 'vars:', or put text in quotes");
}

/* Takes "Marta." if it is next. A cast key may hold spaces and dots of its own. */
static uint32_t accept_npc(struct parser *parser)
{
    const char *start = parser->at;

    for (size_t length = 1; length <= parser->compiler->longest_npc_key && start[length];
         length++) {
        uint32_t npc = start[length] != '.' ? NO_INDEX
                                            : names_find(parser->compiler->npcs.names,
                                                         (struct slice){start, length});

        if (npc != NO_INDEX) {
            note_use(parser->compiler, &parser->compiler->npcs, parser->item,
                     (struct slice){start, length});
            parser_skip_to(parser, start + length + 1);
            return npc;
        }
    }
    return PERSON_CURRENT;
}

/* A story's variable hides a query of the same name, so a query that a later
 * release adds cannot change an existing story. */
static enum value_type parse_name(struct parser *parser, uint32_t npc)
{
    bool of_npc = npc != PERSON_CURRENT;
    struct slice word = word_at(parser->at);
    uint32_t variable = names_find(parser->compiler->variables.names, word);

    parser_skip_to(parser, slice_end(word));

    const struct query *query = find_query(word, of_npc, *parser->at == '(');

    if (variable != NO_INDEX && !of_npc && !(query && *parser->at == '(')) {
        note_use(parser->compiler, &parser->compiler->variables, parser->item, word);
        parser_emit(parser, (struct operation){.code = OP_VARIABLE, .subject = variable});
        return parser->compiler->story->variables[variable].type;
    }
    if (query) {
        provide_for_query(parser->compiler, query, place_in(parser->item, word.start));
        return parse_query(parser, query, npc);
    }
    if (word.length > 0)
        report_unknown_word(parser, word, of_npc);
    else if ((*word.start == '!' && word_at(word.start + 1).length > 0) ||
             !explain_braces(parser, word.start))
        parser_expected(parser, of_npc ? "a query" : "a value");
    parser_give_up(parser);
    return TYPE_NUMBER;
}

static enum value_type parse_operand(struct parser *parser)
{
    if (parser->failed)
        return TYPE_NUMBER;

    uint32_t npc = accept_npc(parser);

    if (npc != PERSON_CURRENT)
        return parse_name(parser, npc);
    if (is_digit(*parser->at) || *parser->at == '.')
        return parse_number(parser);
    if (is_one_of(*parser->at, "\"'"))
        return parse_string(parser);
    if (parser_accept(parser, "true"))
        return constant(parser, 1, TYPE_TRUTH);
    if (parser_accept(parser, "false"))
        return constant(parser, 0, TYPE_TRUTH);
    if (!parser_accept(parser, "("))
        return parse_name(parser, npc);

    enum value_type type = parse_expression(parser);

    expect_token(parser, ")");
    return type;
}
