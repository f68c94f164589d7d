#include "session/user_files.h"

#include <limits.h>
#include <stdlib.h>

#include "base/files.h"
#include "base/unicode.h"

const char *result_path(struct arena *arena, const char *folder, const char *name)
{
    os_make_folders(arena, folder, 0777);
    return arena_format(arena, "%s%s%s", folder, *file_name(folder) ? "/" : "", name);
}

bool read_line(FILE *stream, struct line_buffer *buffer)
{
    buffer->length = 0;
    do {
        if (buffer->room - buffer->length < 2) {
            buffer->room = MAX(2 * buffer->room, BUFSIZ);
            buffer->text = or_exit(realloc(buffer->text, buffer->room));
        }
        if (!fgets(buffer->text + buffer->length, (int)MIN(buffer->room - buffer->length, INT_MAX),
                   stream))
            break;
        buffer->length += strlen(buffer->text + buffer->length);
    } while (buffer->length == 0 || buffer->text[buffer->length - 1] != '\n');
    buffer->text[buffer->length] = '\0';
    return buffer->length > 0;
}

const char *results_name(struct arena *arena, const char *path)
{
    const char *name = file_name(path);
    const char *dot = strrchr(name, '.');

    return printable(arena, dot && dot != name ? slice_between(name, dot) : slice_of(name));
}
