/* A world's file, loaded: a map, and a story whose cast has been given homes and bodies.
 * emobet-world(5) describes it. */
#ifndef ROAM_WORLD_CONFIG_H
#define ROAM_WORLD_CONFIG_H

#include "roam/cellar_plan.h"
#include "story/story.h"
#include "yaml/tree.h"

/* What a letter on the map stands for. */
struct map_place {
    char letter, look;
    const char *name, *sign; /* the latter may be NULL */
    uint32_t actions;        /* one bit for each that is done here */
    bool is_home, is_social;
    struct place at;
};

/* One patch of a place's letter. */
struct site {
    const struct map_place *map_place;
    VECTOR(struct point) spots; /* where people stand: not in the way of a door */
    struct point top_left, top_right;
    uint16_t *distances;
};

enum rank { NEIGHBOUR, VILLAGER, CREATURE };

struct role {
    enum rank rank;
    const char *name;
    char glyph;    /* 0 for the name's first letter */
    uint32_t talk; /* a scene */
    int health, harm;
    unsigned first_level;
    bool has_families; /* each HOUSEHOLD of them in turn has one surname and one home */
    uint32_t first_npc, npc_count;
};

/* What one member of the cast is in the world. */
struct part {
    const struct role *role;        /* NULL if it has no body */
    const struct site *home, *work; /* the latter may be NULL */
};

/* One of a list of `levels`. */
struct level_config {
    const char *name, *goal; /* each may be NULL */
    struct cellar_style style;
    VECTOR(const struct role *) kinds; /* empty for any */
};

struct item_type {
    const char *name;
    char glyph;
    uint32_t variable;
    uint32_t give, use; /* scenes, or NO_INDEX */
};

/* The scenes that the world plays by name; a story may lack any of them. */
enum cue {
    CUE_WELCOME,
    CUE_APPROACH,
    CUE_ATTACK,
    CUE_WOUND,
    CUE_DEFEAT,
    CUE_BEFRIEND,
    CUE_DESCEND,
    CUE_OFFER,
    CUE_TRIUMPH,
    CUE_FAINT,
    CUE_MORNING, /* the world file names this one */
    CUE_COUNT
};

/* The variables that the world and its story share. */
enum shared {
    HEALTH,
    MAX_HEALTH,
    LEVEL,
    EXPERIENCE,
    MIGHT,
    COINS,
    DEPTH,
    TOKEN,
    NEARBY,
    ASLEEP,
    IS_CREATURE,
    STAT_COUNT
};

extern const char *const cue_names[CUE_COUNT];
extern const char *const stat_names[STAT_COUNT];

enum { MOST_ITEMS = 9, DEEPEST_LEVEL = 100, HOUSEHOLD = 5 };

struct world_config {
    struct arena arena; /* holds the world's own file; what is read with the story is the story's */
    emobet_story *story; /* the caller's to free, just before this */
    uint64_t seed;
    const char *story_path, *goal;
    unsigned levels;
    /* NULL if the file only counts them. Then a level is made afresh at each visit. */
    const struct level_config *level_configs;
    struct map map;
    struct point bed, steps;
    VECTOR(struct map_place) map_places;
    VECTOR(struct site) sites;
    const struct site **site_at; /* by cell; or NULL */
    VECTOR(struct role) roles;
    struct part *parts; /* by NPC */
    VECTOR(struct item_type) items;
    VECTOR(uint32_t) gossip; /* events */
    uint32_t cues[CUE_COUNT], stats[STAT_COUNT];
};

/* The seed names the villagers and deals out their homes. */
emobet_status world_config_open(const char *path, uint64_t seed, emobet_problems *problems,
                                struct world_config **out);
void world_config_free(struct world_config *config);

/* --- The parts of the reader --- */

/* map_reader.c */
void read_village(struct loader *loader, struct world_config *config, const struct item *places,
                  const struct item *map);
/* One character of ASCII that can be seen. */
char read_glyph(struct loader *loader, const struct item *item, char otherwise);
/* The first site of the letter that the item gives; NULL if it is absent or bad. */
const struct site *read_site(struct loader *loader, const struct world_config *config,
                             const struct item *item);

/* behaviour_reader.c */
/* The scene of any NPC that is given no behaviour. */
const struct item *built_in_tree(struct loader *loader);
/* Gives them that scene, and reports each action and question that the world does not know. */
void complete_behaviours(struct loader *loader, emobet_story *story);

/* level_reader.c: after the people */
void read_levels(struct loader *loader, struct world_config *config, const struct item *item);

/* names_reader.c */
void name_villagers(struct loader *loader, emobet_story *story, const struct role *role,
                    const struct item *names, uint64_t seed);
void name_creatures(struct loader *loader, emobet_story *story, const struct role *role,
                    const struct item *names, uint64_t seed);

/* people_reader.c */
struct people {
    const struct item *neighbours, *villagers, *creatures;
};

/* Villagers and creatures, as more of a story's `cast:`. */
const struct item *generated_cast(struct loader *loader, struct people people, uint64_t seed);
void read_people(struct loader *loader, struct world_config *config, struct people people,
                 uint64_t seed);

/* world_reader.c */
uint32_t find_in_story(struct loader *loader, const struct names *names, const char *noun,
                       struct place at, struct slice name);
uint32_t read_scene(struct loader *loader, const emobet_story *story, const struct item *item);
/* Whether the map has the key; if not, that is reported. */
bool need_key(struct loader *loader, const struct item *map, const struct item *value,
              const char *key);

#endif
