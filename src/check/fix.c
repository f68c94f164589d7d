/* `emobet check --fix`. The readers find the corrections, with sure_fix(); this writes them. */
#include <errno.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/os.h"
#include "check/check.h"
#include "compile/open.h"

struct request {
    struct mends found, *done;
};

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

    if (!is_plain_file(path))
        return;
    old.start = read_bytes(loader, path, file, &old.length);
    if (!old.start)
        return;

    /* A rename would get round a file's being read-only. */
    int error = os_check_writable(path);

    if (!error)
        error = os_replace_file(path, with_mends(loader, old, &mends));
    if (error)
        report(loader, file, "cannot mend this file: %s", error_text(error));
    else
        *request->done = mends;
}

/* Mends the first file that needs it, and lists the changed lines in `done`. */
static emobet_status mend_once(struct arena *arena, const char *path, emobet_problems *problems,
                               struct mends *done)
{
    struct request request = {.done = done};

    *done = (struct mends){0};

    /* What is read from a pipe would be lost to the check that follows. */
    if (is_plain_file(path) && find_mends(arena, path, &request.found) == EMOBET_NO_MEMORY)
        return EMOBET_NO_MEMORY;
    if (request.found.list.count == 0)
        return EMOBET_OK;
    return loader_run(arena, problems, write_mends, &request);
}

/* A mended line can uncover more, so it goes on until nothing changes. */
emobet_status fix_path(const char *path, emobet_problems *problems, mend_listener *listener,
                       void *context)
{
    /* Far more than any file needs; it stops a correction that cures nothing. */
    enum { MOST_ROUNDS = 10000 };
    emobet_status status = EMOBET_OK;
    bool changed = !is_table(path);

    for (int round = 0; changed && round < MOST_ROUNDS; round++) {
        struct arena arena = {0};
        struct mends mends;

        status = mend_once(&arena, path, problems, &mends);
        changed = mends.list.count > 0;
        for (uint32_t i = 0; i < mends.list.count; i++)
            listener(&mends.list.items[i], context);
        arena_free(&arena);
    }
    return status;
}
