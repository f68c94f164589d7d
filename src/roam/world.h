/* A game of `emobet roam`: bodies on a map, around one ordinary game that holds every mind.
 * Whatever is said or done to someone is a scene of that game's story, and whatever an NPC does is
 * chosen by its behaviour. The world is that game's host: it uses emobet.h, and for the little
 * that is not there, game_access.c. */
#ifndef ROAM_WORLD_H
#define ROAM_WORLD_H

#include "base/problems.h"
#include "emobet.h"
#include "roam/cellar_plan.h"
#include "roam/world_config.h"

enum area_id { AWAY, IN_VILLAGE, IN_CELLAR, AREA_COUNT };

struct world;

/* What a tree's `do` can name. */
struct world_action {
    const char *name;
    /* One turn of it; false if it cannot be done. */
    bool (*carry_out)(struct world *world, uint32_t npc);
    enum stance stance;       /* how the world treats one who does it */
    bool is_about_player;     /* so it wakes a sleeper */
    const char *news, *doing; /* for the log, and for the list of those nearby; each may be NULL */
};

/* What a story's `questions` can name. */
struct world_question {
    const char *name;
    emobet_type gives;
    bool asks_npc, takes_text;
    void (*answer)(struct world *world, const emobet_question *question, emobet_value *answer);
};

struct body {
    enum area_id where;
    struct point at, post;
    int health, max_health;
    enum stance stance; /* as its tree has it; under the built-in one, as the player last saw it */
    bool was_befriended;
    double aloof_until; /* until then, it ignores the player's approach */
    double down_until;
    const struct world_action *deed; /* the latest that it has done; or NULL */
    unsigned depth;                  /* if it is away, the level on which it has been left; or 0 */
    /* The deed that the log last told of, and until when that is no news. Neither is saved. */
    const struct world_action *noted;
    double noted_until;
};

/* Something on the cellar floor. */
struct thing {
    struct point at;
    bool is_token;
    uint32_t which; /* token or item */
};

enum { MOST_THINGS = TOKEN_COUNT + MOST_FINDS };

/* A level of the cellars, apart from who is on it. */
struct level {
    bool is_made;
    bool is_paid;    /* the totem lets the player by */
    uint32_t tokens; /* one bit for each that the player has picked up */
    char cells[CELLAR_WIDTH * CELLAR_HEIGHT];
    bool seen[CELLAR_WIDTH * CELLAR_HEIGHT];
    struct thing things[MOST_THINGS];
    unsigned thing_count;
};

struct area {
    struct map map;
    uint16_t *occupants; /* by cell, not counting the player */
};

/* What the digits answer. */
enum prompt_kind { ASK_NOTHING, ASK_PLACE, ASK_PERSON, ASK_GIFT, ASK_ITEM, QUESTION_COUNT };

/* Any function may be NULL. */
struct world_listener {
    void (*hear_event)(void *context, const emobet_event *event);
    void (*hear_text)(void *context, const char *text);
    /* The actor has changed its deed, and its stance has told the player as much already. */
    void (*hear_deed)(void *context);
    void *context;
};

/* A cue, with what its scene is to be told. */
struct call {
    enum cue cue;
    uint32_t npc;
    int earshot;
    unsigned depth, token;
};

enum { MOST_CALLS = 16, MOST_PRESENT = 24 };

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
    uint32_t chosen; /* who was last picked or dealt with, or PERSON_NOBODY */
    enum prompt_kind question;
    bool is_in_bed, has_won;
    bool is_over; /* a scene has come to an ending with a title */
    double next_morning;
    struct call calls[MOST_CALLS]; /* those that wait for a conversation to end */
    unsigned call_count;

    /* The cellars */
    unsigned depth; /* of this level, or of the one that the steps lead to */
    uint32_t levels_made;
    struct level level;        /* the one that the player is on; in the village, none */
    struct level *levels_left; /* by depth, from 0; NULL if they do not last */
    bool is_yielded; /* an NPC has let the player by, who goes on when the scene is over */

    /* Room to work; none of it is saved. */
    struct distances to_player, to_goal, to_hearer;
    bool knows_way_to_player;
    const char *news_below;       /* what the log last said had come down, so as not to repeat it */
    bool is_passing;              /* the scene is one of passing by */
    emobet_event_kind stopped_at; /* END, CHOICE or FAULT */
    /* For a listener to explain a text by: whose deed or stance it tells of, or PERSON_NOBODY; and
     * the action, if the game's latest event is its start. */
    uint32_t actor;
    const struct world_action *action;
    const char *news; /* the story's own words for that action; or NULL */
};

