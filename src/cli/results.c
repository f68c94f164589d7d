#include "cli/results.h"

#include "base/unicode.h"
#include "format/replace.h"

bool check_folder(const struct invocation *invocation, int option)
{
    if (!invocation->values[option] || *invocation->values[option])
        return true;
    usage_error(invocation->command, "%s needs a folder",
                invocation->command->options[option].name);
    return false;
}

const char *results_name(struct arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');

    return printable(arena, dot && dot != name ? slice_between(name, dot) : slice_of(name));
}

const char *result_path(struct arena *arena, const char *folder, const char *name)
{
    const char *slash = strrchr(folder, '/');

    make_folders(arena, folder, 0777);
    return arena_format(arena, "%s%s%s", folder, slash && !slash[1] ? "" : "/", name);
}

int cannot_write(const char *path, int error)
{
    return input_error("cannot write '%s': %s", path, strerror(error));
}

int write_result(const char *path, struct slice content)
{
    int error = replace_file(path, content);

    return error ? cannot_write(path, error) : EXIT_FINE;
}
