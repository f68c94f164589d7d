#include "save/landmarks.h"

#include <stdio.h>
#include <stdlib.h>

#include "save/labels.h"

/* A clue is a letter for its kind and seven hex digits. Saves hold them, so
 * neither the letters nor the hash may change. */
enum clue_kind {
    CLUE_BRANCH = 'p',
    CLUE_OPTION = 'o',
    CLUE_INSIDE = 'i',
    CLUE_JUST_BEFORE = 'B',
    CLUE_JUST_AFTER = 'A',
    CLUE_BEFORE = 'b',
    CLUE_AFTER = 'a',
};

enum {
    CLUE_SIZE = 8,
    MOST_OPTIONS = 32,
    MOST_INSIDE = 12,
    NEIGHBOURS = 4,
    FURTHEST_NEIGHBOUR = 32
};
enum { MOST_CLUES = 2 + MOST_OPTIONS + MOST_INSIDE + 2 * (NEIGHBOURS + 1) };

static void add_landmark(struct scene_index *nodes, const struct node *node)
{
    struct landmark landmark = {node, node_label(nodes->arena, nodes->story, node), 0};
    uint32_t label = names_intern(nodes->arena, &nodes->labels, slice_of(landmark.label));

    for (const struct node *above = node->parent; above; above = above->parent)
        landmark.depth++;
    if (label == nodes->twins.count)
        PUSH(nodes->arena, nodes->twins, (struct twins){0});
    PUSH(nodes->arena, nodes->twins.items[label].at, nodes->landmarks.count);
    PUSH(nodes->arena, nodes->landmarks, landmark);
}

struct scene_index index_scene(struct arena *arena, const emobet_story *story, uint32_t scene)
{
    struct scene_index nodes = {.arena = arena, .story = story};

    for (const struct node *node = &story->scenes[scene]; node; node = node_after(node))
        add_landmark(&nodes, node);
    return nodes;
}

struct twins twins_labelled(const struct scene_index *nodes, const char *label)
{
    uint32_t index = names_find(&nodes->labels, slice_of(label));

    return index == NO_INDEX ? (struct twins){0} : nodes->twins.items[index];
}

/* What one node adds to a branch path: a line, or nothing. Spaces are left out, since writers
 * respace their conditions. */
static const char *branch_step(struct arena *arena, const emobet_story *story,
                               const struct node *node)
{
    const char *label = branch_label(arena, story, node);
    char *step = arena_alloc(arena, label ? strlen(label) + 2 : 1);
    char *out = step;

    for (const char *c = label; c && *c; c++)
        if (!is_blank(*c))
            *out++ = *c;
    *out = label ? '\n' : '\0';
    return step;
}

const char *branch_path(struct arena *arena, const emobet_story *story, const struct node *node)
{
    const char *path = "";

    /* The node's own `if` has been passed already, so an edit to it does not matter. */
    if (node->condition && node->kind != NODE_OPTION)
        node = node->parent;
    for (; node; node = node->parent)
        path = arena_format(arena, "%s%s", branch_step(arena, story, node), path);
    return path;
}

static bool has_clue(const char *clues, const char *clue)
{
    for (size_t left = strlen(clues); left >= CLUE_SIZE; left -= CLUE_SIZE, clues += CLUE_SIZE)
        if (memcmp(clues, clue, CLUE_SIZE) == 0)
            return true;
    return false;
}

static void add_clue(char *clues, enum clue_kind kind, const char *text)
{
    char clue[CLUE_SIZE + 1];

    snprintf(clue, sizeof clue, "%c%07x", kind,
             (unsigned)(slice_hash(HASH_START, slice_of(text)) & 0xfffffff));
    if (!has_clue(clues, clue))
        memcpy(clues + strlen(clues), clue, sizeof clue);
}

