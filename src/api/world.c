/* What a host may do to the world that its conversations and behaviours share. */
#include "game/walker.h"

/* PERSON_NOBODY if it is unknown or has been removed. */
static uint32_t npc_in_the_game(const emobet_game *game, const char *key)
{
    uint32_t npc = game_find_npc(game, key);

    return npc != PERSON_NOBODY && game->npc_states[npc].standing == IN_THE_GAME ? npc
                                                                                 : PERSON_NOBODY;
}

static bool end_action_in(struct run *run, const struct run_layout *layout, uint32_t npc,
                          const char *action, bool succeeded)
{
    FOR_BITS (index, run->live) {
        struct strand *strand = strand_of(run, layout, index);

        if (strand->phase == PHASE_RUNNING && strand->presence.npc == npc && strand->action &&
            strcmp(strand->action, action) == 0) {
            strand->phase = PHASE_ENDING;
            strand->outcome = succeeded ? SUCCESS : FAILURE;
            return true;
        }
    }
    return false;
}

/* With `who:`, any tree can have started it, but the NPC's own is by far the likeliest. */
emobet_status emobet_game_end_action(emobet_game *game, const char *who, const char *action,
                                     bool succeeded)
{
    uint32_t npc = game_find_npc(game, who);
    uint32_t trees = game->behaviour_layout.size > 0 && npc != PERSON_NOBODY ? game->npc_count : 0;
    bool is_found = trees > 0 && end_action_in(behaviour_of(game, npc), &game->behaviour_layout,
                                               npc, action, succeeded);

    for (uint32_t i = 0; !is_found && i <= game->extras.conversations; i++)
        is_found = end_action_in(conversation_numbered(game, i), &game->conversation_layout, npc,
                                 action, succeeded);
    for (uint32_t i = 0; !is_found && npc < story_npc_count(game->story) && i < trees; i++)
        is_found =
            end_action_in(behaviour_of(game, i), &game->behaviour_layout, npc, action, succeeded);
    return is_found ? EMOBET_OK : EMOBET_BAD_CALL;
}

/* False if the key names nobody in the game. */
static bool find_person(const emobet_game *game, const char *key, uint32_t *person)
{
    if (!key)
        *person = *person == PERSON_CURRENT ? PERSON_NOBODY : *person;
    else
        *person = strcmp(key, "You") == 0 ? PERSON_YOU : npc_in_the_game(game, key);
    return *person != PERSON_NOBODY || !key || strcmp(key, "nobody") == 0;
}

/* Each must be in the game, and be listed once. */
static bool are_npcs(emobet_game *game, const char *const *keys, size_t count)
{
    size_t listed = 0;

    for (uint32_t npc;
         listed < count && (npc = npc_in_the_game(game, keys[listed])) != PERSON_NOBODY &&
         !game->npc_states[npc].is_listed;
         listed++)
        game->npc_states[npc].is_listed = true;
    for (size_t i = 0; i < listed; i++)
        game->npc_states[game_find_npc(game, keys[i])].is_listed = false;
    return listed == count;
}

static bool make_room(emobet_game *game, uint32_t npcs)
{
    struct game_extras extras = game->extras;

    if (extras.is_open && extras.npcs >= npcs)
        return true;
    extras.is_open = true;
    extras.npcs = npcs > extras.npcs ? MAX(npcs, 2 * extras.npcs) : extras.npcs;
    return game_grow(game, extras);
}

/* A game that has keys of its own is open already, so those of the witnesses cannot move. */
emobet_status emobet_game_raise(emobet_game *game, const char *event, const char *by,
                                const char *to, const char *const *witnesses, size_t count)
{
    uint32_t index = names_find(&game->story->event_names, slice_of(event));

    if (index == NO_INDEX)
        return EMOBET_BAD_CALL;

    struct memory news = {index,
                          game->story->events.items[index].by,
                          game->story->events.items[index].to,
                          .teller = PERSON_NOBODY,
                          .times = 1,
                          .certainty = 1};

    if (!find_person(game, by, &news.by) || !find_person(game, to, &news.to) ||
        !are_npcs(game, witnesses, count))
        return EMOBET_BAD_CALL;
    if (!make_room(game, 0))
        return EMOBET_NO_MEMORY;
    game->is_quiet = true;
    for (size_t i = 0; i < count; i++) {
        uint32_t npc = game_find_npc(game, witnesses[i]);

        game_update_npc(game, npc);
        game->npc_states[npc].last_met = game->minutes;
        experience(game, npc, news);
    }
    game->is_quiet = false;
    return EMOBET_OK;
}

bool emobet_game_tell(emobet_game *game, const char *teller, const char *listener,
                      const char *event)
{
    uint32_t from = npc_in_the_game(game, teller);
    uint32_t to = npc_in_the_game(game, listener);
    struct topic topic = {false, names_find(&game->story->event_names, slice_of(event))};

    if (from == PERSON_NOBODY || to == PERSON_NOBODY || topic.index == NO_INDEX)
        return false;
    game->is_quiet = true;

    bool was_news = game_tell(game, from, to, topic);

    game->is_quiet = false;
    return was_news;
}

