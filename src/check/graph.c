/* A story as Graphviz DOT: its scenes, or one scene's tree. */
#include "check/graph.h"

#include "base/wrap.h"
#include "check/values.h"
#include "save/labels.h"

enum { LABEL_WIDTH = 34, LABEL_LINES = 5, MOST_OWNERS = 3 };

static const char *const fills[REACH_STATUS_COUNT] = {"#d9f0d3", "#f4a6a6", "#fee9a8"};

struct drawing {
    FILE *out;
    struct arena *arena;
    const emobet_story *story;
    const struct exploration *exploration; /* or NULL */
};

/* DOT reads backslashes and HTML entities in a label, and a writer's text is neither. */
static void print_label(const struct drawing *drawing, const char *text, const char *note)
{
    struct wrapped wrapped = wrap(drawing->arena, slice_of(text), LABEL_WIDTH, LABEL_WIDTH);

    fputs("label=\"", drawing->out);
    for (uint32_t i = 0; i < MIN(wrapped.lines.count, LABEL_LINES); i++) {
        fputs(i ? "\\n" : "", drawing->out);
        for (const char *c = wrapped.lines.items[i].start; c < slice_end(wrapped.lines.items[i]);
             c++)
            fprintf(drawing->out, "%s%c%s", is_one_of(*c, "\"\\") ? "\\" : "", *c,
                    *c == '&' ? "amp;" : "");
    }
    fprintf(drawing->out, "%s%s%s\"", wrapped.lines.count > LABEL_LINES ? "..." : "",
            *note ? "\\n" : "", note);
}

static const char *share_of(const struct drawing *drawing, const struct node *node,
                            enum reach_status status)
{
    uint64_t games = drawing->exploration->coverage.nodes[node->number].games;

    if (status != REACHED)
        return status == UNREACHABLE ? "(unreachable)" : "(not reached)";
    if (games == 0)
        return "(reached by seeking)";
    return arena_format(drawing->arena, "(%.1f%%)",
                        100.0 * (double)games / (double)drawing->exploration->options.runs);
}

static void print_node(const struct drawing *drawing, const struct node *node, const char *text,
                       const char *shape)
{
    bool judged = drawing->exploration && node_is(node, STEP_EXPLORED);
    enum reach_status status = judged ? reach_status_of(drawing->exploration, node) : REACHED;

    fprintf(drawing->out, "  n%u [shape=%s, fillcolor=\"%s\", ", node->number, shape,
            judged ? fills[status] : "white");
    print_label(drawing, text, judged ? share_of(drawing, node, status) : "");
    fputs("];\n", drawing->out);
}

/* A scene's parameter has its default, and a jump's argument its expression. */
static const char *argument_text(const struct drawing *drawing, struct argument argument)
{
    const struct variable *parameter = &drawing->story->variables.items[argument.variable];
    uint32_t string = is_textual(parameter->type) ? (uint32_t)parameter->initial : STRING_EMPTY;

    return arena_format(drawing->arena, "%s = %s", parameter->name,
                        argument.value
                            ? argument.value->written
                            : value_as_written(drawing->arena, parameter->type, parameter->initial,
                                               drawing->story->strings.list.items[string]));
}

/* "shop", or "shop(markup = 2)" */
static const char *scene_text(const struct drawing *drawing, const struct node *node)
{
    const char *text = drawing->story->scene_names.list.items[node->scene];

    for (uint32_t i = 0; i < node->argument_count; i++)
        text = arena_format(drawing->arena, "%s%s%s%s", text, i ? ", " : "(",
                            argument_text(drawing, node->arguments[i]),
                            i + 1 < node->argument_count ? "" : ")");
    return text;
}

static bool is_entry(const emobet_story *story, uint32_t scene)
{
    for (uint32_t i = 0; i < story->entries.count; i++)
        if (story->entries.items[i] == scene)
            return true;
    return false;
}

