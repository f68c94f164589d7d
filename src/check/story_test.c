/* Plays one test like any other game, and says what happened where it expected otherwise. */
#include "check/story_test.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/loader.h"
#include "base/pasted.h"
#include "base/problems.h"
#include "base/unicode.h"
#include "check/deeds.h"
#include "check/margins.h"
#include "check/stops.h"
#include "check/tree_facts.h"
#include "check/values.h"
#include "game/game.h"
#include "game/queries.h"
#include "game/texts.h"

/* Lists in messages are cut to this many bytes, so that they end within MESSAGE_SIZE. */
enum { LONGEST_LIST = MESSAGE_SIZE * 2 / 3, LONGEST_QUOTE = 100 };

struct said_line {
    const char *who; /* a key of the cast, "You", or NULL */
    const char *text;
};

struct trial {
    struct loader *loader;
    const emobet_story *story;
    const struct story_test *test;
    uint64_t seed;
    struct test_observer observer;
    struct test_result result;
    emobet_game *game;
    const emobet_event *stop;       /* the menu, the ask or the end */
    VECTOR(struct said_line) lines; /* since the last choice */
    struct names signals;           /* likewise */
    struct deeds *deeds;
    struct npc_list present; /* in a scene that a step started */
};

static void end_trial(void *trial)
{
    emobet_game_free(((struct trial *)trial)->game);
}

static void note_margin(const struct trial *trial, struct margin margin)
{
    margin.seed = trial->seed;
    if (trial->observer.hear_margin && isfinite(margin.size))
        trial->observer.hear_margin(trial->observer.context, margin);
}

static void note_arm(void *trial, const struct node *selector, uint32_t npc, struct pad mood)
{
    (void)npc;
    FOR_CHILDREN (arm, selector) {
        mood_set own = moods_left_for(arm);

        if (mood_is_in(mood, own))
            note_margin(trial, (struct margin){.at = arm->at,
                                               .kind = "arm",
                                               .text = arm->arm.label,
                                               .size = mood_margin(mood, own)});
    }
}

static void note_check(struct trial *trial, const struct test_step *step, bool holds, double size)
{
    bool is_mood = step->verb == TEST_MOOD;

    if (!holds)
        trial->result.shortfall = fabs(size);
    note_margin(trial, (struct margin){.at = step->at,
                                       .kind = is_mood ? "mood" : "expect",
                                       .text = is_mood ? step->text : step->condition->written,
                                       .size = copysign(size, holds ? 1 : -1)});
}

static void note_events(struct trial *trial)
{
    struct arena *scratch = &trial->loader->scratch;
    const emobet_event *event;

    while (!event_ends_turn(event = emobet_game_next(trial->game))) {
        if (event->kind == EMOBET_EVENT_LINE)
            PUSH(scratch, trial->lines,
                 (struct said_line){event->who,
                                    arena_text(scratch, event->text, strlen(event->text))});
        if (event->kind == EMOBET_EVENT_SIGNAL)
            names_intern(scratch, &trial->signals, slice_of(event->text));
        if (event->kind == EMOBET_EVENT_ACTION)
            note_deed(trial->deeds, trial->game->event_person, event);
        if (event->kind == EMOBET_EVENT_EMOTION && event->text && trial->observer.hear_cause)
            trial->observer.hear_cause(trial->observer.context, event->text);
    }
    trial->stop = event;
}

/* A minute at a time, so that trees tick as they do in a story's own `wait`. It stops when the
 * story does, unless that was over already, as between two entries. */
static void pass_time(struct trial *trial, double minutes)
{
    emobet_game *game = trial->game;
    double until = game->minutes + minutes;
    bool was_over = trial->stop->kind == EMOBET_EVENT_END;

    while (minutes > 0 && !game->fault && (was_over || trial->stop->kind != EMOBET_EVENT_END)) {
        double part = game->has_ticks ? MIN(minutes, 1) : minutes;

        emobet_game_wait(game, part);
        note_events(trial);
        /* An interrupted menu may have led to a `wait` of the story's. */
        minutes = MIN(minutes - part, until - game->minutes);
    }
}

/* To the next stop, and then for that many minutes more. */
static void play_on(struct trial *trial, struct place cause, double minutes)
{
    uint32_t ticks = trial->game->ticks;

    trial->lines.count = 0;
    trial->signals = (struct names){0};
    forget_past_deeds(trial->deeds);
    note_events(trial);
    pass_time(trial, minutes);
    trial->result.work += steps_in_turn(trial->game, ticks);
    emobet_game_report(trial->game, trial->loader->problems);
    if (trial->game->fault)
        report(trial->loader, cause, "from here the story ran into an error");
}

