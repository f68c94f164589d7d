/* Reads the value after a step's keyword, for each kind of step. */
#include "compile/compiler.h"
#include "compile/step_reader.h"
#include "yaml/fields.h"

static const double DEFAULT_STRENGTH = 0.5;

static void read_choice(struct compiler *compiler, struct node *node, const struct item *value)
{
    struct node **tail = &node->child;

    if (!expect_list(compiler->loader, value))
        return;
    FOR_ITEMS (item, value) {
        *tail = read_option(compiler, node, item);
        tail = &(*tail)->next;
    }
}

static void read_arms(struct compiler *compiler, struct node *node, const struct item *value)
{
    struct node **tail = &node->child;

    if (value->kind != ITEM_BROKEN && (value->kind != ITEM_MAP || value->count == 0))
        report(compiler->loader, value->key->at,
               "'mood' needs arms such as 'hostile:' and 'else:', indented under it without '-'");
    if (value->kind != ITEM_MAP)
        return;
    FOR_ITEMS (steps, value) {
        struct node *arm = new_node(compiler, NODE_ARM, steps->key->at, node);

        arm->arm.moods = resolve_moods(compiler->loader, steps->key, steps->key->text);
        arm->arm.label = keep_text(compiler->loader, steps->key);
        read_steps(compiler, arm, steps);
        *tail = arm;
        tail = &arm->next;
    }
}

/* "fears confirmed 0.3": the strength is the last word, if it starts like a number. */
static struct feeling read_feeling(struct loader *loader, const struct item *item,
                                   struct slice text, struct place *strength_at)
{
    const char *last = slice_end(text);

    *strength_at = place_in(item, last);
    while (last > text.start && !is_blank(last[-1]))
        last--;
    if (last == text.start || !is_one_of(*last, "0123456789.+-"))
        return (struct feeling){resolve_emotion(loader, item, text), DEFAULT_STRENGTH};

    enum emotion emotion =
        resolve_emotion(loader, item, slice_trim(slice_between(text.start, last)));

    *strength_at = place_in(item, last);
    return (struct feeling){
        emotion,
        read_number_in(loader, item, slice_between(last, slice_end(text)), "a strength", UNIT)};
}

static void read_feel(struct compiler *compiler, struct node *node, const struct item *value)
{
    struct loader *loader = compiler->loader;
    struct feeling raw[EMOTION_COUNT];
    uint32_t seen = 0;

    if (!expect_word(loader, value, "emotions such as 'joy 0.3, pride'") ||
        has_decimal_comma(loader, value))
        return;
    for (struct parts parts = parts_of(loader, value, ""); next_part(loader, &parts);) {
        size_t errors = loader->errors;
        struct written_strength written = {.node = node, .feeling = node->feel.count};
        struct feeling feeling = read_feeling(loader, value, parts.text, &written.at);

        if (loader->errors == errors && (seen >> feeling.emotion) & 1)
            report(loader, part_place(&parts), "'%s' is listed twice",
                   emotion_names[feeling.emotion]);
        if (loader->errors > errors)
            continue;
        seen |= 1U << feeling.emotion;
        raw[node->feel.count++] = feeling;
        PUSH(loader->kept, compiler->story->strengths, written);
    }
    node->feel.raw = arena_duplicate(loader->kept, raw, node->feel.count * sizeof *raw);
    node->feel.cause = arena_format(loader->kept, "feel: %s", value->text.start);
}

static struct topic resolve_topic(struct compiler *compiler, const struct item *item,
                                  struct slice name)
{
    bool is_person =
        names_find(compiler->events.names, name) == NO_INDEX &&
        (slice_is_keyword(name, "you") || names_find(compiler->npcs.names, name) != NO_INDEX);

    return (struct topic){is_person, is_person ? resolve_person(compiler, item, name)
                                               : resolve(compiler, &compiler->events, item, name)};
}

static void read_topic(struct compiler *compiler, struct node *node, const struct item *value)
{
    if (expect_word(compiler->loader, value, "an event or a person"))
        node->memory.topic = resolve_topic(compiler, value, value->text);
}

