/* What each NPC has done in a test, as its action events tell it. */
#ifndef CHECK_DEEDS_H
#define CHECK_DEEDS_H

#include "story/story.h"

enum deed_fact { DEED_STARTED, DEED_ABORTED, DEED_RUNNING, DEED_FACT_COUNT };

struct deeds *deeds_new(struct arena *arena, const emobet_story *story);
void note_deed(struct deeds *deeds, uint32_t npc, const emobet_event *event);
/* Forgets all but what is running. */
void forget_past_deeds(struct deeds *deeds);
/* In both of these, PERSON_CURRENT stands for everyone. */
bool has_deed(const struct deeds *deeds, uint32_t who, const char *action, enum deed_fact fact);
/* "Guard started 'attack', broke off 'patrol', is doing 'attack'", in about `room` bytes. */
const char *deeds_in_words(const struct deeds *deeds, uint32_t who, size_t room);

#endif
