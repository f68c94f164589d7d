/* Finds loops that have no menu and no way out. */
#ifndef STUDY_LOOPS_H
#define STUDY_LOOPS_H

#include "format/loader.h"
#include "story/story.h"

void check_loops(struct loader *loader, const emobet_story *story);

#endif