static const char *quoted(const struct trial *trial, const char *text)
{
    struct arena *scratch = &trial->loader->scratch;

    return arena_format(scratch, "'%s'", cut_short(scratch, text, LONGEST_QUOTE));
}

static const char *quoted_line(const struct trial *trial, struct said_line line)
{
    if (!line.who)
        return quoted(trial, line.text);
    return arena_format(&trial->loader->scratch, "%s: %s", line.who, quoted(trial, line.text));
}

/* The latest lines are the likeliest to matter, so the earliest are left out. */
static const char *what_was_said(const struct trial *trial)
{
    struct arena *scratch = &trial->loader->scratch;
    uint32_t left = trial->lines.count;
    const char *list = "";

    if (left == 0)
        return "nothing was said";
    while (left > 0 && strlen(list) + LONGEST_QUOTE < LONGEST_LIST)
        list = list_with(scratch, quoted_line(trial, trial->lines.items[--left]), ", ", list);
    return arena_format(scratch, "the lines were %s%s", left ? "..., " : "", list);
}

static const char *where_it_stopped(const struct trial *trial)
{
    struct arena *scratch = &trial->loader->scratch;
    const emobet_event *stop = trial->stop;
    const char *list = "the menu offers";
    size_t shown = 0;

    if (stop->kind == EMOBET_EVENT_ASK)
        return arena_format(scratch, "the story asks for %s, which takes an 'answer:'",
                            quoted(trial, stop->text));
    if (stop->kind == EMOBET_EVENT_END)
        return stop->text
                   ? arena_format(scratch, "the story ended in %s", quoted(trial, stop->text))
                   : "the story ended, with no name for its ending";
    for (; shown < stop->option_count && strlen(list) + LONGEST_QUOTE < LONGEST_LIST; shown++)
        list = arena_format(scratch, "%s%s %zu %s", list, shown ? "," : "", shown + 1,
                            quoted(trial, stop->options[shown]));
    return arena_format(scratch, "%s%s", list, shown < stop->option_count ? ", ..." : "");
}

struct matches {
    size_t count, last;
};

/* Nobody can see which spaces in a test are no-break spaces. */
static bool holds(const struct trial *trial, const char *text, const char *sought, bool whole)
{
    struct arena *scratch = &trial->loader->scratch;

    if (!is_ascii(slice_of(text)) || !is_ascii(slice_of(sought))) {
        text = without_no_break_spaces(scratch, slice_of(text)).start;
        sought = without_no_break_spaces(scratch, slice_of(sought)).start;
    }
    return whole ? strcmp(text, sought) == 0 : strstr(text, sought) != NULL;
}

static struct matches find_options(const struct trial *trial, const char *text, bool whole)
{
    struct matches matches = {0};

    for (size_t i = 0; i < trial->stop->option_count; i++)
        if (holds(trial, trial->stop->options[i], text, whole))
            matches = (struct matches){matches.count + 1, i};
    return matches;
}

/* The whole text wins, or "Yes" could never be chosen beside "Yes, please". */
static struct matches find_choice(const struct trial *trial, const struct test_step *step)
{
    if (step->option)
        return (struct matches){step->option <= trial->stop->option_count,
                                (size_t)step->option - 1};

    struct matches whole = find_options(trial, step->text, true);

    return whole.count ? whole : find_options(trial, step->text, false);
}

static void choose(struct trial *trial, const struct test_step *step)
{
    struct matches matches = find_choice(trial, step);

    if (matches.count != 1) {
        report(trial->loader, step->at, "%s option fits %s; %s",
               matches.count ? "more than one" : "no", quoted(trial, step->text),
               where_it_stopped(trial));
        return;
    }
    emobet_game_choose(trial->game, matches.last);
    play_on(trial, step->at, 0);
}

static void answer(struct trial *trial, const struct test_step *step)
{
    const char *refusal = why_not_answer(trial->game, step->text);

    if (refusal) {
        report(trial->loader, step->at, "%s; %s", refusal, where_it_stopped(trial));
        return;
    }
    emobet_game_answer(trial->game, step->text);
    play_on(trial, step->at, 0);
}

static void start(struct trial *trial, const struct test_step *step)
{
    if (step->who == PERSON_CURRENT) {
        game_start_at(trial->game, step->scene);
    } else {
        trial->present = (struct npc_list){&step->who, 1};
        game_meet_in(trial->game, step->scene, &trial->present);
    }
    play_on(trial, step->at, 0);
}

