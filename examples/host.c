/* Plays toll.yaml in a terminal, as a game would inside its own loop.
 *
 *     cc host.c $(pkg-config --cflags --libs emobet) -o host && ./host toll.yaml
 */
#include <emobet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct host {
    emobet_problems *problems;
    emobet_story *story;
    emobet_game *game;
    char *save;
};

static void save(struct host *host)
{
    char *text;

    if (emobet_game_save(host->game, &text) != EMOBET_OK) {
        puts("Could not save.");
        return;
    }
    emobet_save_free(host->save);
    host->save = text;
    puts("Saved.");
}

static void load(struct host *host)
{
    emobet_game *game;

    if (!host->save || emobet_game_load(host->story, host->save, strlen(host->save), host->problems,
                                        &game) != EMOBET_OK) {
        puts("Could not load.");
        return;
    }
    emobet_game_free(host->game);
    host->game = game;
    puts("Loaded.");
}

/* False at the end of input. After anything but a choice, the same menu comes again. */
static bool ask(struct host *host, const emobet_event *menu)
{
    char answer[80];

    for (size_t i = 0; i < menu->option_count; i++)
        printf("  %zu %s\n", i + 1, menu->options[i]);
    puts("A number, s to save, or l to load?");
    if (!fgets(answer, sizeof answer, stdin))
        return false;
    if (answer[0] == 's')
        save(host);
    else if (answer[0] == 'l')
        load(host);
    else if (emobet_game_choose(host->game, strtoul(answer, NULL, 10) - 1) != EMOBET_OK)
        puts("That is not an option.");
    return true;
}

static void show(const emobet_event *event)
{
    if (event->kind == EMOBET_EVENT_LINE && event->who)
        printf("%s: %s\n", event->name, event->text);
    else if (event->kind == EMOBET_EVENT_LINE)
        puts(event->text);
    else if (event->kind == EMOBET_EVENT_EMOTION)
        printf("(%s is now %s %s.)\n", event->name, event->mood_strength, event->mood_name);
    else if (event->kind == EMOBET_EVENT_SIGNAL && strcmp(event->text, "open_gate") == 0)
        puts("*** The gate swings open. ***");
}

/* False after a fault in the story. */
static bool play(struct host *host)
{
    const emobet_event *event;
    double gold;

    emobet_game_set_number(host->game, "gold", 12);
    do {
        event = emobet_game_next(host->game);
        show(event);
        if (event->kind == EMOBET_EVENT_END || event->kind == EMOBET_EVENT_FAULT)
            break;
    } while (event->kind != EMOBET_EVENT_CHOICE || ask(host, event));
    emobet_game_report(host->game, host->problems);
    if (emobet_game_get_number(host->game, "gold", &gold) == EMOBET_OK)
        printf("You have %g gold.\n", gold);
    return event->kind != EMOBET_EVENT_FAULT;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("Usage: host STORY\n", stderr);
        return 2;
    }

    struct host host = {emobet_problems_new(), NULL, NULL, NULL};
    const emobet_problem *problem;

    if (emobet_story_open(argv[1], host.problems, &host.story) == EMOBET_OK)
        host.game = emobet_game_new(host.story, 1);

    bool played = host.game && play(&host);

    for (size_t i = 0; host.problems && (problem = emobet_problems_get(host.problems, i)); i++)
        fprintf(stderr, "%s:%u:%u: %s\n", problem->file, problem->line, problem->column,
                problem->message);
    emobet_save_free(host.save);
    emobet_game_free(host.game);
    emobet_story_free(host.story);
    emobet_problems_free(host.problems);
    return played ? 0 : 1;
}
