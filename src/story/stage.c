/* Who is present and who is the current NPC, as `with` and `who` change them. */
#include <assert.h>

#include "story/flow.h"

struct stage stage_inside(const emobet_game *game, const struct node *node)
{
    struct stage stage = node->with ? stage_of(node->with) : game->stage;

    if (node->who != PERSON_CURRENT)
        stage.npc = node->who;
    return stage;
}

bool passes_conditions(emobet_game *game, const struct node *node)
{
    note_decision(game);
    if (node->once && game_has_mark(game, node, MARK_SPENT))
        return false;
    return !node->condition || evaluate(game, node->condition, stage_inside(game, node).npc) != 0;
}

void open_scope(emobet_game *game, const struct node *node)
{
    assert(game->frame_count < game->story->needs.frames + game->extras.frames);
    game->frames[game->frame_count++] = (struct frame){node, false, game->stage};
    game->stage = stage_inside(game, node);
}

static bool same_company(const struct company *a, const struct company *b)
{
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->npcs, b->npcs, a->count * sizeof *a->npcs) == 0);
}

void close_scope(emobet_game *game)
{
    const struct frame *frame = &game->frames[--game->frame_count];

    /* `who` borrows only the current NPC, so a `with` step inside it lasts. */
    if (frame->is_call || frame->node->with ||
        same_company(game->stage.company, frame->outside.company))
        game->stage = frame->outside;
    game->call_depth -= frame->is_call;
    /* Where it returns to depends on who called. */
    if (game->call_depth < game->loop.milestone_depth)
        note_decision(game);
}

uint32_t require_npc(emobet_game *game)
{
    if (game->stage.npc == PERSON_NOBODY)
        game_fault(game, FAULT_NOBODY_PRESENT, game->node->at);
    return game->stage.npc;
}
