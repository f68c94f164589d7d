#include "compile/parser.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/pasted.h"
#include "base/problems.h"
#include "yaml/typed_line.h"

/* Spellings from other languages, and ours for each. */
static const struct {
    const char *theirs, *ours;
} foreign_operators[] = {
    {"&&", "and"}, {"||", "or"},  {"<>", "!="}, {"=>", ">="}, {"=<", "<="},
    {"=", "=="},   {"!", "not "}, {"&", "and"}, {"|", "or"},  {"is ", "== "},
};

struct parser parser_at(struct compiler *compiler, const struct item *item, const char *start)
{
    struct parser parser = {.compiler = compiler, .item = item};

    compiler->code.count = 0;
    parser_skip_to(&parser, start);
    parser.start = parser.at;
    return parser;
}

const struct expression *parser_result(struct parser *parser, enum value_type type)
{
    const struct compiler *compiler = parser->compiler;

    if (parser->failed)
        return NULL;

    struct expression *result = NEW(compiler->loader->kept, struct expression);

    result->count = compiler->code.count;
    result->operations = arena_duplicate(compiler->loader->kept, compiler->code.items,
                                         result->count * sizeof(struct operation));
    result->type = type;
    result->written = arena_text(compiler->loader->kept, parser->start,
                                 slice_trim(slice_between(parser->start, parser->at)).length);
    result->at = place_in(parser->item, parser->start);
    return result;
}

void parser_give_up(struct parser *parser)
{
    parser->failed = true;
    parser->at = slice_end(parser->item->text);
}

void parser_fail(struct parser *parser, const char *at, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (!parser->failed)
        report(parser->compiler->loader, place_in(parser->item, at), "%s", message);
    parser_give_up(parser);
}

/* The line with a part of the item's text replaced; NULL if that is not written as it reads.
 * Escapes move the part, so it is found by how many like it come before it. */
static const char *line_replacing(const struct parser *parser, struct slice part, const char *text)
{
    struct loader *loader = parser->compiler->loader;
    const struct item *item = parser->item;
    const char *sought = arena_text(&loader->scratch, part.start, part.length);
    struct place at = place_in(item, part.start);
    const char *end = slice_end(place_line(at));
    const char *found = place_text(at);

    if (at.offset == item->at.offset) {
        found = slice_find(slice_between(found, end), sought);
        for (const char *like = strstr(item->text.start, sought); found && like < part.start;
             like = strstr(like + 1, sought))
            found = slice_find(slice_between(found + 1, end), sought);
    }
    return found && starts_with(found, sought)
               ? line_with(loader, place_moved(at, found), part.length, text)
               : NULL;
}

void suggest_instead(struct parser *parser, const char *theirs, const char *ours)
{
    struct loader *loader = parser->compiler->loader;

    report_fix(loader, place_in(parser->item, parser->at),
               line_replacing(parser, (struct slice){parser->at, strlen(theirs)}, ours),
               "write '%.*s' instead of '%.*s'", SLICE_ARGS(slice_trim(slice_of(ours))),
               SLICE_ARGS(slice_trim(slice_of(theirs))));
    parser_give_up(parser);
}

bool explain_braces(struct parser *parser, const char *word)
{
    if (parser->failed || !parser->brace || word != parser->start ||
        (is_word_letter(*word) && *slice_end(next_placeholder(parser->brace)) == '?' &&
         strchr(word, '|')))
        return false;

    struct loader *loader = parser->compiler->loader;
    struct place at = place_in(parser->item, parser->brace);
    struct slice braces = {parser->brace, strcspn(parser->brace, "}") + 1};
    struct slice name = word_at(word + 1);

    if (*word == '$' && names_find(parser->compiler->variables.names, name) != NO_INDEX)
        report_fix(loader, at, line_replacing(parser, (struct slice){word, 1}, ""),
                   "a variable has no '$' before it");
    else if (slice_find(braces, "|"))
        report(loader, at,
               "say what picks among these variants: '{cycle ? a | b}', '{shuffle ? a | b}', "
               "'{once ? a | b}' "
               "or a condition before the '?'. To show braces, write '{{' and '}}'");
    else
        report_fix(loader, at,
                   line_replacing(parser, braces,
                                  arena_format(&loader->scratch, "{%.*s}", SLICE_ARGS(braces))),
                   "braces are filled in, and there is no variable or query '%.*s'; declare it "
                   "under 'vars:', or double the braces to show them",
                   SLICE_ARGS(slice_trim(slice_between(word, slice_end(braces) - 1))));
    parser_give_up(parser);
    return true;
}

