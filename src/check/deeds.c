#include "check/deeds.h"

/* Counts, so that a long wait needs no more room than a short one. */
struct deed {
    const char *action;
    uint32_t times[DEED_FACT_COUNT];
};

struct deeds_of_npc {
    VECTOR(struct deed) list;
};

struct deeds {
    struct arena *arena;
    const emobet_story *story;
    struct deeds_of_npc *of_npc;
    uint32_t npc_count; /* 0 if the story can have no action */
};

struct deeds *deeds_new(struct arena *arena, const emobet_story *story)
{
    uint32_t count = story->has_ticks ? story_npc_count(story) : 0;
    struct deeds deeds = {arena, story, NEW_ARRAY(arena, struct deeds_of_npc, count), count};

    return arena_duplicate(arena, &deeds, sizeof deeds);
}

static struct deed *find_deed(const struct deeds_of_npc *own, const char *action)
{
    for (uint32_t i = 0; i < own->list.count; i++)
        if (strcmp(own->list.items[i].action, action) == 0)
            return &own->list.items[i];
    return NULL;
}

void note_deed(struct deeds *deeds, uint32_t npc, const emobet_event *event)
{
    struct deeds_of_npc *own = &deeds->of_npc[npc];

    if (!find_deed(own, event->text))
        PUSH(deeds->arena, own->list, (struct deed){.action = event->text});

    uint32_t *times = find_deed(own, event->text)->times;

    times[DEED_STARTED] += event->status == EMOBET_STARTED;
    times[DEED_ABORTED] += event->status == EMOBET_ABORTED;
    if (event->status == EMOBET_STARTED)
        times[DEED_RUNNING]++;
    else
        times[DEED_RUNNING]--;
}

void forget_past_deeds(struct deeds *deeds)
{
    for (struct deeds_of_npc *own = deeds->of_npc; own < deeds->of_npc + deeds->npc_count; own++)
        for (uint32_t i = 0; i < own->list.count; i++)
            own->list.items[i].times[DEED_STARTED] = own->list.items[i].times[DEED_ABORTED] = 0;
}

bool has_deed(const struct deeds *deeds, uint32_t who, const char *action, enum deed_fact fact)
{
    for (uint32_t npc = 0; npc < deeds->npc_count; npc++) {
        const struct deed *deed = find_deed(&deeds->of_npc[npc], action);

        if ((who == npc || who == PERSON_CURRENT) && deed && deed->times[fact] > 0)
            return true;
    }
    return false;
}

static const char *own_deeds_in_words(const struct deeds *deeds, uint32_t npc, size_t room)
{
    static const char *const verbs[DEED_FACT_COUNT] = {"started", "broke off", "is doing"};
    const struct deeds_of_npc *own = &deeds->of_npc[npc];
    const char *list = "";

    for (int fact = 0; fact < DEED_FACT_COUNT; fact++)
        for (uint32_t i = 0; i < own->list.count && strlen(list) < room; i++)
            if (own->list.items[i].times[fact] > 0)
                list = arena_format(deeds->arena, "%s%s%s '%s'", list, *list ? ", " : "",
                                    verbs[fact], own->list.items[i].action);
    return list;
}

const char *deeds_in_words(const struct deeds *deeds, uint32_t who, size_t room)
{
    const char *list = "";

    for (uint32_t npc = 0; npc < deeds->npc_count && strlen(list) < room; npc++) {
        const char *own = who == npc || who == PERSON_CURRENT
                              ? own_deeds_in_words(deeds, npc, room - strlen(list))
                              : "";

        if (*own || who == npc)
            list = arena_format(deeds->arena, "%s%s%s %s", list, *list ? "; " : "",
                                story_person_key(deeds->story, npc), *own ? own : "did nothing");
    }
    return *list ? list : "nobody did anything";
}
