/* The way from screen to screen: from the title to a story, its saves, and back. */
#include "tui/screens.h"

#include "base/os.h"
#include "session/saving.h"
#include "tui/notice.h"
#include "tui/panels.h"

static void notify_of_one(const emobet_problem *problem, const char *bullet)
{
    struct arena arena = {0};
    const char *place =
        problem->line ? arena_format(&arena, "%s:%u: ", problem->file, problem->line) : "";

    notify(arena_format(&arena, "%s%s%s", bullet, place, problem->message));
    arena_free(&arena);
}

void notify_of(emobet_problems *problems)
{
    const emobet_problem *error;
    const emobet_problem *warning;

    for (size_t i = 0; (error = emobet_problems_get(problems, i)) && !error->is_error;)
        i++;
    if (error)
        notify_of_one(error, "");
    for (size_t i = 0; !error && (warning = emobet_problems_get(problems, i)); i++)
        notify_of_one(warning, emobet_problems_get(problems, 1) ? "- " : "");
    emobet_problems_free(problems);
}

void show_errors(struct session *session, emobet_problems *problems)
{
    emobet_problems_free(session->settings.errors);
    session->settings.errors = problems;
}

static bool take_offer(struct session *session, struct offer offer)
{
    const struct play_request *request = session->request;
    struct playthrough *playthrough = &session->playthrough;
    emobet_problems *problems = or_exit(emobet_problems_new());
    emobet_status status = prepare_offer(request, offer, problems, playthrough);

    notify_of(problems);
    if (status != EMOBET_OK)
        return false;
    show_errors(session, NULL);
    begin_story_or_world(playthrough);
    return true;
}

static void reload(struct session *session)
{
    emobet_problems *problems = or_exit(emobet_problems_new());

    clear_notice();
    if (reload_story(session->request, NO_MOVE, problems, &session->playthrough) != EMOBET_OK) {
        show_errors(session, problems);
        notify("Not reloaded. You are playing the last version that worked.");
        return;
    }
    if (!emobet_problems_get(problems, 0))
        notify("Reloaded.");
    notify_of(problems);
    show_errors(session, NULL);
}

static enum screen run_game_menu(struct session *session, struct game_menu menu, enum screen self)
{
    int picked = run_title_screen(&menu.page);

    if (picked < 0 || !menu.offers.items)
        return picked == TITLE_BACK ? session->under_saves : SCREEN_NONE;

    struct offer offer = menu.offers.items[picked];

    if (offer.dialog || offer.world || offer.save)
        return take_offer(session, offer) ? SCREEN_PLAY : self;
    session->under_saves = self;
    return SCREEN_SAVES;
}

static enum screen run_play(struct session *session)
{
    const struct world *world = session->playthrough.world;
    enum leaving leaving = world ? run_roam_screen(&session->playthrough) : LEAVE_QUIT;

    /* A world's ending is shown as a story's is. */
    if (!world || world->is_over)
        leaving = run_play_screen(&session->playthrough, &session->settings);

    if (leaving == LEAVE_QUIT)
        return SCREEN_NONE;
    if (leaving == LEAVE_TO_RELOAD) {
        reload(session);
        return SCREEN_PLAY;
    }
    notify(keep_progress_quietly(session->request->arena, &session->playthrough));
    session->under_saves = SCREEN_PLAY;
    if (leaving != LEAVE_TO_RESTART)
        return leaving == LEAVE_TO_LOAD ? SCREEN_SAVES : SCREEN_TITLE;

    const char *named =
        session->request->dialog ? session->request->dialog : session->playthrough.saving->dialog;

    take_offer(session, world ? (struct offer){.world = named} : (struct offer){.dialog = named});
    return SCREEN_PLAY;
}

void run_screens(struct session *session)
{
    struct arena *arena = session->request->arena;
    enum screen screen = session->playthrough.game ? SCREEN_PLAY : SCREEN_TITLE;

    session->settings.has_title_screen = screen == SCREEN_TITLE;
    while (screen != SCREEN_NONE) {
        const char *dialog =
            session->under_saves == SCREEN_PLAY ? session->playthrough.saving->dialog : NULL;

        if (screen == SCREEN_PLAY)
            screen = run_play(session);
        else
            screen = run_game_menu(
                session, screen == SCREEN_TITLE ? title_menu(arena) : saves_menu(arena, dialog),
                screen);
    }
}

bool begin_once_mended(struct session *session)
{
    const struct play_request *request = session->request;

    do {
        if (!run_error_screen(session->settings.errors, request->watch))
            return false;
        show_errors(session, or_exit(emobet_problems_new()));
    } while (prepare_requested_game(request, session->settings.errors, &session->playthrough) !=
             EMOBET_OK);
    notify_of(session->settings.errors);
    session->settings.errors = NULL;
    playthrough_begin(&session->playthrough);
    notify(play_script(request, &session->playthrough));
    return true;
}
