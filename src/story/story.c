#include "story/story.h"

#include <stdlib.h>

const char *story_new_name(const emobet_story *story, const char *old_name)
{
    uint32_t index = names_find(&story->old_names, slice_of(old_name));

    return index == NO_INDEX ? NULL : story->new_names[index];
}

const char *story_ending_title(const emobet_story *story, const char *name)
{
    for (uint32_t i = 0; name && i < story->ending_titles.count; i++)
        if (strcmp(story->strings.list.items[story->ending_titles.items[i].name], name) == 0)
            return story->ending_titles.items[i].text;
    return NULL;
}

static struct event_view view_of(const emobet_story *story, uint32_t npc, uint32_t event)
{
    const struct npc *written = &story->npcs[npc];

    for (uint32_t i = 0; i < written->views.count; i++)
        if (written->views.items[i].event == event)
            return written->views.items[i];
    return (struct event_view){.event = event,
                               .appraisal = story->events.items[event].appraisal,
                               .stimulus = story->events.items[event].stimulus};
}

struct appraisal story_appraisal(const emobet_story *story, uint32_t npc, uint32_t event)
{
    return view_of(story, npc, event).appraisal;
}

const struct stimulus *story_stimulus(const emobet_story *story, uint32_t npc, uint32_t event)
{
    return view_of(story, npc, event).stimulus;
}

double story_liking(const emobet_story *story, uint32_t npc, uint32_t person)
{
    const struct npc *written = &story->npcs[npc];

    for (uint32_t i = 0; i < written->likes.count; i++)
        if (written->likes.items[i].person == person)
            return written->likes.items[i].amount;
    return 0;
}

uint32_t find_parameter(const emobet_story *story, const struct node *scene, struct slice name)
{
    for (uint32_t i = 0; scene && i < scene->argument_count; i++)
        if (slice_equals(name, story->variables.items[scene->arguments[i].variable].name))
            return scene->arguments[i].variable;
    return NO_INDEX;
}

void give_marks(emobet_story *story, struct node *node)
{
    if (node->marks == NO_INDEX)
        node->marks = story->marked_count++;
}

/* Saves find a tally by its mark. */
void give_tally(emobet_story *story, struct node *node)
{
    give_marks(story, node);
    if (node->tally == NO_INDEX)
        node->tally = story->needs.tallies++;
}

void emobet_story_free(emobet_story *story)
{
    if (story)
        arena_free(&story->arena);
    free(story);
}

const struct node *next_in_story(const emobet_story *story, const struct node *node)
{
    const struct node *next = node_after(node);
    uint32_t scene = next ? 0 : node_scene(node) + 1;

    return next || scene == story_scene_count(story) ? next : &story->scenes[scene];
}
