#include "base/unicode.h"
#include "save/renames.h"
#include "session/playthrough.h"

/* Enough for hours of play, and little enough to write at every menu. */
enum { MOST_ENTRIES = 3000, MOST_SAMPLES = 500, THOUSANDTHS = 1000 };

static const char *const kind_names[ENTRY_KIND_COUNT] = {
    "narration", "speech", "action", "feeling", "branch", "time", "ending", "problem",
};

static json_t *json_rough_pad(struct pad pad)
{
    json_t *list = json_array();

    for (int i = 0; i < AXIS_COUNT; i++)
        json_array_append_new(list, json_integer(lround(pad.axis[i] * THOUSANDTHS)));
    return list;
}

static struct pad rough_pad(const json_t *list)
{
    struct pad pad;

    for (size_t i = 0; i < AXIS_COUNT; i++)
        pad.axis[i] = json_number_value(json_array_get(list, i)) / THOUSANDTHS;
    return pad_limit(pad, 1);
}

static json_t *json_entry(const emobet_story *story, const struct entry *entry)
{
    json_t *object =
        json_pack("{ss ss* ss ss}", "kind", kind_names[entry->kind], "who",
                  story_person_key(story, entry->person), "text", entry->text, "why", entry->why);

    if (entry->kind != ENTRY_FEELING)
        return object;

    json_t *emotions = json_object();

    for (size_t i = 0; i < entry->emotion_count; i++)
        json_object_set_new(emotions, entry->emotions[i].name,
                            json_real(entry->emotions[i].intensity));
    json_object_set_new(object, "emotions", emotions);
    json_object_set_new(object, "reminder", json_string(entry->reminder));
    json_object_set_new(object, "before", json_rough_pad(entry->mood_before));
    json_object_set_new(object, "after", json_rough_pad(entry->mood));
    return object;
}

static json_t *json_sample(const emobet_story *story, struct mood_sample sample)
{
    json_t *moods = json_object();

    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        json_object_set_new(moods, story_person_key(story, npc), json_rough_pad(sample.moods[npc]));
    return json_pack("{sf so}", "minutes", sample.minutes, "moods", moods);
}

/* The last sample and the ending are made again when the save is loaded. */
static json_t *latest_to_json(const struct playthrough *playthrough, uint32_t most_entries,
                              uint32_t most_samples)
{
    const emobet_story *story = playthrough->game->story;
    const struct entry *entries = playthrough->transcript.entries.items;
    uint32_t count = playthrough->transcript.entries.count;
    uint32_t first = count - MIN(count, most_entries);
    uint32_t samples = playthrough->history.count;
    json_t *lines = json_array();
    json_t *history = json_array();

    for (uint32_t i = first; i < count && entries[i].kind != ENTRY_ENDING; i++)
        json_array_append_new(lines, json_entry(story, &entries[i]));
    for (uint32_t i = samples - MIN(samples, most_samples); i + 1 < samples; i++)
        json_array_append_new(history, json_sample(story, playthrough->history.items[i]));
    return json_pack("{sb sI so so}", "hides_minds", playthrough->hides_minds, "turn_start",
                     (json_int_t)(MAX(playthrough->turn_start, first) - first), "transcript", lines,
                     "history", history);
}

json_t *record_to_json(const struct playthrough *playthrough)
{
    /* A world has about ten times the cast, so less of its past is saved. */
    uint32_t divisor = playthrough->world ? 10 : 1;

    return latest_to_json(playthrough, MOST_ENTRIES / divisor, MOST_SAMPLES / divisor);
}

json_t *whole_record_to_json(const struct playthrough *playthrough)
{
    return latest_to_json(playthrough, UINT32_MAX, UINT32_MAX);
}

static const char *safe_text(struct arena *arena, const char *text)
{
    return text && !find_control(slice_of(text)) ? arena_text(arena, text, strlen(text)) : "";
}

static const char *text_at(struct arena *arena, const json_t *object, const char *key)
{
    return safe_text(arena, json_string_value(json_object_get(object, key)));
}

static void read_feeling(struct arena *arena, const json_t *saved, struct entry *entry)
{
    json_t *felt = json_object_get(saved, "emotions");
    emobet_emotion *emotions = NEW_ARRAY(arena, emobet_emotion, json_object_size(felt));
    const char *name;
    json_t *intensity;

    json_object_foreach (felt, name, intensity)
        emotions[entry->emotion_count++] =
            (emobet_emotion){safe_text(arena, name), clamp(json_number_value(intensity), 0, 1)};
    entry->emotions = emotions;
    entry->reminder = text_at(arena, saved, "reminder");
    entry->mood_before = rough_pad(json_object_get(saved, "before"));
    entry->mood = rough_pad(json_object_get(saved, "after"));
}

static void read_entry(struct transcript *transcript, const struct renames *renames,
                       const json_t *saved)
{
    struct arena *arena = &transcript->arena;
    const char *who = text_at(arena, saved, "who");
    const char *text = text_at(arena, saved, "text");
    uint32_t person = person_now(renames, who);
    enum entry_kind kind = ENTRY_PROBLEM;

    while (kind > 0 && strcmp(kind_names[kind], text_at(arena, saved, "kind")) != 0)
        kind--;
    /* Someone who has left the cast keeps their words. */
    if (kind == ENTRY_SPEECH && person == PERSON_NOBODY) {
        kind = ENTRY_NARRATION;
        text = arena_format(arena, "%s: %s", who, text);
    }

    struct entry *entry = transcript_add(transcript, kind, person, text);

    entry->why = text_at(arena, saved, "why");
    read_feeling(arena, saved, entry);
}

static struct mood_sample read_sample(struct arena *arena, const emobet_game *game,
                                      const struct renames *renames, const json_t *saved)
{
    uint32_t count = story_npc_count(game->story);
    struct mood_sample sample = {
        clamp(json_number_value(json_object_get(saved, "minutes")), 0, game->minutes),
        NEW_ARRAY(arena, struct pad, count)};

    for (uint32_t npc = 0; npc < count; npc++) {
        const json_t *mood = saved_under(renames, NAME_NPC, json_object_get(saved, "moods"), npc);

        sample.moods[npc] = mood ? rough_pad(mood) : game->minds[npc].mood;
    }
    return sample;
}

void record_from_json(struct playthrough *playthrough, const json_t *record, const json_t *save)
{
    struct arena scratch = {0};
    struct renames renames = find_renames(&scratch, playthrough->game->story, save);
    struct transcript *transcript = &playthrough->transcript;
    const json_t *lines = json_object_get(record, "transcript");
    const json_t *history = json_object_get(record, "history");

    for (size_t i = 0; i < json_array_size(lines); i++)
        read_entry(transcript, &renames, json_array_get(lines, i));
    for (size_t i = 0; i < json_array_size(history); i++)
        PUSH(&transcript->arena, playthrough->history,
             read_sample(&transcript->arena, playthrough->game, &renames,
                         json_array_get(history, i)));
    playthrough->hides_minds |= json_is_true(json_object_get(record, "hides_minds"));
    playthrough->turn_start = (uint32_t)clamp(
        json_number_value(json_object_get(record, "turn_start")), 0, transcript->entries.count);
    arena_free(&scratch);
}
