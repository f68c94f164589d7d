/* Compiles a located YAML tree to a story.
 *
 * story_reader.c first collects the names that every included file defines, so order never
 * matters. Then each reader turns its part of the tree into the story's structs, with names
 * resolved to indices. This header has what the readers share. */
#ifndef COMPILE_COMPILER_H
#define COMPILE_COMPILER_H

#include "affect/plutchik.h"
#include "story/story.h"
#include "yaml/fields.h"
#include "yaml/tree.h"

enum mention_kind {
    MENTION_SCENE,
    MENTION_NPC,
    MENTION_EVENT,
    MENTION_VARIABLE,
    MENTION_DEFINE,
    MENTION_PARAMETER,
    MENTION_ID,
    MENTION_OLD_NAME
};

/* One place where a name of the writer's own is written. `name` is part of the item's text. */
struct mention {
    enum mention_kind kind;
    bool is_definition;
    const struct item *item;
    struct slice name;
    const char *scene; /* that a parameter belongs to */
    bool is_question;  /* on a variable's definition: it is one of `questions` */
};

/* For an editor. It is told of unknown names too. */
struct mention_listener {
    void (*hear)(struct mention mention, void *context);
    void *context;
};

/* Names, each with the item that defines it. */
struct definitions {
    const char *noun;
    enum mention_kind kind;
    struct names *names;
    VECTOR(const struct item *) items;
};

struct compiler {
    struct loader *loader;
    emobet_story *story;
    const struct story_options *options; /* or NULL */
    struct mention_listener listener;
    struct definitions scenes, npcs, events, variables, derived, ids, renamed;
    const struct node *scene;              /* whose parameters can be named; or NULL */
    const struct plural_rule *plural_rule; /* of the text being read */
    const char *language;
    uint8_t *derived_states;            /* by derived value, while they are read */
    VECTOR(struct mention) counted_ids; /* in chosen(), which may come before the step */
    struct names questions;             /* those of the variables that are stand-ins */
    bool has_all_ids;                   /* so that chosen() need not wait */
    const struct item **written_names;  /* by NPC: its `name`, or NULL */
    /* Some definitions could not be read, so an unknown name proves nothing. */
    bool definitions_lost;
    bool tables_unknown; /* the same, for routine tables */
    bool has_routines;
    struct plutchik_config plutchik_config; /* the story's, from which each NPC's starts */
    size_t longest_npc_key;
    VECTOR(struct operation) code; /* of the expression being read */
};

struct compiler compiler_for(struct loader *loader, emobet_story *story);
void tell_mention(const struct compiler *compiler, struct mention mention);
/* For a name that is found some other way than by resolve(). */
void note_use(const struct compiler *compiler, const struct definitions *table,
              const struct item *item, struct slice name);
/* Reports a second definition of `name`, which is part of the item's key, or else of its value. */
void define(struct compiler *compiler, struct definitions *table, struct slice name,
            const struct item *item);
uint32_t keep_string(struct compiler *compiler, struct slice text);

/* Warns if curly quotes would become part of a value that is compared, and not only shown. */
void check_curly_quotes(struct loader *loader, const struct item *item);

void offer_names(const struct compiler *compiler, struct guess *guess, const struct names *names);

/* Each takes a part of a scalar, and reports it if it names nothing. */
uint32_t resolve(struct compiler *compiler, const struct definitions *table,
                 const struct item *item, struct slice name);
/* An NPC or the player. */
uint32_t resolve_person(struct compiler *compiler, const struct item *item, struct slice name);
enum emotion resolve_emotion(struct loader *loader, const struct item *item, struct slice name);
/* The words for moods that are no octant. */
extern const char *const wider_names[4];
/* "fully hostile, bored" */
mood_set resolve_moods(struct loader *loader, const struct item *item, struct slice list);

/* A name used in an NPC. An NPC file may serve other stories, so there an unknown name gets only a
 * warning, and only if it looks like a misspelling. */
uint32_t resolve_shared(struct compiler *compiler, const struct definitions *table,
                        const struct item *key, bool is_file);
/* A whole item that should be one name. */
uint32_t read_name(struct compiler *compiler, const struct definitions *table,
                   const struct item *item);
/* The same for You, a member of the cast or nobody. */
uint32_t read_person(struct compiler *compiler, const struct item *item, bool is_file,
                     uint32_t otherwise);

/* --- Reads a dialog with its included files --- */

void read_story(struct compiler *compiler, const struct item *root);
bool is_story_key(struct slice key);
/* `renamed:`, once every name is defined. */
void read_renames(struct compiler *compiler);

/* Once the cast and the scenes are read. */
void check_behaviours(struct compiler *compiler);

/* --- The model --- */

/* What a command line puts in place of the story's model, and sets in it. Each may be NULL. */
struct model_choice {
    const char *name, *settings;
};