/* "Guard, Ann, Odo and 4 more"; empty if the scene is nobody's behaviour. */
static const char *owners_of(const struct drawing *drawing, uint32_t scene)
{
    const char *list = "";
    uint32_t count = 0;

    for (uint32_t npc = 0; npc < story_npc_count(drawing->story); npc++)
        if (drawing->story->npcs[npc].behaviour == scene && count++ < MOST_OWNERS)
            list = list_with(drawing->arena, list, ", ", story_person_key(drawing->story, npc));
    return count > MOST_OWNERS
               ? arena_format(drawing->arena, "%s and %u more", list, count - MOST_OWNERS)
               : list;
}

static const char *scene_title(const struct drawing *drawing, const struct node *scene)
{
    const char *text = scene_text(drawing, scene);
    const char *owners = owners_of(drawing, scene->scene);

    return *owners ? arena_format(drawing->arena, "%s (behaviour of %s)", text, owners) : text;
}

static void print_scene_box(const struct drawing *drawing, const struct node *scene)
{
    unsigned count[REACH_STATUS_COUNT] = {0};
    const char *note = "";
    const char *fill = "white";

    for (const struct node *node = scene; node && drawing->exploration; node = node_after(node))
        if (node_is(node, STEP_EXPLORED))
            count[reach_status_of(drawing->exploration, node)]++;

    unsigned all = count[REACHED] + count[UNREACHABLE] + count[NOT_REACHED];

    if (all > 0) {
        note = arena_format(drawing->arena, "(%u of %u reached)", count[REACHED], all);
        fill = count[UNREACHABLE] ? fills[UNREACHABLE]
                                  : fills[count[NOT_REACHED] ? NOT_REACHED : REACHED];
    }
    fprintf(drawing->out, "  n%u [fillcolor=\"%s\", penwidth=%d, %s%s", scene->number, fill,
            scene->scene == drawing->story->start ? 3 : 1,
            is_entry(drawing->story, scene->scene) ? "peripheries=2, " : "",
            *owners_of(drawing, scene->scene) ? "style=\"filled,rounded\", " : "");
    print_label(drawing, scene_title(drawing, scene), note);
    fputs("];\n", drawing->out);
}

/* A call is dashed, since it comes back. A scene gets one arrow of each style to each other. */
static void print_scenes(const struct drawing *drawing)
{
    const struct node *scenes = drawing->story->scenes;
    /* By style and target: the last scene that was given that arrow. */
    const struct node **drawn = NEW_ARRAY(drawing->arena, const struct node *,
                                          2 * (uint64_t)story_scene_count(drawing->story));

    FOR_NODES (node, drawing->story) {
        const struct node *from = &scenes[node_scene(node)];
        bool is_call = node->kind == NODE_CALL;

        if (node->kind == NODE_SCENE)
            print_scene_box(drawing, node);
        if (node_is(node, STEP_JUMPS) && drawn[2 * (size_t)node->scene + is_call] != from) {
            drawn[2 * (size_t)node->scene + is_call] = from;
            fprintf(drawing->out, "  n%u -> n%u [style=%s];\n", from->number,
                    scenes[node->scene].number, is_call ? "dashed" : "solid");
        }
        if (node->kind != NODE_END)
            continue;
        print_node(drawing, node, node_label(drawing->arena, drawing->story, node), "ellipse");
        fprintf(drawing->out, "  n%u -> n%u;\n", from->number, node->number);
    }
}

static const char *line_text(const struct drawing *drawing, const struct node *node)
{
    uint32_t speaker = node->line.speaker;
    const char *direction = node->line.details->direction;
    const char *key = speaker == PERSON_CURRENT ? "say" : story_person_key(drawing->story, speaker);

    if (!key && !direction)
        return node->kind == NODE_LINE ? node->line.text->written
                                       : node_label(drawing->arena, drawing->story, node);
    if (!key)
        key = node->kind == NODE_LINE ? "narrate" : "option";
    if (direction)
        key = arena_format(drawing->arena, "%s (%s)", key, direction);
    return arena_format(drawing->arena, "%s: %s", key, node->line.text->written);
}

static const char *jump_text(const struct drawing *drawing, const struct node *jump)
{
    const char *text = arena_format(drawing->arena, "%s: %s", step_kinds[jump->kind].word,
                                    scene_text(drawing, jump));

    if (jump->who == PERSON_CURRENT)
        return text;
    return arena_format(drawing->arena, "%s (who: %s)", text,
                        story_person_key(drawing->story, jump->who));
}

