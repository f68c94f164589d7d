/* Picks the few feelings of a turn that are worth a line to the player.
 *
 * Each feeling gets a remark with a weight. Whenever one is added, the turn's notes are written
 * afresh: the heaviest remark on each person, and the two heaviest rumours. */
#include "play/player_view.h"

static const double LEAST_SWAY_SHOWN = 0.04;
static const double LEAST_LOOK = 0.3;
static const double LEAST_RECALL = 0.15;
/* A change of heart outweighs any look, and a look any memory. */
static const double WEIGHT_OF_A_SWAY = 2;
static const double WEIGHT_OF_A_LOOK = 1;

static struct feeling strongest_in(const emobet_event *event)
{
    struct feeling strongest = {UNDEFINED, 0};

    for (size_t i = 0; i < event->emotion_count; i++) {
        uint32_t emotion =
            keyword_index(slice_of(event->emotions[i].name), emotion_names, DEFINED_EMOTION_COUNT);

        if (emotion != NO_INDEX && event->emotions[i].intensity > strongest.intensity)
            strongest = (struct feeling){emotion, event->emotions[i].intensity};
    }
    return strongest;
}

static struct remark worded(enum phrase alone, enum phrase with_deed)
{
    return (struct remark){.alone = alone, .with_deed = with_deed};
}

static struct remark change_of_heart(const emobet_game *game, uint32_t npc, enum emotion emotion)
{
    enum phrase standing = how_they_stand(game_liking(game, npc, PERSON_YOU)).label;

    if (game->reasons.sway > 0 && (standing == SAY_IS_DEVOTED || standing == SAY_IS_FOND))
        return worded(SAY_FONDER, SAY_FONDER_BECAUSE);
    if (game->reasons.sway > 0 && (standing == SAY_IS_WARM || standing == SAY_IS_UNSURE))
        return worded(SAY_WARMING, SAY_WARMING_BECAUSE);
    if (game->reasons.sway > 0)
        return worded(SAY_SOFTENING, SAY_SOFTENING_BECAUSE);
    if (emotion == ANGER)
        return worded(SAY_CROSS, SAY_CROSS_BECAUSE);
    if (game->reasons.to == npc && look_of_emotion(emotion) == SAY_LOOKS_LOW)
        return worded(SAY_HURT, SAY_HURT_BECAUSE);
    return worded(SAY_COOLING, SAY_COOLING_BECAUSE);
}

static struct remark weighing(double weight, struct remark remark)
{
    remark.weight = weight;
    return remark;
}

static enum phrase way_of_recalling(const emobet_game *game, const emobet_event *event,
                                    uint32_t cause, enum emotion emotion)
{
    const struct memory *memory =
        game_strongest_memory(game, (uint32_t)event->npc, (struct topic){false, cause});

    if (memory && memory->is_hearsay)
        return SAY_HAS_HEARD;
    return is_pleasant_emotion(emotion) ? SAY_REMEMBERS : SAY_NOT_FORGOTTEN;
}

static struct remark remark_on_stage(const struct playthrough *playthrough,
                                     const emobet_event *event, uint32_t cause)
{
    const emobet_game *game = playthrough->game;
    struct feeling felt = strongest_in(event);
    enum phrase look = look_of_emotion(felt.emotion);
    bool is_own = is_own_deed(playthrough, cause);

    if (is_own && game->reasons.is_appraised && fabs(game->reasons.sway) >= LEAST_SWAY_SHOWN)
        return weighing(WEIGHT_OF_A_SWAY + fabs(game->reasons.sway),
                        change_of_heart(game, (uint32_t)event->npc, felt.emotion));
    if (is_own && event->recalled && known_about(playthrough, cause) &&
        felt.intensity >= LEAST_RECALL)
        return weighing(felt.intensity,
                        worded(look, way_of_recalling(game, event, cause, felt.emotion)));
    return weighing(felt.intensity >= LEAST_LOOK ? WEIGHT_OF_A_LOOK + felt.intensity : 0,
                    worded(look, look));
}

static struct remark remark_for(const struct playthrough *playthrough, const emobet_event *event)
{
    const emobet_game *game = playthrough->game;
    uint32_t cause = names_find(&game->story->event_names, slice_of(event->text));
    struct remark remark = {0};

