/* A study's results as tidy CSV; emobet-study(5) lists the columns. */
#include <math.h>

#include "base/csv.h"
#include "base/unicode.h"
#include "study/results.h"

struct table {
    struct arena *arena;
    const struct study *study;
    struct csv_rows rows;
};

#define ADD_ROW(table, ...) \
    do { \
        const char *const cells_[] = {__VA_ARGS__}; \
        add_tidy_row((table)->arena, &(table)->rows, cells_, COUNT_OF(cells_)); \
    } while (0)

static const char *number(struct table *table, double value)
{
    return isnan(value) ? NULL : arena_format(table->arena, "%.12g", value + 0.0);
}

static const char *number_in(struct table *table, const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);

    return json_is_number(value) ? number(table, json_number_value(value)) : NULL;
}

/* The heading of a log that does not count may hold anything. */
static const char *heading_text(struct table *table, const struct judged_log *log, const char *key)
{
    const char *text = text_at(log->file.heading, key);

    return text ? printable(table->arena, slice_of(text)) : NULL;
}

static const char *order_of(struct table *table, const struct judged_log *log)
{
    const json_t *order = json_object_get(json_array_get(log->lines, 0), "order");
    const char *text = "";

    for (size_t i = 0; i < json_array_size(order); i++)
        text = list_with(table->arena, text, " > ", json_string_value(json_array_get(order, i)));
    return text;
}

static void list_participants(struct table *table, const struct results *results)
{
    ADD_ROW(table, "file", "participant", "status", "note", "order", "seed", "version", "started",
            "ms", "resumed", "code");
    for (uint32_t i = 0; i < results->logs.count; i++) {
        const struct judged_log *log = &results->logs.items[i];
        const char *version = heading_text(table, log, "version");
        bool is_sound = log->status <= STATUS_DOUBLED;

        ADD_ROW(table, log->file.name, log->participant ? number(table, log->participant) : NULL,
                status_names[log->status], log->note, order_of(table, log),
                number_in(table, json_array_get(log->lines, 0), "seed"),
                version ? arena_format(table->arena, "emobet %s", version) : NULL,
                heading_text(table, log, "started"),
                is_sound ? number(table, (double)log->milliseconds) : NULL,
                is_sound ? number(table, log->resumptions) : NULL, log->code);
    }
}

static bool follows_each_play(const struct study *study, const char *question)
{
    const json_t *questions = json_object_get(study->plan, "questions");

    for (size_t i = 0; i < json_array_size(questions); i++)
        if (has_text(json_array_get(questions, i), "id", question))
            return has_text(json_array_get(questions, i), "when", "play");
    return false;
}

static void list_answers(struct table *table, const struct results *results)
{
    const struct study *study = table->study;

    ADD_ROW(table, "participant", "part", "condition", "question", "value", "text", "ms");
    for (struct line_walk walk = {.results = results}; next_counted_line(&walk);) {
        if (!line_is(walk.line, "answer"))
            continue;

        const char *question = text_at(walk.line, "question");
        bool has_part = follows_each_play(study, question);

        ADD_ROW(table, number(table, walk.participant), has_part ? number(table, walk.part) : NULL,
                has_part || !study->is_within ? study->conditions.items[walk.condition] : NULL,
                question, number_in(table, walk.line, "value"), text_at(walk.line, "text"),
                number_in(table, walk.line, "ms"));
    }
}

/* Where the story waited. The walk is at the input that followed. */
struct turn {
    uint32_t number;
    const json_t *stop;
};

/* A story without NPCs still has its turns, so `npc` may be NULL. */
static void add_turn_row(struct table *table, const struct line_walk *walk, struct turn turn,
                         const char *npc)
{
    const json_t *mood = npc ? json_object_get(json_object_get(turn.stop, "moods"), npc) : NULL;

    ADD_ROW(table, number(table, walk->participant), number(table, walk->part),
            table->study->conditions.items[walk->condition], number(table, turn.number),
            number_in(table, turn.stop, "minutes"), npc, number_in(table, mood, "pleasure"),
            number_in(table, mood, "arousal"), number_in(table, mood, "dominance"),
            text_at(mood, "mood"), number_in(table, mood, "liking"),
            line_is(turn.stop, "menu") ? text_at(walk->line, "input") : NULL,
            text_at(walk->line, "text"), text_at(turn.stop, "ending"),
            number_in(table, walk->line, "ms"));
}

