#include "research/npc_report.h"

#include "compile/compiler.h"
#include "compile/open.h"
#include "routine/reader.h"
#include "routine/village_names.h"
#include "yaml/fields.h"

struct examination {
    const struct npc_report_request *request;
    struct npc_report *npc_report;
};

static struct lone_npc anyone(void)
{
    struct lone_npc lone = {
        .npc = {.mind_config = default_mind_config(&classic_model),
                .plutchik_config = default_plutchik_config(),
                .routine_config = {
                    .exists = true, .draws_job = true, .draws_traits = true, .job = NONE}}};

    lone.npc.mind_config.personality =
        (struct personality_range){{{-1, -1, -1, -1, -1}}, {{1, 1, 1, 1, 1}}};
    return lone;
}

/* To two decimals, so that the sheet and the file show the very NPC that was drawn. */
static void draw_mind(struct arena *arena, struct npc_report *npc_report, struct rng *rng)
{
    struct mind_config *fixed =
        arena_duplicate(arena, &npc_report->npc->mind_config, sizeof *fixed);
    struct personality drawn = personality_draw(&fixed->personality, rng);

    for (int i = 0; i < TRAIT_COUNT; i++)
        drawn.trait[i] = clamp(round(drawn.trait[i] * 100) / 100 + 0.0,
                               fixed->personality.low.trait[i], fixed->personality.high.trait[i]);
    fixed->personality = (struct personality_range){drawn, drawn};
    mind_start(&npc_report->mind, fixed, rng);
}

static void take_alone(struct loader *loader, const struct npc_report_request *request,
                       struct npc_report *npc_report)
{
    const struct routines *routines = read_routines(loader, request->table, NULL);
    struct lone_npc lone =
        request->path ? read_lone_npc(loader, request->path, NULL, routines) : anyone();
    struct rng rng = rng_stream(request->seed, "specimen");

    if (loader->errors)
        loader_give_up(loader);
    npc_report->name = request->path
                           ? lone.name
                           : arena_format(loader->kept, "%s", village_name(request->seed, 0).full);
    npc_report->routines = routines;
    npc_report->npc = arena_duplicate(loader->kept, &lone.npc, sizeof lone.npc);
    draw_mind(loader->kept, npc_report, &rng);
    npc_report->villager = lone_villager(routines, &lone.npc.routine_config, request->seed);
    npc_report->yaml = npc_report_as_yaml(loader->kept, npc_report, lone.written);
}

static void take_from_cast(const emobet_game *game, uint32_t npc, struct npc_report *npc_report)
{
    npc_report->name = story_person_name(game->story, npc);
    npc_report->story = game->story;
    npc_report->index = npc;
    npc_report->routines = game->story->routines;
    npc_report->npc = &game->story->npcs[npc];
    npc_report->mind = game->minds[npc];
    npc_report->villager = game->npc_states[npc].villager;
}

/* The story's event that was probably meant, unless a Plutchik emotion is as near. */
static bool is_misspelt_event(const emobet_story *story, struct guess *guess)
{
    struct slice rest = guess->typed;
    struct guess emotion = {.typed = slice_take_word(&rest)};

    for (unsigned i = 0; i < BASIC_EMOTION_COUNT * WHEEL_LEVELS; i++)
        guess_offer(&emotion, wheel_word(i));
    guess_offer_names(guess, &story->event_names);
    return guess->best && (!emotion.best || guess->distance < emotion.distance);
}

static const struct stimulus *
stimulus_for(struct loader *loader, const struct npc_report *npc_report, const struct item *event)
{
    const emobet_story *story = npc_report->story;
    uint32_t own = story ? names_find(&story->event_names, event->text) : NO_INDEX;
    struct guess guess = {.typed = event->text};

    if (story && own == NO_INDEX && is_misspelt_event(story, &guess)) {
        report_unknown(loader, event->at, "unknown event", &guess, NULL);
        return NULL;
    }
    if (own == NO_INDEX)
        return read_stimulus(loader, event);

    const struct stimulus *stimulus = story_stimulus(story, npc_report->index, own);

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

static struct response respond(struct loader *loader, const struct npc_report *npc_report,
                               const struct parts *parts, struct plutchik_state before)
{
    const struct plutchik_config *plutchik_config = &npc_report->npc->plutchik_config;
    struct response response = {
        .event = arena_text(loader->kept, parts->text.start, parts->text.length), .after = before};
    struct slice rest = parts->text;
    bool waits = slice_is_keyword(slice_take_word(&rest), "wait") && rest.length > 0;
    struct item item = part_item(loader, parts->item, waits ? rest : parts->text);
    const struct stimulus *stimulus = waits ? NULL : stimulus_for(loader, npc_report, &item);

    if (waits)
        plutchik_wait(&response.after, plutchik_config, read_duration(loader, &item));
    if (stimulus)
        plutchik_add(
            &response.after, plutchik_config,
            reaction_to(stimulus, &npc_report->mind.personality, &plutchik_config->factors), 1);
    for (int i = 0; i < WHEEL_AXES; i++)
        response.change.axis[i] = response.after.wheel.axis[i] - before.wheel.axis[i];
    return response;
}

static void respond_to_all(struct loader *loader, struct npc_report *npc_report,
                           const struct item *events)
{
    struct plutchik_state plutchik = plutchik_start(&npc_report->npc->plutchik_config);

    if (has_decimal_comma(loader, events))
        return;
    for (struct parts parts = parts_of(loader, events, "events, such as 'rage, trust 0.4'");
         next_part(loader, &parts);) {
        struct response response = respond(loader, npc_report, &parts, plutchik);

        PUSH(loader->kept, npc_report->responses, response);
        plutchik = response.after;
    }
}

static void examine(struct loader *loader, void *subject)
{
    const struct examination *examination = subject;
    const struct npc_report_request *request = examination->request;

    if (request->game)
        take_from_cast(request->game, request->index, examination->npc_report);
    else
        take_alone(loader, request, examination->npc_report);
    if (request->events)
        respond_to_all(loader, examination->npc_report,
                       argument_item(loader, "--events", request->events));
}

emobet_status make_npc_report(struct arena *arena, const struct npc_report_request *request,
                              emobet_problems *problems, struct npc_report *npc_report)
{
    *npc_report = (struct npc_report){.seed = request->seed};
    return loader_run(arena, problems, examine, &(struct examination){request, npc_report});
}
