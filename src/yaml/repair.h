/* YAML repair: says what a writer meant by a line that YAML refuses or misreads.
 *
 * libyaml stops at its first error, with a message that no writer can use. So the bad line is
 * read again as its writer saw it (typed_line.h), and the mistake is reported with a corrected
 * line. Then the line's value is overwritten with x's in a draft of the file, and the draft is
 * parsed again. Offsets stay the same, so one run finds every mistake, each in its place. Items
 * that come from overwritten text are marked as broken, and readers pass over them.
 *
 * syntax_errors.c and tabs.c explain what YAML refuses, and misreads.c what it reads another
 * way. A correction with only one reading is noted with sure_fix(). `check --fix` writes those. */
#ifndef YAML_REPAIR_H
#define YAML_REPAIR_H

#include "base/loader.h"
#include "yaml/tree.h"

struct draft {
    const struct source *source;
    const char *text;
    char *copy; /* made at the first change */
    bool is_ascii;
    VECTOR(uint32_t) blanked;
};

/* Reports and blanks control characters, which libyaml would place at 1:1. */
struct draft draft_of(struct loader *loader, const struct source *source);
/* Replaces a value with a harmless word. False if that was done already. */
bool draft_blank(struct loader *loader, struct draft *draft, struct place at, size_t length);
bool draft_is_blanked(const struct draft *draft, struct place at);

/* Says in a writer's words why YAML refuses a line. Each function reports, and
 * returns true if it also blanked the line, so that parsing again gets further. */

/* As libyaml gives it. */
struct syntax_error {
    const char *problem, *context;
    struct place at, context_at;
};

bool explain_syntax_error(struct loader *loader, struct draft *draft,
                          const struct syntax_error *error);
/* A quote at `at` that its line does not close. */
bool explain_open_quote(struct loader *loader, struct draft *draft, struct place at);
/* A tag, anchor or alias at `at`: text that starts with '!', '&' or '*'. */
bool explain_markup(struct loader *loader, struct draft *draft, struct place at, bool bracketed);

/* --- YAML forbids tabs in indentation, and a tab does not say how wide it looked --- */

/* Reports a tab on the line of `place`; false if no tab is at fault there. */
bool explain_tab(struct loader *loader, struct place place);

/* Catches what YAML accepts but reads otherwise than its writer meant. Each
 * check reports, and marks the item broken. */

/* The first list item among a scalar's later lines, or NULL. */
const char *swallowed_item(const struct item *scalar);
void check_glued_lines(struct loader *loader, struct item *scalar);
void check_escapes(struct loader *loader, struct item *scalar);
/* Keys must be text, distinct, and not the tail of a value cut at a comma. */
void check_keys(struct loader *loader, struct item *map);
/* Reports prose that a '#' cuts short. */
bool is_cut_by_hash(struct loader *loader, const struct item *scalar);

#endif