static const char *action_text(const struct drawing *drawing, const struct node *action)
{
    const char *text = node_label(drawing->arena, drawing->story, action);

    if (isinf(action->takes))
        return text;
    return arena_format(drawing->arena, "%s (%s min)", text,
                        value_as_written(drawing->arena, TYPE_NUMBER, action->takes, ""));
}

static const char *step_text(const struct drawing *drawing, const struct node *node)
{
    switch (node->kind) {
    case NODE_SCENE:
        return scene_title(drawing, node);
    case NODE_DO:
        return action_text(drawing, node);
    case NODE_CALL:
    case NODE_GOTO:
        return jump_text(drawing, node);
    case NODE_IF_ELSE:
        return "if";
    case NODE_FEEL:
        return node->feel.cause;
    case NODE_ARM:
        return node->arm.label;
    case NODE_LINE:
    case NODE_OPTION:
        return line_text(drawing, node);
    /* The label that a save gives these reads well enough. */
    // clang-format off
    case NODE_CHOICE: case NODE_E_SELECTOR: case NODE_EVENT: case NODE_RECALL: case NODE_FORGET:
    case NODE_TELL: case NODE_SELECTOR: case NODE_REPEAT: case NODE_INVERT: case NODE_TRY:
    case NODE_CYCLE: case NODE_SHUFFLE: case NODE_REQUIRE: case NODE_SET: case NODE_WAIT:
    case NODE_SIGNAL: case NODE_LEAVE: case NODE_END:
    case NODE_WITH: case NODE_SEQUENCE: case NODE_BEST: case NODE_ASK:
    case NODE_PRIORITY: case NODE_PARALLEL:
        // clang-format on
        break;
    }
    return node_label(drawing->arena, drawing->story, node);
}

static const char *box_text(const struct drawing *drawing, const struct node *node)
{
    const char *text = step_text(drawing, node);

    return node->once && node->kind != NODE_IF_ELSE
               ? arena_format(drawing->arena, "%s (once)", text)
               : text;
}

static const char *arrow_text(const struct drawing *drawing, const struct node *node)
{
    const char *text = node->kind == NODE_ARM || node->kind == NODE_OPTION
                           ? NULL
                           : branch_label(drawing->arena, drawing->story, node);

    if (node->kind == NODE_OPTION && node->condition)
        text = arena_format(drawing->arena, "if: %s", node->condition->written);
    if (!node->guard)
        return text ? text : "";
    return arena_format(drawing->arena, "%s%swhile: %s", text ? text : "", text ? ", " : "",
                        node->guard->written);
}

static const char *shape_of(const struct node *node)
{
    if (node->kind == NODE_PRIORITY)
        return "hexagon";
    if (node->kind == NODE_PARALLEL)
        return "parallelogram";
    return node->child && !node_is(node, STEP_EXPLORED) ? "ellipse" : "box";
}

static void print_tree(const struct drawing *drawing, const struct node *scene)
{
    for (const struct node *node = scene; node; node = node_after(node)) {
        print_node(drawing, node, box_text(drawing, node), shape_of(node));
        if (!node->parent)
            continue;
        fprintf(drawing->out, "  n%u -> n%u [", node->parent->number, node->number);
        print_label(drawing, arrow_text(drawing, node), "");
        fputs("];\n", drawing->out);
    }
}

void write_graph(FILE *out, struct arena *arena, const emobet_story *story, uint32_t scene,
                 const struct exploration *exploration)
{
    struct drawing drawing = {out, arena, story, exploration};

    fprintf(out,
            "digraph story {\n  rankdir=LR;%s\n"
            "  node [shape=box, style=filled, fontname=sans];\n"
            "  edge [fontname=sans, fontsize=11];\n",
            scene == NO_INDEX ? "" : " ordering=out;");
    if (scene == NO_INDEX)
        print_scenes(&drawing);
    else
        print_tree(&drawing, &story->scenes[scene]);
    fputs("}\n", out);
}
