/* What a host may do to a game between its events. */
#include <stdlib.h>
#include <unistr.h>

#include "base/loader.h"
#include "base/unicode.h"
#include "game/game.h"
#include "save/save.h"

emobet_status emobet_game_start(emobet_game *game, const char *scene)
{
    uint32_t index = names_find(&game->story->scene_names, slice_of(scene));

    if (index == NO_INDEX || game->fault)
        return EMOBET_BAD_CALL;
    game_start_at(game, index);
    return EMOBET_OK;
}

emobet_status emobet_game_wait(emobet_game *game, double minutes)
{
    /* Longer than any story can ask for, and far from where a clock would overflow. */
    static const double LONGEST_WAIT = 1e18;

    if (!(minutes >= 0 && minutes <= LONGEST_WAIT))
        return EMOBET_BAD_CALL;
    game_wait(game, minutes);
    return EMOBET_OK;
}

const emobet_mood *emobet_game_mood(emobet_game *game, const char *who)
{
    uint32_t npc = names_find(&game->story->npc_names, slice_of(who));

    if (npc == NO_INDEX)
        return NULL;
    game_update_npc(game, npc);

    struct pad mood = game->minds[npc].mood;
    struct plutchik_state reaction = game_reaction(game, npc);

    game->mood = (emobet_mood){
        public_pad(mood), mood_name(named_mood(mood)), mood_strength(named_mood(mood)),
        wheel_word(named_wheel(reaction.wheel)), stance_names[reaction.stance]};
    return &game->mood;
}

static uint32_t find_variable(const emobet_game *game, const char *name, bool is_text)
{
    uint32_t index = names_find(&game->story->variable_names, slice_of(name));

    return index != NO_INDEX && (game->story->variables[index].type == TYPE_STRING) == is_text
               ? index
               : NO_INDEX;
}

emobet_status emobet_game_get_number(const emobet_game *game, const char *name, double *value)
{
    uint32_t index = find_variable(game, name, false);

    if (index == NO_INDEX)
        return EMOBET_BAD_CALL;
    *value = game->variables[index];
    return EMOBET_OK;
}

emobet_status emobet_game_set_number(emobet_game *game, const char *name, double value)
{
    uint32_t index = find_variable(game, name, false);

    if (index == NO_INDEX || isnan(value))
        return EMOBET_BAD_CALL;
    game->variables[index] = game->story->variables[index].type == TYPE_TRUTH ? value != 0 : value;
    return EMOBET_OK;
}

emobet_status emobet_game_get_text(const emobet_game *game, const char *name, const char **text)
{
    uint32_t index = find_variable(game, name, true);

    if (index == NO_INDEX)
        return EMOBET_BAD_CALL;
    *text = game_string(game, game->variables[index]);
    return EMOBET_OK;
}

/* Clones share a game's string pool, so a new text needs a new pool. It takes only the strings in
 * use, or a host that sets a text every frame would fill its memory. */
struct text_change {
    const emobet_game *game;
    uint32_t variable;
    const char *text;
    struct string_pool *string_pool;
};

static uint32_t keep(const struct text_change *text_change, const char *text)
{
    return pool_string(text_change->game->story, text_change->string_pool, text);
}

static const char *new_text(const struct text_change *text_change, uint32_t variable)
{
    return variable == text_change->variable
               ? text_change->text
               : game_string(text_change->game, text_change->game->variables[variable]);
}

static void keep_all(struct loader *loader, void *subject)
{
    const struct text_change *text_change = subject;
    const emobet_game *game = text_change->game;

    (void)loader;
    for (uint32_t i = 0; i < game->story->variable_names.list.count; i++)
        if (game->story->variables[i].type == TYPE_STRING)
            keep(text_change, new_text(text_change, i));
    if (game->ending != NO_INDEX)
        keep(text_change, game_string(game, game->ending));
}

/* Every string is there already, so this cannot fail half way. */
static void renumber(emobet_game *game, const struct text_change *text_change)
{
    struct string_pool *old = game->extras.string_pool;

    for (uint32_t i = 0; i < game->story->variable_names.list.count; i++)
        if (game->story->variables[i].type == TYPE_STRING)
            game->variables[i] = keep(text_change, new_text(text_change, i));
    if (game->ending != NO_INDEX)
        game->ending = keep(text_change, game_string(game, game->ending));
    if (old)
        text_change->string_pool->older = string_pool_hold(old->has_npc_lists ? old : old->older);
    game->extras.string_pool = text_change->string_pool;
    string_pool_release(old);
}

static bool can_be_shown(struct slice text)
{
    return text.length <= LONGEST_HOST_TEXT &&
           !u8_check((const uint8_t *)text.start, text.length) && !find_control(text) &&
           !strpbrk(text.start, "\t\n");
}

emobet_status emobet_game_set_text(emobet_game *game, const char *name, const char *text)
{
    struct text_change text_change = {game, find_variable(game, name, true), text, NULL};

    if (text_change.variable == NO_INDEX || !can_be_shown(slice_of(text)))
        return EMOBET_BAD_CALL;
    text_change.string_pool = string_pool_hold(calloc(1, sizeof(struct string_pool)));
    if (!text_change.string_pool ||
        loader_run(&text_change.string_pool->arena, NULL, keep_all, &text_change) != EMOBET_OK) {
        string_pool_release(text_change.string_pool);
        return EMOBET_NO_MEMORY;
    }
    renumber(game, &text_change);
    return EMOBET_OK;
}

emobet_status emobet_game_save(const emobet_game *game, char **save)
{
    *save = NULL;
    if (!game_can_be_saved(game))
        return EMOBET_BAD_CALL;

    json_t *json = game_to_json(game);

    *save = json ? save_as_text(json) : NULL;
    json_decref(json);
    return *save ? EMOBET_OK : EMOBET_NO_MEMORY;
}

emobet_status emobet_game_load(const emobet_story *story, const char *save, size_t size,
                               emobet_problems *problems, emobet_game **out)
{
    json_t *json;
    emobet_status status = read_save_text((struct slice){save, size}, problems, &json);

    *out = NULL;
    if (status == EMOBET_OK)
        status = game_from_json(story, json, SAVE_IN_MEMORY, problems, out);
    json_decref(json);
    return status;
}

void emobet_save_free(char *save)
{
    free(save);
}
