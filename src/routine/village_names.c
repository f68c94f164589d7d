#include "routine/village_names.h"

#include <stdio.h>

#include "base/rng.h"

enum { GIVEN_NAMES = 64, STEMS = 32, ENDINGS = 32, SHUFFLE_ROUNDS = 4 };

_Static_assert(DISTINCT_VILLAGE_NAMES / GIVEN_NAMES / STEMS == ENDINGS, "one name for each number");

static const char *const given_names[GIVEN_NAMES] = {
    "Abrin",  "Adela",  "Ansa",   "Arlo",   "Benna",  "Berrit", "Bram",  "Brisa",  "Calla", "Cobb",
    "Corin",  "Dagna",  "Derrin", "Dorrit", "Edda",   "Elric",  "Emmet", "Essa",   "Fenn",  "Ferra",
    "Garrin", "Gilda",  "Gorse",  "Hale",   "Hedda",  "Hob",    "Idony", "Ivo",    "Jessa", "Jorun",
    "Joss",   "Kester", "Kinna",  "Lenna",  "Linnet", "Lorn",   "Mabry", "Merrin", "Mirel", "Nessa",
    "Noll",   "Orla",   "Osric",  "Perrin", "Petra",  "Quill",  "Renna", "Roke",   "Rudd",  "Sabra",
    "Sefa",   "Sorrel", "Tamsin", "Teague", "Tilda",  "Tobin",  "Ulla",  "Varek",  "Vesna", "Wenna",
    "Wick",   "Wilmot", "Yarrow", "Ysolde"};

static const char *const stems[STEMS] = {
    "Alder", "Amber",  "Apple",  "Ash",    "Barley", "Birch",  "Bracken", "Briar",
    "Chalk", "Cinder", "Clover", "Copper", "Crow",   "Elder",  "Fallow",  "Fern",
    "Flint", "Hazel",  "Heron",  "Honey",  "Lark",   "Mallow", "Nettle",  "Oaken",
    "Otter", "Pepper", "Reed",   "Rook",   "Rush",   "Tansy",  "Thistle", "Willow"};

static const char *const endings[ENDINGS] = {
    "bank",  "barrow", "beck",  "bourne", "brook", "by",     "combe", "cote",
    "croft", "dale",   "down",  "fell",   "field", "ford",   "garth", "gate",
    "grove", "holt",   "hurst", "lea",    "marsh", "mead",   "mere",  "moor",
    "pool",  "ridge",  "shaw",  "stead",  "stow",  "thorpe", "well",  "worth"};

/* A Feistel network over two bytes, so that no two numbers give the same. */
static uint32_t shuffled(struct rng keys, uint32_t number)
{
    uint32_t high = number >> 8;
    uint32_t low = number & UINT8_MAX;

    for (int round = 0; round < SHUFFLE_ROUNDS; round++) {
        uint32_t mixed = high ^ (rng_mix32(low ^ (uint32_t)rng_next(&keys)) & UINT8_MAX);

        high = low;
        low = mixed;
    }
    return high << 8 | low;
}

struct village_name village_name(uint64_t seed, uint64_t number)
{
    uint32_t pick =
        shuffled(rng_numbered(rng_stream(seed, "names"), number / DISTINCT_VILLAGE_NAMES),
                 (uint32_t)(number % DISTINCT_VILLAGE_NAMES));
    uint32_t family = pick / GIVEN_NAMES;
    struct village_name name = {.given = given_names[pick % GIVEN_NAMES]};

    snprintf(name.full, sizeof name.full, "%s %s%s", name.given, stems[family % STEMS],
             endings[family / STEMS]);
    return name;
}
