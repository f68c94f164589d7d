#include "save/twins.h"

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

static double similarity(const char *a, const char *b)
{
    double shared = 0;
    double all = 0;

    FOR_CLUES (clue, a) {
        all += weight_of(*clue);
        shared += has_clue(b, clue) ? weight_of(*clue) : 0;
    }
    FOR_CLUES (clue, b)
        all += weight_of(*clue);
    return all > 0 ? shared / all : 0;
}

/* NO_INDEX for a tie, unless `favourite` is part of it. */
static uint32_t best_match(const char *clues, struct clue_list *among, uint32_t favourite)
{
    struct positions likely = likely_matches(among, clues);
    uint32_t best = NO_INDEX;
    double highest = -1;

    for (uint32_t i = 0; i < likely.at.count; i++) {
        uint32_t twin = likely.at.items[i];
        double score = similarity(clues, among->strings.items[twin]);

        if (score > highest || (score == highest && twin == favourite))
            best = twin;
        else if (score == highest && best != favourite)
            best = NO_INDEX;
        highest = MAX(highest, score);
    }
    return best;
}

static unsigned neighbours_kept(const char *then, const char *now)
{
    unsigned kept = 0;

    FOR_CLUES (clue, then)
        if (*clue == CLUE_JUST_BEFORE || *clue == CLUE_JUST_AFTER)
            kept += has_clue(
                now, clue_as(*clue == CLUE_JUST_BEFORE ? CLUE_BEFORE : CLUE_AFTER, clue).text);
    return kept;
}

bool keeps_a_neighbour(const char *then, const char *now)
{
    return neighbours_kept(then, now) > 0;
}

bool keeps_its_spot(const char *then, const char *now)
{
    return neighbours_kept(then, now) == neighbours_kept(then, then);
}

double shared_contents(const char *then, const char *now)
{
    static const char kinds[] = {CLUE_OPTION, CLUE_INSIDE, 0};
    unsigned had = shared_clues(then, then, kinds);
    unsigned has = shared_clues(now, now, kinds);

    return had && has ? 2.0 * shared_clues(then, now, kinds) / (had + has) : -1;
}

/* Being the best match is not enough, since the best match of a deleted twin may be a new step. It
 * must also lie near an old neighbour, or still have a clue that no other twin had. */
static bool keeps_own_clue(struct clue_list *then, uint32_t which, const char *now)
{
    const char *clues = then->strings.items[which];

    if (then->strings.count == 1 || keeps_a_neighbour(clues, now))
        return true;
    FOR_CLUES (clue, clues)
        if ((*clue == CLUE_BRANCH || *clue == CLUE_OPTION || *clue == CLUE_INSIDE) &&
            has_clue(now, clue) && holders_of(then, clue).at.count == 1)
            return true;
    return false;
}

static bool touches_a_neighbour(const char *then, const char *now)
{
    return shared_clues(then, now, (char[]){CLUE_JUST_BEFORE, CLUE_JUST_AFTER, 0}) > 0;
}

static bool another_has_its_spot(const char *then, const struct clue_list *now, uint32_t match)
{
    bool taken = false;

    for (uint32_t i = 0; i < now->strings.count; i++)
        taken = taken || touches_a_neighbour(then, now->strings.items[i]);
    return taken && !touches_a_neighbour(then, now->strings.items[match]);
}

/* "Yes", "No" and "Goodbye" turn up in any menu, so options alone prove little. */
bool is_the_same_menu(const char *then, const struct clue_list *now, uint32_t match)
{
    static const char option[] = {CLUE_OPTION, 0};
    static const char inside[] = {CLUE_INSIDE, 0};
    const char *clues = now->strings.items[match];
    unsigned options = shared_clues(then, clues, option);
    bool most_options = 2 * options > shared_clues(then, then, option);

    if (most_options && shared_clues(then, clues, inside) > 0)
        return true;
    if (options == 0 || another_has_its_spot(then, now, match))
        return false;
    return keeps_a_neighbour(then, clues) || !touches_a_neighbour(then, then) ||
           (most_options && shared_clues(then, then, inside) == 0);
}

static uint32_t match_changed_twin(struct clue_list *then, uint32_t which, struct clue_list *now)
{
    uint32_t favourite = then->strings.count == now->strings.count ? which : NO_INDEX;
    uint32_t match = best_match(then->strings.items[which], now, favourite);

    if (match == NO_INDEX || !keeps_own_clue(then, which, now->strings.items[match]))
        return NO_INDEX;

    uint32_t back =
        best_match(now->strings.items[match], then, match == favourite ? which : NO_INDEX);

    return back == which ? match : NO_INDEX;
}

/* The twins of then and now that have just the same clues. */
struct lookalikes {
    struct positions then, now;
};

static struct lookalikes *sort_lookalikes(const struct clue_list *then, const struct clue_list *now,
                                          struct names *looks)
{
    struct arena *arena = then->arena;
    struct lookalikes *sets = NEW_ARRAY(arena, struct lookalikes, then->strings.count);

    for (uint32_t i = 0; i < then->strings.count; i++) {
        uint32_t look = names_intern(arena, looks, slice_of(then->strings.items[i]));

        PUSH(arena, sets[look].then.at, i);
    }
    for (uint32_t i = 0; i < now->strings.count; i++) {
        uint32_t look = names_find(looks, slice_of(now->strings.items[i]));

        if (look != NO_INDEX)
            PUSH(arena, sets[look].now.at, i);
    }
    return sets;
}

struct twin_match *match_twins(struct clue_list *then, struct clue_list *now)
{
    struct twin_match *matches = NEW_ARRAY(then->arena, struct twin_match, then->strings.count);
    struct names looks = {0};
    const struct lookalikes *sets = sort_lookalikes(then, now, &looks);

    for (const struct lookalikes *set = sets; set < sets + looks.list.count; set++) {
        for (uint32_t i = 0; i < set->then.at.count; i++) {
            uint32_t which = set->then.at.items[i];

            if (i < set->now.at.count)
                matches[which] = (struct twin_match){set->now.at.items[i],
                                                     set->then.at.count != set->now.at.count};
            else
                matches[which].now =
                    set->now.at.count ? NO_INDEX : match_changed_twin(then, which, now);
        }
    }
    return matches;
}