/* `item` is the story's `model:`, or NULL. */
const struct model *read_model(struct loader *loader, const struct item *item,
                               struct model_choice choice);
void read_model_map(struct loader *loader, const struct item *map, struct model *model);
bool looks_like_model(const struct item *root);

/* --- NPCs, written in a story's cast or in files of their own --- */

/* After the events, which an NPC may see its own way. */
void read_cast(struct compiler *compiler, struct place file);
/* A file may serve many stories, so it may name people and events that this
 * one lacks. */
void read_npc(struct compiler *compiler, const struct item *map, bool is_file, struct npc *npc);
bool is_npc_key(struct slice key);
bool looks_like_npc(const struct item *root);

/* --- An NPC's `memories:` from before the story --- */

/* A memory of an event that the story lacks adds that event, so that a file
 * can bring its own past into any story. */
void read_memories(struct compiler *compiler, const struct item *map, bool is_file,
                   struct npc *npc);

/* --- The `events:` of a story, and an NPC's own view of them --- */

void read_events(struct compiler *compiler);
/* For a memory whose event the story does not define. The event has no doer and no appraisal. */
uint32_t add_remembered_event(struct compiler *compiler, const struct item *memory);
/* Changes what the item gives, and leaves the rest. */
void read_view(struct loader *loader, const struct item *item, struct event_view *view);
/* Once the cast's own views are known too. */
void check_prospects(struct compiler *compiler);
/* For a story that names no model. */
void warn_of_idle_mends(struct compiler *compiler);

/* --- The `plutchik:` of a story or an NPC, and stimuli --- */

/* Changes what the item gives, and leaves the rest. */
void read_plutchik_config(struct loader *loader, const struct item *item,
                          struct plutchik_config *plutchik_config);
/* "rage", or "anger 0.7, surprise". NULL if the item is absent or says "none". */
const struct stimulus *read_stimulus(struct loader *loader, const struct item *item);
/* Each reports what is unknown, and gives the first instead. */
enum basic_emotion resolve_basic_emotion(struct loader *loader, const struct item *item,
                                         struct slice name);
enum stance resolve_stance(struct loader *loader, const struct item *item, struct slice name);

/* --- An NPC's `job:`, `traits:` and `states:`, and a story's use of routine tables --- */

/* The story's own, or else the built-in ones, which are read at the first need. */
const struct routines *need_routines(struct compiler *compiler);
/* From the file that an item names; NULL if the item is absent. */
const struct routines *read_named_routines(struct loader *loader, const struct item *item);
struct routine_config read_routine_config(struct compiler *compiler, const struct item *job,
                                          const struct item *traits, const struct item *states);

/* --- Expressions. Each is NULL once its mistake has been reported --- */

const struct expression *read_condition(struct compiler *compiler, const struct item *item);
/* "gold -= 5": gives the new value, and stores whose it is in `*variable`. */
const struct expression *read_assignment(struct compiler *compiler, const struct item *item,
                                         uint32_t *variable);
/* The variable or parameter of that name; NO_INDEX if it has reported that there is none. */
uint32_t resolve_variable(struct compiler *compiler, const struct item *item, struct slice name);
bool is_variable_name(struct slice name);

/* --- Prose with {placeholders} --- */

const struct text *read_text(struct compiler *compiler, const struct item *item);
void give_name_template(struct compiler *compiler, uint32_t npc, const struct item *item);
/* Once all else is read. */
void read_name_templates(struct compiler *compiler);
/* Takes the plural forms of that language, if they are known, for the texts that follow. */
void set_language(struct compiler *compiler, const char *language);

/* --- `vars:` and `define:` --- */

void read_variables(struct compiler *compiler);
void read_derived_values(struct compiler *compiler);
/* A number, true, false, text or a list, as `vars:` takes it. Its place is the key's. */
struct variable read_plain_value(struct compiler *compiler, const struct item *item);
/* The set of these, which are strings of the story. */
uint32_t keep_set(struct compiler *compiler, struct place at, const uint32_t *members,
                  uint32_t count);

/* --- `questions:` --- */

/* "has_item" of "has_item(text)" */
struct slice question_name_in(const struct item *key);
void read_question(struct compiler *compiler, struct variable *stand_in, const struct item *item);

/* --- Scenes with parameters --- */

/* The key without its parameters. */
struct slice scene_name_in(const struct compiler *compiler, const struct item *key);
void read_parameters(struct compiler *compiler, struct node *scene, const struct item *key);
/* "shop", or "shop(markup = 2)" */
void read_jump(struct compiler *compiler, struct node *jump, const struct item *value);

/* --- `id:` --- */

void define_id(struct compiler *compiler, struct node *node, const struct item *item);
/* For chosen(). */
uint32_t count_id(struct compiler *compiler, const struct item *item, struct slice name);
/* Once every step is read. */
void resolve_counted_ids(struct compiler *compiler);

#endif
