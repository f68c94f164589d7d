/* Bounds each NPC's mood by adding up the most it could feel of each emotion,
 * as if nothing faded and nothing pulled the other way. */
#include "check/bounds.h"
#include "check/tree_facts.h"

static const double ROUNDING = 1e-9;
static const struct mood_box ANY_MOOD = {{{-1, -1, -1}}, {{1, 1, 1}}};

/* For each emotion, the sum of its intensities over a whole game. */
struct totals {
    double of[EMOTION_COUNT];
};

/* How many steps can do something: some once, some often. */
struct count {
    uint32_t once, often;
};

/* What an NPC may be to an event that it sees or hears of. */
enum role { ROLE_TARGET, ROLE_MAYBE_TARGET, ROLE_WITNESS, ROLE_LISTENER, ROLE_COUNT };

struct gossip {
    uint32_t event;
    enum times times;
};

struct listener {
    VECTOR(struct gossip) of_events;
    struct count of_people;
    const struct totals *of_everything; /* from hearing once of each event; made when needed */
    bool has_news;
};

/* Steps are counted by their effect, so the cost grows with the effects and not with the steps.
 * An effect is an event in a role, or after those one wording of `feel`. */
struct mood_bounds {
    struct arena *arena;
    const emobet_story *story;
    struct names feel_wordings;
    VECTOR(const struct node *) feel_steps; /* one for each wording */
    struct count *counts[NPC_SET_BITS];     /* by effect; NULL until there is one */
    struct listener *listeners;             /* by NPC */
    bool recalls;
    npc_set changed;
};

/* One NPC's sums. */
struct tally {
    const emobet_story *story;
    uint32_t npc;
    struct totals felt, remembered;
};

/* Adds what a raw emotion can become, with traits at whichever end strengthens it. */
static void add_with_personality(const struct mind_config *mind_config, struct feeling raw,
                                 struct totals *totals)
{
    struct mind mind = {.config = mind_config};
    struct feelings felt;

    for (int i = 0; i < TRAIT_COUNT; i++)
        mind.personality.trait[i] = mind_config->model->emotions[raw.emotion].trait_sign[i] < 0
                                        ? mind_config->personality.low.trait[i]
                                        : mind_config->personality.high.trait[i];
    mind_apply_personality(&mind, &raw, 1, &felt);
    for (size_t i = 0; i < felt.count; i++)
        totals->of[felt.items[i].emotion] += felt.items[i].intensity;
}

static void add_times(struct totals *totals, const struct totals *once, struct count count)
{
    for (int i = 0; i < EMOTION_COUNT; i++)
        if (once->of[i] > 0)
            totals->of[i] += count.often ? HUGE_VAL : count.once * once->of[i];
}

static struct appraisal prospect_if(const struct tally *tally, uint32_t event, bool is_open)
{
    return is_open ? story_appraisal(tally->story, tally->npc, event) : (struct appraisal){{0}};
}

/* With each prospect that the event settles open or not. */
static void raise_to_standpoint(const struct tally *tally, uint32_t index,
                                struct standpoint standpoint, struct totals *most)
{
    const struct story_event *event = &tally->story->events.items[index];
    unsigned settled = (event->confirms != NO_INDEX) + 2U * (event->disconfirms != NO_INDEX);

    for (unsigned open = 0; open <= settled; open++) {
        struct totals these = {{0}};
        struct feelings raw;

        if (open & ~settled)
            continue;
        standpoint.confirmed = prospect_if(tally, event->confirms, open & 1);
        standpoint.disconfirmed = prospect_if(tally, event->disconfirms, open & 2);
        appraise_at_most(tally->story->model, story_appraisal(tally->story, tally->npc, index),
                         &standpoint, &raw);
        for (size_t i = 0; i < raw.count; i++)
            add_with_personality(&tally->story->npcs[tally->npc].mind_config, raw.items[i], &these);
        for (int i = 0; i < EMOTION_COUNT; i++)
            most->of[i] = MAX(most->of[i], these.of[i]);
    }
}

/* The most of each emotion from one event. Hearsay can be of anyone's doing, to anyone, since an
 * NPC's past can say so. */
static struct totals most_from_event(const struct tally *tally, uint32_t index, enum role role)
{
    const struct story_event *event = &tally->story->events.items[index];
    struct totals most = {{0}};

    if (role != ROLE_LISTENER && event->to != PERSON_CURRENT)
        role = event->to == tally->npc ? ROLE_TARGET : ROLE_WITNESS;
    for (int is_agent = 0; is_agent <= 1; is_agent++) {
        if (role != ROLE_LISTENER && is_agent != (event->by == tally->npc))
            continue;
        if (role != ROLE_WITNESS)
            raise_to_standpoint(
                tally, index, (struct standpoint){.is_agent = is_agent, .is_target = true}, &most);
        for (int liking = -1; liking <= 1 && role != ROLE_TARGET; liking += 2)
            raise_to_standpoint(
                tally, index,
                (struct standpoint){.is_agent = is_agent, .liking_for_target = liking}, &most);
    }
    if (event->mends.count > 0 && tally->story->model->apology.share > 0)
        most.of[RELIEF] += tally->story->model->apology.relief;
    return most;
}

