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
    bool is_described;               /* its `about` is the writer's, and not a translated name */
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

/* A name that holds placeholders. */
struct name_template {
    const struct text *written, *shown; /* the second may be a translation */
    uint32_t slot;                      /* its place among all of these */
};

struct npc {
    uint32_t name;                       /* the string shown on screen */
    struct name_template *name_template; /* or NULL */
    struct mind_config mind_config;
    struct plutchik_config plutchik_config;
    struct routine_config routine_config;
    VECTOR(struct liking) likes;
    VECTOR(struct event_view) views;
    VECTOR(struct memory) past;
    uint32_t behaviour; /* a scene, or NO_INDEX */
    uint32_t doer;      /* its place among those who do events, or NO_INDEX */
};

enum { MOST_QUESTION_VALUES = 4 };

/* What one of `questions` takes. Its stand-in is a variable. */
struct host_question {
    enum value_type takes[MOST_QUESTION_VALUES];
    uint32_t count;
    enum value_type gives;
};

/* One of `vars` or `questions`, or a scene's parameter. */
struct variable {
    const char *name;
    enum value_type type;
    double initial;
    struct place at;
    const struct host_question *question; /* or NULL */
    uint32_t slot; /* of a parameter: its place in a call's values, which is odd if it is textual */
};

/* One of `define`. Its expression is copied into each that uses it. */
struct derived_value {
    const struct expression *value;
    struct place at;
    bool is_used;
};

/* It belongs to the ending's name, which is all that a game and a save keep. */
struct ending_title {
    uint32_t name; /* a string */
    const char *text;
};

struct interface_row {
    const char *source, *translation; /* the first may be empty */
};

/* Of one conversation or behaviour. Their bits must fit a word. */
enum { MOST_STRANDS = 32 };

/* How much room one running tree needs. */
struct run_needs {
    uint32_t strands, frames, calls; /* at once */
    uint32_t scopes;                 /* in one scene */
    uint32_t parameter_slots;        /* in one call */
    uint32_t marks, tallies;         /* of its own */
};

/* How much room a game needs, so that it never has to ask for more. */
struct game_needs {
    struct run_needs conversation, behaviour; /* the second is all 0 if nobody has one */
    uint32_t options;
    uint32_t memories, doers;                 /* for each NPC; the player is doer 0 */
    uint32_t tallies, name_templates, values; /* the last in one event */
    uint64_t placeholders;                    /* in one line or menu */
    uint64_t text_bytes;
    uint64_t made_text_bytes; /* that variables can hold at once */
    uint32_t text_variables;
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

/* In bytes. emobet-dialog(5) gives these limits. */
enum {
    LONGEST_HOST_TEXT = 127,
    LONGEST_NAME = 255,
    LONGEST_JOINED_TEXT = 1000,
    LONGEST_SET = 4000,
    MADE_TEXT_AT_ONCE = 16000 /* in one expression or menu, and in the parameters of all calls */
};

/* The first of every story's strings. */
enum { STRING_EMPTY, STRING_YOU };

struct emobet_story {
    struct arena arena; /* holds all the rest */
    const char *title, *about;
    const char *language; /* its code; NULL if it is not given */
    const struct model *model;
    struct names scene_names, npc_names, event_names, variable_names, derived_names, strings, ids;
    VECTOR(const char *) translated_strings; /* by string; NULL or absent if it has none */
    struct names interface_ids;              /* the program's own words that a table translates */
    VECTOR(struct interface_row) interface_rows; /* by those */
    VECTOR(struct node *) id_nodes;
    struct names old_names; /* the keys of `renamed:` */
    const char **new_names; /* by old name */
    struct node *scenes;
    struct npc *npcs;
    VECTOR(struct story_event) events;
    VECTOR(struct written_strength) strengths;
    VECTOR(struct ending_title) ending_titles;
    VECTOR(struct variable) variables; /* those of `variable_names`, then the parameters */
    struct derived_value *derived_values;
    bool joins_texts;                        /* or has names that are filled in */
    bool makes_texts;                        /* it does that, or has sets */
    const struct routines *routines;         /* NULL if nothing needs them */
    VECTOR(uint32_t) words[WORD_LIST_COUNT]; /* as strings; empty if no query needs them */
    uint32_t start;
    VECTOR(uint32_t) entries; /* the scenes that a host starts */
    struct calendar calendar;
    bool *in_behaviour; /* by scene: whether a behaviour can come to it */
    /* Some tree can be running, or has something to look at again, as time passes. */
    bool has_ticks;
    bool has_built_in_scene; /* its last, which says nothing of which story this is */
    bool has_whiles, has_questions;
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

static inline const char *story_shown(const emobet_story *story, uint32_t string)
{
    const char *translated = story_translated(story, string);

    return translated ? translated : story->strings.list.items[string];
}

static inline bool is_parameter(const emobet_story *story, uint32_t variable)
{
    return variable >= story->variable_names.list.count;
}

/* A person's key in the cast, and their name as it is written; game_person_name() fills that in.
 * NULL for nobody. */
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

    return story_shown(story, person == PERSON_YOU ? STRING_YOU : story->npcs[person].name);
}

/* What `renamed:` can rename. */
enum name_kind { NAME_VARIABLE, NAME_NPC, NAME_EVENT, NAME_SCENE, NAME_KIND_COUNT };

/* What `renamed:` makes of a name in one step, or NULL. Steps never go round in a circle. */
const char *story_new_name(const emobet_story *story, const char *old_name);
/* NULL if the ending has no title, or its name is NULL. */
const char *story_ending_title(const emobet_story *story, const char *name);
/* The event's appraisal variables, as this NPC sees them. */
struct appraisal story_appraisal(const emobet_story *story, uint32_t npc, uint32_t event);
/* NULL if it has none. */
const struct stimulus *story_stimulus(const emobet_story *story, uint32_t npc, uint32_t event);
/* As its file has it, before anything happens. */
double story_liking(const emobet_story *story, uint32_t npc, uint32_t person);
/* The variable that is this scene's parameter of that name; NO_INDEX if it has none. */
uint32_t find_parameter(const emobet_story *story, const struct node *scene, struct slice name);
/* Each gives the node a place for what a game keeps on it, unless it has one. */
void give_marks(emobet_story *story, struct node *node);
void give_tally(emobet_story *story, struct node *node);
/* Fills in `in_behaviour`. */
void find_behaviour_scenes(emobet_story *story, struct arena *scratch);
/* The part of story_measure() for conversations and behaviours. */
void measure_runs(emobet_story *story, struct arena *scratch);
/* Works out `needs`, and numbers the nodes, once the tree is whole. */
void story_measure(emobet_story *story, struct arena *scratch);

/* Visits every node of every scene, in written order. */
#define FOR_NODES(each, story) \
    for (const struct node *(each) = (story)->scenes; (each); (each) = next_in_story(story, each))

const struct node *next_in_story(const emobet_story *story, const struct node *node);

#endif
