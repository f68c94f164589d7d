/* Spells out each wording of a line that has variations.
 *
 * The line is written again and again. Each variation that is met makes a pick, and the picks
 * then turn over as an odometer does. Variations that ask the same question share a pick, so
 * "{met ? he | she} took {met ? his | her} hat" has two wordings and not four. */
#include "check/recording.h"
#include "game/queries.h"
#include "game/texts.h"
#include "story/plurals.h"

/* Bounds the work on a line of which most wordings are left out. */
enum { MOST_TRIES = 16 * MOST_TAKES };

struct pick {
    const struct variation *variation;
    const struct variant *inside;
    uint32_t number;
};

struct speller {
    struct arena *arena;
    const struct occasion *occasion;
    VECTOR(struct pick) picks;
    uint32_t picks_made; /* in this wording */
    struct take take;
    bool follows_gap;
};

/* The last may show nothing. */
static uint32_t count_outcomes(const struct variation *variation)
{
    return MAX(variation->variants.count, variation->picker == PICK_PLURAL ? 1 : 2);
}

static bool always_agree(struct pick a, struct pick b)
{
    const struct expression *test = a.variation->test;

    if (a.variation->picker != b.variation->picker || a.variation->picker == PICK_SHUFFLE ||
        count_outcomes(a.variation) != count_outcomes(b.variation))
        return false;
    if (!test)
        return a.inside == b.inside;
    return !expression_draws(test) && strcmp(test->written, b.variation->test->written) == 0;
}

static const char *pick_in_words(struct arena *arena, struct pick pick)
{
    const struct variation *variation = pick.variation;
    uint32_t count = count_outcomes(variation);

    switch (variation->picker) {
    case PICK_IF:
        return condition_in_words(arena, variation->test, pick.number == 0);
    case PICK_PLURAL:
        if (pick.number == variation->plural_rule->forms)
            return arena_format(arena, "%s as for 1.5", variation->test->written);
        return arena_format(arena, "%s as for %u", variation->test->written,
                            plural_example(variation->plural_rule, pick.number));
    case PICK_ONCE:
        return arena_format(arena, pick.number + 1 < count ? "time %u" : "from time %u on",
                            pick.number + 1);
    case PICK_CYCLE:
        return arena_format(arena, "turn %u of %u", pick.number + 1, count);
    case PICK_SHUFFLE:
        break;
    }
    return "at random";
}

static uint32_t make_pick(struct speller *speller, struct pick pick)
{
    struct take *take = &speller->take;

    for (uint32_t i = 0; i < speller->picks_made; i++)
        if (always_agree(speller->picks.items[i], pick))
            return speller->picks.items[i].number;
    if (speller->picks_made == speller->picks.count)
        PUSH(speller->arena, speller->picks, pick);
    pick = speller->picks.items[speller->picks_made++];
    take->when = list_with(speller->arena, take->when, "; ", pick_in_words(speller->arena, pick));
    if (pick.variation->picker == PICK_IF)
        take->moods &= moods_if(speller->occasion, *pick.variation->test, pick.number == 0);
    return pick.number;
}

/* False after the last wording. */
static bool turn_picks(struct speller *speller)
{
    for (; speller->picks.count > 0; speller->picks.count--) {
        struct pick *last = &speller->picks.items[speller->picks.count - 1];

        if (++last->number < count_outcomes(last->variation))
            return true;
    }
    return false;
}

/* NULL ends the line. */
static void put(struct speller *speller, const char *words)
{
    struct slice before = slice_of(speller->take.text);
    struct slice after = slice_of(words ? words : "");

    if (speller->follows_gap && (!words || *words))
        close_gap(&before, &after);
    speller->follows_gap &= after.length == 0;
    speller->take.text =
        arena_format(speller->arena, "%.*s%.*s", SLICE_ARGS(before), SLICE_ARGS(after));
}

static void put_parts(struct speller *speller, const struct text_part *part,
                      const struct variant *inside)
{
    for (; part; part = part->next) {
        put(speller, part->words);
        if (part->placeholder)
            put(speller, arena_format(speller->arena, "{%s}", part->placeholder->written));
        if (!part->variation)
            continue;

        uint32_t number = make_pick(speller, (struct pick){part->variation, inside, 0});
        size_t length = strlen(speller->take.text);

        if (number < part->variation->variants.count)
            put_parts(speller, &part->variation->variants.items[number]->first,
                      part->variation->variants.items[number]);
        speller->follows_gap |= strlen(speller->take.text) == length;
    }
}

struct takes list_takes(struct arena *arena, const struct text *text,
                        const struct occasion *occasion)
{
    struct speller speller = {arena, .occasion = occasion};
    struct takes takes = {.is_cut = true};

    for (int i = 0; takes.is_cut && i < MOST_TRIES && takes.list.count < MOST_TAKES; i++) {
        speller.take = (struct take){"", "", occasion->moods};
        speller.picks_made = 0;
        speller.follows_gap = false;
        put_parts(&speller, &text->first, NULL);
        put(&speller, NULL);
        if (*speller.take.text && speller.take.moods)
            PUSH(arena, takes.list, speller.take);
        takes.is_cut = turn_picks(&speller);
    }
    return takes;
}
