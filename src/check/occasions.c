/* When a line is said: in which moods, on what conditions, and after which other line.
 *
 * All this is read from the steps around the line. A mood that is asked for there is the
 * speaker's own only if it is asked of the speaker; anyone else's is one more condition. */
#include "check/recording.h"
#include "check/tree_facts.h"
#include "game/queries.h"

/* For one line. Past that, any mood will do. */
enum { MOST_CALLS_FOLLOWED = 200 };

struct scene_facts {
    VECTOR(const struct node *) calls;
    bool has_other_ways_in;
    const struct node *cue, *last_line;
};

struct occasions {
    struct arena *arena;
    const emobet_story *story;
    struct reach reach;
    struct scene_facts *scenes;
    const struct node **cues; /* by node */
};

/* --- Cues --- */

/* Returns the last line once the step is over; of several branches, that of the last to go on. */
static const struct node *note_cues(struct occasions *occasions, const struct node *node,
                                    const struct node *cue)
{
    struct scene_facts *target = node_is(node, STEP_JUMPS) ? &occasions->scenes[node->scene] : NULL;
    const struct node *start = node_is(node, STEP_HAS_TEXT) ? node : cue;
    const struct node *last = target && target->last_line ? target->last_line : start;

    occasions->cues[node->number] = cue;
    if (target && !target->cue)
        target->cue = cue;
    FOR_CHILDREN (child, node) {
        const struct node *after =
            note_cues(occasions, child, node_is(node, STEP_IN_ORDER) ? last : start);

        if (!child->child || !never_goes_on(child))
            last = child->kind == NODE_GOTO ? last : after;
    }
    return last;
}

static void find_cues(struct occasions *occasions)
{
    const emobet_story *story = occasions->story;

    /* Twice, since a scene may be written before or after the step that enters it. */
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < story_scene_count(story); i++) {
            struct scene_facts *scene = &occasions->scenes[i];
            const struct node *cue = i == story->start ? NULL : scene->cue;
            const struct node *last = note_cues(occasions, &story->scenes[i], cue);

            scene->last_line = last == cue ? NULL : last;
        }
    }
}

const struct node *cue_for(const struct occasions *occasions, const struct node *line)
{
    return occasions->cues[line->number];
}

struct occasions *find_occasions(struct arena *arena, const emobet_story *story)
{
    struct occasions *occasions = NEW(arena, struct occasions);
    struct scene_facts *scenes = NEW_ARRAY(arena, struct scene_facts, story_scene_count(story));

    *occasions = (struct occasions){arena, story, analyse_reach(arena, story), scenes,
                                    NEW_ARRAY(arena, const struct node *, story->node_count)};
    scenes[story->start].has_other_ways_in = true;
    for (uint32_t i = 0; i < story->entries.count; i++)
        scenes[story->entries.items[i]].has_other_ways_in = true;
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        if (story->npcs[npc].behaviour != NO_INDEX)
            scenes[story->npcs[npc].behaviour].has_other_ways_in = true;
    FOR_NODES (node, story) {
        if (node->kind == NODE_CALL)
            PUSH(arena, scenes[node->scene].calls, node);
        if (node->kind == NODE_GOTO)
            scenes[node->scene].has_other_ways_in = true;
    }
    find_cues(occasions);
    return occasions;
}

/* --- Who is there --- */

/* A host may bring about what the story cannot, so a step that is never reached still counts. */
npc_set current_at(const struct occasions *occasions, const struct node *node)
{
    for (; node; node = node->parent) {
        if (occasions->reach.nodes[node->number].times != NEVER)
            return occasions->reach.nodes[node->number].current;
        if (node->who != PERSON_CURRENT)
            return npc_bit(node->who);
        if (node->with)
            return node->with->count ? npc_bit(node->with->npcs[0]) : 0;
    }
    return ALL_NPCS;
}

const char *sole_npc(const emobet_story *story, npc_set npcs)
{
    for (uint32_t npc = 0; npc < MIN(story_npc_count(story), NPC_SET_BITS - 1); npc++)
        if (npcs == npc_bit(npc))
            return story_person_key(story, npc);
    return NULL;
}

static bool is_sure_to_be(const struct occasions *occasions, const struct node *node, uint32_t npc)
{
    return npc < NPC_SET_BITS - 1 && current_at(occasions, node) == npc_bit(npc);
}

/* --- Moods and conditions --- */

const char *moods_as_list(struct arena *arena, mood_set moods)
{
    const char *words[NAMED_MOOD_COUNT];
    const char *list = "";

    if (moods == MOODS_ALL)
        return "";
    if ((moods & MOODS_PLEASANT) == MOODS_PLEASANT)
        return list_with(arena, "pleasant", ", ", moods_as_list(arena, moods & ~MOODS_PLEASANT));
    if ((moods & MOODS_UNPLEASANT) == MOODS_UNPLEASANT)
        return list_with(arena, "unpleasant", ", ",
                         moods_as_list(arena, moods & ~MOODS_UNPLEASANT));
    for (size_t i = 0, count = name_moods(arena, moods, words); i < count; i++)
        list = list_with(arena, list, ", ", words[i]);
    return list;
}

