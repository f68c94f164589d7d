/* The input is a dialog or an NPC file. It is loaded, and mended in memory. */
#include "base/encoding.h"
#include "compile/open.h"
#include "fuzz.h"

static void mend_in_memory(struct loader *loader, void *subject)
{
    const struct slice *input = subject;
    struct slice file = {arena_text(loader->kept, input->start, input->length), input->length};
    struct mends mends = {0};

    find_mends(loader->kept, file_holding(file), NULL, &mends);
    mends.list.count = MIN(mends.list.count, 1);
    if (mends.list.count > 0)
        load_and_play(with_mends(loader, file, &mends));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct slice input = {(const char *)data, size};
    struct arena arena = {0};

    load_and_play(input);
    loader_run(&arena, NULL, mend_in_memory, &input);
    arena_free(&arena);
    return 0;
}