static void let_time_pass(struct trial *trial, const struct test_step *step)
{
    play_on(trial, step->at, step->minutes);
}

static void expect_deed(struct trial *trial, const struct test_step *step)
{
    static const struct {
        enum deed_fact fact;
        const char *failure;
    } checks[] = {
        [TEST_DID] = {DEED_STARTED, "was not started"},
        [TEST_NOT_DID] = {DEED_STARTED, "was started"},
        [TEST_DOING] = {DEED_RUNNING, "is not running"},
        [TEST_ABORTED] = {DEED_ABORTED, "was not aborted"},
    };

    if (has_deed(trial->deeds, step->who, step->text, checks[step->verb].fact) ==
        (step->verb == TEST_NOT_DID))
        report(trial->loader, step->at, "this %s; %s", checks[step->verb].failure,
               deeds_in_words(trial->deeds, step->who, LONGEST_LIST));
}

static void expect_signal(struct trial *trial, const struct test_step *step)
{
    const struct names *sent = &trial->signals;
    const char *list = "";

    if (names_find(sent, slice_of(step->text)) != NO_INDEX)
        return;
    for (uint32_t i = 0; i < sent->list.count && strlen(list) < LONGEST_LIST; i++)
        list = arena_format(&trial->loader->scratch, "%s%s%s", list, i ? ", " : "the signals were ",
                            quoted(trial, sent->list.items[i]));
    report(trial->loader, step->at, "this was not signalled; %s", *list ? list : "nothing was");
}

static const struct said_line *find_line(const struct trial *trial, const struct test_step *step)
{
    const char *who =
        step->who == PERSON_CURRENT ? NULL : story_person_key(trial->story, step->who);

    for (uint32_t i = 0; i < trial->lines.count; i++) {
        const struct said_line *line = &trial->lines.items[i];

        if (holds(trial, line->text, step->text, false) &&
            (!who || (line->who && strcmp(line->who, who) == 0)))
            return line;
    }
    return NULL;
}

static void expect_said(struct trial *trial, const struct test_step *step)
{
    if (!find_line(trial, step))
        report(trial->loader, step->at, "this was not said; %s", what_was_said(trial));
}

static void expect_not_said(struct trial *trial, const struct test_step *step)
{
    const struct said_line *line = find_line(trial, step);

    if (line)
        report(trial->loader, step->at, "this was said, in %s", quoted_line(trial, *line));
}

static void expect_offer(struct trial *trial, const struct test_step *step)
{
    bool offered = find_options(trial, step->text, false).count > 0;

    if (offered != (step->verb == TEST_OFFERED))
        report(trial->loader, step->at, "this is %s; %s", offered ? "offered" : "not offered",
               where_it_stopped(trial));
}

static uint32_t npc_meant(const struct trial *trial, const struct test_step *step)
{
    return step->who == PERSON_CURRENT ? trial->game->strand->presence.npc : step->who;
}

static void expect_mood(struct trial *trial, const struct test_step *step)
{
    uint32_t npc = npc_meant(trial, step);

    game_update_cast(trial->game);
    if (npc == PERSON_NOBODY) {
        report(trial->loader, step->at, "nobody is present; add 'who:' to say whose mood is meant");
        return;
    }

    struct pad mood = trial->game->minds[npc].mood;

    note_check(trial, step, mood_is_in(mood, step->moods), mood_margin(mood, step->moods));
    if (!mood_is_in(mood, step->moods))
        report(trial->loader, step->at, "%s is %s, not %s", story_person_key(trial->story, npc),
               mood_phrase(mood).text, step->text);
}

static const char *subject_name(const emobet_story *story, const struct operation *operand)
{
    switch (operand->query->takes) {
    case TAKES_SCENE:
        return story->scene_names.list.items[operand->subject];
    case TAKES_ID:
        return story->ids.list.items[operand->subject];
    case TAKES_EVENT:
        return story->event_names.list.items[operand->subject];
    case TAKES_EMOTION:
        return emotion_names[operand->subject];
    case TAKES_PERSON:
        return story_person_key(story, operand->subject);
    default:
        return "...";
    }
}

/* "gold", "times(insult)" or "Odo.liking"; NULL for what has no value of its own. */
static const char *operand_name(const struct trial *trial, const struct operation *operand)
{
    const emobet_story *story = trial->story;
    const struct query *query = operand->query;
    struct arena *scratch = &trial->loader->scratch;

    if (operand->code == OP_VARIABLE ||
        (operand->code == OP_QUESTION &&
         story->variables.items[operand->subject].question->count == 0))
        return story->variable_names.list.items[operand->subject];
    if (operand->code != OP_QUERY || query_value_count(query) > 0)
        return NULL;

    const char *name =
        operand->npc == PERSON_CURRENT
            ? query->name
            : arena_format(scratch, "%s.%s", story_person_key(story, operand->npc), query->name);

    if (query->takes == TAKES_NOTHING)
        return name;
    return arena_format(scratch, "%s(%s)", name, subject_name(story, operand));
}

