/* Saves a random story, edits it at random, and loads the save. The game must be what it was, or
 * there must be a warning; and it must never stand at another menu.
 *
 * A story is a tree of steps that keep their numbers through every edit. Each is printed on a line
 * of its own, so a node's line says which step it is. */
#include <stdio.h>
#include <stdlib.h>

#include "game/game.h"
#include "save/save.h"
#include "suite.h"

enum kind { LINE, REWARD, DEED, COUNT, BLOCK, CYCLE, MENU, OPTION, CALL, LOOP, SCENE };
enum name { GOLD, COUNTER, INN, HOST, INSULT, NAME_COUNT };
enum { MOST_STEPS = 600, MOST_CHILDREN = 16, MOST_LINES = 2000, SAVES = 100 };

static const char *const old_names[NAME_COUNT] = {"gold", "n", "inn", "Ann", "insult"};
static const char *const new_names[NAME_COUNT] = {"coins", "tally", "tavern", "Anna", "slight"};

struct step {
    enum kind kind;
    bool once, is_wrapped, wrapper_has_once, matters;
    uint32_t words[5], amount;
    uint32_t parent, count, children[MOST_CHILDREN];
};

struct tale {
    struct step steps[MOST_STEPS]; /* the first two are the scenes */
    uint32_t count;
    bool is_renamed[NAME_COUNT], says_so[NAME_COUNT];
    uint32_t step_on_line[MOST_LINES];
    uint32_t lines;
    FILE *file;
};

static uint32_t add(struct tale *tale, struct rng *rng, uint32_t parent, enum kind kind)
{
    struct step *step = &tale->steps[tale->count];

    *step = (struct step){kind, .parent = parent, .amount = 10 * (1 + rng_below(rng, 12))};
    step->once = kind == REWARD || kind == BLOCK || (kind == LINE && rng_below(rng, 3) == 0);
    for (size_t i = 0; i < COUNT_OF(step->words); i++)
        step->words[i] = rng_below(rng, 40);
    if (kind != SCENE)
        tale->steps[parent].children[tale->steps[parent].count++] = tale->count;
    return tale->count++;
}

static void add_simple(struct tale *tale, struct rng *rng, uint32_t parent)
{
    static const enum kind kinds[] = {LINE, LINE, LINE, REWARD, DEED, COUNT, BLOCK, CYCLE};
    enum kind kind = kinds[rng_below(rng, COUNT_OF(kinds))];
    uint32_t step = add(tale, rng, parent, kind);

    for (uint32_t i = 0; kind >= BLOCK && i < 2; i++)
        tale->steps[add(tale, rng, step, LINE)].once = false;
}

static void add_menu(struct tale *tale, struct rng *rng, uint32_t parent, int depth)
{
    uint32_t menu = add(tale, rng, parent, MENU);

    for (uint32_t i = 0; i < 3; i++) {
        uint32_t option = add(tale, rng, menu, OPTION);

        tale->steps[option].once = i > 0 && rng_below(rng, 2);
        for (uint32_t k = rng_below(rng, 3); k > 0; k--)
            add_simple(tale, rng, option);
        if (depth > 0 && rng_below(rng, 2))
            add_menu(tale, rng, option, depth - 1);
        if (depth > 0 && rng_below(rng, 2))
            add_simple(tale, rng, option);
    }
}

static void invent(struct tale *tale, struct rng *rng)
{
    memset(tale, 0, sizeof *tale);
    add(tale, rng, 0, SCENE);
    add(tale, rng, 0, SCENE);

    uint32_t loop = add(tale, rng, 0, LOOP);

    add(tale, rng, loop, DEED);
    add_simple(tale, rng, loop);
    add(tale, rng, loop, CALL);
    add_menu(tale, rng, loop, 1);
    add(tale, rng, 1, REWARD);
    add_simple(tale, rng, 1);
    add(tale, rng, 1, LINE);
    add_menu(tale, rng, 1, 2);
}

static const char *name_of(const struct tale *tale, enum name name)
{
    return tale->is_renamed[name] ? new_names[name] : old_names[name];
}

static void start_line(struct tale *tale, uint32_t step, int indent)
{
    tale->step_on_line[++tale->lines] = step;
    fprintf(tale->file, "\n%*s", indent, "");
}

