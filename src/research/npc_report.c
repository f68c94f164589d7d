#include "research/npc_report.h"

#include "compile/open.h"
#include "routine/reader.h"
#include "routine/village_names.h"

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

static void take_from_cast(struct arena *arena, emobet_game *game, uint32_t npc,
                           struct npc_report *npc_report)
{
    npc_report->name = arena_format(arena, "%s", game_person_name(game, npc));
    npc_report->story = game->story;
    npc_report->index = npc;
    npc_report->routines = game->story->routines;
    npc_report->npc = &game->story->npcs[npc];
    npc_report->mind = game->minds[npc];
    npc_report->villager = game->npc_states[npc].villager;
}

static void examine(struct loader *loader, void *subject)
{
    const struct examination *examination = subject;
    const struct npc_report_request *request = examination->request;

    if (request->game)
        take_from_cast(loader->kept, request->game, request->index, examination->npc_report);
    else
        take_alone(loader, request, examination->npc_report);
    if (request->events)
        play_events(loader, examination->npc_report,
                    argument_item(loader, "--events", request->events));
}

emobet_status make_npc_report(struct arena *arena, const struct npc_report_request *request,
                              emobet_problems *problems, struct npc_report *npc_report)
{
    *npc_report = (struct npc_report){.seed = request->seed};
    return loader_run(arena, problems, examine, &(struct examination){request, npc_report});
}
