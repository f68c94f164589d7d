#include "story/story.h"

#include <stdlib.h>

uint32_t story_person_keyed(const emobet_story *story, const char *key)
{
    return strcmp(key, "You") == 0 ? PERSON_YOU : names_find(&story->npc_names, slice_of(key));
}

static struct own_view view_of(const emobet_story *story, uint32_t npc, uint32_t event)
{
    const struct npc *onlooker = &story->npcs[npc];

    for (uint32_t i = 0; i < onlooker->views.count; i++)
        if (onlooker->views.items[i].event == event)
            return onlooker->views.items[i];
    return (struct own_view){event, story->events.items[event].worth,
                             story->events.items[event].stimulus};
}

struct worth story_worth(const emobet_story *story, uint32_t npc, uint32_t event)
{
    return view_of(story, npc, event).worth;
}

const struct stimulus *story_stimulus(const emobet_story *story, uint32_t npc, uint32_t event)
{
    return view_of(story, npc, event).stimulus;
}

double story_liking(const emobet_story *story, uint32_t npc, uint32_t person)
{
    const struct npc *onlooker = &story->npcs[npc];

    for (uint32_t i = 0; i < onlooker->likes.count; i++)
        if (onlooker->likes.items[i].person == person)
            return onlooker->likes.items[i].amount;
    return 0;
}

void emobet_story_free(emobet_story *story)
{
    if (story)
        arena_free(&story->arena);
    free(story);
}
