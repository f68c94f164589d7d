/* Who is in a game, and whom each of them likes. */
#include "game/walker.h"

/* --- Likings --- */

/* NULL unless the person does some event of the story. */
static double *liking_for_doer(const emobet_game *game, uint32_t npc, uint32_t person)
{
    const emobet_story *story = game->story;
    uint32_t doer = person < story_npc_count(story) ? story->npcs[person].doer : NO_INDEX;

    doer = person == PERSON_YOU ? 0 : doer;
    return doer == NO_INDEX ? NULL : &game->likings[(size_t)npc * story->needs.doers + doer];
}

static struct tie *ties_of(const emobet_game *game, uint32_t npc)
{
    return game->ties + (size_t)npc * MOST_TIES;
}

static double *kept_liking(const emobet_game *game, uint32_t npc, uint32_t person)
{
    double *liking = liking_for_doer(game, npc, person);

    if (liking || !game->extras.is_open || person == PERSON_NOBODY)
        return liking;
    for (struct tie *tie = ties_of(game, npc); tie < ties_of(game, npc + 1); tie++)
        if (tie->person == person + 1)
            return &tie->amount;
    return NULL;
}

double game_first_liking(const emobet_game *game, uint32_t npc, uint32_t person)
{
    return story_liking(game->story, game_like(game, npc), game_like(game, person));
}

double game_liking(const emobet_game *game, uint32_t npc, uint32_t person)
{
    const double *kept = kept_liking(game, npc, person);

    return kept ? *kept : game_first_liking(game, npc, person);
}

static double change_in(const emobet_game *game, uint32_t npc, const struct tie *tie)
{
    return tie->person ? fabs(tie->amount - game_first_liking(game, npc, tie->person - 1)) : -1;
}

/* A new tie takes the place of the one that has changed least. */
double *game_changing_liking(emobet_game *game, uint32_t npc, uint32_t person)
{
    double *kept = kept_liking(game, npc, person);

    if (kept || !game->extras.is_open || person == PERSON_NOBODY)
        return kept;

    struct tie *ties = ties_of(game, npc);
    struct tie *least = ties;

    for (struct tie *tie = ties + 1; tie < ties + MOST_TIES; tie++)
        if (change_in(game, npc, tie) < change_in(game, npc, least))
            least = tie;
    *least = (struct tie){person + 1, game_first_liking(game, npc, person)};
    return &least->amount;
}

struct plutchik_state game_reaction(const emobet_game *game, uint32_t npc)
{
    return plutchik_as_felt(game->npc_states[npc].plutchik, &game_npc(game, npc)->plutchik_config,
                            &game->minds[npc], game_liking(game, npc, PERSON_YOU));
}

/* --- Coming and going --- */

void game_start_npc(emobet_game *game, uint32_t npc, struct rng rng)
{
    const struct npc *written = game_npc(game, npc);
    size_t doers = game->story->needs.doers;

    mind_start(&game->minds[npc], &written->mind_config, &rng);
    game->npc_states[npc].memories.count = 0;
    game->npc_states[npc].last_met = -HUGE_VAL;
    game->npc_states[npc].plutchik = plutchik_start(&written->plutchik_config);
    start_npc_clock(game, npc);
    start_behaviour(game, npc);
    memset(game->stakes + (size_t)npc * game->story->prospect_count, 0,
           game->story->prospect_count * sizeof(double));
    if (game->extras.is_open)
        memset(ties_of(game, npc), 0, MOST_TIES * sizeof(struct tie));
    memset(game->likings + npc * doers, 0, doers * sizeof(double));
    for (uint32_t i = 0; i < written->likes.count; i++) {
        double *liking = liking_for_doer(game, npc, written->likes.items[i].person);

        if (liking)
            *liking = written->likes.items[i].amount;
    }
    for (uint32_t i = 0; i < written->past.count && !game->story->model->lacks[PART_MEMORY]; i++) {
        struct memory memory = written->past.items[i];

        memory.to = memory.to == PERSON_CURRENT ? npc : memory.to;
        memory.mood = game->minds[npc].resting;
        memories_restore(&game->npc_states[npc].memories, memory, game_moment(game, npc));
    }
}

