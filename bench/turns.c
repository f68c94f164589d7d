/* Usage: turns STORY.yaml...; prints the CPU nanoseconds of a turn of each, the best of some rounds
 * taken in turn. A game that ends starts its first rung again. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "emobet.h"
#include "timing.h"

enum { ROUNDS = 15, TURNS = 200000, MOST_STORIES = 8 };

static double time_turns(emobet_game *game)
{
    double start = cpu_seconds();

    for (unsigned turns = 0; turns < TURNS;) {
        const emobet_event *event = emobet_game_next(game);

        if (event->kind == EMOBET_EVENT_CHOICE)
            emobet_game_choose(game, turns++ / 3 % event->option_count);
        else if (event->kind >= EMOBET_EVENT_END && emobet_game_start(game, "rung_1") != EMOBET_OK)
            exit(EXIT_FAILURE);
    }
    return (cpu_seconds() - start) / TURNS;
}

int main(int argc, char **argv)
{
    emobet_story *stories[MOST_STORIES];
    double best[MOST_STORIES];
    int count = argc - 1 < MOST_STORIES ? argc - 1 : MOST_STORIES;

    for (int i = 0; i < count; i++) {
        best[i] = HUGE_VAL;
        if (emobet_story_open(argv[i + 1], NULL, &stories[i]) != EMOBET_OK) {
            fprintf(stderr, "cannot read %s\n", argv[i + 1]);
            return EXIT_FAILURE;
        }
    }
    for (int round = 0; round < ROUNDS * count; round++) {
        emobet_game *game = emobet_game_new(stories[round % count], 0);

        best[round % count] = fmin(best[round % count], time_turns(game));
        emobet_game_free(game);
    }
    for (int i = 0; i < count; i++) {
        printf("%.0f%c", best[i] * 1e9, i + 1 < count ? ' ' : '\n');
        emobet_story_free(stories[i]);
    }
    return EXIT_SUCCESS;
}
