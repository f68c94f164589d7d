/* What the player saw or could tell, in everyday words. It draws and prints nothing.
 *
 * A playthrough keeps a list of sightings: whom the player has met, and which events they did or
 * saw. Every sentence here asks that list first, and so cannot give away a stranger or a secret.
 * The list only grows, so undo cuts it back, as it does the transcript. */
#ifndef PLAY_PLAYER_VIEW_H
#define PLAY_PLAYER_VIEW_H

#include "play/phrases.h"
#include "play/playthrough.h"
#include "save/renames.h"

/* --- sightings.c: what the player knows --- */

/* Takes in the game's latest event, which the transcript has just recorded. */
void observe(struct playthrough *playthrough, const emobet_event *event);
/* Those who are with the player. Someone whom only a `who` brings in is not. */
struct npc_list on_stage(const emobet_game *game);
bool is_among(struct npc_list list, uint32_t npc);
bool is_on_stage(const emobet_game *game, uint32_t npc);
/* NULL if the player has not met them. */
const struct sighting *last_meeting(const struct playthrough *playthrough, uint32_t npc);
/* Whether it is the player's doing, and in this game. */
bool is_own_deed(const struct playthrough *playthrough, uint32_t event);
/* Its `about`; NULL if it has none, or if the player neither did nor saw it. */
const char *known_about(const struct playthrough *playthrough, uint32_t event);

struct sway {
    uint32_t event;
    double amount;
};

struct sways {
    VECTOR(struct sway) list; /* the greatest first */
};

/* The player's deeds that have an `about`, and how far each has moved the NPC's liking. */
struct sways sways_of(struct arena *arena, const struct playthrough *playthrough, uint32_t npc,
                      bool with_hearsay);

/* Those that differ only in their amounts are made one. */
struct sightings merged_sightings(struct arena *arena, const struct sightings *all);
json_t *sightings_to_json(const emobet_story *story, struct sightings sightings);
/* For a save that has none, they are worked out from the game. */
void sightings_from_json(struct playthrough *playthrough, const struct renames *renames,
                         const json_t *saved);

/* --- impressions.c: how someone comes across --- */

struct impression {
    enum phrase label, sentence;
};

struct impression how_they_seem(emobet_game *game, uint32_t npc);
struct impression how_they_stand(double liking);
/* How an emotion shows; PHRASE_COUNT if it does not. */
enum phrase look_of_emotion(enum emotion emotion);
bool is_pleasant_emotion(enum emotion emotion);
/* With the NPC's name, and the `about` of the event, which may be NO_INDEX. */
const char *sentence_of(struct arena *arena, const struct playthrough *playthrough,
                        enum phrase which, uint32_t npc, uint32_t event);

/* "Pleased that you helped." */
const char *sway_in_words(struct arena *arena, const struct playthrough *playthrough, uint32_t npc,
                          struct sway sway);

enum { MOST_SWAYS_SHOWN = 6 };

struct acquaintance {
    uint32_t npc;
    const char *name;
    const char *seems; /* NULL unless they are here */
    const char *stands;
    double liking; /* as the player last saw it */
};

struct acquaintances {
    VECTOR(struct acquaintance) list;
};

/* Those on stage; but nobody once a story is over. */
struct npc_list company_of(const struct playthrough *playthrough);
/* Those who are `here`, and then everyone else whom the player has met. */
struct acquaintances list_acquaintances(struct arena *arena, const struct playthrough *playthrough,
                                        struct npc_list here);
/* A creature's place in the cast is used again, so it is nobody once it is out of sight. */
bool is_wild(const struct playthrough *playthrough, uint32_t npc);

/* --- remarks.c: the few notes of a turn --- */

/* For an emotion event, whose entry is the transcript's last. */
void remark_on(struct playthrough *playthrough, const emobet_event *event);

/* --- everyday_reasons.c: "Why this line?" --- */

/* Of the game's latest line; NULL if the player could tell nothing. */
const char *reason_for_line(struct playthrough *playthrough, const emobet_event *event);
/* The same for what someone does on a map. */
const char *reason_for_deed(struct playthrough *playthrough, uint32_t npc);
bool can_ask_about(const struct playthrough *playthrough, uint32_t index);
/* On the test bed it has the numbers. */
const char *explain_in_view(struct arena *arena, const struct playthrough *playthrough,
                            uint32_t entry);

/* --- endings.c --- */

/* Adds the title, a recap and any count of endings found. `name` may be NULL. A save leaves these
 * entries out if they are the last. */
void add_ending(struct playthrough *playthrough, const char *name);

#endif
