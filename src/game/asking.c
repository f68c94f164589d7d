/* The `ask` step, and any other text that comes into a game from outside. */
#include "base/decimal.h"
#include "base/unicode.h"
#include "game/texts.h"
#include "game/walker.h"

void start_asking(emobet_game *game)
{
    if (tick_if_owed(game))
        return;
    game->strand->phase = PHASE_ASK;
    game->loop = (struct loop_watch){0};
}

void ask_for_answer(emobet_game *game)
{
    uint32_t index = game->strand->node->set.variable;
    const struct variable *variable = &game->story->variables.items[index];
    emobet_event *event = game_emit(game, EMOBET_EVENT_ASK, PERSON_NOBODY, variable->name);

    game->event_space.used = 0;
    game->values[0] =
        public_value(game, variable->name, variable->type, *game_variable(game, index));
    event->values = game->values;
    event->value_count = 1;
}

const char *why_not_text(struct slice text, enum value_type type)
{
    if (text.length > (type == TYPE_SET ? LONGEST_SET : LONGEST_HOST_TEXT))
        return "that is too long";
    if (find_bad_utf8(text))
        return "that is not UTF-8";
    if (find_control(text) || slice_find(text, "\t") ||
        (type != TYPE_SET && slice_find(text, "\n")))
        return "that has a character which cannot be shown";
    return NULL;
}

bool game_set_text(emobet_game *game, uint32_t variable, const char *text)
{
    enum value_type type = game->story->variables.items[variable].type;

    if (why_not_text(slice_of(text), type))
        return false;
    *game_variable(game, variable) =
        type == TYPE_SET ? unite_sets(game, "", text) : make_text(game, slice_of(text));
    tidy_texts(game);
    return true;
}

const char *why_not_answer(const emobet_game *game, const char *typed)
{
    struct slice text = slice_trim(slice_of(typed));
    double number;

    if (game->fault || game->strand->phase != PHASE_ASK)
        return "nothing is being asked";
    if (game->story->variables.items[game->strand->node->set.variable].type == TYPE_STRING)
        return why_not_text(text, TYPE_STRING);
    if (text.length == 0 || decimal_parse(text, &number))
        return NULL;
    return decimal_comma_in(text) ? "a number is written without commas, as in 1200.5"
                                  : "that is not a number";
}

/* Its accents are composed as a story's are, so that the two can be compared. */
static void take_text(emobet_game *game, struct slice typed)
{
    char composed[LONGEST_HOST_TEXT];
    size_t length = normalize(FORM_COMPOSED, typed, composed, sizeof composed);

    *game_variable(game, game->strand->node->set.variable) =
        make_text(game, length <= sizeof composed ? (struct slice){composed, length} : typed);
    tidy_texts(game);
}

emobet_status emobet_game_answer(emobet_game *game, const char *typed)
{
    struct slice text = slice_trim(slice_of(typed));

    enter_conversation(game, game->focus);
    if (why_not_answer(game, typed))
        return EMOBET_BAD_CALL;
    if (text.length > 0 &&
        game->story->variables.items[game->strand->node->set.variable].type == TYPE_STRING)
        take_text(game, text);
    else if (text.length > 0)
        decimal_parse(text, game_variable(game, game->strand->node->set.variable));
    share_parameter(game, game->strand->node->set.variable);
    game->turns++;
    game->run->steps = 0;
    finish(game, SUCCESS);
    return EMOBET_OK;
}
