#include "bridge.h"

static json_t *tags_to_json(const char *const *tags, size_t count)
{
    json_t *list = json_array();

    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_string(tags[i]));
    return list;
}

static json_t *entries_to_json(const emobet_screen *screen, size_t first,
                               bool (*shows)(const emobet_entry *entry))
{
    json_t *list = json_array();

    for (size_t i = first; i < screen->entry_count; i++) {
        const emobet_entry *entry = screen->entries[i];

        json_array_append_new(
            list, json_pack("{ss ss? ss? ss? ss? so sb}", "kind", entry->kind, "text",
                            !shows || shows(entry) ? entry->text : NULL, "who", entry->who, "name",
                            entry->name, "direction", entry->direction, "tags",
                            tags_to_json(entry->tags, entry->tag_count), "hasWhy", entry->has_why));
    }
    return list;
}

static json_t *options_to_json(const emobet_event *stop)
{
    json_t *list = json_array();

    for (size_t i = 0; i < stop->option_count; i++) {
        const emobet_details *details = stop->option_details[i];

        json_array_append_new(list, json_pack("{ss ss? so}", "text", stop->options[i], "direction",
                                              details->direction, "tags",
                                              tags_to_json(details->tags, details->tag_count)));
    }
    return list;
}

static json_t *stop_to_json(const emobet_event *stop)
{
    if (stop->kind == EMOBET_EVENT_CHOICE)
        return json_pack("{ss so}", "kind", "choice", "options", options_to_json(stop));
    if (stop->kind == EMOBET_EVENT_ASK)
        return json_pack("{ss sb so}", "kind", "ask", "isNumber", !stop->values->text, "value",
                         stop->values->text ? json_string(stop->values->text)
                                            : json_sprintf("%.15g", stop->values->number));
    if (stop->kind == EMOBET_EVENT_END)
        return json_pack("{ss ss?}", "kind", "end", "ending", stop->text);
    return json_pack("{ss}", "kind", "fault");
}

static json_t *emotions_to_json(emobet_game *game, const char *who)
{
    json_t *list = json_array();
    const emobet_emotion *emotion;

    for (size_t i = 0; (emotion = emobet_game_emotion(game, who, i)); i++)
        json_array_append_new(
            list, json_pack("{ss sf}", "name", emotion->name, "value", emotion->intensity));
    return list;
}

static json_t *memories_to_json(emobet_game *game, const char *who)
{
    json_t *list = json_array();
    const emobet_memory *memory;

    for (size_t i = 0; (memory = emobet_game_memory(game, who, i)); i++)
        json_array_append_new(list, json_pack("{ss sf}", "name",
                                              memory->about ? memory->about : memory->event,
                                              "value", memory->strength));
    return list;
}

static json_t *mind_to_json(emobet_game *game, const char *who)
{
    emobet_mood mood = *emobet_game_mood(game, who);

    return json_pack("{ss ss? sf sf sf sf so so}", "mood", mood.name, "strength", mood.strength,
                     "pleasure", mood.pad.pleasure, "arousal", mood.pad.arousal, "dominance",
                     mood.pad.dominance, "liking", emobet_game_liking(game, who, "You"), "emotions",
                     emotions_to_json(game, who), "memories", memories_to_json(game, who));
}

json_t *people_to_json(const emobet_screen *screen, emobet_game *game)
{
    json_t *list = json_array();

    for (size_t i = 0; i < screen->people_count; i++) {
        const emobet_acquaintance *person = screen->people[i];

        json_array_append_new(
            list,
            json_pack("{ss ss ss? ss ss so?}", "who", person->who, "name", person->name, "seems",
                      person->seems, "stands", person->stands, "deeds", person->deeds, "mind",
                      screen->view == EMOBET_VIEW_BENCH ? mind_to_json(game, person->who) : NULL));
    }
    return list;
}

json_t *screen_to_json(const emobet_screen *screen, size_t first,
                       bool (*shows)(const emobet_entry *entry))
{
    if (first > screen->entry_count)
        first = screen->entry_count;
    return json_pack("{si so ss? sI so sI s[] sb}", "view", (int)screen->view, "stop",
                     stop_to_json(screen->stop), "clock", screen->clock, "first", (json_int_t)first,
                     "entries", entries_to_json(screen, first, shows), "turnStart",
                     (json_int_t)screen->turn_start, "people", "canUndo", screen->can_undo);
}
