#include "research/isear.h"

#include <inttypes.h>

#include "base/csv.h"
#include "base/files.h"
#include "compile/open.h"
#include "game/game.h"

const char *const family_names[FAMILY_COUNT] = {"joy", "anger", "sadness", "shame_or_guilt"};

const char *const isear_source =
    "Scherer and Wallbott, \"Evidence for universality and cultural variation of differential "
    "emotion response patterning\" (1994)";

const char *const isear_caveat =
    "These reports are half of ISEAR. The rules of social were chosen with this half in view, so "
    "its share is a fit, not a prediction.";

static const uint32_t family_members[FAMILY_COUNT] = {
    [FAMILY_JOY] =
        1U << JOY | 1U << GRATITUDE | 1U << GRATIFICATION | 1U << PRIDE | 1U << ADMIRATION,
    [FAMILY_ANGER] = 1U << ANGER | 1U << REPROACH,
    [FAMILY_SADNESS] = 1U << DISTRESS,
    [FAMILY_SHAME] = 1U << SHAME | 1U << REMORSE,
};

/* A smaller lead is rounding, and counts as a tie. */
static const double LEAST_LEAD = 1e-12;

enum { CAUSE_COUNT = 3, MOST_REPORTS = 1000000000 };

static const char *const causes[CAUSE_COUNT] = {"nobody", "other", "self"};
static const char *const doers[CAUSE_COUNT] = {"nobody", "You", "NPC"};

enum { CELL_CAUSE, CELL_DESIRABILITY, CELL_PRAISEWORTHINESS, CELL_REPORTS };
enum { CELL_COUNT = CELL_REPORTS + FAMILY_COUNT };

static const char *const rating_columns[CELL_REPORTS] = {"cause", "desirability",
                                                         "praiseworthiness"};

static const char *column_name(size_t cell)
{
    return cell < CELL_REPORTS ? rating_columns[cell] : family_names[cell - CELL_REPORTS];
}

/* --- Playing a situation --- */

static const emobet_story *story_of(struct loader *loader, const struct situation *situation,
                                    unsigned model)
{
    const char *text = arena_format(
        &loader->scratch,
        "model: %s\ncast: {NPC: {}}\nscenes: {alone: [{event: it}]}\n"
        "events: {it: {by: %s, desirability: %s, praiseworthiness: %s}}\n",
        model_names[model], doers[keyword_index(slice_of(situation->cause), causes, CAUSE_COUNT)],
        decimal_exact(situation->desirability).text,
        decimal_exact(situation->praiseworthiness).text);
    struct source *source = NEW(&loader->scratch, struct source);
    emobet_story *story;

    *source = (struct source){ISEAR_NAME, text, strlen(text)};
    if (story_open_with(source->path, &(struct story_options){.source = source}, NULL, &story) !=
        EMOBET_OK)
        arena_exhausted(loader->kept);
    free_story_with(&loader->scratch, story);
    return story;
}

static void add_to_family(emobet_emotion felt, double *families)
{
    uint32_t emotion = keyword_index(slice_of(felt.name), emotion_names, EMOTION_COUNT);

    for (int i = 0; i < FAMILY_COUNT; i++)
        if (emotion != NO_INDEX && (family_members[i] >> emotion) & 1)
            families[i] += felt.intensity;
}

static void play_situation(struct loader *loader, struct situation *situation, unsigned model)
{
    emobet_game *game = emobet_game_new(story_of(loader, situation, model), 0);

    if (!game)
        arena_exhausted(loader->kept);
    for (const emobet_event *event; !event_ends_turn(event = emobet_game_next(game));)
        for (size_t i = 0; i < event->emotion_count; i++)
            add_to_family(event->emotions[i], situation->felt[model]);
    emobet_game_free(game);
}

static unsigned largest_family(const double *felt)
{
    unsigned largest = 0;

    for (unsigned i = 1; i < FAMILY_COUNT; i++)
        if (felt[i] > felt[largest])
            largest = i;
    for (unsigned i = 0; i < FAMILY_COUNT; i++)
        if (i != largest && felt[largest] - felt[i] < LEAST_LEAD)
            return NO_FAMILY;
    return largest;
}

/* Of two that are as common, either names as many. */
static unsigned commonest_family(const uint64_t *reports)
{
    unsigned commonest = 0;

    for (unsigned i = 1; i < FAMILY_COUNT; i++)
        if (reports[i] > reports[commonest])
            commonest = i;
    return commonest;
}

