/* Fills in the placeholders of a text, and picks its variants. */
#include "base/decimal.h"
#include "base/unicode.h"
#include "game/texts.h"
#include "story/plurals.h"

struct pen {
    emobet_game *game;
    struct filling *filling;
    char *start, *at, *end; /* there is room for a NUL at `end` */
    bool is_full;
    bool follows_gap; /* a variation has just shown nothing */
};

void close_gap(struct slice *before, struct slice *after)
{
    bool follows_space = before->length > 0 && slice_end(*before)[-1] == ' ';

    if (after->length == 0 || is_one_of(*after->start, ".,"))
        before->length -= follows_space;
    else if (*after->start == ' ' && (follows_space || before->length == 0))
        *after = slice_between(after->start + 1, slice_end(*after));
}

/* Returns what is left of the text that comes next. */
static struct slice after_gap(struct pen *pen, struct slice text)
{
    struct slice written = slice_between(pen->start, pen->at);

    close_gap(&written, &text);
    pen->at = pen->start + written.length;
    pen->follows_gap = text.length == 0;
    return text;
}

static void put(struct pen *pen, struct slice text)
{
    if (text.length == 0 || pen->is_full)
        return;
    if (pen->follows_gap)
        text = after_gap(pen, text);
    pen->is_full = text.length > (size_t)(pen->end - pen->at);
    if (pen->is_full)
        for (text.length = (size_t)(pen->end - pen->at);
             text.length > 0 && is_continuation_byte(*slice_end(text));)
            text.length--;
    memcpy(pen->at, text.start, text.length);
    pen->at += text.length;
}

static void put_string(struct pen *pen, uint32_t value)
{
    if (pen->filling->is_for_host || value >= FIRST_MADE_VALUE)
        put(pen, slice_of(value_text(pen->game, value)));
    else if (value >= FIRST_NAME_VALUE)
        put(pen, slice_of(filled_name(pen->game, value - FIRST_NAME_VALUE, true)));
    else
        put(pen, slice_of(story_shown(pen->game->story, value)));
}

static void put_set(struct pen *pen, const char *set)
{
    const char *joint = "";

    for (struct slice member; next_member(&set, &member); joint = ", ") {
        uint32_t string = names_find(&pen->game->story->strings, member);

        put(pen, slice_of(joint));
        if (string == NO_INDEX)
            put(pen, member);
        else
            put_string(pen, string);
    }
}

static void put_value(struct pen *pen, const struct expression *placeholder)
{
    double value = evaluate(pen->game, placeholder, pen->filling->npc);
    const char *start = pen->at;

    if (placeholder->type == TYPE_STRING)
        put_string(pen, (uint32_t)value);
    else if (placeholder->type == TYPE_SET)
        put_set(pen, value_text(pen->game, value));
    else if (placeholder->type == TYPE_TRUTH)
        put(pen, slice_of(value != 0 ? "true" : "false"));
    else
        put(pen, slice_of(decimal_format(value, DECIMALS_IN_TEXT).text));
    pen->follows_gap |= placeholder->type == TYPE_SET && pen->at == start;
}

static void shuffle_round(uint8_t *order, uint32_t count, struct rng root, uint32_t round)
{
    struct rng rng = rng_numbered(root, round);

    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = rng_below(&rng, i + 1);

        order[i] = order[other];
        order[other] = (uint8_t)i;
    }
}

/* Each comes once in a round, and none twice running. It takes nothing from the game's own random
 * numbers, so a translation that words a line differently plays the same game. */
static uint32_t shuffled(const emobet_game *game, const struct variation *variation, uint32_t turn)
{
    uint32_t count = variation->variants.count;
    uint32_t round = count > 2 ? turn / count : 0;
    struct rng root = rng_numbered(rng_stream(game->seed, "variants"), variation->stream);
    uint8_t order[MOST_TEXT_VARIANTS] = {0};
    uint8_t earlier[MOST_TEXT_VARIANTS] = {0};

    shuffle_round(order, count, root, round);
    if (round == 0 || turn % count > 1)
        return order[turn % count];
    shuffle_round(earlier, count, root, round - 1);
    return order[(turn % count) ^ (order[0] == earlier[count - 1])];
}

