#include "story/queries.h"

#include "story/game.h"

static const struct mind *mind_of(const struct question *q)
{
    return &q->game->minds[q->npc];
}

static double mood_axis(const struct question *q)
{
    return mind_of(q)->mood.axis[q->subject];
}

static double mood_matches(const struct question *q)
{
    return mood_is_in(mind_of(q)->mood, q->subject);
}

static double trait(const struct question *q)
{
    return mind_of(q)->personality.trait[q->subject];
}

static double feels(const struct question *q)
{
    return mind_intensity(mind_of(q), (enum emotion)q->subject);
}

static double likes(const struct question *q)
{
    return game_liking(q->game, q->npc, q->subject);
}

static double shown_name(const struct question *q)
{
    return q->game->story->npcs[q->npc].name;
}

static double visits(const struct question *q)
{
    return q->game->visits[q->subject];
}

static double minutes(const struct question *q)
{
    return q->game->minutes;
}

static double chance(const struct question *q)
{
    return rng_unit(&q->game->rng) < q->numbers[0];
}

static double random_whole(const struct question *q)
{
    double low = ceil(q->numbers[0]);
    double high = floor(q->numbers[1]);

    return low <= high ? low + floor(rng_unit(&q->game->rng) * (high - low + 1)) : (double)NAN;
}

static double smaller(const struct question *q)
{
    return fmin(q->numbers[0], q->numbers[1]);
}

static double larger(const struct question *q)
{
    return fmax(q->numbers[0], q->numbers[1]);
}

static double magnitude(const struct question *q)
{
    return fabs(q->numbers[0]);
}

static double rounded(const struct question *q)
{
    return round(q->numbers[0]);
}

static double rounded_down(const struct question *q)
{
    return floor(q->numbers[0]);
}

const struct query queries[] = {
    {"pleasure", TAKES_NOTHING, TYPE_NUMBER, true, mood_axis, PLEASURE},
    {"arousal", TAKES_NOTHING, TYPE_NUMBER, true, mood_axis, AROUSAL},
    {"dominance", TAKES_NOTHING, TYPE_NUMBER, true, mood_axis, DOMINANCE},
    {"mood", TAKES_MOODS, TYPE_TRUTH, true, mood_matches, 0},
    {"feels", TAKES_EMOTION, TYPE_NUMBER, true, feels, 0},
    {"liking", TAKES_NOTHING, TYPE_NUMBER, true, likes, PERSON_YOU},
    {"likes", TAKES_PERSON, TYPE_NUMBER, true, likes, 0},
    {"openness", TAKES_NOTHING, TYPE_NUMBER, true, trait, OPENNESS},
    {"conscientiousness", TAKES_NOTHING, TYPE_NUMBER, true, trait, CONSCIENTIOUSNESS},
    {"extraversion", TAKES_NOTHING, TYPE_NUMBER, true, trait, EXTRAVERSION},
    {"agreeableness", TAKES_NOTHING, TYPE_NUMBER, true, trait, AGREEABLENESS},
    {"neuroticism", TAKES_NOTHING, TYPE_NUMBER, true, trait, NEUROTICISM},
    {"name", TAKES_NOTHING, TYPE_STRING, true, shown_name, 0},
    {"visits", TAKES_SCENE, TYPE_NUMBER, false, visits, 0},
    {"minutes", TAKES_NOTHING, TYPE_NUMBER, false, minutes, 0},
    {"chance", TAKES_NUMBER, TYPE_TRUTH, false, chance, 0},
    {"random", TAKES_TWO_NUMBERS, TYPE_NUMBER, false, random_whole, 0},
    {"min", TAKES_TWO_NUMBERS, TYPE_NUMBER, false, smaller, 0},
    {"max", TAKES_TWO_NUMBERS, TYPE_NUMBER, false, larger, 0},
    {"abs", TAKES_NUMBER, TYPE_NUMBER, false, magnitude, 0},
    {"round", TAKES_NUMBER, TYPE_NUMBER, false, rounded, 0},
    {"floor", TAKES_NUMBER, TYPE_NUMBER, false, rounded_down, 0},
};

const size_t query_count = COUNT_OF(queries);