#define FOR_BODIES(npc, world) \
    for (uint32_t npc = 0; (npc) < story_npc_count((world)->config->story); (npc)++)

/* world.c */
/* Everyone is at home. It borrows both arguments, which must have the same seed. */
struct world *world_new(const struct world_config *config, emobet_game *game);
void world_free(struct world *world);
/* For a new game: puts everyone where the hour has them, and plays the welcome. */
void world_begin(struct world *world);
void narrate(struct world *world, const char *format, ...) PRINTF_LIKE(2, 3);
/* For a sentence: "Ida", but "the Ferret". */
struct mention_text {
    char text[MESSAGE_SIZE];
};

bool goes_by_its_kind(const struct world *world, uint32_t npc);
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
double stat_of(const struct world *world, enum shared stat);
void set_stat(struct world *world, enum shared stat, double value);
double stock_of(const struct world *world, uint32_t item);
void add_stock(struct world *world, uint32_t item, double count);
/* Under the built-in tree, that of Plutchik's wheel; under a story's own, of its latest deed. */
enum stance stance_of(const struct world *world, uint32_t npc);
/* A new friend is dropped as the target, or the next attack would hit them. */
void take_stance(struct world *world, uint32_t npc, enum stance stance);

/* turn.c */
void pass_turn(struct world *world);
void sleep_until_morning(struct world *world);
double morning_after(const struct world *world, double minutes);
/* Plays its scene, if one has come since the last. */
void greet_morning(struct world *world);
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
/* Plays on to a menu or the end. A game that has been loaded needs this first. */
void resume_scene(struct world *world);
void pass_event(struct world *world, const emobet_event *event);

/* village.c */
bool go_about_day(struct world *world, uint32_t npc);
bool go_home(struct world *world, uint32_t npc);
void join_the_day(struct world *world, uint32_t npc);
/* NULL out of doors. */
const struct site *site_under(const struct world *world, uint32_t npc);
/* Whether its routine says so, wherever it is. */
bool is_sleeping(const struct world *world, uint32_t npc);
/* In its bed, too, and not kept up by the player. */
bool is_asleep(const struct world *world, uint32_t npc);
/* Whether it has reached the place of what it is doing. */
bool has_arrived(const struct world *world, uint32_t npc);

/* news.c */
void gossip(struct world *world);
/* What is known elsewhere reaches the place that the player has just come to. */
void bring_news(struct world *world);
bool seek_hearer(struct world *world, uint32_t npc);
bool tell_news(struct world *world, uint32_t npc);

/* questions.c */
extern const struct world_question world_questions[];
extern const size_t world_question_count;

void answer_question(void *world, const emobet_question *question, emobet_value *answer);

/* behaviour.c */
/* Makes the world the game's host, so that trees tick only when it says. */
void host_game(struct world *world);
/* Passes the time, and carries out what each tree then does. */
void tick_trees(struct world *world, double minutes);
/* For an action that has started: it takes one turn, so it is ended too. */
void carry_out(struct world *world, const emobet_event *event);
/* The action is sure to be done, so the log may tell of it. It does so only once. */
void take_up_deed(struct world *world);

/* actions.c */
extern const struct world_action world_actions[];
extern const size_t world_action_count;

/* NULL if there is none. */
const struct world_action *action_named(const char *name);
/* By the shortest walk; NO_WAY if there is none, or if the player is elsewhere or in bed. */
unsigned steps_to_player(struct world *world, uint32_t npc);
/* One step down `distances`; false if there is none. */
bool step_along(struct world *world, uint32_t npc, const uint16_t *distances);
void step_toward(struct world *world, uint32_t npc, struct point goal);
/* False if the blow has knocked it out. */
bool withstands(struct world *world, uint32_t npc, int harm);
void knock_out(struct world *world, uint32_t npc);
/* Whether it goes where the player goes. */
bool comes_along(const struct world *world, uint32_t npc);