static void add_remembered(struct tally *tally, struct totals once, struct count count)
{
    add_times(&tally->felt, &once, count);
    add_times(&tally->remembered, &once, count);
}

static size_t event_effects(const struct mood_bounds *bounds)
{
    return (size_t)bounds->story->events.count * ROLE_COUNT;
}

static void add_seen(const struct mood_bounds *bounds, const struct count *counts,
                     struct tally *tally)
{
    size_t first_feel = event_effects(bounds);

    for (size_t i = 0; i < first_feel; i++)
        if (counts[i].once || counts[i].often)
            add_remembered(tally,
                           most_from_event(tally, (uint32_t)(i / ROLE_COUNT), i % ROLE_COUNT),
                           counts[i]);
    for (uint32_t i = 0; i < bounds->feel_steps.count; i++) {
        const struct node *step = bounds->feel_steps.items[i];
        struct count count = counts[first_feel + i];
        struct totals once = {{0}};

        if (!count.once && !count.often)
            continue;
        for (uint32_t j = 0; j < step->feel.count; j++)
            add_with_personality(&tally->story->npcs[tally->npc].mind_config, step->feel.raw[j],
                                 &once);
        add_times(&tally->felt, &once, count);
    }
}

static const struct totals *hear_everything(struct arena *arena, const struct tally *tally)
{
    struct totals *sum = NEW(arena, struct totals);

    for (uint32_t event = 0; event < tally->story->events.count; event++) {
        struct totals most = most_from_event(tally, event, ROLE_LISTENER);

        add_times(sum, &most, (struct count){1, 0});
    }
    return sum;
}

static void add_heard(struct arena *arena, struct listener *listener, struct tally *tally)
{
    for (uint32_t i = 0; i < listener->of_events.count; i++) {
        struct gossip gossip = listener->of_events.items[i];

        add_remembered(tally, most_from_event(tally, gossip.event, ROLE_LISTENER),
                       (struct count){1, gossip.times == OFTEN});
    }
    if (!listener->of_people.once && !listener->of_people.often)
        return;
    if (!listener->of_everything)
        listener->of_everything = hear_everything(arena, tally);
    add_remembered(tally, *listener->of_everything, listener->of_people);
}

static struct totals most_felt(struct mood_bounds *bounds, uint32_t npc)
{
    const struct npc *written = &bounds->story->npcs[npc];
    const struct count *counts = bounds->counts[npc_bit_number(npc)];
    struct tally tally = {.story = bounds->story, .npc = npc};

    if (counts)
        add_seen(bounds, counts, &tally);
    add_heard(bounds->arena, &bounds->listeners[npc], &tally);
    for (uint32_t i = 0; i < written->past.count; i++)
        tally.remembered.of[written->past.items[i].emotion] = 1;
    if (bounds->recalls)
        add_times(&tally.felt, &tally.remembered, (struct count){0, 1});
    return tally.felt;
}