/* An event's name may have a "to" of its own, so the last one divides. */
static void read_tell(struct compiler *compiler, struct node *node, const struct item *value)
{
    static const char example[] = "an event and a listener, as in 'insult to Odo'";
    const char *end = slice_end(value->text);
    const char *to = end - MIN(value->text.length, strlen(" to "));

    if (!expect_word(compiler->loader, value, example))
        return;
    while (to > value->text.start && !slice_is_keyword((struct slice){to, strlen(" to ")}, " to "))
        to--;
    if (to == value->text.start) {
        report(compiler->loader, value->at, "expected %s", example);
        return;
    }
    node->memory.topic =
        resolve_topic(compiler, value, slice_trim(slice_between(value->text.start, to)));
    node->memory.listener = resolve(compiler, &compiler->npcs, value,
                                    slice_trim(slice_between(to + strlen(" to "), end)));
}

static void read_wait(struct compiler *compiler, struct node *node, const struct item *value)
{
    struct slice rest = value->text;

    node->wait.until = slice_is_keyword(slice_take_word(&rest), "until");
    node->wait.minutes = node->wait.until ? read_time_of_day(compiler->loader, value, rest)
                                          : read_duration(compiler->loader, value);
    compiler->story->keeps_time = true;
}

static void read_signal(struct compiler *compiler, struct node *node, const struct item *value)
{
    if (expect_word(compiler->loader, value, "a name") && expect_prose(compiler->loader, value))
        node->name = keep_string(compiler, value->text);
    check_curly_quotes(compiler->loader, value);
}

static void read_do(struct compiler *compiler, struct node *node, const struct item *value)
{
    node->takes = HUGE_VAL;
    compiler->story->has_ticks = true;
    read_signal(compiler, node, value);
}

static void read_end(struct compiler *compiler, struct node *node, const struct item *value)
{
    struct loader *loader = compiler->loader;

    node->name = NO_INDEX;
    if (item_is_unnamed(value))
        return;
    if (loader->is_checking && item_is_null(value))
        report_warning_fix(loader, value->at, line_with(loader, value->at, value->text.length, ""),
                           "this names the ending '%s'; for no name, write nothing after 'end:'",
                           value->text.start);
    read_signal(compiler, node, value);
}

void read_ending_title(struct compiler *compiler, const struct node *end, const struct item *value)
{
    struct loader *loader = compiler->loader;
    emobet_story *story = compiler->story;

    if (end->name == NO_INDEX) {
        report(loader, value->key->at, "an ending with a title needs a name, as in 'end: home'");
        return;
    }

    const char *name = story->strings.list.items[end->name];
    const char *earlier = story_ending_title(story, name);
    const char *title = expect_word(loader, value, "a title") ? read_prose(loader, value) : NULL;

    if (title && !earlier)
        PUSH(loader->kept, story->ending_titles, (struct ending_title){end->name, title});
    else if (title && strcmp(title, earlier) != 0)
        report(loader, value->at, "the ending '%s' already has the title '%s'", name, earlier);
}

static void read_leave(struct compiler *compiler, struct node *node, const struct item *value)
{
    bool leaves_own_scene =
        item_is_null(value) && names_find(compiler->scenes.names, value->text) == NO_INDEX;

    node->scene = leaves_own_scene ? NO_INDEX : read_name(compiler, &compiler->scenes, value);
}

static void read_ask(struct compiler *compiler, struct node *node, const struct item *value)
{
    if (!expect_word(compiler->loader, value, "a variable"))
        return;
    if (!is_variable_name(value->text)) {
        report(compiler->loader, value->at,
               "'ask' takes the variable that the answer goes into; put the question in a line "
               "before it");
        return;
    }
    node->set.variable = resolve_variable(compiler, value, value->text);
    if (node->set.variable == NO_INDEX)
        return;

    enum value_type type = compiler->story->variables.items[node->set.variable].type;

    if (type != TYPE_NUMBER && type != TYPE_STRING)
        report(compiler->loader, value->at,
               "'ask' takes a variable that holds text or a number; for anything else, offer a "
               "'choice'");
}