/* Returns the position just past the node's own steps. */
static uint32_t add_inner_clues(const struct scene_index *nodes, uint32_t at, char *clues)
{
    const struct landmark *all = nodes->landmarks.items;
    uint32_t options = 0;
    uint32_t others = 0;
    uint32_t end = at + 1;

    for (; end < nodes->landmarks.count && all[end].depth > all[at].depth; end++) {
        bool is_option =
            all[end].node->kind == NODE_OPTION && all[end].node->parent == all[at].node;

        if (is_option ? options++ < MOST_OPTIONS : others++ < MOST_INSIDE)
            add_clue(clues, is_option ? CLUE_OPTION : CLUE_INSIDE, all[end].label);
    }
    return end;
}

/* Only a step that has no twins and no steps of its own says where something is. */
static void add_neighbours(const struct scene_index *nodes, int64_t from, int direction,
                           char *clues)
{
    int found = 0;

    for (int64_t at = from; at >= 0 && at < nodes->landmarks.count && found < NEIGHBOURS &&
                            llabs(at - from) < FURTHEST_NEIGHBOUR;
         at += direction) {
        const struct landmark *near = &nodes->landmarks.items[at];

        if (near->node->child || twins_labelled(nodes, near->label).at.count > 1)
            continue;
        if (found++ == 0)
            add_clue(clues, direction < 0 ? CLUE_JUST_BEFORE : CLUE_JUST_AFTER, near->label);
        add_clue(clues, direction < 0 ? CLUE_BEFORE : CLUE_AFTER, near->label);
    }
}

static const char *clues_at(const struct scene_index *nodes, uint32_t at)
{
    char clues[MOST_CLUES * CLUE_SIZE + 1] = "";
    uint32_t end = add_inner_clues(nodes, at, clues);

    add_clue(clues, CLUE_BRANCH,
             branch_path(nodes->arena, nodes->story, nodes->landmarks.items[at].node));
    if (nodes->landmarks.items[at].node->condition)
        add_clue(clues, CLUE_BRANCH,
                 branch_step(nodes->arena, nodes->story, nodes->landmarks.items[at].node));
    add_neighbours(nodes, (int64_t)at - 1, -1, clues);
    add_neighbours(nodes, end, 1, clues);
    return arena_text(nodes->arena, clues, strlen(clues));
}

struct clue_list clues_of(const struct scene_index *nodes, struct twins twins)
{
    struct clue_list list = {0};

    for (uint32_t i = 0; i < twins.at.count; i++)
        PUSH(nodes->arena, list.of_twin, clues_at(nodes, twins.at.items[i]));
    return list;
}

/* What a node is counts for more than where it stands, since steps get moved. */
static unsigned weight_of(char kind)
{
    switch (kind) {
    case CLUE_BRANCH:
    case CLUE_OPTION:
        return 16;
    case CLUE_INSIDE:
        return 12;
    case CLUE_JUST_BEFORE:
        return 4;
    case CLUE_JUST_AFTER:
        return 3;
    default:
        return 1;
    }
}

static unsigned shared_weight(const char *clues, const char *other, char only_kind)
{
    size_t count = MIN(strlen(clues) / CLUE_SIZE, MOST_CLUES);
    unsigned weight = 0;

    for (const char *clue = clues; clue < clues + count * CLUE_SIZE; clue += CLUE_SIZE)
        if ((!only_kind || *clue == only_kind) && has_clue(other, clue))
            weight += weight_of(*clue);
    return weight;
}

static double similarity(const char *a, const char *b)
{
    double all = shared_weight(a, a, 0) + shared_weight(b, b, 0);

    return all > 0 ? shared_weight(a, b, 0) / all : 0;
}

/* NO_INDEX for a tie, unless `favourite` is part of it. */
static uint32_t best_match(const char *clues, const struct clue_list *among, uint32_t favourite)
{
    uint32_t best = NO_INDEX;
    double highest = -1;

    for (uint32_t i = 0; i < among->of_twin.count; i++) {
        double score = similarity(clues, among->of_twin.items[i]);

        if (score > highest || (score == highest && i == favourite))
            best = i;
        else if (score == highest && best != favourite)
            best = NO_INDEX;
        highest = MAX(highest, score);
    }
    return best;
}

