/* Compiles the steps of a scene into tree nodes. */
#ifndef COMPILE_STEP_READER_H
#define COMPILE_STEP_READER_H

#include "compile/compiler.h"

/* step_reader.c */
void start_node(struct node *node, enum node_kind kind, struct place at, struct node *parent);
struct node *new_node(struct compiler *compiler, enum node_kind kind, struct place at,
                      struct node *parent);
/* A list of steps, or a single one, as the node's children. */
void read_steps(struct compiler *compiler, struct node *node, const struct item *value);
/* "Marta" of "Marta (whispering)"; any other key as it is. */
struct slice without_direction(const struct compiler *compiler, struct slice key);
struct node *read_option(struct compiler *compiler, struct node *menu, const struct item *item);

/* line_reader.c */
/* The text of a line or an option, and the direction in its key. */
void read_speech(struct compiler *compiler, struct node *node, uint32_t speaker,
                 const struct item *text);
void read_tags(struct compiler *compiler, struct node *node, const struct item *item);
void read_signal_arguments(struct compiler *compiler, struct node *signal, const struct item *map);

/* step_values.c */
void read_step_value(struct compiler *compiler, struct node *node, const struct item *value);
void read_ending_title(struct compiler *compiler, const struct node *end, const struct item *value);
const struct npc_list *read_npc_list(struct compiler *compiler, const struct item *value);

/* step_mistakes.c: each reports */
/* Bare text that was probably meant as something else; false if it is fine. */
bool is_mistyped_step(struct compiler *compiler, const struct item *narration);
/* Text or a key that starts as a step does, but without a space after the colon. */
bool lacks_space(struct compiler *compiler, const struct item *item);
/* A step that has slipped out to where scenes are named. */
bool is_stray_step(struct compiler *compiler, const struct item *scene);
/* `last` is the step that was made of `previous`. */
bool is_split_by_comma(struct compiler *compiler, const struct node *last,
                       const struct item *previous, const struct item *item);
/* A list, in place of a step, that is far likelier text. The caller reports it. */
bool is_bracketed_prose(struct loader *loader, const struct node *parent, const struct item *list);
void report_unknown_step(struct compiler *compiler, const struct item *step,
                         const struct item *value);
/* Only for `emobet check`, since stories may have these on purpose. */
void warn_of_habit(struct compiler *compiler, const struct item *text);
/* "Signal: weak, and fading." */
void warn_of_prose_as_keyword(struct compiler *compiler, const struct node *node,
                              const struct item *value, bool has_error);

#endif