emobet_status emobet_game_focus(emobet_game *game, size_t conversation)
{
    struct game_extras extras = game->extras;

    if (conversation >= MOST_CONVERSATIONS)
        return EMOBET_BAD_CALL;
    extras.conversations = (uint32_t)conversation;
    if (conversation > game->extras.conversations && !game_grow(game, extras))
        return EMOBET_NO_MEMORY;
    enter_conversation(game, (uint32_t)conversation);
    return EMOBET_OK;
}

emobet_status emobet_game_start_with(emobet_game *game, const char *scene, const char *const *npcs,
                                     size_t count)
{
    uint32_t index = names_find(&game->story->scene_names, slice_of(scene));
    uint32_t company[MOST_IN_COMPANY];

    if (index == NO_INDEX || game->fault || count > MOST_IN_COMPANY || !are_npcs(game, npcs, count))
        return EMOBET_BAD_CALL;
    for (size_t i = 0; i < count; i++)
        company[i] = game_find_npc(game, npcs[i]);
    game_meet_in(game, index, &(struct npc_list){company, (uint32_t)count});
    return EMOBET_OK;
}

static uint32_t first_free_place(emobet_game *game)
{
    uint32_t npc = MAX(game->first_free, story_npc_count(game->story));

    while (npc < game->npc_count && game->npc_states[npc].standing != GONE)
        npc++;
    return game->first_free = npc;
}

/* One of the cast that has been removed can come back as itself. */
emobet_status emobet_game_add_npc(emobet_game *game, const char *key, const char *like)
{
    uint32_t original = names_find(&game->story->npc_names, slice_of(like));
    uint32_t npc = game_find_npc(game, key);
    bool comes_back =
        npc != PERSON_NOBODY && npc == original && game->npc_states[npc].standing == GONE;
    struct npc_key copy;

    if (original == NO_INDEX || !(comes_back || (npc == PERSON_NOBODY && is_usable_key(key))))
        return EMOBET_BAD_CALL;
    if (comes_back) {
        game_add_npc(game, npc, key, original);
        return EMOBET_OK;
    }
    copy_text(copy.text, key);
    npc = first_free_place(game);
    if (!make_room(game, npc + 1 - story_npc_count(game->story)))
        return EMOBET_NO_MEMORY;
    game_add_npc(game, npc, copy.text, original);
    return EMOBET_OK;
}

/* So that emobet_game_poll() tells of its dropped actions without waiting for a tick. */
static void stop_behaviour(emobet_game *game, uint32_t npc)
{
    enter_behaviour(game, npc);
    stop_run(game, game->strand->node);
    game->run->has_started = true;
    if (game->run->dropped)
        game->ticking = MIN(game->ticking, npc);
}

static bool is_current_in_run(const emobet_game *game, uint32_t npc)
{
    bool is_current = false;

    FOR_BITS (index, game->run->live) {
        const struct strand *strand = game_strand(game, index);

        is_current |= strand->presence.npc == npc && strand->phase != PHASE_OVER;
        for (uint32_t i = 0; i < strand->frame_count; i++)
            is_current |= strand->frames[i].outside.npc == npc;
    }
    return is_current;
}

static void leave_conversation(emobet_game *game, uint32_t npc)
{
    struct talk *talk = game->talk;
    uint32_t kept = 0;

    if (is_current_in_run(game, npc))
        game_break_off(game);
    for (uint32_t i = 0; i < talk->company_count; i++)
        if (talk->company[i] != npc)
            talk->company[kept++] = talk->company[i];
    talk->company_count = kept;
}

emobet_status emobet_game_remove_npc(emobet_game *game, const char *key)
{
    uint32_t npc = npc_in_the_game(game, key);
    uint32_t focus = game->focus;

    if (npc == PERSON_NOBODY || game->fault)
        return EMOBET_BAD_CALL;
    game->npc_states[npc].standing = LEAVING;
    if (game->behaviour_layout.size > 0)
        stop_behaviour(game, npc);
    for (uint32_t i = 0; i <= game->extras.conversations; i++) {
        enter_conversation(game, i);
        leave_conversation(game, npc);
    }
    enter_conversation(game, focus);
    forget_npc_if_told(game, npc);
    return EMOBET_OK;
}

void emobet_game_set_answerer(emobet_game *game, emobet_answerer answerer, void *context)
{
    game->answerer = answerer;
    game->answerer_context = context;
}

emobet_status emobet_game_recover(emobet_game *game)
{
    uint32_t focus = game->focus;

    if (!game->fault)
        return EMOBET_BAD_CALL;
    game->fault = FAULT_NONE;
    game->loop = (struct loop_watch){0};
    if (game->fault_npc != PERSON_NOBODY) {
        stop_behaviour(game, game->fault_npc);
    } else {
        enter_conversation(game, game->fault_focus);
        game_break_off(game);
    }
    enter_conversation(game, focus);
    return EMOBET_OK;
}
