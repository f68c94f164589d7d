/* Reads tests against their story, so that a misspelt name is found before any is run. */
#include "base/decimal.h"
#include "base/files.h"
#include "check/story_test.h"
#include "compile/compiler.h"

enum { WHO = TEST_VERB_COUNT, STEP_KEY_COUNT };
enum { DIALOG, TESTS, FILE_KEY_COUNT };
enum { MOST_SEEDS = 100000, MOST_DAYS_OF_TICKS = 30 };

static const char *const step_keys[STEP_KEY_COUNT] = {
    "choose", "said",    "not_said", "offered", "not_offered", "mood",
    "expect", "ending",  "answer",   "start",   "signalled",   "wait",
    "did",    "not_did", "doing",    "aborted", "who"};
static const char *const file_keys[FILE_KEY_COUNT] = {"dialog", "tests"};
static const char TEST_MARK[] = ".test";

/* Blank text is part of every line, so it would prove nothing. */
static const char *read_sought(struct loader *loader, const struct item *value)
{
    const char *text = read_prose(loader, value);

    if (text && slice_trim(slice_of(text)).length == 0)
        report(loader, value->at, "'%s' needs some text to look for", label_of(value));
    return text;
}

/* A misspelt name would make `not_did` pass. */
static const char *read_action(struct compiler *compiler, const struct item *value)
{
    struct guess guess = {.typed = value->text};

    if (!expect_word(compiler->loader, value, "an action"))
        return NULL;
    FOR_NODES (node, compiler->story) {
        if (node->kind != NODE_DO)
            continue;

        const char *name = compiler->story->strings.list.items[node->name];

        if (slice_equals(value->text, name))
            return name;
        guess_offer(&guess, name);
    }
    report_unknown(compiler->loader, value->at, "the story has no action", &guess, NULL);
    return NULL;
}

static double read_wait(struct compiler *compiler, const struct item *value)
{
    double minutes = read_duration(compiler->loader, value);

    if (compiler->story->has_ticks && minutes > MOST_DAYS_OF_TICKS * MINUTES_PER_DAY)
        report(compiler->loader, value->at,
               "trees tick in each minute of this, so it can last at most %d days",
               MOST_DAYS_OF_TICKS);
    return minutes;
}

static void read_value(struct compiler *compiler, struct test_step *step, const struct item *value)
{
    struct loader *loader = compiler->loader;

    if (step->verb == TEST_EXPECT) {
        step->condition = read_condition(compiler, value);
    } else if (step->verb == TEST_MOOD) {
        step->text = keep_text(loader, value);
        if (expect_word(loader, value, "moods such as 'hostile, bored'"))
            step->moods = resolve_moods(loader, value, value->text);
    } else if (step->verb == TEST_START) {
        step->scene = read_name(compiler, &compiler->scenes, value);
    } else if (step->verb == TEST_WAIT) {
        step->minutes = read_wait(compiler, value);
    } else if (is_about_action(step->verb)) {
        step->text = read_action(compiler, value);
    } else if (step->verb == TEST_ANSWER) {
        step->text = item_is_empty(value) ? "" : read_prose(loader, value);
    } else if (step->verb != TEST_ENDING || !item_is_unnamed(value)) {
        step->text = read_sought(loader, value);
    }
    if (step->verb == TEST_CHOOSE && step->text && value->plain &&
        decimal_parse_whole(value->text, &step->option) && step->option == 0)
        report(loader, value->at, "options are numbered from 1");
}

static uint32_t read_who(struct compiler *compiler, enum test_verb verb, const struct item *who)
{
    if (!expect_word(compiler->loader, who, "a name"))
        return PERSON_CURRENT;
    if (verb == TEST_SAID || verb == TEST_NOT_SAID)
        return resolve_person(compiler, who, who->text);
    if (verb != TEST_MOOD && verb != TEST_EXPECT && verb != TEST_START && !is_about_action(verb))
        report(
            compiler->loader, who->key->at,
            "'who' goes beside said, not_said, mood, expect or start, or a step about an action");
    return read_name(compiler, &compiler->npcs, who);
}

