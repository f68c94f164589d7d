#include "compile/step_reader.h"

#include "compile/compiler.h"

/* A step's keys, sorted: the one that says what it does, and those beside it. */
struct step {
    const struct item *item, *main;
    const struct item *speech; /* what an option says, if that is not what it shows */
    enum node_kind kind;
    uint32_t speaker; /* PERSON_NOBODY if `main` is a keyword */
    bool in_menu;
    const struct item *beside[MODIFIER_COUNT];
};

void start_node(struct node *node, enum node_kind kind, struct place at, struct node *parent)
{
    *node = (struct node){.kind = kind,
                          .marks = NO_INDEX,
                          .tally = NO_INDEX,
                          .at = at,
                          .parent = parent,
                          .who = PERSON_CURRENT};
}

struct node *new_node(struct compiler *compiler, enum node_kind kind, struct place at,
                      struct node *parent)
{
    struct node *node = NEW(compiler->loader->kept, struct node);

    start_node(node, kind, at, parent);
    return node;
}

/* A cast key wins over a keyword, so a keyword that a later release adds cannot turn a character's
 * lines into steps. */
static uint32_t find_speaker(const struct compiler *compiler, struct slice key)
{
    return slice_is_keyword(key, "you") ? PERSON_YOU : names_find(compiler->npcs.names, key);
}

static bool starts_a_line(const struct compiler *compiler, struct slice key)
{
    enum node_kind kind;

    return find_speaker(compiler, key) != NO_INDEX ||
           (find_step_kind(key, &kind) && step_kinds[kind].properties & STEP_HAS_TEXT);
}

struct slice without_direction(const struct compiler *compiler, struct slice key)
{
    if (key.length == 0 || slice_end(key)[-1] != ')' || find_speaker(compiler, key) != NO_INDEX)
        return key;
    for (const char *at = strchr(key.start, '('); at; at = strchr(at + 1, '('))
        if (starts_a_line(compiler, slice_trim(slice_between(key.start, at))))
            return slice_trim(slice_between(key.start, at));
    return key;
}

/* An option may have both an `option` to show and a `You` to say. */
static bool take_main_key(struct step *step, const struct item *value, enum node_kind kind,
                          uint32_t speaker)
{
    if (step->main && step->in_menu && !step->speech && step->kind == NODE_OPTION &&
        speaker == PERSON_YOU) {
        step->speech = value;
        return true;
    }
    if (step->main && !(step->in_menu && step->speaker == PERSON_YOU && kind == NODE_OPTION))
        return false;
    step->speech = step->main;
    step->main = value;
    step->kind = kind;
    step->speaker = speaker;
    return true;
}

static bool sort_key(struct compiler *compiler, struct step *step, const struct item *value)
{
    struct slice key = without_direction(compiler, value->key->text);
    uint32_t speaker = find_speaker(compiler, key);
    uint32_t modifier = keyword_index(key, modifier_words, MODIFIER_COUNT);
    enum node_kind kind = NODE_LINE;

    if (speaker == NO_INDEX && modifier != NO_INDEX) {
        claim_field(compiler->loader, &step->beside[modifier], value);
        return true;
    }
    if (speaker == NO_INDEX && !find_step_kind(key, &kind)) {
        report_unknown_step(compiler, step->item, value);
        return false;
    }
    if (speaker < story_npc_count(compiler->story))
        note_use(compiler, &compiler->npcs, value->key, key);
    if (take_main_key(step, value, kind, speaker))
        return true;
    report(compiler->loader, value->key->at,
           "a step does one thing, and this one has both '%s' and '%s'; start another with '- '%s",
           label_of(step->main), label_of(value),
           step->in_menu ? ", under the option's 'then:'" : "");
    return false;
}

static bool sort_keys(struct compiler *compiler, struct step *step)
{
    bool sound = true;

    FOR_ITEMS (value, step->item)
        sound = sort_key(compiler, step, value) && sound;
    return sound;
}

static void make_once(struct compiler *compiler, struct node *node)
{
    node->once = true;
    give_marks(compiler->story, node);
}

/* `once: each` stands for `once: true` beside every child that does not say otherwise. */
static void read_once(struct compiler *compiler, struct node *node, const struct item *item)
{
    struct node *list = node->kind == NODE_IF_ELSE && node->child ? node->child : node;

    node->has_once_key = true;
    if (!slice_is_keyword(item->text, "each")) {
        if (read_truth(compiler->loader, item))
            make_once(compiler, node);
        return;
    }
    if (list->kind != NODE_CHOICE && !node_is(list, STEP_FALLS_BACK) &&
        !node_is(list, STEP_MARKS_CHILDREN)) {
        report(compiler->loader, item->at,
               "'once: each' goes beside a choice, first, cycle, shuffle or best; here, write "
               "'once: true'");
        return;
    }
    FOR_CHILDREN (child, list)
        if (!child->has_once_key)
            make_once(compiler, child);
}

