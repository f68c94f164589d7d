/* The plural forms of languages. The rules are those of the Unicode Common Locale Data
 * Repository. */
#ifndef STORY_PLURALS_H
#define STORY_PLURALS_H

#include "base/slice.h"

struct plural_rule {
    const char *languages; /* their codes, with a space between two */
    unsigned forms;        /* for whole numbers */
    unsigned (*form_of)(uint64_t number);
    /* The form that does for 1.5, unless one more is written for it; or a rule of plurals.c. */
    unsigned fraction;
};

/* For a code such as "pl" or "pt-BR"; NULL if it is unknown. */
const struct plural_rule *plural_rule_for(struct slice language);
/* Which of `written` forms fits. That is the rule's number of them, or one more. */
unsigned plural_form(const struct plural_rule *rule, double number, unsigned written);
/* A small number that takes this form. */
unsigned plural_example(const struct plural_rule *rule, unsigned form);

#endif
