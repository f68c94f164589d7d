/* Gives each run of a sweep its own model, without compiling the story again.
 *
 * The compiler works three things out from the model: the half-lives that an NPC does not give,
 * traits of 0 if it has no personality, and the hurt of each written memory. They are worked out
 * again here for every run. A compiled story does not say which half-lives an NPC gave, so it is
 * compiled once more under another model: those that stay the same are the NPC's own. */
#include "affect/ties.h"
#include "research/sweep_run.h"

static double other_than(double minutes)
{
    return minutes == 1 ? 2 : 1;
}

static struct model_choice unlike(struct arena *arena, const struct model *model)
{
    struct half_lives usual = default_mind_config(model).half_lives;

    return (struct model_choice){
        model_names[model->base],
        arena_format(
            arena, "feelings.emotion_half_life=%g,feelings.mood_half_life=%g,memories.half_life=%g",
            other_than(usual.emotion), other_than(usual.mood), other_than(usual.memory))};
}

static double if_same(double one, double other)
{
    return one == other ? one : 0;
}

static struct mind_config own_config(const struct mind_config *one, const struct mind_config *other)
{
    return (struct mind_config){
        .personality = other->personality,
        .half_lives = {if_same(one->half_lives.emotion, other->half_lives.emotion),
                       if_same(one->half_lives.mood, other->half_lives.mood),
                       if_same(one->half_lives.memory, other->half_lives.memory)}};
}

emobet_status find_own_configs(struct arena *arena, const char *dialog,
                               struct story_options options, const emobet_story *story,
                               struct sweep_plan *plan)
{
    emobet_story *other;

    plan->own_configs = NEW_ARRAY(arena, struct mind_config, story_npc_count(story));
    options.model = unlike(arena, story->model);

    emobet_status status = story_open_with(dialog, &options, NULL, &other);

    if (status != EMOBET_OK)
        return status;
    for (uint32_t i = 0; i < MIN(story_npc_count(story), story_npc_count(other)); i++)
        plan->own_configs[i] = own_config(&story->npcs[i].mind_config, &other->npcs[i].mind_config);
    emobet_story_free(other);
    return EMOBET_OK;
}

static double own_or(double own, double usual)
{
    return own > 0 ? own : usual;
}

/* A mind that starts under a model without personality drops its traits by itself. */
static void follow_model(const struct model *model, const struct mind_config *own, struct npc *npc)
{
    struct half_lives usual = default_mind_config(model).half_lives;

    npc->mind_config.model = model;
    npc->mind_config.personality = own->personality;
    npc->mind_config.half_lives = (struct half_lives){
        own_or(own->half_lives.emotion, usual.emotion), own_or(own->half_lives.mood, usual.mood),
        own_or(own->half_lives.memory, usual.memory)};
    for (uint32_t i = 0; i < npc->past.count; i++)
        npc->past.items[i].offence = presumed_offence(model, &npc->past.items[i]);
}

void vary_model(struct sweep_player *player, const struct sweep_run *run)
{
    const struct sweep_plan *plan = player->plan;

    for (uint32_t i = TRAIT_COUNT; i < plan->factors.count; i++) {
        const struct factor *factor = &plan->factors.items[i];
        double value = model_value(plan, run, i);

        if (factor->kind == FACTOR_SWITCH)
            player->model.lacks[factor->index] = value == 0;
        else
            *parameter_in(&player->model, parameter_at(factor->index)) = value;
    }
    player->story.model = &player->model;
    for (uint32_t i = 0; i < story_npc_count(&player->story); i++)
        follow_model(&player->model, &plan->own_configs[i], &player->story.npcs[i]);
}
