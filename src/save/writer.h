/* What the two halves of writing a save share. */
#ifndef SAVE_WRITER_H
#define SAVE_WRITER_H

#include "save/save.h"
#include "story/game.h"

struct writer {
    struct arena *arena;
    const emobet_game *game;
};

/* Both return `value`, which now belongs to its parent. Without memory they jump
 * out, so a container is attached before it is filled. */
json_t *add_field(struct writer *writer, json_t *object, const char *key, json_t *value);
json_t *add_item(struct writer *writer, json_t *array, json_t *value);

void write_place(struct writer *writer, json_t *save);
void write_marks(struct writer *writer, json_t *save);

extern const char *const mark_names[MARK_COUNT];

#endif
