#include "story/step_kinds.h"

#define AS_ROW(kind, word, properties) [kind] = {word, properties},
const struct step_kind step_kinds[] = {STEP_KINDS(AS_ROW)};

const char *const modifier_words[MODIFIER_COUNT] = {
    "if", "once", "who", "with", "id", "then", "else", "tags", "args", "takes", "while", "title"};

const char *const line_keywords[2] = {"narrate", "say"};

bool find_step_kind(struct slice key, enum node_kind *kind)
{
    for (*kind = 0; *kind < COUNT_OF(step_kinds); ++*kind)
        if (step_kinds[*kind].properties & STEP_KEYWORD &&
            slice_is_keyword(key, step_kinds[*kind].word))
            return true;
    *kind = NODE_LINE;
    return keyword_index(key, line_keywords, COUNT_OF(line_keywords)) != NO_INDEX;
}

bool is_step_keyword(struct slice word)
{
    enum node_kind kind;
    uint32_t modifier = keyword_index(word, modifier_words, MODIFIER_COUNT);

    /* A `title` is far more often the story's own. */
    return find_step_kind(word, &kind) || (modifier != NO_INDEX && modifier != MODIFIER_TITLE);
}

bool is_first_keyword(struct slice word)
{
    static const char *const words[] = {
        "call",   "choice", "cycle",  "else",   "end",     "event", "feel", "first",
        "forget", "goto",   "id",     "if",     "invert",  "leave", "mood", "narrate",
        "once",   "option", "recall", "repeat", "require", "say",   "set",  "shuffle",
        "signal", "tell",   "then",   "try",    "wait",    "who",   "with"};

    return keyword_index(word, words, COUNT_OF(words)) != NO_INDEX;
}

void offer_step_keywords(struct guess *guess)
{
    for (size_t kind = 0; kind < COUNT_OF(step_kinds); kind++) {
        if (step_kinds[kind].properties & STEP_KEYWORD)
            guess_offer(guess, step_kinds[kind].word);
        if (kind == NODE_LINE)
            guess_offer_all(guess, line_keywords, COUNT_OF(line_keywords));
    }
    guess_offer_all(guess, modifier_words, MODIFIER_COUNT);
}