/* What only some steps take. */
static void read_extras(struct compiler *compiler, struct node *node, const struct step *step)
{
    const struct item *tags = step->beside[MODIFIER_TAGS];
    const struct item *args = step->beside[MODIFIER_ARGS];
    const struct item *takes = step->beside[MODIFIER_TAKES];
    const struct item *title = step->beside[MODIFIER_TITLE];

    if (title && node->kind == NODE_END)
        read_ending_title(compiler, node, title);
    else if (title)
        report(compiler->loader, title->key->at, "'title' goes beside an 'end'");
    if (tags && node_is(node, STEP_HAS_TEXT))
        read_tags(compiler, node, tags);
    else if (tags)
        report(compiler->loader, tags->key->at,
               "'tags' goes beside a line or an option; narration takes it as 'narrate: text'");
    if (takes && node->kind == NODE_DO)
        node->takes = read_duration(compiler->loader, takes);
    else if (takes)
        report(compiler->loader, takes->key->at,
               "'takes' goes beside a 'do'; to let time pass, write 'wait:'");
    if (args && (node->kind == NODE_SIGNAL || node->kind == NODE_DO))
        read_signal_arguments(compiler, node, args);
    else if (args)
        report(
            compiler->loader, args->key->at,
            "'args' goes beside a 'signal' or a 'do'; a scene takes its values in brackets: 'call: "
            "shop(markup = 2)'");
}

static void read_modifiers(struct compiler *compiler, struct node *node, const struct step *step)
{
    const struct item *const *beside = step->beside;

    if (beside[MODIFIER_IF] && node->kind == NODE_IF_ELSE)
        node->test = read_condition(compiler, beside[MODIFIER_IF]);
    else if (beside[MODIFIER_IF])
        node->condition = read_condition(compiler, beside[MODIFIER_IF]);
    if (beside[MODIFIER_WHILE]) {
        node->guard = read_condition(compiler, beside[MODIFIER_WHILE]);
        compiler->story->has_ticks = compiler->story->has_whiles = true;
    }
    if (beside[MODIFIER_ONCE])
        read_once(compiler, node, beside[MODIFIER_ONCE]);
    if (beside[MODIFIER_WHO])
        node->who = read_name(compiler, &compiler->npcs, beside[MODIFIER_WHO]);
    if (beside[MODIFIER_WITH] && (step->main || beside[MODIFIER_THEN]))
        node->with = read_npc_list(compiler, beside[MODIFIER_WITH]);
    if (beside[MODIFIER_ID] && expect_word(compiler->loader, beside[MODIFIER_ID], "a name"))
        define_id(compiler, node, beside[MODIFIER_ID]);
}

/* What the step does, apart from its modifiers. */
static struct node *read_action(struct compiler *compiler, struct node *parent,
                                const struct step *step)
{
    struct node *node = new_node(compiler, NODE_SEQUENCE, step->item->at, parent);

    if (step->main && step->beside[MODIFIER_THEN])
        report(compiler->loader, step->beside[MODIFIER_THEN]->key->at,
               "'then' follows an 'if' or an option of a 'choice', not '%s'", label_of(step->main));
    if (step->main && step->speaker == PERSON_NOBODY) {
        size_t errors = compiler->loader->errors;

        node->kind = step->kind;
        read_step_value(compiler, node, step->main);
        if (compiler->loader->is_checking)
            warn_of_prose_as_keyword(compiler, node, step->main, compiler->loader->errors > errors);
    } else if (step->main) {
        node->kind = NODE_LINE;
        read_speech(compiler, node, step->speaker, step->main);
    } else if (step->beside[MODIFIER_THEN]) {
        read_steps(compiler, node, step->beside[MODIFIER_THEN]);
        if (compiler->loader->is_checking && step->item->count == 1)
            warn_of_prose_as_keyword(compiler, node, step->beside[MODIFIER_THEN], false);
    } else if (step->beside[MODIFIER_WITH]) {
        node->kind = NODE_WITH;
        node->present = read_npc_list(compiler, step->beside[MODIFIER_WITH]);
    } else if (step->beside[MODIFIER_ELSE]) {
        report(compiler->loader, step->item->at,
               "this has an 'else' but no 'then'; write 'if: not ...'");
    } else {
        report(compiler->loader, step->item->at,
               "this step does nothing; put these keys beside the step they belong to, without "
               "a '-' of their own, or add 'then:'");
    }
    if (step->main || step->beside[MODIFIER_THEN] || step->beside[MODIFIER_WITH])
        read_extras(compiler, node, step);
    return node;
}

