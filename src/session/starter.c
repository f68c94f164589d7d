/* Copies the starter story and its tests under a new name, and the acts that it includes. */
#include <errno.h>

#include "base/files.h"
#include "base/problems.h"
#include "session/shipped.h"

enum { STORY, TESTS, ACTS, FILE_COUNT };

static const char *const starter_names[FILE_COUNT] = {"story", "story.test", "everyday-acts"};
static const char *const suffixes[FILE_COUNT] = {".yaml", ".test.yaml", "everyday-acts.yaml"};
static const char SCHEMA_LINE[] = "# yaml-language-server: $schema=";

struct copy {
    const char *from, *to, *text;
};

/* An editor reads a schema's name only as far as the first space. */
static const char *file_url(struct arena *arena, const char *path)
{
    char *url = arena_alloc(arena, strlen("file:///") + strlen("%20") * strlen(path) + 1);
    char *out = copy_text(url, *path == '/' ? "file://" : "file:///");

    for (; *path; path++) {
        uint8_t byte = (uint8_t)*path;

        if (byte < 0x80 && (is_word_letter(*path) || is_digit(*path) || is_one_of(*path, "/-.~:")))
            *out++ = *path;
        else
            out += snprintf(out, sizeof "%20", "%%%02X", byte);
    }
    return url;
}

/* The starter names its schema by a relative path, which would not hold for the copy. */
static const char *with_whole_schema_path(struct loader *loader, const struct source *source)
{
    if (!starts_with(source->text, SCHEMA_LINE))
        return source->text;

    const char *start = source->text + strlen(SCHEMA_LINE);
    struct slice schema = {start, strcspn(start, "\n")};
    const char *whole = os_real_path(loader->kept, path_beside(loader, source, schema));

    if (!whole)
        return source->text;
    return arena_format(loader->kept, "%s%s%s", SCHEMA_LINE, file_url(loader->kept, whole),
                        slice_end(schema));
}

static void read_starters(struct loader *loader, void *subject)
{
    struct copy *copies = subject;

    for (int i = 0; i < FILE_COUNT; i++) {
        const struct source *source = read_source(loader, copies[i].from, NULL);

        copies[i].text = source ? with_whole_schema_path(loader, source) : NULL;
    }
}

/* Fails if anything has that name, even a link to nowhere. Returns an errno. */
static int create_file(const char *path, const char *text)
{
    FILE *file = os_open(path, "wx");

    if (!file)
        return errno;

    int error = fputs(text, file) == EOF ? errno : 0;

    if (fclose(file) != 0 && !error)
        error = errno;
    if (error)
        os_remove(path);
    return error;
}

/* Returns NULL, or what went wrong. */
static const char *create_all_or_none(struct arena *arena, const struct copy *copies, int count)
{
    for (int i = 0; i < count; i++) {
        int error = create_file(copies[i].to, copies[i].text);

        if (!error)
            continue;
        for (int made = 0; made < i; made++)
            os_remove(copies[made].to);
        if (error == EEXIST)
            return arena_format(arena,
                                "'%s' exists already; choose another name, as in 'emobet new mill'",
                                copies[i].to);
        return arena_format(arena, "cannot write '%s': %s", copies[i].to, error_text(error));
    }
    return NULL;
}

emobet_status copy_starter(struct arena *arena, struct slice name, emobet_problems *problems,
                           struct starter *made)
{
    struct shipped shipped = list_shipped(arena, "starter");
    struct copy copies[FILE_COUNT];

    for (int i = 0; i < FILE_COUNT; i++) {
        struct slice stem =
            i == ACTS ? folder_part(arena_text(arena, name.start, name.length)) : name;

        copies[i] = (struct copy){shipped_path(&shipped, starter_names[i]),
                                  arena_format(arena, "%.*s%s", SLICE_ARGS(stem), suffixes[i]), ""};
        if (!copies[i].from)
            return refuse(problems, "emobet", nothing_shipped(arena, "starter"));
    }

    /* The stories in one folder share their acts. */
    bool has_acts = file_exists(copies[ACTS].to);

    *made = (struct starter){copies[STORY].to, copies[TESTS].to, has_acts ? NULL : copies[ACTS].to};

    emobet_status status = loader_run(arena, problems, read_starters, copies);
    const char *error = status == EMOBET_OK
                            ? create_all_or_none(arena, copies, has_acts ? ACTS : FILE_COUNT)
                            : NULL;

    return error ? refuse(problems, "emobet", error) : status;
}
