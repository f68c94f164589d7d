/* A game's block of memory: where each array lies in it, and how it is copied and grows. */
#include <stdlib.h>

#include "game/texts.h"
#include "game/walker.h"

/* Sizes are counted in 64 bits on every system, and stop at the limit. */
static const uint64_t TOO_LARGE = PTRDIFF_MAX;

enum { MOST_ARRAYS = 24 };

struct layout {
    char *block; /* NULL while only measuring */
    uint64_t used;
    /* Where each array starts, and then where the texts do. */
    uint64_t starts[MOST_ARRAYS];
    size_t count;
};

static uint64_t product(uint64_t a, uint64_t b)
{
    uint64_t result;

    return __builtin_mul_overflow(a, b, &result) ? TOO_LARGE : MIN(result, TOO_LARGE);
}

static uint64_t aligned(uint64_t size)
{
    return MIN((size + sizeof(double) - 1) / sizeof(double) * sizeof(double), TOO_LARGE);
}

static void *reserve(struct layout *layout, uint64_t count, uint64_t size)
{
    uint64_t start = layout->starts[layout->count++] = layout->used;

    layout->used = aligned(MIN(start + product(count, size), TOO_LARGE));
    return layout->block ? layout->block + (size_t)start : NULL;
}

static struct run_layout layout_of_run(struct run_needs needs)
{
    struct run_layout layout = {needs.strands, needs.frames, needs.calls,
                                .parameter_slots = needs.parameter_slots};

    /* A jump's arguments are worked out one call deeper. */
    layout.strand_size = sizeof(struct strand) + needs.frames * sizeof(struct frame) +
                         (size_t)(needs.calls + 2) * needs.parameter_slots * sizeof(double);
    layout.tallies_at = sizeof(struct run) + needs.strands * layout.strand_size;
    layout.marks_at = layout.tallies_at + needs.tallies * sizeof(struct tally);
    layout.size = needs.strands ? (size_t)aligned(layout.marks_at + needs.marks) : 0;
    return layout;
}

static void lay_out_runs(emobet_game *game, struct layout *layout, uint64_t npcs)
{
    struct run_needs conversation = game->story->needs.conversation;
    struct run_needs behaviour = game->story->needs.behaviour;
    uint64_t count = game->extras.conversations + 1;

    conversation.frames += game->extras.frames;
    conversation.calls += game->extras.calls;
    conversation.strands = MAX(conversation.strands, game->extras.strands);
    behaviour.strands = MAX(behaviour.strands, game->extras.strands);
    game->conversation_layout = layout_of_run(conversation);
    game->behaviour_layout = layout_of_run(behaviour);
    game->behaviours = reserve(layout, npcs, game->behaviour_layout.size);
    game->conversations = reserve(layout, count, game->conversation_layout.size);
    game->talks = reserve(layout, count, sizeof(struct talk));
    game->menus = reserve(layout, count * game->story->needs.options, 4 * sizeof(uint64_t));
}

static uint32_t memory_room(const emobet_game *game)
{
    return game->extras.is_open
               ? MEMORY_SIZE
               : MIN(game->story->needs.memories + game->extras.memories, MEMORY_SIZE);
}

/* The memories come first: see copy_memories(). */
static void lay_out_npcs(emobet_game *game, struct layout *layout, uint64_t npcs)
{
    game->memories = reserve(layout, npcs * memory_room(game), sizeof(struct memory));
    game->minds = reserve(layout, npcs, sizeof(struct mind));
    game->npc_states = reserve(layout, npcs, sizeof(struct npc_state));
    game->wait_runs = reserve(layout, npcs + 1, sizeof(struct wait_run));
    game->likings = reserve(layout, npcs * game->story->needs.doers, sizeof(double));
    game->ties = reserve(layout, game->extras.is_open ? npcs * MOST_TIES : 0, sizeof(struct tie));
    game->stakes = reserve(layout, npcs * game->story->prospect_count, sizeof(double));
    game->keys = reserve(layout, game->extras.npcs, sizeof(struct npc_key));
    game->key_slots = reserve(layout, 2 * (uint64_t)game->extras.npcs, sizeof(uint32_t));
}

