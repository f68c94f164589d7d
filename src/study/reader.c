/* From a study's file to its plan. */
#include <inttypes.h>

#include "base/files.h"
#include "session/bundle.h"
#include "session/user_files.h"
#include "study/study.h"
#include "yaml/fields.h"

enum {
    FORMAT,
    TITLE,
    STORY,
    LANG,
    DESIGN,
    SEED,
    CONSENT,
    INSTRUCTIONS,
    DEBRIEF,
    WORDS,
    CONDITIONS,
    QUESTIONS,
    SCORES,
    KEY_COUNT
};

static const char *const keys[KEY_COUNT] = {
    "format",       "title",   "story", "lang",       "design",    "seed",  "consent",
    "instructions", "debrief", "words", "conditions", "questions", "scores"};

/* All that the program itself says to a participant. */
static const struct {
    const char *key, *text;
} words[] = {
    {"agree", "I agree, and want to take part"},
    {"decline", "I do not want to take part"},
    {"declined", "You have not taken part. Thank you for your time."},
    {"part", "Part"},
    {"again", "The story now starts again from the beginning."},
    {"question", "Question"},
    {"optional", "You may leave this unanswered."},
    {"refused", "That answer cannot be taken."},
    {"too_long", "That is too long. Please shorten it."},
    {"number", "Give a number:"},
    {"go_on", "go on"},
    {"choose", "choose"},
    {"more", "read on"},
    {"withdraw", "withdraw"},
    {"way_out", "To leave the study at any time, type:"},
    {"confirm", "Do you want to withdraw from the study?"},
    {"stay", "No, go on with it"},
    {"leave", "Yes, withdraw"},
    {"withdrawn", "You have withdrawn. Your answers will be left out of the results."},
    {"finished", "That is all. Thank you for taking part."},
    {"participant", "Your participant number is"},
    {"code", "Your completion code is"},
    /* Only on a page. */
    {"ask_number", "Please type the participant number that you were given."},
    {"unanswered", "Please answer before you go on."},
    {"not_kept",
     "This browser cannot keep your answers. Please leave the page open until the end."},
    {"send_log",
     "This page sends nothing. Please save your log, and send it to the person who invited you."},
    {"save_log", "save the log"},
    {"copy_log", "If saving fails, copy the log from here"},
    {"lost_log", "Your earlier answers cannot be read, so the study cannot go on."},
};

static void read_words(struct loader *loader, const struct item *map, json_t *plan)
{
    const char *names[COUNT_OF(words)];
    const struct item *given[COUNT_OF(words)];
    json_t *all = json_object();

    json_object_set_new(plan, "words", all);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        names[i] = words[i].key;
    read_fields(loader, map, names, COUNT_OF(words), given);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const char *text =
            expect_word(loader, given[i], "text") ? read_prose(loader, given[i]) : NULL;

        if (text)
            json_object_set_new(all, names[i], json_string(text));
    }
}

static void add_own_words(json_t *all)
{
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (!json_object_get(all, words[i].key))
            json_object_set_new(all, words[i].key, json_string(words[i].text));
}

static void require_keys(struct loader *loader, const struct item *root,
                         const struct item *const *fields)
{
    static const int needed[] = {TITLE, STORY, DESIGN, CONSENT, CONDITIONS, QUESTIONS};

    for (size_t i = 0; i < COUNT_OF(needed) && !loader->errors; i++)
        if (!fields[needed[i]])
            report(loader, root->at, "a study needs '%s:'; see 'man 5 emobet-study'",
                   keys[needed[i]]);
}

static void read_design(struct loader *loader, const struct item *const *fields,
                        struct study *study)
{
    static const char *const designs[] = {"between", "within"};
    const struct item *design = fields[DESIGN];
    uint64_t seed = read_seed(loader, fields[SEED]);

    study->is_within = expect_word(loader, design, "between or within") &&
                       read_keyword(loader, design->at, design->text, "unknown design", designs,
                                    COUNT_OF(designs)) == 1;
    json_object_set_new(study->plan, "design", json_string(designs[study->is_within]));
    json_object_set_new(study->plan, "seed", json_integer((json_int_t)seed));
}

/* A Williams square: its first row is 0, 1, n-1, 2, n-2 and so on, and each later row adds one.
 * Every condition then comes equally often in each place, and straight after each other one. An
 * odd number needs the mirror image too. */
static json_t *williams_row(uint32_t count, uint32_t row)
{
    json_t *order = json_array();

    for (uint32_t i = 0; i < count; i++) {
        uint32_t place = row < count ? i : count - 1 - i;
        uint32_t first = place % 2 ? (place + 1) / 2 : count - place / 2;

        json_array_append_new(order, json_integer((first + row) % count));
    }
    return order;
}

static json_t *table_of_orders(const struct study *study)
{
    uint32_t count = study->conditions.count;
    uint32_t rows = study->is_within && count % 2 && count > 1 ? 2 * count : count;
    json_t *orders = json_array();

    for (uint32_t row = 0; row < rows; row++)
        json_array_append_new(orders, study->is_within ? williams_row(count, row)
                                                       : json_pack("[i]", (int)row));
    return orders;
}

/* The file's name and the program's own words come after the hash, so that logs survive a move
 * and a new emobet. */
static void seal(struct loader *loader, struct study *study)
{
    json_object_set_new(study->plan, "orders", table_of_orders(study));

    uint64_t hash = slice_hash(bundle_hash(study->bundle),
                               slice_of(json_in_arena(&loader->scratch, study->plan)));

    study->hash = arena_format(study->arena, "%016" PRIx64, hash);
    json_object_set_new(study->plan, "hash", json_string(study->hash));
    json_object_set_new(study->plan, "name", json_string(study->name));
    add_own_words(json_object_get(study->plan, "words"));
    study->plan_text = json_in_arena(study->arena, study->plan);
}

struct request {
    const char *path;
    struct study *study;
};

static void read_study(struct loader *loader, void *subject)
{
    static const int texts[] = {TITLE, CONSENT, INSTRUCTIONS, DEBRIEF};
    const struct request *request = subject;
    struct study *study = request->study;
    const struct item *root = read_yaml_file(loader, request->path, NULL);
    const struct item *fields[KEY_COUNT];

    study->name = results_name(study->arena, request->path);
    study->bundle = bundle_beside(study->arena, request->path);
    study->plan = kept_json(study->arena, json_object());
    read_fields(loader, root, keys, KEY_COUNT, fields);
    require_keys(loader, root, fields);
    check_format(loader, fields[FORMAT]);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *text = read_prose(loader, fields[texts[i]]);

        if (text && !*text)
            report(loader, fields[texts[i]]->at, "expected text after '%s:'", keys[texts[i]]);
        else if (text && (texts[i] != TITLE || expect_word(loader, fields[TITLE], "a title")))
            json_object_set_new(study->plan, keys[texts[i]], json_string(text));
    }
    study->title = text_at(study->plan, "title");
    read_design(loader, fields, study);
    read_words(loader, fields[WORDS], study->plan);
    read_study_questions(loader, fields[QUESTIONS], fields[SCORES], study);
    read_conditions(loader, fields[CONDITIONS], fields[STORY], fields[LANG], study);
    if (!loader->errors)
        seal(loader, study);
}

emobet_status study_open(struct arena *arena, const char *path, emobet_problems *problems,
                         struct study *study)
{
    *study = (struct study){.arena = arena};
    return loader_run(arena, problems, read_study, &(struct request){path, study});
}
