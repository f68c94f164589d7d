#include "save/rewording.h"

#include "save/labels.h"
#include "save/twins.h"

enum { PRINT_WORDS = 16, WORD_BITS = 64, RUN = 3, ENOUGH_POINTS = 3 };

static const double SOMEWHAT_ALIKE = 0.5;
static const double WORTH_OF_A_NEIGHBOUR = 0.1;
static const double CLEAR_MARGIN = 0.05;

/* A step's words, without their case, spaces and punctuation. */
struct wording {
    struct slice head; /* the keyword or speaker; of a `set`, the variable too */
    const char *letters;
    uint64_t runs[PRINT_WORDS]; /* a bit for each run of three letters */
};

struct contender {
    const struct loose_step *step;
    struct wording wording;
    uint32_t best;
    double highest, second;
};

static struct wording wording_of(struct arena *arena, const char *label)
{
    const char *words = label_words(label) ? label_words(label) : label;
    bool is_set = starts_with(label, "set: ");
    char *letters = arena_alloc(arena, RUN + strlen(words));
    struct wording wording = {
        slice_between(label, words + (is_set ? word_at(words).length : 0)),
        .letters = letters + RUN - 1,
    };

    for (const char *c = words; *c; c++) {
        if (!is_word_letter(*c) && !is_digit(*c))
            continue;
        letters[RUN - 1] = keyword_fold(*c);

        uint64_t hash = slice_hash(HASH_START, (struct slice){letters++, RUN});

        wording.runs[hash / WORD_BITS % PRINT_WORDS] |= UINT64_C(1) << hash % WORD_BITS;
    }
    return wording;
}

/* Dice's coefficient, from 0 to 1. */
static double likeness(const struct wording *a, const struct wording *b)
{
    int shared = 0;
    int total = 0;

    for (size_t i = 0; i < PRINT_WORDS; i++) {
        shared += __builtin_popcountll(a->runs[i] & b->runs[i]);
        total += __builtin_popcountll(a->runs[i]) + __builtin_popcountll(b->runs[i]);
    }
    return 2.0 * shared / MAX(total, 1);
}

/* Compares only the digits of two texts, or only the rest. */
static bool agree_in(const char *a, const char *b, bool digits)
{
    for (;; a++, b++) {
        while (*a && is_digit(*a) != digits)
            a++;
        while (*b && is_digit(*b) != digits)
            b++;
        if (*a != *b || !*a)
            return *a == *b;
    }
}

static bool adds_little_to(const char *longer, const char *shorter)
{
    size_t length = strlen(shorter);

    return starts_with(longer, shorter) &&
           (!longer[length] ||
            (length > RUN && 2 * length >= strlen(longer) && !is_digit(longer[length])));
}

bool read_alike(struct arena *arena, const char *label, const char *other)
{
    struct wording a = wording_of(arena, label);
    struct wording b = wording_of(arena, other);

    return likeness(&a, &b) >= SOMEWHAT_ALIKE && agree_in(a.letters, b.letters, true);
}

/* The first step in a block speaks for it. */
static const struct node *worded_node(const struct node *node)
{
    while (node->child && node->kind != NODE_OPTION)
        node = node->child;
    return node;
}

/* 1 if they are alike, 2 if they hardly differ, and enough if they have only changed scene. */
static int points_for_words(const struct contender *then, const struct contender *now)
{
    const struct wording *a = &then->wording;
    const struct wording *b = &now->wording;
    const struct node *node = worded_node(now->step->node);
    bool same_head =
        a->head.length == b->head.length && !memcmp(a->head.start, b->head.start, a->head.length);

    if (!then->step->words)
        return strcmp(then->step->label, now->step->label) == 0;
    if (strcmp(then->step->words, now->step->words) == 0)
        return then->step->scene == now->step->scene ? 2 : ENOUGH_POINTS;
    if (node->kind == NODE_SET || node->kind == NODE_REQUIRE || node->kind == NODE_FEEL)
        return same_head * (agree_in(a->letters, b->letters, false)
                                ? 2
                                : node->kind == NODE_SET || likeness(a, b) >= SOMEWHAT_ALIKE);
    /* Any other step has a name for its words, and names that differ mean different things. */
    if (!node_is(node, STEP_HAS_TEXT))
        return 0;
    if (adds_little_to(a->letters, b->letters) || adds_little_to(b->letters, a->letters))
        return 1 + same_head;
    return same_head && likeness(a, b) >= SOMEWHAT_ALIKE;
}

static bool has_same_position(const struct loose_step *then, const struct loose_step *now)
{
    return then->scene == now->scene && then->position != NO_INDEX &&
           then->position == now->position;
}

