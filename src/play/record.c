#include <stdlib.h>

#include "base/problems.h"
#include "base/unicode.h"
#include "play/player_view.h"
#include "save/renames.h"
#include "save/save.h"

/* Enough for hours of play, and little enough to write at every menu. */
enum { MOST_ENTRIES = 3000, MOST_SAMPLES = 500, THOUSANDTHS = 1000 };

static json_t *json_rough_pad(struct pad pad)
{
    json_t *list = json_array();

    for (int i = 0; i < AXIS_COUNT; i++)
        list = with_item(list, json_integer(lround(pad.axis[i] * THOUSANDTHS)));
    return list;
}

static struct pad rough_pad(const json_t *list)
{
    struct pad pad;

    for (size_t i = 0; i < AXIS_COUNT; i++)
        pad.axis[i] = json_number_value(json_array_get(list, i)) / THOUSANDTHS;
    return pad_limit(pad, 1);
}

/* A name that cannot change in play is left out, so that it follows an edit or a translation. */
static const char *name_to_save(const emobet_story *story, const struct entry *entry)
{
    return entry->person < story_npc_count(story) && story->npcs[entry->person].name_template
               ? entry->name
               : NULL;
}

static json_t *with_feeling(json_t *object, const struct entry *entry)
{
    json_t *emotions = json_object();

    for (size_t i = 0; i < entry->emotion_count; i++)
        emotions =
            with_field(emotions, entry->emotions[i].name, json_real(entry->emotions[i].intensity));
    object = with_field(object, "emotions", emotions);
    object = with_text(object, "reminder", entry->reminder);
    object = with_field(object, "before", json_rough_pad(entry->mood_before));
    return with_field(object, "after", json_rough_pad(entry->mood));
}

static json_t *json_tags(const struct entry *entry)
{
    json_t *tags = json_array();

    for (size_t i = 0; i < entry->tag_count; i++)
        tags = with_item(tags, json_string(entry->tags[i]));
    return tags;
}

static json_t *json_entry(const emobet_story *story, const struct entry *entry)
{
    const char *const fields[][2] = {{"kind", entry_kind_names[entry->kind]},
                                     {"who", story_person_key(story, entry->person)},
                                     {"name", name_to_save(story, entry)},
                                     {"direction", entry->direction},
                                     {"text", entry->text},
                                     {"why", entry->why},
                                     {"note", entry->note},
                                     {"reason", entry->reason}};
    json_t *object = json_object();

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        object = with_text(object, fields[i][0], fields[i][1]);
    if (entry->tag_count > 0)
        object = with_field(object, "tags", json_tags(entry));
    return entry->kind == ENTRY_FEELING ? with_feeling(object, entry) : object;
}

static bool is_roughly_the_same(struct pad a, struct pad b)
{
    for (int i = 0; i < AXIS_COUNT; i++)
        if (lround(a.axis[i] * THOUSANDTHS) != lround(b.axis[i] * THOUSANDTHS))
            return false;
    return true;
}

/* Unless it is the first, it leaves out whoever is as in the sample before. */
static json_t *json_sample(const emobet_story *story, const struct mood_sample *sample,
                           bool is_first)
{
    json_t *moods = json_object();

    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        if (is_first || !is_roughly_the_same(sample->moods[npc], sample[-1].moods[npc]))
            moods =
                with_field(moods, story_person_key(story, npc), json_rough_pad(sample->moods[npc]));
    return with_field(with_field(json_object(), "minutes", json_real(sample->minutes)), "moods",
                      moods);
}

/* A last ending and the last sample are left out: they are made again when the save is loaded. */
static bool has_entry(const struct playthrough *playthrough, uint32_t index)
{
    const struct transcript *transcript = &playthrough->transcript;

    while (index < transcript->entries.count &&
           entry_is_of_ending(&transcript->entries.items[index]))
        index++;
    return index < transcript->entries.count;
}

static bool has_sample(const struct playthrough *playthrough, uint32_t index)
{
    return index + 1 < playthrough->history.count;
}

json_t *whole_record_to_json(const struct playthrough *playthrough)
{
    const emobet_story *story = playthrough->story;
    json_t *lines = json_array();
    json_t *history = json_array();

    for (uint32_t i = 0; has_entry(playthrough, i); i++)
        json_array_append_new(lines, json_entry(story, &playthrough->transcript.entries.items[i]));
    for (uint32_t i = 0; has_sample(playthrough, i); i++)
        json_array_append_new(history, json_sample(story, &playthrough->history.items[i], i == 0));
    return json_pack("{ss so sI so so}", "view", view_names[playthrough->view], "sightings",
                     sightings_to_json(story, playthrough->sightings), "turn_start",
                     (json_int_t)playthrough->turn_start, "transcript", lines, "history", history);
}

