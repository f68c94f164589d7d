/* Searches for a setting of the numbers that meets the demands on the tests.
 *
 * A demand covers many games: each seed, and for room, each number a notch up and a notch down.
 * Few of them decide anything, so the search plays only the "cases" that have failed before. When
 * a setting passes those, all the games are played, and any that fails becomes a case.
 *
 * repair() is a random walk that accepts whatever is no worse. A game is better if it gets further,
 * or fails by a smaller margin; a wrong line has no margin, and there the walk drifts until it
 * finds the right one. shrink() then takes back as much of the change as it can. */
#include "check/tuner.h"

enum {
    MOST_ROUNDS = 300,
    MOST_MOVES = 30000,
    MOVES_BEFORE_RESTART = 3000,
    MOVES_BEFORE_WEIGHING = 100,
    MOVES_FOR_A_DRIFT = 8,
    WORK_OF_A_GAME = 40,
    WORK_OF_A_STEP = 20, /* of a test */
};

static const uint64_t MOST_REPAIR_WORK = 3 * WORK_UNIT;
/* Changing one more number costs as much as the largest move. */
static const double COST_OF_A_NUMBER = 1;
static const double ROUNDING = 1e-9;

static uint32_t number_count(const struct search *search)
{
    return search->numbers->list.count;
}

double *new_setting(const struct search *search)
{
    return NEW_ARRAY(search->arena, double, number_count(search) + 1);
}

void copy_setting(const struct search *search, double *to, const double *from)
{
    memmove(to, from, number_count(search) * sizeof *to);
}

struct search new_search(struct arena *arena, const struct story_tests *tests,
                         const struct numbers *numbers, progress_callback *show_progress)
{
    struct search search = {.arena = arena,
                            .tests = tests,
                            .numbers = numbers,
                            .of_test = NEW_ARRAY(arena, struct tuned_test, tests->list.count),
                            .show_progress = show_progress,
                            .stage = ""};
    double **settings[] = {&search.written, &search.now, &search.tried, &search.base,
                           &search.smallest};

    for (size_t i = 0; i < COUNT_OF(settings); i++)
        *settings[i] = new_setting(&search);
    for (uint32_t i = 0; i < numbers->list.count; i++)
        search.written[i] = search.now[i] = numbers->list.items[i].written;
    for (uint32_t i = 0; i < tests->list.count; i++)
        search.of_test[i].has_cause = NEW_ARRAY(arena, bool, numbers->of_cause.count + 1);
    return search;
}

static double cost_of_value(const struct search *search, uint32_t number, double value)
{
    double move = fabs(value - search->written[number]);

    return move > 0 ? COST_OF_A_NUMBER + move : 0;
}

double cost_of(const struct search *search, const double *setting)
{
    double cost = 0;

    for (uint32_t i = 0; i < number_count(search); i++)
        cost += cost_of_value(search, i, setting[i]);
    return cost;
}

/* It keeps the written sign, and stops short of 0. */
static double value_at(const struct search *search, uint32_t index, double notches)
{
    const struct number *number = &search->numbers->list.items[index];

    return copysign(clamp(notches, 1, number->most_notches) / NOTCHES, number->written);
}

/* --- Playing --- */

struct listening {
    struct search *search;
    struct tuned_test *test;
};

static bool uses(const struct tuned_test *test, uint32_t number)
{
    for (uint32_t i = 0; i < test->used.list.count; i++)
        if (test->used.list.items[i] == number)
            return true;
    return false;
}

static void hear_cause(void *context, const char *name)
{
    const struct listening *listening = context;
    const struct numbers *numbers = listening->search->numbers;
    struct tuned_test *test = listening->test;
    uint32_t cause = names_find(&numbers->causes, slice_of(name));

    if (cause == NO_INDEX || test->has_cause[cause])
        return;
    test->has_cause[cause] = true;
    for (uint32_t i = 0; i < numbers->of_cause.items[cause].list.count; i++)
        if (!uses(test, numbers->of_cause.items[cause].list.items[i]))
            PUSH(listening->search->arena, test->used.list,
                 numbers->of_cause.items[cause].list.items[i]);
}

static void put_value(const struct search *search, uint32_t index, double value)
{
    const struct number *number = &search->numbers->list.items[index];

    for (uint32_t i = 0; i < number->copies.count; i++)
        *number->copies.items[i] = value;
}

