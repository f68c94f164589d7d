/* The fields of a save. Nobody edits a save by hand, so the first bad field ends the load, and
 * the readers here never return a bad value. */
#ifndef SAVE_FIELDS_H
#define SAVE_FIELDS_H

#include "base/decimal.h"
#include "base/loader.h"
#include "game/game.h"
#include "save/save.h"

struct writer {
    struct arena *arena;
    const emobet_game *game;
};

/* Both return `value`, which now belongs to its parent. Without memory they jump
 * out, so a container is attached before it is filled. */
json_t *add_field(struct writer *writer, json_t *object, const char *key, json_t *value);
json_t *add_item(struct writer *writer, json_t *array, json_t *value);

json_t *pad_to_json(struct pad pad);
/* As text, because many JSON readers round numbers this large. */
json_t *word_to_json(uint64_t word);

struct reader {
    struct loader *loader;
    struct place file;
    const emobet_story *story;
    emobet_game *game;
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
/* Someone who has left the cast is nobody. */
uint32_t get_person(struct reader *reader, const json_t *object, const char *key);
/* The string's number in this game, whether or not the story still has it. */
uint32_t game_string_for(struct reader *reader, const char *text);

/* npc_state.c */
void write_saved_npc(struct writer *writer, json_t *saved, uint32_t npc);
void read_saved_npc(struct reader *reader, const json_t *saved, uint32_t npc);

/* place.c */
void write_place(struct writer *writer, json_t *save);
void read_place(struct reader *reader, const json_t *save);
void write_marks(struct writer *writer, json_t *save);
void read_marks(struct reader *reader, const json_t *save);

#endif