    if (event->told_by && is_own_deed(playthrough, cause))
        remark = (struct remark){.is_rumour = true, .weight = fabs(game->reasons.sway)};
    else if (!event->told_by && is_on_stage(game, (uint32_t)event->npc))
        remark = remark_on_stage(playthrough, event, cause);
    remark.event = known_about(playthrough, cause) ? cause : NO_INDEX;
    return remark;
}

/* Two remarks on one person, or two rumours of one deed. */
static bool are_rivals(const struct entry *a, const struct entry *b)
{
    if (a->remark.is_rumour != b->remark.is_rumour)
        return false;
    return a->remark.is_rumour ? a->remark.event == b->remark.event : a->person == b->person;
}

static void withdraw(struct entry *entry)
{
    entry->remark.weight = 0;
    entry->note = NULL;
}

/* `turn` is the turn's first entry, and `latest` its last. */
static void thin_out(struct entry *turn, struct entry *latest)
{
    enum { MOST_RUMOURS = 2 };
    struct entry *least = latest;
    int rumours = 0;

    for (struct entry *each = turn; each < latest && latest->remark.weight > 0; each++)
        if (each->remark.weight > 0 && are_rivals(each, latest))
            withdraw(each->remark.weight < latest->remark.weight ? each : latest);
    for (struct entry *each = turn; each <= latest; each++) {
        if (each->remark.weight == 0 || !each->remark.is_rumour)
            continue;
        least = rumours++ == 0 || each->remark.weight < least->remark.weight ? each : least;
    }
    if (rumours > MOST_RUMOURS)
        withdraw(least);
}

/* A deed is spelt out once, however many it moves. */
static enum phrase wording_of(const struct entry *turn, const struct entry *entry)
{
    struct remark remark = entry->remark;
    bool follows_rumour = false;
    bool is_spelt_out = remark.event == NO_INDEX;

    for (const struct entry *each = turn; each < entry; each++) {
        if (each->remark.weight == 0)
            continue;
        follows_rumour |= each->remark.is_rumour;
        is_spelt_out |= each->remark.event == remark.event && !each->remark.is_rumour &&
                        each->remark.with_deed != each->remark.alone;
    }
    if (!remark.is_rumour)
        return is_spelt_out ? remark.alone : remark.with_deed;
    if (remark.event == NO_INDEX)
        return SAY_RUMOUR;
    return follows_rumour ? SAY_RUMOUR_ALSO : SAY_RUMOUR_THAT;
}

static const char *note_for(struct playthrough *playthrough, const struct entry *turn,
                            const struct entry *entry)
{
    return sentence_of(&playthrough->transcript.arena, playthrough, wording_of(turn, entry),
                       entry->person, entry->remark.event);
}

static bool was_rumoured(const struct playthrough *playthrough, const struct entry *turn,
                         uint32_t event)
{
    for (const struct entry *each = playthrough->transcript.entries.items; each < turn; each++)
        if (each->note && each->remark.is_rumour && each->remark.event == event)
            return true;
    return false;
}

/* A rumour is told once. Only a change of heart, with its cause, is worth saying twice running. */
static bool is_old_news(struct playthrough *playthrough, const struct entry *turn,
                        const struct entry *latest)
{
    struct remark remark = latest->remark;

    if (remark.is_rumour)
        return was_rumoured(playthrough, turn, remark.event);
    if (remark.weight >= WEIGHT_OF_A_SWAY && wording_of(turn, latest) == remark.with_deed)
        return false;
    for (const struct entry *each = latest; each > playthrough->transcript.entries.items; each--)
        if (each[-1].note && each[-1].person == latest->person)
            return strcmp(each[-1].note, note_for(playthrough, turn, latest)) == 0;
    return false;
}

void remark_on(struct playthrough *playthrough, const emobet_event *event)
{
    struct transcript *transcript = &playthrough->transcript;
    struct entry *turn = &transcript->entries.items[playthrough->turn_start];
    struct entry *latest = &transcript->entries.items[transcript->entries.count - 1];

    latest->remark = remark_for(playthrough, event);
    if (latest->remark.weight == 0 || is_old_news(playthrough, turn, latest)) {
        withdraw(latest);
        return;
    }
    thin_out(turn, latest);
    for (struct entry *each = turn; each <= latest; each++)
        if (each->remark.weight > 0)
            each->note = note_for(playthrough, turn, each);
}
