#include "base/spelling.h"

#include "base/unicode.h"

enum { LONGEST_WORD = 48, MOST_EDITS = 3 };

/* Insertions, deletions, changes and swaps of neighbours, ignoring case. */
static size_t edit_distance(struct slice a, struct slice b)
{
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];

    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            char x = keyword_fold(a.start[i - 1]);
            char y = keyword_fold(b.start[j - 1]);
            size_t best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;

            best = MIN(best, cost[i - 1][j - 1] + (x != y));
            if (i > 1 && j > 1 && x == keyword_fold(b.start[j - 2]) &&
                y == keyword_fold(a.start[i - 2]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a.length][b.length];
}

void guess_offer(struct guess *guess, const char *candidate)
{
    struct slice word = slice_of(candidate);
    size_t longer = MAX(word.length, guess->typed.length);
    size_t allowed = MIN(longer / 3, MOST_EDITS);

    if (longer > LONGEST_WORD || longer - MIN(word.length, guess->typed.length) > allowed)
        return;

    size_t distance = edit_distance(guess->typed, word);

    if (distance <= allowed && (!guess->best || distance < guess->distance)) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

void guess_offer_all(struct guess *guess, const char *const *candidates, size_t count)
{
    for (size_t i = 0; i < count; i++)
        guess_offer(guess, candidates[i]);
}

void guess_offer_names(struct guess *guess, const struct names *names)
{
    guess_offer_all(guess, names->list.items, names->list.count);
}

static const char *without_underscores(struct arena *arena, const char *name, char instead)
{
    char *copy = arena_text(arena, name, strlen(name));

    for (char *underscore = copy; (underscore = strchr(underscore, '_'));)
        *underscore = instead;
    return copy;
}

const char *spaced(struct arena *arena, const char *name)
{
    return without_underscores(arena, name, ' ');
}

const char *hyphenated(struct arena *arena, const char *name)
{
    return without_underscores(arena, name, '-');
}

const char *list_with(struct arena *arena, const char *list, const char *joint, const char *more)
{
    return arena_format(arena, "%s%s%s", list, *list && *more ? joint : "", more);
}

const char *cut_short(struct arena *arena, const char *text, size_t most)
{
    size_t length = MIN(strlen(text), most);

    while (length > 0 && is_continuation_byte(text[length]))
        length--;
    return arena_format(arena, "%.*s%s", (int)length, text, text[length] ? "..." : "");
}
