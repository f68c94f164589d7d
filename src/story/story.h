/* A loaded story. Names have become indices; the `names` sets map them back. */
#ifndef STORY_STORY_H
#define STORY_STORY_H

#include "affect/appraisal.h"
#include "affect/memory.h"
#include "affect/mind.h"
#include "affect/plutchik.h"
#include "base/names.h"
#include "routine/villager.h"
#include "story/clock.h"
#include "story/tree.h"

/* Where each number was written, for `emobet tune`; all zeroes for one that was left out. */
struct appraisal_places {
    struct place of[APPRAISAL_VARIABLE_COUNT];
};

/* The same for a strength of a `feel`. If it was left out, this is the end of the emotion's name.
 */
struct written_strength {
    const struct node *node;
    uint32_t feeling;
    struct place at;
};

struct story_event {
    uint32_t by, to; /* persons */
    struct appraisal appraisal;
    const struct stimulus *stimulus; /* or NULL */
    uint32_t confirms, disconfirms;  /* events, or NO_INDEX */
    uint32_t prospect;               /* its place among the events that are settled, or NO_INDEX */
    VECTOR(uint32_t) mends;          /* events */
    bool is_permanent;               /* its memory never fades */
    uint32_t name;                   /* as a string */
    const char *about;               /* for the player; or NULL */
    struct place at;
    struct appraisal_places written;
};

struct event_view {
    uint32_t event;
    struct appraisal appraisal;
    const struct stimulus *stimulus;
    struct appraisal_places written;
};

struct liking {
    uint32_t person;
    double amount;
};

struct npc {
    uint32_t name; /* the string shown on screen */
    struct mind_config mind_config;
    struct plutchik_config plutchik_config;
    struct routine_config routine_config;
    VECTOR(struct liking) likes;
    VECTOR(struct event_view) views;
    VECTOR(struct memory) past;
    uint32_t doer; /* its place among those who do events, or NO_INDEX */
};

struct variable {
    enum value_type type;
    double initial;
    struct place at;
};

/* How much room a game needs, so that it never has to ask for more. */
struct game_needs {
    uint32_t frames, options;
    uint32_t scopes;          /* in one scene */
    uint32_t memories, doers; /* for each NPC; the player is doer 0 */
    uint64_t placeholders;    /* in one line or menu */
    uint64_t text_bytes;
};

/* The words that queries can answer with. */
enum word_list {
    STANCE_WORDS,
    WHEEL_WORDS,
    ACTION_WORDS,
    WORKER_WORDS,
    WEATHER_WORDS,
    WORD_LIST_COUNT
};

enum { LONGEST_HOST_TEXT = 127 };

/* The first of every story's strings. */
enum { STRING_EMPTY, STRING_YOU };

struct emobet_story {
    struct arena arena; /* holds all the rest */
    const char *title, *about;
    const struct model *model;
    struct names scene_names, npc_names, event_names, variable_names, strings, ids;
    VECTOR(const char *) translated_strings; /* by string; NULL or absent if it has none */
    VECTOR(const struct node *) id_nodes;
    struct names old_names; /* the keys of `renamed:` */
    const char **new_names; /* by old name */
    struct node *scenes;
    struct npc *npcs;
    VECTOR(struct story_event) events;
    VECTOR(struct written_strength) strengths;
    struct variable *variables;
    const struct routines *routines;         /* NULL if nothing needs them */
    VECTOR(uint32_t) words[WORD_LIST_COUNT]; /* as strings; empty if no query needs them */
    uint32_t start;
    struct calendar calendar;
    bool keeps_time; /* it has a `clock` or a `wait`, so the time is worth showing */
    uint32_t node_count, marked_count, prospect_count;
    const struct node **marked_nodes; /* by their `marks` */
    struct npc_list first_present;
    struct game_needs needs;
};

static inline uint32_t story_scene_count(const emobet_story *story)
{
    return story->scene_names.list.count;
}

static inline uint32_t story_npc_count(const emobet_story *story)
{
    return story->npc_names.list.count;
}

/* What a player reads for a string, or NULL if that is the string itself. */
static inline const char *story_translated(const emobet_story *story, uint32_t string)
{
    return string < story->translated_strings.count ? story->translated_strings.items[string]
                                                    : NULL;
}

/* A person's key in the cast, and their name on screen. NULL for nobody. */
static inline const char *story_person_key(const emobet_story *story, uint32_t person)
{
    if (person == PERSON_NOBODY)
        return NULL;
    return person == PERSON_YOU ? "You" : story->npc_names.list.items[person];
}

static inline const char *story_person_name(const emobet_story *story, uint32_t person)
{
    if (person == PERSON_NOBODY)
        return NULL;

    uint32_t name = person == PERSON_YOU ? STRING_YOU : story->npcs[person].name;
    const char *translated = story_translated(story, name);

    return translated ? translated : story->strings.list.items[name];
}

/* What `renamed:` makes of a name in one step, or NULL. Steps never go round in a circle. */
const char *story_new_name(const emobet_story *story, const char *old_name);
/* The person with that key; nobody if the cast has none. */
uint32_t story_person_keyed(const emobet_story *story, const char *key);
/* The event's appraisal variables, as this NPC sees them. */
struct appraisal story_appraisal(const emobet_story *story, uint32_t npc, uint32_t event);
/* NULL if it has none. */
const struct stimulus *story_stimulus(const emobet_story *story, uint32_t npc, uint32_t event);
/* As its file has it, before anything happens. */
double story_liking(const emobet_story *story, uint32_t npc, uint32_t person);
/* Works out `needs`, and numbers the nodes, once the tree is whole. */
void story_measure(emobet_story *story, struct arena *scratch);

/* Visits every node of every scene, in written order. */
#define FOR_NODES(each, story) \
    for (const struct node *(each) = (story)->scenes; (each); (each) = next_in_story(story, each))

const struct node *next_in_story(const emobet_story *story, const struct node *node);

#endif
