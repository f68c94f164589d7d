/* `emobet npc`: who one NPC is once its ranges are drawn, and how it takes events. */
#ifndef RESEARCH_NPC_REPORT_H
#define RESEARCH_NPC_REPORT_H

#include "game/game.h"
#include "yaml/tree.h"

struct emotion_list {
    VECTOR(emobet_emotion) list;
};

/* How the NPC is at one moment. */
struct npc_snapshot {
    struct plutchik_state plutchik;
    struct emotion_list feels;
    struct pad mood;
    double liking; /* for the player */
};

/* One event, or a stretch of time, and what came of it. */
struct response {
    const char *event;
    struct wheel change;
    struct emotion_list caused;
    struct npc_snapshot after;
    const char *doer; /* its key, if another NPC did the event; or NULL */
    double liking_for_doer;
};

struct npc_report {
    const char *name;
    uint64_t seed;
    const struct npc *npc;
    const emobet_story *story; /* NULL outside one */
    uint32_t index;            /* in its cast */
    const struct routines *routines;
    struct mind mind;
    struct villager villager;
    struct npc_snapshot at_first; /* only if there are responses */
    VECTOR(struct response) responses;
    const char *yaml; /* an NPC file of it as drawn; NULL for one from a story */
};

struct npc_report_request {
    const char *path;  /* or NULL */
    const char *table; /* or NULL */
    emobet_game *game; /* if set, the NPC is number `index` of its cast */
    uint32_t index;
    const char *events; /* "rage, wait 10 minutes, trust 0.4"; or NULL */
    uint64_t seed;
};

/* "farmer"; NULL if it has no job. */
static inline const char *job_name(const struct routines *routines, const struct villager *villager)
{
    return villager->job == NONE ? NULL : routines->actions.items[villager->job].worker;
}

/* With neither a path nor a game, a random NPC. It lasts as long as the arena. */
emobet_status make_npc_report(struct arena *arena, const struct npc_report_request *request,
                              emobet_problems *problems, struct npc_report *npc_report);
/* npc_events.c: adds a response for each entry of the list. */
void play_events(struct loader *loader, struct npc_report *report, const struct item *list);
/* npc_writer.c: `written` is its file, whose other keys are kept as they stand; or NULL. */
const char *npc_report_as_yaml(struct arena *arena, const struct npc_report *npc_report,
                               const struct item *written);

#endif
