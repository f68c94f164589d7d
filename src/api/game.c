/* What a host may do to a game between its events. */
#include <stdlib.h>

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

static uint32_t find_variable(const emobet_game *game, const char *name, bool is_text)
{
    uint32_t index = names_find(&game->story->variable_names, slice_of(name));

    return index != NO_INDEX && is_textual(game->story->variables.items[index].type) == is_text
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
    game->variables[index] =
        game->story->variables.items[index].type == TYPE_TRUTH ? value != 0 : value;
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

emobet_status emobet_game_set_text(emobet_game *game, const char *name, const char *text)
{
    uint32_t index = find_variable(game, name, true);

    return index != NO_INDEX && game_set_text(game, index, text) ? EMOBET_OK : EMOBET_BAD_CALL;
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