/* These come last, so that only the bytes in use need be cleared or copied. The first space is for
 * events, and each conversation has one for its menu. */
static void lay_out_texts(emobet_game *game, struct layout *layout)
{
    const struct game_needs *needs = &game->story->needs;
    uint64_t longest = game->extras.longest_string;
    uint64_t filled =
        MIN(MIN(needs->text_bytes, TOO_LARGE) + product(needs->placeholders, longest), TOO_LARGE);
    /* A saved text may be copied to every variable, and be an ending too. */
    uint64_t kept =
        needs->made_text_bytes + product(needs->text_variables + 1, longest + (longest > 0));
    uint64_t spare = game->story->makes_texts ? MADE_TEXT_AT_ONCE
                     : needs->text_variables  ? LONGEST_HOST_TEXT + 1
                                              : 0;

    game->event_space.room = (size_t)filled;
    game->event_space.bytes = reserve(layout, filled, game->extras.conversations + 2);
    game->text_store.room = (uint32_t)kept;
    game->text_store.spare = (uint32_t)spare;
    game->made_texts = reserve(layout, kept < MOST_MADE_TEXT ? kept + spare : TOO_LARGE, 2);
}

/* Points the game's arrays into `block`, which may be NULL. `block_size` is 0 if it is too large.
 */
static void lay_out(emobet_game *game, char *block, struct layout *layout)
{
    const emobet_story *story = game->story;
    uint64_t npcs = (uint64_t)story_npc_count(story) + game->extras.npcs;

    layout->block = game->block = block;
    layout->used = layout->count = 0;
    lay_out_npcs(game, layout, npcs);
    lay_out_runs(game, layout, npcs);
    game->variables = reserve(layout, story->variable_names.list.count, sizeof(double));
    game->candidates = reserve(layout, story->needs.options, sizeof(const struct node *));
    game->values = reserve(layout, story->needs.values, sizeof(emobet_value));
    game->visits = reserve(layout, story_scene_count(story), sizeof(uint32_t));
    game->story_tallies = reserve(layout, story->needs.tallies, sizeof(struct tally));
    game->story_marks = reserve(layout, story->marked_count, 1);
    game->names = reserve(layout, story->needs.name_templates, 2 * ((size_t)LONGEST_NAME + 1));
    lay_out_texts(game, layout);
    game->block_size = layout->used < TOO_LARGE - sizeof *game ? (size_t)layout->used : 0;
}

/* Sets what points from one part of the block to another. */
static void link_parts(emobet_game *game)
{
    size_t options = game->story->needs.options;
    uint32_t room = memory_room(game);

    for (size_t npc = 0; npc < (size_t)story_npc_count(game->story) + game->extras.npcs; npc++) {
        game->npc_states[npc].memories.items = game->memories + npc * room;
        game->npc_states[npc].memories.room = room;
    }
    for (size_t i = 0; i <= game->extras.conversations; i++) {
        struct talk *talk = &game->talks[i];
        uint64_t *menu = (uint64_t *)(void *)game->menus + 4 * i * options;

        talk->option_variants = menu;
        talk->options = (const struct node **)(void *)(menu + options);
        talk->option_texts = (const char **)(void *)(menu + 2 * options);
        talk->option_details = (const emobet_details **)(void *)(menu + 3 * options);
        talk->menu_space.room = game->event_space.room;
        talk->menu_space.bytes = game->event_space.bytes + (i + 1) * game->event_space.room;
    }
}

static size_t offset_of(const emobet_game *game, const void *array)
{
    return (size_t)((const char *)array - game->block);
}

