/* Puts a behaviour's steps into words, with why each was skipped or failed. A game keeps no
 * reasons, so a copy works each condition out again. */
#include "base/os.h"
#include "game/queries.h"
#include "game/texts.h"
#include "game/walker.h"
#include "play/explain.h"
#include "save/labels.h"
#include "session/tree_trace.h"

/* A list of steps has no word of its own, so its condition names it. */
static const struct expression *naming_condition(const struct node *node)
{
    if (node->kind != NODE_SEQUENCE)
        return node->kind == NODE_REQUIRE || node->kind == NODE_IF_ELSE ? node->test : NULL;
    return node->condition ? node->condition : node->guard;
}

const char *step_label(struct arena *arena, const emobet_story *story, const struct node *node)
{
    const struct expression *test = naming_condition(node);

    if (node->kind == NODE_SCENE)
        return story->scene_names.list.items[node->scene];
    if (node->kind == NODE_ARM)
        return node->arm.label;
    if (node->kind == NODE_FEEL)
        return node->feel.cause;
    if (node->kind == NODE_LINE)
        return arena_format(arena, "\"%s\"", node->line.text->written);
    if (test && node->kind != NODE_REQUIRE)
        return arena_format(arena, "%s: %s", test == node->guard ? "while" : "if", test->written);
    if (node->parent->kind == NODE_IF_ELSE && node != node->parent->child)
        return "else";
    return node_label(arena, story, node);
}

uint32_t npc_at_step(const struct trace *trace, const struct traced_step *step)
{
    for (; step->node; step = step->parent) {
        if (step->node->who != PERSON_CURRENT)
            return step->node->who;
        if (step->node->with && step->node->with->count > 0)
            return step->node->with->npcs[0];
    }
    return trace->npc;
}

const char *mood_in_words(struct arena *arena, emobet_game *game, uint32_t npc)
{
    game_update_npc(game, npc);
    return arena_format(arena, "%s is %s", game_person_name(game, npc),
                        mood_phrase(game->minds[npc].mood).text);
}

static const char *stance_in_words(struct arena *arena, emobet_game *game, uint32_t npc)
{
    return arena_format(arena, "%s is %s", game_person_name(game, npc),
                        emobet_game_mood(game, game_person_key(game, npc))->stance);
}

/* --- The values that decided a condition --- */

struct inquiry {
    struct arena *arena;
    emobet_game *copy;
    uint32_t npc; /* the current one */
    const char *facts;
};

static bool surely_is(const struct inquiry *inquiry, struct expression part, bool value)
{
    return !expression_draws(&part) && (evaluate(inquiry->copy, &part, inquiry->npc) != 0) == value;
}

static const char *value_of(const struct inquiry *inquiry, struct expression part,
                            enum value_type type)
{
    double value = evaluate(inquiry->copy, &part, inquiry->npc);

    return value_in_words(inquiry->arena,
                          (emobet_value){"", (emobet_type)type, value,
                                         is_textual(type) ? value_text(inquiry->copy, value) : ""});
}

static const char *subject_of(const emobet_story *story, const struct operation *asked)
{
    switch (asked->query->takes) {
    case TAKES_EVENT:
        return story->event_names.list.items[asked->subject];
    case TAKES_SCENE:
        return story->scene_names.list.items[asked->subject];
    case TAKES_ID:
        return story->ids.list.items[asked->subject];
    case TAKES_EMOTION:
        return emotion_names[asked->subject];
    case TAKES_PERSON:
        return asked->subject == PERSON_CURRENT ? "..." : story_person_key(story, asked->subject);
    default:
        return "...";
    }
}

static bool has_memory(emobet_game *game, uint32_t npc, uint32_t event)
{
    game_update_npc(game, npc);
    return game_strongest_memory(game, npc, (struct topic){.index = event}) != NULL;
}

/* `part` is the query alone. */
static const char *query_fact(const struct inquiry *inquiry, struct expression part)
{
    const struct operation *asked = part.operations;
    const struct query *query = asked->query;
    uint32_t npc = asked->npc == PERSON_CURRENT ? inquiry->npc : asked->npc;
    const char *subject = subject_of(inquiry->copy->story, asked);

    if (query_value_count(query) > 0 || (query->asks_npc && npc == PERSON_NOBODY))
        return query_draws(query) ? "by chance" : "";
    if (query->takes == TAKES_MOODS)
        return mood_in_words(inquiry->arena, inquiry->copy, npc);
    if (query->takes == TAKES_STANCE)
        return stance_in_words(inquiry->arena, inquiry->copy, npc);
    if (query->takes == TAKES_EVENT && !has_memory(inquiry->copy, npc, asked->subject))
        return arena_format(inquiry->arena, "%s has no memory of %s",
                            game_person_name(inquiry->copy, npc), subject);
    return arena_format(
        inquiry->arena, "%s%s is %s", query->name,
        query->takes == TAKES_NOTHING ? "" : arena_format(inquiry->arena, "(%s)", subject),
        value_of(inquiry, part, query->gives));
}

