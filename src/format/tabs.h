/* YAML forbids tabs in indentation, and a tab does not say how wide it looked. */
#ifndef FORMAT_TABS_H
#define FORMAT_TABS_H

#include "format/loader.h"

/* Reports a tab on the line of `place`; false if no tab is at fault there. */
bool explain_tab(struct loader *loader, struct place place);

#endif
