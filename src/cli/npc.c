/* The npc command: a character sheet, for people and for programs. */
#include <inttypes.h>
#include <stdio.h>

#include "affect/personality.h"
#include "base/spelling.h"
#include "base/wrap.h"
#include "cli/command.h"
#include "cli/json_line.h"
#include "cli/output.h"
#include "research/npc_report.h"
#include "session/descriptions.h"
#include "session/opening.h"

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

static void print_routine(struct arena *arena, const struct npc_report *report)
{
    const struct villager *villager = &report->villager;

    puts("\nDaily routine");
    if (!report->npc->routine_config.exists) {
        puts("  none; give it a 'job' or 'traits'");
        return;
    }

    const char *traits = list_traits(arena, report->routines, villager);
    const char *job = job_name(report->routines, villager);

    print_row(arena, "job", job ? spaced(arena, job) : "none");
    print_row(arena, "traits", *traits ? traits : "none");
}

static struct wheel reaction_to_strongest(const struct npc_report *report, enum basic_emotion basic)
{
    struct stimulus stimulus = {{0}};

    stimulus.of[basic] = 1;
    return reaction_to(&stimulus, &report->mind.personality, &report->npc->plutchik_config.factors);
}

static void print_reactions(struct arena *arena, const struct npc_report *report)
{
    puts("\nReaction to one stimulus of full strength");
    for (enum basic_emotion basic = 0; basic < BASIC_EMOTION_COUNT; basic++) {
        struct wheel reaction = reaction_to_strongest(report, basic);
        enum basic_emotion felt =
            wheel_strength(reaction, basic) > 0 ? basic : opposite_basic_emotion(basic);
        double strength = wheel_strength(reaction, felt);

        print_row(arena, basic_emotions[basic].words[WHEEL_LEVELS - 1],
                  strength < 0.0005
                      ? "none"
                      : arena_format(arena, "%-12s %.3f", basic_emotion_name(felt), strength));
    }
}

static void print_event_name(struct arena *arena, const char *event)
{
    struct slice shown = text_fitting(slice_of(event), LABEL_WIDTH - 2);

    print_padded(arena_format(arena, "  %.*s", SLICE_ARGS(shown)), LABEL_WIDTH);
}

static void print_wheel(struct arena *arena, const char *event, struct plutchik_state plutchik)
{
    print_event_name(arena, event);
    for (int i = 0; i < WHEEL_AXES; i++)
        printf(" %+7.3f", round(plutchik.wheel.axis[i] * 1000) / 1000 + 0.0);
    printf("  %-14s %s\n", wheel_word(named_wheel(plutchik.wheel)), stance_names[plutchik.stance]);
}

static void print_wheels(struct arena *arena, const struct npc_report *report)
{
    printf("\n%-*s  -anger -disgust   -sad -antic.\n", LABEL_WIDTH, "");
    printf("%-*s   +fear  +trust    +joy  +surp.  reaction       stance\n", LABEL_WIDTH,
           "After each event");
    print_wheel(arena, "(at first)", report->at_first.plutchik);
    for (uint32_t i = 0; i < report->responses.count; i++)
        print_wheel(arena, report->responses.items[i].event,
                    report->responses.items[i].after.plutchik);
}

/* So that nothing is printed as -0.00. */
static double in_hundredths(double value)
{
    return round(value * 100) / 100 + 0.0;
}

/* Empty if all are too faint to print. */
static const char *emotions_text(struct arena *arena, struct emotion_list emotions)
{
    const char *text = "";

    for (uint32_t i = 0; i < emotions.list.count; i++)
        if (in_hundredths(emotions.list.items[i].intensity) > 0)
            text = arena_format(arena, "%s%s%s %.2f", text, *text ? ", " : "",
                                hyphenated(arena, emotions.list.items[i].name),
                                emotions.list.items[i].intensity);
    return text;
}