static struct test_step read_test_step(struct compiler *compiler, const struct item *item)
{
    struct loader *loader = compiler->loader;
    struct test_step step = {.at = item->at};
    const struct item *values[STEP_KEY_COUNT];
    size_t errors = loader->errors;
    unsigned verbs = 0;

    read_fields(loader, item, step_keys, STEP_KEY_COUNT, values);
    for (enum test_verb verb = 0; verb < TEST_VERB_COUNT; verb++) {
        step.verb = values[verb] ? verb : step.verb;
        verbs += values[verb] != NULL;
    }
    if (verbs == 1) {
        read_value(compiler, &step, values[step.verb]);
        step.who = read_who(compiler, step.verb, values[WHO]);
    } else if (loader->errors == errors && item->kind != ITEM_BROKEN) {
        report(loader, item->at, "a step has exactly one of %s; start each with '- '",
               list_in_words(loader, step_keys, TEST_VERB_COUNT));
    }
    return step;
}

static uint64_t read_seed_count(struct loader *loader, const struct item *item)
{
    uint64_t count = 1;

    if (item && expect_word(loader, item, "a whole number") &&
        (!decimal_parse_whole(item->text, &count) || count < 1 || count > MOST_SEEDS))
        report(loader, item->at, "'seeds' is how many to try: a whole number from 1 to %d",
               MOST_SEEDS);
    return count;
}

static struct first_value read_first_value(struct compiler *compiler, const struct item *item)
{
    static const char *const wanted[] = {[TYPE_NUMBER] = "a number",
                                         [TYPE_TRUTH] = "true or false",
                                         [TYPE_STRING] = "text",
                                         [TYPE_SET] = "a list such as '[rope, lamp]'"};
    uint32_t variable = names_find(&compiler->story->variable_names, item->key->text);

    /* It would refuse a question, whose stand-in a test may set. */
    if (variable == NO_INDEX)
        variable = resolve_variable(compiler, item->key, item->key->text);
    if (variable == NO_INDEX)
        return (struct first_value){0};

    enum value_type type = compiler->story->variables.items[variable].type;

    /* As text, "5" needs no quotes. */
    if (type == TYPE_STRING && item->kind == ITEM_SCALAR)
        return (struct first_value){variable, keep_string(compiler, item->text)};

    struct variable given = read_plain_value(compiler, item);

    if (given.type != type)
        report(compiler->loader, item->at, "the variable '%s' takes %s", label_of(item),
               wanted[type]);
    return (struct first_value){variable, given.initial};
}

static struct story_test read_test(struct compiler *compiler, const struct item *item)
{
    enum { SEED, SEEDS, SCENE, VARS, STEPS, KEY_COUNT };
    static const char *const keys[KEY_COUNT] = {"seed", "seeds", "scene", "vars", "steps"};
    struct loader *loader = compiler->loader;
    const struct item *values[KEY_COUNT] = {[STEPS] = item};
    struct story_test test = {.name = keep_text(loader, item->key), .at = item->key->at};
    size_t errors = loader->errors;

    if (item->kind != ITEM_LIST)
        read_fields(loader, item, keys, KEY_COUNT, values);
    test.seed = read_seed(loader, values[SEED]);
    test.seed_count = read_seed_count(loader, values[SEEDS]);
    test.scene = values[SCENE] ? read_name(compiler, &compiler->scenes, values[SCENE])
                               : compiler->story->start;
    if (values[VARS] && expect_map(loader, values[VARS]))
        FOR_ITEMS (value, values[VARS])
            PUSH(loader->kept, test.first_values, read_first_value(compiler, value));
    if (expect_list(loader, values[STEPS]))
        FOR_ITEMS (step, values[STEPS])
            PUSH(loader->kept, test.steps, read_test_step(compiler, step));
    if (!values[SCENE] && test.steps.count > 0 && test.steps.items[0].verb == TEST_START)
        test.scene = NO_INDEX;
    if (test.steps.count == 0 && loader->errors == errors && item->kind != ITEM_BROKEN)
        report(loader, test.at, "this test has no steps");
    return test;
}