static void print_words(const struct tale *tale, const struct step *step)
{
    for (size_t i = 0; i < COUNT_OF(step->words); i++)
        fprintf(tale->file, " %c%c%c%c", "bdgklmnprs"[step->words[i] % 10],
                "aeio"[step->words[i] / 10], "tvwz"[step->words[i] % 4],
                "aeiou"[step->words[i] % 5]);
}

static void print_head(const struct tale *tale, const struct step *step)
{
    static const char *const keywords[] = {[BLOCK] = "then:",
                                           [CYCLE] = "cycle:",
                                           [MENU] = "choice:",
                                           [OPTION] = "option:",
                                           [LOOP] = "repeat:"};

    if (step->kind == LINE)
        fprintf(tale->file, "- %s:", name_of(tale, HOST));
    else if (step->kind == REWARD)
        fprintf(tale->file, "- set: %s += %u", name_of(tale, GOLD), step->amount);
    else if (step->kind == COUNT)
        fprintf(tale->file, "- set: %s += 1", name_of(tale, COUNTER));
    else if (step->kind == DEED)
        fprintf(tale->file, "- event: %s", name_of(tale, INSULT));
    else if (step->kind == CALL)
        fprintf(tale->file, "- call: %s", name_of(tale, INN));
    else
        fprintf(tale->file, "- %s", keywords[step->kind]);
    if (step->kind == LINE || step->kind == OPTION)
        print_words(tale, step);
}

static void print_key(struct tale *tale, uint32_t step, int indent, const char *key)
{
    start_line(tale, step, indent + 2);
    fputs(key, tale->file);
}

static void print_step(struct tale *tale, uint32_t number, int indent)
{
    const struct step *step = &tale->steps[number];

    if (step->is_wrapped) {
        start_line(tale, number, indent);
        fprintf(tale->file, "- if: %s >= 0", name_of(tale, COUNTER));
        if (step->once && step->wrapper_has_once)
            print_key(tale, number, indent, "once: true");
        print_key(tale, number, indent, "then:");
        indent += 2;
    }
    start_line(tale, number, indent);
    print_head(tale, step);
    if (step->kind == OPTION && step->count > 0)
        print_key(tale, number, indent, "then:");
    if (step->kind == BLOCK && step->count == 0)
        fputs(" []", tale->file);
    for (uint32_t i = 0; i < step->count; i++)
        print_step(tale, step->children[i], indent + 2);
    if (step->once && !step->wrapper_has_once)
        print_key(tale, number, indent, "once: true");
}

static emobet_story *story_of(struct tale *tale)
{
    char *text;
    size_t length;

    tale->file = open_memstream(&text, &length);
    fprintf(tale->file, "vars: {%s: 0, %s: 0}\ncast: {%s: {}}\n", name_of(tale, GOLD),
            name_of(tale, COUNTER), name_of(tale, HOST));
    fprintf(tale->file, "events: {%s: {desirability: -0.9}}\nrenamed: {", name_of(tale, INSULT));
    for (enum name name = 0; name < NAME_COUNT; name++)
        if (tale->says_so[name])
            fprintf(tale->file, "%s: %s, ", old_names[name], new_names[name]);
    fputs("}\nscenes:", tale->file);
    tale->lines = 5;
    for (uint32_t scene = 0; scene < 2; scene++) {
        start_line(tale, scene, 2);
        fprintf(tale->file, "%s:", scene ? name_of(tale, INN) : "road");
        for (uint32_t i = 0; i < tale->steps[scene].count; i++)
            print_step(tale, tale->steps[scene].children[i], 2);
    }
    fclose(tale->file);

    emobet_story *story = open_or_fail(scratch_file(text, length));

    free(text);
    return story;
}

/* --- Edits --- */

// clang-format off
/* A step that is deleted while its double is added elsewhere looks like one that has moved. About
 * one seed in 600 of SEVERAL does that, and none of these. */
enum edit {
    REWORD, RENUMBER, WRAP, INSERT, DELETE, REORDER, MOVE, SAY_RENAMED,
    RENAME_VARIABLE, RENAME_SCENE, RENAME_NPC, RENAME_EVENT, SEVERAL, EDIT_COUNT
};
// clang-format on

/* Mostly one that the save depends on. */
static struct step *pick(struct tale *tale, struct rng *rng, unsigned kinds)
{
    for (;;) {
        struct step *step = &tale->steps[rng_below(rng, tale->count)];

        if ((kinds >> step->kind) & 1 && (step->matters || rng_below(rng, 16) == 0))
            return step;
    }
}

