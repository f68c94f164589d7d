#include "affect/stance.h"

#include "base/common.h"

/* Nearer to its bias than this, an axis has arrived. */
static const double SETTLED = 0.001;

const char *const stance_names[STANCE_COUNT] = {"patrolling", "attacking", "running", "following"};

struct temper default_temper(void)
{
    return (struct temper){
        .factors = published_factors,
        .half_life = 30,
        .threshold = 0.1,
        .stances = {[PETAL_ANGER] = ATTACKING, [PETAL_FEAR] = RUNNING, [PETAL_TRUST] = FOLLOWING},
    };
}

/* The present stance has a head start of half the threshold, so that an NPC on the edge
 * does not flicker. */
static enum stance next_stance(const struct stirring *stirring, const struct temper *temper)
{
    enum stance best = PATROLLING;
    double greatest = 0;

    for (enum petal petal = 0; petal < PETAL_COUNT; petal++) {
        enum stance stance = temper->stances[petal];
        double urge = petal_strength(stirring->wheel, petal) +
                      (stance == stirring->stance ? temper->threshold / 2 : 0);

        if (stance != PATROLLING && urge >= temper->threshold && urge > greatest) {
            best = stance;
            greatest = urge;
        }
    }
    return best;
}

struct stirring stirring_start(const struct temper *temper)
{
    struct stirring stirring = {.wheel = temper->bias};

    stirring.stance = next_stance(&stirring, temper);
    return stirring;
}

void stirring_add(struct stirring *stirring, const struct temper *temper, struct wheel reaction,
                  double share)
{
    for (int i = 0; i < WHEEL_AXES; i++)
        stirring->wheel.axis[i] = clamp(stirring->wheel.axis[i] + share * reaction.axis[i], -1, 1);
    stirring->is_stirred = true;
    stirring->stance = next_stance(stirring, temper);
}

void stirring_wait(struct stirring *stirring, const struct temper *temper, double minutes)
{
    double kept = -1;

    for (int i = 0; i < WHEEL_AXES; i++) {
        double away = stirring->wheel.axis[i] - temper->bias.axis[i];

        if (away == 0)
            continue;
        kept = kept < 0 ? exp2(-minutes / temper->half_life) : kept;
        stirring->wheel.axis[i] =
            temper->bias.axis[i] + (fabs(away * kept) < SETTLED ? 0 : away * kept);
    }
    stirring->is_stirred = kept >= 0;
    if (kept >= 0)
        stirring->stance = next_stance(stirring, temper);
}
