/* Reads a study's questions, and the scores that are made of them. */
#include <math.h>

#include "study/study.h"
#include "yaml/fields.h"

enum { ASK, SCALE, OPTIONS, TEXT, LOW, HIGH, REVERSED, OPTIONAL, ONCE, KEY_COUNT };
enum { WIDEST_SCALE = 10000 };

static const char *const keys[KEY_COUNT] = {"ask",  "scale",    "options",  "text", "low",
                                            "high", "reversed", "optional", "once"};

struct reader {
    struct loader *loader;
    struct study *study;
    struct names ids;
    VECTOR(struct measure) scales; /* of the questions that follow each play */
};

static void set_prose(struct loader *loader, json_t *object, const char *key,
                      const struct item *item)
{
    const char *text = read_prose(loader, item);

    if (text)
        json_object_set_new(object, key, json_string(text));
}

static struct bounds read_scale(struct loader *loader, const struct item *const *fields,
                                json_t *question)
{
    size_t errors = loader->errors;
    double ends[2] = {0};

    if (read_numbers(loader, fields[SCALE], "[1, 7]", (struct bounds){-WIDEST_SCALE, WIDEST_SCALE},
                     COUNT_OF(ends), ends) &&
        loader->errors == errors &&
        (ends[0] >= ends[1] || ends[0] != floor(ends[0]) || ends[1] != floor(ends[1])))
        report(loader, fields[SCALE]->at,
               "a scale is two whole numbers, the lower first, as in [1, 7]");
    json_object_set_new(question, "scale", json_pack("[ii]", (int)ends[0], (int)ends[1]));
    set_prose(loader, question, "low", fields[LOW]);
    set_prose(loader, question, "high", fields[HIGH]);
    return (struct bounds){ends[0], ends[1]};
}

static void read_options(struct loader *loader, const struct item *list, json_t *question)
{
    json_t *options = json_array();

    json_object_set_new(question, "options", options);
    if (!expect_list(loader, list))
        return;
    if (list->count < 2)
        report(loader, list->at, "a question needs at least two options");
    FOR_ITEMS (option, list)
        if (expect_word(loader, option, "an option's text"))
            json_array_append_new(options, json_string(read_prose(loader, option)));
}

static const char *read_when(struct loader *loader, const struct item *once)
{
    static const char *const times[] = {"before", "after"};

    if (!expect_word(loader, once, "before or after"))
        return "play";
    return times[read_keyword(loader, once->at, once->text, "unknown time", times,
                              COUNT_OF(times)) == 1];
}

static void check_kind(struct loader *loader, const struct item *item,
                       const struct item *const *fields, bool is_text)
{
    if (!fields[ASK])
        report(loader, item->key->at, "the question '%s' needs 'ask:' and its wording",
               label_of(item));
    if ((fields[SCALE] != NULL) + (fields[OPTIONS] != NULL) + is_text != 1)
        report(loader, item->key->at,
               "the question '%s' needs exactly one of 'scale: [1, 7]', 'options: [...]' and "
               "'text: true'",
               label_of(item));
    for (int key = LOW; key <= REVERSED; key++)
        if (fields[key] && !fields[SCALE])
            report(loader, fields[key]->key->at, "'%s' needs a 'scale:'", keys[key]);
    if (fields[REVERSED] && fields[ONCE])
        report(loader, fields[REVERSED]->key->at,
               "a question that is asked once is not scored, so it cannot be reversed");
}

