/* A game of `emobet roam`: bodies on a map, around one ordinary game that holds every mind.
 * Whatever is said or done to someone is a scene of that game's story. */
#ifndef ROAM_WORLD_H
#define ROAM_WORLD_H

#include "base/problems.h"
#include "game/game.h"
#include "roam/cellar_plan.h"
#include "roam/world_config.h"

enum area_id { AWAY, IN_VILLAGE, IN_CELLAR, AREA_COUNT };

struct body {
    enum area_id where;
    struct point at, post;
    int health, max_health;
    enum stance stance; /* as the player last saw it */
    bool was_befriended;
    double aloof_until; /* until then, it ignores the player's approach */
    double down_until;
};

/* Something on the cellar floor. */
struct thing {
    struct point at;
    bool is_token;
    uint32_t which; /* token or item */
};

struct area {
    struct map map;
    uint16_t *occupants; /* by cell, not counting the player */
};

/* What the digits answer. */
enum prompt_kind { ASK_NOTHING, ASK_PLACE, ASK_PERSON, ASK_GIFT, ASK_ITEM, QUESTION_COUNT };

/* Either function may be NULL. */
struct world_listener {
    void (*hear_event)(void *context, const emobet_event *event);
    void (*hear_text)(void *context, const char *text);
    void *context;
};

/* A cue, with what its scene is to be told. */
struct call {
    enum cue cue;
    uint32_t npc;
    int earshot;
    unsigned depth, token;
};

enum { MOST_CALLS = 16, MOST_PRESENT = 24, MOST_THINGS = TOKEN_COUNT + MOST_FINDS };

struct world {
    struct arena arena;
    const struct world_config *config;
    emobet_game *game;
    struct world_listener listener;
    struct rng rng;
    struct body *bodies; /* by NPC */
    struct area areas[AREA_COUNT];

    /* The player */
    enum area_id where;
    struct point at;
    uint32_t tokens; /* one bit for each that is carried */
    uint32_t chosen; /* who was last picked or dealt with, or PERSON_NOBODY */
    enum prompt_kind question;
    bool is_in_bed, has_won;
    struct call calls[MOST_CALLS]; /* those that wait for a conversation to end */
    unsigned call_count;

    /* The cellars */
    unsigned depth; /* of this level, or of the one that the steps lead to */
    uint32_t levels_made;
    bool seen[CELLAR_WIDTH * CELLAR_HEIGHT];
    struct thing things[MOST_THINGS];
    unsigned thing_count;

    /* Room to work; none of it is saved. */
    struct distances to_player, to_goal;
    bool knows_way_to_player;
    struct npc_list present_list;
    uint32_t present[MOST_PRESENT + 1];
    bool is_passing; /* the scene is one of passing by */
};

#define FOR_BODIES(npc, world) \
    for (uint32_t npc = 0; (npc) < story_npc_count((world)->game->story); (npc)++)

/* world.c */
/* Everyone is at home. It borrows both arguments. */
struct world *world_new(const struct world_config *config, emobet_game *game);
void world_free(struct world *world);
/* For a new game: puts everyone where the hour has them, and plays the welcome. */
void world_begin(struct world *world);
void narrate(struct world *world, const char *format, ...) PRINTF_LIKE(2, 3);
/* For a sentence: "Ida", but "the Ferret". */
struct mention_text {
    char text[MESSAGE_SIZE];
};

struct mention_text mention(const struct world *world, uint32_t npc);
/* Narrates a sentence whose subject is the NPC. */
void narrate_of(struct world *world, uint32_t npc, const char *format, ...) PRINTF_LIKE(3, 4);
void move_body(struct world *world, uint32_t npc, enum area_id where, struct point at);
void send_home(struct world *world, uint32_t npc);
void move_player(struct world *world, enum area_id where, struct point at);
/* PERSON_NOBODY if nobody stands there. */
uint32_t body_at(const struct world *world, struct point at);
/* Open, and with nobody on it. */
bool is_free(const struct world *world, enum area_id where, struct point at);