const struct npc_list *read_npc_list(struct compiler *compiler, const struct item *value)
{
    struct loader *loader = compiler->loader;
    struct npc_list *npc_list = NEW(loader->kept, struct npc_list);
    VECTOR(uint32_t) npcs = {0};

    if (slice_is_keyword(value->text, "nobody"))
        return npc_list;
    for (struct parts parts = parts_of(loader, value, "names from the cast, or 'nobody'");
         next_part(loader, &parts);) {
        uint32_t npc = resolve(compiler, &compiler->npcs, parts.item, parts.text);

        for (uint32_t i = 0; i < npcs.count && npc != NO_INDEX; i++)
            if (npcs.items[i] == npc)
                report(loader, part_place(&parts), "'%.*s' is listed twice",
                       SLICE_ARGS(parts.text));
        PUSH(loader->kept, npcs, npc);
    }
    *npc_list = (struct npc_list){npcs.items, npcs.count};
    return npc_list;
}

static void read_line_without_speaker(struct compiler *compiler, struct node *node,
                                      const struct item *value)
{
    bool is_said = slice_is_keyword(without_direction(compiler, value->key->text), "say");

    read_speech(compiler, node, is_said ? PERSON_CURRENT : PERSON_NOBODY, value);
}

static void read_child_steps(struct compiler *compiler, struct node *node, const struct item *value)
{
    compiler->story->has_ticks |= node->kind == NODE_PRIORITY || node->kind == NODE_PARALLEL;
    if (node_is(node, STEP_MARKED))
        give_marks(compiler->story, node);
    read_steps(compiler, node, value);
    if (node_is(node, STEP_MARKS_CHILDREN))
        FOR_CHILDREN (child, node)
            give_marks(compiler->story, child);
}

static void read_best(struct compiler *compiler, struct node *node, const struct item *value)
{
    read_child_steps(compiler, node, value);
    FOR_CHILDREN (child, node) {
        give_tally(compiler->story, child);
        child->conditions =
            child->condition ? (uint16_t)MIN(count_conditions(*child->condition), UINT16_MAX) : 0;
    }
}

void read_step_value(struct compiler *compiler, struct node *node, const struct item *value)
{
    // clang-format off
    switch (node->kind) {
    case NODE_CHOICE:     read_choice(compiler, node, value); break;
    case NODE_E_SELECTOR: read_arms(compiler, node, value); break;
    case NODE_FEEL:       read_feel(compiler, node, value); break;
    case NODE_EVENT:      node->event = read_name(compiler, &compiler->events, value); break;
    case NODE_RECALL:
    case NODE_FORGET:     read_topic(compiler, node, value); break;
    case NODE_TELL:       read_tell(compiler, node, value); break;
    case NODE_LINE:       read_line_without_speaker(compiler, node, value); break;
    case NODE_SELECTOR:
    case NODE_PRIORITY:
    case NODE_PARALLEL:
    case NODE_REPEAT:
    case NODE_INVERT:
    case NODE_TRY:
    case NODE_CYCLE:
    case NODE_SHUFFLE:    read_child_steps(compiler, node, value); break;
    case NODE_BEST:       read_best(compiler, node, value); break;
    case NODE_ASK:        read_ask(compiler, node, value); break;
    case NODE_REQUIRE:    node->test = read_condition(compiler, value); break;
    case NODE_SET:        node->set.value = read_assignment(compiler, value, &node->set.variable);
                          break;
    case NODE_WAIT:       read_wait(compiler, node, value); break;
    case NODE_DO:         read_do(compiler, node, value); break;
    case NODE_SIGNAL:     read_signal(compiler, node, value); break;
    case NODE_CALL:
    case NODE_GOTO:       read_jump(compiler, node, value); break;
    case NODE_LEAVE:      read_leave(compiler, node, value); break;
    case NODE_END:        read_end(compiler, node, value); break;
    case NODE_OPTION:
        report(compiler->loader, node->at, "an 'option' belongs in the list under a 'choice'");
        break;
    /* No keyword starts these. */
    case NODE_ARM: case NODE_WITH: case NODE_SEQUENCE: case NODE_IF_ELSE: case NODE_SCENE:
        break;
    }
    // clang-format on
}
