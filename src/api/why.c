/* Why the latest line was said, or the latest action started or aborted.
 *
 * A game keeps no record of its decisions, which would slow every tick. But each step above the
 * walker must have let it through, so the reasons can be read off the way that leads there. An
 * aborted action's strand is still whole at its event, and the strand that has taken over has not
 * moved yet, so comparing their ways shows what came between them. */
#include "api/why.h"

#include <stdlib.h>

#include "base/loader.h"
#include "base/unicode.h"
#include "game/walker.h"
#include "save/labels.h"

enum { MOST_REASONS = 6 };

struct inquiry {
    struct arena *arena;
    emobet_game *game;
};

static const char *place_of(const struct inquiry *inquiry, const struct node *node)
{
    return arena_format(inquiry->arena, "%s:%u",
                        printable(inquiry->arena, slice_of(node->at.source->path)), node->at.line);
}

/* The arm's own steps may have moved the mood since it was taken. */
static const char *why_arm(const struct inquiry *inquiry, struct way way)
{
    const char *mood = describe_npc(inquiry->arena, inquiry->game, way.npc);
    bool still_fits = arm_for(way.node->parent, inquiry->game->minds[way.npc].mood) == way.node;

    return arena_format(inquiry->arena, "%s\n%s the arm '%s' is taken (%s)", mood,
                        still_fits ? "so" : "but that has changed since", way.node->arm.label,
                        place_of(inquiry, way.node));
}

static const char *why_picked(const struct inquiry *inquiry, struct way way)
{
    const struct node *node = way.node;

    if (node->kind == NODE_ARM && way.npc != PERSON_NOBODY)
        return why_arm(inquiry, way);
    if (node->kind == NODE_OPTION)
        return arena_format(inquiry->arena, "You chose '%s'", node->line.text->written);
    if (node->parent && node->parent->kind == NODE_PRIORITY)
        return node == node->parent->child ? "It comes first in a 'priority'"
                                           : "No earlier step of its 'priority' could run";
    if (node->parent && node->parent->kind == NODE_CYCLE)
        return "It was next in a cycle";
    return node->parent && node->parent->kind == NODE_SHUFFLE ? "It was drawn at random" : "";
}

static const char *why_open(const struct inquiry *inquiry, struct way way)
{
    const struct node *node = way.node;
    const struct node *parent = node->parent;
    const char *branch = branch_label(inquiry->arena, inquiry->game->story, node);

    if (!branch || node->kind == NODE_ARM || node->kind == NODE_OPTION)
        return "";
    return arena_format(
        inquiry->arena, "It is %s only %s%s",
        inquiry->game->event.kind == EMOBET_EVENT_LINE ? "said" : "done", branch,
        mood_behind(inquiry->arena, inquiry->game,
                    parent && parent->kind == NODE_IF_ELSE ? parent->test : node->condition,
                    way.npc));
}

static const char *while_in_words(const struct inquiry *inquiry, const char *lead, struct way way)
{
    if (!way.node->guard)
        return "";
    return arena_format(inquiry->arena, "%s while: %s%s", lead, way.node->guard->written,
                        mood_behind(inquiry->arena, inquiry->game, way.node->guard, way.npc));
}

static const char *why_reached(const struct inquiry *inquiry)
{
    struct arena *arena = inquiry->arena;
    emobet_game *game = inquiry->game;
    const char *text = explain_line(arena, game, game->strand->node, game->variants);
    int count = 0;

    for (struct way way = way_of(game->strand); way.node && count < MOST_REASONS;
         way = way_up_to_choice(way)) {
        const char *reasons = why_open(inquiry, way);

        reasons = join_lines(arena, reasons, while_in_words(inquiry, "It goes on only", way));
        reasons = join_lines(arena, reasons, why_picked(inquiry, way));
        text = join_lines(arena, text, reasons);
        count += *reasons != '\0';
    }
    return *text ? text : "No mood or memory picked it";
}

/* The step of `parent` that the strand is in; its node is NULL if there is none. */
static struct way way_under(const struct strand *strand, const struct node *parent)
{
    struct way way = way_of(strand);