/* turn.c */
void pass_turn(struct world *world);
void sleep_until_morning(struct world *world);
/* The experience at which the player reaches a level. */
double experience_for(double level);

/* encounters.c */
/* With `npc` as the current NPC, unless it is nobody, and those within `earshot` present.
 * No conversation may be open. */
void play_scene(struct world *world, uint32_t scene, uint32_t npc, int earshot);
/* The same, if the story has the scene; but it waits for an open conversation to end. */
void play_cue(struct world *world, enum cue cue, uint32_t npc, int earshot);
void play_offer(struct world *world, enum token token);
void play_waiting_cues(struct world *world);
void take_reply(struct world *world, size_t option);
/* After a load: offers the menu again at which the game was saved. */
void resume_scene(struct world *world);

/* village.c */
void go_about_day(struct world *world, uint32_t npc);
void gossip(struct world *world);
void join_the_day(struct world *world, uint32_t npc);
bool is_asleep(const struct world *world, uint32_t npc);
/* Whether it has reached the place of what it is doing. */
bool has_arrived(const struct world *world, uint32_t npc);

/* stances.c */
/* One turn of one NPC, as its stance has it. */
void behave(struct world *world, uint32_t npc);
/* One step down `distances`; false if there is none. */
bool step_along(struct world *world, uint32_t npc, const uint16_t *distances);
void step_toward(struct world *world, uint32_t npc, struct point goal);
/* False if the blow has knocked it out. */
bool withstands(struct world *world, uint32_t npc, int harm);
void knock_out(struct world *world, uint32_t npc);

/* cellars.c */
void enter_cellars(struct world *world);
void leave_cellars(struct world *world, struct point to);
void pick_up(struct world *world);
void touch_totem(struct world *world);

/* sight.c */
enum { CELLAR_SIGHT = 7, DAY_SIGHT = 9, NIGHT_SIGHT = 5 };

bool is_night(const struct world *world);
/* How far an act of the player's is seen. */
int sight_range(const struct world *world);
/* Whether the map shows who stands there. */
bool is_in_view(const struct world *world, struct point at);
void look_around(struct world *world);
/* Those within `range` with no wall between, nearest first. Returns how many. */
uint32_t find_witnesses(const struct world *world, int range, uint32_t *npcs, uint32_t most);
/* Those whom the side of the screen lists: attackers first, and last those who are asleep, out
 * cold or following. */
uint32_t list_nearby(const struct world *world, uint32_t *npcs, uint32_t most);
bool is_nearby(const struct world *world, uint32_t npc);
/* Whom talking, giving and fighting mean; or PERSON_NOBODY. */
uint32_t target_of(const struct world *world);

static inline double *stat_of(const struct world *world, enum shared stat)
{
    return &world->game->variables[world->config->stats[stat]];
}

static inline double *stock_of(const struct world *world, uint32_t item)
{
    return &world->game->variables[world->config->items.items[item].variable];
}

static inline const struct map *map_here(const struct world *world)
{
    return &world->areas[world->where].map;
}

static inline unsigned depth_here(const struct world *world)
{
    return world->where == IN_CELLAR ? world->depth : 0;
}

static inline const struct role *role_of(const struct world *world, uint32_t npc)
{
    return world->config->parts[npc].role;
}

static inline bool is_creature(const struct world *world, uint32_t npc)
{
    return role_of(world, npc)->rank == CREATURE;
}

static inline const char *name_of_body(const struct world *world, uint32_t npc)
{
    return game_person_name(world->game, npc);
}

static inline bool is_down(const struct world *world, uint32_t npc)
{
    return world->game->minutes < world->bodies[npc].down_until;
}

static inline enum stance stance_of(const struct world *world, uint32_t npc)
{
    return is_down(world, npc) ? PATROLLING : game_reaction(world->game, npc).stance;
}

static inline bool is_talking(const struct world *world)
{
    return world->game->strand->phase == PHASE_MENU && !world->game->fault;
}

#endif