void put_setting(const struct search *search, const double *setting)
{
    for (uint32_t i = 0; i < number_count(search); i++)
        put_value(search, i, setting[i]);
}

static void add_work(struct search *search, uint64_t work)
{
    const uint64_t tick = WORK_UNIT / 10;

    if (search->show_progress && (search->work + work) / tick > search->work / tick)
        search->show_progress(search->stage, fmin((double)search->work / (double)MOST_WORK, 1));
    search->work += work;
}

/* 0 for a pass. */
static double play_case(struct search *search, const double *setting, const struct test_case *one)
{
    const struct story_test *test = &search->tests->list.items[one->test];
    struct listening listening = {search, &search->of_test[one->test]};

    put_setting(search, setting);
    if (one->nudged != NO_INDEX)
        put_value(
            search, one->nudged,
            value_at(search, one->nudged, fabs(setting[one->nudged]) * NOTCHES + one->direction));

    struct test_result result =
        run_test_on_seed(search->tests->story, test, test->seed + one->seed,
                         (struct test_observer){hear_cause, NULL, &listening}, NULL);

    if (result.status == EMOBET_NO_MEMORY)
        arena_exhausted(search->arena);
    add_work(search, WORK_OF_A_GAME + number_count(search) / 8 + result.work +
                         (uint64_t)WORK_OF_A_STEP * (test->steps.count - result.steps_left));
    return result.status == EMOBET_OK ? 0
                                      : 0.1 + result.steps_left + 0.9 * fmin(result.shortfall, 1);
}

static bool counts(const struct search *search, const struct test_case *one)
{
    return search->of_test[one->test].demand >=
           (one->nudged == NO_INDEX ? DEMAND_PASS : DEMAND_ROOM);
}

static bool would_notice(const struct search *search, const struct test_case *one,
                         const double *setting)
{
    const struct number_list *used = &search->of_test[one->test].used;

    for (uint32_t i = 0; i < used->list.count; i++)
        if (setting[used->list.items[i]] != search->now[used->list.items[i]])
            return true;
    return false;
}

static double total_badness(const struct search *search)
{
    double total = 0;

    for (uint32_t i = 0; i < search->cases.count; i++)
        total += search->cases.items[i].weight * search->cases.items[i].badness;
    return total;
}

/* Most settings are refused, and soonest by a case that has just refused another. */
static void move_to_front(struct search *search, uint32_t index)
{
    struct test_case *cases = search->cases.items;
    struct test_case moved = cases[index];

    memmove(cases + 1, cases, index * sizeof *cases);
    cases[0] = moved;
}

/* Makes it the present setting, unless its total badness is above `limit`. */
static bool try_setting(struct search *search, const double *setting, double limit)
{
    double total = 0;

    for (uint32_t i = 0; i < search->cases.count; i++) {
        struct test_case *one = &search->cases.items[i];

        one->tried_badness = counts(search, one) && would_notice(search, one, setting)
                                 ? play_case(search, setting, one)
                                 : one->badness;
        total += one->weight * one->tried_badness;
        if (total > limit + ROUNDING) {
            move_to_front(search, i);
            return false;
        }
    }
    for (uint32_t i = 0; i < search->cases.count; i++)
        search->cases.items[i].badness = search->cases.items[i].tried_badness;
    copy_setting(search, search->now, setting);
    return true;
}

/* The demands may have changed, so every case is played afresh. */
static void start_at(struct search *search, const double *setting)
{
    copy_setting(search, search->now, setting);
    for (uint32_t i = 0; i < search->cases.count; i++) {
        struct test_case *one = &search->cases.items[i];

        one->weight = 1;
        one->badness = counts(search, one) ? play_case(search, setting, one) : 0;
    }
}

/* --- All the games of a test --- */

static bool passes_or_becomes_case(struct search *search, struct test_case one)
{
    one.weight = 1;
    one.badness = play_case(search, search->now, &one);
    if (one.badness == 0)
        return true;
    search->of_test[one.test].hard_seed = one.seed;
    if (counts(search, &one))
        PUSH(search->arena, search->cases, one);
    return false;
}

