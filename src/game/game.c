/* Makes, clones and frees a game. */
#include "game/game.h"

#include <stdlib.h>

/* Sizes are counted in 64 bits on every system, and stop at the limit. */
static const uint64_t TOO_LARGE = PTRDIFF_MAX;

struct layout {
    char *block; /* NULL while only measuring */
    uint64_t used;
};

static uint64_t product(uint64_t a, uint64_t b)
{
    uint64_t result;

    return __builtin_mul_overflow(a, b, &result) ? TOO_LARGE : MIN(result, TOO_LARGE);
}

static void *reserve(struct layout *layout, uint64_t count, size_t size)
{
    uint64_t start = layout->used;
    uint64_t end = MIN(start + product(count, size), TOO_LARGE);

    layout->used = MIN((end + sizeof(double) - 1) / sizeof(double) * sizeof(double), TOO_LARGE);
    return layout->block ? layout->block + (size_t)start : NULL;
}

/* Points the game's arrays into `block`, and returns the block's size: 0 if it is too large. */
static size_t lay_out(emobet_game *game, void *block)
{
    const emobet_story *story = game->story;
    const struct game_needs *needs = &story->needs;
    struct layout layout = {block, sizeof *game};
    uint64_t npcs = story_npc_count(story);

    game->minds = reserve(&layout, npcs, sizeof(struct mind));
    game->npc_states = reserve(&layout, npcs, sizeof(struct npc_state));
    for (size_t npc = 0; npc < npcs; npc++) {
        uint32_t room = MIN(needs->memories + game->extras.memories, MEMORY_SIZE);
        struct memory *items = reserve(&layout, room, sizeof(struct memory));

        if (block)
            game->npc_states[npc].memories =
                (struct memories){items, game->npc_states[npc].memories.count, room};
    }
    game->wait_runs = reserve(&layout, npcs + 1, sizeof(struct wait_run));
    game->likings = reserve(&layout, npcs * needs->doers, sizeof(double));
    game->stakes = reserve(&layout, npcs * story->prospect_count, sizeof(double));
    game->variables = reserve(&layout, story->variable_names.list.count, sizeof(double));
    game->frames =
        reserve(&layout, (uint64_t)needs->frames + game->extras.frames, sizeof(struct frame));
    game->options = reserve(&layout, needs->options, sizeof(const struct node *));
    game->option_texts = reserve(&layout, needs->options, sizeof(const char *));
    game->visits = reserve(&layout, story_scene_count(story), sizeof(uint32_t));
    game->marks = reserve(&layout, story->marked_count, 1);
    game->text_space = reserve(&layout,
                               MIN(needs->text_bytes, TOO_LARGE) +
                                   product(needs->placeholders, game->extras.longest_string),
                               1);
    return layout.used < TOO_LARGE ? (size_t)layout.used : 0;
}

static size_t block_size(const emobet_story *story, struct game_extras extras)
{
    emobet_game measured = {.story = story, .extras = extras};

    return lay_out(&measured, NULL);
}

void game_start_npc(emobet_game *game, uint32_t npc, struct rng rng)
{
    const struct npc *written = &game->story->npcs[npc];
    size_t doers = game->story->needs.doers;

    mind_start(&game->minds[npc], &written->mind_config, &rng);
    game->npc_states[npc].memories.count = 0;
    game->npc_states[npc].last_met = -HUGE_VAL;
    game->npc_states[npc].plutchik = plutchik_start(&written->plutchik_config);
    start_npc_clock(game, npc);
    memset(game->likings + npc * doers, 0, doers * sizeof(double));
    for (uint32_t i = 0; i < written->likes.count; i++) {
        double *liking = game_changing_liking(game, npc, written->likes.items[i].person);

        if (liking)
            *liking = written->likes.items[i].amount;
    }
    for (uint32_t i = 0; i < written->past.count && !game->story->model->lacks[PART_MEMORY]; i++) {
        struct memory memory = written->past.items[i];

        memory.to = memory.to == PERSON_CURRENT ? npc : memory.to;
        memory.mood = game->minds[npc].resting;
        memories_restore(&game->npc_states[npc].memories, memory, game_moment(game, npc));
    }
}

