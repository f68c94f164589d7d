/* A source line as its writer saw it: dashes, perhaps a key, and the rest.
 * This is how lines are judged that YAML refuses or would read another way. */
#ifndef YAML_TYPED_LINE_H
#define YAML_TYPED_LINE_H

#include "base/loader.h"
#include "yaml/tree.h"

struct typed_line {
    struct slice indent;
    bool is_item;       /* it starts with "- " */
    struct slice key;   /* empty, and past the dashes, if there is none */
    struct slice value; /* without a closing comment */
    struct place value_at;
};

static inline bool is_small_letter(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

struct typed_line typed_line_at(struct place place);
/* From `at` to the end of its line, without a closing comment. */
struct slice rest_of_line(struct place at);
/* Whether the '#' at `hash` looks like part of a sentence, as in "Berth #9". */
bool hash_is_text(const char *hash);
/* Whether the '#' after `before` may be, as in "Dial the # sign". Stories have such comments. */
bool hash_may_be_text(struct slice before);
bool ends_sentence(struct slice text);
/* Whether the apostrophe at `at` starts a word such as 'Twas. */
bool is_elision(const char *at);
/* Just past the quote that closes the one at the start, or NULL. */
const char *past_quotation(struct slice text);
/* Of the line's key, or else of its dash. A text goes on in lines that are indented further. */
size_t owner_column(struct place place);
/* Whether the line's value is for a player to read. */
bool holds_prose(struct typed_line line);
/* Whether the next line may belong to this one, now or once it is mended. */
bool may_run_on(struct place at);
/* As YAML reads it back. */
const char *in_quotes(struct loader *loader, struct slice text);
/* The line with its rest, from `at`, in quotes; NULL if the text goes on below. */
const char *line_quoted_from(struct loader *loader, struct place at);
/* Whether what follows this key is steps, which quotes would turn into narration. */
bool key_holds_steps(struct slice key);
bool is_mood_phrase(struct slice key);
/* `at` is a comma between digits. */
void report_decimal_comma(struct loader *loader, struct place at);

/* --- Slips of typing whose correction is often beyond doubt --- */

/* As line_quoted_from(), and a sure fix if the text can only be prose. */
const char *line_as_prose(struct loader *loader, struct place at);
/* The same for a list or map, which may stand inside other brackets. */
const char *line_with_item_as_prose(struct loader *loader, const struct item *item);
/* Whether a backslash in this quotation looks like part of a path. */
bool holds_windows_path(struct slice quotation);
/* The line with the backslashes doubled in the quotation at `at`; NULL if it goes on below. */
const char *line_with_backslashes(struct loader *loader, struct place at);
/* Each reports its slip on the line of `place`, and is false if there is none. */
bool explain_tight_dash(struct loader *loader, struct place place);
bool explain_tight_colon(struct loader *loader, struct place place);
/* For an item of the wrong kind: "-You: Hi" makes a map of a list, and "gold:5" text of a map. */
bool explain_slip(struct loader *loader, const struct item *item);
/* `colon` ends a key, and lacks the space after it. */
void report_tight_colon(struct loader *loader, struct place colon, bool sure);

#endif
