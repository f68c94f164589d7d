#include "session/reasons.h"

#include "base/unicode.h"
#include "save/labels.h"

enum { MOST_REASONS = 6, FEELINGS_SHOWN = 3 };

static const char *why_this_arm(const struct transcript *transcript, const struct node *arm)
{
    for (uint32_t i = transcript->entries.count; i-- > 0;)
        if (transcript->entries.items[i].node == arm)
            return transcript->entries.items[i].why;
    return NULL;
}

static const char *reason_at(struct transcript *transcript, const emobet_story *story,
                             const struct node *node)
{
    struct arena *arena = &transcript->arena;
    const struct node *parent = node->parent;

    if (node->kind == NODE_ARM && why_this_arm(transcript, node))
        return why_this_arm(transcript, node);
    if (node->kind == NODE_OPTION)
        return arena_format(arena, "You chose '%s'", node->line.text->written);

    const char *branch = branch_label(arena, story, node);

    if (branch)
        return arena_format(arena, "It is said only %s", branch);
    if (parent && parent->kind == NODE_CYCLE)
        return "It was next in a cycle";
    return parent && parent->kind == NODE_SHUFFLE ? "It was drawn at random" : NULL;
}

/* A scene leads up to the call that it was entered by. */
static const struct node *node_above(const emobet_game *game, const struct node *node,
                                     uint32_t *frame)
{
    if (node->kind == NODE_OPTION)
        return NULL;
    if (node->parent)
        return node->parent;
    while (*frame > 0)
        if (game->frames[--*frame].is_call)
            return game->frames[*frame].node;
    return NULL;
}

const char *reasons_for_line(struct transcript *transcript, const emobet_game *game)
{
    struct arena *arena = &transcript->arena;
    const char *reasons = "";
    uint32_t frame = game->frame_count;
    int count = 0;
    struct place at = game->node->at;

    for (const struct node *node = game->node; node && count < MOST_REASONS;
         node = node_above(game, node, &frame)) {
        const char *reason = reason_at(transcript, game->story, node);

        if (reason)
            reasons = arena_format(arena, "%s%s\n", reasons, reason);
        count += reason != NULL;
    }
    return arena_format(arena, "%sWritten at %s:%u",
                        count ? reasons : "No mood or memory picked it\n",
                        printable(arena, slice_of(at.source->path)), at.line);
}

/* Narration has no speaker, but may have been picked by someone's mood. */
static uint32_t npc_behind(const struct transcript *transcript, uint32_t index)
{
    const struct entry *entry = &transcript->entries.items[index];

    if (entry->kind == ENTRY_NARRATION && index > 0 && entry[-1].kind == ENTRY_BRANCH)
        return entry[-1].person;
    return entry->kind == ENTRY_SPEECH ? entry->person : PERSON_NOBODY;
}

const char *explain_entry(struct arena *arena, const struct transcript *transcript, uint32_t index)
{
    const char *text = transcript->entries.items[index].why;
    uint32_t npc = npc_behind(transcript, index);

    for (int shown = 0; index-- > 0 && shown < FEELINGS_SHOWN;) {
        const struct entry *earlier = &transcript->entries.items[index];

        if (earlier->kind == ENTRY_FEELING && earlier->person == npc)
            text = arena_format(arena, "%s\n%s%s", text,
                                shown++ ? "Earlier: " : "\nJust before: ", earlier->reminder);
    }
    return text;
}