static void read_tests(struct loader *loader, const struct item *map, struct story_tests *tests)
{
    struct compiler compiler = compiler_for(loader, tests->story);

    FOR_ITEMS (item, map)
        PUSH(loader->kept, tests->list, read_test(&compiler, item));
    /* An `expect` may need room that the story does not. */
    story_measure(tests->story, &loader->scratch);
}

/* "tales/mill" of "tales/mill.yaml" */
static struct slice stem_of(const char *path)
{
    const char *dot = strrchr(path, '.');

    return dot && !strchr(dot, '/') ? slice_between(path, dot) : slice_of(path);
}

/* "mill.yaml" for "mill.test.yaml"; NULL for a name of another shape. */
static const char *dialog_beside(struct loader *loader, const char *path)
{
    struct slice stem = stem_of(path);
    const char *mark = slice_end(stem) - MIN(stem.length, strlen(TEST_MARK));

    if (!slice_equals(slice_between(mark, slice_end(stem)), TEST_MARK))
        return NULL;
    return arena_format(&loader->scratch, "%.*s%s", SLICE_ARGS(slice_between(path, mark)),
                        slice_end(stem));
}

static bool looks_like_dialog(const struct item *root)
{
    return root->kind == ITEM_MAP && !find_field(root, file_keys[DIALOG]) &&
           !find_field(root, file_keys[TESTS]);
}

static const struct item *read_test_file(struct loader *loader, const char *path)
{
    const struct item *root = read_yaml_file(loader, path, NULL);
    struct slice stem = stem_of(path);

    if (dialog_beside(loader, path) || !looks_like_dialog(root))
        return root;
    path = arena_format(&loader->scratch, "%.*s%s%s", SLICE_ARGS(stem), TEST_MARK, slice_end(stem));
    return read_yaml_file(loader, path, NULL);
}

/* NULL once it has reported why there is none. */
static const char *read_dialog_path(struct loader *loader, const struct item *root,
                                    const struct item *dialog)
{
    if (dialog)
        return expect_word(loader, dialog, "the path of a dialog") ? path_named(loader, dialog)
                                                                   : NULL;

    const char *path = dialog_beside(loader, root->at.source->path);

    if (!path)
        report(loader, root->at, "name the story to test with 'dialog:'");
    return path;
}

static void open_dialog(struct loader *loader, const char *path, struct place asked_at,
                        struct story_tests *tests)
{
    tests->dialog = arena_text(loader->kept, path, strlen(path));

    emobet_status status = story_open_with(path, tests->options, loader->problems, &tests->story);

    free_story_with(loader->kept, tests->story);
    if (status == EMOBET_NO_MEMORY)
        arena_exhausted(loader->kept);
    if (status != EMOBET_OK)
        report(loader, asked_at, "these tests cannot run, because '%s' did not load", path);
}

static void read_request(struct loader *loader, void *subject)
{
    struct story_tests *tests = subject;
    const struct item *root = read_test_file(loader, tests->path);
    const struct item *values[FILE_KEY_COUNT];

    read_fields(loader, root, file_keys, FILE_KEY_COUNT, values);
    if (!expect_map(loader, values[TESTS]) || !values[TESTS] || values[TESTS]->count == 0) {
        if (!loader->errors)
            report(loader, root->at, "this file has no tests; put them under 'tests:'");
        return;
    }
    tests->path = root->at.source->path;
    tests->identity = arena_format(loader->kept, "%s", file_identity(loader, tests->path));

    const char *dialog = read_dialog_path(loader, root, values[DIALOG]);

    if (dialog)
        open_dialog(loader, dialog, values[DIALOG] ? values[DIALOG]->at : root->at, tests);
    if (tests->story)
        read_tests(loader, values[TESTS], tests);
}

emobet_status read_story_tests(const char *path, const struct story_options *options,
                               emobet_problems *problems, struct story_tests *tests)
{
    *tests = (struct story_tests){.path = path, .options = options};
    return loader_run(&tests->arena, problems, read_request, tests);
}