/* It may be one past the last, for nothing. `*turn` becomes that of the variations inside. */
static uint32_t pick(const struct pen *pen, const struct variation *variation, uint32_t *turn)
{
    uint32_t count = variation->variants.count;
    uint32_t picked = *turn;

    switch (variation->picker) {
    case PICK_IF:
        return evaluate(pen->game, variation->test, pen->filling->npc) == 0;
    case PICK_PLURAL:
        return plural_form(variation->plural_rule,
                           evaluate(pen->game, variation->test, pen->filling->npc), count);
    case PICK_ONCE:
        picked = MIN(picked, MAX(count - 1, 1));
        *turn -= picked;
        return picked;
    case PICK_CYCLE:
    case PICK_SHUFFLE:
        break;
    }
    *turn /= count;
    return variation->picker == PICK_CYCLE ? picked % count
                                           : shuffled(pen->game, variation, picked);
}

static void put_parts(struct pen *pen, const struct text_part *part, uint32_t turn);

static void put_variant(struct pen *pen, const struct variation *variation, uint32_t turn)
{
    uint32_t picked = pick(pen, variation, &turn);
    const char *start = pen->at;

    if (picked < variation->variants.count) {
        const struct variant *variant = variation->variants.items[picked];

        pen->filling->variants |= UINT64_C(1) << variant->number;
        put_parts(pen, &variant->first, turn);
    }
    pen->follows_gap |= pen->at == start;
}

static void put_parts(struct pen *pen, const struct text_part *part, uint32_t turn)
{
    for (; part && !pen->game->fault; part = part->next) {
        put(pen, slice_of(part->words));
        if (part->variation)
            put_variant(pen, part->variation, turn);
        else if (part->placeholder)
            put_value(pen, part->placeholder);
    }
}

static struct pen pen_in_text_space(emobet_game *game, struct filling *filling)
{
    const struct text_space *space = filling->space;
    char *start = space->bytes + MIN(space->used, space->room - 1);

    return (struct pen){game, filling, start, start, .end = space->bytes + space->room - 1};
}

static const char *lift_pen(struct pen *pen)
{
    if (pen->follows_gap)
        after_gap(pen, slice_of(""));
    *pen->at = '\0';
    return pen->start;
}

static const char *keep_in_text_space(struct pen *pen)
{
    const char *text = lift_pen(pen);

    if (pen->is_full)
        game_fault(pen->game, FAULT_TEXT_TOO_LONG, pen->game->strand->node->at);
    pen->filling->space->used = (size_t)(pen->at + 1 - pen->filling->space->bytes);
    return text;
}

const char *fill_contents(emobet_game *game, const struct text *text, struct filling *filling)
{
    struct pen pen = pen_in_text_space(game, filling);

    put_parts(&pen, &text->first, filling->turn);
    return keep_in_text_space(&pen);
}

emobet_value public_value(emobet_game *game, const char *name, enum value_type type, double value)
{
    if (!is_textual(type))
        return (emobet_value){name, (emobet_type)type, value, NULL};

    struct pen pen =
        pen_in_text_space(game, &(struct filling){&game->event_space, .is_for_host = true});

    put_string(&pen, (uint32_t)value);
    return (emobet_value){name, (emobet_type)type, 0, keep_in_text_space(&pen)};
}

/* A screen may ask for a name at any time, so that must not change the game. */
const char *filled_name(emobet_game *game, uint32_t npc, bool is_shown)
{
    const struct name_template *name = game_npc(game, npc)->name_template;
    char *start = game->names + (2 * (size_t)name->slot + is_shown) * (LONGEST_NAME + 1);
    struct pen pen = {game, &(struct filling){NULL, npc, .is_for_host = !is_shown}, start, start,
                      .end = start + LONGEST_NAME};
    struct rng rng = game->rng;

    if (game->is_naming || game->fault)
        return game_person_key(game, npc);
    game->is_naming = true;
    put_parts(&pen, &(is_shown ? name->shown : name->written)->first, 0);

    bool has_failed = game->fault || !*lift_pen(&pen);

    game->is_naming = false;
    game->fault = FAULT_NONE;
    game->rng = rng;
    return has_failed ? game_person_key(game, npc) : start;
}

const char *game_person_name(emobet_game *game, uint32_t person)
{
    if (person < game->npc_count && game_npc(game, person)->name_template)
        return filled_name(game, person, true);
    return story_person_name(game->story, game_like(game, person));
}
