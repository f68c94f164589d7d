/* Reads a dialog with its included files. */
#ifndef FORMAT_STORY_READER_H
#define FORMAT_STORY_READER_H

#include "format/compiler.h"
#include "format/yaml_tree.h"

void read_story(struct compiler *compiler, const struct item *root);
/* The optional `format:` key of any file. */
void check_format(struct loader *loader, const struct item *item);

#endif
