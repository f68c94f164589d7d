/* Finds steps that can never run, from the shape of the tree alone.
 *
 * It works out every way in which each step might finish. It asks no condition and no mood, so it
 * may list a way too many, but never one too few: a step that it reports is surely dead. */
#include "check/check.h"
#include "check/tree_facts.h"

enum way {
    SUCCEEDS = 1 << 0,
    FAILS = 1 << 1,
    IS_SKIPPED = 1 << 2,
    LEAVES_SCENE = 1 << 3,
    EMPTIES_MENU = 1 << 4, /* on its way, which ends a `repeat` around it */
    FINISHES = SUCCEEDS | FAILS | IS_SKIPPED,
    ANY_WAY = FINISHES | LEAVES_SCENE | EMPTIES_MENU
};

struct survey {
    struct loader *loader;
    bool *ends_story; /* by scene: it is known never to come back */
    bool reports;
};

static unsigned ways_of_kind(struct survey *survey, const struct node *node);

/* A `while` can fail its step at the start or half way, even one that would never finish. */
static unsigned ways_once_open(struct survey *survey, const struct node *node)
{
    return ways_of_kind(survey, node) | (node->guard ? FAILS : 0);
}

static unsigned ways_of(struct survey *survey, const struct node *node)
{
    return ways_once_open(survey, node) | (may_be_skipped(node) ? IS_SKIPPED : 0);
}

static void report_dead_after(const struct survey *survey, const struct node *node, unsigned ways)
{
    if (!survey->reports || !node->next)
        return;
    if (ways & SUCCEEDS)
        report_warning(survey->loader, node->next->at,
                       "this step can never run: '%s' always takes the one on line %u, which "
                       "has no 'if' or 'once' and cannot fail",
                       step_kinds[node->parent->kind].word, node->at.line);
    else
        report_warning(survey->loader, node->next->at,
                       "this step can never run: the story never goes on from the one on line %u",
                       node->at.line);
}

/* The children in turn, for as long as each finishes in one of the ways that go on. */
static unsigned ways_in_turn(struct survey *survey, const struct node *node, unsigned goes_on,
                             unsigned at_the_end)
{
    unsigned all = 0;

    FOR_CHILDREN (child, node) {
        unsigned ways = ways_of(survey, child);

        all |= ways & ~goes_on;
        if (!(ways & goes_on)) {
            report_dead_after(survey, child, ways);
            return all;
        }
    }
    return all | at_the_end;
}

static unsigned ways_of_list(struct survey *survey, const struct node *node)
{
    unsigned ways = ways_in_turn(survey, node, SUCCEEDS | IS_SKIPPED, SUCCEEDS);
    unsigned others = ways & ~(unsigned)FINISHES;

    if (node->kind == NODE_INVERT)
        return others | (ways & SUCCEEDS ? FAILS : 0) | (ways & FAILS ? SUCCEEDS : 0);
    if (node->kind == NODE_REPEAT && node->child && !(ways & (FAILS | EMPTIES_MENU)))
        return others;

    /* A menu under an option does not end a repeat outside it. */
    if (node->kind == NODE_OPTION)
        return ways & ~(unsigned)EMPTIES_MENU;
    return node_is(node, STEP_HIDES_FAILURE) && ways & FINISHES ? others | SUCCEEDS : ways;
}

/* It runs one child that is open, and finishes as `otherwise` if there is none. */
static unsigned ways_of_pick(struct survey *survey, const struct node *node, unsigned otherwise)
{
    unsigned all = 0;
    mood_set covered = 0;

    FOR_CHILDREN (child, node) {
        all |= ways_once_open(survey, child);
        covered |= child->kind == NODE_ARM ? child->arm.moods
                   : may_be_skipped(child) ? 0
                                           : MOODS_ALL;
    }
    return covered == MOODS_ALL ? all : all | otherwise;
}

static unsigned ways_of_kind(struct survey *survey, const struct node *node)
{
    // clang-format off
    switch (node->kind) {
    case NODE_SCENE: case NODE_SEQUENCE: case NODE_ARM: case NODE_OPTION: case NODE_REPEAT:
    case NODE_INVERT:
    case NODE_TRY:        return ways_of_list(survey, node);
    case NODE_PARALLEL:   return ways_of_pick(survey, node, 0) | FINISHES;
    case NODE_DO:         return SUCCEEDS | FAILS;
    case NODE_PRIORITY:
    case NODE_SELECTOR:   return ways_in_turn(survey, node, FAILS | IS_SKIPPED, FINISHES);
    case NODE_CHOICE:     return ways_of_pick(survey, node, IS_SKIPPED | EMPTIES_MENU);
    case NODE_E_SELECTOR: return ways_of_pick(survey, node, FAILS);
    case NODE_IF_ELSE: case NODE_CYCLE: case NODE_BEST:
    case NODE_SHUFFLE:    return ways_of_pick(survey, node, IS_SKIPPED);
    case NODE_REQUIRE:    return SUCCEEDS | FAILS;
    case NODE_RECALL: case NODE_FORGET:
    case NODE_TELL:       return SUCCEEDS | IS_SKIPPED;
    case NODE_CALL:       return survey->ends_story[node->scene] ? 0 : ANY_WAY;
    case NODE_GOTO:       return survey->ends_story[node->scene] ? 0 : LEAVES_SCENE;
    case NODE_LEAVE:      return LEAVES_SCENE;
    case NODE_END:        return 0;
    case NODE_LINE: case NODE_FEEL: case NODE_EVENT: case NODE_SET: case NODE_WAIT:
    case NODE_SIGNAL: case NODE_ASK:
    case NODE_WITH:       break;
    }
    // clang-format on
    return SUCCEEDS;
}

/* Scenes mostly lead to later ones, so the last is looked at first. */
void check_dead_steps(struct loader *loader, const emobet_story *story)
{
    uint32_t count = story_scene_count(story);
    struct survey survey = {loader, NEW_ARRAY(&loader->scratch, bool, count), false};

    for (uint32_t scene = count; scene-- > 0;)
        survey.ends_story[scene] = ways_of(&survey, &story->scenes[scene]) == 0;
    survey.reports = true;
    for (uint32_t scene = 0; scene < count; scene++)
        ways_of(&survey, &story->scenes[scene]);
}
