#include "save/fields.h"

#include <inttypes.h>

#include "base/decimal.h"
#include "base/unicode.h"

json_t *add_field(struct writer *writer, json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0)
        arena_exhausted(writer->arena);
    return value;
}

json_t *add_item(struct writer *writer, json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        arena_exhausted(writer->arena);
    return value;
}

json_t *pad_to_json(struct pad pad)
{
    return json_pack("[fff]", pad.axis[PLEASURE], pad.axis[AROUSAL], pad.axis[DOMINANCE]);
}

json_t *word_to_json(uint64_t word)
{
    return json_sprintf("%" PRIu64, word);
}

struct scene_index outline_scene(struct writer *writer, uint32_t scene)
{
    const emobet_story *story = writer->game->story;
    const char *name = story->scene_names.list.items[scene];
    struct scene_index *nodes = &writer->indexes[scene];

    if (nodes->count == 0) {
        *nodes = index_scene((struct labeller){writer->arena, story, NULL}, scene);
        add_field(writer, writer->outlines, name, json_string_nocheck(outline_of(nodes)));
    }
    return *nodes;
}

void add_twins(struct writer *writer, json_t *object, const struct scene_index *nodes,
               struct positions twins)
{
    add_field(writer, object, "label", json_string(nodes->landmarks[twins.at.items[0]].label));

    json_t *list = add_field(writer, object, "twins", json_array());

    for (uint32_t i = 0; i < twins.at.count; i++)
        add_item(writer, list, json_string_nocheck(clues_at(nodes, twins.at.items[i])));
}

_Noreturn void report_damage(struct reader *reader, const char *key)
{
    report(reader->loader, reader->file, "this save is damaged: '%s' is missing or wrong", key);
    loader_give_up(reader->loader);
}

json_t *get_field(struct reader *reader, const json_t *object, const char *key, json_type type)
{
    json_t *value = json_object_get(object, key);

    if (!value || json_typeof(value) != type)
        report_damage(reader, key);
    return value;
}

double as_number(struct reader *reader, const json_t *value, const char *key, struct bounds bounds)
{
    double number = json_number_value(value);

    if (!json_is_number(value) || number < bounds.low || number > bounds.high)
        report_damage(reader, key);
    return number;
}

const char *as_text(struct reader *reader, const json_t *value, const char *key)
{
    const char *text = json_string_value(value);

    if (!text || find_control(slice_of(text)))
        report_damage(reader, key);
    return text;
}

double get_number(struct reader *reader, const json_t *object, const char *key,
                  struct bounds bounds)
{
    return as_number(reader, json_object_get(object, key), key, bounds);
}

uint32_t get_count(struct reader *reader, const json_t *object, const char *key, double most)
{
    return (uint32_t)as_number(reader, get_field(reader, object, key, JSON_INTEGER), key,
                               (struct bounds){0, most});
}

const char *get_text(struct reader *reader, const json_t *object, const char *key)
{
    return as_text(reader, json_object_get(object, key), key);
}

uint64_t get_word(struct reader *reader, const json_t *object, const char *key)
{
    uint64_t word;

    if (!decimal_parse_whole(slice_of(get_text(reader, object, key)), &word))
        report_damage(reader, key);
    return word;
}

uint32_t as_keyword(struct reader *reader, const char *word, const char *key,
                    const char *const *keywords, size_t count)
{
    uint32_t index = keyword_index(slice_of(word), keywords, count);

    if (index == NO_INDEX)
        report_damage(reader, key);
    return index;
}

uint32_t get_keyword(struct reader *reader, const json_t *object, const char *key,
                     const char *const *keywords, size_t count)
{
    return as_keyword(reader, get_text(reader, object, key), key, keywords, count);
}

bool get_truth(struct reader *reader, const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);

    if (!json_is_boolean(value))
        report_damage(reader, key);
    return json_is_true(value);
}

struct pad get_pad(struct reader *reader, const json_t *object, const char *key, double limit)
{
    const json_t *list = get_field(reader, object, key, JSON_ARRAY);
    struct pad pad;

    for (size_t i = 0; i < AXIS_COUNT; i++)
        pad.axis[i] =
            as_number(reader, json_array_get(list, i), key, (struct bounds){-limit, limit});
    return pad;
}

struct clue_list get_twins(struct reader *reader, const json_t *object)
{
    const json_t *twins = get_field(reader, object, "twins", JSON_ARRAY);
    struct clue_list list = {.arena = &reader->loader->scratch};

    for (size_t i = 0; i < json_array_size(twins); i++) {
        const char *clues = as_text(reader, json_array_get(twins, i), "twins");

        if (strlen(clues) / CLUE_SIZE > MOST_CLUES)
            report_damage(reader, "twins");
        PUSH(list.arena, list.strings, clues);
    }
    return list;
}

uint32_t get_twin(struct reader *reader, const json_t *object, const struct clue_list *twins)
{
    return get_count(reader, object, "twin", (double)twins->strings.count - 1);
}

const struct node *get_node_by_id(const struct reader *reader, const json_t *object)
{
    const char *id = json_string_value(json_object_get(object, "id"));
    uint32_t index = id ? names_find(&reader->story->ids, slice_of(id)) : NO_INDEX;

    return index == NO_INDEX ? NULL : reader->story->id_nodes.items[index];
}

void lose(struct reader *reader, enum loss loss, const char *name)
{
    names_intern(&reader->loader->scratch, &reader->losses.of[loss], slice_of(name));
}

uint32_t person_saved_as(const struct reader *reader, const char *name)
{
    uint32_t added = game_find_npc(reader->game, name);

    return added != PERSON_NOBODY && added >= story_npc_count(reader->story)
               ? added
               : person_now(&reader->renames, name);
}

uint32_t person_named(struct reader *reader, const char *name)
{
    uint32_t person = person_saved_as(reader, name);

    if (person == PERSON_NOBODY)
        lose(reader, LOST_NPC, name);
    return person;
}

uint32_t get_person(struct reader *reader, const json_t *object, const char *key)
{
    if (json_is_null(json_object_get(object, key)))
        return PERSON_NOBODY;
    return person_named(reader, get_text(reader, object, key));
}
