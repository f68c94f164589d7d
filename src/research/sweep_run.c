#include "research/sweep_run.h"

#include "session/script.h"

/* Fifteen digits are the most that R and spreadsheets print as they read them. */
static const uint64_t SEED_LIMIT = UINT64_C(1000000000000000);

const char *const switch_names[2] = {"false", "true"};

const char *const figure_names[FIGURE_COUNT] = {
    "start_pleasure",  "start_arousal",   "start_dominance", "final_pleasure",   "final_arousal",
    "final_dominance", "center_pleasure", "center_arousal",  "center_dominance", "felt",
    "moved_pleasure",  "moved_arousal",   "moved_dominance", "moved_distance",   "turns",
};

const char *const run_outcome_names[RUN_OUTCOME_COUNT] = {"ended", "stopped", "failed", "fault",
                                                          "no_such_option"};

uint32_t sample_level(const struct sweep_plan *plan, uint64_t sample, uint32_t factor)
{
    uint64_t point = sample / plan->repeats;

    for (uint32_t later = factor + 1; later < plan->factors.count; later++)
        point /= MAX(plan->factors.items[later].values.levels.count, 1);
    return (uint32_t)(point % plan->factors.items[factor].values.levels.count);
}

/* What the run draws the factor from. False if the plan leaves it alone. */
static bool planned_range(const struct sweep_plan *plan, uint64_t run, uint32_t factor,
                          struct bounds *range)
{
    const struct factor_values *values = &plan->factors.items[factor].values;

    if (factor == plan->paired)
        range->low = range->high = plan->paired_levels[run % PAIR_SIDES];
    else if (values->levels.count > 0)
        range->low = range->high =
            values->levels.items[sample_level(plan, run / sweep_variants(plan), factor)];
    else
        *range = (struct bounds){values->low, values->high};
    return factor == plan->paired || values->levels.count > 0 || values->has_range;
}

/* Each has a stream of its own, so that varying one more changes no other draw. */
double model_value(const struct sweep_plan *plan, const struct sweep_run *run, uint32_t factor)
{
    struct rng rng = rng_stream(run->seed, plan->factors.items[factor].name);
    struct bounds range;

    planned_range(plan, run->number, factor, &range);
    return rng_between(&rng, range.low, range.high);
}

struct names story_endings(struct arena *arena, const emobet_story *story)
{
    struct names endings = {0};

    FOR_NODES (node, story)
        if (node->kind == NODE_END && node->name != NO_INDEX)
            names_intern(arena, &endings, slice_of(story->strings.list.items[node->name]));
    return endings;
}

struct sweep_player *sweep_player_new(struct arena *arena, const struct sweep_plan *plan,
                                      const emobet_story *story, uint32_t npc)
{
    struct sweep_player *player = NEW(arena, struct sweep_player);

    *player = (struct sweep_player){plan, *story, npc, NEW_ARRAY(arena, uint32_t, plan->most_turns),
                                    *story->model};
    player->story.npcs =
        arena_duplicate(arena, story->npcs, story_npc_count(story) * sizeof(struct npc));
    for (uint32_t i = 0; i < story_npc_count(story); i++) {
        struct npc *own = &player->story.npcs[i];

        if (own->past.count > 0)
            own->past.items =
                arena_duplicate(arena, own->past.items, own->past.count * sizeof(struct memory));
    }
    return player;
}

/* Scrambled, so that sweeps with neighbouring seeds share no samples. */
static uint64_t sample_seed(const struct sweep_plan *plan, uint64_t sample)
{
    struct rng rng = {rng_stream(plan->seed, "sweep").state + sample};

    return rng_next(&rng) % SEED_LIMIT;
}

/* As an edit of the NPC's file would. The game draws the ranges from its seed,
 * which is why a sample's runs agree on them. */
