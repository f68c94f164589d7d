#include <stdlib.h>

#include "play/player_view.h"
#include "save/save.h"

/* What a memory is taken to have done to a liking, for each unit of strength, where no sighting
 * says: a world tells nothing of bystanders, and an old save has no sightings. */
static const double PRESUMED_SWAY = 0.2;
static const double LEAST_SWAY = 0.01;

struct npc_list on_stage(const emobet_game *game)
{
    struct run *run = conversation_numbered(game, game->focus);
    const struct npc_list *present =
        strand_of(run, &game->conversation_layout, run->current)->presence.present;

    return present ? *present : (struct npc_list){game->talk->company, game->talk->company_count};
}

bool is_among(struct npc_list list, uint32_t npc)
{
    for (uint32_t i = 0; i < list.count; i++)
        if (list.npcs[i] == npc)
            return true;
    return false;
}

bool is_on_stage(const emobet_game *game, uint32_t npc)
{
    return is_among(on_stage(game), npc);
}

static struct sighting *latest_like(const struct sightings *sightings, struct sighting like)
{
    for (uint32_t i = sightings->list.count; i-- > 0;) {
        struct sighting *each = &sightings->list.items[i];

        if (each->npc == like.npc && each->event == like.event &&
            each->is_hearsay == like.is_hearsay)
            return each;
    }
    return NULL;
}

const struct sighting *last_meeting(const struct playthrough *playthrough, uint32_t npc)
{
    return latest_like(&playthrough->sightings, (struct sighting){.npc = npc, .event = NO_INDEX});
}

static bool is_known(const struct playthrough *playthrough, uint32_t event)
{
    for (uint32_t i = 0; event != NO_INDEX && i < playthrough->sightings.list.count; i++)
        if (playthrough->sightings.list.items[i].event == event)
            return true;
    return false;
}

bool is_own_deed(const struct playthrough *playthrough, uint32_t event)
{
    return is_known(playthrough, event) && playthrough->story->events.items[event].by == PERSON_YOU;
}

const char *known_about(const struct playthrough *playthrough, uint32_t event)
{
    const struct story_event *events = playthrough->story->events.items;

    return is_known(playthrough, event) && events[event].is_described ? events[event].about : NULL;
}

static void add(struct playthrough *playthrough, struct sighting sighting)
{
    PUSH(&playthrough->transcript.arena, playthrough->sightings.list, sighting);
}

static void see_person(struct playthrough *playthrough, uint32_t npc)
{
    if (npc >= story_npc_count(playthrough->story))
        return;

    const struct sighting *last = last_meeting(playthrough, npc);
    double liking = game_liking(playthrough->game, npc, PERSON_YOU);

    if (!last || how_they_stand(last->amount).label != how_they_stand(liking).label)
        add(playthrough, (struct sighting){.npc = npc, .event = NO_INDEX, .amount = liking});
}

/* In a world, a scene's company is everyone in earshot, which is not to have met them. */
static void see_company(struct playthrough *playthrough)
{
    struct npc_list company = on_stage(playthrough->game);

    for (uint32_t i = 0; i < (playthrough->world ? MIN(company.count, 1) : company.count); i++)
        see_person(playthrough, company.npcs[i]);
}

/* What the player does not see them take, they learn only from the recap, as with hearsay. */
static void see_event(struct playthrough *playthrough, const emobet_event *event)
{
    const emobet_game *game = playthrough->game;
    const struct reasons *reasons = &game->reasons;
    struct sighting sighting = {
        .npc = (uint32_t)event->npc,
        .event = names_find(&game->story->event_names, slice_of(event->text)),
        .amount = reasons->by == PERSON_YOU ? reasons->sway : 0,
        .is_hearsay = event->told_by || !is_on_stage(game, (uint32_t)event->npc)};
    bool took_part = !event->told_by && game->behaving == PERSON_NOBODY &&
                     (reasons->by == PERSON_YOU || reasons->to == PERSON_YOU);

    if (sighting.is_hearsay && !took_part && !is_own_deed(playthrough, sighting.event))
        return;
    if (sighting.amount != 0 || !latest_like(&playthrough->sightings, sighting))
        add(playthrough, sighting);
}

static struct entry *latest_line(const struct transcript *transcript)
{
    struct entry *entry = &transcript->entries.items[transcript->entries.count - 1];

    return entry->kind == ENTRY_BRANCH ? entry - 1 : entry;
}

void observe(struct playthrough *playthrough, const emobet_event *event)
{
    uint32_t npc = (uint32_t)event->npc;

    if (event->kind == EMOBET_EVENT_LINE || event_ends_turn(event))
        see_company(playthrough);
    if (event->kind == EMOBET_EVENT_LINE) {
        see_person(playthrough, npc);
        latest_line(&playthrough->transcript)->reason = reason_for_line(playthrough, event);
    } else if (event->kind == EMOBET_EVENT_EMOTION) {
        if (playthrough->game->reasons.is_appraised)
            see_event(playthrough, event);
        if (!event->told_by && is_on_stage(playthrough->game, npc))
            see_person(playthrough, npc);
        remark_on(playthrough, event);
    }
}

/* --- Which deeds swayed someone --- */

