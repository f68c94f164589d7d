/* A sitting without a screen: for pipes, screen readers and scripted participants. */
#include <stdlib.h>

#include "base/unicode.h"
#include "cli/output.h"
#include "cli/study.h"
#include "play/explain.h"
#include "session/descriptions.h"
#include "session/user_files.h"

struct console {
    struct logged_sitting *logged;
    struct arena arena; /* of one step */
    struct line_buffer line;
    bool by_person;
    bool is_first; /* so a play that is taken up again is printed from its start */
};

static const char *word(const struct console *console, const char *key)
{
    return study_word(console->logged->study, key);
}

static void print_turn(struct console *console, const emobet_screen *play)
{
    for (size_t i = console->is_first ? 0 : play->turn_start; i < play->entry_count; i++) {
        const emobet_entry *entry = play->entries[i];
        bool is_marker = strcmp(entry->kind, "time") == 0 || strcmp(entry->kind, "ending") == 0;

        if (sitting_shows(entry))
            printf(is_marker ? "-- %s --\n" : "%s\n",
                   line_in_words(&console->arena, entry->name, entry->direction, entry->text));
    }
}

static void print_scale(const struct console *console, const struct prompt *prompt)
{
    const json_t *step = sitting_step(console->logged->sitting);

    printf("  %s %lld..%lld\n", word(console, "number"), prompt->least, prompt->most);
    if (text_at(step, "low"))
        printf("  %lld = %s\n", prompt->least, text_at(step, "low"));
    if (text_at(step, "high"))
        printf("  %lld = %s\n", prompt->most, text_at(step, "high"));
}

static void print_step(struct console *console, const struct prompt *prompt)
{
    const json_t *step = sitting_step(console->logged->sitting);
    const emobet_event *stop = prompt->play ? prompt->play->stop : NULL;

    if (!stop || prompt->play->turn_start == 0)
        printf(*prompt->place ? "\n%s\n" : "\n%s", prompt->place);
    if (stop)
        print_turn(console, prompt->play);
    else
        puts(text_at(step, "text"));
    for (uint32_t i = 0; i < prompt->options.count; i++)
        printf("  %u. %s\n", i + 1,
               line_in_words(&console->arena, NULL,
                             stop ? stop->option_details[i]->direction : NULL,
                             prompt->options.items[i]));
    if (prompt->takes == TAKES_NUMBER)
        print_scale(console, prompt);
    if (stop && prompt->takes == TAKES_TEXT)
        printf("  %s\n", how_to_answer(&console->arena, emobet_playthrough_game(sitting_playthrough(
                                                            console->logged->sitting))));
    if (prompt->is_optional)
        printf("  %s\n", word(console, "optional"));
    if (text_at(step, "code"))
        printf("\n%s %s\n", word(console, "code"), text_at(step, "code"));
    console->is_first = false;
}

/* NULL when the input ends or a signal comes. A script has no pages to turn. */
static const char *read_input(struct console *console, const struct prompt *prompt)
{
    if (!console->by_person && prompt->takes == TAKES_NOTHING)
        return "";
    if (console->by_person && prompt->takes == TAKES_NOTHING)
        printf("  Enter: %s\n", word(console, "go_on"));
    fputs(console->by_person ? "> " : "", stdout);
    if (fflush(stdout) != 0 || asked_to_stop() || !read_line(stdin, &console->line) ||
        asked_to_stop())
        return NULL;

    struct slice text = {console->line.text, console->line.length};

    while (text.length > 0 && is_one_of(slice_end(text)[-1], "\r\n"))
        text.length--;
    text = slice_trim(text);
    if (!console->by_person)
        printf("> %s\n", printable(&console->arena, text));
    return arena_text(&console->arena, text.start, text.length);
}

/* A person is asked again. A script is not: its later lines would answer the wrong questions. */
static bool take_step(struct console *console, const struct prompt *prompt, int *status)
{
    for (const char *input; (input = read_input(console, prompt));) {
        if (slice_is_keyword(slice_of(input), word(console, "withdraw"))) {
            log_withdrawal(console->logged);
            return true;
        }
        if (log_answer(console->logged, input))
            return true;

        const char *refusal = why_refused(&console->arena, console->logged, prompt, input);

        if (!console->by_person) {
            *status = input_error("cannot take '%s' on standard input. %s",
                                  cut_short(&console->arena, input, PAGE_WIDTH), refusal);
            return false;
        }
        puts(refusal);
    }
    return false;
}

int sit_in_lines(struct logged_sitting *logged)
{
    struct console console = {logged, .by_person = os_is_terminal(stdin), .is_first = true};
    int status = EXIT_FINE;

    printf("%s\n%s %s\n", logged->study->title, word(&console, "way_out"),
           word(&console, "withdraw"));
    for (bool goes_on = true; goes_on && !logged->trouble; arena_free(&console.arena)) {
        struct prompt prompt = prompt_of(&console.arena, logged);

        print_step(&console, &prompt);
        start_timing(logged);
        goes_on = sitting_goes_on(logged) && take_step(&console, &prompt, &status);
    }
    free(console.line.text);
    return status;
}
