/* Reads the fields of a save. Unlike a story, a save is not mended by hand, so
 * the first bad field ends the load, and these never return a bad value. */
#ifndef SAVE_READER_H
#define SAVE_READER_H

#include "format/quantities.h"
#include "save/save.h"
#include "story/game.h"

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

void read_saved_npc(struct reader *reader, const json_t *saved, uint32_t npc);
void read_place(struct reader *reader, const json_t *save);
void read_marks(struct reader *reader, const json_t *save);

#endif