static void print_detail(const char *label, const char *text)
{
    if (*text)
        print_hanging(label, LABEL_WIDTH + 3, text);
}

static void print_feelings(struct arena *arena, const struct response *response)
{
    const struct npc_snapshot *after = &response->after;

    print_event_name(arena, response->event);
    for (int i = 0; i < AXIS_COUNT; i++)
        printf(" %+7.2f", in_hundredths(after->mood.axis[i]));
    printf("  %-22s %+9.2f\n", mood_phrase(after->mood).text, in_hundredths(after->liking));
    print_detail("    causes", emotions_text(arena, response->caused));
    print_detail("    now feels", emotions_text(arena, after->feels));
    if (response->doer)
        print_detail("    now likes", arena_format(arena, "%s %+.2f", response->doer,
                                                   in_hundredths(response->liking_for_doer)));
}

static void print_responses(struct arena *arena, const struct npc_report *report)
{
    print_wheels(arena, report);
    printf("\n%-*s %7s %7s %7s  %-22s %9s\n", LABEL_WIDTH, "Feelings after each", "P", "A", "D",
           "mood", "likes you");
    print_feelings(arena, &(struct response){.event = "(at first)", .after = report->at_first});
    for (uint32_t i = 0; i < report->responses.count; i++)
        print_feelings(arena, &report->responses.items[i]);
}

static bool was_drawn(const struct npc *npc)
{
    bool drawn = npc->routine_config.draws_job || npc->routine_config.draws_traits;

    for (int i = 0; i < TRAIT_COUNT; i++)
        drawn = drawn || npc->mind_config.personality.low.trait[i] !=
                             npc->mind_config.personality.high.trait[i];
    return drawn;
}

static void print_sheet(struct arena *arena, const struct npc_report *report)
{
    printf("%s", report->name ? report->name : "An NPC without a name");
    if (was_drawn(report->npc))
        printf(", as drawn by --seed %" PRIu64, report->seed);
    puts("");
    print_personality(arena, &report->mind);
    print_routine(arena, report);
    if (report->responses.count)
        print_responses(arena, report);
    else
        print_reactions(arena, report);
}

static json_t *json_wheel(struct wheel wheel)
{
    return json_pack("[ffff]", wheel.axis[0], wheel.axis[1], wheel.axis[2], wheel.axis[3]);
}

static json_t *json_response(const struct response *response)
{
    const struct npc_snapshot *after = &response->after;
    // clang-format off
    json_t *object = json_pack("{ss so so ss ss so so so ss ss sf}",
        "event", response->event,
        "change", json_wheel(response->change),
        "wheel", json_wheel(after->plutchik.wheel),
        "reaction", wheel_word(named_wheel(after->plutchik.wheel)),
        "stance", stance_names[after->plutchik.stance],
        "emotions", json_emotions(response->caused.list.items, response->caused.list.count),
        "feels", json_emotions(after->feels.list.items, after->feels.list.count),
        "mood", json_pad(public_pad(after->mood)),
        "mood_name", mood_name(named_mood(after->mood)),
        "mood_strength", mood_strength(named_mood(after->mood)),
        "liking", after->liking);
    // clang-format on

    if (response->doer)
        json_object_set_new(
            object, "doer",
            json_pack("{ss sf}", "who", response->doer, "liking", response->liking_for_doer));
    return object;
}

static json_t *json_responses(const struct npc_report *report)
{
    json_t *responses = json_array();

    for (uint32_t i = 0; i < report->responses.count; i++)
        json_array_append_new(responses, json_response(&report->responses.items[i]));
    return responses;
}