/* Memories are written before they are read, so they need no clearing. */
static void clear_arrays(emobet_game *game)
{
    memset(game->minds, 0, offset_of(game, game->event_space.bytes) - offset_of(game, game->minds));
}

emobet_game *allocate_game(const emobet_story *story, struct game_extras extras)
{
    emobet_game measured = {.story = story, .extras = extras};
    struct layout layout;

    lay_out(&measured, NULL, &layout);

    emobet_game *game = measured.block_size ? malloc(sizeof *game + measured.block_size) : NULL;

    if (!game)
        return NULL;
    *game = measured;
    saved_lists_hold(extras.saved_lists);
    lay_out(game, (char *)(game + 1), &layout);
    clear_arrays(game);
    link_parts(game);
    return game;
}

/* With a large cast, most of the block is room for memories that nobody has yet. */
static void copy_memories(emobet_game *to, const emobet_game *from)
{
    for (uint32_t npc = 0; npc < from->npc_count; npc++) {
        const struct memories *memories = &from->npc_states[npc].memories;

        if (memories->count > 0)
            memcpy(to->npc_states[npc].memories.items, memories->items,
                   memories->count * sizeof(struct memory));
    }
}

/* `talk` has been copied, but its texts are still those at `old_texts`. */
static void copy_menu(struct talk *talk, const char *old_texts)
{
    memcpy(talk->menu_space.bytes, old_texts, talk->menu_space.used);
    for (uint32_t i = 0; i < talk->option_count; i++)
        if (talk->options[i]->line.text->contents)
            talk->option_texts[i] = talk->menu_space.bytes + (talk->option_texts[i] - old_texts);
}

/* Once the plain arrays have been copied. */
static void copy_the_rest(emobet_game *to, const emobet_game *from)
{
    const struct text_store *store = &from->text_store;

    link_parts(to);
    copy_memories(to, from);
    for (size_t i = 0; i <= from->extras.conversations; i++)
        copy_menu(&to->talks[i], from->talks[i].menu_space.bytes);
    memcpy(to->made_texts + store->start, from->made_texts + store->start,
           store->top - store->start);
    enter_conversation(to, to->focus);
}

emobet_game *emobet_game_clone(const emobet_game *game)
{
    emobet_game *clone = malloc(sizeof *clone + game->block_size);
    struct layout layout;

    if (!clone)
        return NULL;
    *clone = *game;
    saved_lists_hold(clone->extras.saved_lists);
    lay_out(clone, (char *)(clone + 1), &layout);
    memcpy(clone->minds, game->minds,
           offset_of(game, game->event_space.bytes) - offset_of(game, game->minds));
    copy_the_rest(clone, game);
    return clone;
}

/* The first block is one allocation with the game. */
static void free_block(const emobet_game *game, char *block)
{
    if (block != (const char *)(game + 1))
        free(block);
}

bool game_grow(emobet_game *game, struct game_extras extras)
{
    emobet_game old = *game;
    emobet_game measured = {.story = game->story, .extras = extras};
    struct layout before;
    struct layout after;

    lay_out(&measured, NULL, &after);

    char *block = measured.block_size ? malloc(measured.block_size) : NULL;

    if (!block)
        return false;
    lay_out(&old, old.block, &before);
    game->extras = extras;
    lay_out(game, block, &after);
    clear_arrays(game);
    /* All but the memories and the two kinds of text. */
    for (size_t i = 1; i + 2 < before.count; i++)
        memcpy(block + after.starts[i], old.block + before.starts[i],
               (size_t)(before.starts[i + 1] - before.starts[i]));
    copy_the_rest(game, &old);
    index_keys(game);
    add_conversations(game, old.extras.conversations + 1);
    free_block(game, old.block);
    return true;
}

void emobet_game_free(emobet_game *game)
{
    if (!game)
        return;
    saved_lists_release(game->extras.saved_lists);
    free_block(game, game->block);
    free(game);
}