/* Of the last operation of `part`. A question's values come just before it, unless they have to be
 * worked out; then it is left out. */
static const char *variable_fact(const struct inquiry *inquiry, struct expression part)
{
    const struct variable *variable =
        &inquiry->copy->story->variables.items[part.operations[part.count - 1].subject];
    const struct host_question *question = variable->question;

    part = part_of(part, part.count - 1 - (question ? question->count : 0), part.count);
    for (uint32_t i = 0; i + 1 < part.count; i++)
        if (part.operations[i].code > OP_PARAMETER)
            return "";
    return arena_format(inquiry->arena, "%s is %s", variable->name,
                        value_of(inquiry, part, question ? question->gives : variable->type));
}

static void add_facts(struct inquiry *inquiry, struct expression part)
{
    for (uint32_t i = 0; i < part.count; i++) {
        enum opcode code = part.operations[i].code;
        const char *fact = "";

        if (code == OP_QUERY)
            fact = query_fact(inquiry, part_of(part, i, i + 1));
        else if (code == OP_VARIABLE || code == OP_PARAMETER || code == OP_QUESTION)
            fact = variable_fact(inquiry, part_of(part, 0, i + 1));
        if (!strstr(inquiry->facts, fact))
            inquiry->facts = arena_format(inquiry->arena, "%s%s%s", inquiry->facts,
                                          *inquiry->facts ? ", " : "", fact);
    }
}

/* One side is enough to make an `and` false or an `or` true, so the other is left out. */
static void add_deciding_facts(struct inquiry *inquiry, struct expression part, bool value)
{
    uint32_t at = outermost_junction(part);

    if (at == NO_INDEX && part.operations[part.count - 1].code == OP_NOT) {
        add_deciding_facts(inquiry, part_of(part, 0, part.count - 1), !value);
    } else if (at == NO_INDEX) {
        add_facts(inquiry, part);
    } else {
        struct expression left = part_of(part, 0, at);
        struct expression right = part_of(part, at + 1, part.count);
        bool needs_both = (part.operations[at].code == OP_AND) == value;
        bool is_left = expression_draws(&left) ? !surely_is(inquiry, right, value)
                                               : surely_is(inquiry, left, value);

        if (needs_both || is_left)
            add_deciding_facts(inquiry, left, value);
        if (needs_both || !is_left)
            add_deciding_facts(inquiry, right, value);
    }
}

/* A clone stands in its conversation, where a scene's parameters would be other ones. */
static emobet_game *copy_in_behaviour(const emobet_game *game)
{
    emobet_game *copy = or_exit(emobet_game_clone(game));

    enter_behaviour(copy, game->behaving);
    return copy;
}

/* "mood(hostile): Guard is slightly relaxed", less what the step's label says; NULL if it holds. */
static const char *why_false(struct arena *arena, const emobet_game *game, const struct node *node,
                             const struct expression *test)
{
    struct inquiry inquiry = {arena, copy_in_behaviour(game), presence_inside(game, node).npc, ""};
    bool holds = surely_is(&inquiry, *test, true);

    add_deciding_facts(&inquiry, *test, false);
    emobet_game_free(inquiry.copy);
    if (holds)
        return NULL;
    if (!*inquiry.facts)
        return arena_format(arena, "%s is false", test->written);
    if (test == naming_condition(node))
        return inquiry.facts;
    return arena_format(arena, "%s: %s", test->written, inquiry.facts);
}

/* --- Reasons --- */

const char *why_skipped(struct arena *arena, const emobet_game *game, const struct node *node)
{
    if (node->once && game_has_mark(game, node, MARK_SPENT))
        return "once: it has run already";

    const char *why = node->condition ? why_false(arena, game, node, node->condition) : NULL;

    if (why)
        return why;
    if (node->kind == NODE_RECALL)
        return "there is no such memory";
    return node->kind == NODE_TELL ? "there is no such news to tell" : "no step in it could run";
}

const char *why_while_failed(struct arena *arena, const emobet_game *game, const struct node *node)
{
    const char *why =
        node->guard && game->run->failed == node ? why_false(arena, game, node, node->guard) : NULL;

    return why && node->guard != naming_condition(node) ? arena_format(arena, "while %s", why)
                                                        : why;
}

const char *why_failed(struct arena *arena, const emobet_game *game, const struct node *node)
{
    const char *why = node->kind == NODE_REQUIRE ? why_false(arena, game, node, node->test) : NULL;
    uint32_t npc = presence_inside(game, node).npc;
    struct pad mood = npc < game->npc_count ? game->minds[npc].mood : (struct pad){{0}};

    if (why)
        return why;
    if (game->run->failed != node || node_is(node, STEP_FALLS_BACK))
        return "a step in it failed";
    if (node->kind == NODE_E_SELECTOR && !arm_for(node, mood))
        return arena_format(arena, "no arm is for %s", mood_phrase(mood).text);
    if (node->kind == NODE_INVERT)
        return "the steps in it succeeded";
    return node->kind == NODE_DO ? "it could not be done" : "no step in it could run";
}