static void vary_npc(const struct sweep_plan *plan, uint64_t run, struct mind_config *mind_config)
{
    struct bounds range;

    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (planned_range(plan, run, trait, &range)) {
            mind_config->personality.low.trait[trait] = range.low;
            mind_config->personality.high.trait[trait] = range.high;
        }
    }
    mind_config->dynamics = variant_dynamics(plan, (unsigned)(run % sweep_variants(plan)));
}

static void add_pad(struct sweep_run *run, enum figure first, struct pad pad)
{
    for (unsigned axis = 0; axis < AXIS_COUNT; axis++)
        run->figures[first + axis] += pad.axis[axis];
}

static void measure_step(const char *emotion, const emobet_event *event, struct sweep_run *run)
{
    double felt = 0;

    for (size_t i = 0; i < event->emotion_count; i++)
        if (!emotion || strcmp(event->emotions[i].name, emotion) == 0)
            felt += event->emotions[i].intensity;
    run->figures[FIGURE_FELT] += felt;
    if (felt > 0)
        add_pad(run, FIGURE_MOVED,
                pad_subtract(inner_pad(event->mood), inner_pad(event->mood_before)));
}

static const emobet_event *play_turn(const struct sweep_player *player, emobet_game *game,
                                     struct sweep_run *run)
{
    const emobet_event *event;
    uint32_t kept = 0;

    while (!event_ends_turn(event = next_without_asking(game, &kept)))
        if (event->kind == EMOBET_EVENT_EMOTION && game->event_person == player->npc)
            measure_step(player->plan->emotion, event, run);
    return event;
}

static enum run_outcome play_out(struct sweep_player *player, emobet_game *game,
                                 struct sweep_run *run)
{
    const struct sweep_plan *plan = player->plan;
    struct rng rng = rng_stream(run->seed, "player");
    const emobet_event *event;

    while ((event = play_turn(player, game, run))->kind == EMOBET_EVENT_CHOICE) {
        if (run->choice_count == plan->most_turns)
            return RUN_STOPPED;

        uint32_t option = plan->is_scripted ? plan->script.items[run->choice_count]
                                            : rng_below(&rng, (uint32_t)event->option_count);

        if (emobet_game_choose(game, option) != EMOBET_OK)
            return RUN_NO_SUCH_OPTION;
        player->choices[run->choice_count++] = option;
    }
    if (event->kind == EMOBET_EVENT_ASK)
        return RUN_STOPPED;
    if (event->kind == EMOBET_EVENT_FAULT)
        return RUN_FAULT;
    if (event->text)
        run->ending = names_find(&plan->endings, slice_of(event->text));
    return game->strand->outcome == FAILURE ? RUN_FAILED : RUN_ENDED;
}

bool sweep_play(struct sweep_player *player, uint64_t number, emobet_problems *problems,
                struct sweep_run *run)
{
    const struct sweep_plan *plan = player->plan;
    uint64_t sample = number / sweep_variants(plan);

    *run = (struct sweep_run){.number = number,
                              .seed = sample_seed(plan, sample),
                              .ending = NO_INDEX,
                              .choices = player->choices};
    if (varies_model(plan))
        vary_model(player, run);
    vary_npc(plan, number, &player->story.npcs[player->npc].mind_config);

    emobet_game *game = emobet_game_new(&player->story, run->seed);

    if (!game)
        return false;

    const struct mind *mind = &game->minds[player->npc];

    run->personality = mind->personality;
    add_pad(run, FIGURE_START, mind->mood);
    run->outcome = play_out(player, game, run);
    game_update_npc(game, player->npc);
    add_pad(run, FIGURE_FINAL, mind->mood);
    add_pad(run, FIGURE_CENTER, center_position(mind_center(mind)));
    run->figures[FIGURE_DISTANCE] = pad_length(figures_pad(run, FIGURE_MOVED));
    run->figures[FIGURE_TURNS] = run->choice_count;
    if (problems)
        emobet_game_report(game, problems);
    emobet_game_free(game);
    return true;
}
