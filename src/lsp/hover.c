/* What an event would make each NPC feel, and how a game comes to a mood's arm. Both are played. */
#include <inttypes.h>

#include "base/unicode.h"
#include "check/explore.h"
#include "check/searches.h"
#include "check/tree_facts.h"
#include "game/walker.h"
#include "lsp/requests.h"
#include "play/explain.h"

/* Counted in turns, as the explorer's budgets are, so that every machine gives the same answer. */
enum { LEAST_WORK = 2000, NODES_PER_TURN = 4, MOST_TURNS = 200 };

/* --- An event --- */

/* False if the NPC feels nothing. */
static bool let_happen(emobet_game *game, uint32_t npc, uint32_t event)
{
    const struct story_event *written = &game->story->events.items[event];

    game->has_event = false;
    experience(game, npc,
               (struct memory){.event = event,
                               .by = written->by,
                               .to = written->to == PERSON_CURRENT ? npc : written->to,
                               .teller = PERSON_NOBODY,
                               .times = 1,
                               .certainty = 1});
    return game->has_event;
}

/* An outcome means nothing without its prospect, nor an apology without its wrong. */
static uint32_t event_before(const struct story_event *event)
{
    if (event->confirms != NO_INDEX || event->disconfirms != NO_INDEX)
        return MIN(event->confirms, event->disconfirms);
    return event->mends.count > 0 ? event->mends.items[0] : NO_INDEX;
}

static const char *describe_feeling(struct arena *arena, emobet_game *game, uint32_t npc,
                                    uint32_t event)
{
    uint32_t before = event_before(&game->story->events.items[event]);

    if (before != NO_INDEX)
        let_happen(game, npc, before);
    if (!let_happen(game, npc, event))
        return "nothing";
    return arena_format(arena, "%s; then %s", list_emotions(arena, &game->event, true),
                        mood_phrase(game->minds[npc].mood).text);
}

static const char *event_heading(struct arena *arena, const emobet_story *story, uint32_t event)
{
    const struct story_event *written = &story->events.items[event];
    uint32_t before = event_before(written);

    return arena_format(arena, "What each NPC would feel if `%s` %s %s:\n",
                        story->event_names.list.items[event],
                        written->to == PERSON_CURRENT ? "befell them" : "happened",
                        before == NO_INDEX ? "at the start"
                                           : arena_format(arena, "just after `%s`",
                                                          story->event_names.list.items[before]));
}

static const char *describe_event(struct arena *arena, const emobet_story *story, uint32_t event)
{
    emobet_game *game = or_exit(emobet_game_new(story, 0));
    const char *heading = event_heading(arena, story, event);
    VECTOR(char) text = {0};

    for (uint32_t i = 0; i <= story_npc_count(story); i++) {
        const char *line = i == 0
                               ? heading
                               : arena_format(arena, "\n- %s: %s", story_person_key(story, i - 1),
                                              describe_feeling(arena, game, i - 1, event));

        while (*line)
            PUSH(arena, text, *line++);
    }
    emobet_game_free(game);
    return arena_text(arena, text.items, text.count);
}

/* --- An arm --- */

/* The explorer's bounds, and as many of its random games as take about as long as a check. */
static struct exploration *explore_briefly(struct arena *arena, const emobet_story *story)
{
    struct exploration *exploration = NEW(arena, struct exploration);
    struct coverage *coverage = &exploration->coverage;
    uint64_t *runs = &exploration->options.runs;

    exploration->reach = analyse_reach(arena, story);
    coverage_start(arena, coverage, story, list_moves(arena, story, NULL));
    for (; coverage->work < LEAST_WORK + story->node_count / NODES_PER_TURN; ++*runs) {
        play_at_random(coverage, &(struct search_task){*runs, *runs, .most_turns = MOST_TURNS});
        coverage->work += copy_work(story);
    }
    return exploration;
}

