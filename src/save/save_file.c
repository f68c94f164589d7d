/* Saves as files. */
#include <errno.h>
#include <stdlib.h>

#include "format/files.h"
#include "format/replace.h"
#include "save/json_parser.h"
#include "save/save.h"

struct request {
    const char *path;
    struct slice text; /* with no start, the file is read */
    json_t *save;
};

/* The format's key comes first, so even the stump of a save can be recognised. */
static bool starts_like_a_save(struct slice text)
{
    const char *wanted = "{\"" SAVE_FORMAT_KEY "\"";

    for (size_t i = 0; i < text.length && *wanted; i++)
        if (!is_blank(text.start[i]) && text.start[i] != '\r' && text.start[i] != *wanted++)
            return false;
    return true;
}

static void check_save(struct loader *loader, struct place file, const json_t *save)
{
    const json_t *format = json_object_get(save, SAVE_FORMAT_KEY);

    if (json_integer_value(format) < 1)
        report(loader, file, "this is not an emobet save");
    else if (json_integer_value(format) > SAVE_FORMAT)
        report(loader, file,
               "this save has format %lld, which is newer than this emobet's %d; update emobet",
               (long long)json_integer_value(format), SAVE_FORMAT);
}

static void read_request(struct loader *loader, void *subject)
{
    struct request *request = subject;
    struct source source = {request->path, "", 0};
    struct place file = {&source, 0, 0};
    struct slice text = request->text;

    if (!text.start)
        text.start = read_bytes(loader, request->path, file, &text.length);
    if (!text.start)
        return;
    if (text.length >= 3 && memcmp(text.start, "\xef\xbb\xbf", 3) == 0)
        text = slice_between(text.start + 3, slice_end(text));

    struct parsed_json parsed = parse_json(text);

    request->save = parsed.value;
    if (request->save)
        check_save(loader, file, request->save);
    else if (parsed.lacks_memory)
        arena_exhausted(loader->kept);
    else if (text.length == 0)
        report(loader, file, "this is an empty file, not a save");
    else if (starts_like_a_save(text))
        report(loader, file, "this save is cut short or damaged, at byte %zu: %s", parsed.position,
               parsed.reason);
    else
        report(loader, file, "this is not an emobet save");
}

static emobet_status read_save(const char *path, struct slice text, emobet_problems *problems,
                               json_t **out)
{
    struct request request = {path, text, NULL};
    struct arena bytes = {0};
    emobet_status status = loader_run(&bytes, problems, read_request, &request);

    arena_free(&bytes);
    *out = status == EMOBET_OK ? request.save : NULL;
    if (status != EMOBET_OK)
        json_decref(request.save);
    return status;
}

emobet_status read_save_file(const char *path, emobet_problems *problems, json_t **out)
{
    return read_save(path, (struct slice){0}, problems, out);
}

emobet_status read_save_text(struct slice text, emobet_problems *problems, json_t **out)
{
    return read_save(SAVE_IN_MEMORY, text.start ? text : slice_of(""), problems, out);
}

/* Measured first, because json_dumps() can leave out part of a key when its buffer fails to grow,
 * and takes that buffer from any allocator that a host has set. */
char *save_as_text(const json_t *save)
{
    size_t size = json_dumpb(save, NULL, 0, JSON_COMPACT);
    char *text = size ? calloc(1, size + 1) : NULL;

    if (text && json_dumpb(save, text, size, JSON_COMPACT) == size)
        return text;
    free(text);
    return NULL;
}

int write_save_file(const char *path, const json_t *save)
{
    char *text = save_as_text(save);

    if (!text)
        return ENOMEM;

    size_t length = strlen(text);

    text[length] = '\n';

    int error = replace_file(path, (struct slice){text, length + 1});

    free(text);
    return error;
}