/* Releases the value, which is NULL if memory has run out. */
static const char *as_json_text(struct arena *arena, json_t *value)
{
    char *text = value ? save_as_text(value) : NULL;

    json_decref(value);
    arena_defer(arena, free, or_escape(arena, text));
    return text;
}

/* The text starts with the comma that it needs unless it is first in a list. */
static struct slice list_item(struct arena *kept, struct arena *scratch, json_t *value)
{
    return slice_of(arena_format(kept, ",%s", as_json_text(scratch, value)));
}

static struct slice without_comma(struct slice item)
{
    return slice_between(item.start + 1, slice_end(item));
}

static void add_entries(struct arena *arena, struct playthrough *playthrough, uint32_t first,
                        struct text_pieces *text)
{
    for (uint32_t i = first; has_entry(playthrough, i); i++) {
        struct entry *entry = &playthrough->transcript.entries.items[i];

        if (entry->json.length == 0)
            entry->json = list_item(&playthrough->transcript.arena, arena,
                                    json_entry(playthrough->story, entry));
        PUSH(arena, text->list, i == first ? without_comma(entry->json) : entry->json);
    }
}

static void add_samples(struct arena *arena, struct playthrough *playthrough, uint32_t first,
                        struct text_pieces *text)
{
    const emobet_story *story = playthrough->story;
    struct mood_sample *samples = playthrough->history.items;

    if (has_sample(playthrough, first))
        PUSH(arena, text->list,
             slice_of(as_json_text(arena, json_sample(story, &samples[first], true))));
    for (uint32_t i = first + 1; has_sample(playthrough, i); i++) {
        if (samples[i].json.length == 0)
            samples[i].json = list_item(&playthrough->transcript.arena, arena,
                                        json_sample(story, &samples[i], false));
        PUSH(arena, text->list, samples[i].json);
    }
}

static void add_record_text(struct arena *arena, struct playthrough *playthrough,
                            struct text_pieces *text)
{
    /* A world has about ten times the cast, so less of its past is saved. */
    uint32_t divisor = playthrough->world ? 10 : 1;
    uint32_t entries = playthrough->transcript.entries.count;
    uint32_t samples = playthrough->history.count;
    uint32_t first = entries - MIN(entries, MOST_ENTRIES / divisor);

    PUSH(arena, text->list,
         slice_of(arena_format(arena, "{\"view\":\"%s\",\"turn_start\":%u,\"transcript\":[",
                               view_names[playthrough->view],
                               MAX(playthrough->turn_start, first) - first)));
    add_entries(arena, playthrough, first, text);
    PUSH(arena, text->list, slice_of("],\"history\":["));
    add_samples(arena, playthrough, samples - MIN(samples, MOST_SAMPLES / divisor), text);
    PUSH(arena, text->list, slice_of("],\"sightings\":"));
    PUSH(arena, text->list,
         slice_of(as_json_text(
             arena, sightings_to_json(playthrough->story,
                                      merged_sightings(arena, &playthrough->sightings)))));
    PUSH(arena, text->list, slice_of("}"));
}

static struct slice without_braces(const char *object)
{
    return slice_between(object + 1, strrchr(object, '}'));
}

struct text_pieces playthrough_as_text(struct arena *arena, struct playthrough *playthrough,
                                       json_t *more)
{
    const char *extra = more ? as_json_text(arena, more) : NULL;
    struct text_pieces pieces = {0};

    PUSH(arena, pieces.list, slice_of("{"));
    PUSH(arena, pieces.list, without_braces(as_json_text(arena, game_to_json(playthrough->game))));
    if (extra) {
        PUSH(arena, pieces.list, slice_of(","));
        PUSH(arena, pieces.list, without_braces(extra));
    }
    if (playthrough->is_recorded) {
        PUSH(arena, pieces.list, slice_of(",\"screen\":"));
        add_record_text(arena, playthrough, &pieces);
    }
    PUSH(arena, pieces.list, slice_of("}\n"));
    return pieces;
}

char *join_pieces(const struct text_pieces *pieces)
{
    size_t length = 0;

    for (uint32_t i = 0; i < pieces->list.count; i++)
        length += pieces->list.items[i].length;

    char *text = calloc(length + 1, 1);
    char *end = text;

    for (uint32_t i = 0; text && i < pieces->list.count; i++) {
        struct slice piece = pieces->list.items[i];

        end = (char *)memcpy(end, piece.start, piece.length) + piece.length;
    }
    return text;
}

static const char *safe_text(struct arena *arena, const char *text)
{
    return text && !find_control(slice_of(text)) ? arena_text(arena, text, strlen(text)) : "";
}

static const char *text_at(struct arena *arena, const json_t *object, const char *key)
{
    return safe_text(arena, json_string_value(json_object_get(object, key)));
}

