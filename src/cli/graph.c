#include <stdio.h>

#include "check/graph.h"
#include "cli/output.h"
#include "session/descriptions.h"

enum { SCENE, COVERAGE };

static const struct option options[] = {
    [SCENE] = {"--scene", "NAME", "draw this scene's tree instead of the scenes"},
    [COVERAGE] = {"--coverage", NULL, "explore the story, and show what was reached"},
};

static int run_graph(const struct invocation *invocation)
{
    struct arena *arena = invocation->arena;
    const char *name = invocation->values[SCENE];
    const struct exploration *exploration = NULL;
    const emobet_story *story = NULL;
    int status = open_only_operand(invocation, &story);

    if (status != EXIT_FINE)
        return status;

    uint32_t scene = name ? names_find(&story->scene_names, slice_of(name)) : NO_INDEX;

    if (name && scene == NO_INDEX)
        return input_error("%s", no_such_scene(arena, story, name));
    if (invocation->values[COVERAGE]) {
        exploration = explore(arena, story, default_explore_options(progress_bar()));
        clear_progress();
    }
    write_graph(stdout, arena, story, scene, exploration);
    return EXIT_FINE;
}

const struct command graph_command = {
    .name = "graph",
    .operands = "DIALOG",
    .summary = "Draw a story's scenes, or one scene's tree, as Graphviz DOT",
    .example = "emobet graph my-story.yaml --coverage | dot -Tsvg > map.svg",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_graph,
};
