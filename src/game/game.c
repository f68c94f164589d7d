/* Makes, clones and frees a game. */
#include "game/game.h"

#include <stdlib.h>

#include "game/texts.h"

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

static uint32_t memory_room(const emobet_game *game)
{
    return MIN(game->story->needs.memories + game->extras.memories, MEMORY_SIZE);
}

static void lay_out_memories(emobet_game *game)
{
    for (size_t npc = 0; npc < story_npc_count(game->story); npc++) {
        game->npc_states[npc].memories.items = game->memories + npc * memory_room(game);
        game->npc_states[npc].memories.room = memory_room(game);
    }
}

/* These come last, so that only the bytes in use need be cleared or copied. */
static void lay_out_texts(emobet_game *game, struct layout *layout)
{
    const struct game_needs *needs = &game->story->needs;
    uint64_t longest = game->extras.longest_string;
    uint64_t filled =
        MIN(MIN(needs->text_bytes, TOO_LARGE) + product(needs->placeholders, longest), TOO_LARGE);
    /* A saved text may be copied to every variable, and be the ending too. */
    uint64_t kept =
        needs->made_text_bytes + product(needs->text_variables + 1, longest + (longest > 0));
    uint64_t spare = game->story->makes_texts ? MADE_TEXT_AT_ONCE
                     : needs->text_variables  ? LONGEST_HOST_TEXT + 1
                                              : 0;

    game->text_room = (size_t)filled;
    game->text_space = reserve(layout, filled, 1);
    game->text_store.room = (uint32_t)kept;
    game->text_store.spare = (uint32_t)spare;
    game->made_texts = reserve(layout, kept < MOST_MADE_TEXT ? kept + spare : TOO_LARGE, 2);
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
    game->memories = reserve(&layout, npcs * memory_room(game), sizeof(struct memory));
    game->wait_runs = reserve(&layout, npcs + 1, sizeof(struct wait_run));
    game->likings = reserve(&layout, npcs * needs->doers, sizeof(double));
    game->stakes = reserve(&layout, npcs * story->prospect_count, sizeof(double));
    game->variables = reserve(&layout, story->variable_names.list.count, sizeof(double));
    game->parameters =
        reserve(&layout, (uint64_t)(needs->calls + game->extras.calls + 2) * needs->parameter_slots,
                sizeof(double));
    game->frames =
        reserve(&layout, (uint64_t)needs->frames + game->extras.frames, sizeof(struct frame));
    game->options = reserve(&layout, needs->options, sizeof(const struct node *));
    game->option_texts = reserve(&layout, needs->options, sizeof(const char *));
    game->option_details = reserve(&layout, needs->options, sizeof(const emobet_details *));
    game->option_variants = reserve(&layout, needs->options, sizeof(uint64_t));
    game->values = reserve(&layout, needs->values, sizeof(emobet_value));
    game->tallies = reserve(&layout, needs->tallies, sizeof(struct tally));
    game->visits = reserve(&layout, story_scene_count(story), sizeof(uint32_t));
    game->marks = reserve(&layout, story->marked_count, 1);
    game->names = reserve(&layout, needs->name_templates, 2 * ((size_t)LONGEST_NAME + 1));
    lay_out_texts(game, &layout);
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
    emobet_game *game = size ? malloc(size) : NULL;

    if (!game)
        return NULL;
    *game = (emobet_game){.story = story,
                          .extras = extras,
                          .seed = seed,
                          .rng = rng_stream(seed, ""),
                          .ending = NO_INDEX,
                          .most_steps = MAX_STEPS_WITHOUT_MENU};
    saved_lists_hold(extras.saved_lists);
    lay_out(game, game);
    memset(game + 1, 0, (size_t)(game->text_space - (char *)(game + 1)));
    lay_out_memories(game);
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        game_start_npc(game, npc, rng_stream(seed, story_person_key(story, npc)));
    for (uint32_t i = 0; i < story->variable_names.list.count; i++)
        game->variables[i] = story->variables.items[i].initial;
    game_start_at(game, story->start);
    return game;
}

emobet_game *emobet_game_new(const emobet_story *story, uint64_t seed)
{
    return game_new(story, seed, (struct game_extras){0});
}

/* With a large cast, most of the block is room for memories that nobody has yet. */
static void copy_block(char *clone, const emobet_game *game)
{
    const char *block = (const char *)game;
    size_t done = 0;

    for (uint32_t npc = 0; npc < story_npc_count(game->story); npc++) {
        const struct memories *memories = &game->npc_states[npc].memories;

        memcpy(clone + done, block + done,
               (size_t)((const char *)(memories->items + memories->count) - block) - done);
        done = (size_t)((const char *)(memories->items + memories->room) - block);
    }
    memcpy(clone + done, block + done, (size_t)(game->text_space - block) + game->text_used - done);
    done = (size_t)(game->made_texts - block) + game->text_store.start;
    memcpy(clone + done, block + done, game->text_store.top - game->text_store.start);
}

emobet_game *emobet_game_clone(const emobet_game *game)
{
    size_t size = block_size(game->story, game->extras);
    emobet_game *clone = size ? malloc(size) : NULL;

    if (!clone)
        return NULL;
    copy_block((char *)clone, game);
    saved_lists_hold(clone->extras.saved_lists);
    lay_out(clone, clone);
    lay_out_memories(clone);
    for (uint32_t i = 0; i < game->option_count; i++)
        if (game->options[i]->line.text->contents)
            clone->option_texts[i] = clone->text_space + (game->option_texts[i] - game->text_space);
    return clone;
}

void emobet_game_free(emobet_game *game)
{
    if (game)
        saved_lists_release(game->extras.saved_lists);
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

static void clear_details(emobet_event *event)
{
    event->options = NULL;
    event->option_count = 0;
    event->option_details = NULL;
    if (event->kind == EMOBET_EVENT_CHOICE)
        return;
    event->values = NULL;
    event->value_count = 0;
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
    event->name = game->story->needs.name_templates ? game_person_name(game, person)
                                                    : story_person_name(game->story, person);
    event->details = NULL;
    event->text = text;
    event->file = game->node->at.source->path;
    event->line = game->node->at.line;
    event->minutes = game->minutes;
    return event;
}