static bool has_room(struct search *search, uint32_t test, uint64_t seed)
{
    const struct number_list *used = &search->of_test[test].used;
    bool holds = true;

    for (uint32_t i = 0; holds && i < 2 * used->list.count; i++)
        holds = passes_or_becomes_case(search, (struct test_case){.test = test,
                                                                  .seed = seed,
                                                                  .nudged = used->list.items[i / 2],
                                                                  .direction = i % 2 ? 1 : -1});
    return holds;
}

static uint64_t proof_hash(const struct search *search, const struct tuned_test *test)
{
    uint64_t hash = HASH_START;

    for (uint32_t i = 0; i < test->used.list.count; i++)
        hash = slice_hash(hash, (struct slice){(const char *)&search->now[test->used.list.items[i]],
                                               sizeof(double)});
    return hash;
}

static bool holds_on_each_seed(struct search *search, uint32_t test, enum demand demand)
{
    uint64_t count = search->tests->list.items[test].seed_count;
    uint64_t first = search->of_test[test].hard_seed;
    bool holds = true;

    for (uint64_t i = 0; holds && i < count; i++) {
        struct test_case one = {.test = test, .seed = (first + i) % count, .nudged = NO_INDEX};

        holds = demand == DEMAND_ROOM ? has_room(search, test, one.seed)
                                      : passes_or_becomes_case(search, one);
    }
    return holds;
}

bool meets_demand(struct search *search, uint32_t test, enum demand demand)
{
    struct tuned_test *tuned = &search->of_test[test];

    if (demand == DEMAND_NOTHING || tuned->proven == proof_hash(search, tuned))
        return true;
    if (!holds_on_each_seed(search, test, DEMAND_PASS))
        return false;
    if (demand == DEMAND_PASS)
        return true;
    if (!holds_on_each_seed(search, test, DEMAND_ROOM))
        return false;
    tuned->proven = proof_hash(search, tuned);
    return true;
}

/* Room is dear to prove, so it waits until every test passes. */
static bool meets_all_demands(struct search *search)
{
    bool holds = true;

    for (enum demand level = DEMAND_PASS; holds && level <= DEMAND_ROOM; level++)
        for (uint32_t test = 0; test < search->tests->list.count; test++)
            if (search->of_test[test].demand >= level)
                holds &= meets_demand(search, test, level);
    return holds;
}

/* --- Repairing --- */

/* One at random; NULL if all pass. */
static const struct number_list *numbers_of_a_failure(struct search *search)
{
    uint32_t failures = 0;
    uint32_t chosen = 0;

    for (uint32_t i = 0; i < search->cases.count; i++)
        if (search->cases.items[i].badness > 0 && rng_below(&search->rng, ++failures) == 0)
            chosen = i;
    if (failures == 0)
        return NULL;
    move_to_front(search, chosen);
    return &search->of_test[search->cases.items[0].test].used;
}

static double random_value(struct search *search, uint32_t number)
{
    double notches = round(fabs(search->now[number]) * NOTCHES);
    double direction = rng_below(&search->rng, 2) ? 1 : -1;

    switch (rng_below(&search->rng, 6)) {
    case 0:
        return search->written[number];
    case 1:
        return value_at(search, number, direction * NOTCHES);
    case 2:
    case 3:
        return value_at(search, number, notches + direction * (1 + rng_below(&search->rng, 2)));
    default:
        return value_at(search, number, 1 + rng_below(&search->rng, NOTCHES));
    }
}

/* Half of the moves change one number, a quarter two, and so on. */
static void try_random_move(struct search *search, const struct number_list *used)
{
    copy_setting(search, search->tried, search->now);
    do {
        uint32_t number = used->list.items[rng_below(&search->rng, used->list.count)];

        search->tried[number] = random_value(search, number);
    } while (rng_below(&search->rng, 2));

    /* Most moves do nothing for the failure in hand, and it is dear to play every case for them. */
    if (rng_below(&search->rng, MOVES_FOR_A_DRIFT) == 0 ||
        play_case(search, search->tried, search->cases.items) < search->cases.items[0].badness)
        try_setting(search, search->tried, total_badness(search));
}

