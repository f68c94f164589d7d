/* Slips of typing whose correction is often beyond doubt. */
#ifndef FORMAT_SLIPS_H
#define FORMAT_SLIPS_H

#include "format/yaml_tree.h"

/* As line_quoted_from(), and a sure fix if the text can only be prose. */
const char *line_as_prose(struct loader *loader, struct place at);
/* Each reports its slip on the line of `place`, and is false if there is none. */
bool explain_tight_dash(struct loader *loader, struct place place);
bool explain_tight_colon(struct loader *loader, struct place place);
/* For an item of the wrong kind: "-You: Hi" makes a map of a list, and "gold:5" text of a map. */
bool explain_slip(struct loader *loader, const struct item *item);
/* `colon` ends a key, and lacks the space after it. */
void report_tight_colon(struct loader *loader, struct place colon, bool sure);

#endif
