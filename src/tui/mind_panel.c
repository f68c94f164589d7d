#include "session/descriptions.h"
#include "tui/panels.h"

enum { ROOMY_HEIGHT = 16, MEMORIES_NEED_ROWS = 9 };

static bool is_feeling_of(const struct entry *entry, uint32_t npc)
{
    return entry->kind == ENTRY_FEELING && entry->person == npc;
}

/* How far this turn's emotions moved the mood. */
static struct pad change_this_turn(const struct playthrough *playthrough, uint32_t npc)
{
    struct pad change = {{0}};

    for (uint32_t i = playthrough->turn_start; i < playthrough->transcript.entries.count; i++) {
        const struct entry *entry = &playthrough->transcript.entries.items[i];

        if (is_feeling_of(entry, npc))
            change = pad_add(change, pad_subtract(entry->mood, entry->mood_before));
    }
    return change;
}

static double liking_change(const struct playthrough *playthrough, uint32_t npc)
{
    uint32_t count = playthrough->checkpoints.count;

    if (count == 0)
        return 0;
    return liking_for(playthrough->game, npc, "You") -
           liking_for(playthrough->checkpoints.items[count - 1].game, npc, "You");
}

/* A short panel gives up its blank rows first. */
static void put_gap(struct pen *pen)
{
    if (pen->box.height >= ROOMY_HEIGHT)
        new_line(pen);
}

static void put_heading(struct pen *pen, const char *heading)
{
    put_gap(pen);
    put(pen, STYLE_FAINT, heading);
}

static void draw_center(struct pen *pen, const struct mind *mind)
{
    struct center center = mind_center(mind);
    struct pad point = center_position(center);

    put_heading(pen, "Emotion Center");
    if (center.weight > 0) {
        put_format(pen, STYLE_FAINT, ", weight %.2f", center.weight);
        new_line(pen);
        put_format(pen, STYLE_PLAIN, "P %+.2f  A %+.2f  D %+.2f", point.axis[PLEASURE],
                   point.axis[AROUSAL], point.axis[DOMINANCE]);
    } else {
        new_line(pen);
        put(pen, STYLE_PLAIN, "empty");
    }
    new_line(pen);
}

static void draw_just_felt(struct pen *pen, const struct playthrough *playthrough, uint32_t npc)
{
    struct arena arena = {0};

    put_heading(pen, "Just felt");
    new_line(pen);

    int first_row = pen->y;

    for (uint32_t i = playthrough->turn_start; i < playthrough->transcript.entries.count; i++) {
        const struct entry *entry = &playthrough->transcript.entries.items[i];

        for (size_t j = 0; is_feeling_of(entry, npc) && j < entry->emotion_count; j++)
            put_row(pen, STYLE_YELLOW, hyphenated(&arena, entry->emotions[j].name),
                    entry->emotions[j].intensity);
    }
    if (pen->y == first_row)
        put_wrapped(pen, STYLE_PLAIN, "nothing new");
    arena_free(&arena);
}

static void put_name_and_mood(struct pen *pen, emobet_game *game, uint32_t npc, bool on_two_lines)
{
    struct pad mood = mood_of(game, npc);

    put_bold(pen, speaker_style(npc), npc_name(game, npc));
    if (on_two_lines)
        new_line(pen);
    else
        pen->x++;
    put(pen, mood_style(mood), mood_phrase(mood).text);
    new_line(pen);
}

/* What the other two models say, where a story uses them. */
static void draw_doings(struct pen *pen, const emobet_game *game, uint32_t npc)
{
    const struct routines *routines = game->story->routines;
    const struct npc_state *npc_state = &game->npc_states[npc];
    struct plutchik_state plutchik = game_reaction(game, npc);
    const char *reaction = wheel_word(named_wheel(plutchik.wheel));
    struct arena arena = {0};

    if (game->story->npcs[npc].routine_config.exists && npc_state->villager.action != NONE) {
        const char *wants = list_unmet_needs(&arena, routines, &npc_state->villager);

        put_wrapped(
            pen, STYLE_PLAIN,
            arena_format(&arena, "%s%s%s",
                         spaced(&arena, routines->actions.items[npc_state->villager.action].name),
                         *wants ? "; " : "", wants));
    }
    if (plutchik.stance != PATROLLING)
        put_wrapped(pen, STYLE_PLAIN,
                    arena_format(&arena, "%s, in %s", stance_names[plutchik.stance], reaction));
    arena_free(&arena);
}

static void draw_others(struct pen *pen, emobet_game *game, uint32_t shown)
{
    const struct npc_list present = game_present(game, game->strand->presence);
    const struct npc_list *npc_list = &present;
    bool headed = false;

    for (uint32_t i = 0; i < npc_list->count; i++) {
        if (npc_list->npcs[i] == shown)
            continue;
        if (!headed) {
            put_heading(pen, "Also here (Tab)");
            new_line(pen);
        }
        headed = true;
        put_name_and_mood(pen, game, npc_list->npcs[i], false);
    }
}

/* With nobody present, the panel shows where the player stands. */
static void draw_those_met(struct pen *pen, emobet_game *game)
{
    bool headed = false;

    for (uint32_t npc = 0; npc_key(game, npc); npc++) {
        if (isinf(game->npc_states[npc].last_met))
            continue;
        if (!headed)
            put_wrapped(pen, STYLE_FAINT, "How they like you");
        headed = true;
        put_signed_row(pen, npc_name(game, npc), liking_for(game, npc, "You"), 0);
    }
    if (!headed)
        put_wrapped(pen, STYLE_FAINT, "When you meet someone, their mood shows here.");
}

void draw_mind_panel(const struct playthrough *playthrough, uint32_t npc, struct box box)
{
    emobet_game *game = playthrough->game;
    struct pen pen = pen_in(box);

    if (npc == PERSON_NOBODY) {
        draw_those_met(&pen, game);
        return;
    }

    struct pad change = change_this_turn(playthrough, npc);

    put_name_and_mood(&pen, game, npc, true);
    draw_doings(&pen, game, npc);
    put_gap(&pen);
    for (int i = 0; i < AXIS_COUNT; i++)
        put_signed_row(&pen, axis_labels[i], mood_of(game, npc).axis[i], change.axis[i]);
    put_signed_row(&pen, "Likes you", liking_for(game, npc, "You"),
                   liking_change(playthrough, npc));
    draw_center(&pen, &game->minds[npc]);
    draw_just_felt(&pen, playthrough, npc);
    draw_others(&pen, game, npc);
    take_top(&box, pen.y + 1);
    if (box.height >= MEMORIES_NEED_ROWS && game->npc_states[npc].memories.count > 0)
        draw_memories(game, npc, box, &(int){0});
}

void draw_mind_strip(const struct playthrough *playthrough, uint32_t npc, struct box box)
{
    struct pen pen = pen_in(box);

    if (npc == PERSON_NOBODY)
        return;
    put_name_and_mood(&pen, playthrough->game, npc, false);
    for (int i = 0; i < AXIS_COUNT; i++) {
        double value = mood_of(playthrough->game, npc).axis[i];

        pen.x = i * box.width / AXIS_COUNT;
        put_format(&pen, STYLE_PLAIN, "%c ", axis_labels[i][0]);
        put_signed_gauge(&pen, sign_style(value), value, box.width / AXIS_COUNT - 3);
    }
}
