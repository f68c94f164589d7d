/* The operands of expressions: literals, variables and queries. */
#include "base/decimal.h"
#include "compile/parser.h"

static enum value_type constant(struct parser *parser, double value, enum value_type type)
{
    parser_emit(parser, (struct operation){.code = OP_CONSTANT, .type = type, .constant = value});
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

/* A quote that is doubled stands for itself, as in YAML and CSV. */
static enum value_type parse_string(struct parser *parser)
{
    const char quote = *parser->at;
    const char *start = parser->at + 1;
    const char *end = strchr(start, quote);

    while (end && end[1] == quote)
        end = strchr(end + 2, quote);
    if (!end) {
        parser_fail(parser, parser->at, "this quote is never closed by a straight one");
        return TYPE_STRING;
    }

    char *text = arena_alloc(&parser->compiler->loader->scratch, (size_t)(end - start) + 1);
    char *out = text;

    for (const char *at = start; at < end; at += 1 + (*at == quote))
        *out++ = *at;
    parser_skip_to(parser, end + 1);
    return constant(parser, keep_string(parser->compiler, slice_between(text, out)), TYPE_STRING);
}

static void parse_member(struct parser *parser)
{
    const char *start = parser->at;

    require_type(parser, start, "[", parse_expression(parser), TYPE_STRING);
    parser_emit(parser, (struct operation){.code = OP_UNITE});
}

/* A set of constants becomes one constant, so that it can be a parameter's default. */
static void fold_set(struct parser *parser, uint32_t first, const char *start)
{
    struct compiler *compiler = parser->compiler;
    VECTOR(uint32_t) members = {0};

    for (uint32_t i = first + 1; i + 1 < compiler->code.count; i += 2) {
        if (compiler->code.items[i].code != OP_CONSTANT ||
            compiler->code.items[i + 1].code != OP_UNITE)
            return;
        PUSH(&compiler->loader->scratch, members, (uint32_t)compiler->code.items[i].constant);
    }
    compiler->code.count = first;
    constant(parser,
             keep_set(compiler, place_in(parser->item, start), members.items, members.count),
             TYPE_SET);
}

static enum value_type parse_set(struct parser *parser)
{
    const char *start = parser->at;
    uint32_t first = parser->compiler->code.count;