/* Takes in where one personality starts, where it rests, and how far it can be pushed. */
static void widen_by_mind(struct mood_box *box, const struct mind *mind, const struct totals *felt)
{
    bool feels = false;

    for (int i = 0; i < DEFINED_EMOTION_COUNT; i++)
        feels = feels || felt->of[i] > 0;
    widen_box(box, mind->mood);
    if (mind->config->model->lacks[PART_MOOD])
        return;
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
static struct mood_box box_of(const struct mind_config *config, const struct totals *felt)
{
    struct mood_box box = {{{1, 1, 1}}, {{-1, -1, -1}}};
    unsigned ranged = 0;

    for (unsigned i = 0; i < TRAIT_COUNT; i++)
        ranged |= (unsigned)(config->personality.low.trait[i] != config->personality.high.trait[i])
                  << i;
    for (unsigned corner = 0; corner <= ranged; corner++) {
        if (corner & ~ranged)
            continue;

        struct mind_config fixed = *config;
        struct mind mind;

        FOR_BITS (i, corner)
            fixed.personality.low.trait[i] = config->personality.high.trait[i];
        fixed.personality.high = fixed.personality.low;
        mind_start(&mind, &fixed, &(struct rng){0});
        widen_by_mind(&box, &mind, felt);
    }
    return box;
}

/* A host brings NPCs together, which makes them recall, and may bring any event to any of them. */
static void allow_for_host(struct mood_bounds *bounds)
{
    bounds->recalls = true;
    for (uint32_t npc = 0; npc < story_npc_count(bounds->story); npc++)
        bounds->listeners[npc].of_people.often = 1;
}

struct mood_bounds *mood_bounds_new(struct arena *arena, const emobet_story *story)
{
    struct mood_bounds *bounds = NEW(arena, struct mood_bounds);

    *bounds =
        (struct mood_bounds){.arena = arena,
                             .story = story,
                             .listeners = NEW_ARRAY(arena, struct listener, story_npc_count(story)),
                             .changed = ALL_NPCS};
    FOR_NODES (node, story)
        if (node->kind == NODE_FEEL &&
            names_intern(arena, &bounds->feel_wordings, slice_of(node->feel.cause)) ==
                bounds->feel_steps.count)
            PUSH(arena, bounds->feel_steps, node);
    if (expects_host(story))
        allow_for_host(bounds);
    return bounds;
}

static void change_count(struct count *count, enum times times, int change)
{
    *(times == OFTEN ? &count->often : &count->once) += (uint32_t)change;
}

static void count_effect(struct mood_bounds *bounds, npc_set npcs, size_t effect, enum times times,
                         int change)
{
    bounds->changed |= npcs;
    FOR_NPC_BITS (bit, npcs) {
        if (!bounds->counts[bit])
            bounds->counts[bit] = NEW_ARRAY(bounds->arena, struct count,
                                            event_effects(bounds) + bounds->feel_steps.count);
        change_count(&bounds->counts[bit][effect], times, change);
    }
}

static void count_event(struct mood_bounds *bounds, const struct node *step,
                        struct node_reach reach, int change)
{
    size_t first = (size_t)step->event * ROLE_COUNT;
    /* The last bit stands for many NPCs, so it never singles one out. */
    bool is_one_npc =
        !(reach.current & (reach.current - 1)) && reach.current != npc_bit(NPC_SET_BITS);

    count_effect(bounds, reach.current, first + (is_one_npc ? ROLE_TARGET : ROLE_MAYBE_TARGET),
                 reach.times, change);
    count_effect(bounds, reach.present & ~reach.current, first + ROLE_WITNESS, reach.times, change);
    /* An NPC that a host has added runs the same steps, but is not the one whom they name. */
    if (bounds->story->in_behaviour[node_scene(step)])
        count_effect(bounds, reach.present | reach.current, first + ROLE_LISTENER, reach.times,
                     change);
}

/* A step only goes from once to often, and often outweighs it, so the old entry may stay. */
static void count_gossip(struct mood_bounds *bounds, const struct node *tell, enum times times)
{
    struct listener *listener = &bounds->listeners[tell->memory.listener];

    listener->has_news = true;
    if (tell->memory.topic.is_person)
        change_count(&listener->of_people, times, 1);
    else
        PUSH(bounds->arena, listener->of_events, (struct gossip){tell->memory.topic.index, times});
}

static void count_feel(struct mood_bounds *bounds, const struct node *feel, struct node_reach reach,
                       int change)
{
    size_t effect =
        event_effects(bounds) + names_find(&bounds->feel_wordings, slice_of(feel->feel.cause));

    count_effect(bounds, reach.current, effect, reach.times, change);
}

static void allow_recalls(struct mood_bounds *bounds)
{
    bounds->changed |= bounds->recalls ? 0 : ALL_NPCS;
    bounds->recalls = true;
}

/* A step that can move a mood must count the most that it can do, or the bounds prove false things.
 */
void count_step(struct mood_bounds *bounds, const struct node *node, struct node_reach before,
                struct node_reach now)
{
    if (node->with)
        allow_recalls(bounds);
    switch (node->kind) {
    case NODE_FEEL:
        count_feel(bounds, node, before, -1);
        count_feel(bounds, node, now, 1);
        break;
    case NODE_EVENT:
        count_event(bounds, node, before, -1);
        count_event(bounds, node, now, 1);
        break;
    case NODE_TELL:
        if (now.times != before.times)
            count_gossip(bounds, node, now.times);
        break;
    case NODE_RECALL:
    case NODE_WITH:
        allow_recalls(bounds);
        break;
    /* These add no emotion. A step that sets a mood directly must widen the box in widen_by_mind().
     */
    // clang-format off
    case NODE_CHOICE: case NODE_OPTION: case NODE_E_SELECTOR: case NODE_ARM: case NODE_FORGET:
    case NODE_LINE: case NODE_SELECTOR: case NODE_REPEAT: case NODE_INVERT: case NODE_TRY:
    case NODE_CYCLE: case NODE_SHUFFLE: case NODE_REQUIRE: case NODE_SET: case NODE_WAIT:
    case NODE_BEST: case NODE_ASK: case NODE_DO: case NODE_PRIORITY: case NODE_PARALLEL:
    case NODE_SIGNAL: case NODE_CALL: case NODE_GOTO: case NODE_LEAVE: case NODE_END:
    case NODE_SEQUENCE: case NODE_IF_ELSE: case NODE_SCENE:
        // clang-format on
        break;
    }
}

void update_boxes(struct mood_bounds *bounds, struct mood_box *boxes, mood_set *moods)
{
    for (uint32_t npc = 0; npc < story_npc_count(bounds->story); npc++) {
        const struct npc *written = &bounds->story->npcs[npc];

        if (!(bounds->changed & npc_bit(npc)) && !bounds->listeners[npc].has_news)
            continue;
        boxes[npc] = ANY_MOOD;
        if (!written->routine_config.exists) {
            struct totals felt = most_felt(bounds, npc);

            boxes[npc] = box_of(&written->mind_config, &felt);
        }
        moods[npc_bit_number(npc)] |= moods_in_box(boxes[npc]);
        bounds->listeners[npc].has_news = false;
    }
    bounds->changed = 0;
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