static void answer(struct loader *loader, struct situation *situation, struct isear *isear)
{
    for (unsigned model = 0; model < MODEL_COUNT; model++) {
        play_situation(loader, situation, model);
        situation->answers[model] = largest_family(situation->felt[model]);
    }
    situation->answers[COMMONEST] = commonest_family(situation->reports);
    for (unsigned family = 0; family < FAMILY_COUNT; family++) {
        isear->reports[family] += situation->reports[family];
        for (unsigned i = 0; i < ANSWER_COUNT; i++)
            if (situation->answers[i] == family)
                isear->named[i][family] += situation->reports[family];
    }
}

/* --- Reading the counts --- */

static double read_rating(struct loader *loader, struct cell cell)
{
    double rating;

    if (decimal_parse(slice_of(cell.text), &rating) && fabs(rating) <= 1)
        return rating;
    report(loader, cell.at, "expected a number from -1 to 1");
    return 0;
}

static struct situation read_situation(struct loader *loader, const struct cell *cells)
{
    uint32_t cause = read_keyword(loader, cells[CELL_CAUSE].at, slice_of(cells[CELL_CAUSE].text),
                                  "unknown cause", causes, CAUSE_COUNT);
    struct situation situation = {.cause = causes[cause == NO_INDEX ? 0 : cause]};

    situation.desirability = read_rating(loader, cells[CELL_DESIRABILITY]);
    situation.praiseworthiness = read_rating(loader, cells[CELL_PRAISEWORTHINESS]);
    for (int i = 0; i < FAMILY_COUNT; i++)
        if (!decimal_parse_whole(slice_of(cells[CELL_REPORTS + i].text), &situation.reports[i]) ||
            situation.reports[i] > MOST_REPORTS)
            report(loader, cells[CELL_REPORTS + i].at, "expected a number of people");
    return situation;
}

static void check_header(struct loader *loader, const struct cell *cells)
{
    for (size_t i = 0; i < CELL_COUNT; i++)
        if (strcmp(cells[i].text, column_name(i)) != 0)
            report(loader, cells[i].at, "expected the heading '%s'", column_name(i));
}

static void read_counts(struct loader *loader, const struct source *source, struct isear *isear)
{
    struct csv_rows rows = parse_csv(&loader->scratch, source, ',');

    check_quotes(loader, &rows);
    for (uint32_t i = 0; i < rows.list.count; i++) {
        const struct cell *cells = rows.list.items[i].cells.items;

        if (rows.list.items[i].cells.count != CELL_COUNT)
            report(loader, cells[0].at, "expected %d cells in this row", CELL_COUNT);
        else if (i == 0)
            check_header(loader, cells);
        else
            PUSH(loader->kept, isear->situations, read_situation(loader, cells));
    }
}

struct request {
    const char *path;
    struct isear *isear;
};

static void run_request(struct loader *loader, void *subject)
{
    const struct request *request = subject;
    struct isear *isear = request->isear;
    const struct source *source = read_source(loader, request->path, NULL);

    if (!source)
        return;
    read_counts(loader, source, isear);
    for (uint32_t i = 0; i < isear->situations.count && !loader->errors; i++)
        answer(loader, &isear->situations.items[i], isear);
    if (!loader->errors && all_families(isear->reports) == 0)
        report(loader, source_start(source), "this table counts nobody");
}

emobet_status run_isear(struct arena *arena, const char *path, emobet_problems *problems,
                        struct isear *isear)
{
    *isear = (struct isear){0};
    return loader_run(arena, problems, run_request, &(struct request){path, isear});
}

/* --- Writing the results --- */

static void add_result(struct arena *arena, struct csv_rows *rows,
                       const struct situation *situation, unsigned model, unsigned family)
{
    const char *texts[] = {
        model_names[model],
        situation->cause,
        arena_format(arena, "%s", decimal_exact(situation->desirability).text),
        arena_format(arena, "%s", decimal_exact(situation->praiseworthiness).text),
        family_names[family],
        arena_format(arena, "%" PRIu64, situation->reports[family]),
        arena_format(arena, "%s", decimal_exact(situation->felt[model][family]).text),
        situation->answers[model] == family ? "true" : "false",
    };

    add_tidy_row(arena, rows, texts, COUNT_OF(texts));
}

struct result_files isear_csv(struct arena *arena, const struct isear *isear)
{
    static const char *const header[] = {"model",   "cause",   "desirability", "praiseworthiness",
                                         "emotion", "reports", "felt",         "named"};
    struct csv_rows rows = {.separator = ','};
    struct result_files files = {0};

    add_tidy_row(arena, &rows, header, COUNT_OF(header));
    for (unsigned model = 0; model < MODEL_COUNT; model++)
        for (uint32_t i = 0; i < isear->situations.count; i++)
            for (unsigned family = 0; family < FAMILY_COUNT; family++)
                add_result(arena, &rows, &isear->situations.items[i], model, family);
    PUSH(arena, files.list, (struct result_file){ISEAR_NAME ".csv", format_tidy_csv(arena, &rows)});
    return files;
}
