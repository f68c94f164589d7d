/* Bounds each NPC's mood by adding up the most it could feel of each emotion,
 * as if nothing faded and nothing pulled the other way. */
#include "check/bounds.h"

static const double ROUNDING = 1e-9;
static const struct mood_box ANY_MOOD = {{{-1, -1, -1}}, {{1, 1, 1}}};

/* For each emotion, the sum of its intensities over a whole game. */
struct totals {
    double of[EMOTION_COUNT];
};

struct tally {
    const emobet_story *story;
    uint32_t npc;
    struct totals felt, remembered;
    bool recalls;
};

/* Adds what a raw emotion can become, with traits at whichever end strengthens it. */
static void add_with_personality(const struct mind_config *mind_config, struct feeling raw,
                                 struct totals *totals)
{
    struct mind mind = {.config = mind_config};
    struct feelings felt;

    for (int i = 0; i < TRAIT_COUNT; i++)
        mind.personality.trait[i] = emotion_types[raw.emotion].trait_sign[i] < 0
                                        ? mind_config->personality.low.trait[i]
                                        : mind_config->personality.high.trait[i];
    mind_apply_personality(&mind, &raw, 1, &felt);
    for (size_t i = 0; i < felt.count; i++)
        totals->of[felt.items[i].emotion] += felt.items[i].intensity;
}

static void add_times(struct totals *totals, const struct totals *once, enum times times)
{
    for (int i = 0; i < EMOTION_COUNT; i++)
        if (once->of[i] > 0)
            totals->of[i] += times == OFTEN ? HUGE_VAL : once->of[i];
}

static struct appraisal settled_appraisal(const struct tally *tally, uint32_t event, bool is_open)
{
    return is_open && event != NO_INDEX ? story_appraisal(tally->story, tally->npc, event)
                                        : (struct appraisal){{0}};
}

/* With either prospect open or not. */
static void raise_to_standpoint(const struct tally *tally, uint32_t index,
                                struct standpoint standpoint, struct totals *most)
{
    const struct story_event *event = &tally->story->events.items[index];

    for (unsigned open = 0; open < 4; open++) {
        struct totals these = {{0}};
        struct feelings raw;

        standpoint.confirmed = settled_appraisal(tally, event->confirms, open & 1);
        standpoint.disconfirmed = settled_appraisal(tally, event->disconfirms, open & 2);
        appraise(story_appraisal(tally->story, tally->npc, index), &standpoint, &raw);
        for (size_t i = 0; i < raw.count; i++)
            add_with_personality(&tally->story->npcs[tally->npc].mind_config, raw.items[i], &these);
        for (int i = 0; i < EMOTION_COUNT; i++)
            most->of[i] = MAX(most->of[i], these.of[i]);
    }
}

/* `targets` are those who may be the current NPC. Hearsay can be of anyone's
 * doing, to anyone, since an NPC's past can say so. */
static void add_event(struct tally *tally, uint32_t index, npc_set targets, bool is_hearsay,
                      enum times times)
{
    const struct story_event *event = &tally->story->events.items[index];
    npc_set self = npc_bit(tally->npc);
    bool to_current = event->to == PERSON_CURRENT;
    bool may_be_target = is_hearsay || event->to == tally->npc || (to_current && targets & self);
    bool must_be_target = !is_hearsay && (event->to == tally->npc ||
                                          (to_current && targets == self && tally->npc < 63));
    struct totals most = {{0}};

    for (int is_agent = 0; is_agent <= 1; is_agent++) {
        if (!is_hearsay && is_agent != (event->by == tally->npc))
            continue;
        if (may_be_target)
            raise_to_standpoint(
                tally, index, (struct standpoint){.is_agent = is_agent, .is_target = true}, &most);
        for (int liking = -1; liking <= 1 && !must_be_target; liking += 2)
            raise_to_standpoint(
                tally, index,
                (struct standpoint){.is_agent = is_agent, .liking_for_target = liking}, &most);
    }
    add_times(&tally->felt, &most, times);
    add_times(&tally->remembered, &most, times);
}

static void add_feelings(struct tally *tally, const struct node *node, enum times times)
{
    struct totals once = {{0}};

    for (uint32_t i = 0; i < node->feel.count; i++)
        add_with_personality(&tally->story->npcs[tally->npc].mind_config, node->feel.raw[i], &once);
    add_times(&tally->felt, &once, times);
}

static void add_hearsay(struct tally *tally, struct topic topic, enum times times)
{
    for (uint32_t event = 0; event < tally->story->events.count; event++)
        if (topic.is_person || topic.index == event)
            add_event(tally, event, 0, true, times);
}

/* A step that can move a mood must add the most that it can do, or the bounds prove false things.
 */
