/* Usage: guards STORY.yaml COUNT. Prints the CPU nanoseconds of one guard's tick, the bytes of its
 * tree's state, and how many in a hundred end up patrolling. There are ten ticks to a second, and
 * every tenth guard has each of three events every ten seconds. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/game.h"
#include "timing.h"

enum { ROUNDS = 9, TICKS = 100, KEY_SIZE = 24 };

struct guard {
    char key[KEY_SIZE];
    double distance;
    bool is_patrolling;
};

static void answer(void *guards, const emobet_question *question, emobet_value *value)
{
    value->number = ((const struct guard *)guards)[question->npc].distance;
}

static void raise_events(emobet_game *game, const struct guard *guards, size_t count, size_t tick)
{
    static const char *const events[] = {"blow", "threat", "gift"};

    for (size_t i = tick * 10; i < count; i += (size_t)TICKS * 10) {
        for (size_t kind = 0; kind < COUNT_OF(events) && i + kind < count; kind++) {
            const char *key = guards[i + kind].key;

            emobet_game_raise(game, events[kind], "You", key, &key, 1);
        }
    }
}

static double time_ticks(emobet_game *game, struct guard *guards, size_t count)
{
    double start = cpu_seconds();

    for (size_t tick = 0; tick < TICKS; tick++) {
        raise_events(game, guards, count, tick);
        emobet_game_tick(game, 0.1 / 60);
        for (const emobet_event *event; (event = emobet_game_poll(game));) {
            if (event->kind != EMOBET_EVENT_ACTION)
                exit(EXIT_FAILURE);
            guards[event->npc].is_patrolling =
                starts_with(event->text, "walk") || starts_with(event->text, "look");
        }
    }
    return (cpu_seconds() - start) / TICKS / (double)count;
}

static void measure(emobet_game *game, struct guard *guards, size_t count)
{
    double best = HUGE_VAL;
    size_t patrolling = 0;

    for (size_t i = 0; i < count; i++) {
        snprintf(guards[i].key, KEY_SIZE, i ? "guard %zu" : "Guard", i);
        guards[i].distance = (double)(i / 10 % 20);
        emobet_game_add_npc(game, guards[i].key, "Guard");
    }
    emobet_game_set_answerer(game, answer, guards);
    for (int round = 0; round < ROUNDS; round++)
        best = fmin(best, time_ticks(game, guards, count));
    for (size_t i = 0; i < count; i++)
        patrolling += guards[i].is_patrolling;
    printf("%.1f %zu %zu\n", best * 1e9, game->behaviour_layout.size, 100 * patrolling / count);
}

int main(int argc, char **argv)
{
    size_t count = argc == 3 ? strtoul(argv[2], NULL, 10) : 0;
    emobet_story *story;

    if (count == 0 || emobet_story_open(argv[1], NULL, &story) != EMOBET_OK)
        return EXIT_FAILURE;

    emobet_game *game = emobet_game_new(story, 0);
    struct guard *guards = calloc(count, sizeof *guards);

    if (game && guards)
        measure(game, guards, count);
    free(guards);
    emobet_game_free(game);
    emobet_story_free(story);
    return EXIT_SUCCESS;
}
