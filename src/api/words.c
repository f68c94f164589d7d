/* Moods and values in words. */
#include "api/why.h"
#include "base/decimal.h"
#include "base/spelling.h"
#include "game/texts.h"

/* The host's locale may have another mark than a point between the digits. */
static const char *axis_in_words(struct arena *arena, double axis)
{
    const char *text = arena_format(arena, "%+.2f", axis);

    return arena_format(arena, "%.2s.%s", text, text + strlen(text) - 2);
}

const char *describe_mood(struct arena *arena, emobet_pad mood)
{
    return arena_format(arena, "%s (P %s, A %s, D %s)", mood_phrase(inner_pad(mood)).text,
                        axis_in_words(arena, mood.pleasure), axis_in_words(arena, mood.arousal),
                        axis_in_words(arena, mood.dominance));
}

const char *describe_npc(struct arena *arena, emobet_game *game, uint32_t npc)
{
    game_update_npc(game, npc);
    return arena_format(arena, "%s is %s", game_person_name(game, npc),
                        describe_mood(arena, public_pad(game->minds[npc].mood)));
}

emobet_value variable_as_shown(const emobet_game *game, uint32_t variable)
{
    const struct variable *written = &game->story->variables.items[variable];
    double value = *game_variable(game, variable);
    emobet_value shown = {written->name, (emobet_type)written->type, value, NULL};

    if (is_textual(written->type))
        shown.text = value < FIRST_NAME_VALUE ? story_shown(game->story, (uint32_t)value)
                                              : game_string(game, value);
    return shown;
}

const char *value_in_words(struct arena *arena, emobet_value value)
{
    const char *list = "";

    if (value.type == EMOBET_TRUTH)
        return value.number != 0 ? "true" : "false";
    if (value.type == EMOBET_NUMBER)
        return arena_format(arena, "%s", decimal_format(value.number, DECIMALS_IN_TEXT).text);
    if (value.type == EMOBET_TEXT)
        return arena_format(arena, "\"%s\"", value.text);
    for (struct slice member; next_member(&value.text, &member);)
        list = arena_format(arena, "%s%s%.*s", list, *list ? ", " : "", SLICE_ARGS(member));
    return arena_format(arena, "[%s]", list);
}

const char *list_values(struct arena *arena, const emobet_value *values, size_t count)
{
    const char *list = "";

    for (size_t i = 0; i < count; i++)
        list = arena_format(arena, "%s%s%s = %s%s", list, i ? ", " : "(", values[i].name,
                            value_in_words(arena, values[i]), i + 1 < count ? "" : ")");
    return list;
}

const char *join_lines(struct arena *arena, const char *first, const char *second)
{
    return list_with(arena, first, "\n", second);
}