static void add_turn(struct table *table, const struct line_walk *walk, struct turn turn)
{
    json_t *moods = json_object_get(turn.stop, "moods");

    if (json_object_size(moods) == 0)
        add_turn_row(table, walk, turn, NULL);
    for (void *at = json_object_iter(moods); at; at = json_object_iter_next(moods, at))
        add_turn_row(table, walk, turn, json_object_iter_key(at));
}

static void list_turns(struct table *table, const struct results *results)
{
    struct turn turn = {0};

    ADD_ROW(table, "participant", "part", "condition", "turn", "minutes", "npc", "pleasure",
            "arousal", "dominance", "mood", "liking", "choice", "text", "ending", "ms");
    for (struct line_walk walk = {.results = results}; next_counted_line(&walk);) {
        if (line_is(walk.line, "play")) {
            turn.number = 0;
        } else if (json_object_get(walk.line, "moods")) {
            turn = (struct turn){turn.number + 1, walk.line};
        } else if (turn.stop && text_at(walk.line, "input")) {
            add_turn(table, &walk, turn);
            turn.stop = NULL;
        }
    }
}

static void list_scores(struct table *table, const struct results *results)
{
    ADD_ROW(table, "participant", "part", "condition", "measure", "value");
    for (uint32_t i = 0; i < results->measured.count; i++) {
        const struct measure_result *result = &results->measured.items[i];

        for (uint32_t j = 0; j < result->observations.count; j++) {
            struct observation one = result->observations.items[j];

            ADD_ROW(table, number(table, one.participant), number(table, one.part),
                    table->study->conditions.items[one.condition], result->measure->name,
                    number(table, one.value));
        }
    }
}

static void list_means(struct table *table, const struct results *results)
{
    ADD_ROW(table, "measure", "condition", "n", "mean", "sd", "low", "high");
    for (uint32_t i = 0; i < results->measured.count; i++) {
        const struct measure_result *result = &results->measured.items[i];

        for (uint32_t j = 0; j < table->study->conditions.count; j++) {
            struct sample sample = result->samples[j];

            ADD_ROW(table, result->measure->name, table->study->conditions.items[j],
                    number(table, (double)sample.count), number(table, sample.mean.value),
                    number(table, sample.deviation), number(table, sample.mean.low),
                    number(table, sample.mean.high));
        }
    }
}

static void add_contrast(struct table *table, const char *measure, const struct contrast *contrast)
{
    const struct study *study = table->study;
    const struct comparison *found = &contrast->comparison;

    ADD_ROW(table, measure, study->conditions.items[contrast->first],
            study->conditions.items[contrast->second], number(table, (double)contrast->first_count),
            number(table, (double)contrast->second_count), number(table, found->difference.value),
            number(table, found->difference.low), number(table, found->difference.high),
            number(table, found->t), number(table, found->degrees), number(table, found->p),
            number(table, contrast->corrected_p), study->is_within ? "d_z" : "hedges_g",
            number(table, found->effect.value), number(table, found->effect.low),
            number(table, found->effect.high));
}

static void list_comparisons(struct table *table, const struct results *results)
{
    ADD_ROW(table, "measure", "first", "second", "n_first", "n_second", "difference", "low", "high",
            "t", "df", "p", "p_holm", "effect", "size", "size_low", "size_high");
    for (uint32_t i = 0; i < results->measured.count; i++) {
        const struct measure_result *result = &results->measured.items[i];

        for (uint32_t j = 0; j < result->contrasts.count; j++)
            add_contrast(table, result->measure->name, &result->contrasts.items[j]);
    }
}

struct result_files study_tables(const struct results *results)
{
    static const struct {
        const char *name;
        void (*fill)(struct table *table, const struct results *results);
    } tables[] = {
        {"participants.csv", list_participants},
        {"answers.csv", list_answers},
        {"turns.csv", list_turns},
        {"scores.csv", list_scores},
        {"means.csv", list_means},
        {"comparisons.csv", list_comparisons},
    };
    struct arena *arena = results->study->arena;
    struct result_files files = {0};

    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        struct table table = {arena, results->study, {.separator = ','}};

        tables[i].fill(&table, results);
        PUSH(arena, files.list,
             (struct result_file){tables[i].name, format_tidy_csv(arena, &table.rows)});
    }
    return files;
}
