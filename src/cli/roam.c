/* The roam command, and roaming without a screen. */
#include <stdio.h>

#include "base/decimal.h"
#include "base/os.h"
#include "base/unicode.h"
#include "cli/command.h"
#include "cli/json_line.h"
#include "cli/output.h"
#include "cli/play.h"
#include "play/explain.h"
#include "play/playthrough.h"
#include "roam/controls.h"
#include "roam/view.h"
#include "session/user_files.h"

/* NULL if each is a key of the game, or a blank. */
static const char *why_not_keys(struct arena *arena, const char *keys)
{
    for (const char *at = keys; *at; at++)
        if (!is_world_key(*at) && !is_one_of(*at, " \t\r\n"))
            return arena_format(
                arena, "'%.*s', at place %d, is none of h j k l o p x n t f g u . r or a digit",
                (int)first_character(slice_of(at)).size, at, (int)(at - keys) + 1);
    return NULL;
}

static const char *map_row(struct arena *arena, const struct map *map, const struct look *looks,
                           int y)
{
    char *row = arena_alloc(arena, (size_t)map->width + 1);

    for (int x = 0; x < map->width; x++)
        row[x] = looks[map_index(map, (struct point){x, y})].glyph;
    for (int x = map->width; x-- > 0 && row[x] == NOTHING;)
        row[x] = '\0';
    return row;
}

static const char *bearing(struct arena *arena, struct point from, struct point to)
{
    return arena_format(arena, "%d %s, %d %s", abs(to.x - from.x), to.x < from.x ? "left" : "right",
                        abs(to.y - from.y), to.y < from.y ? "up" : "down");
}

static void print_surroundings(struct arena *arena, const struct world *world, enum view view)
{
    const struct look *looks = view_map(arena, world);
    const char *place = place_in_words(arena, world);
    uint32_t npcs[MOST_PRESENT];
    uint32_t count = list_nearby(world, npcs, MOST_PRESENT);

    for (int y = 0; y < map_here(world)->height; y++)
        if (*map_row(arena, map_here(world), looks, y))
            puts(map_row(arena, map_here(world), looks, y));
    printf("%s%s%s. %s\n", clock_text(world->config->story->calendar, minutes_now(world)).text,
           place ? ", " : "", place ? place : "", goal_in_words(world));
    for (enum shared stat = HEALTH; stat <= COINS; stat++)
        if (view == VIEW_BENCH || (stat != LEVEL && stat != EXPERIENCE))
            printf("%s%s %s", stat ? ", " : "", stat_names[stat],
                   decimal_format(stat_of(world, stat), 2).text);
    puts("");
    for (uint32_t i = 0; i < count; i++)
        printf("%c %s: %s (%s)\n", npcs[i] == target_of(world) ? '>' : ' ',
               name_of_body(world, npcs[i]), activity_in_words(arena, world, npcs[i]),
               bearing(arena, world->at, world->bodies[npcs[i]].at));
}

static void print_view(struct arena *arena, const struct world *world, enum view view)
{
    struct prompt prompt = world_prompt(arena, world);

    if (prompt.title)
        printf("%s:\n", prompt.title);
    if (prompt.options.count == 0 && !world->is_over)
        print_surroundings(arena, world, view);
    print_plain_event(world->config->story, &(emobet_event){.kind = EMOBET_EVENT_CHOICE,
                                                            .options = prompt.options.items,
                                                            .option_count = prompt.options.count,
                                                            .option_details = prompt.details});
}

static json_t *json_nearby(struct arena *arena, const struct world *world)
{
    uint32_t npcs[MOST_PRESENT];
    uint32_t count = list_nearby(world, npcs, MOST_PRESENT);
    json_t *list = json_array();

    for (const uint32_t *npc = npcs; npc < npcs + count; npc++) {
        const struct body *body = &world->bodies[*npc];

        json_array_append_new(list, json_pack("{ss ss s[ii] si ss ss}", "who", key_of(world, *npc),
                                              "name", name_of_body(world, *npc), "at", body->at.x,
                                              body->at.y, "health", body->health, "stance",
                                              stance_names[stance_of(world, *npc)], "doing",
                                              activity_in_words(arena, world, *npc)));
    }
    return list;
}

