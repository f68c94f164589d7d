/* Warnings about a story that loads but probably does not do what was meant. */
#ifndef STUDY_LINT_H
#define STUDY_LINT_H

#include "emobet.h"

emobet_status lint_story(const emobet_story *story, emobet_problems *problems);

#endif