static int points_for_spot(const struct loose_step *then, const struct loose_step *now)
{
    bool is_near = keeps_a_neighbour(then->clues, now->clues);

    if (has_same_position(then, now) ||
        (keeps_its_spot(then->clues, now->clues) && (is_near || then->scene == now->scene)))
        return 2;
    return is_near;
}

static bool is_beyond_doubt(const struct contender *lost, const struct contender *found)
{
    const struct loose_step *then = lost->step;
    const struct loose_step *now = found->step;
    double contents = shared_contents(then->clues, now->clues);
    int words = points_for_words(lost, found);
    int spot = points_for_spot(then, now);
    int points = words + (words || spot > 1 ? spot : 0);

    if (words < 2 && (then->is_there || (then->has_rival && !has_same_position(then, now))))
        return false;
    /* At worst, one turn of a cycle is missed. */
    if (!then->is_spent && spot > 1)
        return true;
    if (contents > SOMEWHAT_ALIKE)
        points += 2;
    /* A block's words are part of its contents, and have been judged already. */
    if (contents == 0 && label_words(then->label))
        points--;
    return points >= ENOUGH_POINTS;
}

static bool could_be(const struct loose_step *then, const struct loose_step *now)
{
    bool is_twin = then->scene == now->scene && strcmp(then->label, now->label) == 0;

    /* Twins have had their turn. */
    return starts_with(then->label, "option: ") == (now->node->kind == NODE_OPTION) &&
           !(is_twin && label_words(then->label));
}

static void note_score(struct contender *contender, uint32_t other, double score)
{
    contender->second = MAX(contender->second, MIN(score, contender->highest));
    if (score > contender->highest) {
        contender->best = other;
        contender->highest = score;
    }
}

static double score_of(const struct contender *then, const struct contender *now)
{
    int spot = points_for_spot(then->step, now->step) + has_same_position(then->step, now->step);

    return likeness(&then->wording, &now->wording) +
           MAX(shared_contents(then->step->clues, now->step->clues), 0) +
           WORTH_OF_A_NEIGHBOUR * spot;
}

static struct contender *contenders_for(struct arena *arena, const struct loose_steps *steps)
{
    struct contender *contenders = NEW_ARRAY(arena, struct contender, steps->list.count);

    for (uint32_t i = 0; i < steps->list.count; i++) {
        const struct loose_step *step = &steps->list.items[i];

        contenders[i] = (struct contender){step, wording_of(arena, step->words ? step->words : ""),
                                           NO_INDEX, -1, -1};
    }
    return contenders;
}

/* Whatever could bring a step together with its match in a long list. */
static const char *search_clues(struct arena *arena, const struct contender *contender)
{
    const struct loose_step *step = contender->step;
    const char *position = arena_format(arena, "%u %u", step->scene, step->position);

    return arena_format(arena, "%s%s%s", clue_of_text(CLUE_POSITION, position).text,
                        clue_of_text(CLUE_WORDED_STEP, contender->wording.letters).text,
                        step->clues);
}

static bool has_clear_best(const struct contender *contender)
{
    return contender->best != NO_INDEX && contender->highest - contender->second >= CLEAR_MARGIN;
}

uint32_t *match_reworded(struct arena *arena, const struct loose_steps *lost,
                         const struct loose_steps *new_steps)
{
    struct contender *then = contenders_for(arena, lost);
    struct contender *now = contenders_for(arena, new_steps);
    uint32_t *matches = NEW_ARRAY(arena, uint32_t, lost->list.count);
    struct clue_list among = {.arena = arena};

    for (uint32_t i = 0; i < new_steps->list.count; i++)
        PUSH(arena, among.strings, search_clues(arena, &now[i]));
    for (uint32_t i = 0; i < lost->list.count; i++) {
        struct positions likely = likely_matches(&among, search_clues(arena, &then[i]));

        for (uint32_t k = 0; k < likely.at.count; k++) {
            uint32_t other = likely.at.items[k];

            if (!could_be(then[i].step, now[other].step))
                continue;

            double score = score_of(&then[i], &now[other]);

            note_score(&then[i], other, score);
            note_score(&now[other], i, score);
        }
    }
    for (uint32_t i = 0; i < lost->list.count; i++) {
        const struct contender *best = has_clear_best(&then[i]) ? &now[then[i].best] : NULL;
        bool is_mutual = best && has_clear_best(best) && best->best == i;

        matches[i] = is_mutual && is_beyond_doubt(&then[i], best) ? then[i].best : NO_INDEX;
    }
    return matches;
}
