/* Loads a dialog with its included files. */
#ifndef FORMAT_STORY_READER_H
#define FORMAT_STORY_READER_H

#include "format/yaml_tree.h"

/* Checks a dialog or an NPC file, whichever it is. */
emobet_status check_file(const char *path, emobet_problems *problems);
/* The optional `format:` key of any file. */
void check_format(struct loader *loader, const struct item *item);

#endif
