/* Decides what `emobet tune` asks of the search. Every test must pass, and as many as can must
 * have room to spare. If they cannot all pass, it finds the fewest that conflict. */
#include "check/tuner.h"

enum { ATTEMPTS = 2, FRESH_STARTS = 12, WORK_OF_A_GUESS = 10 };

static uint32_t test_count(const struct search *search)
{
    return search->tests->list.count;
}

static void demand_of_all(struct search *search, enum demand demand)
{
    for (uint32_t test = 0; test < test_count(search); test++)
        search->of_test[test].demand = demand;
}

/* --- Conflicts ---
 *
 * Each setting that is found fails some tests, and a conflict must have one of those. So the
 * smallest set with a failure from each setting so far is either the smallest conflict, or
 * has a setting of its own, which joins the others. */

struct settings_found {
    VECTOR(const bool *) failures; /* by setting, then by test */
};

static bool note_failures(struct search *search, struct settings_found *found)
{
    bool *fails = NEW_ARRAY(search->arena, bool, test_count(search));
    bool any = false;

    demand_of_all(search, DEMAND_NOTHING);
    for (uint32_t test = 0; test < test_count(search); test++) {
        fails[test] = !meets_demand(search, test, DEMAND_PASS);
        any |= fails[test];
    }
    PUSH(search->arena, found->failures, fails);
    return any;
}

static bool fails_a_demand(const struct search *search, const bool *fails)
{
    for (uint32_t test = 0; test < test_count(search); test++)
        if (fails[test] && search->of_test[test].demand)
            return true;
    return false;
}

/* Demands up to `spare` more tests, so that no setting found meets all the demands. */
static bool demand_suspects(struct search *search, const struct settings_found *found,
                            uint32_t spare)
{
    uint32_t setting = 0;

    while (setting < found->failures.count &&
           fails_a_demand(search, found->failures.items[setting]))
        setting++;
    search->work += (uint64_t)WORK_OF_A_GUESS * (setting + 1);
    if (setting == found->failures.count)
        return true;
    for (uint32_t test = 0; spare > 0 && test < test_count(search) && search->work < MOST_WORK;
         test++) {
        if (!found->failures.items[setting][test])
            continue;
        search->of_test[test].demand = DEMAND_PASS;
        if (demand_suspects(search, found, spare - 1))
            return true;
        search->of_test[test].demand = DEMAND_NOTHING;
    }
    return false;
}

enum verdict { ALL_PASS, CONFLICT, UNDECIDED };

/* A conflict is left as the demands. */
static enum verdict find_conflict(struct search *search)
{
    struct settings_found found = {0};
    uint32_t size = 1;

    copy_setting(search, search->now, search->written);
    while (note_failures(search, &found)) {
        while (!demand_suspects(search, &found, size))
            if (search->work >= MOST_WORK || size++ == test_count(search))
                return UNDECIDED;
        if (!find_any(search, search->written))
            return CONFLICT;
    }
    return ALL_PASS;
}

static void report_conflict(struct loader *loader, const struct search *search)
{
    uint32_t count = 0;

    for (uint32_t test = 0; test < test_count(search); test++)
        count += search->of_test[test].demand != DEMAND_NOTHING;
    for (uint32_t i = 0; i < test_count(search); i++) {
        const struct story_test *test = &search->tests->list.items[i];

        if (search->of_test[i].demand == DEMAND_NOTHING)
            continue;
        if (count > 1)
            report(loader, test->at,
                   "'%s' is one of %u tests that conflict; no numbers were found that pass them "
                   "together",
                   test->name, count);
        else
            report(loader, test->at, "no numbers were found that pass '%s', even alone",
                   test->name);
    }
}

static bool pass_all(struct loader *loader, struct search *search)
{
    search->stage = "passing the tests";
    demand_of_all(search, DEMAND_PASS);
    for (int i = 0; i < ATTEMPTS && search->work < MOST_WORK / 3; i++)
        if (find_any(search, search->now))
            return true;
    search->stage = "looking for a conflict";

    enum verdict verdict = find_conflict(search);

    if (verdict == CONFLICT)
        report_conflict(loader, search);
    if (verdict == UNDECIDED)
        report(
            loader, (struct place){search->tests->list.items[0].at.source, 0, 0},
            "the search ran out before it found numbers, or a conflict; tune fewer tests at once");
    return verdict == ALL_PASS;
}

/* --- Room, and the smallest change --- */

static bool keep(struct search *search, bool found, double *best)
{
    if (found)
        copy_setting(search, best, search->now);
    return found;
}

static void make_room(struct search *search, double *best)
{
    search->stage = "making room";
    demand_of_all(search, DEMAND_ROOM);
    if (keep(search, find_any(search, best), best))
        return;
    demand_of_all(search, DEMAND_PASS);
    copy_setting(search, search->now, best);
    for (uint32_t test = 0; test < test_count(search); test++)
        if (meets_demand(search, test, DEMAND_ROOM))
            search->of_test[test].demand = DEMAND_ROOM;
    for (uint32_t test = 0; test < test_count(search) && search->work < MOST_WORK / 2; test++) {
        search->of_test[test].demand = DEMAND_ROOM;
        if (!keep(search, find_any(search, best), best))
            search->of_test[test].demand = DEMAND_PASS;
    }
}

/* Where the walk first arrives is chance, so it sets out several times. */
static void make_small(struct search *search, double *best)
{
    search->stage = "shrinking the change";
    for (int i = 0; i <= FRESH_STARTS && cost_of(search, best) > 0; i++)
        if (i == 0 || search->work < MOST_WORK / 2)
            keep(search, find_small(search, i ? search->written : best, cost_of(search, best)),
                 best);
}

static void warn_of_tight_tests(struct loader *loader, struct search *search, const double *best)
{
    copy_setting(search, search->now, best);
    for (uint32_t i = 0; i < test_count(search); i++)
        if (!meets_demand(search, i, DEMAND_ROOM))
            report_warning(loader, search->tests->list.items[i].at,
                           "'%s' passes with no room to spare; it can fail if a number moves by %s",
                           search->tests->list.items[i].name, decimal_exact(1.0 / NOTCHES).text);
}

const double *choose_setting(struct loader *loader, struct search *search)
{
    double *best = new_setting(search);

    if (!keep(search, pass_all(loader, search), best))
        return NULL;
    make_room(search, best);
    make_small(search, best);
    warn_of_tight_tests(loader, search, best);
    return best;
}