static void swap(uint32_t *a, uint32_t *b)
{
    uint32_t was = *a;

    *a = *b;
    *b = was;
}

/* False if it has been deleted already, or its list would be left empty. */
static bool take_out(struct tale *tale, const struct step *step)
{
    struct step *parent = &tale->steps[step->parent];
    uint32_t at = 0;

    while (at < parent->count && &tale->steps[parent->children[at]] != step)
        at++;
    if (at == parent->count || parent->count == 1)
        return false;
    for (parent->count--; at < parent->count; at++)
        parent->children[at] = parent->children[at + 1];
    return true;
}

static void slide_last_child(struct step *list, struct rng *rng)
{
    for (uint32_t at = list->count - 1, to = rng_below(rng, list->count); at > to; at--)
        swap(&list->children[at], &list->children[at - 1]);
}

static void insert_step(struct tale *tale, struct rng *rng)
{
    struct step *list = pick(tale, rng, 1 << OPTION | 1 << LOOP | 1 << MENU | 1 << BLOCK);

    if (list->kind == MENU)
        tale->steps[add(tale, rng, (uint32_t)(list - tale->steps), OPTION)].once = true;
    else
        add_simple(tale, rng, (uint32_t)(list - tale->steps));
    slide_last_child(list, rng);
}

static void move_step(struct tale *tale, struct rng *rng)
{
    struct step *step = pick(tale, rng, 1 << LINE | 1 << REWARD | 1 << BLOCK);
    struct step *list = pick(tale, rng, 1 << OPTION | 1 << LOOP);

    if (!take_out(tale, step))
        return;
    step->parent = (uint32_t)(list - tale->steps);
    list->children[list->count++] = (uint32_t)(step - tale->steps);
    slide_last_child(list, rng);
}

static void reorder_steps(struct tale *tale, struct rng *rng)
{
    struct step *list = pick(tale, rng, 1 << OPTION | 1 << LOOP | 1 << MENU | 1 << SCENE);

    if (list->count > 1)
        swap(&list->children[rng_below(rng, list->count - 1)], &list->children[list->count - 1]);
}

static void wrap_step(struct tale *tale, struct rng *rng)
{
    struct step *step = pick(tale, rng, ~(1U << OPTION | 1U << SCENE));

    step->is_wrapped = true;
    step->wrapper_has_once = rng_below(rng, 2);
}

static void make_edit(struct tale *tale, struct rng *rng, enum edit edit)
{
    static const enum name renamed[] = {GOLD, INN, HOST, INSULT};
    enum name name = rng_below(rng, NAME_COUNT);
    uint32_t word = rng_below(rng, 5);

    // clang-format off
    switch (edit) {
    case REWORD:      pick(tale, rng, 1 << LINE | 1 << OPTION)->words[word] ^= 7; break;
    case RENUMBER:    pick(tale, rng, 1 << REWARD)->amount++; break;
    case WRAP:        wrap_step(tale, rng); break;
    case INSERT:      insert_step(tale, rng); break;
    case DELETE:      take_out(tale, pick(tale, rng, ~(1U << LOOP | 1U << SCENE))); break;
    case REORDER:     reorder_steps(tale, rng); break;
    case MOVE:        move_step(tale, rng); break;
    case SAY_RENAMED: tale->is_renamed[name] = tale->says_so[name] = true; break;
    case SEVERAL:     for (int i = 0; i < 5; i++)
                          make_edit(tale, rng, rng_below(rng, RENAME_VARIABLE));
                      break;
    default:          tale->is_renamed[renamed[edit - RENAME_VARIABLE]] = true;
    }
    // clang-format on
}

/* --- What a game is, in terms that no edit changes --- */

struct facts {
    uint32_t menu;           /* NO_INDEX if a scene starts again */
    uint8_t can[MOST_STEPS]; /* the marks that a step can have */
    uint8_t has[MOST_STEPS];
    double values[5];
};

static struct facts facts_of(const struct tale *tale, emobet_game *game)
{
    game_update_cast(game);

    struct facts facts = {
        game->strand->node->kind == NODE_CHOICE ? tale->step_on_line[game->strand->node->at.line]
                                                : NO_INDEX,
        .values = {game->variables[0], game->variables[1], game->visits[1],
                   game->minds[0].mood.axis[PLEASURE], game->npc_states[0].memories.count}};

