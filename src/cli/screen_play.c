/* Play on the screen: from the title to a story, its saves, and back. */
#include <stdio.h>

#include "cli/diagnostics.h"
#include "cli/play_request.h"
#include "cli/shelves.h"
#include "cli/shipped.h"
#include "session/roaming.h"
#include "session/save_folder.h"
#include "session/saving.h"
#include "session/signals.h"
#include "tui/play_screen.h"
#include "tui/problem_view.h"
#include "tui/roam_screen.h"
#include "tui/terminal.h"
#include "tui/title_screen.h"

enum screen { SCREEN_TITLE, SCREEN_SAVES, SCREEN_PLAY, SCREEN_NONE };

struct session {
    const struct play_request *request;
    struct play_settings settings;
    struct playthrough playthrough;
    enum screen under_saves; /* where Esc leads from the list of saves */
    const char *notice;      /* for the next screen */
};

/* Takes the problems over. Errors come first; otherwise the last warning is the save's own. */
static const char *notice_of(struct arena *arena, emobet_problems *problems)
{
    const emobet_problem *chosen = NULL;
    const emobet_problem *problem;
    const char *notice = NULL;

    for (size_t i = 0;
         (problem = emobet_problems_get(problems, i)) && !(chosen && chosen->is_error); i++)
        chosen = problem;
    if (chosen && chosen->line)
        notice = arena_format(arena, "%s:%u: %s", chosen->file, chosen->line, chosen->message);
    else if (chosen)
        notice = arena_format(arena, "%s", chosen->message);
    emobet_problems_free(problems);
    return notice;
}

/* Takes the problems over; NULL clears the errors. */
static void show_errors(struct session *session, emobet_problems *problems)
{
    emobet_problems_free(session->settings.errors);
    session->settings.errors = problems;
}

static void begin(struct playthrough *playthrough)
{
    (playthrough->world ? roaming_begin : playthrough_begin)(playthrough);
}

static emobet_status prepare_offer(const struct play_request *request, struct offer offer,
                                   emobet_problems *problems, struct playthrough *playthrough)
{
    if (offer.save)
        return prepare_saved_game(request, NULL, offer.save, problems, playthrough);
    return offer.world ? prepare_new_world(request, offer.world, problems, playthrough)
                       : prepare_new_game(request, offer.dialog, problems, playthrough);
}

static bool take_offer(struct session *session, struct offer offer)
{
    const struct play_request *request = session->request;
    struct playthrough *playthrough = &session->playthrough;
    emobet_problems *problems = or_exit(emobet_problems_new());
    emobet_status status = prepare_offer(request, offer, problems, playthrough);

    session->notice = notice_of(request->arena, problems);
    if (status != EMOBET_OK)
        return false;
    show_errors(session, NULL);
    begin(playthrough);
    return true;
}

static void reload(struct session *session)
{
    emobet_problems *problems = or_exit(emobet_problems_new());

    if (reload_story(session->request, NO_INDEX, problems, &session->playthrough) != EMOBET_OK) {
        show_errors(session, problems);
        session->notice = "Not reloaded. You are playing the last version that worked.";
        return;
    }

    const char *warning = notice_of(session->request->arena, problems);

    show_errors(session, NULL);
    session->notice = warning ? warning : "Reloaded.";
}

static enum screen run_shelf(struct session *session, struct shelf shelf, enum screen self)
{
    shelf.page.notice = session->notice;
    session->notice = NULL;

    int picked = run_title_screen(&shelf.page);

    if (picked < 0 || !shelf.offers.items)
        return picked == TITLE_BACK ? session->under_saves : SCREEN_NONE;

    struct offer offer = shelf.offers.items[picked];

    if (offer.dialog || offer.world || offer.save)
        return take_offer(session, offer) ? SCREEN_PLAY : self;
    session->under_saves = self;
    return SCREEN_SAVES;
}

static enum screen run_play(struct session *session)
{
    enum leaving leaving =
        session->playthrough.world
            ? run_roam_screen(&session->playthrough, session->notice)
            : run_play_screen(&session->playthrough, &session->settings, session->notice);

