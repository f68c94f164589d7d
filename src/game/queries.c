#include "game/queries.h"

#include "affect/ties.h"
#include "game/game.h"
#include "game/texts.h"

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

static double name_of(const struct question *q, uint32_t person)
{
    if (person < q->game->npc_count)
        return game_npc(q->game, person)->name_template ? FIRST_NAME_VALUE + person
                                                        : game_npc(q->game, person)->name;
    return person == PERSON_YOU ? STRING_YOU : STRING_EMPTY;
}

static double shown_name(const struct question *q)
{
    return name_of(q, q->npc);
}

/* An event can have befallen several people, so there may be several memories of it. */
struct summary {
    double times, latest;
    bool seen, suffered;
    bool rankles[2]; /* what befell others, and what befell the NPC itself */
};

static struct summary summarise(const struct question *q)
{
    const struct memories *memories = &q->game->npc_states[q->npc].memories;
    struct summary summary = {.latest = -HUGE_VAL};

    for (uint32_t i = 0; i < memories->count; i++) {
        const struct memory *memory = &memories->items[i];

        if (memory->event != q->subject)
            continue;
        summary.times += memory->times;
        summary.latest = MAX(summary.latest, memory->when);
        summary.seen = summary.seen || !memory->is_hearsay;
        summary.suffered = summary.suffered || memory->to == q->npc;
        summary.rankles[memory->to == q->npc] |= !is_forgiven(q->game->story->model, memory);
    }
    return summary;
}

static double remembers(const struct question *q)
{
    return summarise(q).times > 0;
}

static double times(const struct question *q)
{
    return summarise(q).times;
}

static double since(const struct question *q)
{
    return q->game->minutes - summarise(q).latest;
}

static double heard(const struct question *q)
{
    struct summary summary = summarise(q);

    return summary.times > 0 && !summary.seen;
}

static double forgiven(const struct question *q)
{
    struct summary summary = summarise(q);

    return summary.times > 0 && !summary.rankles[summary.suffered];
}

static double was_target(const struct question *q)
{
    return summarise(q).suffered;
}

static const struct memory *memory_of_event(const struct question *q)
{
    return game_strongest_memory(q->game, q->npc, (struct topic){false, q->subject});
}

static double vividness(const struct question *q)
{
    const struct memory *memory = memory_of_event(q);

    return memory ? memory_strength(memory, game_moment(q->game, q->npc)) : 0;
}

static double target(const struct question *q)
{
    const struct memory *memory = memory_of_event(q);

    return name_of(q, memory ? memory->to : PERSON_NOBODY);
}

static double teller(const struct question *q)
{
    const struct memory *memory = memory_of_event(q);

    return name_of(q, memory && memory->is_hearsay ? memory->teller : PERSON_NOBODY);
}

static double strongest(const struct question *q)
{
    const struct memory *memory =
        game_strongest_memory(q->game, q->npc, (struct topic){true, q->subject});

    return memory ? q->game->story->events.items[memory->event].name : STRING_EMPTY;
}

static const struct npc_state *state_of(const struct question *q)
{
    return &q->game->npc_states[q->npc];
}

static double reaction_strength(const struct question *q)
{
    return wheel_strength(game_reaction(q->game, q->npc).wheel, (enum basic_emotion)q->subject);
}

/* The present word's number in a list; NONE if there is none. */
static uint32_t present_word(const struct question *q, enum word_list list)
{
    if (list == WEATHER_WORDS)
        return game_hour(q->game).weather;
    if (list == WHEEL_WORDS)
        return named_wheel(game_reaction(q->game, q->npc).wheel);
    if (list == STANCE_WORDS)
        return game_reaction(q->game, q->npc).stance;
    return list == ACTION_WORDS ? state_of(q)->villager.action : state_of(q)->villager.job;
}

static double word(const struct question *q)
{
    uint32_t number = present_word(q, (enum word_list)q->subject);

    return number == NONE ? STRING_EMPTY : q->game->story->words[q->subject].items[number];
}

static double has_stance(const struct question *q)
{
    return present_word(q, STANCE_WORDS) == q->subject;
}

static double is_doing(const struct question *q)
{
    return present_word(q, ACTION_WORDS) == q->subject;
}

static double has_job(const struct question *q)
{
    return present_word(q, WORKER_WORDS) == q->subject;
}

static double is_weather(const struct question *q)
{
    return present_word(q, WEATHER_WORDS) == q->subject;
}

static double has_trait(const struct question *q)
{
    return has_trait_word(&state_of(q)->villager, q->subject);
}

static double state(const struct question *q)
{
    return (double)state_of(q)->villager.states[q->subject] / STATE_ONE;
}

static double has_unmet_need(const struct question *q)
{
    const struct routines *routines = q->game->story->routines;

    if (q->subject == routines->states.count)
        return state_of(q)->villager.sick_hours > 0;
    return state_lack(routines, &state_of(q)->villager, q->subject) > 0;
}

static double day(const struct question *q)
{
    return day_at(q->game->story->calendar, q->game->minutes);
}

static double hour(const struct question *q)
{
    return floor(minute_of_day_at(q->game->story->calendar, q->game->minutes) / MINUTES_PER_HOUR);
}

