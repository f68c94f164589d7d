/* Undoes what a Mac, a web page or a chat does to text, keeping every line's number. */
#ifndef FORMAT_PASTED_H
#define FORMAT_PASTED_H

#include "format/loader.h"

/* Composes accents, empties the lines of a Markdown fence around the text, and
 * makes plain the no-break spaces that YAML would trip over. */
void clean_source(struct loader *loader, struct source *source);
/* With accents as separate characters, as a Mac names its files. */
struct slice decomposed(struct arena *arena, struct slice text);
bool is_fence(struct slice line);

#endif
