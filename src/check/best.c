/* Finds the steps under `best` that can never win.
 *
 * It takes the conditions apart at `and`, `or` and `not`, and tries every way for the tests that
 * are left to come out. It takes different tests to be independent, so it may miss a loser, but
 * never blames a winner. */
#include "check/check.h"
#include "game/queries.h"

/* Past these it says nothing. The second is in operations, and bounds the recursion. */
enum { MOST_TESTS = 10, LONGEST_CONDITION = 200 };

struct contest {
    struct expression tests[MOST_TESTS];
    uint32_t count;    /* of those met so far */
    unsigned outcomes; /* a bit for each test */
    bool is_too_hard;
};

/* "a <= b" is the test "a > b", turned round. */
static enum opcode plain_code(enum opcode code)
{
    if (code == OP_UNEQUAL)
        return OP_EQUAL;
    return code == OP_AT_MOST ? OP_GREATER : code == OP_AT_LEAST ? OP_LESS : code;
}

static bool is_same_test(struct expression a, struct expression b)
{
    for (uint32_t i = 0; a.count == b.count && i < a.count; i++) {
        struct operation x = a.operations[i];
        struct operation y = b.operations[i];

        if ((i + 1 < a.count ? x.code != y.code : plain_code(x.code) != plain_code(y.code)) ||
            x.subject != y.subject || x.npc != y.npc || x.constant != y.constant ||
            x.query != y.query)
            return false;
    }
    return a.count == b.count;
}

static bool outcome_of(struct contest *contest, struct expression test)
{
    uint32_t i = 0;

    while (i < contest->count && !is_same_test(contest->tests[i], test))
        i++;
    if (i == MOST_TESTS)
        contest->is_too_hard = true;
    else if (i == contest->count)
        contest->tests[contest->count++] = test;
    return (contest->outcomes >> i) & 1;
}

static bool holds(struct contest *contest, struct expression part)
{
    const struct operation *last = &part.operations[part.count - 1];
    uint32_t at = outermost_junction(part);

    if (at != NO_INDEX) {
        bool left = holds(contest, part_of(part, 0, at));
        bool right = holds(contest, part_of(part, at + 1, part.count));

        return part.operations[at].code == OP_AND ? left && right : left || right;
    }
    if (last->code == OP_NOT)
        return !holds(contest, part_of(part, 0, part.count - 1));
    if (last->code == OP_CONSTANT)
        return last->constant != 0;
    return outcome_of(contest, part) != (plain_code(last->code) != last->code);
}

static bool is_open(struct contest *contest, const struct node *step)
{
    return !step->condition || holds(contest, *step->condition);
}

/* Steps that tie take turns, and a `once` gets out of the way. */
static void note_winners(struct contest *contest, const struct node *best, bool *wins)
{
    uint32_t most = 0;

    FOR_CHILDREN (step, best)
        if (is_open(contest, step) && !step->once)
            most = MAX(most, conditions_of(step));
    FOR_CHILDREN (step, best)
        *wins++ |= conditions_of(step) >= most && is_open(contest, step);
}

/* The same words are another test if they draw a number, or ask someone else. */
static bool can_be_judged(const struct node *step)
{
    return !step->condition || (step->condition->count <= LONGEST_CONDITION &&
                                !node_is_scoped(step) && !expression_draws(step->condition));
}

void check_best(struct loader *loader, const struct node *best)
{
    struct contest contest = {0};
    uint32_t steps = 0;

    FOR_CHILDREN (step, best) {
        contest.is_too_hard |= !can_be_judged(step);
        steps++;
    }

    bool *wins = NEW_ARRAY(&loader->scratch, bool, steps);

    for (; !contest.is_too_hard && contest.outcomes < 1U << contest.count; contest.outcomes++)
        note_winners(&contest, best, wins);
    FOR_CHILDREN (step, best)
        if (!*wins++ && !contest.is_too_hard)
            report_warning(loader, step->at,
                           "this step can never win: it is never open without one that has more "
                           "conditions, which 'best' takes");
}
