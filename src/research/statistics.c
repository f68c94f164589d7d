#include "research/statistics.h"

#include <math.h>

static const double CONFIDENCE = 0.95;
static const double NORMAL_QUANTILE = 1.959963984540054;

/* From here on, the expansion of the t quantile is good to 1e-10. */
enum { MANY_DEGREES = 100, BISECTIONS = 52 };

static const double RIGHT_ANGLE = 1.57079632679489661923;

static void add_sum(struct exact_sum *sum, struct exact_sum term)
{
    sum->fraction += term.fraction;
    sum->whole += term.whole + (sum->fraction < term.fraction);
}

static struct exact_sum negated(struct exact_sum sum)
{
    return (struct exact_sum){-sum.whole - (sum.fraction > 0), 0 - sum.fraction};
}

static struct exact_sum as_sum(double value)
{
    double whole = floor(fabs(value));
    struct exact_sum size = {whole, (uint64_t)((fabs(value) - whole) * 0x1p64)};

    return value < 0 ? negated(size) : size;
}

static double value_of(struct exact_sum sum)
{
    return sum.whole < 0 ? -value_of(negated(sum)) : sum.whole + (double)sum.fraction * 0x1p-64;
}

void moments_merge(struct moments *moments, const struct moments *other)
{
    if (other->count == 0)
        return;
    moments->least = moments->count ? MIN(moments->least, other->least) : other->least;
    moments->most = moments->count ? MAX(moments->most, other->most) : other->most;
    moments->count += other->count;
    add_sum(&moments->sum, other->sum);
    add_sum(&moments->squares, other->squares);
}

void moments_add(struct moments *moments, double value)
{
    /* Adding 0 turns -0 into 0; otherwise the least would be whichever came last. */
    value += 0.0;
    moments_merge(moments,
                  &(struct moments){1, as_sum(value), as_sum(value * value), value, value});
}

/* P(|T| < sqrt(degrees) tan(angle)): Abramowitz and Stegun, 26.7.3 and 26.7.4. */
static double t_coverage(double angle, unsigned degrees)
{
    bool is_odd = degrees % 2;
    double cosine = cos(angle);
    double term = is_odd ? cosine : 1;
    double series = 0;

    for (unsigned power = is_odd; power + 2 <= degrees; power += 2) {
        series += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return is_odd ? (angle + sin(angle) * series) / RIGHT_ANGLE : sin(angle) * series;
}

/* Abramowitz and Stegun, 26.7.5. */
static double expanded_t_quantile(double degrees)
{
    double z = NORMAL_QUANTILE;
    double s = z * z;
    double g1 = (s + 1) / 4;
    double g2 = ((5 * s + 16) * s + 3) / 96;
    double g3 = (((3 * s + 19) * s + 17) * s - 15) / 384;
    double g4 = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;

    return z * (1 + (g1 + (g2 + (g3 + g4 / degrees) / degrees) / degrees) / degrees);
}

static double t_quantile(uint64_t degrees)
{
    double low = 0;
    double high = RIGHT_ANGLE;

    if (degrees >= MANY_DEGREES)
        return expanded_t_quantile((double)degrees);
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;

        if (t_coverage(middle, (unsigned)degrees) < CONFIDENCE)
            low = middle;
        else
            high = middle;
    }
    return sqrt((double)degrees) * tan(low);
}

struct estimate estimate_mean(const struct moments *moments)
{
    double count = (double)moments->count;
    double mean = clamp(value_of(moments->sum) / count, moments->least, moments->most);

    if (moments->count < 2)
        return (struct estimate){mean, (double)NAN, (double)NAN};

    /* Rounding would give values that barely differ a spread wider than their range allows. */
    double range = moments->most - moments->least;
    double spread = clamp(value_of(moments->squares) / count - mean * mean, 0, range * range / 4);
    double margin = t_quantile(moments->count - 1) * sqrt(spread / (count - 1));

    return (struct estimate){mean, mean - margin, mean + margin};
}

struct estimate estimate_share(uint64_t count, uint64_t total)
{
    double z = NORMAL_QUANTILE;
    double n = (double)total;
    double share = (double)count / n;
    double middle = (n * share + z * z / 2) / (n + z * z);
    double margin = z * sqrt(n * share * (1 - share) + z * z / 4) / (n + z * z);

    return (struct estimate){share, count == 0 ? 0 : middle - margin,
                             count == total ? 1 : middle + margin};
}
