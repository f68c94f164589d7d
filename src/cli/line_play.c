/* Play without a screen: --plain and --json. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/decimal.h"
#include "base/os.h"
#include "cli/json_line.h"
#include "cli/output.h"
#include "cli/play.h"
#include "session/explain.h"
#include "session/opening.h"
#include "session/user_files.h"

enum answer { ANSWER_GIVEN, ANSWER_NONE_LEFT, ANSWER_BAD, ANSWER_EDITED };

static void print_explanation(const emobet_game *game, const emobet_event *event)
{
    struct arena arena = {0};
    struct slice rest = slice_of(explain_event(&arena, game, event));
    const char *margin = "  why: ";

    for (struct slice line; slice_split(&rest, '\n', &line); margin = "       ")
        printf("%s%.*s\n", margin, SLICE_ARGS(line));
    arena_free(&arena);
}

void print_plain_event(const emobet_event *event, const emobet_game *explained)
{
    switch (event->kind) {
    case EMOBET_EVENT_LINE:
        printf("%s%s%s\n", event->name ? event->name : "", event->name ? ": " : "", event->text);
        break;
    case EMOBET_EVENT_EMOTION:
    case EMOBET_EVENT_BRANCH:
        if (explained)
            print_explanation(explained, event);
        break;
    case EMOBET_EVENT_CHOICE:
        for (size_t i = 0; i < event->option_count; i++)
            printf("  %zu. %s\n", i + 1, event->options[i]);
        break;
    case EMOBET_EVENT_SIGNAL:
        if (explained)
            printf("  signal: %s\n", event->text);
        break;
    case EMOBET_EVENT_END:
        printf("The end%s%s.\n", event->text ? ": " : "", event->text ? event->text : "");
        break;
    case EMOBET_EVENT_ASK:
    case EMOBET_EVENT_FAULT:
        break;
    }
}

/* False if input or a signal comes first. Standard input must be unbuffered. */
static bool await_edit(const struct watch *watch)
{

    fflush(stdout);
    while (!asked_to_stop() && os_wait_for_input(WATCH_INTERVAL_MS) == INPUT_TIMED_OUT)
        if (watch_has_changed(watch))
            return true;
    return false;
}

/* For when there is no menu to answer. */
static bool await_mending(const struct play_request *request)
{
    if (!can_wait_for_mending(request) || request->has_choices)
        return false;
    if (request->by_person)
        puts("Save a file to go on, or press Enter to quit.");
    if (await_edit(request->watch))
        return true;
    /* Left unread, what a person typed would go to their shell. */
    if (request->by_person)
        os_discard_input();
    return !request->by_person && !asked_to_stop() && watch_has_changed(request->watch);
}

/* False if the old story has to do. */
static bool reload(const struct play_request *request, uint32_t option,
                   struct playthrough *playthrough)
{
    emobet_problems *problems = or_exit(emobet_problems_new());

    if (request->by_person)
        puts("\nReloading.");
    return conclude(reload_story(request, option, problems, playthrough), problems) == EXIT_FINE;
}

/* A person is asked again. A program is not: its later numbers would answer the wrong menus. */
static enum answer read_answer(const struct play_request *request, size_t option_count,
                               uint64_t *number)
{
    bool ask_again = request->by_person;
    enum answer answer = ANSWER_NONE_LEFT;
    struct line_buffer line = {0};

    while (answer == ANSWER_NONE_LEFT) {
        fputs(ask_again ? "> " : "", stdout);
        if (ask_again && request->watch && await_edit(request->watch)) {
            answer = ANSWER_EDITED;
            break;
        }
        if (fflush(stdout) != 0 || asked_to_stop() || !read_line(stdin, &line))
            break;

        struct slice text = slice_trim((struct slice){line.text, strcspn(line.text, "\r")});

        if (slice_is_keyword(text, "q") || slice_is_keyword(text, "quit"))
            break;
        if (decimal_parse_whole(text, number) && *number >= 1 && *number <= option_count) {
            answer = ANSWER_GIVEN;
        } else if (ask_again) {
            printf("Type a number from 1 to %zu, or q to quit.\n", option_count);
        } else if (text.length > 0) {
            input_error("expected a number from 1 to %zu on standard input, not '%.*s'",
                        option_count, SLICE_ARGS(text));
            answer = ANSWER_BAD;
        }
    }
    free(line.text);
    return answer;
}