/* Where that key is in `key_slots`, or else would be. */
static uint32_t *slot_of(const emobet_game *game, const char *key)
{
    uint32_t count = 2 * game->extras.npcs;
    uint32_t at = (uint32_t)slice_hash(HASH_START, slice_of(key)) % count;

    while (game->key_slots[at] && strcmp(game_person_key(game, game->key_slots[at] - 1), key) != 0)
        at = (at + 1) % count;
    return &game->key_slots[at];
}

void index_keys(emobet_game *game)
{
    memset(game->key_slots, 0, 2 * (size_t)game->extras.npcs * sizeof *game->key_slots);
    for (uint32_t npc = story_npc_count(game->story); npc < game->npc_count; npc++)
        if (game->npc_states[npc].standing != GONE)
            *slot_of(game, game_person_key(game, npc)) = npc + 1;
}

/* Those after it that had to step aside are put in again. */
static void unindex_key(emobet_game *game, const char *key)
{
    uint32_t count = 2 * game->extras.npcs;
    uint32_t at = (uint32_t)(slot_of(game, key) - game->key_slots);

    game->key_slots[at] = 0;
    for (uint32_t npc; (npc = game->key_slots[at = (at + 1) % count]);) {
        game->key_slots[at] = 0;
        *slot_of(game, game_person_key(game, npc - 1)) = npc;
    }
}

uint32_t game_find_npc(const emobet_game *game, const char *key)
{
    uint32_t added = game->extras.npcs ? *slot_of(game, key) : 0;

    return added ? added - 1 : names_find(&game->story->npc_names, slice_of(key));
}

void game_add_npc(emobet_game *game, uint32_t npc, const char *key, uint32_t like)
{
    uint32_t cast = story_npc_count(game->story);

    game->npc_count = MAX(game->npc_count, npc + 1);
    game->npc_states[npc].config = &game->story->npcs[like];
    game->npc_states[npc].standing = key ? IN_THE_GAME : GONE;
    if (npc >= cast && key) {
        copy_text(game->keys[npc - cast].text, key);
        *slot_of(game, key) = npc + 1;
    }
    game_start_npc(game, npc, rng_stream(game->seed, key ? key : ""));
}

static void forget_person(emobet_game *game, uint32_t npc, uint32_t gone)
{
    struct memories *memories = &game->npc_states[npc].memories;

    for (uint32_t i = memories->count; i-- > 0;) {
        struct memory *memory = &memories->items[i];
        bool is_changed = memory->by == gone || memory->to == gone;

        memory->by = memory->by == gone ? PERSON_NOBODY : memory->by;
        memory->to = memory->to == gone ? PERSON_NOBODY : memory->to;
        memory->teller = memory->teller == gone ? PERSON_NOBODY : memory->teller;
        /* No two memories may be of the same thing. */
        for (uint32_t other = 0; is_changed && other < memories->count; other++) {
            const struct memory *same = &memories->items[other];

            if (other != i && same->event == memory->event && same->by == memory->by &&
                same->to == memory->to) {
                memories_drop(memories, memory);
                break;
            }
        }
    }
    for (struct tie *tie = ties_of(game, npc); tie < ties_of(game, npc + 1); tie++)
        tie->person = tie->person == gone + 1 ? 0 : tie->person;
}

static bool has_to_tell_of(struct run *run, const struct run_layout *layout, uint32_t npc)
{
    FOR_BITS (index, run->dropped)
        if (strand_of(run, layout, index)->presence.npc == npc)
            return true;
    return false;
}

/* One of the cast may still speak in the story, and is still remembered. */
void forget_npc_if_told(emobet_game *game, uint32_t npc)
{
    if (game->behaviour_layout.size > 0 && behaviour_of(game, npc)->dropped)
        return;
    for (uint32_t i = 0; i <= game->extras.conversations; i++)
        if (has_to_tell_of(conversation_numbered(game, i), &game->conversation_layout, npc))
            return;
    game->npc_states[npc].standing = GONE;
    if (npc < story_npc_count(game->story))
        return;
    game->first_free = MIN(game->first_free, npc);
    unindex_key(game, game_person_key(game, npc));
    for (uint32_t other = 0; other < game->npc_count; other++)
        forget_person(game, other, npc);
}

bool is_usable_key(const char *key)
{
    return *key && strlen(key) <= LONGEST_KEY && !why_not_text(slice_of(key), TYPE_STRING) &&
           strcmp(key, "You") != 0 && strcmp(key, "nobody") != 0;
}
