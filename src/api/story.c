/* The library's version, and a story with a translation or a model of the host's choice. */
#include "compile/open.h"
#include "lang/translation.h"

const char *emobet_version(void)
{
    return PACKAGE_VERSION;
}

emobet_status emobet_story_open_as(const emobet_files *files, const char *path,
                                   const char *language, const char *model,
                                   emobet_problems *problems, emobet_story **out)
{
    struct story_options options = {.model.name = model, .files = files};
    emobet_status status = story_open_with(path, &options, problems, out);

    if (status == EMOBET_OK && language)
        status = translate_story(*out, files, path, language, problems);
    if (status != EMOBET_OK) {
        emobet_story_free(*out);
        *out = NULL;
    }
    return status;
}
