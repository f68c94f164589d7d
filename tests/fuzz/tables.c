/* The input is a sheet of routine tables. If it loads, the kernel must live it as the fallback
 * does. */
#include <stdlib.h>

#include "fuzz.h"
#include "routine/crowd.h"
#include "routine/reader.h"

static void live_both_ways(const struct routines *routines)
{
    struct span villagers = {0, 19};
    struct census censuses[2] = {0};

    for (int way = 0; way < 2; way++) {
        struct crowd *crowd = crowd_new(routines, 1, villagers.count);

        crowd_populate(crowd, villagers);
        (way ? crowd_live : crowd_live_portably)(crowd, villagers, (struct span){0, 14},
                                                 &censuses[way]);
        free(crowd);
    }
    if (memcmp(&censuses[0], &censuses[1], sizeof *censuses) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    emobet_problems *problems = emobet_problems_new();
    const char *path = file_holding((struct slice){(const char *)data, size});
    const struct routines *routines;
    struct arena arena = {0};
    emobet_status status = open_routines(&arena, NULL, path, problems, &routines);

    if (status == EMOBET_OK)
        live_both_ways(routines);
    judge(status, problems);
    arena_free(&arena);
    return 0;
}
