/* Writes and reads the value of a variable or a parameter. */
#include "game/texts.h"
#include "save/fields.h"

static json_t *set_to_json(struct writer *writer, const char *set)
{
    json_t *members = json_array();

    for (struct slice member; members && next_member(&set, &member);) {
        if (json_array_append_new(members, json_stringn(member.start, member.length)) == 0)
            continue;
        json_decref(members);
        arena_exhausted(writer->arena);
    }
    return members;
}

/* What was typed is marked if the story has the same text, so that it is not translated later. */
static json_t *text_to_json(const emobet_game *game, double value)
{
    const char *text = game_string(game, value);

    if (value >= FIRST_MADE_VALUE && names_find(&game->story->strings, slice_of(text)) != NO_INDEX)
        return json_pack("{ss}", "typed", text);
    return json_string(text);
}

json_t *value_to_json(struct writer *writer, uint32_t variable, double value)
{
    switch (writer->game->story->variables.items[variable].type) {
    case TYPE_STRING:
        return text_to_json(writer->game, value);
    case TYPE_SET:
        return set_to_json(writer, game_string(writer->game, value));
    case TYPE_TRUTH:
        return json_boolean(value != 0);
    case TYPE_NUMBER:
        break;
    }
    return isinf(value) ? json_pack("{si}", "infinity", value > 0 ? 1 : -1) : json_real(value);
}

bool is_first_value(const emobet_game *game, uint32_t variable, double value)
{
    const struct variable *written = &game->story->variables.items[variable];

    if (is_textual(written->type))
        return strcmp(game_string(game, value), game_string(game, written->initial)) == 0;
    return value == written->initial;
}

size_t longest_text_in(json_t *values)
{
    size_t longest = 0;
    const char *name;
    json_t *value;

    json_object_foreach (values, name, value)
        longest =
            MAX(longest, json_string_length(json_is_object(value) ? json_object_get(value, "typed")
                                                                  : value));
    return longest;
}

static double made(struct reader *reader, double value)
{
    if (isnan(value))
        report_damage(reader, "vars");
    return value;
}

uint32_t game_string_for(struct reader *reader, const char *text)
{
    uint32_t string = names_find(&reader->story->strings, slice_of(text));

    return string != NO_INDEX ? string
                              : (uint32_t)made(reader, make_text(reader->game, slice_of(text)));
}

static double read_set(struct reader *reader, const json_t *members, const char *name)
{
    char set[LONGEST_SET + 2] = "";
    char *end = set;

    for (size_t i = 0; i < json_array_size(members); i++) {
        const char *member = as_text(reader, json_array_get(members, i), name);

        if ((size_t)(end - set) + strlen(member) > LONGEST_SET)
            report_damage(reader, name);
        end = copy_text(copy_text(end, member), "\n");
    }
    return made(reader, unite_sets(reader->game, "", set));
}

void read_value(struct reader *reader, const json_t *value, uint32_t variable)
{
    const char *name = reader->story->variables.items[variable].name;
    enum value_type type = reader->story->variables.items[variable].type;
    const json_t *typed = json_object_get(value, "typed");
    double *into = game_variable(reader->game, variable);

    if (type == TYPE_STRING && json_is_string(value))
        *into = game_string_for(reader, as_text(reader, value, name));
    else if (type == TYPE_STRING && typed)
        *into = made(reader, make_text(reader->game, slice_of(as_text(reader, typed, name))));
    else if (type == TYPE_SET && json_is_array(value))
        *into = read_set(reader, value, name);
    else if (type == TYPE_TRUTH && json_is_boolean(value))
        *into = json_is_true(value);
    else if (type == TYPE_NUMBER && json_is_number(value))
        *into = json_number_value(value);
    else if (type == TYPE_NUMBER && json_is_object(value) && !typed)
        *into = copysign(HUGE_VAL, get_number(reader, value, "infinity", SIGNED_UNIT));
    else
        lose(reader, LOST_TYPE, name);
}
