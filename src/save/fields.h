/* The fields of a save. Nobody edits a save by hand, so the first bad field ends the load, and
 * the readers here never return a bad value. */
#ifndef SAVE_FIELDS_H
#define SAVE_FIELDS_H

#include "base/decimal.h"
#include "base/loader.h"
#include "game/game.h"
#include "save/landmarks.h"
#include "save/losses.h"
#include "save/save.h"

struct writer {
    struct arena *arena;
    emobet_game *game; /* a copy, so its walker can be moved */
    json_t *outlines;
    struct scene_index *indexes;       /* by scene; empty until one is needed */
    struct positions doers, prospects; /* the only likings and events that can be under way */
};

/* Both return `value`, which now belongs to its parent. Without memory they jump
 * out, so a container is attached before it is filled. */
json_t *add_field(struct writer *writer, json_t *object, const char *key, json_t *value);
json_t *add_item(struct writer *writer, json_t *array, json_t *value);

json_t *pad_to_json(struct pad pad);
/* As text, because many JSON readers round numbers this large. */
json_t *word_to_json(uint64_t word);

/* Also adds the scene's outline to the save. */
struct scene_index outline_scene(struct writer *writer, uint32_t scene);
/* Their label and their clues. */
void add_twins(struct writer *writer, json_t *object, const struct scene_index *nodes,
               struct positions twins);

struct spent_option {
    const struct node *node;
    const char *clues; /* as they were saved */
};

struct reader {
    struct loader *loader;
    struct place file;
    const emobet_story *story;
    emobet_game *game;
    struct renames renames;
    struct losses losses;
    struct old_scene *old_scenes; /* by saved name */
    struct scene_index **indexes; /* by today's scene; NULL until one is needed */
    VECTOR(struct spent_option) spent_options;
};

#define ANY_TIME ((struct bounds){-1e300, 1e300})

_Noreturn void report_damage(struct reader *reader, const char *key);
json_t *get_field(struct reader *reader, const json_t *object, const char *key, json_type type);
/* `key` only names the value in a report. */
double as_number(struct reader *reader, const json_t *value, const char *key, struct bounds bounds);
const char *as_text(struct reader *reader, const json_t *value, const char *key);
uint32_t as_keyword(struct reader *reader, const char *word, const char *key,
                    const char *const *keywords, size_t count);
double get_number(struct reader *reader, const json_t *object, const char *key,
                  struct bounds bounds);
uint32_t get_count(struct reader *reader, const json_t *object, const char *key, double most);
const char *get_text(struct reader *reader, const json_t *object, const char *key);
/* Sixty-four bits, written as text. */
uint64_t get_word(struct reader *reader, const json_t *object, const char *key);
uint32_t get_keyword(struct reader *reader, const json_t *object, const char *key,
                     const char *const *keywords, size_t count);
bool get_truth(struct reader *reader, const json_t *object, const char *key);
struct pad get_pad(struct reader *reader, const json_t *object, const char *key, double limit);
struct clue_list get_twins(struct reader *reader, const json_t *object);
uint32_t get_twin(struct reader *reader, const json_t *object, const struct clue_list *twins);
/* NULL if it had no id, or no node has it now. */
const struct node *get_node_by_id(const struct reader *reader, const json_t *object);
void lose(struct reader *reader, enum loss loss, const char *name);
/* Someone who has left the cast is nobody. */
uint32_t person_saved_as(const struct reader *reader, const char *name);
/* The same, but that one is lost. */
uint32_t person_named(struct reader *reader, const char *name);
uint32_t get_person(struct reader *reader, const json_t *object, const char *key);

/* values.c */
json_t *value_to_json(struct writer *writer, uint32_t variable, double value);
bool is_first_value(const emobet_game *game, uint32_t variable, double value);
/* Into the variable, or into the parameter of the running scene. */
void read_value(struct reader *reader, const json_t *value, uint32_t variable);
/* Of an object's values, in bytes. */
size_t longest_text_in(json_t *values);
/* The string's number in this game, whether or not the story still has it. */
uint32_t game_string_for(struct reader *reader, const char *text);

/* npc_state.c */
void write_saved_cast(struct writer *writer, json_t *save);
void read_saved_cast(struct reader *reader, const json_t *save);

/* place.c */
/* Where the walker's strand stands, as a list of the scenes that are running. */
void write_place(struct writer *writer, json_t *levels);
/* For a strand whose phase is set. Returns the level that is not found, or NULL. It counts the
 * `parallel`s that are above the strand. */
const json_t *read_place(struct reader *reader, const json_t *levels, uint32_t *parallels);
/* Starts the scene of that level again, in a conversation. */
void restart_level(struct reader *reader, const json_t *level);

/* runs.c */
void write_conversations(struct writer *writer, json_t *save);
void write_behaviour(struct writer *writer, json_t *saved_npc, uint32_t npc);
/* Adds the room that they need. */
void make_room_for_runs(struct reader *reader, const json_t *save, struct game_extras *extras);
void read_conversations(struct reader *reader, const json_t *save);
void read_behaviour(struct reader *reader, const json_t *saved_npc, uint32_t npc);

/* branches.c */
enum branch_change { BRANCH_SAME, BRANCH_WRAPPED, BRANCH_REWORDED, BRANCH_OTHER };

enum branch_change compare_branches(struct reader *reader, const char *saved,
                                    const struct node *node);

/* marks.c */
void write_marks(struct writer *writer, json_t *save);
void read_marks(struct reader *reader, const json_t *save);

#endif
