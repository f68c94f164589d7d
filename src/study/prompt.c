/* What a step takes, for the screen and for plain lines alike. */
#include "game/game.h"
#include "study/logs.h"

static const char *with_count(struct arena *arena, const char *place, const char *word,
                              json_int_t number, json_int_t count)
{
    return count < 2 ? place
                     : list_with(arena, place, ", ",
                                 arena_format(arena, "%s %lld/%lld", word, number, count));
}

static void list_options(struct arena *arena, const struct logged_sitting *logged,
                         struct prompt *prompt)
{
    const json_t *options = json_object_get(sitting_step(logged->sitting), "options");

    if (step_is(logged, "consent")) {
        PUSH(arena, prompt->options, study_word(logged->study, "agree"));
        PUSH(arena, prompt->options, study_word(logged->study, "decline"));
    }
    for (size_t i = 0; i < json_array_size(options); i++)
        PUSH(arena, prompt->options, json_string_value(json_array_get(options, i)));
    for (size_t i = 0; prompt->play && i < prompt->play->stop->option_count; i++)
        PUSH(arena, prompt->options, prompt->play->stop->options[i]);
}

struct prompt prompt_of(struct arena *arena, const struct logged_sitting *logged)
{
    const json_t *step = sitting_step(logged->sitting);
    const json_t *scale = json_object_get(step, "scale");
    emobet_playthrough *playthrough = sitting_playthrough(logged->sitting);
    struct prompt prompt = {.is_optional = json_is_true(json_object_get(step, "optional"))};

    prompt.place = with_count(arena, "", study_word(logged->study, "part"), number_at(step, "part"),
                              number_at(step, "parts"));
    prompt.place = with_count(arena, prompt.place, study_word(logged->study, "question"),
                              number_at(step, "number"), number_at(step, "count"));
    if (playthrough && !(prompt.play = emobet_playthrough_show(playthrough)))
        os_out_of_memory();
    list_options(arena, logged, &prompt);
    prompt.least = scale ? json_integer_value(json_array_get(scale, 0)) : 1;
    prompt.most = scale ? json_integer_value(json_array_get(scale, 1)) : prompt.options.count;
    if (scale || prompt.options.count > 0)
        prompt.takes = scale ? TAKES_NUMBER : TAKES_OPTION;
    else if (prompt.play ? prompt.play->stop->kind == EMOBET_EVENT_ASK
                         : step_is(logged, "question"))
        prompt.takes = TAKES_TEXT;
    return prompt;
}

const char *why_refused(struct arena *arena, const struct logged_sitting *logged,
                        const struct prompt *prompt, const char *input)
{
    if (prompt->takes == TAKES_OPTION || prompt->takes == TAKES_NUMBER)
        return arena_format(arena, "%s %lld..%lld", study_word(logged->study, "number"),
                            prompt->least, prompt->most);
    if (strlen(input) > LONGEST_ANSWER)
        return study_word(logged->study, "too_long");

    const char *reason =
        prompt->play && prompt->takes == TAKES_TEXT
            ? why_not_answer(emobet_playthrough_game(sitting_playthrough(logged->sitting)), input)
            : NULL;

    return reason ? arena_format(arena, "Try again: %s.", reason)
                  : study_word(logged->study, "refused");
}