static enum answer next_answer(const struct play_request *request, size_t made, size_t option_count,
                               uint64_t *number)
{
    if (!request->has_choices)
        return read_answer(request, option_count, number);
    if (made == request->choices.list.count)
        return ANSWER_NONE_LEFT;
    *number = (uint64_t)request->choices.list.items[made] + 1;
    if (*number <= option_count)
        return ANSWER_GIVEN;
    report_bad_choice(made + 1, *number, option_count);
    return ANSWER_BAD;
}

static void print_event(const emobet_game *game, const emobet_event *event, const void *context)
{
    const struct play_request *request = context;

    if (request->json)
        print_json_event(event);
    else
        print_plain_event(event, request->why ? game : NULL);
}

/* A program gets one menu for each answer, so for it an edit waits until here. */
static void apply_answer(const struct play_request *request, uint64_t number,
                         struct playthrough *playthrough)
{
    uint32_t option = (uint32_t)(number - 1);

    if (!request->json && !request->by_person)
        printf("> %" PRIu64 "\n", number);
    if (!request->watch || !watch_has_changed(request->watch) ||
        !reload(request, option, playthrough))
        playthrough_choose(playthrough, option);
}

/* While watching, an edit can take back the end of the story. */
static bool reach_menu(const struct play_request *request, struct playthrough *playthrough)
{
    while (playthrough_option_count(playthrough) == 0) {
        if (request->watch && !request->has_choices)
            conclude_game(playthrough->game);
        if (!await_mending(request))
            return false;
        reload(request, NO_INDEX, playthrough);
    }
    return true;
}

static int play(struct playthrough *playthrough, const struct play_request *request)
{
    size_t made = 0;

    while (reach_menu(request, playthrough)) {
        uint64_t number = 0;

        if (request->by_person)
            autosave_in_lines(playthrough);

        enum answer answer =
            next_answer(request, made, playthrough_option_count(playthrough), &number);

        if (answer == ANSWER_EDITED) {
            reload(request, NO_INDEX, playthrough);
            continue;
        }
        if (answer != ANSWER_GIVEN)
            return answer == ANSWER_BAD ? EXIT_BAD_INPUT : conclude_playthrough(playthrough);
        apply_answer(request, number, playthrough);
        made++;
    }

    int status = conclude_playthrough(playthrough);

    if (status == EXIT_FINE && made < request->choices.list.count)
        fprintf(stderr, "emobet: warning: the story ended after %zu of the %u choices\n", made,
                request->choices.list.count);
    return status;
}

/* A person who comes back needs to hear where they were; a program does not. */
static void print_last_turn(const struct playthrough *playthrough)
{
    for (uint32_t i = playthrough->turn_start; i < playthrough->transcript.entries.count; i++) {
        const struct entry *entry = &playthrough->transcript.entries.items[i];
        emobet_event line = {.name = story_person_name(playthrough->game->story, entry->person),
                             .text = entry->text};

        if (entry->kind == ENTRY_SPEECH || entry->kind == ENTRY_NARRATION)
            print_plain_event(&line, NULL);
    }
}

int play_in_lines(const struct play_request *request)
{
    struct playthrough playthrough = {0};
    int status;

    /* The wait for input cannot see a line that stdio has read ahead. */
    if (request->watch)
        setvbuf(stdin, NULL, _IONBF, 0);
    do {
        emobet_problems *problems = or_exit(emobet_problems_new());

        status = conclude(prepare_requested_game(request, problems, &playthrough), problems);
    } while (status != EXIT_FINE && await_mending(request));
    if (status != EXIT_FINE)
        return status;
    if (request->by_person || request->save)
        catch_stop_signals();
    if (request->by_person)
        print_last_turn(&playthrough);
    playthrough.listener = print_event;
    playthrough.listener_context = request;
    playthrough_begin(&playthrough);
    status = play(&playthrough, request);
    playthrough_free(&playthrough);
    return status;
}
