/* Play without a screen: --plain and --json. */
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/decimal.h"
#include "cli/diagnostics.h"
#include "cli/json_line.h"
#include "cli/play_request.h"
#include "session/saving.h"
#include "session/signals.h"
#include "study/explain.h"

enum answer { ANSWER_GIVEN, ANSWER_NONE_LEFT, ANSWER_BAD };

static void print_explanation(const emobet_event *event)
{
    struct arena arena = {0};
    struct slice rest = slice_of(explain_event(&arena, event));
    const char *margin = "  why: ";

    for (struct slice line; slice_split(&rest, '\n', &line); margin = "       ")
        printf("%s%.*s\n", margin, SLICE_ARGS(line));
    arena_free(&arena);
}

static void print_plain_event(const emobet_event *event, bool why)
{
    switch (event->kind) {
    case EMOBET_EVENT_LINE:
        printf("%s%s%s\n", event->name ? event->name : "", event->name ? ": " : "", event->text);
        break;
    case EMOBET_EVENT_EMOTION:
    case EMOBET_EVENT_BRANCH:
        if (why)
            print_explanation(event);
        break;
    case EMOBET_EVENT_CHOICE:
        for (size_t i = 0; i < event->option_count; i++)
            printf("  %zu. %s\n", i + 1, event->options[i]);
        break;
    case EMOBET_EVENT_SIGNAL:
        if (why)
            printf("  signal: %s\n", event->text);
        break;
    case EMOBET_EVENT_END:
        printf("The end%s%s.\n", event->text ? ": " : "", event->text ? event->text : "");
        break;
    case EMOBET_EVENT_FAULT:
        break;
    }
}

/* A person is asked again. A program is not: its later numbers would answer the wrong menus. */
static enum answer read_answer(size_t option_count, bool ask_again, uint64_t *number)
{
    enum answer answer = ANSWER_NONE_LEFT;
    char *line = NULL;
    size_t room = 0;

    while (answer == ANSWER_NONE_LEFT) {
        fputs(ask_again ? "> " : "", stdout);
        if (fflush(stdout) != 0 || asked_to_stop() || getline(&line, &room, stdin) < 0)
            break;

        struct slice text = slice_trim((struct slice){line, strcspn(line, "\r")});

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
    free(line);
    return answer;
}

static enum answer next_answer(const struct play_request *request, size_t made, size_t option_count,
                               uint64_t *number)
{
    if (!request->has_choices)
        return read_answer(option_count, !request->json && isatty(STDIN_FILENO), number);
    if (made == request->choices.count)
        return ANSWER_NONE_LEFT;
    *number = (uint64_t)request->choices.items[made] + 1;
    if (*number <= option_count)
        return ANSWER_GIVEN;
    report_bad_choice(made + 1, *number, option_count);
    return ANSWER_BAD;
}

static void print_event(const emobet_event *event, const void *context)
{
    const struct play_request *request = context;

    if (request->json)
        print_json_event(event);
    else
        print_plain_event(event, request->why);
}

static void autosave(const struct playthrough *playthrough)
{
    struct arena arena = {0};
    const char *trouble = keep_progress(&arena, playthrough);

    if (trouble)
        input_error("%s", trouble);
    arena_free(&arena);
}

static int play(struct playthrough *playthrough, const struct play_request *request)
{
    size_t made = 0;

    for (size_t count; (count = playthrough_option_count(playthrough)) > 0; made++) {
        uint64_t number = 0;

        if (request->autosaves)
            autosave(playthrough);

        enum answer answer = next_answer(request, made, count, &number);

        if (answer != ANSWER_GIVEN)
            return answer == ANSWER_BAD ? EXIT_BAD_INPUT : conclude_playthrough(playthrough);
        if (!request->json && !request->autosaves)
            printf("> %" PRIu64 "\n", number);
        playthrough_choose(playthrough, (size_t)number - 1);
    }

    int status = conclude_playthrough(playthrough);

    if (status == EXIT_FINE && made < request->choices.count)
        fprintf(stderr, "emobet: warning: the story ended after %zu of the %u choices\n", made,
                request->choices.count);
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
            print_plain_event(&line, false);
    }
}

int play_in_lines(const struct play_request *request)
{
    struct playthrough playthrough = {0};
    emobet_problems *problems = or_exit(emobet_problems_new());
    int status = conclude(prepare_requested_game(request, problems, &playthrough), problems);

    if (status != EXIT_FINE)
        return status;
    if (request->autosaves || request->save)
        catch_stop_signals();
    if (request->autosaves)
        print_last_turn(&playthrough);
    playthrough.listener = print_event;
    playthrough.listener_context = request;
    playthrough_begin(&playthrough);
    status = play(&playthrough, request);
    playthrough_free(&playthrough);
    return status;
}