    FOR_NODES (node, game->story) {
        uint32_t step = tale->step_on_line[node->at.line];
        bool is_dealt = node->parent && node->parent->kind == NODE_CYCLE;

        facts.can[step] |= (uint8_t)(node->once << MARK_SPENT | is_dealt << MARK_DEALT);
        if (node->marks != NO_INDEX)
            facts.has[step] |= game->marks[node->marks];
    }
    return facts;
}

static bool are_the_same(const struct facts *then, const struct facts *now)
{
    bool same = then->menu == now->menu;

    for (size_t i = 0; i < COUNT_OF(then->values); i++)
        same = same && then->values[i] == now->values[i];
    for (size_t i = 0; i < MOST_STEPS; i++)
        same = same && ((then->has[i] ^ now->has[i]) & now->can[i]) == 0;
    return same;
}

static emobet_game *played(const emobet_story *story, struct rng *rng)
{
    emobet_game *game = emobet_game_new(story, 1);

    for (uint32_t turns = 1 + rng_below(rng, 15);;) {
        const emobet_event *event = emobet_game_next(game);

        if (event->kind == EMOBET_EVENT_CHOICE && turns-- == 0)
            return game;
        if (event->kind == EMOBET_EVENT_CHOICE)
            emobet_game_choose(game, rng_below(rng, (uint32_t)event->option_count));
    }
}

enum result { FOLLOWED, WARNED, WARNED_IN_VAIN, SILENTLY_CHANGED, WRONG_MENU, RESULT_COUNT };

static enum result try_edit(struct tale *tale, struct rng rng, enum edit edit)
{
    invent(tale, &rng);

    emobet_story *story = story_of(tale);
    emobet_game *game = played(story, &rng);
    struct facts then = facts_of(tale, game);
    json_t *save = game_to_json(game);
    emobet_problems *problems = emobet_problems_new();

    emobet_game_free(game);
    emobet_story_free(story);
    for (uint32_t i = 0; i < tale->count; i++)
        tale->steps[i].matters = then.has[i] != 0;
    for (uint32_t i = then.menu; tale->steps[i].kind != SCENE; i = tale->steps[i].parent)
        tale->steps[i].matters = true;
    make_edit(tale, &rng, edit);
    story = story_of(tale);
    assert_int_equal(game_from_json(story, save, "save", problems, &game), EMOBET_OK);

    struct facts now = facts_of(tale, game);
    bool is_warned = emobet_problems_get(problems, 0) != NULL;

    emobet_problems_free(problems);
    json_decref(save);
    emobet_game_free(game);
    emobet_story_free(story);
    if (now.menu != NO_INDEX && now.menu != then.menu)
        return WRONG_MENU;
    if (are_the_same(&then, &now))
        return is_warned ? WARNED_IN_VAIN : FOLLOWED;
    return is_warned ? WARNED : SILENTLY_CHANGED;
}

TEST(after_any_edit_a_game_is_the_same_or_is_warned_of)
{
    static const int least_followed[EDIT_COUNT] = {
        [REWORD] = 95,  [RENUMBER] = 95, [WRAP] = 95,         [INSERT] = 95,       [DELETE] = 75,
        [REORDER] = 95, [MOVE] = 90,     [SAY_RENAMED] = 100, [RENAME_SCENE] = 95, [SEVERAL] = 55};
    struct tale *tale = malloc(sizeof *tale);

    for (enum edit edit = 0; edit < EDIT_COUNT; edit++) {
        int results[RESULT_COUNT] = {0};

        for (uint64_t seed = 0; seed < SAVES; seed++)
            results[try_edit(tale, rng_numbered(rng_stream(seed, "edits"), edit), edit)]++;
        if (results[SILENTLY_CHANGED] || results[WRONG_MENU] ||
            results[FOLLOWED] < least_followed[edit])
            fail_msg("edit %d: %d followed, %d changed in silence, %d at the wrong menu", edit,
                     results[FOLLOWED], results[SILENTLY_CHANGED], results[WRONG_MENU]);
    }
    free(tale);
}

SUITE(save_edits_suite, cmocka_unit_test(after_any_edit_a_game_is_the_same_or_is_warned_of));