static bool repair(struct search *search)
{
    uint64_t deadline = search->work + MOST_REPAIR_WORK;

    for (uint32_t move = 1; move < MOST_MOVES && search->work < deadline; move++) {
        const struct number_list *used = numbers_of_a_failure(search);

        if (!used)
            return true;
        if (used->list.count > 0)
            try_random_move(search, used);
        /* A case that keeps failing comes to outweigh those that stand in its way. */
        for (uint32_t i = 0; move % MOVES_BEFORE_WEIGHING == 0 && i < search->cases.count; i++)
            search->cases.items[i].weight += search->cases.items[i].badness > 0;
        if (move % MOVES_BEFORE_RESTART == 0)
            start_at(search, search->written);
    }
    return total_badness(search) == 0;
}

/* --- Shrinking --- */

static bool keep_if_it_passes(struct search *search, const double *setting)
{
    if (!try_setting(search, setting, 0))
        return false;
    copy_setting(search, search->smallest, setting);
    return true;
}

/* Tries each value of a number in `base` that would make it cheaper than `smallest`. */
static bool try_each_value(struct search *search, uint32_t number)
{
    double others =
        cost_of(search, search->base) - cost_of_value(search, number, search->base[number]);
    double limit = cost_of(search, search->smallest);
    bool found = false;

    copy_setting(search, search->tried, search->base);
    for (unsigned notches = 1; notches <= NOTCHES; notches++) {
        search->tried[number] = value_at(search, number, notches);

        double cost = others + cost_of_value(search, number, search->tried[number]);

        if (cost < limit - ROUNDING && keep_if_it_passes(search, search->tried)) {
            limit = cost;
            found = true;
        }
    }
    return found;
}

/* Puts some numbers back as written, and tries to make up for them with any one number. */
static bool try_exchange(struct search *search)
{
    try_setting(search, search->base, HUGE_VAL);

    const struct number_list *used = numbers_of_a_failure(search);
    bool found = !used && keep_if_it_passes(search, search->base);

    for (uint32_t i = 0; used && i < used->list.count; i++)
        found |= try_each_value(search, used->list.items[i]);
    return found;
}

static bool is_changed(const struct search *search, uint32_t number)
{
    return search->smallest[number] != search->written[number];
}

static void put_back(struct search *search, uint32_t one, uint32_t other)
{
    copy_setting(search, search->base, search->smallest);
    search->base[one] = search->written[one];
    search->base[other] = search->written[other];
}

static bool trim_each(struct search *search)
{
    bool found = false;

    for (uint32_t i = 0; i < number_count(search); i++) {
        if (!is_changed(search, i))
            continue;
        put_back(search, i, i);
        found |= keep_if_it_passes(search, search->base);
    }
    for (uint32_t i = 0; !found && i < number_count(search); i++) {
        if (!is_changed(search, i))
            continue;
        put_back(search, i, i);
        found |= try_each_value(search, i);
    }
    return found;
}

static bool exchange_each(struct search *search, bool in_pairs)
{
    bool found = false;

    for (uint32_t i = 0; i < number_count(search); i++) {
        for (uint32_t j = in_pairs ? 0 : i; j < i + !in_pairs && is_changed(search, i); j++) {
            if (!is_changed(search, j) || search->work >= MOST_WORK)
                continue;
            put_back(search, i, j);
            found |= try_exchange(search);
        }
    }
    return found;
}

/* All the changed numbers for one, which settles whether one would do; then one or two for one. */
static bool exchange_any(struct search *search)
{
    copy_setting(search, search->base, search->written);
    return (cost_of(search, search->smallest) > 0 && try_exchange(search)) ||
           exchange_each(search, false) || exchange_each(search, true);
}

static void shrink(struct search *search, bool exchanges)
{
    copy_setting(search, search->smallest, search->now);
    while (trim_each(search) || (exchanges && exchange_any(search)))
        continue;
    try_setting(search, search->smallest, HUGE_VAL);
}

/* --- The rounds --- */

static bool find(struct search *search, const double *start, bool exchanges, double limit)
{
    start_at(search, start);
    for (int round = 0; round < MOST_ROUNDS && repair(search); round++) {
        shrink(search, exchanges);
        if (cost_of(search, search->now) > limit - ROUNDING)
            return false;
        if (meets_all_demands(search))
            return true;
    }
    return false;
}

bool find_any(struct search *search, const double *start)
{
    return find(search, start, false, HUGE_VAL);
}

bool find_small(struct search *search, const double *start, double limit)
{
    return find(search, start, true, limit);
}
