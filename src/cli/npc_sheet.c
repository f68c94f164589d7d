#include "cli/npc_sheet.h"

#include <inttypes.h>
#include <stdio.h>

#include "affect/temperament.h"
#include "base/wrap.h"
#include "cli/json_line.h"
#include "study/explain.h"

enum { LABEL_WIDTH = 20, PAGE_WIDTH = 79, HALF_BAR = 10 };

static void print_row(struct arena *arena, const char *label, const char *text)
{
    int width = PAGE_WIDTH - LABEL_WIDTH;
    struct wrapped wrapped = wrap(arena, slice_of(text), width, width);

    for (uint32_t i = 0; i < wrapped.lines.count; i++)
        printf("  %-*s%.*s\n", LABEL_WIDTH - 2, i ? "" : label, SLICE_ARGS(wrapped.lines.items[i]));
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

    print_row(arena, "job",
              villager->job == NONE
                  ? "none"
                  : spaced(arena, specimen->routines->actions.items[villager->job].worker));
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

static void print_trial(const char *event, struct stirring stirring)
{
    struct slice shown = text_fitting(slice_of(event), LABEL_WIDTH - 2);

    printf("  %.*s%*s", SLICE_ARGS(shown), LABEL_WIDTH - 2 - text_width(shown), "");
    for (int i = 0; i < WHEEL_AXES; i++)
        printf(" %+7.3f", round(stirring.wheel.axis[i] * 1000) / 1000 + 0.0);
    printf("  %-14s %s\n", wheel_word(named_wheel(stirring.wheel)), stance_names[stirring.stance]);
}

static void print_trials(const struct specimen *specimen)
{
    printf("\n%-*s  -anger -disgust   -sad -antic.\n", LABEL_WIDTH, "");
    printf("%-*s   +fear  +trust    +joy  +surp.  emotion        stance\n", LABEL_WIDTH,
           "After each event");
    print_trial("(at first)", stirring_start(&specimen->npc->temper));
    for (uint32_t i = 0; i < specimen->trials.count; i++)
        print_trial(specimen->trials.items[i].event, specimen->trials.items[i].after);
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
    if (specimen->trials.count)
        print_trials(specimen);
    else
        print_reactions(arena, specimen);
}

static json_t *json_wheel(struct wheel wheel)
{
    return json_pack("[ffff]", wheel.axis[0], wheel.axis[1], wheel.axis[2], wheel.axis[3]);
}

static json_t *json_trials(const struct specimen *specimen)
{
    json_t *trials = json_array();

    for (uint32_t i = 0; i < specimen->trials.count; i++) {
        const struct trial *trial = &specimen->trials.items[i];

        json_array_append_new(trials, json_pack("{ss so so ss ss}", "event", trial->event, "change",
                                                json_wheel(trial->change), "plutchik",
                                                json_wheel(trial->after.wheel), "reaction",
                                                wheel_word(named_wheel(trial->after.wheel)),
                                                "stance", stance_names[trial->after.stance]));
    }
    return trials;
}

void print_sheet_json(const struct specimen *specimen)
{
    const struct villager *villager = &specimen->villager;
    const struct mind *mind = &specimen->mind;
    bool has_routine = specimen->npc->lifestyle.exists;
    struct type_letters letters = type_letters(&mind->personality);
    json_t *personality = json_object();
    json_t *habits = json_array();

    for (int i = 0; i < TRAIT_COUNT; i++)
        json_object_set_new(personality, trait_names[i], json_real(mind->personality.trait[i]));
    for (uint32_t word = 0; has_routine && word < 2 * specimen->routines->habits.count; word++)
        if (has_habit_word(villager, word))
            json_array_append_new(habits, json_string(habit_word(specimen->routines, word)));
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
        "job", has_routine && villager->job != NONE
                   ? specimen->routines->actions.items[villager->job].worker : NULL,
        "traits", habits,
        "events", json_trials(specimen)));
    // clang-format on
}
