#include "save/landmarks.h"

#include <stdlib.h>

enum { MOST_OPTIONS = 32, MOST_INSIDE = 12, NEIGHBOURS = 4, FURTHEST_NEIGHBOUR = 32 };

_Static_assert(MOST_CLUES == 2 + MOST_OPTIONS + MOST_INSIDE + 2 * (NEIGHBOURS + 1), "room for all");

static uint32_t *slot_for(const struct scene_index *nodes, const char *label, uint64_t hash)
{
    for (uint32_t at = (uint32_t)(hash ^ (hash >> 32)) % (2 * nodes->count);;
         at = (at + 1) % (2 * nodes->count)) {
        uint32_t *slot = &nodes->slots[at];

        if (!*slot)
            return slot;

        const struct landmark *first = &nodes->landmarks[nodes->twins.items[*slot - 1].at.items[0]];

        if (first->hash == hash && strcmp(first->label, label) == 0)
            return slot;
    }
}

static void add_landmark(struct scene_index *nodes, uint32_t at, const struct node *node)
{
    const char *label = label_by(&nodes->labeller, node);
    uint64_t hash = slice_hash(HASH_START, slice_of(label));
    uint32_t *slot = slot_for(nodes, label, hash);

    if (!*slot)
        *slot = ++nodes->twins.count;
    PUSH(nodes->labeller.arena, nodes->twins.items[*slot - 1].at, at);
    nodes->landmarks[at] = (struct landmark){node, label, hash, *slot - 1};
}

struct scene_index index_scene(struct labeller labeller, uint32_t scene)
{
    const emobet_story *story = labeller.story;
    const struct node *node = &story->scenes[scene];
    uint32_t end = scene + 1 < story_scene_count(story) ? node[1].number : story->node_count;
    struct scene_index nodes = {labeller, .count = end - node->number};

    nodes.landmarks = NEW_ARRAY(labeller.arena, struct landmark, nodes.count);
    nodes.twins.items = NEW_ARRAY(labeller.arena, struct positions, nodes.count);
    nodes.twins.capacity = nodes.count;
    nodes.slots = NEW_ARRAY(labeller.arena, uint32_t, 2 * (uint64_t)nodes.count);
    for (uint32_t at = 0; at < nodes.count; at++, node = node_after(node))
        add_landmark(&nodes, at, node);
    return nodes;
}

struct positions twins_labelled(const struct scene_index *nodes, const char *label)
{
    uint32_t slot = *slot_for(nodes, label, slice_hash(HASH_START, slice_of(label)));

    return slot ? nodes->twins.items[slot - 1] : (struct positions){0};
}

/* Spaces are left out, since writers respace their conditions. */
const char *branch_step(const struct labeller *labeller, const struct node *node)
{
    const char *label = branch_label_by(labeller, node);

    if (!label)
        return "";

    char *step = arena_alloc(labeller->arena, strlen(label) + 2);
    char *out = step;

    for (const char *c = label; *c; c++)
        if (!is_blank(*c))
            *out++ = *c;
    *out = '\n';
    return step;
}

/* The node's own `if` has been passed already, so an edit to it does not matter. */
const struct node *branch_end(const struct node *node)
{
    return node->condition && node->kind != NODE_OPTION ? node->parent : node;
}

const char *branch_path(const struct labeller *labeller, const struct node *node)
{
    const char *path = "";

    for (node = branch_end(node); node; node = node->parent) {
        const char *step = branch_step(labeller, node);

        if (*step)
            path = *path ? arena_format(labeller->arena, "%s%s", step, path) : step;
    }
    return path;
}

static void add_clue(char *clues, struct clue clue)
{
    if (!has_clue(clues, clue.text))
        memcpy(clues + strlen(clues), clue.text, sizeof clue.text);
}

/* Returns the position just past the node's own steps. */
static uint32_t add_inner_clues(const struct scene_index *nodes, uint32_t at, char *clues)
{
    const struct node *root = nodes->landmarks[at].node;
    uint32_t options = 0;
    uint32_t others = 0;

    for (const struct node *node = root->child; node; node = next_under(root, node)) {
        bool is_option = node->kind == NODE_OPTION && node->parent == root;

        at++;
        if (is_option ? options++ < MOST_OPTIONS : others++ < MOST_INSIDE)
            add_clue(clues, clue_of_hash(is_option ? CLUE_OPTION : CLUE_INSIDE,
                                         nodes->landmarks[at].hash));
    }
    return at + 1;
}

/* Only a step that has no twins and no steps of its own says where something is. */
static void add_neighbours(const struct scene_index *nodes, int64_t from, int direction,
                           char *clues)
{
    int found = 0;

    for (int64_t at = from; at >= 0 && at < nodes->count && found < NEIGHBOURS &&
                            llabs(at - from) < FURTHEST_NEIGHBOUR;
         at += direction) {
        const struct landmark *near = &nodes->landmarks[at];

        if (near->node->child || nodes->twins.items[near->twins].at.count > 1)
            continue;
        if (found++ == 0)
            add_clue(clues,
                     clue_of_hash(direction < 0 ? CLUE_JUST_BEFORE : CLUE_JUST_AFTER, near->hash));
        add_clue(clues, clue_of_hash(direction < 0 ? CLUE_BEFORE : CLUE_AFTER, near->hash));
    }
}

const char *clues_at(const struct scene_index *nodes, uint32_t at)
{
    const struct node *node = nodes->landmarks[at].node;
    char clues[MOST_CLUES * CLUE_SIZE + 1] = "";
    uint32_t end = add_inner_clues(nodes, at, clues);

    add_clue(clues, clue_of_text(CLUE_BRANCH, branch_path(&nodes->labeller, node)));
    if (node->condition)
        add_clue(clues, clue_of_text(CLUE_BRANCH, branch_step(&nodes->labeller, node)));
    add_neighbours(nodes, (int64_t)at - 1, -1, clues);
    add_neighbours(nodes, end, 1, clues);
    return arena_text(nodes->labeller.arena, clues, strlen(clues));
}

struct clue_list clues_of(const struct scene_index *nodes, struct positions twins)
{
    struct clue_list list = {.arena = nodes->labeller.arena};

    for (uint32_t i = 0; i < twins.at.count; i++)
        PUSH(list.arena, list.strings, clues_at(nodes, twins.at.items[i]));
    return list;
}

const char *outline_of(const struct scene_index *nodes)
{
    char *outline = arena_array(nodes->labeller.arena, 2 * (uint64_t)nodes->count + 1, CLUE_SIZE);
    char *end = outline;

    for (const struct landmark *each = nodes->landmarks; each < nodes->landmarks + nodes->count;
         each++) {
        bool is_plain = !label_words(each->label) || node_is(each->node, STEP_JUMPS);

        end = copy_text(
            end, clue_of_hash(is_plain ? CLUE_PLAIN_STEP : CLUE_WORDED_STEP, each->hash).text);
        if (can_be_used_up(each->node))
            end = copy_text(end, clue_of_hash(CLUE_USED_UP, each->hash).text);
    }
    return outline;
}

const char *first_words(const struct scene_index *nodes, uint32_t at)
{
    const struct node *root = nodes->landmarks[at].node;

    for (const struct node *node = root; node; node = next_under(root, node))
        if (label_words(nodes->landmarks[position_in(nodes, node)].label))
            return nodes->landmarks[position_in(nodes, node)].label;
    return nodes->landmarks[at].label;
}