/* cellars.c */
void enter_cellars(struct world *world, unsigned depth);
void leave_cellars(struct world *world, struct point to);
/* To the next level, or after the last to the village, having won. */
void finish_level(struct world *world);
void pick_up(struct world *world);
void touch_totem(struct world *world);

/* level_making.c: the level of `depth`, with what lives there */
void make_level(struct world *world);

/* sight.c */
enum { CELLAR_SIGHT = 7, DAY_SIGHT = 9, NIGHT_SIGHT = 5 };

bool is_night(const struct world *world);
/* How far an act of the player's is seen. */
int sight_range(const struct world *world);
/* Whether the map shows who stands there. */
bool is_in_view(const struct world *world, struct point at);
void look_around(struct world *world);
/* Awake, and within `range` of the player with no wall between. */
bool is_witness(const struct world *world, uint32_t npc, int range);
/* Nearest first. Returns how many. */
uint32_t find_witnesses(const struct world *world, int range, uint32_t *npcs, uint32_t most);
/* Those whom the side of the screen lists: attackers first, and last those who are asleep, out
 * cold or following. */
uint32_t list_nearby(const struct world *world, uint32_t *npcs, uint32_t most);
bool is_nearby(const struct world *world, uint32_t npc);
/* Nearby, and the player is awake to see it. */
bool is_watched(const struct world *world, uint32_t npc);
/* Whom talking, giving and fighting mean; or PERSON_NOBODY. */
uint32_t target_of(const struct world *world);

/* game_access.c */
const struct villager *routine_of(const struct world *world, uint32_t npc);
void live_yesterday(struct world *world, uint32_t npc);
/* In the routine tables, or NONE. */
uint8_t weather_now(const struct world *world);
/* As its file has it, with its ranges drawn by `rng`. */
void remake_npc(struct world *world, uint32_t npc, struct rng rng);
/* Of the conversation; or PERSON_NOBODY. */
uint32_t current_npc(const struct world *world);
void break_off_talk(struct world *world);
void keep_the_clock(struct world *world);
/* Turns on the map and replies, together. */
uint64_t turn_number(const struct world *world);
void count_turn(struct world *world);
void update_minds(struct world *world);

static inline double minutes_now(const struct world *world)
{
    return emobet_game_minutes(world->game);
}

/* NULL for nobody. */
static inline const char *key_of(const struct world *world, uint32_t npc)
{
    return emobet_game_list(world->game, EMOBET_CAST, npc);
}

static inline const struct map *map_here(const struct world *world)
{
    return &world->areas[world->where].map;
}

static inline unsigned depth_here(const struct world *world)
{
    return world->where == IN_CELLAR ? world->depth : 0;
}

/* Of the level that the player is on, or that the steps lead to. */
static inline struct level_config level_config_of(const struct world *world)
{
    return world->config->level_configs ? world->config->level_configs[world->depth - 1]
                                        : (struct level_config){0};
}

static inline bool has_own_tree(const struct world *world, uint32_t npc)
{
    return world->config->story->npcs[npc].behaviour != story_scene_count(world->config->story) - 1;
}

static inline const struct role *role_of(const struct world *world, uint32_t npc)
{
    return world->config->parts[npc].role;
}

static inline bool is_creature(const struct world *world, uint32_t npc)
{
    return role_of(world, npc)->rank == CREATURE;
}

/* It lasts until this is next called. */
static inline const char *name_of_body(const struct world *world, uint32_t npc)
{
    return emobet_game_name(world->game, key_of(world, npc));
}

static inline bool is_down(const struct world *world, uint32_t npc)
{
    return minutes_now(world) < world->bodies[npc].down_until;
}

static inline bool is_talking(const struct world *world)
{
    return world->stopped_at == EMOBET_EVENT_CHOICE;
}

static inline bool has_fault(const struct world *world)
{
    return world->stopped_at == EMOBET_EVENT_FAULT;
}

static inline bool has_stopped(const struct world *world)
{
    return world->is_over || has_fault(world);
}

#endif
