#include "story/plurals.h"

#include <math.h>

static bool is_between(uint64_t n, uint64_t low, uint64_t high)
{
    return n >= low && n <= high;
}

static bool ends_in_one(uint64_t n)
{
    return n % 10 == 1 && n % 100 != 11;
}

static bool ends_in_a_few(uint64_t n)
{
    return is_between(n % 10, 2, 4) && !is_between(n % 100, 12, 14);
}

/* The first that holds, or else the one after the last. */
#define FIRST_OF(...) first_of((const bool[]){__VA_ARGS__, true})

static unsigned first_of(const bool *holds)
{
    unsigned form = 0;

    while (!holds[form])
        form++;
    return form;
}

// clang-format off
static unsigned chinese(uint64_t n)    { (void)n; return 0; }
static unsigned english(uint64_t n)    { return FIRST_OF(n == 1); }
static unsigned french(uint64_t n)     { return FIRST_OF(n <= 1); }
static unsigned icelandic(uint64_t n)  { return FIRST_OF(ends_in_one(n)); }
static unsigned polish(uint64_t n)     { return FIRST_OF(n == 1, ends_in_a_few(n)); }
static unsigned russian(uint64_t n)    { return FIRST_OF(ends_in_one(n), ends_in_a_few(n)); }
static unsigned czech(uint64_t n)      { return FIRST_OF(n == 1, is_between(n, 2, 4)); }
static unsigned hebrew(uint64_t n)     { return FIRST_OF(n == 1, n == 2); }
static unsigned romanian(uint64_t n)   { return FIRST_OF(n == 1, n == 0 || is_between(n % 100, 1, 19)); }
static unsigned latvian(uint64_t n)    { return FIRST_OF(n % 10 == 0 || is_between(n % 100, 11, 19), ends_in_one(n)); }
static unsigned lithuanian(uint64_t n) { return FIRST_OF(ends_in_one(n), n % 10 >= 2 && !is_between(n % 100, 11, 19)); }
static unsigned slovene(uint64_t n)    { return FIRST_OF(n % 100 == 1, n % 100 == 2, is_between(n % 100, 3, 4)); }
static unsigned irish(uint64_t n)      { return FIRST_OF(n == 1, n == 2, is_between(n, 3, 6), is_between(n, 7, 10)); }
static unsigned welsh(uint64_t n)      { return FIRST_OF(n == 0, n == 1, n == 2, n == 3, n == 6); }
static unsigned arabic(uint64_t n)     { return FIRST_OF(n == 0, n == 1, n == 2, is_between(n % 100, 3, 10), n % 100 >= 11); }
// clang-format on

/* In place of a rule's `fraction`, where no one form does for all. The first two give the first
 * form below that number, and the last from there on. */
enum { BELOW_ONE = 100, BELOW_TWO, AS_ITS_DECIMALS };

static const struct plural_rule rules[] = {
    {"en af az bg ca de el eo es et eu fi gl hu it ka kk nb nl nn no pt-PT sq sv sw ta te tr ur", 2,
     english, 1},
    {"da", 2, english, BELOW_TWO},
    {"fr hy pt", 2, french, BELOW_TWO},
    {"bn fa hi", 2, french, BELOW_ONE},
    {"zh id ja ko ms th vi", 1, chinese, 0},
    {"is mk", 2, icelandic, AS_ITS_DECIMALS},
    {"pl", 3, polish, 1},
    {"ru be uk", 3, russian, 1},
    {"bs hr sr", 3, russian, AS_ITS_DECIMALS},
    {"cs sk", 3, czech, 1},
    {"he", 3, hebrew, BELOW_ONE},
    {"ro", 3, romanian, 1},
    {"lv", 3, latvian, AS_ITS_DECIMALS},
    {"lt", 3, lithuanian, 2},
    {"sl", 4, slovene, 2},
    {"ga", 5, irish, 4},
    {"cy", 6, welsh, 5},
    {"ar", 6, arabic, 5},
};

static bool is_listed(const struct plural_rule *rule, struct slice language)
{
    for (struct slice rest = slice_of(rule->languages); rest.length > 0;) {
        struct slice code = slice_take_word(&rest);
        size_t same = 0;

        while (same < MIN(code.length, language.length) &&
               keyword_fold(code.start[same]) == keyword_fold(language.start[same]))
            same++;
        if (same == code.length &&
            (same == language.length || keyword_fold(language.start[same]) == '_'))
            return true;
    }
    return false;
}

/* A region's own rule is listed before its language's. */
const struct plural_rule *plural_rule_for(struct slice language)
{
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (is_listed(&rules[i], language))
            return &rules[i];
    return NULL;
}

static unsigned fraction_form(const struct plural_rule *rule, double number)
{
    uint64_t decimals = (uint64_t)round((number - floor(number)) * 1e6);

    if (rule->fraction == BELOW_ONE || rule->fraction == BELOW_TWO)
        return number < (rule->fraction == BELOW_ONE ? 1 : 2) ? 0 : rule->forms - 1;
    while (decimals > 0 && decimals % 10 == 0)
        decimals /= 10;
    return rule->fraction == AS_ITS_DECIMALS ? rule->form_of(decimals) : rule->fraction;
}

unsigned plural_form(const struct plural_rule *rule, double number, unsigned written)
{
    /* As it is shown, so that 0.9999999 coins are "1 coin". */
    double shown = round(fabs(number) * 1e6) / 1e6;

    if (shown == floor(shown))
        return rule->form_of((uint64_t)MIN(shown, 1e18));
    return written > rule->forms ? rule->forms : fraction_form(rule, shown);
}

unsigned plural_example(const struct plural_rule *rule, unsigned form)
{
    for (unsigned number = 1; number <= 100; number++)
        if (rule->form_of(number) == form)
            return number;
    return 0;
}
