#include "base/csv.h"
#include "research/figures.h"

static const char *csv_number(struct arena *arena, struct reading reading)
{
    if (!reading.present || reading.words)
        return "";
    return arena_format(arena, "%s", decimal_exact(reading.number).text);
}

/* Words have columns of their own, so that the others load as numbers. */
struct result_files experiment_csv(struct arena *arena, const struct experiment *experiment)
{
    static const char *const header[] = {"experiment",    "table",   "step",     "row",
                                         "column",        "printed", "computed", "printed_text",
                                         "computed_text", "status"};
    struct csv_rows rows = {.separator = ','};
    struct result_files files = {0};

    add_tidy_row(arena, &rows, header, COUNT_OF(header));
    for (uint32_t i = 0; i < experiment->findings.count; i++) {
        const struct finding *finding = &experiment->findings.items[i];
        const struct result_cell *result = finding->result;
        const char *texts[COUNT_OF(header)] = {
            experiment->name,
            finding->table->name,
            finding->step == NO_INDEX ? "" : arena_format(arena, "%u", finding->step),
            finding->row,
            finding->column,
            csv_number(arena, result->printed),
            csv_number(arena, result->computed),
            result->printed.words,
            result->computed.words,
            verdict_names[result->verdict],
        };

        add_tidy_row(arena, &rows, texts, COUNT_OF(texts));
    }
    PUSH(arena, files.list,
         (struct result_file){arena_format(arena, "%s.csv", experiment->name),
                              format_tidy_csv(arena, &rows)});
    return files;
}

static struct slice draw_states(struct arena *arena, const struct experiment_table *table)
{
    uint32_t hours = table->steps.list.count;
    uint32_t states = table->quantities.count - OF_STATES;
    const char **names = NEW_ARRAY(arena, const char *, states);
    const char **actions = NEW_ARRAY(arena, const char *, hours);
    double *values = NEW_ARRAY(arena, double, (size_t)hours *states);

    for (uint32_t i = 0; i < states; i++)
        names[i] = table->quantities.items[OF_STATES + i].name;
    for (uint32_t hour = 0; hour < hours; hour++) {
        actions[hour] = cell_at(table, hour, OF_ACTION)->computed.words;
        for (uint32_t i = 0; i < states; i++)
            values[(size_t)hour * states + i] =
                cell_at(table, hour, OF_STATES + i)->computed.number;
    }
    return draw_state_chart(arena, &(struct state_chart){table_heading(arena, table), states, hours,
                                                         names, actions, values});
}

static void add_figure(struct arena *arena, struct result_files *files,
                       const struct experiment *experiment, const char *ending,
                       struct slice content)
{
    PUSH(arena, files->list,
         (struct result_file){arena_format(arena, "%s-%s.svg", experiment->name, ending), content});
}

struct result_files experiment_figures(struct arena *arena, const struct experiment *experiment)
{
    struct panels panels[TABLE_KIND_COUNT] = {{0}};
    struct result_files files = {0};

    for (uint32_t i = 0; i < experiment->tables.count; i++) {
        const struct experiment_table *table = &experiment->tables.items[i];

        panels[table->kind].title = experiment->title ? experiment->title : experiment->name;
        PUSH(arena, panels[table->kind].tables, table);
    }
    if (panels[DIALOG_TABLE].tables.count > 0)
        add_figure(arena, &files, experiment, "mood-paths",
                   draw_mood_paths(arena, &panels[DIALOG_TABLE]));
    if (panels[REACTION_TABLE].tables.count > 0)
        add_figure(arena, &files, experiment, "reactions",
                   draw_reactions(arena, &panels[REACTION_TABLE]));
    for (uint32_t i = 0; i < panels[ROUTINE_TABLE].tables.count; i++)
        add_figure(arena, &files, experiment,
                   i ? arena_format(arena, "states-%u", i + 1) : "states",
                   draw_states(arena, panels[ROUTINE_TABLE].tables.items[i]));
    return files;
}
