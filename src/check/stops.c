#include "check/stops.h"

#include "base/decimal.h"
#include "check/values.h"

enum { MOST_STARTS = 8, STEPS_OF_AN_IDLE_TICK = 4 };

static const char *escaped(struct arena *arena, const char *text)
{
    char *copy = arena_alloc(arena, 2 * strlen(text) + 1);

    for (char *out = copy; *text; *out++ = *text++)
        if (is_one_of(*text, ",:\\"))
            *out++ = '\\';
    return copy;
}

static void add_start(struct arena *arena, struct moves *moves, const emobet_story *story,
                      uint32_t scene, uint32_t npc)
{
    struct listed_move move = {
        arena_format(arena, "@%s", escaped(arena, story->scene_names.list.items[scene])),
        .scene = scene};

    if (npc != PERSON_NOBODY) {
        move.item =
            arena_format(arena, "%s:%s", move.item, escaped(arena, story_person_key(story, npc)));
        move.present = (struct npc_list){arena_duplicate(arena, &npc, sizeof npc), 1};
    }
    PUSH(arena, moves->list, move);
}

static void add_starts(struct arena *arena, struct moves *moves, const emobet_story *story)
{
    add_start(arena, moves, story, story->start, PERSON_NOBODY);
    for (uint32_t i = 0; i < story->entries.count; i++) {
        add_start(arena, moves, story, story->entries.items[i], PERSON_NOBODY);
        for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
            add_start(arena, moves, story, story->entries.items[i], npc);
    }
    moves->opening = (struct stop){FIRST_LISTED_MOVE, .count = moves->list.count};
    moves->are_samples = true;
}

static void sample_number(struct arena *arena, struct names *samples, const char *written)
{
    double number = 0;

    decimal_parse(slice_of(written), &number);

    double step = number == floor(number) ? 1 : 0.01;

    names_intern(arena, samples, slice_of(written));
    for (int side = -1; side <= 1; side += 2)
        names_intern(arena, samples, slice_of(decimal_format(number + side * step, 9).text));
}

static void sample_text(struct arena *arena, struct names *samples, const char *text)
{
    if (strlen(text) <= LONGEST_HOST_TEXT && !strchr(text, '\t'))
        names_intern(arena, samples, slice_of(text));
}

/* The first keeps the value. The number past the largest is unlike any, as the last text is. */
static struct names sample_answers(struct arena *arena, const struct value_group *group,
                                   bool is_text)
{
    const struct names *const known[] = {&group->tested, &group->held};
    struct names samples = {0};
    const char *other = "other";

    names_intern(arena, &samples, slice_of(""));
    for (size_t i = 0; i < COUNT_OF(known) && group->is_computed_with; i++)
        for (uint32_t j = 0; j < known[i]->list.count; j++)
            (is_text ? sample_text : sample_number)(arena, &samples, known[i]->list.items[j]);
    for (unsigned i = 2; names_find(&samples, slice_of(other)) != NO_INDEX; i++)
        other = arena_format(arena, "other%u", i);
    if (is_text)
        sample_text(arena, &samples, other);
    return samples;
}

static void add_answers(struct arena *arena, struct moves *moves, uint32_t variable,
                        struct names samples)
{
    moves->answers[variable] =
        (struct stop){FIRST_LISTED_MOVE + moves->list.count, .count = samples.list.count};
    for (uint32_t i = 0; i < samples.list.count; i++)
        PUSH(arena, moves->list,
             (struct listed_move){arena_format(arena, "=%s", escaped(arena, samples.list.items[i])),
                                  .answer = samples.list.items[i]});
}

/* Whether --var would give just this value, so that a replay is true. */
static bool can_be_set(enum value_type type, struct slice sample)
{
    double number;

    if (type == TYPE_NUMBER)
        return sample.length == 0 || decimal_parse(sample, &number);
    return slice_trim(sample).length == sample.length && !why_not_text(sample, TYPE_STRING) &&
           (type != TYPE_SET || !slice_find(sample, ","));
}

