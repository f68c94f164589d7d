#include "check/margins.h"

#include "game/game.h"
#include "game/queries.h"

/* Of operations. It bounds the recursion, and a longer condition has no margin. */
enum { LONGEST_CONDITION = 200 };

/* A named mood is the part of an octant between two spheres. */
static double distance_to(struct pad mood, unsigned named)
{
    double inside = 0;
    double outside = 0;
    double nearest_plane = HUGE_VAL;

    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        double value = mood.axis[axis];
        bool agrees = named != MOOD_NEUTRAL && (value < 0) == octant_is_negative(named, axis);

        *(agrees ? &inside : &outside) += value * value;
        nearest_plane = MIN(nearest_plane, fabs(value));
    }
    if (named == MOOD_NEUTRAL)
        return sqrt(outside);

    const double *floors = &strength_floor[named / OCTANT_COUNT];
    double radial = sqrt(inside) - clamp(sqrt(inside), floors[0], floors[1]);

    /* From the opposite octant, the nearest point is on an axis, past the origin. */
    return sqrt(outside + radial * radial + (inside == 0 ? 2 * floors[0] * nearest_plane : 0));
}

double mood_margin(struct pad mood, mood_set moods)
{
    bool holds = mood_is_in(mood, moods);
    double least = HUGE_VAL;

    FOR_BITS (named, holds ? MOODS_ALL & ~moods : moods)
        least = fmin(least, distance_to(mood, named));
    return holds ? least : -least;
}

/* Counts and traits are numbers too, but `times(insult) >= 2` is not a near thing at 2. */
static bool asks_a_feeling(struct expression part)
{
    static const char *const feelings[] = {"pleasure", "arousal", "dominance", "feels",
                                           "liking",   "likes",   "vividness", "reaction"};

    for (uint32_t i = 0; i < part.count; i++)
        if (part.operations[i].code == OP_QUERY &&
            keyword_index(slice_of(part.operations[i].query->name), feelings, COUNT_OF(feelings)) !=
                NO_INDEX)
            return true;
    return false;
}

/* The gap between the two sides of a comparison. */
static double gap_of(emobet_game *game, struct expression part, uint32_t npc)
{
    struct operation operations[LONGEST_CONDITION];

    memcpy(operations, part.operations, part.count * sizeof *operations);
    operations[part.count - 1].code = OP_SUBTRACT;
    part.operations = operations;
    return fabs(evaluate(game, &part, npc));
}

static double simple_margin(emobet_game *game, struct expression part, uint32_t npc)
{
    const struct operation *last = &part.operations[part.count - 1];
    bool holds = evaluate(game, &part, npc) != 0;
    double size = HUGE_VAL;

    if (last->code >= OP_LESS && asks_a_feeling(part))
        size = gap_of(game, part, npc);
    else if (!game->fault && last->code == OP_QUERY && last->query->takes == TAKES_MOODS)
        size = mood_margin(game->minds[last->npc == PERSON_CURRENT ? npc : last->npc].mood,
                           last->subject);
    return copysign(game->fault ? HUGE_VAL : size, holds ? 1 : -1);
}

static double margin_of(emobet_game *game, struct expression part, uint32_t npc)
{
    uint32_t at = outermost_junction(part);

    if (at != NO_INDEX) {
        double left = margin_of(game, part_of(part, 0, at), npc);
        double right = margin_of(game, part_of(part, at + 1, part.count), npc);

        return part.operations[at].code == OP_AND ? MIN(left, right) : MAX(left, right);
    }
    if (part.operations[part.count - 1].code == OP_NOT)
        return -margin_of(game, part_of(part, 0, part.count - 1), npc);
    return simple_margin(game, part, npc);
}

double condition_margin(emobet_game *game, const struct expression *condition, uint32_t npc)
{
    return condition->count <= LONGEST_CONDITION ? margin_of(game, *condition, npc) : HUGE_VAL;
}