static json_t *json_player(const struct world *world)
{
    json_t *player = json_pack("{s[ii]}", "at", world->at.x, world->at.y);

    for (enum shared stat = HEALTH; stat <= DEPTH; stat++)
        json_object_set_new(player, stat_names[stat], json_real(stat_of(world, stat)));
    return player;
}

static void print_view_json(struct arena *arena, const struct world *world)
{
    struct prompt prompt = world_prompt(arena, world);
    const struct look *looks = view_map(arena, world);
    json_t *rows = json_array();
    json_t *options = json_array();

    for (int y = 0; y < map_here(world)->height; y++)
        json_array_append_new(rows, json_string(map_row(arena, map_here(world), looks, y)));
    for (uint32_t i = 0; i < prompt.options.count; i++)
        json_array_append_new(options, json_string(prompt.options.items[i]));
    // clang-format off
    print_json_line(json_pack("{ss sf so so ss? so so}",
                              "event", "view",
                              "minutes", minutes_now(world),
                              "player", json_player(world),
                              "nearby", json_nearby(arena, world),
                              "target", key_of(world, target_of(world)),
                              "options", options,
                              "map", rows));
    // clang-format on
}

static bool explains(const struct play_request *request)
{
    return request->why && !request->json && request->view == VIEW_BENCH;
}

static void print_event(emobet_game *game, const emobet_event *event, const void *context)
{
    const struct play_request *request = context;

    if (request->json)
        print_json_event(game->story, event);
    else if (!explains(request) && !prints_for_player(request))
        print_plain_event(game->story, event);
}

/* The log from that entry on, as the screen's `w` shows it. */
static void print_explained(struct arena *arena, const struct transcript *transcript,
                            uint32_t first)
{
    for (uint32_t i = first; i < transcript->entries.count; i++) {
        const struct entry *entry = &transcript->entries.items[i];
        const char *text = entry_text(entry, DETAIL_FEELINGS);
        const char *margin = "  why: ";
        struct slice rest = slice_of(explain_entry(arena, transcript, i));

        if (text)
            puts(line_in_words(arena, entry->name, entry->direction, text));
        for (struct slice line; text && slice_split(&rest, '\n', &line); margin = "       ")
            if (line.length > 0)
                printf("%s%.*s\n", margin, SLICE_ARGS(line));
    }
}

/* To a script each digit is a key. A person who types 12 at a long menu means the twelfth. */
static bool answer_long_menu(struct arena *arena, struct playthrough *playthrough, const char *keys)
{
    uint64_t number;

    if (world_prompt(arena, playthrough->world).options.count <= 9 ||
        !decimal_parse_whole(slice_trim(slice_of(keys)), &number) || number == 0)
        return false;
    roaming_answer(playthrough, (size_t)MIN(number - 1, UINT32_MAX));
    return true;
}

/* `shown` counts the entries of the log that have been printed. */
static void press_and_show(const struct play_request *request, struct playthrough *playthrough,
                           const char *keys, uint32_t shown)
{
    struct arena arena = {0};

    if (!request->by_person || !answer_long_menu(&arena, playthrough, keys))
        for (; *keys; keys++)
            roaming_press(playthrough, *keys);
    if (explains(request))
        print_explained(&arena, &playthrough->transcript, shown);
    if (prints_for_player(request))
        print_entries(&playthrough->transcript, shown);
    if (request->json)
        print_view_json(&arena, playthrough->world);
    else
        print_view(&arena, playthrough->world, request->view);
    if (request->by_person)
        autosave_in_lines(playthrough);
    arena_free(&arena);
}