static int greatest_first(const void *a, const void *b)
{
    const struct sway *x = a;
    const struct sway *y = b;

    if (fabs(x->amount) != fabs(y->amount))
        return fabs(x->amount) < fabs(y->amount) ? 1 : -1;
    return (x->event > y->event) - (x->event < y->event);
}

static void presume_sways(const struct playthrough *playthrough, uint32_t npc, bool with_hearsay,
                          double *amounts)
{
    game_update_npc(playthrough->game, npc);

    const struct memories *memories = &playthrough->game->npc_states[npc].memories;

    for (const struct memory *each = memories->items; each < memories->items + memories->count;
         each++)
        if (amounts[each->event] == 0 && each->emotion != UNDEFINED &&
            (with_hearsay || !each->is_hearsay))
            amounts[each->event] =
                each->strength * (is_pleasant_emotion(each->emotion) ? 1 : -1) * PRESUMED_SWAY;
}

struct sways sways_of(struct arena *arena, const struct playthrough *playthrough, uint32_t npc,
                      bool with_hearsay)
{
    uint32_t count = playthrough->story->events.count;
    double *amounts = NEW_ARRAY(arena, double, count);
    struct sways sways = {0};

    for (uint32_t i = 0; i < playthrough->sightings.list.count && !is_wild(playthrough, npc); i++) {
        const struct sighting *each = &playthrough->sightings.list.items[i];

        if (each->npc == npc && each->event != NO_INDEX && (with_hearsay || !each->is_hearsay))
            amounts[each->event] += each->amount;
    }
    if (playthrough->world)
        presume_sways(playthrough, npc, with_hearsay, amounts);
    for (uint32_t event = 0; event < count; event++)
        if (fabs(amounts[event]) >= LEAST_SWAY && is_own_deed(playthrough, event) &&
            known_about(playthrough, event))
            PUSH(arena, sways.list, (struct sway){event, amounts[event]});
    if (sways.list.count > 0)
        qsort(sways.list.items, sways.list.count, sizeof(struct sway), greatest_first);
    return sways;
}

/* --- In a save --- */

struct sightings merged_sightings(struct arena *arena, const struct sightings *all)
{
    struct sightings few = {0};

    for (uint32_t i = 0; i < all->list.count; i++) {
        struct sighting each = all->list.items[i];
        struct sighting *same = latest_like(&few, each);

        if (same)
            same->amount = each.amount + (each.event == NO_INDEX ? 0 : same->amount);
        else
            PUSH(arena, few.list, each);
    }
    return few;
}

static json_t *json_sighting(const emobet_story *story, struct sighting sighting)
{
    json_t *object = with_text(json_object(), "who", story_person_key(story, sighting.npc));

    if (sighting.event == NO_INDEX)
        return with_field(object, "liking", json_real(sighting.amount));
    object = with_text(object, "event", story->event_names.list.items[sighting.event]);
    object = with_field(object, "sway", json_real(sighting.amount));
    return sighting.is_hearsay ? with_field(object, "hearsay", json_true()) : object;
}

json_t *sightings_to_json(const emobet_story *story, struct sightings sightings)
{
    json_t *list = json_array();

    for (uint32_t i = 0; i < sightings.list.count; i++)
        list = with_item(list, json_sighting(story, sightings.list.items[i]));
    return list;
}

/* One of an event that is gone stays as nobody's, so that the rest keep their numbers. */
static struct sighting read_sighting(const struct renames *renames, const json_t *saved)
{
    const char *who = json_string_value(json_object_get(saved, "who"));
    const char *name = json_string_value(json_object_get(saved, "event"));
    struct sighting sighting = {
        .npc = who ? index_now(renames, NAME_NPC, who) : PERSON_NOBODY,
        .event = name ? index_now(renames, NAME_EVENT, name) : NO_INDEX,
        .amount = json_number_value(json_object_get(saved, name ? "sway" : "liking")),
        .is_hearsay = json_is_true(json_object_get(saved, "hearsay"))};

    if (name && sighting.event == NO_INDEX)
        sighting.npc = PERSON_NOBODY;
    return sighting;
}

static void presume_sightings(struct playthrough *playthrough, uint32_t npc)
{
    const struct npc_state *state = &playthrough->game->npc_states[npc];

    if (isfinite(state->last_met))
        see_person(playthrough, npc);
    for (uint32_t i = 0; i < state->memories.count; i++) {
        const struct memory *memory = &state->memories.items[i];
        double sign = is_pleasant_emotion(memory->emotion) ? 1 : -1;

        if (memory->by == PERSON_YOU && !memory->is_hearsay && memory->when > 0)
            add(playthrough, (struct sighting){.npc = npc,
                                               .event = memory->event,
                                               .amount = sign * memory->strength * PRESUMED_SWAY});
    }
}

void sightings_from_json(struct playthrough *playthrough, const struct renames *renames,
                         const json_t *saved)
{
    for (size_t i = 0; i < json_array_size(saved); i++)
        add(playthrough, read_sighting(renames, json_array_get(saved, i)));
    for (uint32_t npc = 0; !saved && npc < story_npc_count(playthrough->story); npc++)
        presume_sightings(playthrough, npc);
}
