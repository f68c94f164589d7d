/* The library's version, and a story opened with the options of `emobet play`. */
#include "compile/open.h"
#include "lang/translation.h"

const char *emobet_version(void)
{
    return PACKAGE_VERSION;
}

struct request {
    const emobet_option *given;
    size_t count;
    struct story_options options;
    const char *language;
    bool is_bad;
};

static bool set_once(const char **setting, const char *value)
{
    bool is_first = !*setting;

    *setting = value;
    return is_first;
}

static bool take_option(struct arena *arena, struct request *request, emobet_option option)
{
    struct story_options *options = &request->options;
    struct slice name = slice_of(option.name);

    if (slice_equals(name, "lang"))
        return set_once(&request->language, option.value);
    if (slice_equals(name, "model"))
        return set_once(&options->model.name, option.value);
    if (slice_equals(name, "set"))
        return set_once(&options->model.settings, option.value);
    if (slice_equals(name, "npc"))
        return add_npc_override(arena, slice_of(option.value), options);
    PUSH(arena, options->settings, option.value);
    return slice_equals(name, "var");
}

static void take_options(struct loader *loader, void *subject)
{
    struct request *request = subject;

    for (size_t i = 0; i < request->count; i++)
        request->is_bad |= !take_option(loader->kept, request, request->given[i]);
}

emobet_status emobet_story_open_as(const emobet_files *files, const char *path,
                                   const emobet_option *options, size_t count,
                                   emobet_problems *problems, emobet_story **out)
{
    struct arena arena = {0};
    struct request request = {options, count, .options.files = files};
    emobet_status status = loader_run(&arena, NULL, take_options, &request);

    *out = NULL;
    if (status == EMOBET_OK)
        status = request.is_bad ? EMOBET_BAD_CALL
                                : story_open_with(path, &request.options, problems, out);
    if (status == EMOBET_OK && request.language)
        status = translate_story(*out, files, path, request.language, problems);
    if (status != EMOBET_OK) {
        emobet_story_free(*out);
        *out = NULL;
    }
    arena_free(&arena);
    return status;
}
