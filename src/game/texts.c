#include "game/texts.h"

const char *game_string(const emobet_game *game, double value)
{
    uint32_t index = (uint32_t)value;

    return index >= FIRST_MADE_VALUE ? game->made_texts + (index - FIRST_MADE_VALUE)
                                     : game->story->strings.list.items[index];
}

const char *value_text(emobet_game *game, double value)
{
    uint32_t index = (uint32_t)value;

    if (index >= FIRST_NAME_VALUE && index < FIRST_MADE_VALUE)
        return filled_name(game, index - FIRST_NAME_VALUE, false);
    return game_string(game, value);
}

/* A text while it is written on top of the store. */
struct draft {
    char *start;
    size_t length, longest;
    bool is_too_long;
};

static struct draft start_draft(const emobet_game *game, size_t longest)
{
    const struct text_store *store = &game->text_store;
    size_t left = store->start + store->room + store->spare - store->top;

    return (struct draft){game->made_texts + store->top, 0, MIN(longest, left - (left > 0)),
                          left == 0};
}

static void add(struct draft *draft, struct slice more)
{
    draft->is_too_long |= more.length > draft->longest - draft->length;
    if (draft->is_too_long)
        return;
    /* A result that is kept moves down over what it was made from. */
    memmove(draft->start + draft->length, more.start, more.length);
    draft->length += more.length;
    draft->start[draft->length] = '\0';
}

static double value_of(emobet_game *game, struct draft draft)
{
    if (draft.is_too_long)
        return (double)NAN;
    if (draft.length == 0)
        return STRING_EMPTY;
    game->text_store.top += (uint32_t)draft.length + 1;
    return FIRST_MADE_VALUE + (uint32_t)(draft.start - game->made_texts);
}

double make_text(emobet_game *game, struct slice text)
{
    struct draft draft = start_draft(game, SIZE_MAX);

    if (text.length == 0)
        return STRING_EMPTY;
    add(&draft, text);
    return value_of(game, draft);
}

double join_texts(emobet_game *game, const char *left, const char *right)
{
    struct draft draft = start_draft(game, LONGEST_JOINED_TEXT);

    add(&draft, slice_of(left));
    add(&draft, slice_of(right));
    return value_of(game, draft);
}

bool next_member(const char **rest, struct slice *member)
{
    member->start = *rest + strspn(*rest, "\n");
    member->length = strcspn(member->start, "\n");
    *rest = slice_end(*member);
    return member->length > 0;
}

static bool has_member(const char *set, struct slice sought)
{
    for (struct slice member; next_member(&set, &member);)
        if (member.length == sought.length &&
            memcmp(member.start, sought.start, sought.length) == 0)
            return true;
    return false;
}

bool has_members(const char *set, const char *members)
{
    for (struct slice member; next_member(&members, &member);)
        if (!has_member(set, member))
            return false;
    return true;
}

uint32_t count_members(const char *set)
{
    uint32_t count = 0;

    for (struct slice member; next_member(&set, &member);)
        count++;
    return count;
}

static void add_member(struct draft *draft, struct slice member)
{
    add(draft, slice_of(draft->length ? "\n" : ""));
    add(draft, member);
}

double unite_sets(emobet_game *game, const char *left, const char *right)
{
    struct draft draft = start_draft(game, LONGEST_SET);

    add(&draft, slice_of(left));
    for (struct slice member; !draft.is_too_long && next_member(&right, &member);)
        if (!has_member(draft.start, member))
            add_member(&draft, member);
    return value_of(game, draft);
}

double remove_members(emobet_game *game, const char *left, const char *right)
{
    struct draft draft = start_draft(game, LONGEST_SET);

    for (struct slice member; next_member(&left, &member);)
        if (!has_member(right, member))
            add_member(&draft, member);
    return value_of(game, draft);
}

/* The value's copy in the half that is now in use. */
static double moved(emobet_game *game, double value)
{
    if (value < FIRST_MADE_VALUE)
        return value;
    value = make_text(game, slice_of(game_string(game, value)));
    if (game->text_store.top - game->text_store.start <= game->text_store.room && !isnan(value))
        return value;
    game_fault(game, FAULT_TEXT_TOO_LONG, game->strand->node->at);
    return STRING_EMPTY;
}

static void move_parameters(emobet_game *game, struct run *run, const struct run_layout *layout)
{
    FOR_BITS (index, run->live) {
        struct strand *strand = strand_of(run, layout, index);
        double *parameters = parameters_of(strand, layout);

        for (uint32_t i = 1; i < (strand->call_depth + 1U) * layout->parameter_slots; i += 2)
            parameters[i] = moved(game, parameters[i]);
    }
}

void tidy_texts(emobet_game *game)
{
    const emobet_story *story = game->story;
    struct text_store *store = &game->text_store;

    if (store->top - store->start <= store->room)
        return;
    store->top = store->start = store->start ? 0 : store->room + store->spare;
    for (uint32_t i = 0; i < story->variable_names.list.count; i++)
        if (is_textual(story->variables.items[i].type))
            game->variables[i] = moved(game, game->variables[i]);

    for (uint32_t i = 0; i <= game->extras.conversations; i++) {
        if (game->talks[i].ending != NO_INDEX)
            game->talks[i].ending = (uint32_t)moved(game, game->talks[i].ending);
        move_parameters(game, conversation_numbered(game, i), &game->conversation_layout);
    }
    for (uint32_t npc = 0; game->behaviour_layout.parameter_slots > 0 && npc < game->npc_count;
         npc++)
        move_parameters(game, behaviour_of(game, npc), &game->behaviour_layout);
}