bool explain_curly_quotes(struct parser *parser, const char *at)
{
    if (parser->failed || !curly_quote_size(at))
        return false;

    struct loader *loader = parser->compiler->loader;
    const char *end = at + curly_quote_size(at);

    /* An apostrophe inside a word closes nothing. */
    while (*end && (!curly_quote_size(end) || word_at(end + curly_quote_size(end)).length > 0))
        end++;

    struct slice typed = slice_between(at, end + curly_quote_size(end));
    struct slice inside = inside_curly_quotes(typed);
    char quote = *place_text(parser->item->at) == '"' ? '\'' : '"';
    const char *straight =
        arena_format(&loader->scratch, "%c%.*s%c", quote, SLICE_ARGS(inside), quote);

    report_fix(loader, place_in(parser->item, at),
               inside.length < typed.length && at > parser->item->text.start
                   ? line_replacing(parser, typed, straight)
                   : NULL,
               "text stands in straight quotes, and these are curly");
    parser_give_up(parser);
    return true;
}

void report_unclosed_brace(struct parser *parser)
{
    bool is_meant =
        names_find(parser->compiler->variables.names, word_at(parser->start)) != NO_INDEX;

    report_fix(parser->compiler->loader, place_in(parser->item, parser->brace),
               is_meant ? NULL : line_replacing(parser, (struct slice){parser->brace, 1}, "{{"),
               "this '{' is never closed; write '{{' to show a brace");
    parser_give_up(parser);
}

void parser_expected(struct parser *parser, const char *wanted)
{
    const char *at = parser->at;

    for (size_t i = 0; i < COUNT_OF(foreign_operators); i++) {
        const char *theirs = foreign_operators[i].theirs;
        const char *ours = foreign_operators[i].ours;

        if (starts_with(parser->at, theirs) && !starts_with(at, "==") && !starts_with(at, "!="))
            suggest_instead(parser, theirs, ours);
    }
    if (*parser->at == ',' && at > parser->start && is_digit(at[-1]) && is_digit(at[1])) {
        report_decimal_comma(parser->compiler->loader, place_in(parser->item, at));
        parser_give_up(parser);
    }
    if (*at)
        parser_fail(parser, at, "expected %s, but found '%.20s'", wanted, at);
    else
        parser_fail(parser, at, "expected %s, but the text ends", wanted);
}

void parser_skip_to(struct parser *parser, const char *at)
{
    if (!parser->failed)
        parser->at = at + strspn(at, " \t\n");
}

bool parser_accept(struct parser *parser, const char *token)
{
    if (is_word_letter(*token) ? !slice_is_keyword(word_at(parser->at), token)
                               : !starts_with(parser->at, token))
        return false;
    parser_skip_to(parser, parser->at + strlen(token));
    return true;
}

void parser_expect(struct parser *parser, const char *token)
{
    char quoted[] = {'\'', *token, '\'', '\0'};

    if (!parser_accept(parser, token))
        parser_expected(parser, quoted);
}

void parser_restart(struct parser *parser)
{
    parser->compiler->code.count = 0;
    parser->start = parser->at;
}

void parser_emit(struct parser *parser, struct operation operation)
{
    PUSH(&parser->compiler->loader->scratch, parser->compiler->code, operation);
}

static const char *type_name(enum value_type type)
{
    static const char *const names[] = {[TYPE_NUMBER] = "a number",
                                        [TYPE_TRUTH] = "true or false",
                                        [TYPE_STRING] = "text",
                                        [TYPE_SET] = "a set"};

    return names[type];
}

bool counts_as_truth(struct parser *parser)
{
    const struct compiler *compiler = parser->compiler;
    const struct operation *last =
        parser->failed ? NULL : &compiler->code.items[compiler->code.count - 1];

    if (!last || last->code != OP_QUERY ||
        (last->query->takes != TAKES_ID && last->query->takes != TAKES_SCENE))
        return false;
    parser_emit(parser, (struct operation){.code = OP_CONSTANT, .constant = 0});
    parser_emit(parser, (struct operation){.code = OP_GREATER});
    return true;
}

void require_type(struct parser *parser, const char *at, const char *user, enum value_type found,
                  enum value_type wanted)
{
    if (found != wanted &&
        !(found == TYPE_NUMBER && wanted == TYPE_TRUTH && counts_as_truth(parser)))
        parser_fail(parser, at, "'%s' needs %s, but this is %s%s", user, type_name(wanted),
                    type_name(found),
                    found == TYPE_NUMBER && wanted == TYPE_TRUTH ? "; compare it, as in '> 0'"
                                                                 : "");
}