/* A person is asked again. A program is not: its later keys would mean something else. */
static int read_keys(const struct play_request *request, struct playthrough *playthrough)
{
    int status = EXIT_FINE;
    struct line_buffer line = {0};

    while (status == EXIT_FINE && !has_stopped(playthrough->world) && fflush(stdout) == 0 &&
           !asked_to_stop() && read_line(stdin, &line) && *line.text != 'q') {
        const char *trouble = why_not_keys(request->arena, line.text);

        if (!trouble)
            press_and_show(request, playthrough, line.text, playthrough->transcript.entries.count);
        else if (request->by_person)
            printf("%s; q quits.\n", printable(request->arena, slice_of(trouble)));
        else
            status = input_error("%s", trouble);
    }
    free(line.text);
    return status;
}

int roam_in_lines(const struct play_request *request)
{
    struct playthrough playthrough = {
        .view = request->view, .listener = print_event, .listener_context = request};
    emobet_problems *problems = or_exit(emobet_problems_new());
    int status = conclude(prepare_requested_game(request, problems, &playthrough), problems);

    if (status != EXIT_FINE)
        return status;

    uint32_t shown = playthrough.transcript.entries.count;

    catch_stop_signals();
    roaming_begin(&playthrough);
    press_and_show(request, &playthrough, request->keys ? request->keys : "", shown);
    if (!request->keys)
        status = read_keys(request, &playthrough);

    int concluded = conclude_playthrough(&playthrough);

    playthrough_free(&playthrough);
    return MAX(status, concluded);
}

enum { SEED, KEYS, SAVE, LOAD, CONTINUE, PLAIN, JSON, WHY, VIEW };

static const struct option options[] = {
    [SEED] = {"--seed", "N", "the same seed and keys give the same game"},
    [KEYS] = {"--keys", "KEYS", "press these first; 0 is Esc, and n is Tab"},
    [SAVE] = {"--save", "FILE", "save the game there when play stops"},
    [LOAD] = {"--load", "FILE", "go on from that save"},
    [CONTINUE] = {"--continue", NULL, "go on from the latest autosave"},
    [PLAIN] = {"--plain", NULL, "plain lines, with keys from standard input"},
    [JSON] = {"--json", NULL, "the same, as one JSON object a line"},
    [WHY] = {"--why", NULL, "explain each line and each deed"},
    [VIEW] = VIEW_OPTION,
};

static int run_roam(const struct invocation *invocation)
{
    const char *const *values = invocation->values;
    struct play_request request = {
        .arena = invocation->arena,
        .roams = true,
        .dialog = invocation->operands.count ? invocation->operands.items[0] : NULL,
        .keys = values[KEYS],
        .load = values[LOAD],
        .save = values[SAVE],
        .continues = values[CONTINUE] != NULL,
        .json = values[JSON] != NULL,
        .why = values[WHY] != NULL,
        .has_seed = values[SEED] != NULL,
        .by_person = !values[KEYS] && !values[JSON] && os_is_terminal(stdin),
    };

    request.autosaves = request.by_person;
    if (!read_count(invocation, SEED, 0, LARGEST_COUNT, &request.seed) ||
        !read_view_option(invocation, VIEW, &request))
        return EXIT_USAGE;
    if (invocation->operands.count > 1)
        return usage_error(invocation->command, "name one world, or none for the shipped one");
    if (values[PLAIN] && values[JSON])
        return usage_error(invocation->command, "--plain and --json exclude each other");
    if ((values[LOAD] != NULL) + request.continues + request.has_seed > 1)
        return usage_error(invocation->command, "--seed, --load and --continue exclude each other");
    if (request.keys && why_not_keys(request.arena, request.keys))
        return usage_error(invocation->command, "--keys: %s",
                           why_not_keys(request.arena, request.keys));
    return play_as_requested(&request, values[PLAIN] || request.json);
}

const struct command roam_command = {
    .name = "roam",
    .operands = "[WORLD]",
    .summary = "Walk a living village, and the cellars under it",
    .example = "emobet roam --seed 7 --keys 'p1 t' --plain",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_roam,
};
