/* It all rests on one function, the noncentral t distribution. statistics.c has a much quicker way
 * to the central one, but only for whole degrees of freedom. */
#include "research/comparison.h"

#include <math.h>

#define UNKNOWN ((double)NAN)

static const struct estimate NO_ESTIMATE = {UNKNOWN, UNKNOWN, UNKNOWN};
static const double TAIL = 0.025;
/* Scores such as 13/3 differ by rounding where they should be equal. */
static const double NO_SPREAD = 1e-9;

enum { BISECTIONS = 60, NEGLIGIBLE_EXPONENT = 40, STEPS_IN_A_WIDTH = 3, MOST_STEPS = 100000 };

struct t_value {
    double t, degrees, noncentrality;
};

/* P(T <= t). T is (Z + noncentrality) / S, where S is the root of a chi-squared over its degrees,
 * so this is the mean of Phi(t S - noncentrality). The trapezoid rule takes that mean over log S,
 * where the curve is smooth and dies out at both ends, which makes the rule exact to rounding. */
static double t_below(struct t_value at)
{
    double reach = sqrt(NEGLIGIBLE_EXPONENT / at.degrees);
    double lowest = -reach - reach * reach - log1p(at.t * at.t / at.degrees) / 2;
    double step = 1 / (STEPS_IN_A_WIDTH * (sqrt(2 * at.degrees) + fabs(at.noncentrality) + 1));
    double weights = 0;
    double sum = 0;

    /* Only a t in the hundreds, from a handful of values, meets this. It keeps three digits. */
    step = fmax(step, (reach - lowest) / MOST_STEPS);
    for (int64_t i = (int64_t)(lowest / step); (double)i * step < reach; i++) {
        double log_s = (double)i * step;
        double weight = exp(at.degrees * (log_s - expm1(2 * log_s) / 2));

        weights += weight;
        sum += weight * erfc((at.noncentrality - at.t * exp(log_s)) / sqrt(2)) / 2;
    }
    return sum / weights;
}

/* With 1 degree of freedom it is 12.7, and with more it is less. */
static double critical_t(double degrees)
{
    double low = 0;
    double high = 16;

    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;

        *(t_below((struct t_value){-middle, degrees, 0}) > TAIL ? &low : &high) = middle;
    }
    return low;
}

/* The noncentrality under which this share of all t fall below the one observed. */
static double noncentrality_with(double share, double t, double degrees)
{
    double high = 4 * (fabs(t) + 1);
    double low = -high;

    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;

        *(t_below((struct t_value){t, degrees, middle}) > share ? &low : &high) = middle;
    }
    return low;
}

/* A standardised difference `d` whose t is d * scale, with the exact interval of its true value. */
static struct estimate effect_of(double d, double scale, double degrees)
{
    return (struct estimate){d, noncentrality_with(1 - TAIL, d * scale, degrees) / scale,
                             noncentrality_with(TAIL, d * scale, degrees) / scale};
}

struct sample describe_sample(const double *values, size_t count)
{
    struct moments moments = {0};
    double squares = 0;

    for (size_t i = 0; i < count; i++)
        moments_add(&moments, values[i]);

    struct sample sample = {count, count ? estimate_mean(&moments) : NO_ESTIMATE, UNKNOWN};

    for (size_t i = 0; i < count; i++)
        squares += (values[i] - sample.mean.value) * (values[i] - sample.mean.value);
    if (count > 1)
        sample.deviation = sqrt(squares / (double)(count - 1));
    if (sample.deviation < NO_SPREAD) {
        sample.deviation = 0;
        sample.mean.low = sample.mean.high = UNKNOWN;
    }
    return sample;
}

/* `error` is the difference's standard error. */
static struct comparison t_test(double difference, double error, double degrees)
{
    if (!(error > 0))
        return (struct comparison){
            {difference, UNKNOWN, UNKNOWN}, NO_ESTIMATE, UNKNOWN, UNKNOWN, UNKNOWN};

    double margin = critical_t(degrees) * error;
    double t = difference / error;

    return (struct comparison){{difference, difference - margin, difference + margin},
                               NO_ESTIMATE,
                               t,
                               degrees,
                               fmin(2 * t_below((struct t_value){-fabs(t), degrees, 0}), 1)};
}

static struct estimate hedges_g(struct sample first, struct sample second)
{
    double n = (double)first.count;
    double m = (double)second.count;
    double degrees = n + m - 2;
    double pooled =
        sqrt(((n - 1) * pow(first.deviation, 2) + (m - 1) * pow(second.deviation, 2)) / degrees);
    struct estimate g =
        effect_of((first.mean.value - second.mean.value) / pooled, sqrt(n * m / (n + m)), degrees);

    /* The interval is of the true value, so only the estimate has a bias to take out. */
    g.value *= exp(lgamma(degrees / 2) - lgamma((degrees - 1) / 2)) / sqrt(degrees / 2);
    return g;
}

struct comparison compare_groups(struct sample first, struct sample second)
{
    double n = (double)first.count;
    double m = (double)second.count;
    double a = pow(first.deviation, 2) / n;
    double b = pow(second.deviation, 2) / m;
    struct comparison comparison = t_test(first.mean.value - second.mean.value, sqrt(a + b),
                                          (a + b) * (a + b) / (a * a / (n - 1) + b * b / (m - 1)));

    if (!isnan(comparison.p))
        comparison.effect = hedges_g(first, second);
    return comparison;
}

struct comparison compare_pairs(struct sample differences)
{
    double n = (double)differences.count;
    struct comparison comparison =
        t_test(differences.mean.value, differences.deviation / sqrt(n), n - 1);

    if (!isnan(comparison.p))
        comparison.effect =
            effect_of(differences.mean.value / differences.deviation, sqrt(n), n - 1);
    return comparison;
}

/* Each is multiplied by the number that are no smaller, and none may end up below a smaller one. */
double holm_corrected(const double *p, size_t count, size_t index)
{
    double corrected = p[index];

    for (size_t i = 0; i < count; i++) {
        double no_smaller = 0;

        for (size_t j = 0; j < count; j++)
            no_smaller += p[j] >= p[i];
        if (p[i] <= p[index])
            corrected = fmax(corrected, fmin(no_smaller * p[i], 1));
    }
    return corrected;
}