emobet_game *game_new(const emobet_story *story, uint64_t seed, struct game_extras extras)
{
    size_t size = block_size(story, extras);
    emobet_game *game = size ? calloc(1, size) : NULL;

    if (!game)
        return NULL;
    *game = (emobet_game){.story = story,
                          .extras = extras,
                          .seed = seed,
                          .rng = rng_stream(seed, ""),
                          .ending = NO_INDEX,
                          .most_steps = MAX_STEPS_WITHOUT_MENU};
    string_pool_hold(extras.string_pool);
    lay_out(game, game);
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        game_start_npc(game, npc, rng_stream(seed, story_person_key(story, npc)));
    for (uint32_t i = 0; i < story->variable_names.list.count; i++)
        game->variables[i] = story->variables[i].initial;
    game_start_at(game, story->start);
    return game;
}

emobet_game *emobet_game_new(const emobet_story *story, uint64_t seed)
{
    return game_new(story, seed, (struct game_extras){0});
}

/* With a large cast, most of the block is room for memories that nobody has yet. */
static void copy_block(char *clone, const emobet_game *game, size_t size)
{
    const char *block = (const char *)game;
    size_t done = 0;

    for (uint32_t npc = 0; npc < story_npc_count(game->story); npc++) {
        const struct memories *memories = &game->npc_states[npc].memories;

        memcpy(clone + done, block + done,
               (size_t)((const char *)(memories->items + memories->count) - block) - done);
        done = (size_t)((const char *)(memories->items + memories->room) - block);
    }
    memcpy(clone + done, block + done, size - done);
}

emobet_game *emobet_game_clone(const emobet_game *game)
{
    size_t size = block_size(game->story, game->extras);
    emobet_game *clone = size ? malloc(size) : NULL;

    if (!clone)
        return NULL;
    copy_block((char *)clone, game, size);
    string_pool_hold(clone->extras.string_pool);
    lay_out(clone, clone);
    for (uint32_t i = 0; i < game->option_count; i++)
        if (game->options[i]->line.text->placeholder_count > 0)
            clone->option_texts[i] = clone->text_space + (game->option_texts[i] - game->text_space);
    return clone;
}

void emobet_game_free(emobet_game *game)
{
    if (game)
        string_pool_release(game->extras.string_pool);
    free(game);
}

double *game_changing_liking(const emobet_game *game, uint32_t npc, uint32_t person)
{
    const emobet_story *story = game->story;

    if (person == PERSON_NOBODY)
        return NULL;

    uint32_t doer = person == PERSON_YOU ? 0 : story->npcs[person].doer;

    return doer == NO_INDEX ? NULL : &game->likings[(size_t)npc * story->needs.doers + doer];
}

double game_liking(const emobet_game *game, uint32_t npc, uint32_t person)
{
    const double *changing = game_changing_liking(game, npc, person);

    return changing ? *changing : story_liking(game->story, npc, person);
}

struct plutchik_state game_reaction(const emobet_game *game, uint32_t npc)
{
    return plutchik_as_felt(game->npc_states[npc].plutchik, &game->story->npcs[npc].plutchik_config,
                            &game->minds[npc], game_liking(game, npc, PERSON_YOU));
}

const char *game_string(const emobet_game *game, double value)
{
    uint32_t index = (uint32_t)value;
    uint32_t count = game->story->strings.list.count;

    return index < count ? game->story->strings.list.items[index]
                         : game->extras.string_pool->strings.list.items[index - count];
}

static void clear_details(emobet_event *event)
{
    event->options = NULL;
    event->option_count = 0;
    if (event->kind == EMOBET_EVENT_CHOICE)
        return;
    event->mood = event->mood_before = event->center = (emobet_pad){0, 0, 0};
    event->mood_name = event->mood_strength = event->told_by = NULL;
    event->reaction = event->stance = NULL;
    event->emotions = NULL;
    event->emotion_count = 0;
    event->recalled = false;
    event->center_weight = 0;
}

emobet_event *game_emit(emobet_game *game, emobet_event_kind kind, uint32_t person,
                        const char *text)
{
    emobet_event *event = &game->event;

    /* The rest is clear already; clearing it all each time cost a seventh of a turn. */
    if (event->kind != EMOBET_EVENT_LINE)
        clear_details(event);
    game->has_event = true;
    game->event_person = person;
    event->kind = kind;
    event->who = story_person_key(game->story, person);
    event->name = story_person_name(game->story, person);
    event->text = text;
    event->file = game->node->at.source->path;
    event->line = game->node->at.line;
    event->minutes = game->minutes;
    return event;
}
