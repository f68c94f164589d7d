#include "format/mending.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/encoding.h"
#include "format/files.h"
#include "format/replace.h"
#include "format/story_file.h"

struct request {
    struct mends found, *done;
};

static bool is_regular_file(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* In the order of their lines. Of two for one line the later wins, because a
 * file's tabs are found last and must all go at once. */
static struct mends mends_of_first_file(struct loader *loader, const struct mends *found)
{
    const struct source *source = found->list.items[0].source;
    uint32_t last = place_moved(source_start(source), source->text + source->length).line;
    const char **texts = NEW_ARRAY(&loader->scratch, const char *, last + 1);
    struct mends mends = {0};

    for (uint32_t i = 0; i < found->list.count; i++)
        if (found->list.items[i].source == source)
            texts[found->list.items[i].line] = found->list.items[i].text;
    for (uint32_t line = 1; line <= last; line++)
        if (texts[line])
            PUSH(loader->kept, mends.list, (struct mend){source, line, texts[line]});
    return mends;
}

static void write_mends(struct loader *loader, void *subject)
{
    const struct request *request = subject;
    struct mends mends = mends_of_first_file(loader, &request->found);
    struct place file = {request->found.list.items[0].source, 0, 0};
    const char *path = file.source->path;
    struct slice old = {0};
    char reason[128];

    if (!is_regular_file(path))
        return;
    old.start = read_bytes(loader, path, file, &old.length);
    if (!old.start)
        return;

    /* A rename would get round a file's being read-only. */
    int error = access(path, W_OK) ? errno : replace_file(path, with_mends(loader, old, &mends));

    if (error)
        report(loader, file, "cannot mend this file: %s",
               strerror_r(error, reason, sizeof reason) == 0 ? reason : "unknown reason");
    else
        *request->done = mends;
}

emobet_status mend_once(struct arena *arena, const char *path, emobet_problems *problems,
                        struct mends *done)
{
    struct request request = {.done = done};

    *done = (struct mends){0};

    /* What is read from a pipe would be lost to the check that follows. */
    if (is_regular_file(path) && find_mends(arena, path, &request.found) == EMOBET_NO_MEMORY)
        return EMOBET_NO_MEMORY;
    if (request.found.list.count == 0)
        return EMOBET_OK;
    return loader_run(arena, problems, write_mends, &request);
}
