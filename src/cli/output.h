/* What the commands print alike: problems, columns, paragraphs and progress. Problems look as a
 * compiler's do, so that editors can jump to them. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/slice.h"
#include "cli/command.h"
#include "compile/open.h"
#include "emobet.h"
#include "research/parallel.h"

void print_problems(const emobet_problems *problems);
/* Prints and frees the problems, and returns the exit status that fits `status`. */
int conclude(emobet_status status, emobet_problems *problems);
/* The same, but as JSON on standard output. */
int conclude_in_json(emobet_status status, emobet_problems *problems);
/* Prints how a game went wrong, if it did, and returns the exit status. */
int conclude_game(const emobet_game *game);

/* --- Text on a page that fits 80 columns --- */

enum { PAGE_WIDTH = 79 };

/* Widths are in terminal cells. */
void print_padded(const char *text, int width);
/* With at least one space before it. */
void print_right_aligned(const char *text, int width);
/* `text` is wrapped, and goes on under itself after a label of `indent` cells. */
void print_hanging(const char *label, int indent, const char *text);

static inline void print_paragraph(int indent, const char *text)
{
    print_hanging("", indent, text);
}

/* Draws a bar on standard error; NULL if that is no terminal. */
progress_callback *progress_bar(void);
void clear_progress(void);

/* Says what went wrong, and returns the exit status. */
int write_result(const char *path, struct slice content);

/* For a command that takes one dialog. It too says what went wrong, and returns the status. */
int open_only_operand(const struct invocation *invocation, const emobet_story **story);
int open_only_operand_with(const struct invocation *invocation, const struct story_options *options,
                           const emobet_story **story);

#endif
