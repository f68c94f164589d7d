/* The requests of a study's page. Each gives the step to show, and what the log has gained. */
#include <stdlib.h>
#include <string.h>

#include "bridge.h"
#include "study/sitting.h"

static struct sitting *sitting;
static size_t entries_shown;

static json_t *blind_screen(void)
{
    emobet_playthrough *playthrough = sitting_playthrough(sitting);
    const emobet_screen *screen = playthrough ? emobet_playthrough_show(playthrough) : NULL;
    size_t first = entries_shown;

    entries_shown = screen ? screen->entry_count : 0;
    return screen ? screen_to_json(screen, first, sitting_shows) : NULL;
}

static emobet_status give_step(struct call *call, emobet_status status)
{
    if (status != EMOBET_OK)
        return status;

    char *log = sitting_take_log(sitting);

    call->result = json_pack("{so so? ss}", "step", json_deep_copy(sitting_step(sitting)), "screen",
                             blind_screen(), "log", log);
    free(log);
    return call->result ? EMOBET_OK : EMOBET_NO_MEMORY;
}

emobet_status sit(struct call *call)
{
    const char *plan = text_of(call, "plan");
    const char *log = text_of(call, "log");
    struct log_verdict verdict;

    sitting_free(sitting);
    entries_shown = 0;
    return give_step(
        call, log ? sitting_resume(plan, &page_files, log, strlen(log), NULL, &verdict, &sitting)
                  : sitting_new(plan, &page_files, (uint32_t)number_of(call, "participant"),
                                text_of(call, "started"), &sitting));
}

emobet_status answer(struct call *call)
{
    return give_step(call, sitting_answer(sitting, text_of(call, "input"), number_of(call, "ms")));
}

emobet_status withdraw(struct call *call)
{
    return give_step(call, sitting_withdraw(sitting, number_of(call, "ms")));
}