static const char *text_if_any(struct arena *arena, const json_t *object, const char *key)
{
    const char *text = text_at(arena, object, key);

    return *text ? text : NULL;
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

static void read_tags(struct arena *arena, const json_t *saved, struct entry *entry)
{
    const char **tags = NEW_ARRAY(arena, const char *, json_array_size(saved));

    for (; entry->tag_count < json_array_size(saved); entry->tag_count++)
        tags[entry->tag_count] =
            safe_text(arena, json_string_value(json_array_get(saved, entry->tag_count)));
    entry->tags = tags;
}

static void read_entry(struct playthrough *playthrough, const struct renames *renames,
                       const json_t *saved)
{
    struct arena *arena = &playthrough->transcript.arena;
    const char *who = text_at(arena, saved, "who");
    const char *name = text_at(arena, saved, "name");
    const char *text = text_at(arena, saved, "text");
    uint32_t person = person_now(renames, who);
    enum entry_kind kind = ENTRY_KIND_COUNT - 1;

    while (kind > 0 && strcmp(entry_kind_names[kind], text_at(arena, saved, "kind")) != 0)
        kind--;
    /* Someone who has left the cast keeps their words. */
    if (kind == ENTRY_SPEECH && person == PERSON_NOBODY) {
        kind = ENTRY_NARRATION;
        text = arena_format(arena, "%s: %s", *name ? name : who, text);
    }

    struct entry *entry = transcript_add(&playthrough->transcript, kind, person, text);

    if (kind == ENTRY_SPEECH)
        entry->name =
            *name
                ? name
                : safe_text(arena, emobet_game_name(playthrough->game,
                                                    story_person_key(playthrough->story, person)));
    entry->direction = text_if_any(arena, saved, "direction");
    entry->note = text_if_any(arena, saved, "note");
    entry->reason = text_if_any(arena, saved, "reason");
    entry->why = text_at(arena, saved, "why");
    read_tags(arena, json_object_get(saved, "tags"), entry);
    read_feeling(arena, saved, entry);
}

static struct mood_sample read_sample(struct playthrough *playthrough,
                                      const struct renames *renames, const json_t *saved)
{
    emobet_game *game = playthrough->game;
    const emobet_story *story = playthrough->story;
    uint32_t earlier = playthrough->history.count;
    uint32_t count = story_npc_count(story);
    struct mood_sample sample = {
        .minutes = clamp(json_number_value(json_object_get(saved, "minutes")), 0,
                         emobet_game_minutes(game)),
        .moods = NEW_ARRAY(&playthrough->transcript.arena, struct pad, count)};

    for (uint32_t npc = 0; npc < count; npc++) {
        const json_t *mood = saved_under(renames, NAME_NPC, json_object_get(saved, "moods"), npc);

        if (mood)
            sample.moods[npc] = rough_pad(mood);
        else
            sample.moods[npc] =
                earlier ? playthrough->history.items[earlier - 1].moods[npc]
                        : inner_pad(emobet_game_mood(game, story_person_key(story, npc))->pad);
    }
    return sample;
}

emobet_status game_to_play(const emobet_story *story, json_t *save, const char *path,
                           emobet_problems *problems, emobet_game **out)
{
    *out = NULL;
    if (json_array_size(json_object_get(save, "added")) ||
        json_array_size(json_object_get(save, "conversations")))
        return refuse(problems, path,
                      "this save has added NPCs or several conversations, so only the game that "
                      "wrote it can go on with it");
    /* No host is here to tick the trees or to end their actions. */
    json_object_del(save, "hosted");
    return game_from_json(story, save, path, problems, out);
}

void record_from_json(struct playthrough *playthrough, const json_t *record, const json_t *save)
{
    struct transcript *transcript = &playthrough->transcript;
    struct renames renames = find_renames(&transcript->arena, playthrough->story, save);
    const json_t *lines = json_object_get(record, "transcript");
    const json_t *history = json_object_get(record, "history");

    for (size_t i = 0; i < json_array_size(lines); i++)
        read_entry(playthrough, &renames, json_array_get(lines, i));
    for (size_t i = 0; i < json_array_size(history); i++)
        PUSH(&transcript->arena, playthrough->history,
             read_sample(playthrough, &renames, json_array_get(history, i)));
    sightings_from_json(playthrough, &renames, json_object_get(record, "sightings"));
    if (json_is_true(json_object_get(record, "hides_minds")))
        playthrough->view = VIEW_STORY;
    find_view(json_string_value(json_object_get(record, "view")), &playthrough->view);
    playthrough->turn_start = (uint32_t)clamp(
        json_number_value(json_object_get(record, "turn_start")), 0, transcript->entries.count);
}
