/* Starts, forks, drops and enters strands. runs.h says what they are. */
#include "game/walker.h"

void enter_conversation(emobet_game *game, uint32_t number)
{
    game->focus = number;
    game->behaving = PERSON_NOBODY;
    game->talk = &game->talks[number];
    game->layout = &game->conversation_layout;
    game->run = conversation_numbered(game, number);
    game->marks = game->story_marks;
    game->tallies = game->story_tallies;
    enter_strand(game, game->run->current);
}

void drop_strands(emobet_game *game, uint32_t strands)
{
    struct run *run = game->run;

    FOR_BITS (index, strands) {
        struct strand *strand = game_strand(game, index);

        if (strand->phase == PHASE_RUNNING)
            strand->outcome = ABORTED;
        if (strand->action)
            run->dropped |= 1U << index;
        if (game->behaving == PERSON_NOBODY &&
            (strand->node->kind == NODE_CHOICE || strand->phase == PHASE_CHOSEN) &&
            !strand->is_trial) {
            game->talk->option_count = 0;
            game->talk->reopens = false;
        }
    }
    run->live &= ~strands;
    run->unreviewed &= ~strands;
}

static uint32_t free_strand(const emobet_game *game)
{
    uint32_t taken = game->run->live | game->run->dropped;

    return taken == UINT32_MAX ? MOST_STRANDS : (uint32_t)__builtin_ctz(~taken);
}

/* One strand of the layout is kept for interruptions, so there is always room for this one. */
void stop_run(emobet_game *game, const struct node *node)
{
    struct presence presence = game->strand->presence;
    drop_strands(game, game->run->live);
    game->run->trunk = (uint8_t)MIN(free_strand(game), MOST_STRANDS - 1);
    game->run->live = 1U << game->run->trunk;
    enter_strand(game, game->run->trunk);
    *game->strand = (struct strand){node, .presence = presence, .phase = PHASE_OVER};
    memset(game->parameters, 0, game->layout->parameter_slots * sizeof *game->parameters);
}

void start_run(emobet_game *game, uint32_t scene, struct presence presence)
{
    stop_run(game, &game->story->scenes[scene]);
    game->run->first_scene = scene;
    game->strand->presence = presence;
    game->strand->phase = PHASE_RUN;
    start_parameters(game, 0, scene);
}

/* As if it had had this tick, and had nothing to do. */
static void start_idle(const emobet_game *game, struct run *run, const struct run_layout *layout)
{
    memset(run, 0, layout->size);
    *run = (struct run){
        .first_scene = game->story->start, .tick = game->ticks, .live = 1, .has_started = true};
    *strand_of(run, layout, 0) =
        (struct strand){&game->story->scenes[game->story->start], .presence.npc = PERSON_NOBODY,
                        .phase = PHASE_OVER};
}

void start_behaviour(emobet_game *game, uint32_t npc)
{
    if (game->behaviour_layout.size == 0)
        return;
    start_idle(game, behaviour_of(game, npc), &game->behaviour_layout);
    if (game_npc(game, npc)->behaviour != NO_INDEX)
        behaviour_of(game, npc)->first_scene = game_npc(game, npc)->behaviour;
}

void add_conversations(emobet_game *game, uint32_t first)
{
    for (uint32_t i = first; i <= game->extras.conversations; i++) {
        start_idle(game, conversation_numbered(game, i), &game->conversation_layout);
        game->talks[i].ending = NO_INDEX;
    }
}

void game_start_at(emobet_game *game, uint32_t scene)
{
    enter_conversation(game, game->focus);
    start_run(game, scene, presence_of(&game->story->first_present));
    game->run->steps = game->minutes_rested = 0;
    game->loop = (struct loop_watch){0};
    game->talk->ending = NO_INDEX;
}

void game_meet_in(emobet_game *game, uint32_t scene, const struct npc_list *npc_list)
{
    game_start_at(game, scene);
    game->talk->company_count = npc_list->count;
    for (uint32_t i = 0; i < npc_list->count; i++)
        game->talk->company[i] = npc_list->npcs[i];
    game->strand->presence = (struct presence){NULL, presence_of(npc_list).npc};
    game->strand->phase = PHASE_MEET;
}

void game_break_off(emobet_game *game)
{
    enter_conversation(game, game->focus);
    stop_run(game, game->strand->node);
}

bool fork_strand(emobet_game *game, const struct node *fork)
{
    const struct strand *parent = game->strand;
    uint8_t parent_index = game->run->current;
    uint32_t index = free_strand(game);

    if (index >= MIN(game->layout->strands, MOST_STRANDS)) {
        game_fault(game, FAULT_TOO_MANY_STRANDS, fork->at);
        return false;
    }
    game->run->live |= 1U << index;
    enter_strand(game, index);
    memcpy(game->strand, parent, game->layout->strand_size);
    game->strand->fork = fork;
    game->strand->fork_depth = parent->call_depth;
    game->strand->parent = parent_index;
    game->strand->action = NULL;
    return true;
}

/* A bit for that strand, and for each that has come from it. */
static uint32_t family_of(const emobet_game *game, uint32_t head)
{
    uint32_t family = 0;

    FOR_BITS (index, game->run->live) {
        uint32_t above = index;

        while (above != head && game_strand(game, above)->fork)
            above = game_strand(game, above)->parent;
        family |= (uint32_t)(above == head) << index;
    }
    return family;
}

void take_over(emobet_game *game)
{
    struct strand *strand = game->strand;
    const struct strand *parent = game_strand(game, strand->parent);

    drop_strands(game, family_of(game, strand->parent) & ~(1U << game->run->current));
    if (game->run->trunk == strand->parent)
        game->run->trunk = game->run->current;
    strand->fork = parent->fork;
    strand->fork_depth = parent->fork_depth;
    strand->parent = parent->parent;
    strand->is_trial = false;
}

void leave_forks(emobet_game *game)
{
    while (game->strand->fork && game->strand->call_depth <= game->strand->fork_depth)
        take_over(game);
}

void end_strand(emobet_game *game)
{
    drop_strands(game, 1U << game->run->current);
    enter_strand(game, game->strand->parent);
}

void share_parameter(emobet_game *game, uint32_t variable)
{
    if (!game->strand->fork || !is_parameter(game->story, variable))
        return;

    const double *value = game_variable(game, variable);
    uint32_t head = game->run->current;

    while (game_strand(game, head)->fork &&
           game_strand(game, head)->fork_depth >= game->strand->call_depth)
        head = game_strand(game, head)->parent;
    FOR_BITS (index, family_of(game, head))
        parameters_of(game_strand(game, index), game->layout)[value - game->parameters] = *value;
}
