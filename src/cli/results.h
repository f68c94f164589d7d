/* Files of results, in a folder that the user named. */
#ifndef CLI_RESULTS_H
#define CLI_RESULTS_H

#include "base/slice.h"
#include "cli/command.h"

/* False after a usage error, if the option is given an empty name. */
bool check_folder(const struct invocation *invocation, int option);
/* What the results of a file are named after: "grudge" for "bench/grudge.yaml". */
const char *results_name(struct arena *arena, const char *path);
/* Makes the folder if need be. */
const char *result_path(struct arena *arena, const char *folder, const char *name);

/* Each says what went wrong, and returns the exit status. */
int write_result(const char *path, struct slice content);
int cannot_write(const char *path, int error);

#endif