static void add_node(struct tally *tally, const struct node *node, struct node_reach reach)
{
    npc_set self = npc_bit(tally->npc);

    tally->recalls = tally->recalls || node->with;
    switch (node->kind) {
    case NODE_FEEL:
        if (reach.current & self)
            add_feelings(tally, node, reach.times);
        break;
    case NODE_EVENT:
        if ((reach.current | reach.present) & self)
            add_event(tally, node->event, reach.current, false, reach.times);
        break;
    case NODE_TELL:
        if (node->memory.listener == tally->npc)
            add_hearsay(tally, node->memory.topic, reach.times);
        break;
    case NODE_RECALL:
    case NODE_WITH:
        tally->recalls = true;
        break;
    /* These add no emotion. A step that sets a mood directly must widen the box in widen_by_mind().
     */
    // clang-format off
    case NODE_CHOICE: case NODE_OPTION: case NODE_E_SELECTOR: case NODE_ARM: case NODE_FORGET:
    case NODE_LINE: case NODE_SELECTOR: case NODE_REPEAT: case NODE_INVERT: case NODE_TRY:
    case NODE_CYCLE: case NODE_SHUFFLE: case NODE_REQUIRE: case NODE_SET: case NODE_WAIT:
    case NODE_SIGNAL: case NODE_CALL: case NODE_GOTO: case NODE_LEAVE: case NODE_END:
    case NODE_SEQUENCE: case NODE_IF_ELSE: case NODE_SCENE:
        // clang-format on
        break;
    }
}

static struct totals most_felt(const emobet_story *story, const struct node_reach *nodes,
                               uint32_t npc)
{
    struct tally tally = {.story = story, .npc = npc};

    FOR_NODES (node, story)
        if (nodes[node->number].times != NEVER)
            add_node(&tally, node, nodes[node->number]);
    for (uint32_t i = 0; i < story->npcs[npc].past.count; i++)
        tally.remembered.of[story->npcs[npc].past.items[i].emotion] = 1;
    if (tally.recalls)
        add_times(&tally.felt, &tally.remembered, OFTEN);
    return tally.felt;
}

/* Takes in where one personality starts, where it rests, and how far it can be pushed. */
static void widen_by_mind(struct mood_box *box, const struct mind *mind, const struct totals *felt)
{
    bool feels = false;

    for (int i = 0; i < DEFINED_EMOTION_COUNT; i++)
        feels = feels || felt->of[i] > 0;
    widen_box(box, mind->mood);
    if (mind->config->dynamics == DYNAMICS_EMOBET && feels)
        *box = ANY_MOOD;
    for (int direction = -1; direction <= 1 && mind->config->dynamics == DYNAMICS_STEADY;
         direction += 2) {
        struct pad limit = steady_limit(&mind->steady, mind->resting, felt->of, direction);

        FOR_AXES (i)
            limit.axis[i] += limit.axis[i] == mind->resting.axis[i] ? 0 : direction * ROUNDING;
        widen_box(box, limit);
    }
}

/* The limits grow with the resting mood, which is linear in the traits, so the
 * corners of their ranges are the extremes. */
static struct mood_box box_of(const struct mind_config *mind_config, const struct totals *felt)
{
    struct mood_box box = {{{1, 1, 1}}, {{-1, -1, -1}}};

    for (unsigned corner = 0; corner < 1U << TRAIT_COUNT; corner++) {
        struct mind_config fixed = *mind_config;
        struct mind mind;

        for (int i = 0; i < TRAIT_COUNT; i++)
            if ((corner >> i) & 1)
                fixed.personality.low.trait[i] = mind_config->personality.high.trait[i];
        fixed.personality.high = fixed.personality.low;
        mind_start(&mind, &fixed, &(struct rng){0});
        widen_by_mind(&box, &mind, felt);
    }
    return box;
}

void bound_moods(const emobet_story *story, const struct node_reach *nodes, struct mood_box *boxes)
{
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++) {
        struct totals felt = most_felt(story, nodes, npc);

        boxes[npc] = story->npcs[npc].routine_config.exists
                         ? ANY_MOOD
                         : box_of(&story->npcs[npc].mind_config, &felt);
    }
}

/* The strengths that the box allows in one octant; none if it stays out of it. */
static mood_set strengths_in(struct mood_box box, unsigned octant)
{
    struct pad nearest;
    struct pad furthest;

    FOR_AXES (i) {
        bool negative = octant_is_negative(octant, (enum axis)i);

        if (negative ? box.low.axis[i] >= 0 : box.high.axis[i] < 0)
            return 0;
        nearest.axis[i] = negative ? MIN(box.high.axis[i], 0) : MAX(box.low.axis[i], 0);
        furthest.axis[i] = negative ? box.low.axis[i] : box.high.axis[i];
    }

    mood_set strengths = 0;

    for (int strength = 0; strength < STRENGTH_COUNT; strength++)
        if (pad_length(furthest) > strength_floor[strength] &&
            pad_length(nearest) <= strength_floor[strength + 1])
            strengths |= MOODS_OF_STRENGTH(strength);
    return strengths;
}

mood_set moods_in_box(struct mood_box box)
{
    mood_set moods = 1U << MOOD_NEUTRAL;

    FOR_AXES (i)
        moods = box.low.axis[i] > 0 || box.high.axis[i] < 0 ? 0 : moods;
    for (unsigned octant = 0; octant < OCTANT_COUNT; octant++)
        moods |= strengths_in(box, octant) & MOODS_IN_OCTANT(octant);
    return moods;
}
