/* `questions:`, which a host answers from its own state. Each one's stand-in is a variable, so
 * that the tools can set it as they set any other. */
#include "compile/parser.h"

struct slice question_name_in(const struct item *key)
{
    return slice_trim((struct slice){key->text.start, strcspn(key->text.start, "(")});
}

static void read_types(struct loader *loader, struct host_question *question,
                       const struct item *key, const char *bracket)
{
    static const char *const words[] = {"number", "text"};
    struct slice rest = slice_between(bracket + 1, MAX(slice_end(key->text) - 1, bracket + 1));

    if (slice_end(key->text)[-1] != ')') {
        report(loader, place_in(key, bracket),
               "this bracket is never closed; with a comma inside it, keep the question on a line "
               "of its own");
        return;
    }
    for (struct slice word; slice_split(&rest, ',', &word);) {
        uint32_t type =
            read_keyword(loader, place_in(key, word.start), word,
                         "a question lists the types that it takes, and there is no type", words,
                         COUNT_OF(words));

        if (question->count == MOST_QUESTION_VALUES) {
            report(loader, place_in(key, word.start), "a question takes at most %d values",
                   MOST_QUESTION_VALUES);
            return;
        }
        question->takes[question->count++] = type == 0 ? TYPE_NUMBER : TYPE_STRING;
    }
}

void read_question(struct compiler *compiler, struct variable *stand_in, const struct item *item)
{
    struct host_question *question = NEW(compiler->loader->kept, struct host_question);
    const char *bracket = slice_find(item->key->text, "(");
    emobet_story *story = compiler->story;

    if (!is_variable_name(slice_of(stand_in->name)) || !*stand_in->name)
        report(compiler->loader, item->key->at,
               "'%s' cannot name a question; use letters, digits and '_', and start with a letter",
               stand_in->name);
    if (bracket)
        read_types(compiler->loader, question, item->key, bracket);
    /* A list stands in for a question about one text: it is true of the members. */
    question->gives =
        stand_in->type == TYPE_SET && question->count == 1 && *question->takes == TYPE_STRING
            ? TYPE_TRUTH
            : stand_in->type;
    stand_in->question = question;
    story->has_questions = true;
    if (is_textual(question->gives))
        story->joins_texts = story->makes_texts = true;
}

enum value_type parse_question(struct parser *parser, uint32_t stand_in, uint32_t npc)
{
    const struct variable *variable = &parser->compiler->story->variables.items[stand_in];
    const struct host_question *question = variable->question;

    for (uint32_t i = 0; i < question->count; i++) {
        parser_expect(parser, i == 0 ? "(" : ",");

        const char *start = parser->at;

        require_type(parser, start, variable->name, parse_expression(parser), question->takes[i]);
    }
    if (question->count > 0)
        parser_expect(parser, ")");
    parser_emit(parser, (struct operation){.code = OP_QUESTION, .subject = stand_in, .npc = npc});
    return question->gives;
}