static void read_question(struct reader *reader, const struct item *item, json_t *question)
{
    struct loader *loader = reader->loader;
    struct measure measure = {.name = keep_text(loader, item->key)};
    const struct item *fields[KEY_COUNT];
    size_t errors = loader->errors;

    read_fields(loader, item, keys, KEY_COUNT, fields);

    bool is_text = read_truth(loader, fields[TEXT]);
    bool is_optional = fields[OPTIONAL] ? read_truth(loader, fields[OPTIONAL]) : is_text;

    if (loader->errors == errors && item->kind != ITEM_BROKEN)
        check_kind(loader, item, fields, is_text);
    json_object_set_new(question, "id", json_string(measure.name));
    json_object_set_new(question, "when", json_string(read_when(loader, fields[ONCE])));
    json_object_set_new(question, "optional", json_boolean(is_optional));
    set_prose(loader, question, "text", fields[ASK]);
    if (fields[OPTIONS])
        read_options(loader, fields[OPTIONS], question);
    if (!fields[SCALE])
        return;
    measure.scale = read_scale(loader, fields, question);
    measure.wording = text_at(question, "text");
    PUSH(loader->kept, measure.items,
         (struct measured_item){measure.name, read_truth(loader, fields[REVERSED])});
    if (!fields[ONCE])
        PUSH(&loader->scratch, reader->scales, measure);
}

static const struct measure *find_scale(struct reader *reader, const struct parts *parts)
{
    struct guess guess = {.typed = parts->text};

    for (uint32_t i = 0; i < reader->scales.count; i++)
        if (slice_equals(parts->text, reader->scales.items[i].name))
            return &reader->scales.items[i];
    guess_offer_names(&guess, &reader->ids);
    if (names_find(&reader->ids, parts->text) == NO_INDEX)
        report_unknown(reader->loader, part_place(parts), "unknown question", &guess, NULL);
    else
        report(reader->loader, part_place(parts),
               "a score takes only questions on a scale that follow each play");
    return NULL;
}

static void add_to_score(struct loader *loader, struct place at, const struct measure *item,
                         struct measure *score)
{
    for (uint32_t i = 0; i < score->items.count; i++)
        if (score->items.items[i].question == item->name)
            report(loader, at, "'%s' is in this score twice", item->name);
    if (score->items.count > 0 &&
        (item->scale.low != score->scale.low || item->scale.high != score->scale.high))
        report(loader, at, "'%s' has another scale than '%s', so the two cannot be averaged",
               item->name, score->items.items[0].question);
    else
        score->scale = item->scale;
    PUSH(loader->kept, score->items, item->items.items[0]);
}

static void read_score(struct reader *reader, const struct item *list)
{
    struct loader *loader = reader->loader;
    struct measure score = {.name = keep_text(loader, list->key)};

    if (names_find(&reader->ids, list->key->text) != NO_INDEX)
        report(loader, list->key->at, "'%s' is the name of a question too", score.name);
    if (list->kind == ITEM_LIST && list->count == 0)
        report(loader, list->at, "a score needs at least one question");
    for (struct parts parts = parts_of(loader, list, "a list of questions");
         next_part(loader, &parts);) {
        const struct measure *item = find_scale(reader, &parts);

        if (item)
            add_to_score(loader, part_place(&parts), item, &score);
    }
    PUSH(loader->kept, reader->study->measures, score);
}

void read_study_questions(struct loader *loader, const struct item *questions,
                          const struct item *scores, struct study *study)
{
    struct reader reader = {.loader = loader, .study = study};
    json_t *list = json_array();

    json_object_set_new(study->plan, "questions", list);
    if (!expect_map(loader, questions))
        return;
    if (questions->count == 0)
        report(loader, questions->key->at, "a study needs at least one question");
    FOR_ITEMS (item, questions) {
        json_t *question = json_object();

        json_array_append_new(list, question);
        if (expect_word(loader, item->key, "a question's name"))
            names_intern(&loader->scratch, &reader.ids, item->key->text);
        read_question(&reader, item, question);
    }
    if (expect_map(loader, scores))
        FOR_ITEMS (score, scores)
            if (expect_word(loader, score->key, "a score's name"))
                read_score(&reader, score);
    for (uint32_t i = 0; i < reader.scales.count; i++)
        PUSH(loader->kept, study->measures, reader.scales.items[i]);
}
