#include "story/game.h"

#include <stdlib.h>

#include "story/flow.h"

struct carver {
    char *block; /* NULL while only measuring */
    size_t used;
};

static void *carve(struct carver *carver, size_t count, size_t size)
{
    size_t start = carver->used;

    carver->used += (count * size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    return carver->block ? carver->block + start : NULL;
}

/* Points the game's arrays into `block`, and returns the block's size. */
static size_t lay_out(emobet_game *game, void *block)
{
    const emobet_story *story = game->story;
    const struct game_needs *needs = &story->needs;
    struct carver carver = {block, sizeof *game};
    size_t npcs = story_npc_count(story);

    game->minds = carve(&carver, npcs, sizeof(struct mind));
    game->lives = carve(&carver, npcs, sizeof(struct life));
    for (size_t npc = 0; npc < npcs; npc++) {
        uint32_t room = MIN(needs->memories + game->extras.memories, MEMORY_SIZE);
        struct memory *items = carve(&carver, room, sizeof(struct memory));

        if (block)
            game->lives[npc].memories =
                (struct memories){items, game->lives[npc].memories.count, room};
    }
    game->likings = carve(&carver, npcs * needs->doers, sizeof(double));
    game->variables = carve(&carver, story->variable_names.list.count, sizeof(double));
    game->frames = carve(&carver, needs->frames + game->extras.frames, sizeof(struct frame));
    game->options = carve(&carver, needs->options, sizeof(const struct node *));
    game->option_texts = carve(&carver, needs->options, sizeof(const char *));
    game->visits = carve(&carver, story_scene_count(story), sizeof(uint32_t));
    game->marks = carve(&carver, story->marked_count, 1);
    game->open_prospects = carve(&carver, (npcs * story->prospect_count + 7) / 8, 1);
    game->text_space =
        carve(&carver, needs->text_bytes + needs->holes * game->extras.longest_string, 1);
    return carver.used;
}

static size_t block_size(const emobet_story *story, struct game_extras extras)
{
    emobet_game measured = {.story = story, .extras = extras};

    return lay_out(&measured, NULL);
}

void game_start_life(emobet_game *game, uint32_t npc, struct rng rng)
{
    const struct npc *written = &game->story->npcs[npc];
    size_t doers = game->story->needs.doers;

    mind_start(&game->minds[npc], &written->nature, &rng);
    game->lives[npc].memories.count = 0;
    game->lives[npc].last_met = -HUGE_VAL;
    game->lives[npc].stirring = stirring_start(&written->temper);
    if (game->story->routines)
        start_days(game, npc);
    memset(game->likings + npc * doers, 0, doers * sizeof(double));
    for (uint32_t i = 0; i < written->likes.count; i++) {
        double *liking = game_changing_liking(game, npc, written->likes.items[i].person);

        if (liking)
            *liking = written->likes.items[i].amount;
    }
    for (uint32_t i = 0; i < written->past.count; i++) {
        struct memory memory = written->past.items[i];

        memory.to = memory.to == PERSON_CURRENT ? npc : memory.to;
        memory.mood = game->minds[npc].resting;
        memories_restore(&game->lives[npc].memories, memory, game_moment(game, npc));
    }
}

emobet_game *game_new(const emobet_story *story, uint64_t seed, struct game_extras extras)
{
    emobet_game *game = calloc(1, block_size(story, extras));

    if (!game)
        return NULL;
    *game = (emobet_game){.story = story,
                          .extras = extras,
                          .seed = seed,
                          .rng = rng_stream(seed, ""),
                          .ending = NO_INDEX};
    keepsakes_hold(extras.keepsakes);
    lay_out(game, game);
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        game_start_life(game, npc, rng_stream(seed, story_person_key(story, npc)));
    for (uint32_t i = 0; i < story->variable_names.list.count; i++)
        game->variables[i] = story->variables[i].initial;
    game_start_at(game, story->start);
    return game;
}

emobet_game *emobet_game_new(const emobet_story *story, uint64_t seed)
{
    return game_new(story, seed, (struct game_extras){0});
}

emobet_game *emobet_game_clone(const emobet_game *game)
{
    size_t size = block_size(game->story, game->extras);
    emobet_game *clone = malloc(size);

    if (!clone)
        return NULL;
    memcpy(clone, game, size);
    keepsakes_hold(clone->extras.keepsakes);
    lay_out(clone, clone);
    for (uint32_t i = 0; i < game->option_count; i++)
        if (game->options[i]->line.text->hole_count > 0)
            clone->option_texts[i] = clone->text_space + (game->option_texts[i] - game->text_space);
    return clone;
}

void emobet_game_free(emobet_game *game)
{
    if (game)
        keepsakes_release(game->extras.keepsakes);
    free(game);
}

void game_start_at(emobet_game *game, uint32_t scene)
{
    game->first_scene = scene;
    game->frame_count = game->call_depth = game->option_count = game->steps = 0;
    game->loop = (struct loop_watch){0};
    game->ending = NO_INDEX;
    game->stage = stage_of(&game->story->first_company);
    move_to(game, &game->story->scenes[scene], PHASE_RUN);
}

void game_meet_in(emobet_game *game, uint32_t scene, const struct company *company)
{
    game_start_at(game, scene);
    game->stage = stage_of(company);
    game->phase = PHASE_MEET;
}

void game_break_off(emobet_game *game)
{
    game->frame_count = game->call_depth = game->option_count = 0;
    game->outcome = SUCCESS;
    game->phase = PHASE_OVER;
}

void game_wait(emobet_game *game, double minutes)
{
    double since = game->minutes;

    game->minutes += minutes;
    for (uint32_t npc = 0; npc < story_npc_count(game->story); npc++) {
        mind_wait(&game->minds[npc], minutes);
        if (game->lives[npc].stirring.is_stirred)
            stirring_wait(&game->lives[npc].stirring, &game->story->npcs[npc].temper, minutes);
        if (game->lives[npc].memories.count > 0)
            memories_fade(&game->lives[npc].memories, game->minutes);
    }
    if (game->story->routines)
        live_days(game, since);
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

const char *game_string(const emobet_game *game, double value)
{
    uint32_t index = (uint32_t)value;
    uint32_t count = game->story->strings.list.count;

    return index < count ? game->story->strings.list.items[index]
                         : game->extras.keepsakes->strings.list.items[index - count];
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