/* To be run in the editor's folder, if the story is in it. */
static const char *play_command(const struct request *request, struct replay replay)
{
    const struct file_names *folders = &request->workspace->folders;
    const char *path = request->analysis->path;
    const struct moves *moves = request->analysis->exploration->coverage.moves;
    struct slice choices = replay_text(&request->analysis->arena, moves, replay, in_shell_quotes);

    if (folders->list.count > 0 && starts_with(path, folders->list.items[0]))
        path += strlen(folders->list.items[0]);
    return arena_format(request->arena, "```sh\nemobet play %s %s --choose %s%.*s\n```",
                        in_shell_quotes(request->arena, printable(request->arena, slice_of(path))),
                        replay_options(request->arena, moves, replay), choices.length ? "" : "''",
                        SLICE_ARGS(choices));
}

static const char *why_unreachable(const struct exploration *exploration, const struct node *arm)
{
    if (exploration->reach.nodes[arm->parent->number].times == NEVER)
        return "nothing leads to its `mood`";
    return moods_left_for(arm) ? "nothing in the story can move the mood that far"
                               : "the arms before it take all its moods";
}

static const char *describe_miss(const struct request *request, const struct node_coverage *known)
{
    if (!known->came_near.route)
        return "None came to its `mood`.";
    return arena_format(request->arena,
                        "The nearest mood was %s (P %+.2f, A %+.2f, D %+.2f):\n\n%s",
                        mood_phrase(known->nearest).text, known->nearest.axis[PLEASURE],
                        known->nearest.axis[AROUSAL], known->nearest.axis[DOMINANCE],
                        play_command(request, known->came_near));
}

static const char *describe_arm(const struct request *request, const struct node *arm)
{
    struct analysis *analysis = request->analysis;

    if (!analysis->exploration)
        analysis->exploration = explore_briefly(&analysis->arena, analysis->story);

    const struct node_coverage *known = &analysis->exploration->coverage.nodes[arm->number];
    uint64_t runs = analysis->exploration->options.runs;

    if (known->reached.route)
        return arena_format(request->arena,
                            "**Reached** in %" PRIu64 " of %" PRIu64 " random games:\n\n%s",
                            known->games, runs, play_command(request, known->reached));
    if (reach_status_of(analysis->exploration, arm) == UNREACHABLE)
        return arena_format(request->arena, "**Unreachable**: %s.",
                            why_unreachable(analysis->exploration, arm));
    return arena_format(request->arena,
                        "**Not reached** in %" PRIu64
                        " random games; `emobet explore` searches harder. %s",
                        runs, describe_miss(request, known));
}

/* The arm whose moods are under the cursor, or NULL. */
static const struct node *requested_arm(const struct request *request, struct slice *label)
{
    struct document *document = request->document;
    uint32_t file = file_with_identity(request->analysis, document->identity);
    uint32_t line = line_number_at(document, request->range.start) + 1;

    FOR_NODES (node, request->analysis->story) {
        if (node->kind != NODE_ARM || node->at.line != line ||
            file_with_path(request->analysis, node->at.source->path) != file)
            continue;
        label->start = from_place(document, node->at);
        label->length = strcspn(label->start, ":\r\n");
        if (slice_touches(*label, request->range.start))
            return node;
    }
    return NULL;
}

static json_t *to_hover(const struct request *request, struct slice part, const char *text)
{
    return json_pack("{s{ss ss} so}", "contents", "kind", "markdown", "value", text, "range",
                     to_range(request->document, part));
}

json_t *answer_hover(struct request *request)
{
    const emobet_story *story = request->analysis->story;
    const struct occurrence *name = requested_name(request);
    struct slice label;

    if (name && name->kind == MENTION_EVENT) {
        uint32_t event = story ? names_find(&story->event_names, slice_of(name->name)) : NO_INDEX;

        return to_hover(request, occurrence_text(request->analysis, name),
                        event != NO_INDEX ? describe_event(request->arena, story, event)
                        : story           ? "This story has no such event."
                                          : "Once a story loads, this shows what each NPC feels.");
    }

    const struct node *arm = story ? requested_arm(request, &label) : NULL;

    return arm ? to_hover(request, label, describe_arm(request, arm)) : NULL;
}
