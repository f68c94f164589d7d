/* A character sheet, for people and for programs. */
#include <inttypes.h>
#include <stdio.h>

#include "affect/temperament.h"
#include "base/wrap.h"
#include "cli/json_line.h"
#include "cli/npc.h"
#include "cli/page.h"
#include "study/explain.h"

enum { LABEL_WIDTH = 20, HALF_BAR = 10 };

static void print_row(struct arena *arena, const char *label, const char *text)
{
    print_hanging(arena_format(arena, "  %s", label), LABEL_WIDTH, text);
}

static void print_personality(struct arena *arena, const struct mind *mind)
{
    struct type_letters letters = type_letters(&mind->personality);
    struct temperament temperament = temperament_of(letters);
    const double *rest = mind->resting.axis;

    puts("\nPersonality");
    for (int i = 0; i < TRAIT_COUNT; i++) {
        double value = mind->personality.trait[i];
        int length = (int)lround(value * HALF_BAR);

        print_row(arena, trait_names[i],
                  arena_format(arena, "%+.2f %*.*s|%.*s", value, HALF_BAR, MAX(-length, 0),
                               "##########", MAX(length, 0), "##########"));
    }
    print_row(
        arena, "type",
        arena_format(arena, "%s; %s (%s)", letters.text, temperament.keirsey, temperament.classic));
    print_row(arena, "resting mood",
              arena_format(arena, "%s (P %+.2f, A %+.2f, D %+.2f)", mood_phrase(mind->resting).text,
                           rest[PLEASURE], rest[AROUSAL], rest[DOMINANCE]));
}

static void print_routine(struct arena *arena, const struct specimen *specimen)
{
    const struct villager *villager = &specimen->villager;

    puts("\nDaily routine");
    if (!specimen->npc->lifestyle.exists) {
        puts("  none; give it a 'job' or 'traits'");
        return;
    }

    const char *habits = list_habits(arena, specimen->routines, villager);
    const char *job = job_name(specimen->routines, villager);

    print_row(arena, "job", job ? spaced(arena, job) : "none");
    print_row(arena, "traits", *habits ? habits : "none");
}

static struct wheel reaction_to_strongest(const struct specimen *specimen, enum petal petal)
{
    struct stimulus stimulus = {{0}};

    stimulus.of[petal] = 1;
    return reaction_to(&stimulus, &specimen->mind.personality, &specimen->npc->temper.factors);
}

static void print_reactions(struct arena *arena, const struct specimen *specimen)
{
    puts("\nReaction to one stimulus of full strength");
    for (enum petal petal = 0; petal < PETAL_COUNT; petal++) {
        struct wheel reaction = reaction_to_strongest(specimen, petal);
        enum petal felt = petal_strength(reaction, petal) > 0 ? petal : opposite_petal(petal);
        double strength = petal_strength(reaction, felt);

        print_row(arena, petal_types[petal].words[PETAL_LEVELS - 1],
                  strength < 0.0005
                      ? "none"
                      : arena_format(arena, "%-12s %.3f", petal_name(felt), strength));
    }
}

static void print_response(const char *event, struct stirring stirring)
{
    struct slice shown = text_fitting(slice_of(event), LABEL_WIDTH - 2);

    printf("  %.*s%*s", SLICE_ARGS(shown), LABEL_WIDTH - 2 - text_width(shown), "");
    for (int i = 0; i < WHEEL_AXES; i++)
        printf(" %+7.3f", round(stirring.wheel.axis[i] * 1000) / 1000 + 0.0);
    printf("  %-14s %s\n", wheel_word(named_wheel(stirring.wheel)), stance_names[stirring.stance]);
}

static void print_responses(const struct specimen *specimen)
{
    printf("\n%-*s  -anger -disgust   -sad -antic.\n", LABEL_WIDTH, "");
    printf("%-*s   +fear  +trust    +joy  +surp.  reaction       stance\n", LABEL_WIDTH,
           "After each event");
    print_response("(at first)", stirring_start(&specimen->npc->temper));
    for (uint32_t i = 0; i < specimen->responses.count; i++)
        print_response(specimen->responses.items[i].event, specimen->responses.items[i].after);
}

static bool was_drawn(const struct npc *npc)
{
    bool drawn = npc->lifestyle.draws_job || npc->lifestyle.draws_habits;

    for (int i = 0; i < TRAIT_COUNT; i++)
        drawn =
            drawn || npc->nature.personality.low.trait[i] != npc->nature.personality.high.trait[i];
    return drawn;
}

void print_sheet(struct arena *arena, const struct specimen *specimen)
{
    printf("%s", specimen->name ? specimen->name : "An NPC without a name");
    if (was_drawn(specimen->npc))
        printf(", as drawn by --seed %" PRIu64, specimen->seed);
    puts("");
    print_personality(arena, &specimen->mind);
    print_routine(arena, specimen);
    if (specimen->responses.count)
        print_responses(specimen);
    else
        print_reactions(arena, specimen);
}

static json_t *json_wheel(struct wheel wheel)
{
    return json_pack("[ffff]", wheel.axis[0], wheel.axis[1], wheel.axis[2], wheel.axis[3]);
}

static json_t *json_responses(const struct specimen *specimen)
{
    json_t *responses = json_array();

    for (uint32_t i = 0; i < specimen->responses.count; i++) {
        const struct response *response = &specimen->responses.items[i];

        json_array_append_new(responses, json_pack("{ss so so ss ss}", "event", response->event,
                                                   "change", json_wheel(response->change), "wheel",
                                                   json_wheel(response->after.wheel), "reaction",
                                                   wheel_word(named_wheel(response->after.wheel)),
                                                   "stance", stance_names[response->after.stance]));
    }
    return responses;
}

json_t *json_habits(const struct routines *routines, const struct villager *villager)
{
    json_t *habits = json_array();

    for (uint32_t word = 0; word < 2 * routines->habits.count; word++)
        if (has_habit_word(villager, word))
            json_array_append_new(habits, json_string(habit_word(routines, word)));
    return habits;
}

void print_sheet_json(const struct specimen *specimen)
{
    const struct villager *villager = &specimen->villager;
    const struct mind *mind = &specimen->mind;
    bool has_routine = specimen->npc->lifestyle.exists;
    struct type_letters letters = type_letters(&mind->personality);
    json_t *personality = json_object();

    for (int i = 0; i < TRAIT_COUNT; i++)
        json_object_set_new(personality, trait_names[i], json_real(mind->personality.trait[i]));
    // clang-format off
    print_json_line(json_pack("{ss? sI so so ss ss ss ss ss? so so}",
        "name", specimen->name,
        "seed", (json_int_t)specimen->seed,
        "personality", personality,
        "resting_mood", json_pad(public_pad(mind->resting)),
        "mood_name", mood_name(named_mood(mind->resting)),
        "mood_strength", mood_strength(named_mood(mind->resting)),
        "mbti", letters.text,
        "temperament", temperament_of(letters).keirsey,
        "job", has_routine ? job_name(specimen->routines, villager) : NULL,
        "traits", has_routine ? json_habits(specimen->routines, villager) : json_array(),
        "events", json_responses(specimen)));
    // clang-format on
}
