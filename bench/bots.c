/* Usage: bots WORLD.yaml GAMES. Prints how many games each scripted player wins, of seeds from 1.
 */
#include <stdio.h>

#include "../tests/unit/roamer.h"

struct bot {
    const char *name;
    enum manner manner;
    bool stays_below;
};

static void play_games(const char *path, unsigned long games, struct bot bot)
{
    unsigned long won = 0;
    unsigned long capped = 0;

    for (uint64_t seed = 1; seed <= games; seed++) {
        struct roamer roamer;

        if (!start_roamer(&roamer, path, seed, bot.manner))
            exit(EXIT_FAILURE);
        roamer.stays_below = bot.stays_below;
        won += play_to_the_end(&roamer);
        capped += roamer.world->is_over && !roamer.world->has_won;
        free_roamer(&roamer);
    }
    printf("%s:%lu won, %lu out of time, %lu stuck\n", bot.name, won, capped, games - won - capped);
}

int main(int argc, char **argv)
{
    static const struct bot bots[] = {{"Talk", BY_TALK, false},
                                      {"Talk, never going up", BY_TALK, true},
                                      {"Talk at random", BY_GUESSING, false},
                                      {"Force", BY_FORCE, false},
                                      {"Force, never going up", BY_FORCE, true}};

    for (size_t i = 0; argc == 3 && i < COUNT_OF(bots); i++)
        play_games(argv[1], strtoul(argv[2], NULL, 10), bots[i]);
    return argc == 3 ? EXIT_SUCCESS : EXIT_FAILURE;
}