const char *condition_in_words(struct arena *arena, const struct expression *condition, bool holds)
{
    if (holds)
        return condition->written;
    return arena_format(arena, strchr(condition->written, ' ') ? "not (%s)" : "not %s",
                        condition->written);
}

mood_set moods_if(const struct occasion *occasion, struct expression condition, bool holds)
{
    const struct operation *last = &condition.operations[condition.count - 1];
    uint32_t junction = outermost_junction(condition);

    if (junction != NO_INDEX) {
        mood_set left = moods_if(occasion, part_of(condition, 0, junction), holds);
        mood_set right =
            moods_if(occasion, part_of(condition, junction + 1, condition.count), holds);

        return (condition.operations[junction].code == OP_AND) == holds ? left & right
                                                                        : left | right;
    }
    if (last->code == OP_NOT)
        return moods_if(occasion, part_of(condition, 0, condition.count - 1), !holds);
    if (last->code != OP_QUERY || last->query->takes != TAKES_MOODS ||
        (last->npc == PERSON_CURRENT ? !occasion->is_current : last->npc != occasion->speaker))
        return MOODS_ALL;
    return holds ? last->subject : MOODS_ALL & ~last->subject;
}

/* The walk goes outwards, and the list reads inwards. */
static void add_words(struct arena *arena, struct occasion *occasion, const char *words)
{
    occasion->conditions = list_with(arena, words, "; ", occasion->conditions);
}

static void add_condition(struct arena *arena, struct occasion *occasion,
                          const struct expression *condition, bool holds)
{
    mood_set moods = moods_if(occasion, *condition, holds);

    occasion->moods &= moods;
    if (condition->count > 1 || moods == MOODS_ALL)
        add_words(arena, occasion, condition_in_words(arena, condition, holds));
}

static void add_arm(const struct occasions *occasions, struct occasion *occasion,
                    const struct node *arm)
{
    const char *decider = sole_npc(occasions->story, current_at(occasions, arm->parent));
    const char *moods = moods_as_list(occasions->arena, moods_left_for(arm));

    if (occasion->is_current)
        occasion->moods &= moods_left_for(arm);
    else if (*moods)
        add_words(occasions->arena, occasion,
                  arena_format(occasions->arena, "%s is %s", decider ? decider : "the NPC", moods));
}

/* Takes in each step from this one out to its scene. */
static void add_steps(const struct occasions *occasions, struct occasion *occasion,
                      const struct node *node)
{
    for (const struct node *parent; (parent = node->parent); node = parent) {
        bool is_same_npc =
            !node_is_scoped(node) && current_at(occasions, node) == current_at(occasions, parent);

        if (node->once)
            add_words(occasions->arena, occasion, "once");
        if (node->guard)
            add_condition(occasions->arena, occasion, node->guard, true);
        if (node->condition)
            add_condition(occasions->arena, occasion, node->condition, true);
        occasion->is_current = (occasion->is_current && is_same_npc) ||
                               is_sure_to_be(occasions, parent, occasion->speaker);
        if (node->kind == NODE_ARM)
            add_arm(occasions, occasion, node);
        if (parent->kind == NODE_IF_ELSE)
            add_condition(occasions->arena, occasion, parent->test, node == parent->child);
    }
}

/* The speaker's moods at all the calls of the step's scene. */
static mood_set moods_on_entry(const struct occasions *occasions, struct occasion inside,
                               const struct node *node, int *calls_left)
{
    const struct scene_facts *scene = &occasions->scenes[node_scene(node)];
    mood_set moods = scene->has_other_ways_in || !scene->calls.count ? MOODS_ALL : 0;

    for (uint32_t i = 0; i < scene->calls.count && moods != MOODS_ALL; i++) {
        const struct node *call = scene->calls.items[i];
        struct occasion outside = {
            inside.speaker, inside.is_current || is_sure_to_be(occasions, call, inside.speaker),
            MOODS_ALL, ""};

        if (inside.is_current && !(current_at(occasions, call) & npc_bit(inside.speaker)))
            continue;
        if (--*calls_left < 0)
            return MOODS_ALL;
        add_steps(occasions, &outside, call);
        moods |= outside.moods & moods_on_entry(occasions, outside, call, calls_left);
    }
    return moods;
}

struct occasion occasion_of(const struct occasions *occasions, const struct node *line,
                            uint32_t speaker)
{
    bool is_current =
        line->line.speaker == PERSON_CURRENT || is_sure_to_be(occasions, line, speaker);
    struct occasion occasion = {speaker, is_current, MOODS_ALL, ""};
    int calls_left = MOST_CALLS_FOLLOWED;

    add_steps(occasions, &occasion, line);

    mood_set on_entry = speaker < story_npc_count(occasions->story)
                            ? moods_on_entry(occasions, occasion, line, &calls_left)
                            : MOODS_ALL;

    /* Tests that contradict each other show that the mood can change between them. */
    if (occasion.moods & on_entry)
        occasion.moods &= on_entry;
    if (!occasion.moods)
        occasion.moods = MOODS_ALL;
    if (occasions->reach.nodes[line->number].times == NEVER)
        add_words(occasions->arena, &occasion, "never reached");
    occasion.is_current = is_current;
    return occasion;
}