static struct node *read_if_else(struct compiler *compiler, struct node *parent,
                                 const struct step *step)
{
    const struct item *otherwise = step->beside[MODIFIER_ELSE];
    struct node *node = new_node(compiler, NODE_IF_ELSE, step->item->at, parent);

    if (!step->beside[MODIFIER_IF])
        report(compiler->loader, otherwise->key->at,
               "'else' needs an 'if' in the same step; the 'else' of a 'mood' lines up with its "
               "other arms");
    if (!step->beside[MODIFIER_IF] && step->item->count == 1)
        return node;
    node->child = read_action(compiler, node, step);
    node->child->next = new_node(compiler, NODE_SEQUENCE, otherwise->key->at, node);
    read_steps(compiler, node->child->next, otherwise);
    return node;
}

/* A step with a bad key is lost, but the steps under it can still be checked. */
static struct node *check_remains(struct compiler *compiler, struct node *parent,
                                  const struct step *step)
{
    struct node *node = new_node(compiler, NODE_SEQUENCE, step->item->at, parent);

    if (step->beside[MODIFIER_THEN])
        read_steps(compiler, node, step->beside[MODIFIER_THEN]);
    return node;
}

static struct node *read_keyed_step(struct compiler *compiler, struct node *parent,
                                    const struct item *item)
{
    struct step step = {.item = item};

    if (!sort_keys(compiler, &step))
        return check_remains(compiler, parent, &step);

    struct node *node = step.beside[MODIFIER_ELSE] ? read_if_else(compiler, parent, &step)
                                                   : read_action(compiler, parent, &step);

    read_modifiers(compiler, node, &step);
    return node;
}

static struct node *read_step(struct compiler *compiler, struct node *parent,
                              const struct item *item)
{
    if (item->kind == ITEM_MAP)
        return read_keyed_step(compiler, parent, item);

    struct node *node = new_node(compiler, NODE_SEQUENCE, item->at, parent);

    if (item->kind == ITEM_LIST && !is_bracketed_prose(compiler->loader, parent, item)) {
        read_steps(compiler, node, item);
    } else if (!is_mistyped_step(compiler, item)) {
        node->kind = NODE_LINE;
        read_speech(compiler, node, PERSON_NOBODY, item);
    }
    return node;
}

void read_steps(struct compiler *compiler, struct node *node, const struct item *value)
{
    struct node **tail = &node->child;
    const struct item *previous = NULL;
    struct node *last = NULL;

    if (item_is_empty(value)) {
        report(compiler->loader, value->key->at,
               "'%s' has no steps under it; check their indentation, or write [] for none",
               label_of(value));
        return;
    }
    if (value->kind != ITEM_LIST) {
        node->child = read_step(compiler, node, value);
        return;
    }
    FOR_ITEMS (item, value) {
        if (!previous || !is_split_by_comma(compiler, last, previous, item)) {
            last = read_step(compiler, node, item);
            *tail = last;
            tail = &last->next;
        }
        previous = item;
    }
}

static bool is_option(const struct step *step)
{
    return step->main && (step->kind == NODE_OPTION || step->speaker == PERSON_YOU);
}

static void add_speech(struct compiler *compiler, struct node *option, const struct item *text)
{
    struct node *line = new_node(compiler, NODE_LINE, text->key->at, option);

    read_speech(compiler, line, PERSON_YOU, text);
    line->line.details->tags = option->line.details->tags;
    line->line.details->tag_count = option->line.details->tag_count;
    line->next = option->child;
    option->child = line;
    option->speaks_apart = true;
}

struct node *read_option(struct compiler *compiler, struct node *menu, const struct item *item)
{
    struct step step = {.item = item, .in_menu = true};

    if (item->kind == ITEM_BROKEN || (item->kind == ITEM_MAP && !sort_keys(compiler, &step)))
        return check_remains(compiler, menu, &step);
    if (item->kind == ITEM_SCALAR && item->plain && lacks_space(compiler, item))
        return check_remains(compiler, menu, &step);
    if (!is_option(&step)) {
        report(compiler->loader, item->at,
               "each item of a 'choice' starts with 'You:' (spoken) or 'option:' (not spoken); "
               "what follows from it goes under its 'then:'");
        return check_remains(compiler, menu, &step);
    }

    struct node *option = new_node(compiler, NODE_OPTION, item->at, menu);

    if (step.beside[MODIFIER_ELSE])
        report(compiler->loader, step.beside[MODIFIER_ELSE]->key->at,
               "an option cannot have an 'else'");
    read_speech(compiler, option, step.speaker, step.main);
    read_modifiers(compiler, option, &step);
    read_extras(compiler, option, &step);
    if (step.beside[MODIFIER_THEN])
        read_steps(compiler, option, step.beside[MODIFIER_THEN]);
    if (step.speech)
        add_speech(compiler, option, step.speech);
    return option;
}
