/* Usage: roam WORLD.yaml. Plays a day in the village, with a blow for the villagers to talk about,
 * and prints the mean and the worst CPU milliseconds of a turn. */
#include <stdio.h>

#include "roam/controls.h"
#include "timing.h"

enum { TURNS = 2880, ROUNDS = 3 };

static void play_day(const struct world_config *world_config, double *least)
{
    emobet_game *game = emobet_game_new(world_config->story, 1);
    struct world *world = world_new(world_config, game);

    world_begin(world);
    set_stat(world, HEALTH, 1e9);
    set_stat(world, MAX_HEALTH, 1e9);
    for (const char *key = "p3f"; *key; key++)
        world_press(world, *key);
    for (int turn = 0; turn < TURNS; turn++) {
        double start = cpu_seconds();

        world_press(world, '.');

        double taken = cpu_seconds() - start;

        least[turn] = least[turn] > 0 ? MIN(least[turn], taken) : taken;
    }
    world_free(world);
    emobet_game_free(game);
}

int main(int argc, char **argv)
{
    static double least[TURNS];
    struct world_config *world_config;
    double sum = 0;
    double worst = 0;

    if (argc != 2 || world_config_open(argv[1], 1, NULL, &world_config) != EMOBET_OK) {
        fputs("name a world that loads\n", stderr);
        return EXIT_FAILURE;
    }
    /* Every round is the same game, so the least time of each turn leaves out the noise. */
    for (int round = 0; round < ROUNDS; round++)
        play_day(world_config, least);
    for (int turn = 0; turn < TURNS; turn++) {
        sum += least[turn];
        worst = MAX(worst, least[turn]);
    }
    printf("%.3f %.3f\n", sum / TURNS * 1e3, worst * 1e3);
    emobet_story_free(world_config->story);
    world_config_free(world_config);
    return EXIT_SUCCESS;
}
