/* Texts and sets as values, and prose with its placeholders filled in.
 *
 * A text that the story does not have, because it was typed, joined or saved, is written into
 * the game's block, and its value says where. It never changes afterwards, so values are copied
 * freely. New ones go on top. When they have filled their room, those that variables still hold
 * are copied to the other half of the store. So no text is ever allocated. */
#ifndef GAME_TEXTS_H
#define GAME_TEXTS_H

#include "game/game.h"

/* Values from here up are not the story's strings: first NPCs' names that are filled in, then
 * offsets into the store. */
#define FIRST_NAME_VALUE (UINT32_C(1) << 30)
#define FIRST_MADE_VALUE (UINT32_C(1) << 31)
#define MOST_MADE_TEXT (UINT32_C(1) << 29)

enum { DECIMALS_IN_TEXT = 6 };

/* --- texts.c --- */

/* Any textual value, untranslated. */
const char *value_text(emobet_game *game, double value);
/* These make a value on top of the store. They give NaN if it would pass a limit. */
double make_text(emobet_game *game, struct slice text);
double join_texts(emobet_game *game, const char *left, const char *right);
double unite_sets(emobet_game *game, const char *left, const char *right);
double remove_members(emobet_game *game, const char *left, const char *right);
/* Call it once the values that have just been made are in their variables. */
void tidy_texts(emobet_game *game);

/* Takes a set's next member off `*rest`; false after the last. */
bool next_member(const char **rest, struct slice *member);
bool has_members(const char *set, const char *members);
uint32_t count_members(const char *set);

/* --- evaluate.c --- */

/* As evaluate(), for a value that is to be kept in a variable. */
double evaluate_to_keep(emobet_game *game, const struct expression *expression, uint32_t npc);

/* --- filling.c --- */

struct filling {
    struct text_space *space;
    uint32_t npc;      /* the current one */
    uint32_t turn;     /* how often the step has run before */
    bool is_for_host;  /* so that nothing is translated */
    uint64_t variants; /* gets a bit for each that is shown */
};

const char *fill_contents(emobet_game *game, const struct text *text, struct filling *filling);
/* Where a variation shows nothing, it leaves no double space, and none before a full stop, a comma
 * or the end of the line. There `after` is empty. */
void close_gap(struct slice *before, struct slice *after);
/* Its text is added to the game's `event_space`. */
emobet_value public_value(emobet_game *game, const char *name, enum value_type type, double value);
/* For an NPC that has a name_template. */
const char *filled_name(emobet_game *game, uint32_t npc, bool is_shown);

static inline const char *fill_in(emobet_game *game, const struct text *text,
                                  struct filling *filling)
{
    return text->contents ? fill_contents(game, text, filling) : text->first.words;
}

#endif