static void print_sheet_json(const struct npc_report *report)
{
    const struct villager *villager = &report->villager;
    const struct mind *mind = &report->mind;
    bool has_routine = report->npc->routine_config.exists;
    struct type_letters letters = type_letters(&mind->personality);
    json_t *personality = json_object();

    for (int i = 0; i < TRAIT_COUNT; i++)
        json_object_set_new(personality, trait_names[i], json_real(mind->personality.trait[i]));
    // clang-format off
    print_json_line(json_pack("{ss? sI so so ss ss ss ss ss? so so}",
        "name", report->name,
        "seed", (json_int_t)report->seed,
        "personality", personality,
        "resting_mood", json_pad(public_pad(mind->resting)),
        "mood_name", mood_name(named_mood(mind->resting)),
        "mood_strength", mood_strength(named_mood(mind->resting)),
        "mbti", letters.text,
        "temperament", temperament_of(letters).keirsey,
        "job", has_routine ? job_name(report->routines, villager) : NULL,
        "traits", has_routine ? json_traits(report->routines, villager) : json_array(),
        "events", json_responses(report)));
    // clang-format on
}

enum { EVENTS, WHO, TABLE, SEED, YAML, JSON };

static const struct option options[] = {
    [EVENTS] = {"--events", "LIST", "show its feelings and reactions after each of these"},
    [WHO] = {"--who", "NAME", "take this NPC from a dialog's cast, with its events"},
    [TABLE] = {"--table", "FILE", "read states, actions and traits from this CSV file"},
    [SEED] = {"--seed", "N", "draw the same NPC again; by default a fresh one"},
    [YAML] = {"--yaml", NULL, "print it as an NPC file, with its ranges drawn"},
    [JSON] = {"--json", NULL, "print the sheet as one JSON object"},
};

static int show(const struct invocation *invocation, const struct npc_report_request *request)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct npc_report report;
    int status = conclude(make_npc_report(invocation->arena, request, problems, &report), problems);

    if (status != EXIT_FINE)
        return status;
    if (invocation->values[YAML])
        fputs(report.yaml, stdout);
    else if (invocation->values[JSON])
        print_sheet_json(&report);
    else
        print_sheet(invocation->arena, &report);
    return EXIT_FINE;
}

static int show_cast_member(const struct invocation *invocation, struct npc_report_request request)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    const emobet_story *story;
    int status = conclude(open_story(invocation->arena, request.path, problems, &story), problems);

    if (status != EXIT_FINE)
        return status;
    request.index = names_find(&story->npc_names, slice_of(invocation->values[WHO]));
    if (request.index == NO_INDEX)
        return input_error("%s", no_such_npc(invocation->arena, story, invocation->values[WHO]));

    emobet_game *game = or_exit(emobet_game_new(story, request.seed));

    request.game = game;
    status = show(invocation, &request);
    emobet_game_free(game);
    return status;
}

static int run_npc(const struct invocation *invocation)
{
    const char *const *values = invocation->values;
    struct npc_report_request request = {
        .path = invocation->operands.count ? invocation->operands.items[0] : NULL,
        .table = values[TABLE],
        .events = values[EVENTS],
        .seed = fresh_seed()};

    if (!read_count(invocation, SEED, 0, LARGEST_COUNT, &request.seed))
        return EXIT_USAGE;
    if (invocation->operands.count > 1)
        return usage_error(invocation->command, "name one NPC, or none for a random one");
    if (values[YAML] && (values[JSON] || values[EVENTS] || values[WHO]))
        return usage_error(invocation->command,
                           "--yaml does not go with --json, --events or --who");
    if (values[WHO] && values[TABLE])
        return usage_error(invocation->command,
                           "a story names its own tables, so --table does not go with --who");
    if (values[WHO] && !request.path)
        return usage_error(invocation->command, "--who needs a dialog to take it from");
    return values[WHO] ? show_cast_member(invocation, request) : show(invocation, &request);
}

const struct command npc_command = {
    .name = "npc",
    .operands = "[FILE|DIALOG]",
    .summary = "Show a character sheet, and try an NPC's reactions",
    .example = "emobet npc marta.yaml --events 'rage, feel anger 0.6, wait 1 hour'",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_npc,
};
