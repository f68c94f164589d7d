/* Play on the screen: from the title to a story and back. */
#include <stdio.h>

#include "cli/diagnostics.h"
#include "cli/play_request.h"
#include "cli/shipped.h"
#include "tui/play_screen.h"
#include "tui/terminal.h"
#include "tui/title_screen.h"

struct shelf {
    VECTOR(const emobet_story *) stories;
    VECTOR(struct title_item) items;
    size_t selected;
};

static int shelve(const struct play_request *request, struct shelf *shelf, const char *dialog)
{
    const emobet_story *story = NULL;
    int status = open_story(request, dialog, &story);

    if (status != EXIT_FINE)
        return status;
    PUSH(request->arena, shelf->stories, story);
    PUSH(request->arena, shelf->items,
         (struct title_item){story->title ? story->title : dialog,
                             story->about ? story->about : ""});
    return EXIT_FINE;
}

static int shelve_other_shipped(const struct play_request *request, struct shelf *shelf)
{
    struct shipped shipped = list_shipped(request->arena, "dialogs");
    int status = EXIT_FINE;

    for (uint32_t i = 0; i < shipped.files.count && status == EXIT_FINE; i++)
        if (strcmp(shipped.files.items[i].name, DEFAULT_STORY) != 0)
            status = shelve(request, shelf, shipped.files.items[i].path);
    return status;
}

static int begin(const struct play_request *request, const struct shelf *shelf,
                 struct playthrough *playthrough)
{
    emobet_game *game = NULL;
    int status = start_game(request, shelf->stories.items[shelf->selected], &game);

    playthrough_free(playthrough);
    if (status == EXIT_FINE)
        playthrough_start(playthrough, game);
    return status;
}

static int replay_choices(const struct play_request *request, struct playthrough *playthrough)
{
    for (uint32_t i = 0; i < request->choices.count; i++) {
        size_t count = playthrough_option_count(playthrough);
        uint32_t choice = request->choices.items[i];

        if (count == 0)
            break;
        if (choice >= count)
            return report_bad_choice(i + 1, (uint64_t)choice + 1, count);
        playthrough_choose(playthrough, choice);
    }
    return EXIT_FINE;
}

/* With no game under way, it starts on the title screen. */
static void run_screens(const struct play_request *request, struct shelf *shelf,
                        struct playthrough *playthrough)
{
    struct play_settings settings = {
        .minds = true, .why = request->why, .has_title_screen = !playthrough->game};
    enum leaving leaving =
        playthrough->game ? run_play_screen(playthrough, &settings) : LEAVE_TO_TITLE;

    while (leaving != LEAVE_QUIT) {
        if (leaving == LEAVE_TO_TITLE &&
            !run_title_screen(shelf->items.items, shelf->items.count, &shelf->selected))
            return;
        if (begin(request, shelf, playthrough) != EXIT_FINE)
            return;
        leaving = run_play_screen(playthrough, &settings);
    }
}

static int play(const struct play_request *request, struct shelf *shelf,
                struct playthrough *playthrough)
{
    if (!terminal_open()) {
        fputs("emobet: this terminal cannot show a screen (check TERM), so play is plain\n",
              stderr);
        return play_in_lines(request);
    }
    run_screens(request, shelf, playthrough);
    terminal_close();
    terminal_pass_on_signal();
    return playthrough->game ? conclude_game(playthrough->game) : EXIT_FINE;
}

int play_on_screen(const struct play_request *request)
{
    bool skips_title = request->dialog || request->scene || request->scripted;
    struct shelf shelf = {0};
    struct playthrough playthrough = {0};
    int status = shelve(request, &shelf, request->dialog);

    if (status == EXIT_FINE)
        status = skips_title ? begin(request, &shelf, &playthrough)
                             : shelve_other_shipped(request, &shelf);
    if (status == EXIT_FINE)
        status = replay_choices(request, &playthrough);
    if (status == EXIT_FINE)
        status = play(request, &shelf, &playthrough);
    playthrough_free(&playthrough);
    return status;
}