static struct names sample_stand_in(struct arena *arena, const struct variable *question,
                                    const struct value_group *group)
{
    struct names all = sample_answers(arena, group, is_textual(question->type));
    struct names samples = {0};
    /* A member that nothing asks for would only lengthen each replay. */
    uint32_t count =
        question->type == TYPE_TRUTH ? 1 : all.list.count - (question->type == TYPE_SET);

    for (uint32_t i = 0; i < count; i++)
        if (can_be_set(question->type, slice_of(all.list.items[i])))
            names_intern(arena, &samples, slice_of(all.list.items[i]));
    if (question->type == TYPE_TRUTH)
        names_intern(arena, &samples, slice_of(question->initial != 0 ? "false" : "true"));
    return samples;
}

static void add_stand_ins(struct arena *arena, struct moves *moves, struct value_group **groups,
                          const struct names *fixed)
{
    for (uint32_t i = 0; i < moves->story->variables.count; i++) {
        const struct variable *variable = &moves->story->variables.items[i];

        if (variable->question && groups[i]->is_computed_with &&
            (!fixed || names_find(fixed, slice_of(variable->name)) == NO_INDEX))
            PUSH(arena, moves->stand_ins,
                 (struct stand_in){i, sample_stand_in(arena, variable, groups[i])});
    }
}

const struct moves *list_moves(struct arena *arena, const emobet_story *story,
                               const struct names *fixed)
{
    struct moves *moves = NEW(arena, struct moves);
    struct value_group **groups = story->has_questions ? group_values(arena, story) : NULL;

    moves->story = story;
    /* A host may tick when it likes, fail any action, and change its answers. */
    moves->are_samples = story->has_ticks || story->has_questions;
    if (story->has_questions)
        add_stand_ins(arena, moves, groups, fixed);
    moves->answers = NEW_ARRAY(arena, struct stop, story->variables.count);
    if (story->entries.count > 0)
        add_starts(arena, moves, story);
    FOR_NODES (node, story) {
        if (node->kind != NODE_ASK || moves->answers[node->set.variable].count > 0)
            continue;

        uint32_t variable = node->set.variable;
        bool is_text = is_textual(story->variables.items[variable].type);

        groups = groups ? groups : group_values(arena, story);
        add_answers(arena, moves, variable, sample_answers(arena, groups[variable], is_text));
        moves->are_samples |= groups[variable]->is_computed_with;
    }
    return moves;
}

/* Only the entries can be started again, as the bounds take it. */
struct stop stop_of(const struct moves *moves, const emobet_game *game, uint32_t starts)
{
    struct stop stop = {.count = (uint32_t)game->event.option_count};

    if (game->event.kind == EMOBET_EVENT_ASK)
        stop = moves->answers[game->strand->node->set.variable];
    else if (game->event.kind == EMOBET_EVENT_END && starts > 0 && starts < MOST_STARTS)
        stop = (struct stop){moves->opening.first + 1, .count = moves->opening.count - 1};
    stop.starts = starts;
    return stop;
}

void play_move(const struct moves *moves, emobet_game *game, uint32_t move)
{
    const struct listed_move *listed = listed_move(moves, move);

    if (!listed)
        emobet_game_choose(game, move);
    else if (listed->answer)
        emobet_game_answer(game, listed->answer);
    else if (listed->present.count > 0)
        game_meet_in(game, listed->scene, &listed->present);
    else
        game_start_at(game, listed->scene);
}

/* A behaviour counts only the steps of its latest tick, so that one stands for all. */
uint64_t steps_in_turn(const emobet_game *game, uint32_t ticks_before)
{
    uint64_t each_tick = STEPS_OF_AN_IDLE_TICK;

    for (uint32_t npc = 0; game->behaviour_layout.size > 0 && npc < game->npc_count; npc++)
        each_tick += STEPS_OF_AN_IDLE_TICK + behaviour_of(game, npc)->steps;
    return game->run->steps + (game->ticks - ticks_before) * each_tick;
}
