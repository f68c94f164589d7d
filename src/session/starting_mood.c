/* `--mood`: starts a game with its NPCs in moods of the writer's choosing. */
#include "base/decimal.h"
#include "compile/compiler.h"
#include "session/opening.h"

/* On each axis. These lie well inside their strengths, and inside STEADY_MOOD_LIMIT. */
static const double reach_of_strength[STRENGTH_COUNT] = {0.2, 0.45, 0.75};

static struct pad typical_mood(enum octant octant, enum strength strength)
{
    struct pad mood;

    for (unsigned i = 0; i < AXIS_COUNT; i++)
        mood.axis[i] = (octant >> (AXIS_COUNT - 1 - i) & 1 ? -1 : 1) * reach_of_strength[strength];
    return mood;
}

static struct pad read_named_mood(struct loader *loader, const struct item *item, struct slice text)
{
    size_t errors = loader->errors;
    mood_set moods = resolve_moods(loader, item, text);

    for (enum octant octant = 0; octant < OCTANT_COUNT; octant++) {
        if (moods == MOODS_IN_OCTANT(octant))
            return typical_mood(octant, MODERATELY);
        for (enum strength strength = 0; strength < STRENGTH_COUNT; strength++)
            if (moods == (MOODS_IN_OCTANT(octant) & MOODS_OF_STRENGTH(strength)))
                return typical_mood(octant, strength);
    }
    if (moods != 1U << MOOD_NEUTRAL && loader->errors == errors)
        report(loader, place_in(item, text.start),
               "'%.*s' is more than one mood; name one, such as 'fully hostile'", SLICE_ARGS(text));
    return (struct pad){{0}};
}

static struct pad read_point(struct loader *loader, const struct item *item, struct slice text)
{
    struct slice rest = text;
    struct slice part;
    struct pad mood = {{0}};
    bool fine = true;

    for (int i = 0; i < AXIS_COUNT && fine; i++)
        fine = slice_split(&rest, ',', &part) && decimal_parse(part, &mood.axis[i]);
    if (!fine || slice_split(&rest, ',', &part) || pad_reach(mood) > 1)
        report(loader, place_in(item, text.start),
               "expected a mood such as 'fully hostile', or three numbers from -1 to 1 such as "
               "-0.5,0.2,0.1");
    return mood;
}

/* A scene may start with narration before it says who is there, so a copy plays ahead to the first
 * `mood` step or menu. */
static uint32_t first_npc_met(struct loader *loader, const emobet_game *game)
{
    emobet_game *scout = emobet_game_clone(game);
    const emobet_event *event;

    if (!scout)
        arena_exhausted(&loader->scratch);
    do
        event = emobet_game_next(scout);
    while (event->kind != EMOBET_EVENT_BRANCH && !event_ends_turn(event));

    uint32_t npc = scout->strand->presence.npc;

    emobet_game_free(scout);
    return npc < story_npc_count(game->story) ? npc : 0;
}

/* Takes "NAME=" off the text. NO_INDEX once it has reported why. */
static uint32_t take_npc(struct loader *loader, const struct item *item, struct slice *text,
                         const emobet_game *game)
{
    const char *equals = slice_find(*text, "=");

    if (!equals)
        return first_npc_met(loader, game);

    struct guess guess = {.typed = slice_trim(slice_between(text->start, equals))};
    uint32_t npc = names_find(&game->story->npc_names, guess.typed);

    *text = slice_trim(slice_between(equals + 1, slice_end(*text)));
    if (npc == NO_INDEX) {
        guess_offer_names(&guess, &game->story->npc_names);
        report_unknown(loader, place_in(item, guess.typed.start), "the cast has no", &guess, NULL);
    }
    return npc;
}

static void read_starting_moods(struct loader *loader, const struct item *item, emobet_game *game)
{
    bool *is_set = NEW_ARRAY(&loader->scratch, bool, story_npc_count(game->story));
    struct slice rest = item->text;

    if (story_npc_count(game->story) == 0) {
        report(loader, item->at, "this story has no cast, so nobody can start in a mood");
        return;
    }
    for (struct slice text; slice_split(&rest, ';', &text);) {
        struct place at = place_in(item, text.start);
        uint32_t npc = take_npc(loader, item, &text, game);
        bool is_point = text.length == 0 || is_one_of(text.start[0], "+-.0123456789");
        struct pad mood =
            is_point ? read_point(loader, item, text) : read_named_mood(loader, item, text);

        if (npc == NO_INDEX)
            continue;
        if (is_set[npc])
            report(loader, at, "'%s' is given two moods", story_person_key(game->story, npc));
        is_set[npc] = true;
        mind_set_mood(&game->minds[npc], pad_limit(mood, 1));
    }
}

struct request {
    emobet_game *game;
    const char *moods, *origin;
};

static void read_request(struct loader *loader, void *subject)
{
    const struct request *request = subject;

    read_starting_moods(loader, argument_item(loader, request->origin, request->moods),
                        request->game);
}

emobet_status set_starting_moods(emobet_game *game, const char *moods, const char *origin,
                                 emobet_problems *problems)
{
    struct request request = {game, moods, origin};
    struct arena arena = {0};
    emobet_status status = loader_run(&arena, problems, read_request, &request);

    arena_free(&arena);
    return status;
}