    session->notice = NULL;
    if (leaving == LEAVE_QUIT)
        return SCREEN_NONE;
    if (leaving == LEAVE_TO_RELOAD) {
        reload(session);
        return SCREEN_PLAY;
    }
    session->notice = keep_progress(session->request->arena, &session->playthrough);
    session->under_saves = SCREEN_PLAY;
    if (leaving != LEAVE_TO_RESTART)
        return leaving == LEAVE_TO_LOAD ? SCREEN_SAVES : SCREEN_TITLE;

    const char *named = session->request->dialog;

    take_offer(session, (struct offer){.dialog = named ? named : session->playthrough.dialog});
    return SCREEN_PLAY;
}

static void run_screens(struct session *session)
{
    struct arena *arena = session->request->arena;
    enum screen screen = session->playthrough.game ? SCREEN_PLAY : SCREEN_TITLE;

    session->settings.has_title_screen = screen == SCREEN_TITLE;
    while (screen != SCREEN_NONE) {
        const char *dialog =
            session->under_saves == SCREEN_PLAY ? session->playthrough.dialog : NULL;

        if (screen == SCREEN_PLAY)
            screen = run_play(session);
        else
            screen = run_shelf(
                session, screen == SCREEN_TITLE ? title_shelf(arena) : saves_shelf(arena, dialog),
                screen);
    }
}

/* Returns how many it made. */
static uint32_t make_choices(const struct play_request *request, struct playthrough *playthrough)
{
    uint32_t made = 0;

    while (made < request->choices.list.count &&
           request->choices.list.items[made] < playthrough_option_count(playthrough))
        playthrough_choose(playthrough, request->choices.list.items[made++]);
    return made;
}

static int replay_choices(const struct play_request *request, struct playthrough *playthrough)
{
    uint32_t made = make_choices(request, playthrough);
    size_t count = playthrough_option_count(playthrough);

    if (made == request->choices.list.count || count == 0)
        return EXIT_FINE;
    return report_bad_choice(made + 1, (uint64_t)request->choices.list.items[made] + 1, count);
}

/* Someone who names a dialog skips the title, and so would miss its "Continue". */
static const char *hint_of_earlier_game(const struct play_request *request, const char *dialog)
{
    if (!request->autosaves || request->load || request->continues)
        return NULL;

    struct saved_games saves = list_saves(request->arena, dialog);
    const struct saved_game *latest = latest_autosave(&saves);

    if (!latest || latest->turns == 0)
        return NULL;
    return arena_format(request->arena, "This is a new game. Press %c to load your earlier one.",
                        request->roams ? 'L' : 'l');
}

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
    session->notice = notice_of(request->arena, problems);
    if (!session->notice)
        session->notice = hint_of_earlier_game(request, session->playthrough.dialog);
    begin(&session->playthrough);
    for (const char *key = request->keys; key && *key; key++)
        roaming_press(&session->playthrough, *key);
    return replay_choices(request, &session->playthrough);
}

/* False if the writer quits first. */
static bool begin_once_mended(struct session *session)
{
    const struct play_request *request = session->request;

    do {
        if (!run_error_screen(session->settings.errors, request->watch))
            return false;
        show_errors(session, or_exit(emobet_problems_new()));
    } while (prepare_requested_game(request, session->settings.errors, &session->playthrough) !=
             EMOBET_OK);
    session->notice = notice_of(request->arena, session->settings.errors);
    session->settings.errors = NULL;
    playthrough_begin(&session->playthrough);
    if (make_choices(request, &session->playthrough) < request->choices.list.count)
        session->notice = "Not all the choices of --choose could be made.";
    return true;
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
        terminal_wake_every(WATCH_INTERVAL_MS);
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

    if (request->dialog || request->roams || request->scene || request->has_choices ||
        request->load || request->continues || request->watch || request->moods ||
        request->story_options.recastings.count > 0 ||
        list_shipped(request->arena, "dialogs").files.count == 0)
        status = begin_requested_game(&session);
    if (status == EXIT_FINE)
        status = play(&session);
    show_errors(&session, NULL);
    playthrough_free(&session.playthrough);
    return status;
}
