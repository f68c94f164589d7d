/* Compiles the steps of a scene into tree nodes. */
#ifndef FORMAT_STEP_READER_H
#define FORMAT_STEP_READER_H

#include "format/compiler.h"

/* Reads the value after a step's keyword into its node. */
typedef void step_action(struct compiler *compiler, struct node *node, const struct item *value);

struct step_type {
    const char *keyword;
    enum node_kind kind;
    step_action *read;
};

/* step_reader.c */
void start_node(struct node *node, enum node_kind kind, struct place at, struct node *parent);
struct node *new_node(struct compiler *compiler, enum node_kind kind, struct place at,
                      struct node *parent);
/* Gives the node a place for the marks that a game keeps on it. */
void give_marks(struct compiler *compiler, struct node *node);
/* A list of steps, or a single one, as the node's children. */
step_action read_steps;
struct node *read_option(struct compiler *compiler, struct node *menu, const struct item *item);

bool is_step_keyword(struct slice word);

/* step_types.c */
const struct step_type *find_step_type(struct slice keyword);
void offer_step_keywords(struct guess *guess);
const struct company *read_company(struct compiler *compiler, const struct item *value);

/* step_mistakes.c: each reports */
/* Bare text that was probably meant as something else; false if it is fine. */
bool is_mistyped_step(struct compiler *compiler, const struct item *narration);
/* Text or a key that starts as a step does, but without a space after the colon. */
bool lacks_space(struct compiler *compiler, const struct item *item);
/* A step that has slipped out to where scenes are named. */
bool is_stray_step(struct compiler *compiler, const struct item *scene);
bool is_split_by_comma(struct loader *loader, const struct node *list, const struct item *previous,
                       const struct item *item);
void report_unknown_step(struct compiler *compiler, const struct item *step,
                         const struct item *value, const char *const *modifiers, size_t count);

#endif
