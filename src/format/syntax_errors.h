/* Says in a writer's words why YAML refuses a line. Each function reports, and
 * returns true if it also blanked the line, so that parsing again gets further. */
#ifndef FORMAT_SYNTAX_ERRORS_H
#define FORMAT_SYNTAX_ERRORS_H

#include "format/draft.h"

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

#endif