/* Adds "; gold is 12", unless the list has that. The test has failed, so its game is expendable. */
static const char *with_value(const struct trial *trial, const char *list, struct slice name,
                              const struct expression *expression, uint32_t npc)
{
    struct arena *scratch = &trial->loader->scratch;
    double value = evaluate(trial->game, expression, npc);
    const char *text = is_textual(expression->type) ? value_text(trial->game, value) : "";
    const char *start = arena_format(scratch, "; %.*s is ", SLICE_ARGS(name));

    if (trial->game->fault || strlen(list) >= LONGEST_LIST || strstr(list, start))
        return list;
    return arena_format(scratch, "%s%s%s", list, start,
                        expression->type == TYPE_STRING
                            ? quoted(trial, text)
                            : value_as_written(scratch, expression->type, value, text));
}

/* "; rich is false; Odo.warm is true". Once compiled, only the text names them. */
static const char *derived_values(const struct trial *trial, const struct test_step *step)
{
    const emobet_story *story = trial->story;
    const char *list = "";

    for (const char *at = step->condition->written; *at;) {
        struct slice first = word_at(at);
        uint32_t npc = *slice_end(first) == '.' ? names_find(&story->npc_names, first) : NO_INDEX;
        struct slice name = npc == NO_INDEX ? first : word_at(slice_end(first) + 1);
        uint32_t index = names_find(&story->derived_names, name);

        if (index != NO_INDEX)
            list = with_value(trial, list, slice_between(at, slice_end(name)),
                              story->derived_values[index].value,
                              npc == NO_INDEX ? npc_meant(trial, step) : npc);
        at = MAX(slice_end(name), at + 1);
    }
    return list;
}

static const char *operand_values(const struct trial *trial, const struct test_step *step)
{
    const char *list = derived_values(trial, step);

    for (uint32_t i = 0; i < step->condition->count; i++) {
        struct expression alone = part_of(*step->condition, i, i + 1);
        const struct operation *operand = alone.operations;
        const char *name = operand_name(trial, operand);

        if (!name)
            continue;
        alone.type = operand->code == OP_QUERY
                         ? operand->query->gives
                         : trial->story->variables.items[operand->subject].type;
        list = with_value(trial, list, slice_of(name), &alone, npc_meant(trial, step));
    }
    return list;
}

/* On a clone, so that asking chance() does not change the game's luck. */
static void expect_condition(struct trial *trial, const struct test_step *step)
{
    emobet_game *clone = emobet_game_clone(trial->game);

    if (!clone)
        arena_exhausted(&trial->loader->scratch);

    bool holds = evaluate(clone, step->condition, npc_meant(trial, step)) != 0;
    bool has_fault = clone->fault != FAULT_NONE;

    if (has_fault)
        emobet_game_report(clone, trial->loader->problems);

    double margin = !has_fault && (!holds || trial->observer.hear_margin)
                        ? condition_margin(clone, step->condition, npc_meant(trial, step))
                        : HUGE_VAL;

    emobet_game_free(clone);
    note_check(trial, step, holds, margin);
    trial->loader->errors += has_fault;
    if (!holds && !has_fault)
        report(trial->loader, step->at, "this is false%s", operand_values(trial, step));
}

static void expect_ending(struct trial *trial, const struct test_step *step)
{
    const emobet_event *stop = trial->stop;

    if (stop->kind != EMOBET_EVENT_END)
        report(trial->loader, step->at, "the story has not ended; %s", where_it_stopped(trial));
    else if (!holds(trial, stop->text ? stop->text : "", step->text ? step->text : "", true))
        report(trial->loader, step->at, "this is not the ending; %s", where_it_stopped(trial));
}

static void (*const actions[TEST_VERB_COUNT])(struct trial *, const struct test_step *) = {
    [TEST_CHOOSE] = choose,
    [TEST_SAID] = expect_said,
    [TEST_NOT_SAID] = expect_not_said,
    [TEST_OFFERED] = expect_offer,
    [TEST_NOT_OFFERED] = expect_offer,
    [TEST_MOOD] = expect_mood,
    [TEST_EXPECT] = expect_condition,
    [TEST_ENDING] = expect_ending,
    [TEST_ANSWER] = answer,
    [TEST_START] = start,
    [TEST_SIGNALLED] = expect_signal,
    [TEST_WAIT] = let_time_pass,
    [TEST_DID] = expect_deed,
    [TEST_NOT_DID] = expect_deed,
    [TEST_DOING] = expect_deed,
    [TEST_ABORTED] = expect_deed,
};

