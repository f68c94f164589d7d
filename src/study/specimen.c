#include "study/specimen.h"

#include "format/lone_npc.h"
#include "format/plutchik_reader.h"
#include "format/quantities.h"
#include "format/routine_reader.h"
#include "town/village_names.h"

struct examination {
    const struct specimen_request *request;
    struct specimen *specimen;
};

static struct lone_npc anyone(void)
{
    struct lone_npc lone = {
        .npc = {
            .nature = default_nature(),
            .temper = default_temper(),
            .lifestyle = {.exists = true, .draws_job = true, .draws_habits = true, .job = NONE}}};

    lone.npc.nature.personality =
        (struct personality_range){{{-1, -1, -1, -1, -1}}, {{1, 1, 1, 1, 1}}};
    return lone;
}

/* To two decimals, so that the sheet and the file show the very NPC that was drawn. */
static void draw_mind(struct arena *arena, struct specimen *specimen, struct rng *rng)
{
    struct nature *fixed = arena_duplicate(arena, &specimen->npc->nature, sizeof *fixed);
    struct personality drawn = personality_draw(&fixed->personality, rng);

    for (int i = 0; i < TRAIT_COUNT; i++)
        drawn.trait[i] = clamp(round(drawn.trait[i] * 100) / 100 + 0.0,
                               fixed->personality.low.trait[i], fixed->personality.high.trait[i]);
    fixed->personality = (struct personality_range){drawn, drawn};
    mind_start(&specimen->mind, fixed, rng);
}

static void take_alone(struct loader *loader, const struct specimen_request *request,
                       struct specimen *specimen)
{
    const struct routines *routines = read_routines(loader, request->table, NULL);
    struct lone_npc lone =
        request->path ? read_lone_npc(loader, request->path, NULL, routines) : anyone();
    struct rng rng = rng_stream(request->seed, "specimen");

    if (loader->errors)
        loader_give_up(loader);
    specimen->name = request->path
                         ? lone.name
                         : arena_format(loader->kept, "%s", village_name(request->seed, 0).full);
    specimen->routines = routines;
    specimen->npc = arena_duplicate(loader->kept, &lone.npc, sizeof lone.npc);
    draw_mind(loader->kept, specimen, &rng);
    specimen->villager = lone_villager(routines, &lone.npc.lifestyle, request->seed);
    specimen->yaml = specimen_as_yaml(loader->kept, specimen, lone.written);
}

static void take_from_cast(const emobet_game *game, uint32_t npc, struct specimen *specimen)
{
    specimen->name = story_person_name(game->story, npc);
    specimen->story = game->story;
    specimen->index = npc;
    specimen->routines = game->story->routines;
    specimen->npc = &game->story->npcs[npc];
    specimen->mind = game->minds[npc];
    specimen->villager = game->lives[npc].villager;
}

/* The story's event that was probably meant, unless a Plutchik emotion is as near. */
static bool is_misspelt_event(const emobet_story *story, struct guess *guess)
{
    struct slice rest = guess->typed;
    struct guess emotion = {.typed = slice_take_word(&rest)};

    for (unsigned i = 0; i < PETAL_COUNT * PETAL_LEVELS; i++)
        guess_offer(&emotion, wheel_word(i));
    guess_offer_names(guess, &story->event_names);
    return guess->best && (!emotion.best || guess->distance < emotion.distance);
}

static const struct stimulus *stimulus_for(struct loader *loader, const struct specimen *specimen,
                                           const struct item *event)
{
    const emobet_story *story = specimen->story;
    uint32_t own = story ? names_find(&story->event_names, event->text) : NO_INDEX;
    struct guess guess = {.typed = event->text};

    if (story && own == NO_INDEX && is_misspelt_event(story, &guess)) {
        report_unknown(loader, event->at, "unknown event", &guess, NULL);
        return NULL;
    }
    if (own == NO_INDEX)
        return read_stimulus(loader, event);

    const struct stimulus *stimulus = story_stimulus(story, specimen->index, own);

    if (!stimulus)
        report_warning(loader, event->at, "this event has no 'stimulus', so it causes no reaction");
    return stimulus;
}

static struct item part_item(struct loader *loader, const struct item *whole, struct slice part)
{
    return (struct item){.kind = ITEM_SCALAR,
                         .plain = true,
                         .at = place_in(whole, part.start),
                         .text = slice_of(arena_text(&loader->scratch, part.start, part.length))};
}

static struct response respond(struct loader *loader, const struct specimen *specimen,
                               const struct parts *parts, struct stirring before)
{
    const struct temper *temper = &specimen->npc->temper;
    struct response response = {
        .event = arena_text(loader->kept, parts->text.start, parts->text.length), .after = before};
    struct slice rest = parts->text;
    bool waits = slice_is_keyword(slice_take_word(&rest), "wait") && rest.length > 0;
    struct item item = part_item(loader, parts->item, waits ? rest : parts->text);
    const struct stimulus *stimulus = waits ? NULL : stimulus_for(loader, specimen, &item);

    if (waits)
        stirring_wait(&response.after, temper, read_duration(loader, &item));
    if (stimulus)
        stirring_add(&response.after, temper,
                     reaction_to(stimulus, &specimen->mind.personality, &temper->factors), 1);
    for (int i = 0; i < WHEEL_AXES; i++)
        response.change.axis[i] = response.after.wheel.axis[i] - before.wheel.axis[i];
    return response;
}

static void respond_to_all(struct loader *loader, struct specimen *specimen,
                           const struct item *events)
{
    struct stirring stirring = stirring_start(&specimen->npc->temper);

    if (has_decimal_comma(loader, events))
        return;
    for (struct parts parts = parts_of(loader, events, "events, such as 'rage, trust 0.4'");
         next_part(loader, &parts);) {
        struct response response = respond(loader, specimen, &parts, stirring);

        PUSH(loader->kept, specimen->responses, response);
        stirring = response.after;
    }
}

static void examine(struct loader *loader, void *subject)
{
    const struct examination *examination = subject;
    const struct specimen_request *request = examination->request;

    if (request->game)
        take_from_cast(request->game, request->index, examination->specimen);
    else
        take_alone(loader, request, examination->specimen);
    if (request->events)
        respond_to_all(loader, examination->specimen,
                       argument_item(loader, "--events", request->events));
}

emobet_status examine_npc(struct arena *arena, const struct specimen_request *request,
                          emobet_problems *problems, struct specimen *specimen)
{
    *specimen = (struct specimen){.seed = request->seed};
    return loader_run(arena, problems, examine, &(struct examination){request, specimen});
}
