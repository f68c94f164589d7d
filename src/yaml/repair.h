/* YAML repair: says what a writer meant by a line that YAML refuses or misreads.
 *
 * libyaml stops at its first error, with a message that no writer can use. So the bad line is
 * read again as its writer saw it (typed_line.h), and the mistake is reported with a corrected
 * line. Then the line is made harmless in a draft of the file, and parsing starts again just
 * above it (events.h). Offsets stay the same, so one run finds every mistake, each in its place.
 * Items that come from overwritten text are marked as broken, and readers pass over them.
 *
 * syntax_errors.c, layout_errors.c and tabs.c explain what YAML refuses, and misreads.c what it
 * reads another way. A correction with only one reading is noted with sure_fix(). `check --fix`
 * writes those. */
#ifndef YAML_REPAIR_H
#define YAML_REPAIR_H

#include "base/loader.h"
#include "yaml/tree.h"

/* --- draft.c --- */

enum draft_mark { DRAFT_AS_TYPED, DRAFT_BLANKED, DRAFT_DROPPED, DRAFT_HIDDEN_TAB };

struct draft {
    const struct source *source;
    const char *text;
    char *copy, *marks;    /* made at the first change; a mark for each byte */
    uint32_t first_change; /* since the parser last started */
    size_t tab_width;      /* 0 until a tab is at fault */
    bool is_ascii;
};

static inline bool draft_has(const struct draft *draft, struct place at, enum draft_mark mark)
{
    return (draft->marks ? draft->marks[at.offset] : DRAFT_AS_TYPED) == (char)mark;
}

/* Reports and blanks control characters, which libyaml would place at 1:1. */
struct draft draft_of(struct loader *loader, const struct source *source);
/* Those bytes of the draft, to write to. */
char *draft_edit(struct loader *loader, struct draft *draft, struct place at);

/* Each is false if it changed nothing, so that parsing again would get no further. */

/* Replaces a value with a harmless word. */
bool draft_blank(struct loader *loader, struct draft *draft, struct place at, size_t length);
/* Replaces the rest of a line with `text`, in which the value that starts at `broken` is broken. */
bool draft_replace(struct loader *loader, struct draft *draft, struct place at, const char *text,
                   size_t broken);
/* Takes out a line, and the lines that are clearly under it. */
bool draft_drop(struct loader *loader, struct draft *draft, struct place place);
/* Whether the last line above that is not blank was taken out. */
bool draft_follows_drop(const struct draft *draft, struct place place);

/* --- Errors. Each function reports, and is true if it also changed the draft --- */

/* As libyaml gives it. */
struct syntax_error {
    const char *problem, *context;
    struct place at, context_at;
    uint32_t bracket_line; /* where the outermost bracket that is still open stands, or 0 */
};

bool explain_syntax_error(struct loader *loader, struct draft *draft,
                          const struct syntax_error *error);
/* A quote at `at` that its line does not close. */
bool explain_open_quote(struct loader *loader, struct draft *draft, struct place at);
/* A tag, anchor or alias at `at` that is likelier text that starts with '!', '&' or '*'. */
bool explain_markup(struct loader *loader, struct draft *draft, struct place at, bool bracketed);
/* An error that is not in a line's text, but in how the line stands among the others. */
bool explain_layout(struct loader *loader, struct draft *draft, const struct syntax_error *error);
/* Text that has neither a dash nor a key. It reports nothing about any other line. */
bool explain_loose_line(struct loader *loader, struct draft *draft, struct place place);
/* YAML forbids tabs in indentation, and a tab does not say how wide it looked. */
bool explain_tab(struct loader *loader, struct draft *draft, struct place place);
bool has_tab_in_margin(struct place place);

/* --- valid_yaml.c: what libyaml refuses although it is valid --- */

/* True if the error is of that kind, and the draft now says the same in another way. */
bool allow_valid_yaml(struct loader *loader, struct draft *draft, const struct syntax_error *error);
/* The text of a block, with the tab back that allow_valid_yaml() may have hidden. */
struct slice with_hidden_tab(struct loader *loader, const struct draft *draft, struct place block,
                             struct slice text);

/* --- misreads.c: what YAML accepts but reads otherwise than its writer meant --- */

/* Whether a quotation that ends at `end` has taken in the steps below it. */
bool swallows_steps(struct place quote, const char *end);
void check_glued_lines(struct loader *loader, struct item *scalar);
void check_quoted(struct loader *loader, struct item *scalar);
void check_block(struct loader *loader, const struct item *scalar);
/* Keys must be text, distinct, and not the tail of a value cut at a comma. */
void check_keys(struct loader *loader, struct item *map);
/* Reports prose that a '#' cuts short. */
bool is_cut_by_hash(struct loader *loader, const struct item *scalar);

#endif
