/* Play without a screen: --plain and --json. */
#include <stdlib.h>

#include "base/decimal.h"
#include "base/os.h"
#include "cli/json_line.h"
#include "cli/output.h"
#include "cli/play.h"
#include "play/explain.h"
#include "session/descriptions.h"
#include "session/opening.h"
#include "session/script.h"
#include "session/user_files.h"

enum answer { ANSWER_GIVEN, ANSWER_NONE_LEFT, ANSWER_BAD, ANSWER_AGAIN, ANSWER_EDITED };

static void print_explanation(emobet_game *game, const emobet_event *event)
{
    struct arena arena = {0};
    const char *text = explain_event(&arena, game, event);
    struct slice rest = slice_of(text);
    const char *margin = event->kind == EMOBET_EVENT_SIGNAL ? "  " : "  why: ";

    for (struct slice line; *text && slice_split(&rest, '\n', &line); margin = "       ")
        printf("%s%.*s\n", margin, SLICE_ARGS(line));
    arena_free(&arena);
}

static void print_line(const char *name, const emobet_details *details, const char *text)
{
    struct arena arena = {0};

    puts(line_in_words(&arena, name, details ? details->direction : NULL, text));
    arena_free(&arena);
}

void print_plain_event(const emobet_story *story, const emobet_event *event)
{
    if (event->kind == EMOBET_EVENT_LINE)
        print_line(event->name, event->details, event->text);
    if (event->kind == EMOBET_EVENT_END && story_ending_title(story, event->text))
        printf("The end: %s\n", story_ending_title(story, event->text));
    else if (event->kind == EMOBET_EVENT_END)
        printf("The end%s%s.\n", event->text ? ": " : "", event->text ? event->text : "");
    for (size_t i = 0; i < event->option_count; i++) {
        printf("  %zu. ", i + 1);
        print_line(NULL, event->option_details ? event->option_details[i] : NULL,
                   event->options[i]);
    }
}

static void print_question(const emobet_game *game)
{
    struct arena arena = {0};

    printf("  %s\n", how_to_answer(&arena, game));
    arena_free(&arena);
}

void print_entries(const struct transcript *transcript, uint32_t first)
{
    for (uint32_t i = first; i < transcript->entries.count; i++) {
        const struct entry *entry = &transcript->entries.items[i];
        const char *text = entry_text(entry, DETAIL_PLAYER);

        if (!text || entry->kind == ENTRY_TIME || entry->kind == ENTRY_ACTION ||
            entry->kind == ENTRY_TITLE)
            continue;
        if (entry->kind == ENTRY_ENDING)
            printf("\n%s\n", entry->text);
        else if (entry_is_note(entry) || entry_is_of_ending(entry))
            printf("  (%s)\n", text);
        else
            print_line(entry->name, &(emobet_details){.direction = entry->direction}, text);
    }
}

