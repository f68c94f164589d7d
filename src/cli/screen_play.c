/* Opens the terminal for play, and prints what must come before and after the screen. */
#include <stdio.h>

#include "base/os.h"
#include "cli/output.h"
#include "cli/play.h"
#include "play/playthrough.h"
#include "session/opening.h"
#include "session/shipped.h"
#include "tui/input.h"
#include "tui/notice.h"
#include "tui/screens.h"
#include "tui/terminal.h"

/* Before the screen opens, so that problems can be printed in full. */
static int begin_requested_game(struct session *session)
{
    const struct play_request *request = session->request;
    emobet_problems *problems = or_exit(emobet_problems_new());
    emobet_status status = prepare_requested_game(request, problems, &session->playthrough);

    if (status != EMOBET_OK && can_wait_for_mending(request)) {
        show_errors(session, problems);
        return EXIT_FINE;
    }
    if (status != EMOBET_OK)
        return conclude(status, problems);
    print_problems(problems);
    notify_of(problems);
    begin_story_or_world(&session->playthrough);
    notify(hint_of_earlier_game(request, &session->playthrough));
    for (const char *key = request->keys; key && *key; key++)
        roaming_press(&session->playthrough, *key);

    const char *refusal = play_script(request, &session->playthrough);

    return refusal ? input_error("%s", refusal) : EXIT_FINE;
}

static int play(struct session *session)
{
    catch_stop_signals();
    if (!terminal_open()) {
        fputs("emobet: this terminal cannot show a screen (check TERM), so play is plain\n",
              stderr);
        struct play_request in_lines = *session->request;

        in_lines.on_screen = false;
        return (in_lines.roams ? roam_in_lines : play_in_lines)(&in_lines);
    }
    if (session->request->watch)
        input_wake_every(WATCH_INTERVAL_MS);
    if (!session->settings.errors || begin_once_mended(session))
        run_screens(session);
    terminal_close();
    if (session->settings.errors)
        print_problems(session->settings.errors);
    if (session->playthrough.game)
        return conclude_playthrough(&session->playthrough);
    return session->settings.errors ? EXIT_BAD_INPUT : EXIT_FINE;
}

int play_on_screen(const struct play_request *request)
{
    struct session session = {.request = request,
                              .settings = {.explains = request->why, .watch = request->watch}};
    int status = EXIT_FINE;

    session.playthrough.view =
        request->has_view || names_a_game(request) ? request->view : VIEW_PLAYER;
    if (names_a_game(request) || list_shipped(request->arena, "dialogs").files.count == 0)
        status = begin_requested_game(&session);
    if (status == EXIT_FINE)
        status = play(&session);
    show_errors(&session, NULL);
    clear_notice();
    playthrough_free(&session.playthrough);
    return status;
}
