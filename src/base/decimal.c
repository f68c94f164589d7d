#include "base/decimal.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_NUMBER = 400, LARGEST_EXPONENT = 9999 };

bool decimal_parse_whole(struct slice text, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < text.length; i++) {
        uint64_t digit = (uint64_t)(text.start[i] - '0');

        if (!is_digit(text.start[i]) || *value > (UINT64_MAX - digit) / 10)
            return false;
        *value = *value * 10 + digit;
    }
    return text.length > 0;
}

static bool parse_exponent(struct slice text, int *exponent)
{
    uint64_t size;

    *exponent = 0;
    if (text.length == 0)
        return true;
    if (text.length < 2 || !is_one_of(text.start[0], "eE"))
        return false;

    const char *digits = text.start + (is_one_of(text.start[1], "+-") ? 2 : 1);

    if (!decimal_parse_whole(slice_between(digits, slice_end(text)), &size) ||
        size > LARGEST_EXPONENT)
        return false;
    *exponent = text.start[1] == '-' ? -(int)size : (int)size;
    return true;
}

/* A few digits and a small power of ten are both exact, so one division rounds rightly. */
static bool parse_short(struct slice digits, int exponent, double *value)
{
    enum { EXACT_DIGITS = 15 };
    double whole = 0;
    double divisor = 1;

    if (digits.length > EXACT_DIGITS || exponent > 0 || exponent < -EXACT_DIGITS)
        return false;
    for (size_t i = !is_digit(*digits.start); i < digits.length; i++)
        whole = whole * 10 + (digits.start[i] - '0');
    for (; exponent < 0; exponent++)
        divisor *= 10;
    *value = (*digits.start == '-' ? -whole : whole) / divisor;
    return true;
}

/* strtod rounds correctly but expects the locale's decimal point, so it is handed a spelling that
 * has none: 1.25 becomes 125e-2. */
bool decimal_parse(struct slice text, double *value)
{
    char plain[LONGEST_NUMBER + 16];
    const char *at = text.start;
    const char *point = NULL;
    size_t used = 0;
    int exponent;

    if (text.length == 0 || text.length > LONGEST_NUMBER)
        return false;
    if (is_one_of(*at, "+-"))
        plain[used++] = *at++;
    for (; at < slice_end(text) && (is_digit(*at) || (*at == '.' && !point)); at++) {
        if (*at == '.')
            point = at;
        else
            plain[used++] = *at;
    }
    if (used == 0 || !is_digit(plain[used - 1]) ||
        !parse_exponent(slice_between(at, slice_end(text)), &exponent))
        return false;
    exponent -= point ? (int)(at - point) - 1 : 0;
    if (parse_short((struct slice){plain, used}, exponent, value))
        return true;
    snprintf(plain + used, sizeof plain - used, "e%d", exponent);
    *value = strtod(plain, NULL);
    return isfinite(*value);
}

/* The locale's point may be several bytes long. */
static struct decimal with_plain_point(const char *printed)
{
    struct decimal result = {{0}};
    size_t used = 0;

    for (; *printed && used < DECIMAL_SIZE - 1; printed++) {
        if (is_digit(*printed) || is_one_of(*printed, "+-e"))
            result.text[used++] = *printed;
        else if (used > 0 && result.text[used - 1] != '.')
            result.text[used++] = '.';
    }
    return result;
}

static void drop_trailing_zeroes(char *text)
{
    char *end = text + strlen(text);

    if (!strchr(text, '.') || strchr(text, 'e'))
        return;
    while (end[-1] == '0')
        *--end = '\0';
    if (end[-1] == '.')
        end[-1] = '\0';
}

struct decimal decimal_format(double value, int places)
{
    char printed[2 * DECIMAL_SIZE];

    if (isinf(value))
        return value > 0 ? (struct decimal){"infinity"} : (struct decimal){"-infinity"};
    if (fabs(value) < 1e16)
        snprintf(printed, sizeof printed, "%.*f", places, value);
    else
        snprintf(printed, sizeof printed, "%.15g", value);

    struct decimal result = with_plain_point(printed);

    drop_trailing_zeroes(result.text);
    return strcmp(result.text, "-0") == 0 ? (struct decimal){"0"} : result;
}

struct decimal decimal_exact(double value)
{
    char printed[2 * DECIMAL_SIZE];

    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(printed, sizeof printed, "%.*g", digits, value == 0 ? 0 : value);
        if (strtod(printed, NULL) == value)
            break;
    }
    return with_plain_point(printed);
}

const char *decimal_comma_in(struct slice text)
{
    for (size_t i = 1; i + 1 < text.length; i++)
        if (text.start[i] == ',' && is_digit(text.start[i - 1]) && is_digit(text.start[i + 1]))
            return text.start + i;
    return NULL;
}

const char *parse_count(struct arena *arena, const char *option, const char *text, uint64_t least,
                        uint64_t most, uint64_t *count)
{
    if (!text || (decimal_parse_whole(slice_of(text), count) && *count >= least && *count <= most))
        return NULL;
    return arena_format(arena, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                        option, least, most, text);
}