/* Any other view has been printed as it happened. */
static void print_turn(const struct play_request *request, const struct playthrough *playthrough)
{
    if (!prints_for_player(request))
        return;
    print_entries(&playthrough->transcript, playthrough->turn_start);
    if (is_asking(playthrough->stop))
        print_question(playthrough->game);
    else if (!is_over(playthrough->stop))
        print_plain_event(playthrough->story, playthrough->stop);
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
static bool reload(const struct play_request *request, struct move move,
                   struct playthrough *playthrough)
{
    emobet_problems *problems = or_exit(emobet_problems_new());

    if (request->by_person)
        puts("\nReloading.");
    if (conclude(reload_story(request, move, problems, playthrough), problems) != EXIT_FINE)
        return false;
    print_turn(request, playthrough);
    return true;
}

/* Both give ANSWER_BAD once they have said why, and ANSWER_NONE_LEFT to quit. */
static enum answer take_number(const struct play_request *request, const emobet_event *menu,
                               const char *line, struct move *move)
{
    struct slice text = slice_trim((struct slice){line, strcspn(line, "\r")});
    uint64_t number;

    if (slice_is_keyword(text, "q") || slice_is_keyword(text, "quit"))
        return ANSWER_NONE_LEFT;
    if (decimal_parse_whole(text, &number) && number >= 1 && number <= menu->option_count) {
        *move = option_move((size_t)(number - 1));
        return ANSWER_GIVEN;
    }
    if (request->by_person)
        printf("Type a number from 1 to %zu, or q to quit.\n", menu->option_count);
    else if (text.length == 0)
        return ANSWER_AGAIN;
    else
        input_error("expected a number from 1 to %zu on standard input, not '%.*s'",
                    menu->option_count, SLICE_ARGS(text));
    return ANSWER_BAD;
}

static enum answer take_text(const struct play_request *request,
                             const struct playthrough *playthrough, struct line_buffer *line,
                             struct move *move)
{
    while (line->length > 0 && is_one_of(line->text[line->length - 1], "\r\n"))
        line->text[--line->length] = '\0';

    const char *refusal = why_not_answer(playthrough->game, line->text);

    *move = answer_move(line->text);
    if (refusal && request->by_person)
        printf("Try again: %s.\n", refusal);
    else if (refusal)
        input_error("the line on standard input is no answer for '%s': %s", playthrough->stop->text,
                    refusal);
    return refusal ? ANSWER_BAD : ANSWER_GIVEN;
}

/* A person is asked again. A program is not: its later lines would answer the wrong menus. */
static enum answer read_answer(const struct play_request *request,
                               const struct playthrough *playthrough, struct line_buffer *line,
                               struct move *move)
{
    enum answer answer;

    do {
        fputs(request->by_person ? "> " : "", stdout);
        if (request->by_person && request->watch && await_edit(request->watch))
            return ANSWER_EDITED;
        if (fflush(stdout) != 0 || asked_to_stop() || !read_line(stdin, line))
            return ANSWER_NONE_LEFT;
        answer = is_asking(playthrough->stop)
                     ? take_text(request, playthrough, line, move)
                     : take_number(request, playthrough->stop, line->text, move);
    } while (answer == ANSWER_AGAIN || (answer == ANSWER_BAD && request->by_person));
    return answer;
}

/* Where the moves come from: --choose, or else standard input. */
struct input {
    struct script script;
    struct line_buffer line; /* a typed answer points into it */
};

static enum answer next_answer(const struct play_request *request, struct input *input,
                               const struct playthrough *playthrough, struct move *move)
{
    if (!request->has_choices)
        return read_answer(request, playthrough, &input->line, move);
    if (!script_goes_on(&input->script, playthrough->stop))
        return ANSWER_NONE_LEFT;

    const char *refusal =
        take_move(request->arena, &input->script, playthrough->game, playthrough->stop, move);

    if (refusal)
        input_error("%s", refusal);
    return refusal ? ANSWER_BAD : ANSWER_GIVEN;
}

static void print_event(emobet_game *game, const emobet_event *event, const void *context)
{
    const struct play_request *request = context;

    if (request->json) {
        print_json_event(game->story, event);
        return;
    }
    print_plain_event(game->story, event);
    if (event->kind == EMOBET_EVENT_ASK)
        print_question(game);
    if (request->why && request->view == VIEW_BENCH && !event_ends_turn(event))
        print_explanation(game, event);
}

static void echo(const emobet_game *game, struct move move)
{
    struct arena arena = {0};

    if (move.kind == MOVE_OPTION)
        printf("> %u\n", move.option + 1);
    else if (move.kind == MOVE_ANSWER)
        printf("> %s\n", answer_in_words(&arena, game, move.text));
    else
        printf("> @%s%s%s\n", move.text, move.npc ? ":" : "", move.npc ? move.npc : "");
    arena_free(&arena);
}

/* A program gets one menu for each answer, so for it an edit waits until here. */
static void apply_answer(const struct play_request *request, struct move move,
                         struct playthrough *playthrough)
{
    if (!request->json && !request->by_person)
        echo(playthrough->game, move);
    if (request->watch && watch_has_changed(request->watch) && reload(request, move, playthrough))
        return;
    playthrough_move(playthrough, move);
    print_turn(request, playthrough);
}

/* While watching, an edit can take back the end of the story. */
static bool reach_menu(const struct play_request *request, struct playthrough *playthrough)
{
    while (is_over(playthrough->stop)) {
        if (request->watch && !request->has_choices)
            conclude_game(playthrough->game);
        if (!await_mending(request))
            return false;
        reload(request, NO_MOVE, playthrough);
    }
    return true;
}

static int play(struct playthrough *playthrough, const struct play_request *request,
                struct input *input)
{
    const struct script *script = &input->script;

    while (script_goes_on(script, playthrough->stop) || reach_menu(request, playthrough)) {
        struct move move = NO_MOVE;

        if (request->by_person)
            autosave_in_lines(playthrough);

        enum answer answer = next_answer(request, input, playthrough, &move);

        if (answer == ANSWER_EDITED) {
            reload(request, NO_MOVE, playthrough);
            continue;
        }
        if (answer != ANSWER_GIVEN)
            return answer == ANSWER_BAD ? EXIT_BAD_INPUT : conclude_playthrough(playthrough);
        apply_answer(request, move, playthrough);
    }

    int status = conclude_playthrough(playthrough);

    if (status == EXIT_FINE && script->made < script->moves.count)
        fprintf(stderr, "emobet: warning: the story ended after %u of the %u choices\n",
                script->made, script->moves.count);
    return status;
}

/* A person who comes back needs to hear where they were; a program does not. */
static void print_last_turn(const struct playthrough *playthrough)
{
    for (uint32_t i = playthrough->turn_start; i < playthrough->transcript.entries.count; i++) {
        const struct entry *entry = &playthrough->transcript.entries.items[i];

        if (entry->kind == ENTRY_SPEECH || entry->kind == ENTRY_NARRATION)
            print_line(entry->name, &(emobet_details){.direction = entry->direction}, entry->text);
    }
}

int play_in_lines(const struct play_request *request)
{
    struct playthrough playthrough = {.view = request->view};
    struct input input = {.script = request->script};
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
    if (request->by_person && !prints_for_player(request))
        print_last_turn(&playthrough);
    playthrough.listener = prints_for_player(request) ? NULL : print_event;
    playthrough.listener_context = request;
    playthrough_begin(&playthrough);
    print_turn(request, &playthrough);
    status = play(&playthrough, request, &input);
    free(input.line.text);
    playthrough_free(&playthrough);
    return status;
}
