/* What has happened in a game, kept unwrapped so that any width can show it. */
#ifndef TUI_TRANSCRIPT_H
#define TUI_TRANSCRIPT_H

#include "story/game.h"

enum entry_kind {
    ENTRY_NARRATION,
    ENTRY_SPEECH,
    ENTRY_ACTION,  /* an option that is not spoken */
    ENTRY_FEELING, /* its text is a short note */
    ENTRY_BRANCH,  /* it has only a `why` */
    ENTRY_TIME,
    ENTRY_ENDING,
    ENTRY_PROBLEM,
};

struct entry {
    enum entry_kind kind;
    uint32_t person;
    const char *text, *why;
    /* ENTRY_FEELING */
    struct pad mood_before, mood;
    const emobet_emotion *emotions;
    size_t emotion_count;
};

struct transcript {
    struct arena arena;
    VECTOR(struct entry) entries;
    double minutes; /* when the last entry happened */
};

void transcript_add(struct transcript *transcript, enum entry_kind kind, uint32_t person,
                    const char *text);
void transcript_record(struct transcript *transcript, const emobet_game *game,
                       const emobet_event *event);

#endif
