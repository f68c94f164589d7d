/* A mind on its own is the one NPC of a story that is over at once, so that it fades and is
 * saved as any other. */
#include <stdlib.h>

#include "base/problems.h"
#include "compile/open.h"
#include "game/game.h"
#include "save/save.h"

struct emobet_mind {
    emobet_story *story;
    emobet_game *game;
    emobet_mood mood; /* outlasts a restore, which replaces the game */
};

/* It tells a mind's save from a story's. */
#define SCENE "(lone mind)"

static const char STORY[] = "cast: {mind: {}}\nscenes: {" SCENE ": {end: alone}}\n";
static const struct source SOURCE = {"(mind)", STORY, sizeof STORY - 1};

static emobet_status start_mind(emobet_mind *mind, const emobet_files *files, const char *path,
                                uint64_t seed, emobet_problems *problems)
{
    struct npc_override npc_override = {"mind", path};
    struct story_options options = {
        .npc_overrides = {&npc_override, 1, 1}, .files = files, .source = &SOURCE};
    emobet_status status = story_open_with(SOURCE.path, &options, problems, &mind->story);

    if (status != EMOBET_OK)
        return status;
    mind->game = emobet_game_new(mind->story, seed);
    if (!mind->game)
        return EMOBET_NO_MEMORY;
    game_break_off(mind->game);
    return EMOBET_OK;
}

emobet_status emobet_mind_open(const emobet_files *files, const char *path, uint64_t seed,
                               emobet_problems *problems, emobet_mind **out)
{
    emobet_mind *mind = calloc(1, sizeof *mind);
    emobet_status status = mind ? start_mind(mind, files, path, seed, problems) : EMOBET_NO_MEMORY;

    *out = status == EMOBET_OK ? mind : NULL;
    if (status != EMOBET_OK)
        emobet_mind_free(mind);
    return status;
}

void emobet_mind_free(emobet_mind *mind)
{
    if (!mind)
        return;
    emobet_game_free(mind->game);
    emobet_story_free(mind->story);
    free(mind);
}

static bool is_between(double value, double low, double high)
{
    return value >= low && value <= high;
}

static emobet_status feel(emobet_mind *mind, const struct feeling *raw, size_t count)
{
    struct feelings felt;

    mind_apply_personality(mind->game->minds, raw, count, &felt);
    mind_feel(mind->game->minds, &felt);
    return EMOBET_OK;
}

emobet_status emobet_mind_feel(emobet_mind *mind, const char *emotion, double strength)
{
    uint32_t known = keyword_index(slice_of(emotion), emotion_names, DEFINED_EMOTION_COUNT);

    if (known == NO_INDEX || !is_between(strength, 0, 1))
        return EMOBET_BAD_CALL;
    return feel(mind, &(struct feeling){(enum emotion)known, strength}, 1);
}

emobet_status emobet_mind_appraise(emobet_mind *mind, double desirability, double praiseworthiness)
{
    struct appraisal appraisal = {
        {[DESIRABILITY] = desirability, [LIKELIHOOD] = 1, [PRAISEWORTHINESS] = praiseworthiness}};
    struct feelings raw;

    if (!is_between(desirability, -1, 1) || !is_between(praiseworthiness, -1, 1))
        return EMOBET_BAD_CALL;
    appraise(mind->story->model, appraisal, &(struct standpoint){.is_target = true}, &raw);
    return feel(mind, raw.items, raw.count);
}

emobet_status emobet_mind_stir(emobet_mind *mind, const char *emotion, double strength)
{
    const struct plutchik_config *plutchik_config = &mind->story->npcs->plutchik_config;
    struct stimulus stimulus = {{0}};

    for (enum basic_emotion basic = 0; basic < BASIC_EMOTION_COUNT && is_between(strength, 0, 1);
         basic++) {
        if (!slice_is_keyword(slice_of(emotion), basic_emotion_name(basic)))
            continue;
        stimulus.of[basic] = strength;
        plutchik_add(
            &mind->game->npc_states->plutchik, plutchik_config,
            reaction_to(&stimulus, &mind->game->minds->personality, &plutchik_config->factors), 1);
        return EMOBET_OK;
    }
    return EMOBET_BAD_CALL;
}

emobet_status emobet_mind_wait(emobet_mind *mind, double minutes)
{
    emobet_status status = emobet_game_wait(mind->game, minutes);

    game_update_cast(mind->game);
    return status;
}

const emobet_mood *emobet_mind_mood(emobet_mind *mind)
{
    mind->mood = *emobet_game_mood(mind->game, "mind");
    return &mind->mood;
}

emobet_status emobet_mind_save(const emobet_mind *mind, char **save)
{
    return emobet_game_save(mind->game, save);
}

static emobet_status load_mind(const emobet_story *story, struct slice save,
                               emobet_problems *problems, emobet_game **out)
{
    json_t *json;
    emobet_status status = read_save_text(save, problems, &json);

    if (status != EMOBET_OK)
        return status;
    if (json_object_get(json_object_get(json, "visits"), SCENE) &&
        json_object_get(json_object_get(json, "cast"), "mind"))
        status = game_from_json(story, json, SAVE_IN_MEMORY, problems, out);
    else
        status = refuse(problems, SAVE_IN_MEMORY, "this save is not of a mind");
    json_decref(json);
    return status;
}

emobet_status emobet_mind_restore(emobet_mind *mind, const char *save, size_t size,
                                  emobet_problems *problems)
{
    emobet_game *restored = NULL;
    emobet_status status = load_mind(mind->story, (struct slice){save, size}, problems, &restored);

    if (status != EMOBET_OK)
        return status;
    game_break_off(restored);
    emobet_game_free(mind->game);
    mind->game = restored;
    return EMOBET_OK;
}
