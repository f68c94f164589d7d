/* Names files of results, and reads lines of input. */
#ifndef SESSION_USER_FILES_H
#define SESSION_USER_FILES_H

#include "base/os.h"

/* What the results of a file are named after: "grudge" for "bench/grudge.yaml". */
const char *results_name(struct arena *arena, const char *path);
/* Makes the folder if need be. */
const char *result_path(struct arena *arena, const char *folder, const char *name);

/* All zeroes is empty. Free `text` afterwards. */
struct line_buffer {
    char *text;
    size_t length, room;
};

/* Reads a line of any length, with its line end. False at the end of the stream. */
bool read_line(FILE *stream, struct line_buffer *buffer);

#endif
