/* A source line as its writer saw it: dashes, perhaps a key, and the rest.
 * This is how lines are judged that YAML refuses or would read another way. */
#ifndef YAML_TYPED_LINE_H
#define YAML_TYPED_LINE_H

#include "base/loader.h"
#include "yaml/tree.h"

struct typed_line {
    struct slice indent;
    bool is_item;       /* it starts with "- " */
    struct slice key;   /* empty if there is none */
    struct slice value; /* without a closing comment */
    struct place value_at;
};

struct typed_line typed_line_at(struct place place);
/* From `at` to the end of its line, without a closing comment. */
struct slice rest_of_line(struct place at);
/* Whether the '#' at `hash` looks like part of a sentence, as in "Berth #9". */
bool hash_is_text(const char *hash);
/* The line with its rest, from `at`, in quotes. */
const char *line_quoted_from(struct loader *loader, struct place at);
/* Whether what follows this key is steps, which quotes would turn into narration. */
bool key_holds_steps(struct slice key);
bool is_mood_phrase(struct slice key);
/* `at` is a comma between digits. */
void report_decimal_comma(struct loader *loader, struct place at);

/* --- Slips of typing whose correction is often beyond doubt --- */

/* As line_quoted_from(), and a sure fix if the text can only be prose. */
const char *line_as_prose(struct loader *loader, struct place at);
/* Each reports its slip on the line of `place`, and is false if there is none. */
bool explain_tight_dash(struct loader *loader, struct place place);
bool explain_tight_colon(struct loader *loader, struct place place);
/* For an item of the wrong kind: "-You: Hi" makes a map of a list, and "gold:5" text of a map. */
bool explain_slip(struct loader *loader, const struct item *item);
/* `colon` ends a key, and lacks the space after it. */
void report_tight_colon(struct loader *loader, struct place colon, bool sure);

#endif
