#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/decimal.h"
#include "base/os.h"
#include "base/unicode.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/reports.h"
#include "compile/open.h"
#include "routine/reader.h"
#include "routine/village_names.h"
#include "session/user_files.h"
#include "tui/screens.h"
#include "tui/terminal.h"

enum {
    NPCS,
    DAYS,
    SEED,
    JOBS,
    TABLE,
    RULE,
    DIARY,
    WHY,
    PLOT,
    LIVE,
    PRINT_TABLE,
    JSON,
    OPTION_COUNT
};
enum {
    DEFAULT_NPCS = 240,
    DEFAULT_DAYS = 30,
    DIARY_DAYS = 2,
    MOST_DAYS = 100000,
    MOST_PLOTTED_DAYS = 100
};

/* A shorter run, in villager-hours, is over before a progress bar could be read. */
static const double LONG_RUN = 2e6;

static const struct option options[] = {
    [NPCS] = {"--npcs", "N", "this many villagers; by default 240"},
    [DAYS] = {"--days", "N", "this many days; by default 30, or 2 for a diary"},
    [SEED] = {"--seed", "N", "which village, and which weather; by default 0"},
    [JOBS] = {"--jobs", "N", "use this many cores; by default all"},
    [TABLE] = {"--table", "FILE", "read states, actions and traits from this CSV file"},
    [RULE] = {"--rule", "NAME", "tuned, the default; or printed, as in Mullally's thesis"},
    [DIARY] = {"--diary", "WHO", "follow one villager: its number from 1, or an NPC file"},
    [WHY] = {"--why", "DAY:HOUR", "with --diary, explain the pick of that hour"},
    [PLOT] = {"--plot", "DIR", "with --diary, draw its states as DIR/WHO-states.svg"},
    [LIVE] = {"--live", NULL, "watch the village hour by hour"},
    [PRINT_TABLE] = {"--print-table", NULL, "print the built-in tables, to edit for --table"},
    [JSON] = {"--json", NULL, "print JSON, one object a line"},
};

/* For each option, a bit for each other that it would have to ignore. */
static const uint32_t clashes[OPTION_COUNT] = {
    [WHY] = 1U << DAYS,
    [PLOT] = 1U << WHY | 1U << JSON,
    [LIVE] = 1U << DAYS | 1U << DIARY | 1U << WHY | 1U << JSON,
    [PRINT_TABLE] = (1U << OPTION_COUNT) - 1 - (1U << PRINT_TABLE),
};

struct request {
    struct arena *arena;
    const char *const *values;
    uint64_t npcs, days, seed, jobs;
    bool as_printed;
    uint64_t villager;    /* from 1 */
    const char *npc_path; /* or NULL */
    uint64_t why_hour;
    const struct routines *routines;
    struct lone_npc lone;
};

static int check_combination(const struct invocation *invocation)
{
    const char *const *values = invocation->values;

    if (invocation->operands.count > 0)
        return usage_error(invocation->command,
                           "'%s' needs an option before it: --table for a CSV file, or --diary "
                           "for a villager",
                           invocation->operands.items[0]);
    for (uint32_t option = 0; option < OPTION_COUNT; option++)
        FOR_BITS (other, values[option] ? clashes[option] : 0)
            if (values[other])
                return usage_error(invocation->command, "%s does not go with %s",
                                   options[option].name, options[other].name);
    if ((values[WHY] || values[PLOT]) && !values[DIARY])
        return usage_error(invocation->command, "%s needs --diary to name a villager",
                           options[values[WHY] ? WHY : PLOT].name);
    if (values[LIVE] && !(os_is_terminal(stdin) && os_is_terminal(stdout)))
        return usage_error(invocation->command, "--live needs a terminal");
    return EXIT_FINE;
}

static bool read_rule(const struct invocation *invocation, struct request *request)
{
    const char *text = invocation->values[RULE];

    request->as_printed = text && strcmp(text, "printed") == 0;
    if (!text || request->as_printed || strcmp(text, "tuned") == 0)
        return true;
    usage_error(invocation->command, "--rule takes tuned or printed, not '%s'", text);
    return false;
}

/* A villager is the same in a village of any size, so only --npcs limits its number. */
static bool read_whose_diary(const struct invocation *invocation, struct request *request)
{
    const char *text = invocation->values[DIARY];

    if (text && text[strspn(text, "-0123456789")]) {
        request->npc_path = text;
        return true;
    }
    return read_count(invocation, DIARY, 1,
                      invocation->values[NPCS] ? request->npcs : LARGEST_COUNT, &request->villager);
}

static bool read_moment(const struct invocation *invocation, struct request *request)
{
    const char *text = invocation->values[WHY];
    const char *colon = text ? strchr(text, ':') : NULL;
    uint64_t day;
    uint64_t hour;

    if (!text)
        return true;
    if (colon && decimal_parse_whole(slice_between(text, colon), &day) && day >= 1 &&
        day <= MOST_DAYS && decimal_parse_whole(slice_of(colon + 1), &hour) &&
        hour < HOURS_PER_DAY) {
        request->why_hour = (day - 1) * HOURS_PER_DAY + hour;
        return true;
    }
    usage_error(invocation->command,
                "--why takes a day from 1 to %d and an hour from 0 to 23, such as 2:18, not '%s'",
                MOST_DAYS, text);
    return false;
}

