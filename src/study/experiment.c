/* Plays each table's dialog like any other game, and compares what its NPC does. */
#include "study/experiment.h"

#include "story/game.h"
#include "study/experiment_reader.h"

const char *const row_names[ROW_COUNT] = {
    "center P", "center A", "center D", "mood P", "mood A", "mood D", "mood name", "mood strength",
};

const char *const verdict_names[VERDICT_COUNT] = {"match", "erratum", "mismatch"};

struct trial {
    struct loader *loader;
    struct table *table;
    emobet_story *story;
    emobet_game *game;
    uint32_t columns_filled, replies_heard, choices_made;
};

static void end_trial(void *subject)
{
    struct trial *trial = subject;

    emobet_game_free(trial->game);
    emobet_story_free(trial->story);
}

static void fill_column(struct trial *trial, struct pad center, struct pad mood)
{
    struct table *table = trial->table;

    if (trial->columns_filled == table->columns.count)
        PUSH(trial->loader->kept, table->columns, (struct column){.name = "(not printed)"});

    struct cell *cells = table->columns.items[trial->columns_filled++].cells;

    for (int i = 0; i < AXIS_COUNT; i++) {
        cells[ROW_CENTER + i].computed = (struct reading){true, center.axis[i], NULL};
        cells[ROW_MOOD + i].computed = (struct reading){true, mood.axis[i], NULL};
    }
    cells[ROW_MOOD_NAME].computed = (struct reading){true, 0, mood_name(named_mood(mood))};
    cells[ROW_MOOD_STRENGTH].computed = (struct reading){true, 0, mood_strength(named_mood(mood))};
}

static void hear_reply(struct trial *trial, const char *text)
{
    struct table *table = trial->table;

    if (trial->replies_heard == table->replies.count)
        PUSH(trial->loader->kept, table->replies, (struct cell){0});
    table->replies.items[trial->replies_heard++].computed =
        (struct reading){true, 0, arena_format(trial->loader->kept, "%s", text)};
}

/* False when the trial is over. */
static bool observe(struct trial *trial, const emobet_event *event)
{
    const struct table *table = trial->table;
    bool is_subject = event->who && strcmp(event->who, table->npc) == 0;

    if (event->kind == EMOBET_EVENT_EMOTION && is_subject)
        fill_column(trial, inner_pad(event->center), inner_pad(event->mood));
    if (event->kind == EMOBET_EVENT_LINE && is_subject && table->has_replies)
        hear_reply(trial, event->text);
    if (event->kind != EMOBET_EVENT_CHOICE)
        return !event_ends_turn(event);
    return trial->choices_made < table->choices.count &&
           emobet_game_choose(trial->game, table->choices.items[trial->choices_made++]) ==
               EMOBET_OK;
}

static void play(struct trial *trial, uint32_t npc)
{
    const struct mind *mind = &trial->game->minds[npc];

    fill_column(trial, center_position(mind_center(mind)), mind->mood);
    while (observe(trial, emobet_game_next(trial->game)))
        continue;
    emobet_game_report(trial->game, trial->loader->problems);
    trial->loader->errors += trial->game->fault != FAULT_NONE;
}

static void run_table(struct loader *loader, struct table *table)
{
    struct trial *trial = NEW(&loader->scratch, struct trial);

    *trial = (struct trial){.loader = loader, .table = table};
    arena_defer(&loader->scratch, end_trial, trial);
    if (emobet_story_open(table->dialog, loader->problems, &trial->story) != EMOBET_OK) {
        report(loader, table->at, "the dialog of table %s did not load", table->name);
        return;
    }

    uint32_t npc = names_find(&trial->story->npc_names, slice_of(table->npc));

    trial->game = emobet_game_new(trial->story, 0);
    if (!trial->game)
        arena_exhausted(loader->kept);
    if (npc == NO_INDEX)
        report(loader, table->npc_at, "the dialog has no cast member '%s'", table->npc);
    else
        play(trial, npc);
}

static bool agree(struct reading a, struct reading b, double tolerance)
{
    if (!a.present || !b.present)
        return false;
    return a.words ? strcmp(a.words, b.words) == 0 : fabs(a.number - b.number) <= tolerance;
}

static void judge(struct experiment *experiment, struct findings *findings, struct cell *cell,
                  struct finding finding)
{
    if (agree(cell->printed, cell->computed, experiment->tolerance))
        cell->verdict = VERDICT_MATCH;
    else if (agree(cell->corrected, cell->computed, experiment->tolerance))
        cell->verdict = VERDICT_ERRATUM;
    else
        cell->verdict = VERDICT_MISMATCH;
    finding.cell = cell;
    findings->totals[finding.group][cell->verdict]++;
    PUSH(&experiment->arena, findings->list, finding);
}

static enum group group_of(uint32_t column, enum row row)
{
    if (row >= ROW_MOOD_NAME)
        return GROUP_WORDS;
    return column == 0 ? GROUP_INITIAL : GROUP_NUMBERS;
}

/* Columns past `printed_columns` are emotions that the paper does not have. */
static void judge_table(struct experiment *experiment, struct findings *findings,
                        struct table *table, uint32_t printed_columns)
{
    for (uint32_t i = 0; i < table->columns.count; i++) {
        struct column *column = &table->columns.items[i];

        for (enum row row = 0; row < ROW_COUNT; row++)
            if (column->cells[row].printed.present || i >= printed_columns)
                judge(
                    experiment, findings, &column->cells[row],
                    (struct finding){table, row_names[row], column->name, group_of(i, row), NULL});
    }
    for (uint32_t i = 0; i < table->replies.count; i++)
        judge(experiment, findings, &table->replies.items[i],
              (struct finding){table, "reply", arena_format(&experiment->arena, "%u", i + 1),
                               GROUP_REPLIES, NULL});
}

struct request {
    const char *path;
    struct experiment *experiment;
    struct findings *findings;
};

static void run_request(struct loader *loader, void *subject)
{
    const struct request *request = subject;
    struct experiment *experiment = request->experiment;

    read_experiment(loader, request->path, experiment);
    for (uint32_t i = 0; i < experiment->tables.count && !loader->errors; i++) {
        struct table *table = &experiment->tables.items[i];
        uint32_t printed_columns = table->columns.count;

        run_table(loader, table);
        judge_table(experiment, request->findings, table, printed_columns);
    }
}

emobet_status run_experiment(const char *path, emobet_problems *problems,
                             struct experiment *experiment, struct findings *findings)
{
    struct request request = {path, experiment, findings};

    *experiment = (struct experiment){0};
    *findings = (struct findings){0};
    return loader_run(&experiment->arena, problems, run_request, &request);
}
