/* Reads the conditions on the way to a line, and keeps those that the player could have guessed. */
#include "api/why.h"
#include "game/queries.h"
#include "play/player_view.h"

enum { MOST_REASONS = 3 };

struct inquiry {
    struct playthrough *playthrough;
    uint32_t speaker;
    const char *text;
    int count;
};

static void add_reason(struct inquiry *inquiry, enum phrase which, uint32_t npc, uint32_t event)
{
    struct arena *arena = &inquiry->playthrough->transcript.arena;
    const char *sentence = sentence_of(arena, inquiry->playthrough, which, npc, event);

    if (!strstr(inquiry->text, sentence) && inquiry->count++ < MOST_REASONS)
        inquiry->text = join_lines(arena, inquiry->text, sentence);
}

static bool can_be_read(const struct inquiry *inquiry, uint32_t npc)
{
    const emobet_game *game = inquiry->playthrough->game;

    return npc < game->npc_count && (npc == inquiry->speaker || is_on_stage(game, npc));
}

static void add_mood(struct inquiry *inquiry, uint32_t npc)
{
    if (can_be_read(inquiry, npc))
        add_reason(inquiry, how_they_seem(inquiry->playthrough->game, npc).sentence, npc, NO_INDEX);
}

static void add_standing(struct inquiry *inquiry, uint32_t npc)
{
    double liking = game_liking(inquiry->playthrough->game, npc, PERSON_YOU);

    add_reason(inquiry, how_they_stand(liking).sentence, npc, NO_INDEX);
}

static void add_memory(struct inquiry *inquiry, uint32_t npc, struct topic topic)
{
    const struct memory *memory = game_strongest_memory(inquiry->playthrough->game, npc, topic);

    if (memory && known_about(inquiry->playthrough, memory->event))
        add_reason(inquiry, memory->is_hearsay ? SAY_HAS_HEARD : SAY_REMEMBERS, npc, memory->event);
}

static bool asks_feelings(const struct query *query)
{
    static const char *const names[] = {"mood",  "pleasure", "arousal", "dominance",
                                        "feels", "reaction", "stance"};

    return keyword_index(slice_of(query->name), names, COUNT_OF(names)) != NO_INDEX;
}

static bool asks_liking(const struct operation *operation)
{
    const char *name = operation->query->name;

    return strcmp(name, "liking") == 0 ||
           (strcmp(name, "likes") == 0 && operation->subject == PERSON_YOU);
}

/* `test` may be NULL. */
static void add_test(struct inquiry *inquiry, const struct expression *test, uint32_t current,
                     bool with_memories)
{
    for (uint32_t i = 0; test && i < test->count; i++) {
        const struct operation *each = &test->operations[i];
        uint32_t npc = each->npc == PERSON_CURRENT ? current : each->npc;

        if (each->code != OP_QUERY || !each->query->asks_npc || !can_be_read(inquiry, npc))
            continue;
        if (asks_feelings(each->query))
            add_mood(inquiry, npc);
        else if (asks_liking(each))
            add_standing(inquiry, npc);
        else if (with_memories && each->query->takes == TAKES_EVENT)
            add_memory(inquiry, npc, (struct topic){false, each->subject});
    }
}

/* An earlier step that was passed over counts too, but not for a memory: it may only be spent. */
static void add_step(struct inquiry *inquiry, struct way way)
{
    const struct node *parent = way.node->parent;

    if (way.node->kind == NODE_ARM)
        add_mood(inquiry, way.npc);
    add_test(inquiry, way.node->condition, way.npc, true);
    add_test(inquiry, way.node->guard, way.npc, true);
    if (parent && parent->kind == NODE_IF_ELSE)
        add_test(inquiry, parent->test, way.npc, true);
    if (parent && node_is(parent, STEP_FALLS_BACK))
        for (const struct node *each = parent->child; each != way.node; each = each->next)
            add_test(inquiry, each->condition, way.npc, false);
}

const char *reason_for_line(struct playthrough *playthrough, const emobet_event *event)
{
    struct inquiry inquiry = {playthrough, (uint32_t)event->npc, "", 0};
    struct way way = way_of(playthrough->game->strand);

    if (event->who && event->npc == SIZE_MAX)
        return way.node->kind == NODE_OPTION ? phrase(playthrough->story, SAY_YOU_CHOSE) : NULL;

    const struct text *text = way.node->line.text;

    for (uint32_t i = 0; text->contents && i < text->contents->expressions.count; i++)
        add_test(&inquiry, text->contents->expressions.items[i], way.npc, true);
    for (; way.node && way.node->kind != NODE_OPTION; way = way_up(way))
        add_step(&inquiry, way);
    return *inquiry.text ? inquiry.text : NULL;
}

const char *reason_for_deed(struct playthrough *playthrough, uint32_t npc)
{
    struct inquiry inquiry = {playthrough, npc, "", 0};

    if (npc == PERSON_NOBODY)
        return NULL;
    add_mood(&inquiry, npc);
    add_memory(&inquiry, npc, (struct topic){true, PERSON_YOU});
    return inquiry.text;
}

/* What was noted of the speaker since the player last chose; empty if nothing was. */
static const char *note_before(const struct transcript *transcript, uint32_t index)
{
    const struct entry *entries = transcript->entries.items;

    for (uint32_t i = index; i-- > 0 && entries[i].person != PERSON_YOU;)
        if (entries[i].kind == ENTRY_FEELING && entries[i].note &&
            entries[i].person == entries[index].person)
            return entries[i].note;
    return "";
}

static const char *explain_to_player(struct arena *arena, const struct playthrough *playthrough,
                                     uint32_t entry)
{
    const struct entry *asked = &playthrough->transcript.entries.items[entry];
    const char *note = note_before(&playthrough->transcript, entry);

    if (!asked->reason)
        return phrase(playthrough->story,
                      asked->kind == ENTRY_ACTION ? SAY_YOU_CHOSE : SAY_NOTHING_TO_TELL);
    return join_lines(arena, asked->reason, strstr(asked->reason, note) ? "" : note);
}

bool can_ask_about(const struct playthrough *playthrough, uint32_t index)
{
    const struct entry *entry = &playthrough->transcript.entries.items[index];

    return *entry->why &&
           entry_text(entry, playthrough->view == VIEW_BENCH ? DETAIL_DEEDS : DETAIL_STORY);
}

const char *explain_in_view(struct arena *arena, const struct playthrough *playthrough,
                            uint32_t entry)
{
    return playthrough->view == VIEW_BENCH ? explain_entry(arena, &playthrough->transcript, entry)
                                           : explain_to_player(arena, playthrough, entry);
}
