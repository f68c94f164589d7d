/* What a participant's number decides, and their completion code. Logs depend on these numbers,
 * so they must not change. */
#include <inttypes.h>
#include <stdio.h>

#include "study/sitting.h"

enum { HASH_TEXT = 24 };

/* FNV-1a over the text and its NUL, and then SplitMix64's scrambling. */
static uint64_t mixed(uint64_t hash, const char *text)
{
    do
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    while (*text++);
    hash = (hash ^ (hash >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ (hash >> 27)) * UINT64_C(0x94d049bb133111eb);
    return hash ^ (hash >> 31);
}

static uint64_t mixed_with_number(uint64_t hash, uint64_t number)
{
    char text[HASH_TEXT];

    snprintf(text, sizeof text, "%" PRIu64, number);
    return mixed(hash, text);
}

/* Permuted blocks: each run of `rows` participants takes every row once, in an order of its own.
 * This follows one place through that block's Fisher-Yates shuffle. */
size_t order_row_for(uint64_t seed, uint32_t participant, size_t rows)
{
    uint64_t block = mixed_with_number(mixed(seed, "block"), (participant - 1) / rows);
    size_t place = (participant - 1) % rows;

    for (size_t last = 1; last < rows; last++) {
        size_t other = (size_t)(mixed_with_number(block, last) % (last + 1));

        if (place == last || place == other)
            place = last + other - place;
    }
    return place;
}

/* It is drawn apart from the order, so it has nothing to do with the condition. It is small enough
 * for every reader of JSON. */
uint64_t game_seed_for(uint64_t seed, uint32_t participant)
{
    return mixed_with_number(mixed(seed, "game"), participant) >> 33;
}

uint64_t trail_with(uint64_t trail, const char *text, uint64_t number)
{
    return mixed_with_number(mixed(trail, text), number);
}

/* The letters are Crockford's base 32, which leaves out those that are easily misread. The first
 * is no digit, so that no spreadsheet takes the code for a number. */
struct completion_code completion_code_of(uint64_t trail)
{
    static const char letters[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    struct completion_code code = {{letters[10 + (trail >> 40) % 22]}};

    for (int i = 1; i < CODE_LETTERS; i++)
        code.text[i] = letters[(trail >> 5 * i) % 32];
    return code;
}
