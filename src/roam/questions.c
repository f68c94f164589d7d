/* What a story's `questions` can ask of the world. */
#include "roam/world.h"

enum { FAR_AWAY = 999 };

static const double LIKING_OF_A_FRIEND = 0.2;

static void distance(struct world *world, const emobet_question *question, emobet_value *answer)
{
    answer->number = MIN(steps_to_player(world, (uint32_t)question->npc), FAR_AWAY);
}

static void sees_you(struct world *world, const emobet_question *question, emobet_value *answer)
{
    answer->number =
        !world->is_in_bed && is_witness(world, (uint32_t)question->npc, sight_range(world));
}

static void in_cellar(struct world *world, const emobet_question *question, emobet_value *answer)
{
    answer->number = world->bodies[question->npc].where == IN_CELLAR;
}

static void wounds(struct world *world, const emobet_question *question, emobet_value *answer)
{
    const struct body *body = &world->bodies[question->npc];

    answer->number = (double)(body->max_health - body->health) / MAX(body->max_health, 1);
}

static void kind(struct world *world, const emobet_question *question, emobet_value *answer)
{
    const struct role *role = role_of(world, (uint32_t)question->npc);

    answer->text = role ? role->name : "";
}

/* By the name that the story shows, since that is what target() gives. */
static void lives_with(struct world *world, const emobet_question *question, emobet_value *answer)
{
    const struct site *home = world->config->parts[question->npc].home;

    answer->number = 0;
    FOR_BODIES (npc, world)
        if (home && npc != question->npc && world->config->parts[npc].home == home &&
            strcmp(story_person_name(world->config->story, npc), question->values[0].text) == 0)
            answer->number = 1;
}

static void in_danger(struct world *world, const emobet_question *question, emobet_value *answer)
{
    uint32_t first;

    (void)question;
    answer->number = list_nearby(world, &first, 1) && stance_of(world, first) == ATTACKING;
}

static void companions(struct world *world, const emobet_question *question, emobet_value *answer)
{
    (void)question;
    answer->number = 0;
    FOR_BODIES (npc, world)
        answer->number += comes_along(world, npc);
}

static double count_villagers(const struct world *world, double sign)
{
    double count = 0;

    FOR_BODIES (npc, world)
        if (world->config->parts[npc].home)
            count += sign * emobet_game_liking(world->game, key_of(world, npc), "You") >=
                     LIKING_OF_A_FRIEND;
    return count;
}

static void friends(struct world *world, const emobet_question *question, emobet_value *answer)
{
    (void)question;
    answer->number = count_villagers(world, 1);
}

static void enemies(struct world *world, const emobet_question *question, emobet_value *answer)
{
    (void)question;
    answer->number = count_villagers(world, -1);
}

const struct world_question world_questions[] = {
    {"distance", EMOBET_NUMBER, true, false, distance},
    {"sees_you", EMOBET_TRUTH, true, false, sees_you},
    {"in_cellar", EMOBET_TRUTH, true, false, in_cellar},
    {"wounds", EMOBET_NUMBER, true, false, wounds},
    {"kind", EMOBET_TEXT, true, false, kind},
    {"lives_with", EMOBET_TRUTH, true, true, lives_with},
    {"in_danger", EMOBET_TRUTH, false, false, in_danger},
    {"companions", EMOBET_NUMBER, false, false, companions},
    {"friends", EMOBET_NUMBER, false, false, friends},
    {"enemies", EMOBET_NUMBER, false, false, enemies},
};

const size_t world_question_count = COUNT_OF(world_questions);

void answer_question(void *world, const emobet_question *question, emobet_value *answer)
{
    for (const struct world_question *each = world_questions;
         each < world_questions + world_question_count; each++)
        if (strcmp(question->name, each->name) == 0 && (question->who || !each->asks_npc))
            each->answer(world, question, answer);
}
