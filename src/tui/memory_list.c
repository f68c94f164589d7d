#include <stdlib.h>

#include "affect/ties.h"
#include "play/transcript.h"
#include "tui/panels.h"

enum { GAUGE_WIDTH = 4, ROWS_EACH = 2 };

/* So that 23 and a half hours are a day, not 24 hours. */
static const double NEARLY = 0.95;

struct ranked {
    const struct memory *memory;
    double strength;
};

static int strongest_first(const void *a, const void *b)
{
    const struct ranked *x = a;
    const struct ranked *y = b;

    if (x->strength != y->strength)
        return x->strength < y->strength ? 1 : -1;
    return x->memory < y->memory ? 1 : -1;
}

static const char *how_long_ago(struct arena *arena, double minutes)
{
    static const struct {
        double minutes;
        const char *name;
    } units[] = {{365.0 * MINUTES_PER_DAY, "year"},
                 {7.0 * MINUTES_PER_DAY, "week"},
                 {MINUTES_PER_DAY, "day"},
                 {MINUTES_PER_HOUR, "hour"}};

    for (size_t i = 0; i < COUNT_OF(units); i++) {
        double count = round(minutes / units[i].minutes);

        if (minutes >= NEARLY * units[i].minutes)
            return arena_format(arena, "%.0f %s%s ago", count, units[i].name,
                                count == 1 ? "" : "s");
    }
    return "just now";
}

static const char *circumstances(struct arena *arena, emobet_game *game,
                                 const struct memory *memory)
{
    const emobet_story *story = game->story;
    const char *text = how_long_ago(arena, emobet_game_minutes(game) - memory->when);

    if (memory->emotion != UNDEFINED)
        text =
            arena_format(arena, "%s, %s", hyphenated(arena, emotion_names[memory->emotion]), text);
    if (memory->is_hearsay)
        text = arena_format(
            arena, "%s, told by %s", text,
            memory->teller == PERSON_NOBODY ? "someone" : game_person_name(game, memory->teller));
    if (memory->times > 1)
        text = arena_format(arena, "%s, %u times", text, memory->times);
    if (is_forgiven(story->model, memory))
        text = arena_format(arena, "%s, forgiven", text);
    if (isinf(memory->fades_out))
        text = arena_format(arena, "%s, for good", text);
    return memory->is_long_term ? text : arena_format(arena, "%s, fleeting", text);
}

static void draw_memory(struct pen *pen, emobet_game *game, uint32_t npc, struct ranked ranked)
{
    const struct memory *memory = ranked.memory;
    struct arena arena = {0};

    put_gauge(pen, sign_style(game->story->model->emotions[memory->emotion].point.axis[PLEASURE]),
              ranked.strength, GAUGE_WIDTH);
    pen->x++;
    put(pen, STYLE_PLAIN, event_in_words(&arena, game->story, memory->event));
    if (!game->story->events.items[memory->event].about && memory->by != PERSON_NOBODY)
        put_format(pen, STYLE_PLAIN, ", by %s", game_person_name(game, memory->by));
    if (memory->to != npc && memory->to != PERSON_NOBODY)
        put_format(pen, STYLE_FAINT, " (to %s)", game_person_name(game, memory->to));
    new_line(pen);
    pen->x = GAUGE_WIDTH + 1;
    put(pen, STYLE_FAINT, circumstances(&arena, game, memory));
    new_line(pen);
    arena_free(&arena);
}

void draw_memories(emobet_game *game, uint32_t npc, struct box box, int *first)
{
    const struct memories *memories = &game->npc_states[npc].memories;
    struct ranked ranked[MEMORY_SIZE];
    int count = (int)memories->count;
    int room = MAX((box.height - 1) / ROWS_EACH, 1);
    struct pen pen = pen_in(box);

    for (int i = 0; i < count; i++)
        ranked[i] = (struct ranked){&memories->items[i],
                                    memory_strength(&memories->items[i], game_moment(game, npc))};
    qsort(ranked, memories->count, sizeof *ranked, strongest_first);
    *first = MAX(MIN(*first, count - room), 0);
    put(&pen, STYLE_STRONG, "Memories");
    if (count > room)
        put_format(&pen, STYLE_FAINT, " %d to %d of %d", *first + 1, *first + room, count);
    new_line(&pen);
    if (count == 0)
        put(&pen, STYLE_FAINT, "none");
    for (int i = *first; i < MIN(count, *first + room); i++)
        draw_memory(&pen, game, npc, ranked[i]);
}