/* What a step's text is looked for in; NULL past the last. */
static const char *candidate(const struct trial *trial, enum test_verb verb, size_t index)
{
    const emobet_event *stop = trial->stop;

    if (verb == TEST_SAID || verb == TEST_NOT_SAID)
        return index < trial->lines.count ? trial->lines.items[index].text : NULL;
    if (verb == TEST_ENDING)
        return index == 0 && stop->kind == EMOBET_EVENT_END ? stop->text : NULL;
    return index < stop->option_count ? stop->options[index] : NULL;
}

/* Such a step fails for no reason that shows, or passes without proving anything. */
static void warn_of_quotes(const struct trial *trial, const struct test_step *step)
{
    struct arena *scratch = &trial->loader->scratch;
    const char *sought =
        with_straight_quotes(scratch, inside_curly_quotes(slice_of(step->text))).start;
    const char *near = NULL;
    const char *text;

    for (size_t i = 0; (text = candidate(trial, step->verb, i)); i++) {
        if (holds(trial, text, step->text, false))
            return;
        if (holds(trial, with_straight_quotes(scratch, slice_of(text)).start, sought, false))
            near = text;
    }
    if (near)
        report_warning(trial->loader, step->at,
                       "only its curly or straight quotes keep this from matching %s",
                       quoted(trial, near));
}

static void run_step(struct trial *trial, const struct test_step *step)
{
    trial->result.steps_left--;
    if (trial->loader->problems && step->text && step->verb != TEST_MOOD &&
        step->verb <= TEST_ENDING)
        warn_of_quotes(trial, step);
    actions[step->verb](trial, step);
}

static void run_trial(struct loader *loader, void *subject)
{
    struct trial *trial = subject;
    const struct story_test *test = trial->test;

    trial->loader = loader;
    trial->deeds = deeds_new(&loader->scratch, trial->story);
    arena_defer(&loader->scratch, end_trial, trial);
    trial->game = emobet_game_new(trial->story, trial->seed);
    if (!trial->game)
        arena_exhausted(&loader->scratch);
    if (trial->observer.hear_margin)
        trial->game->probe = (struct probe){.at_selector = note_arm, .subject = trial};
    for (uint32_t i = 0; i < test->first_values.count; i++)
        *game_variable(trial->game, test->first_values.items[i].variable) =
            test->first_values.items[i].value;
    if (test->scene != NO_INDEX)
        start(trial,
              &(struct test_step){.at = test->at, .who = PERSON_CURRENT, .scene = test->scene});
    for (uint32_t i = 0; i < test->steps.count && !loader->errors; i++)
        run_step(trial, &test->steps.items[i]);
}

struct test_result run_test_on_seed(const emobet_story *story, const struct story_test *test,
                                    uint64_t seed, struct test_observer observer,
                                    emobet_problems *problems)
{
    struct trial trial = {.story = story,
                          .test = test,
                          .seed = seed,
                          .observer = observer,
                          .result = {.steps_left = test->steps.count, .shortfall = HUGE_VAL}};
    struct arena kept = {0};

    trial.result.status = loader_run(&kept, problems, run_trial, &trial);
    arena_free(&kept);
    return trial.result;
}

emobet_status run_story_test(const emobet_story *story, const struct story_test *test,
                             struct test_observer observer, emobet_problems *problems)
{
    uint64_t failures = 0;
    uint64_t first = 0;
    char message[MESSAGE_SIZE];

    for (uint64_t i = 0; i < test->seed_count; i++) {
        emobet_status status =
            run_test_on_seed(story, test, test->seed + i, observer, failures ? NULL : problems)
                .status;

        if (status == EMOBET_NO_MEMORY)
            return status;
        if (status != EMOBET_OK && failures++ == 0)
            first = test->seed + i;
    }
    if (failures == 0 || test->seed_count == 1)
        return failures ? EMOBET_BAD_INPUT : EMOBET_OK;
    snprintf(message, sizeof message,
             "this test fails on %" PRIu64 " of its %" PRIu64 " seeds, first on seed %" PRIu64,
             failures, test->seed_count, first);
    return problems_add(problems, (struct raw_problem){true, test->at, message, NULL})
               ? EMOBET_BAD_INPUT
               : EMOBET_NO_MEMORY;
}
