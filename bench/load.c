/* Usage: load LADDER.yaml. Prints the CPU milliseconds of a bare libyaml event pass and of opening
 * and freeing the story, each the best of some rounds taken in turn, and a game's bytes. */
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <yaml.h>

#include "emobet.h"
#include "timing.h"

enum { ROUNDS = 25 };

static void require(bool holds, const char *path)
{
    if (holds)
        return;
    fprintf(stderr, "cannot read %s\n", path);
    exit(EXIT_FAILURE);
}

static void pass_events(const char *path)
{
    FILE *file = fopen(path, "rb");
    yaml_parser_t parser;
    yaml_event_t event;

    require(file && yaml_parser_initialize(&parser), path);
    yaml_parser_set_input_file(&parser, file);
    for (bool ended = false; !ended; yaml_event_delete(&event)) {
        require(yaml_parser_parse(&parser, &event), path);
        ended = event.type == YAML_STREAM_END_EVENT;
    }
    yaml_parser_delete(&parser);
    fclose(file);
}

static emobet_story *open_story(const char *path)
{
    emobet_story *story;

    require(emobet_story_open(path, NULL, &story) == EMOBET_OK, path);
    return story;
}

int main(int argc, char **argv)
{
    double bare = HUGE_VAL;
    double ours = HUGE_VAL;

    require(argc == 2, "the ladder: name its file");
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_seconds();

        pass_events(argv[1]);

        double middle = cpu_seconds();

        emobet_story_free(open_story(argv[1]));
        bare = fmin(bare, middle - start);
        ours = fmin(ours, cpu_seconds() - middle);
    }

    emobet_story *story = open_story(argv[1]);
    emobet_game *game = emobet_game_new(story, 0);

    /* A game is one block. */
    printf("%.3f %.3f %zu\n", bare * 1e3, ours * 1e3, malloc_usable_size(game));
    emobet_game_free(game);
    emobet_story_free(story);
    return EXIT_SUCCESS;
}