    parser_accept(parser, "[");
    constant(parser, STRING_EMPTY, TYPE_SET);
    parser->compiler->story->makes_texts = true;
    for (bool goes_on = *parser->at != ']'; goes_on; goes_on = parser_accept(parser, ","))
        parse_member(parser);
    parser_expect(parser, "]");
    if (!parser->failed)
        fold_set(parser, first, start);
    return TYPE_SET;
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

static enum value_type type_taken(const struct query *query, size_t position)
{
    if (query->takes == TAKES_SET || query->takes == TAKES_SET_AND_MEMBER)
        return position == 0 ? TYPE_SET : TYPE_STRING;
    return TYPE_NUMBER;
}

static void parse_values(struct parser *parser, const struct query *query)
{
    for (size_t i = 0; i < query_value_count(query); i++) {
        if (i > 0)
            parser_expect(parser, ",");

        const char *start = parser->at;
        enum value_type type = parse_expression(parser);

        /* has() takes a set of members too. */
        if (type != TYPE_SET || type_taken(query, i) != TYPE_STRING)
            require_type(parser, start, query->name, type, type_taken(query, i));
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
        if (query_value_count(query) > 0)
            parse_values(parser, query);
        else
            operation.subject = parse_subject(parser, query->takes);
        parser_expect(parser, ")");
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

static void offer_variables(const struct compiler *compiler, struct guess *guess)
{
    const struct node *scene = compiler->scene;

    offer_names(compiler, guess, compiler->variables.names);
    for (uint32_t i = 0; scene && i < scene->argument_count; i++)
        guess_offer(guess, compiler->story->variables.items[scene->arguments[i].variable].name);
}

/* "shop(markup):" is only a scene's name, since a story may have "Inn (night)". */
static bool explain_bare_parameter(struct parser *parser, struct slice word)
{
    const struct node *scene = parser->compiler->scene;
    const char *at =
        scene ? strchr(parser->compiler->scenes.names->list.items[scene->scene], '(') : NULL;

    for (; at; at = strchr(at + 1, ',')) {
        struct slice name = word_at(at + 1 + strspn(at + 1, " "));

        if (name.length != word.length || memcmp(name.start, word.start, word.length) != 0)
            continue;
        parser_fail(parser, word.start,
                    "a parameter needs a default beside the scene's name, which also fixes its "
                    "type: '%.*s = 0', or text in quotes",
                    SLICE_ARGS(word));
        return true;
    }
    return false;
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
        offer_variables(compiler, &guess);
    offer_names(compiler, &guess, compiler->derived.names);
    for (size_t i = 0; i < query_count; i++)
        if (queries[i].asks_npc || !of_npc)
            guess_offer(&guess, queries[i].name);
    if (!of_npc && explain_bare_parameter(parser, word))
        return;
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

/* A parameter of the scene that is being read hides a variable. NO_INDEX if there is neither. */
static uint32_t find_variable_in(const struct compiler *compiler, const struct item *item,
                                 struct slice name)
{
    uint32_t variable = find_parameter(compiler->story, compiler->scene, name);

    if (variable != NO_INDEX) {
        tell_mention(
            compiler,
            (struct mention){MENTION_PARAMETER, false, item, name,
                             .scene = compiler->scenes.names->list.items[compiler->scene->scene]});
        return variable;
    }
    variable = names_find(compiler->variables.names, name);
    if (variable != NO_INDEX)
        note_use(compiler, &compiler->variables, item, name);
    return variable;
}

uint32_t resolve_variable(struct compiler *compiler, const struct item *item, struct slice name)
{
    uint32_t variable = find_variable_in(compiler, item, name);
    struct guess guess = {.typed = name};

    if (variable != NO_INDEX && compiler->story->variables.items[variable].question) {
        report(compiler->loader, place_in(item, name.start),
               "'%.*s' is a question for the host, so the story cannot change it",
               SLICE_ARGS(name));
        return NO_INDEX;
    }
    if (variable != NO_INDEX || compiler->definitions_lost)
        return variable;
    offer_variables(compiler, &guess);
    if (names_find(compiler->derived.names, name) != NO_INDEX)
        report(compiler->loader, place_in(item, name.start),
               "'%.*s' is worked out under 'define:', so it cannot be changed", SLICE_ARGS(name));
    else if (!guess.best || names_find(compiler->variables.names, slice_of(guess.best)) != NO_INDEX)
        resolve(compiler, &compiler->variables, item, name);
    else
        report_unknown(compiler->loader, place_in(item, name.start), "there is no variable", &guess,
                       NULL);
    return NO_INDEX;
}

enum value_type emit_variable(struct parser *parser, uint32_t variable)
{
    const emobet_story *story = parser->compiler->story;

    parser_emit(parser, (struct operation){.code = is_parameter(story, variable) ? OP_PARAMETER
                                                                                 : OP_VARIABLE,
                                           .subject = variable});
    return story->variables.items[variable].type;
}

/* A story's variable hides a query of the same name, so a query that a later
 * release adds cannot change an existing story. */
static enum value_type parse_name(struct parser *parser, uint32_t npc)
{
    bool of_npc = npc != PERSON_CURRENT;
    struct slice word = word_at(parser->at);

    parser_skip_to(parser, slice_end(word));

    const struct query *query = find_query(word, of_npc, *parser->at == '(');
    bool is_query = query && *parser->at == '(';
    uint32_t variable = names_find(parser->compiler->variables.names, word);
    bool is_question =
        variable != NO_INDEX && parser->compiler->story->variables.items[variable].question;
    uint32_t derived = is_query ? NO_INDEX : names_find(parser->compiler->derived.names, word);

    variable = is_question || !(is_query || of_npc)
                   ? find_variable_in(parser->compiler, parser->item, word)
                   : NO_INDEX;
    if (variable != NO_INDEX)
        return parser->compiler->story->variables.items[variable].question
                   ? parse_question(parser, variable, npc)
                   : emit_variable(parser, variable);
    if (derived != NO_INDEX) {
        note_use(parser->compiler, &parser->compiler->derived, parser->item, word);
        return emit_derived_value(parser, derived, word.start, npc);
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

enum value_type parse_operand(struct parser *parser)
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
    if (*parser->at == '[')
        return parse_set(parser);
    if (parser_accept(parser, "true"))
        return constant(parser, 1, TYPE_TRUTH);
    if (parser_accept(parser, "false"))
        return constant(parser, 0, TYPE_TRUTH);
    if (!parser_accept(parser, "("))
        return parse_name(parser, npc);

    enum value_type type = parse_expression(parser);

    parser_expect(parser, ")");
    return type;
}
