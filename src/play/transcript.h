/* What has happened in a game, kept unwrapped so that any width can show it. */
#ifndef PLAY_TRANSCRIPT_H
#define PLAY_TRANSCRIPT_H

#include "play/moves.h"
#include "play/phrases.h"

enum entry_kind {
    ENTRY_NARRATION,
    ENTRY_SPEECH,
    ENTRY_ACTION,  /* an option that is not spoken, or a typed answer */
    ENTRY_FEELING, /* its text is a short note */
    ENTRY_BRANCH,  /* it has only a `why`: of an arm, a line or a signal */
    ENTRY_TIME,
    ENTRY_ENDING,
    ENTRY_PROBLEM,
    ENTRY_DEED, /* an action of an NPC has started or ended */
    /* These three follow an ending. */
    ENTRY_TITLE,
    ENTRY_RECAP,
    ENTRY_COUNT, /* of the endings found */
    ENTRY_KIND_COUNT
};

/* As saves and hosts have them. */
extern const char *const entry_kind_names[ENTRY_KIND_COUNT];

/* What might be said to the player of a feeling: see remarks.c. It matters only during its turn. */
struct remark {
    double weight; /* 0 if nothing is */
    bool is_rumour;
    enum phrase alone, with_deed;
    uint32_t event; /* NO_INDEX unless the player knows its `about` */
};

struct entry {
    enum entry_kind kind;
    uint32_t person;
    const char *name;      /* ENTRY_SPEECH: what the speaker was called then */
    const char *direction; /* or NULL */
    const char *const *tags;
    size_t tag_count;
    const char *text;
    const char *why;    /* empty if there is nothing to explain */
    const char *note;   /* in place of `text` in the player's view; or NULL */
    const char *reason; /* in place of `why` there; or NULL */
    struct slice json;  /* as a save holds it; empty until one has */
    /* ENTRY_FEELING */
    const char *reminder; /* the feeling and its cause, in one line */
    struct remark remark;
    struct pad mood_before, mood;
    const emobet_emotion *emotions;
    size_t emotion_count;
};

struct transcript {
    struct arena arena;
    VECTOR(struct entry) entries;
    double minutes; /* when the last entry happened */
};

/* From DETAIL_FEELINGS on, each level shows what the one before it does. */
enum detail { DETAIL_STORY, DETAIL_PLAYER, DETAIL_FEELINGS, DETAIL_DEEDS, DETAIL_WHY };

static inline bool entry_is_of_ending(const struct entry *entry)
{
    return entry->kind == ENTRY_ENDING || entry->kind >= ENTRY_TITLE;
}

static inline bool entry_is_note(const struct entry *entry)
{
    return entry->kind == ENTRY_FEELING || entry->kind == ENTRY_BRANCH || entry->kind == ENTRY_DEED;
}

/* NULL if the entry is hidden at this detail. */
const char *entry_text(const struct entry *entry, enum detail detail);
/* The entry lasts until the next is added. */
struct entry *transcript_add(struct transcript *transcript, enum entry_kind kind, uint32_t person,
                             const char *text);
void transcript_record(struct transcript *transcript, emobet_game *game, const emobet_event *event);
/* Before the move is made. An option that is spoken is left to its own line. */
void transcript_record_move(struct transcript *transcript, emobet_game *game, struct move move);
/* An event as the player should read of it. */
const char *event_in_words(struct arena *arena, const emobet_story *story, uint32_t event);

/* --- "Why this reply?" --- */

/* An entry's own reasons, then the feelings that had last moved its speaker. */
const char *explain_entry(struct arena *arena, const struct transcript *transcript, uint32_t index);

#endif
