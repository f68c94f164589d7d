#include "session/explain.h"

#include "base/os.h"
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
    char *why;

    if (emobet_game_why(game, &why) == EMOBET_BAD_CALL)
        return "";

    const char *copy = arena_format(arena, "%s", (char *)or_exit(why));

    emobet_save_free(why);
    return copy;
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

const char *how_to_answer(struct arena *arena, const emobet_game *game)
{
    emobet_value value = variable_as_shown(game, game->strand->node->set.variable);

    if (value.text && !*value.text)
        return "Type your answer.";
    return arena_format(arena, "Type %s. Enter alone keeps %s.",
                        value.text ? "your answer" : "a number", value_in_words(arena, value));
}

const char *no_such_scene(struct arena *arena, const emobet_story *story, const char *name)
{
    struct guess guess = {.typed = slice_of(name)};
    const char *message = arena_format(arena, "there is no scene '%s'", name);

    guess_offer_names(&guess, &story->scene_names);
    return guess.best ? arena_format(arena, "%s; did you mean '%s'?", message, guess.best)
                      : message;
}

static const char *listed(struct arena *arena, const char *list, const char *name)
{
    return arena_format(arena, "%s%s%s", list, *list ? ", " : "", spaced(arena, name));
}

const char *list_unmet_needs(struct arena *arena, const struct routines *routines,
                             const struct villager *villager)
{
    const char *list = villager->sick_hours && routines->sickness.name
                           ? spaced(arena, routines->sickness.name)
                           : "";

    for (uint32_t i = 0; i < routines->states.count; i++)
        if (routines->states.items[i].low && state_lack(routines, villager, i) > 0)
            list = listed(arena, list, routines->states.items[i].low);
    return list;
}

const char *list_traits(struct arena *arena, const struct routines *routines,
                        const struct villager *villager)
{
    const char *list = "";

    for (uint32_t word = 0; word < 2 * routines->traits.count; word++)
        if (has_trait_word(villager, word))
            list = listed(arena, list, trait_word(routines, word));
    return list;
}

const char *list_big_five(struct arena *arena, const struct personality *personality)
{
    static const double NOTABLE = 0.3;
    static const char *const words[TRAIT_COUNT][2] = {{"incurious", "curious"},
                                                      {"careless", "careful"},
                                                      {"shy", "bold"},
                                                      {"sour", "kindly"},
                                                      {"steady", "jumpy"}};
    const char *list = "";

    for (int i = 0; i < TRAIT_COUNT; i++)
        if (fabs(personality->trait[i]) > NOTABLE)
            list = listed(arena, list, words[i][personality->trait[i] > 0]);
    return list;
}

const char *no_such_npc(struct arena *arena, const emobet_story *story, const char *name)
{
    struct guess guess = {.typed = slice_of(name)};

    guess_offer_names(&guess, &story->npc_names);
    return guess.best
               ? arena_format(arena, "the cast has no '%s'; did you mean '%s'?", name, guess.best)
               : arena_format(arena, "the cast has no '%s'", name);
}