static bool read_request(const struct invocation *invocation, struct request *request)
{
    *request = (struct request){.arena = invocation->arena,
                                .values = invocation->values,
                                .npcs = DEFAULT_NPCS,
                                .days = invocation->values[DIARY] ? DIARY_DAYS : DEFAULT_DAYS,
                                .jobs = os_core_count()};
    return read_count(invocation, NPCS, 1, MIN(LARGEST_COUNT, SIZE_MAX), &request->npcs) &&
           read_count(invocation, DAYS, 1, invocation->values[PLOT] ? MOST_PLOTTED_DAYS : MOST_DAYS,
                      &request->days) &&
           read_count(invocation, SEED, 0, LARGEST_COUNT, &request->seed) &&
           read_count(invocation, JOBS, 1, MOST_JOBS, &request->jobs) &&
           read_rule(invocation, request) && read_whose_diary(invocation, request) &&
           read_moment(invocation, request) && check_folder(invocation, PLOT);
}

static void read_files(struct loader *loader, void *subject)
{
    struct request *request = subject;

    request->routines = read_routines(loader, request->values[TABLE], NULL);
    if (request->npc_path)
        request->lone = read_lone_npc(loader, request->npc_path, NULL, request->routines);
    if (request->as_printed)
        request->routines = routines_as_printed(loader->kept, request->routines);
}

/* Returns its name. */
static const char *open_requested_diary(const struct request *request, struct diary *diary)
{
    const struct routines *routines = request->routines;

    if (request->npc_path) {
        open_diary(diary, routines, request->seed,
                   lone_villager(routines, &request->lone.npc.routine_config, request->seed));
        return printable(request->arena,
                         slice_of(request->lone.name ? request->lone.name : request->npc_path));
    }
    open_diary(diary, routines, request->seed,
               crowd_newcomer(routines, request->seed, request->villager - 1));
    return arena_format(request->arena, "%s",
                        village_name(request->seed, request->villager - 1).full);
}

static int write_plot(const struct request *request, struct slice svg)
{
    struct arena *arena = request->arena;
    const char *name = request->npc_path
                           ? results_name(arena, request->npc_path)
                           : arena_format(arena, "villager-%" PRIu64, request->villager);
    const char *path =
        result_path(arena, request->values[PLOT], arena_format(arena, "%s-states.svg", name));
    int status = write_result(path, svg);

    if (status == EXIT_FINE)
        printf("Wrote %s\n", printable(arena, slice_of(path)));
    return status;
}

static int follow_villager(const struct request *request)
{
    uint64_t hours = request->days * HOURS_PER_DAY;
    struct diary diary;

    if (request->npc_path && !request->lone.npc.routine_config.exists)
        return input_error(
            "'%s' has no daily routine; give it one with a line such as 'job: random'",
            request->npc_path);

    const char *name = open_requested_diary(request, &diary);

    if (request->values[PLOT])
        return write_plot(request, draw_diary(request->arena, name, &diary, (uint32_t)hours));
    turn_diary_to(&diary, request->why_hour);
    if (request->values[WHY] && request->values[JSON])
        print_pick_json(name, &diary);
    else if (request->values[WHY])
        print_pick(request->arena, name, &diary);
    else if (request->values[JSON])
        print_diary_json(name, &diary, hours);
    else
        print_diary(request->arena, name, &diary, hours);
    return EXIT_FINE;
}

static int summarise(const struct request *request, struct crowd *crowd)
{
    struct town_run run = {
        crowd, {0, request->days * HOURS_PER_DAY}, (unsigned)request->jobs, NULL};

    if ((double)crowd->count * (double)run.hours.count >= LONG_RUN)
        run.show_progress = progress_bar();

    struct census census = take_census(run);

    if (run.show_progress)
        clear_progress();
    if (request->values[JSON])
        print_village_json(&run, &census);
    else
        print_village(&run, &census);
    return EXIT_FINE;
}

static int watch(const struct request *request, struct crowd *crowd)
{
    catch_stop_signals();
    if (!terminal_open())
        return usage_error(&town_command,
                           "--live needs a terminal that can show a screen; check TERM");
    run_town_screen(crowd, (unsigned)request->jobs);
    terminal_close();
    pass_on_stop_signal();
    return EXIT_FINE;
}

static int run_village(const struct request *request)
{
    struct crowd *crowd = crowd_new(request->routines, request->seed, (size_t)request->npcs);

    if (!crowd)
        return input_error("out of memory for %" PRIu64 " villagers; lower --npcs", request->npcs);
    arena_defer(request->arena, free, crowd);
    return request->values[LIVE] ? watch(request, crowd) : summarise(request, crowd);
}

static int run_town(const struct invocation *invocation)
{
    struct request request;

    if (!read_request(invocation, &request) || check_combination(invocation) != EXIT_FINE)
        return EXIT_USAGE;
    if (invocation->values[PRINT_TABLE]) {
        fputs(built_in_sheet(invocation->arena), stdout);
        return EXIT_FINE;
    }

    emobet_problems *problems = or_exit(emobet_problems_new());
    int status = conclude(loader_run(invocation->arena, problems, read_files, &request), problems);

    if (status != EXIT_FINE)
        return status;
    return invocation->values[DIARY] ? follow_villager(&request) : run_village(&request);
}

const struct command town_command = {
    .name = "town",
    .operands = "",
    .summary = "Live a village's daily routines, or follow one villager",
    .example = "emobet town --diary 7 --why 2:18",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_town,
};
