/* A story as Graphviz DOT: its scenes, or one scene's tree. */
#include <stdio.h>

#include "base/wrap.h"
#include "cli/explore_report.h"
#include "cli/long_run.h"
#include "save/labels.h"
#include "study/explain.h"
#include "study/shape.h"

enum { SCENE, COVERAGE };
enum { LABEL_WIDTH = 34, LABEL_LINES = 5 };

static const struct option options[] = {
    [SCENE] = {"--scene", "NAME", "draw this scene's tree instead of the scenes"},
    [COVERAGE] = {"--coverage", NULL, "explore the story, and show what was reached"},
};

static const char *const fills[STANDING_COUNT] = {"#d9f0d3", "#f4a6a6", "#fee9a8"};

struct drawing {
    struct arena *arena;
    const emobet_story *story;
    const struct exploration *exploration; /* or NULL */
};

/* DOT reads backslashes and HTML entities in a label, and a writer's text is neither. */
static void print_label(const struct drawing *drawing, const char *text, const char *note)
{
    struct wrapped wrapped = wrap(drawing->arena, slice_of(text), LABEL_WIDTH, LABEL_WIDTH);

    fputs("label=\"", stdout);
    for (uint32_t i = 0; i < MIN(wrapped.lines.count, LABEL_LINES); i++) {
        fputs(i ? "\\n" : "", stdout);
        for (const char *c = wrapped.lines.items[i].start; c < slice_end(wrapped.lines.items[i]);
             c++)
            printf("%s%c%s", is_one_of(*c, "\"\\") ? "\\" : "", *c, *c == '&' ? "amp;" : "");
    }
    printf("%s%s%s\"", wrapped.lines.count > LABEL_LINES ? "..." : "", *note ? "\\n" : "", note);
}

static bool is_counted(const struct node *node)
{
    for (int i = 0; i < COUNTED_KINDS; i++)
        if (node->kind == counted_kinds[i].kind)
            return true;
    return false;
}

static const char *share_of(const struct drawing *drawing, const struct node *node,
                            enum standing standing)
{
    uint64_t games = drawing->exploration->coverage.nodes[node->number].games;

    if (standing != REACHED)
        return standing == UNREACHABLE ? "(unreachable)" : "(not reached)";
    if (games == 0)
        return "(reached by seeking)";
    return arena_format(drawing->arena, "(%.1f%%)",
                        100.0 * (double)games / (double)drawing->exploration->options.runs);
}

static void print_node(const struct drawing *drawing, const struct node *node, const char *text,
                       const char *shape)
{
    bool judged = drawing->exploration && is_counted(node);
    enum standing standing = judged ? standing_of(drawing->exploration, node) : REACHED;

    printf("  n%u [shape=%s, fillcolor=\"%s\", ", node->number, shape,
           judged ? fills[standing] : "white");
    print_label(drawing, text, judged ? share_of(drawing, node, standing) : "");
    puts("];");
}

static void print_scene_box(const struct drawing *drawing, const struct node *scene)
{
    unsigned count[STANDING_COUNT] = {0};
    const char *note = "";
    const char *fill = "white";

    for (const struct node *node = scene; node && drawing->exploration; node = node_after(node))
        if (is_counted(node))
            count[standing_of(drawing->exploration, node)]++;

    unsigned all = count[REACHED] + count[UNREACHABLE] + count[NOT_REACHED];

    if (all > 0) {
        note = arena_format(drawing->arena, "(%u of %u reached)", count[REACHED], all);
        fill = count[UNREACHABLE] ? fills[UNREACHABLE]
                                  : fills[count[NOT_REACHED] ? NOT_REACHED : REACHED];
    }
    printf("  n%u [fillcolor=\"%s\", penwidth=%d, ", scene->number, fill,
           scene->scene == drawing->story->start ? 3 : 1);
    print_label(drawing, drawing->story->scene_names.list.items[scene->scene], note);
    puts("];");
}

/* A call is dashed, since it comes back. */
static void print_scenes(const struct drawing *drawing)
{
    const struct node *scenes = drawing->story->scenes;

    FOR_NODES (node, drawing->story) {
        uint32_t from = scenes[node_scene(node)].number;

        if (node->kind == NODE_SCENE)
            print_scene_box(drawing, node);
        if (node->kind == NODE_CALL || node->kind == NODE_GOTO)
            printf("  n%u -> n%u [style=%s];\n", from, scenes[node->scene].number,
                   node->kind == NODE_CALL ? "dashed" : "solid");
        if (node->kind != NODE_END)
            continue;
        print_node(drawing, node, node_label(drawing->arena, drawing->story, node), "ellipse");
        printf("  n%u -> n%u;\n", from, node->number);
    }
}

static const char *step_text(const struct drawing *drawing, const struct node *node)
{
    const char *text = node_label(drawing->arena, drawing->story, node);

    if (node->kind == NODE_SCENE)
        return drawing->story->scene_names.list.items[node->scene];
    if (node->kind == NODE_IF_ELSE)
        return "if";
    if (node->kind == NODE_FEEL)
        text = node->feel.cause;
    if (node->kind == NODE_ARM || (node->kind == NODE_LINE && node->line.speaker == PERSON_NOBODY))
        text = node_caption(drawing->story, node);
    else if ((node->kind == NODE_LINE || node->kind == NODE_OPTION) &&
             node->line.speaker != PERSON_NOBODY)
        text = arena_format(drawing->arena, "%s: %s",
                            node->line.speaker == PERSON_CURRENT
                                ? "say"
                                : story_person_key(drawing->story, node->line.speaker),
                            node_caption(drawing->story, node));
    return node->once ? arena_format(drawing->arena, "%s (once)", text) : text;
}

static void print_tree(const struct drawing *drawing, const struct node *scene)
{
    for (const struct node *node = scene; node; node = node_after(node)) {
        const char *branch = node->kind == NODE_ARM || node->kind == NODE_OPTION
                                 ? NULL
                                 : branch_label(drawing->arena, drawing->story, node);

        if (node->kind == NODE_OPTION && node->condition)
            branch = arena_format(drawing->arena, "if: %s", node->condition->written);
        print_node(drawing, node, step_text(drawing, node),
                   node->child && !is_counted(node) ? "ellipse" : "box");
        if (!node->parent)
            continue;
        printf("  n%u -> n%u [", node->parent->number, node->number);
        print_label(drawing, branch ? branch : "", "");
        puts("];");
    }
}

static int run_graph(const struct invocation *invocation)
{
    struct drawing drawing = {.arena = invocation->arena};
    struct explore_options chosen = default_explore_options();
    const char *name = invocation->values[SCENE];
    int status = open_only_operand(invocation, &drawing.story);

    if (status != EXIT_FINE)
        return status;

    uint32_t scene = name ? names_find(&drawing.story->scene_names, slice_of(name)) : 0;

    if (name && scene == NO_INDEX)
        return input_error("%s", no_such_scene(drawing.arena, drawing.story, name));
    if (invocation->values[COVERAGE]) {
        drawing.exploration = explore(drawing.arena, drawing.story, chosen);
        clear_progress();
    }
    printf("strict digraph story {\n  rankdir=LR;%s\n  node [shape=box, style=filled, "
           "fontname=sans];\n"
           "  edge [fontname=sans, fontsize=11];\n",
           name ? " ordering=out;" : "");
    if (name)
        print_tree(&drawing, &drawing.story->scenes[scene]);
    else
        print_scenes(&drawing);
    puts("}");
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