static double visits(const struct question *q)
{
    return q->game->visits[q->subject];
}

static double chosen(const struct question *q)
{
    const struct node *node = q->game->story->id_nodes.items[q->subject];

    /* A behaviour counts its own steps, and reads the conversations' count of any other. */
    if (node->tally < q->game->story->needs.behaviour.tallies)
        return game_runs(q->game, node);
    return q->game->story_tallies[node->tally].runs;
}

static double has(const struct question *q)
{
    const char *members = value_text(q->game, q->values[1]);

    return *members && has_members(value_text(q->game, q->values[0]), members);
}

static double count(const struct question *q)
{
    return count_members(value_text(q->game, q->values[0]));
}

static double minutes(const struct question *q)
{
    return q->game->minutes;
}

static double chance(const struct question *q)
{
    return rng_unit(&q->game->rng) < q->values[0];
}

static double random_whole(const struct question *q)
{
    double low = ceil(q->values[0]);
    double high = floor(q->values[1]);

    return low <= high ? low + floor(rng_unit(&q->game->rng) * (high - low + 1)) : (double)NAN;
}

static double smaller(const struct question *q)
{
    return fmin(q->values[0], q->values[1]);
}

static double larger(const struct question *q)
{
    return fmax(q->values[0], q->values[1]);
}

static double magnitude(const struct question *q)
{
    return fabs(q->values[0]);
}

static double rounded(const struct question *q)
{
    return round(q->values[0]);
}

static double rounded_down(const struct question *q)
{
    return floor(q->values[0]);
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
    {"remembers", TAKES_EVENT, TYPE_TRUTH, true, remembers, 0},
    {"times", TAKES_EVENT, TYPE_NUMBER, true, times, 0},
    {"since", TAKES_EVENT, TYPE_NUMBER, true, since, 0},
    {"heard", TAKES_EVENT, TYPE_TRUTH, true, heard, 0},
    {"forgiven", TAKES_EVENT, TYPE_TRUTH, true, forgiven, 0},
    {"befell", TAKES_EVENT, TYPE_TRUTH, true, was_target, 0},
    {"vividness", TAKES_EVENT, TYPE_NUMBER, true, vividness, 0},
    {"target", TAKES_EVENT, TYPE_STRING, true, target, 0},
    {"teller", TAKES_EVENT, TYPE_STRING, true, teller, 0},
    {"strongest", TAKES_PERSON, TYPE_STRING, true, strongest, 0},
    {"reaction", TAKES_NOTHING, TYPE_STRING, true, word, WHEEL_WORDS},
    {"reaction", TAKES_BASIC_EMOTION, TYPE_NUMBER, true, reaction_strength, 0},
    {"stance", TAKES_NOTHING, TYPE_STRING, true, word, STANCE_WORDS},
    {"stance", TAKES_STANCE, TYPE_TRUTH, true, has_stance, 0},
    {"doing", TAKES_NOTHING, TYPE_STRING, true, word, ACTION_WORDS},
    {"doing", TAKES_ACTION, TYPE_TRUTH, true, is_doing, 0},
    {"job", TAKES_NOTHING, TYPE_STRING, true, word, WORKER_WORDS},
    {"job", TAKES_JOB, TYPE_TRUTH, true, has_job, 0},
    {"trait", TAKES_TRAIT, TYPE_TRUTH, true, has_trait, 0},
    {"state", TAKES_STATE, TYPE_NUMBER, true, state, 0},
    {"is", TAKES_NEED, TYPE_TRUTH, true, has_unmet_need, 0},
    {"weather", TAKES_NOTHING, TYPE_STRING, false, word, WEATHER_WORDS},
    {"weather", TAKES_WEATHER, TYPE_TRUTH, false, is_weather, 0},
    {"day", TAKES_NOTHING, TYPE_NUMBER, false, day, 0},
    {"hour", TAKES_NOTHING, TYPE_NUMBER, false, hour, 0},
    {"visits", TAKES_SCENE, TYPE_NUMBER, false, visits, 0},
    {"chosen", TAKES_ID, TYPE_NUMBER, false, chosen, 0},
    {"has", TAKES_SET_AND_MEMBER, TYPE_TRUTH, false, has, 0},
    {"count", TAKES_SET, TYPE_NUMBER, false, count, 0},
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

bool query_draws(const struct query *query)
{
    return query->answer == chance || query->answer == random_whole;
}

bool query_gives_word(const struct query *query)
{
    return query->answer == word;
}

bool expression_draws(const struct expression *expression)
{
    for (uint32_t i = 0; expression && i < expression->count; i++)
        if (expression->operations[i].code == OP_QUERY &&
            query_draws(expression->operations[i].query))
            return true;
    return false;
}

size_t operand_count(const emobet_story *story, const struct operation *operation)
{
    enum opcode code = operation->code;

    if (code == OP_QUERY)
        return query_value_count(operation->query);
    if (code == OP_QUESTION)
        return story->variables.items[operation->subject].question->count;
    if (code == OP_CONSTANT || code == OP_VARIABLE || code == OP_PARAMETER)
        return 0;
    return code == OP_NEGATE || code == OP_NOT || code == OP_SPELL ? 1 : 2;
}