static bool rival_has(const struct clue_list *twins, uint32_t which, const char *clue)
{
    for (uint32_t i = 0; i < twins->of_twin.count; i++)
        if (i != which && has_clue(twins->of_twin.items[i], clue))
            return true;
    return false;
}

static bool lies_near_a_neighbour(const char *then, const char *now)
{
    for (size_t left = strlen(then); left >= CLUE_SIZE; left -= CLUE_SIZE, then += CLUE_SIZE) {
        char nearby[CLUE_SIZE];

        memcpy(nearby, then, CLUE_SIZE);
        nearby[0] = *then == CLUE_JUST_BEFORE ? CLUE_BEFORE : CLUE_AFTER;
        if ((*then == CLUE_JUST_BEFORE || *then == CLUE_JUST_AFTER) && has_clue(now, nearby))
            return true;
    }
    return false;
}

/* Being the best match is not enough, since the best match of a deleted twin may be a new step. It
 * must also lie near an old neighbour, or still have a clue that no other twin had. */
static bool keeps_own_clue(const struct clue_list *then, uint32_t which, const char *now)
{
    const char *clues = then->of_twin.items[which];

    if (then->of_twin.count == 1 || lies_near_a_neighbour(clues, now))
        return true;
    for (size_t left = strlen(clues); left >= CLUE_SIZE; left -= CLUE_SIZE, clues += CLUE_SIZE)
        if ((*clues == CLUE_BRANCH || *clues == CLUE_OPTION || *clues == CLUE_INSIDE) &&
            has_clue(now, clues) && !rival_has(then, which, clues))
            return true;
    return false;
}

static bool touches_a_neighbour(const char *then, const char *now)
{
    return shared_weight(then, now, CLUE_JUST_BEFORE) + shared_weight(then, now, CLUE_JUST_AFTER) >
           0;
}

static bool another_has_its_spot(const char *then, const struct clue_list *now, uint32_t match)
{
    bool taken = false;

    for (uint32_t i = 0; i < now->of_twin.count; i++)
        taken = taken || touches_a_neighbour(then, now->of_twin.items[i]);
    return taken && !touches_a_neighbour(then, now->of_twin.items[match]);
}

/* "Yes", "No" and "Goodbye" turn up in any menu, so options alone prove little. */
bool is_the_same_menu(const char *then, const struct clue_list *now, uint32_t match)
{
    const char *clues = now->of_twin.items[match];
    unsigned options = shared_weight(then, clues, CLUE_OPTION);
    bool most_options = 2 * options > shared_weight(then, then, CLUE_OPTION);

    if (most_options && shared_weight(then, clues, CLUE_INSIDE) > 0)
        return true;
    if (options == 0 || another_has_its_spot(then, now, match))
        return false;
    return lies_near_a_neighbour(then, clues) || !touches_a_neighbour(then, then) ||
           (most_options && shared_weight(then, then, CLUE_INSIDE) == 0);
}

/* Each must be the other's best match. Order decides only between twins that
 * nothing tells apart. */
uint32_t match_twin(const struct clue_list *then, uint32_t which, const struct clue_list *now)
{
    uint32_t favourite = then->of_twin.count == now->of_twin.count ? which : NO_INDEX;

    if (which < now->of_twin.count &&
        strcmp(then->of_twin.items[which], now->of_twin.items[which]) == 0)
        return which;

    uint32_t match = best_match(then->of_twin.items[which], now, favourite);

    if (match == NO_INDEX || !keeps_own_clue(then, which, now->of_twin.items[match]))
        return NO_INDEX;
    return best_match(now->of_twin.items[match], then, match == favourite ? which : NO_INDEX) ==
                   which
               ? match
               : NO_INDEX;
}

const struct node *node_with_id(const emobet_story *story, const char *id)
{
    uint32_t index = id ? names_find(&story->ids, slice_of(id)) : NO_INDEX;

    return index == NO_INDEX ? NULL : story->id_nodes.items[index];
}
