/* Puts `struct reasons` into words. */
#include "game/game.h"
#include "play/explain.h"

/* A smaller effect would only clutter the explanation. */
static const double NOTABLE = 0.05;

struct wording {
    struct arena *arena;
    emobet_game *game;
    const char *text;
    const char *subject; /* which emotions the next factors are about, if there are both kinds */
};

static void add_line(struct wording *wording, const char *line)
{
    wording->text = arena_format(wording->arena, "%s\n%s", wording->text, line);
}

static void add_factor(struct wording *wording, double factor, const char *cause)
{
    if (fabs(factor - 1) >= NOTABLE)
        add_line(wording,
                 arena_format(wording->arena, "%s%.0f%% %s, because %s", wording->subject,
                              100 * fabs(factor - 1), factor < 1 ? "less" : "more", cause));
}

static const char *how_often(double repeats)
{
    static const char *const causes[] = {
        "it has happened before lately", "it is the second time lately",
        "it is the third time lately", "it is the fourth time lately",
        "it has happened so often lately"};

    return causes[lround(MIN(repeats, 4))];
}

static bool feels_any(const emobet_game *game, bool pleasant)
{
    for (size_t i = 0; i < game->event.emotion_count; i++)
        for (enum emotion emotion = 0; emotion < UNDEFINED; emotion++)
            if (game->emotions[i].name == emotion_names[emotion] &&
                is_pleasant(game->story->model, emotion) == pleasant)
                return true;
    return false;
}

static const char *name_of(emobet_game *game, uint32_t person)
{
    return person == PERSON_YOU ? "you" : game_person_name(game, person);
}

static void add_factors(struct wording *wording, bool pleasant)
{
    const struct reasons *reasons = &wording->game->reasons;
    const struct slant *slant = &reasons->slant;
    const char *doer = pleasant                 ? "it comes from someone disliked"
                       : slant->doer[false] < 1 ? "a friend may tease"
                                                : "it comes from a friend";

    if (!feels_any(wording->game, pleasant))
        return;
    if (feels_any(wording->game, !pleasant))
        wording->subject = pleasant ? "the good in it: " : "the bad in it: ";
    if (pleasant)
        add_factor(wording, slant->wear, how_often(reasons->repeats));
    add_factor(wording, slant->doer[pleasant], doer);
    add_factor(wording, slant->mood[pleasant],
               slant->mood[true] > 1 ? "of a good mood" : "of a bad mood");
    if (pleasant && reasons->grudge >= NOTABLE && reasons->mended == 0)
        add_line(wording, "a wrong that is not mended holds the liking down");
}

static void add_amends(struct wording *wording)
{
    const emobet_story *story = wording->game->story;
    const struct reasons *reasons = &wording->game->reasons;

    add_line(wording,
             arena_format(wording->arena, "it takes back %.0f%% of '%s', which is %sforgiven%s",
                          100 * reasons->mended, story->event_names.list.items[reasons->offence],
                          reasons->mended < story->model->apology.forgiven ? "not " : "",
                          reasons->apologies > 1 ? "; it is not the first apology" : ""));
}

const char *list_reasons(struct arena *arena, emobet_game *game)
{
    const struct reasons *reasons = &game->reasons;
    struct wording wording = {arena, game, "", ""};

    if (!reasons->is_appraised)
        return "";
    if (reasons->mended > 0)
        add_amends(&wording);
    if (reasons->to != game->event_person && reasons->slant.stake >= NOTABLE && reasons->size > 0)
        add_line(&wording, arena_format(arena, "what befalls %s counts %.0f%% as their own",
                                        name_of(game, reasons->to), 100 * reasons->slant.stake));
    if (reasons->size > 0 || reasons->mended == 0) {
        add_factors(&wording, false);
        add_factors(&wording, true);
    }
    if (reasons->slant.gravity >= NOTABLE && game->story->model->feelings.lingering > 0)
        add_line(&wording, "it is grave, so it lingers");
    else if (reasons->is_open && game->story->model->feelings.suspense > 0)
        add_line(&wording, "it stays felt until it is settled");
    return wording.text;
}
