#include "play/player_view.h"

#define SEEMS(word) \
    { \
        SAY_IS_##word, SAY_SEEMS_##word \
    }
#define STANDS(word) \
    { \
        SAY_IS_##word, SAY_STANDS_##word \
    }

/* Nearer than this to no pleasure, the octant's other axes would say more than a face does. */
static const double LEAST_PLEASURE_SHOWN = 0.08;
static const double PLEASURE_OF_AN_OUTBURST = -0.55;

struct impression how_they_seem(emobet_game *game, uint32_t npc)
{
    static const struct impression calm = SEEMS(CALM);
    static const struct impression by_stance[] = {
        [ATTACKING] = SEEMS(FURIOUS), [RUNNING] = SEEMS(FRIGHTENED), [FOLLOWING] = SEEMS(FRIENDLY)};
    static const struct impression by_octant[OCTANT_COUNT] = {
        [EXUBERANT] = SEEMS(CHEERFUL), [DEPENDENT] = SEEMS(PLEASED), [RELAXED] = SEEMS(AT_EASE),
        [DOCILE] = SEEMS(CONTENT),     [HOSTILE] = SEEMS(CROSS),     [ANXIOUS] = SEEMS(ON_EDGE),
        [DISDAINFUL] = SEEMS(COLD),    [BORED] = SEEMS(LOW)};

    game_update_npc(game, npc);

    struct pad mood = game->minds[npc].mood;
    unsigned octant = named_mood(mood) % OCTANT_COUNT;
    enum stance stance = game_reaction(game, npc).stance;

    if (stance != PATROLLING && (stance != FOLLOWING || mood.axis[PLEASURE] >= 0))
        return by_stance[stance];
    if (fabs(mood.axis[PLEASURE]) < LEAST_PLEASURE_SHOWN)
        return calm;
    if (mood.axis[PLEASURE] < PLEASURE_OF_AN_OUTBURST && (octant == HOSTILE || octant == ANXIOUS))
        return by_stance[octant == HOSTILE ? ATTACKING : RUNNING];
    return by_octant[octant];
}

struct impression how_they_stand(double liking)
{
    static const double floors[] = {0.6, 0.35, 0.15, -0.15, -0.35, -0.6};
    static const struct impression standings[COUNT_OF(floors) + 1] = {
        STANDS(DEVOTED), STANDS(FOND),    STANDS(WARM),  STANDS(UNSURE),
        STANDS(COOL),    STANDS(AGAINST), STANDS(BITTER)};
    size_t band = 0;

    while (band < COUNT_OF(floors) && liking < floors[band])
        band++;
    return standings[band];
}

enum phrase look_of_emotion(enum emotion emotion)
{
    // clang-format off
    switch (emotion) {
    case ANGER: case DISLIKING: case HATE: case REPROACH: case RESENTMENT:
        return SAY_LOOKS_CROSS;
    case ADMIRATION: case GLOATING: case GRATITUDE: case HAPPY_FOR: case JOY: case LIKING:
    case LOVE: case SATISFACTION:
        return SAY_LOOKS_PLEASED;
    case DISAPPOINTMENT: case DISTRESS: case FEARS_CONFIRMED: case PITY:
        return SAY_LOOKS_LOW;
    case FEAR:                      return SAY_LOOKS_FRIGHTENED;
    case REMORSE: case SHAME:       return SAY_LOOKS_ASHAMED;
    case RELIEF:                    return SAY_LOOKS_EASIER;
    case HOPE:                      return SAY_LOOKS_EAGER;
    case GRATIFICATION: case PRIDE: return SAY_LOOKS_PROUD;
    case UNDEFINED:                 break;
    }
    // clang-format on
    return PHRASE_COUNT;
}

bool is_pleasant_emotion(enum emotion emotion)
{
    enum phrase look = look_of_emotion(emotion);

    return look == SAY_LOOKS_PLEASED || look == SAY_LOOKS_EASIER || look == SAY_LOOKS_EAGER ||
           look == SAY_LOOKS_PROUD;
}

bool is_wild(const struct playthrough *playthrough, uint32_t npc)
{
    return playthrough->world && playthrough->hooks->is_creature(playthrough->world, npc);
}

static const char *name_of(struct arena *arena, const struct playthrough *playthrough, uint32_t npc)
{
    return arena_format(arena, "%s", game_person_name(playthrough->game, npc));
}

const char *sentence_of(struct arena *arena, const struct playthrough *playthrough,
                        enum phrase which, uint32_t npc, uint32_t event)
{
    struct blanks blanks = {.name = name_of(arena, playthrough, npc),
                            .deed = known_about(playthrough, event)};

    if (playthrough->world && playthrough->hooks->goes_by_its_kind(playthrough->world, npc))
        blanks.name = phrase_with(arena, playthrough->story, SAY_CREATURE, blanks);
    return phrase_with(arena, playthrough->story, which, blanks);
}

static struct acquaintance acquaintance(struct arena *arena, const struct playthrough *playthrough,
                                        uint32_t npc, double liking)
{
    return (struct acquaintance){.npc = npc,
                                 .name = name_of(arena, playthrough, npc),
                                 .stands = phrase(playthrough->story, how_they_stand(liking).label),
                                 .liking = liking};
}

struct npc_list company_of(const struct playthrough *playthrough)
{
    bool has_ended = playthrough->world ? playthrough->hooks->is_over(playthrough->world)
                                        : is_over(playthrough->stop);

    return has_ended ? (struct npc_list){0} : on_stage(playthrough->game);
}

struct acquaintances list_acquaintances(struct arena *arena, const struct playthrough *playthrough,
                                        struct npc_list here)
{
    emobet_game *game = playthrough->game;
    struct acquaintances people = {0};

    for (uint32_t i = 0; i < here.count; i++) {
        uint32_t npc = here.npcs[i];
        const char *seems = phrase(playthrough->story, how_they_seem(game, npc).label);

        PUSH(arena, people.list,
             acquaintance(arena, playthrough, npc, game_liking(game, npc, PERSON_YOU)));
        people.list.items[i].seems = seems;
    }
    for (uint32_t npc = 0; npc < story_npc_count(playthrough->story); npc++) {
        const struct sighting *last = last_meeting(playthrough, npc);

        if (last && !is_among(here, npc) && !is_wild(playthrough, npc))
            PUSH(arena, people.list, acquaintance(arena, playthrough, npc, last->amount));
    }
    return people;
}

const char *sway_in_words(struct arena *arena, const struct playthrough *playthrough, uint32_t npc,
                          struct sway sway)
{
    return sentence_of(arena, playthrough, sway.amount > 0 ? SAY_PLEASED_BY : SAY_HURT_BY, npc,
                       sway.event);
}
