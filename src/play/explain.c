#include "play/explain.h"

#include "base/spelling.h"
#include "base/unicode.h"

const char *list_emotions(struct arena *arena, const emobet_event *event, bool with_numbers)
{
    const char *list = event->emotion_count ? "" : event->reaction;

    for (size_t i = 0; i < event->emotion_count; i++) {
        const char *joint = with_numbers || i + 1 < event->emotion_count ? ", " : " and ";

        list = arena_format(arena, "%s%s%s", list, i ? joint : "",
                            hyphenated(arena, event->emotions[i].name));
        if (with_numbers)
            list = arena_format(arena, "%s %.2f", list, event->emotions[i].intensity);
    }
    return list;
}

const char *teller_name(emobet_game *game, const emobet_event *event)
{
    return emobet_game_name(game, event->told_by);
}

static const char *elicitor(struct arena *arena, emobet_game *game, const emobet_event *event)
{
    if (event->told_by)
        return arena_format(arena, "%s's account of ", teller_name(game, event));
    return event->recalled ? "the memory of " : "";
}

const char *action_in_words(struct arena *arena, const emobet_event *event)
{
    static const char *const verbs[] = {"starts", "finishes", "fails at", "breaks off"};

    return arena_format(arena, "%s %s '%s'%s", event->name, verbs[event->status], event->text,
                        list_values(arena, event->values, event->value_count));
}

const char *ask_why(struct arena *arena, emobet_game *game)
{
    return can_be_explained(game) ? latest_reasons(arena, game) : "";
}

bool is_background(const emobet_game *game, const emobet_event *event)
{
    return event->kind == EMOBET_EVENT_ACTION ||
           (game->behaving != PERSON_NOBODY && event->kind != EMOBET_EVENT_LINE &&
            !event_ends_turn(event));
}

/* Its start has been explained already, so an end that it came to by itself is only told. */
static const char *explain_action(struct arena *arena, emobet_game *game, const emobet_event *event)
{
    bool has_cause = event->status == EMOBET_STARTED || event->status == EMOBET_ABORTED;
    const char *what = action_in_words(arena, event);

    return has_cause ? join_lines(arena, what, ask_why(arena, game)) : what;
}

struct silent_option explain_option(struct arena *arena, emobet_game *game, uint32_t index)
{
    const struct talk *talk = game->talk;
    const struct node *option = talk->options[index];

    if (option->line.speaker == PERSON_YOU || option->speaks_apart)
        return (struct silent_option){0};
    return (struct silent_option){talk->option_texts[index], option->line.details->direction,
                                  explain_line(arena, game, option, talk->option_variants[index])};
}

const char *explain_event(struct arena *arena, emobet_game *game, const emobet_event *event)
{
    if (event->kind == EMOBET_EVENT_LINE)
        return explain_line(arena, game, game->strand->node, game->variants);
    if (event->kind == EMOBET_EVENT_ACTION)
        return explain_action(arena, game, event);
    if (event->kind == EMOBET_EVENT_SIGNAL)
        return arena_format(arena, "signal: %s%s", event->text,
                            list_values(arena, event->values, event->value_count));

    const char *file = printable(arena, slice_of(event->file));

    if (event->kind == EMOBET_EVENT_BRANCH)
        return arena_format(arena, "%s is %s\nso the arm '%s' is taken (%s:%u)", event->name,
                            describe_mood(arena, event->mood), event->text, file, event->line);
    return arena_format(
        arena, "%s feels %s\ncause: %s'%s' (%s:%u)%s\nmood before: %s\nmood after: %s%s",
        event->name, list_emotions(arena, event, true), elicitor(arena, game, event), event->text,
        file, event->line, list_reasons(arena, game), describe_mood(arena, event->mood_before),
        describe_mood(arena, event->mood),
        event->stance
            ? arena_format(arena, "\nreaction: %s, and so %s", event->reaction, event->stance)
            : "");
}

const char *line_in_words(struct arena *arena, const char *name, const char *direction,
                          const char *text)
{
    if (!direction)
        return name ? arena_format(arena, "%s: %s", name, text) : text;
    return name ? arena_format(arena, "%s (%s): %s", name, direction, text)
                : arena_format(arena, "(%s) %s", direction, text);
}

const char *answer_in_words(struct arena *arena, const emobet_game *game, const char *typed)
{
    struct slice text = slice_trim(slice_of(typed));
    emobet_value value = variable_as_shown(game, game->strand->node->set.variable);

    if (text.length > 0)
        return arena_text(arena, text.start, text.length);
    return value.text ? value.text : value_in_words(arena, value);
}
