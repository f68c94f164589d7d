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
static size_t lay_out(emobet_game *game, const emobet_story *story, void *block)
{
    struct carver carver = {block, sizeof *game};
    size_t npcs = story_npc_count(story);

    game->minds = carve(&carver, npcs, sizeof(struct mind));
    game->variables = carve(&carver, story->variable_names.list.count, sizeof(double));
    game->frames = carve(&carver, story->needs.frames, sizeof(struct frame));
    game->options = carve(&carver, story->needs.options, sizeof(const struct node *));
    game->option_texts = carve(&carver, story->needs.options, sizeof(const char *));
    game->visits = carve(&carver, story_scene_count(story), sizeof(uint32_t));
    game->marks = carve(&carver, story->marked_count, 1);
    game->open_prospects = carve(&carver, (npcs * story->prospect_count + 7) / 8, 1);
    game->text_space = carve(&carver, story->needs.text_bytes, 1);
    return carver.used;
}

static size_t block_size(const emobet_story *story)
{
    emobet_game measured;

    return lay_out(&measured, story, NULL);
}

emobet_game *emobet_game_new(const emobet_story *story, uint64_t seed)
{
    emobet_game *game = calloc(1, block_size(story));

    if (!game)
        return NULL;
    lay_out(game, story, game);
    game->story = story;
    game->seed = seed;
    game->rng = rng_stream(seed, "");
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++) {
        struct rng own = rng_stream(seed, story_person_key(story, npc));

        mind_start(&game->minds[npc], &story->npcs[npc].nature, &own);
    }
    for (uint32_t i = 0; i < story->variable_names.list.count; i++)
        game->variables[i] = story->variables[i].initial;
    game_start_at(game, story->start);
    return game;
}

emobet_game *emobet_game_clone(const emobet_game *game)
{
    size_t size = block_size(game->story);
    emobet_game *clone = malloc(size);

    if (!clone)
        return NULL;
    memcpy(clone, game, size);
    lay_out(clone, game->story, clone);
    for (uint32_t i = 0; i < game->option_count; i++)
        if (game->options[i]->line.text->hole_count > 0)
            clone->option_texts[i] = clone->text_space + (game->option_texts[i] - game->text_space);
    return clone;
}

void emobet_game_free(emobet_game *game)
{
    free(game);
}

void game_start_at(emobet_game *game, uint32_t scene)
{
    game->first_scene = scene;
    game->frame_count = game->call_depth = 0;
    game->stage = stage_of(&game->story->first_company);
    move_to(game, &game->story->scenes[scene], PHASE_RUN);
}

void game_wait(emobet_game *game, double minutes)
{
    game->minutes += minutes;
    for (uint32_t npc = 0; npc < story_npc_count(game->story); npc++)
        mind_wait(&game->minds[npc], minutes);
}

double game_liking(const emobet_game *game, uint32_t npc, uint32_t person)
{
    const struct npc *onlooker = &game->story->npcs[npc];

    for (uint32_t i = 0; i < onlooker->likes.count; i++)
        if (onlooker->likes.items[i].person == person)
            return onlooker->likes.items[i].amount;
    return 0;
}

const char *game_string(const emobet_game *game, double value)
{
    return game->story->strings.list.items[(uint32_t)value];
}

emobet_event *game_emit(emobet_game *game, emobet_event_kind kind, uint32_t person,
                        const char *text)
{
    game->has_event = true;
    game->event = (emobet_event){
        .kind = kind,
        .who = story_person_key(game->story, person),
        .name = story_person_name(game->story, person),
        .text = text,
        .file = game->node->at.source->path,
        .line = game->node->at.line,
        .minutes = game->minutes,
    };
    return &game->event;
}
