/* Recall, forget and tell, and the recall that a meeting prompts. */
#include "affect/ties.h"
#include "game/walker.h"

static bool is_about(const struct memory *memory, struct topic topic)
{
    return topic.index == (topic.is_person ? memory->by : memory->event);
}

/* Start with only the first two. Of two that are as strong, the later wins. */
struct strongest {
    struct moment moment;
    bool is_meeting;
    struct memory *memory;
    double strength;
};

static void consider(struct strongest *best, struct memory *memory)
{
    double strength = memory_strength(memory, best->moment);

    if (best->is_meeting && memory->offence.hurt > 0 && !is_forgiven(best->moment.model, memory))
        strength *= best->moment.model->memories.rancour;
    if (strength >= best->strength) {
        best->memory = memory;
        best->strength = strength;
    }
}

static struct memory *strongest_about(const emobet_game *game, uint32_t npc, struct topic topic,
                                      bool is_meeting)
{
    const struct memories *memories = &game->npc_states[npc].memories;
    struct strongest best = {.moment = game_moment(game, npc), .is_meeting = is_meeting};

    for (uint32_t i = 0; i < memories->count; i++)
        if (is_about(&memories->items[i], topic))
            consider(&best, &memories->items[i]);
    return best.memory;
}

struct memory *game_strongest_memory(const emobet_game *game, uint32_t npc, struct topic topic)
{
    return strongest_about(game, npc, topic, false);
}

/* Personality was applied when the emotion was first felt, so it is not applied again. */
static void relive(emobet_game *game, uint32_t npc, struct memory *memory)
{
    struct feelings felt = {0};

    if (!memory)
        return;
    feelings_add(&felt, memory->emotion, memory_recall(memory, game_moment(game, npc)));
    game_feel(game, npc, &felt,
              (struct elicitor){.cause = game->story->event_names.list.items[memory->event],
                                .recalled = true,
                                .teller = PERSON_NOBODY});
}

void recall_memory(emobet_game *game)
{
    uint32_t npc = require_npc(game);

    if (npc == PERSON_NOBODY)
        return;

    struct memory *memory = game_strongest_memory(game, npc, game->strand->node->memory.topic);

    note_decision(game);
    relive(game, npc, memory);
    finish(game, memory ? SUCCESS : SKIPPED);
}

void forget_memory(emobet_game *game)
{
    uint32_t npc = require_npc(game);
    struct memory *memory;

    while (npc != PERSON_NOBODY &&
           (memory = game_strongest_memory(game, npc, game->strand->node->memory.topic)))
        memories_drop(&game->npc_states[npc].memories, memory);
    finish(game, SUCCESS);
}

/* Old news is not told, so gossip cannot echo back and forth and grow. */
static const struct memory *best_news(const emobet_game *game, uint32_t teller, uint32_t listener,
                                      struct topic topic)
{
    const struct memories *memories = &game->npc_states[teller].memories;
    struct strongest best = {.moment = game_moment(game, teller)};

    for (uint32_t i = 0; i < memories->count; i++) {
        struct memory *memory = &memories->items[i];
        const struct memory *known = memories_find(&game->npc_states[listener].memories, memory);

        if (is_about(memory, topic) && (!known || known->times < memory->times))
            consider(&best, memory);
    }
    return best.memory;
}

bool game_tell(emobet_game *game, uint32_t teller, uint32_t listener, struct topic topic)
{
    game_update_npc(game, teller);
    game_update_npc(game, listener);

    const struct memory *told = best_news(game, teller, listener, topic);

    if (!told)
        return false;

    double care = told->to == listener ? 1 : game_liking(game, listener, told->to);

    experience(
        game, listener,
        (struct memory){.event = told->event,
                        .by = told->by,
                        .to = told->to,
                        .is_hearsay = true,
                        .is_long_term = told->is_long_term,
                        .teller = teller,
                        .times = told->times,
                        .certainty = hearsay_certainty(told, game_moment(game, teller),
                                                       game_liking(game, listener, teller), care)});
    return true;
}

void tell_memory(emobet_game *game)
{
    uint32_t teller = require_npc(game);
    bool told =
        teller != PERSON_NOBODY && game_tell(game, teller, game->strand->node->memory.listener,
                                             game->strand->node->memory.topic);

    note_decision(game);
    finish(game, told ? SUCCESS : SKIPPED);
}

static bool has_been_away(const emobet_game *game, uint32_t npc)
{
    return game->minutes - game->npc_states[npc].last_met >= game->story->model->memories.apart;
}

static bool meets_again(const emobet_game *game, uint32_t npc, uint32_t other)
{
    const struct npc_list present = game_present(game, game->strand->presence);

    for (uint32_t i = 0; i < present.count && other != npc; i++)
        if (present.npcs[i] == other)
            return has_been_away(game, npc) || has_been_away(game, other);
    return false;
}

static struct memory *strongest_of_the_others(const emobet_game *game, uint32_t npc)
{
    const struct memories *memories = &game->npc_states[npc].memories;
    struct strongest best = {.moment = game_moment(game, npc), .is_meeting = true};

    for (uint32_t i = 0; i < memories->count; i++)
        if (meets_again(game, npc, memories->items[i].by))
            consider(&best, &memories->items[i]);
    return best.memory;
}

/* Two steps for each NPC, since each recall is an event: one of the player, and
 * one of the others present. */
void meet(emobet_game *game)
{
    const struct npc_list present = game_present(game, game->strand->presence);
    uint32_t turn = game->strand->progress++;

    if (turn >= 2 * present.count) {
        for (uint32_t i = 0; i < present.count; i++)
            game->npc_states[present.npcs[i]].last_met = game->minutes;
        if (game->strand->node->kind == NODE_WITH)
            finish(game, SUCCESS);
        else
            move_to(game, game->strand->node, PHASE_CONTINUE);
        return;
    }

    uint32_t npc = present.npcs[turn / 2];

    game_update_npc(game, npc);
    if (turn % 2 == 1)
        relive(game, npc, strongest_of_the_others(game, npc));
    else if (has_been_away(game, npc))
        relive(game, npc, strongest_about(game, npc, (struct topic){true, PERSON_YOU}, true));
}