    while (way.node && way.node->parent != parent)
        way = way_up(way);
    return way;
}

static const char *why_outranked(const struct inquiry *inquiry, struct way running,
                                 const struct strand *heir)
{
    struct way earlier = way_under(heir, running.node->parent);

    if (heir->node == running.node->parent)
        return "An earlier step of its 'priority' has succeeded";
    if (!earlier.node || earlier.node->number >= running.node->number)
        return "";
    return join_lines(inquiry->arena,
                      arena_format(inquiry->arena,
                                   "An earlier step of its 'priority' has taken over (%s)",
                                   place_of(inquiry, earlier.node)),
                      why_open(inquiry, earlier));
}

/* Empty unless the way of the aborted action and that of its heir part at this step. */
static const char *why_left_at(const struct inquiry *inquiry, struct way way,
                               const struct strand *heir)
{
    const struct node *parent = way.node->parent;
    bool has_failed = heir->phase == PHASE_FINISH && heir->outcome == FAILURE;

    if (has_failed && heir->node == way.node && inquiry->game->run->failed == way.node)
        return while_in_words(inquiry, "This has stopped holding,", way);
    if (has_failed && heir->node == way.node && way.node->kind == NODE_PARALLEL)
        return arena_format(inquiry->arena, "Another step of its 'parallel' has failed (%s)",
                            place_of(inquiry, inquiry->game->run->failed));
    if (way.node->kind == NODE_ARM && heir->node == parent && heir->phase == PHASE_CONTINUE)
        return arena_format(inquiry->arena, "%s\nso the arm '%s' is left (%s)",
                            describe_npc(inquiry->arena, inquiry->game, heir->presence.npc),
                            way.node->arm.label, place_of(inquiry, way.node));
    if (parent && parent->kind == NODE_PRIORITY && !has_failed)
        return why_outranked(inquiry, way, heir);
    return "";
}

static const char *why_aborted(const struct inquiry *inquiry)
{
    const emobet_game *game = inquiry->game;
    const struct strand *heir = game_strand(game, game->run->current);

    if (game->npc_states[game->event_person].standing != IN_THE_GAME)
        return "Its NPC has been removed";
    for (struct way way = way_of(game->strand); way.node && heir->phase != PHASE_OVER;
         way = way_up(way)) {
        const char *reason = why_left_at(inquiry, way, heir);

        if (*reason)
            return reason;
    }
    return "Its tree has ended, or has gone to another scene";
}

bool can_be_explained(const emobet_game *game)
{
    const emobet_event *event = &game->event;
    const struct node *node = game->strand->node;

    if (!game->has_event || game->fault || node->at.line != event->line)
        return false;
    if (event->kind == EMOBET_EVENT_LINE)
        return node->kind == NODE_LINE || node->kind == NODE_OPTION;
    return event->kind == EMOBET_EVENT_ACTION &&
           (node->kind == NODE_DO || event->status == EMOBET_ABORTED);
}

const char *latest_reasons(struct arena *arena, emobet_game *game)
{
    struct inquiry inquiry = {arena, game};
    bool is_abort = game->event.kind == EMOBET_EVENT_ACTION && game->event.status == EMOBET_ABORTED;

    return arena_format(arena, "%s\nWritten at %s",
                        is_abort ? why_aborted(&inquiry) : why_reached(&inquiry),
                        place_of(&inquiry, game->strand->node));
}

char *text_for_host(struct arena *arena, const char *text)
{
    char *copy = or_escape(arena, malloc(strlen(text) + 1));

    copy_text(copy, text);
    return copy;
}

struct question {
    emobet_game *game;
    char **why;
};

static void answer(struct loader *loader, void *subject)
{
    const struct question *question = subject;

    *question->why = text_for_host(loader->kept, latest_reasons(loader->kept, question->game));
}

emobet_status emobet_game_why(emobet_game *game, char **why)
{
    struct arena arena = {0};

    *why = NULL;
    if (!can_be_explained(game))
        return EMOBET_BAD_CALL;

    emobet_status status = loader_run(&arena, NULL, answer, &(struct question){game, why});

    arena_free(&arena);
    return status;
}
