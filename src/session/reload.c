/* Moves a playthrough into an edited story, as saving and loading would, or by making its
 * choices again. */
#include "session/reload.h"

#include "base/os.h"
#include "base/problems.h"
#include "save/save.h"
#include "session/script.h"

/* Each costs a save and a load, and a reload should feel instant. */
enum { MOST_CHECKPOINTS_CARRIED = 100 };

/* Every game here waits, and a clone has the event of its original. */
static const emobet_event *stop_of(const emobet_game *game)
{
    return &game->event;
}

/* The variable's; empty if nothing is being asked. */
static const char *asked_name(const emobet_game *game)
{
    return is_asking(stop_of(game)) ? stop_of(game)->text : "";
}

/* An edit to a behaviour gives it something to tell of first. */
static const emobet_event *next_of_conversation(emobet_game *game)
{
    const emobet_event *event;

    do
        event = emobet_game_next(game);
    while (game->behaving != PERSON_NOBODY && !event_ends_turn(event));
    return event;
}

static emobet_game *carried_game(const emobet_game *game, const emobet_story *story,
                                 emobet_problems *problems)
{
    json_t *save = game_can_be_saved(game) ? game_to_json(game) : NULL;
    emobet_game *carried = NULL;

    if (save)
        game_from_json(story, save, "emobet", problems, &carried);
    json_decref(save);
    return carried;
}

/* The game waiting at the same menu, ask or end; NULL if that is gone, or the menu is empty. */
static emobet_game *carried_place(const emobet_game *game, const emobet_story *story)
{
    emobet_game *carried = carried_game(game, story, NULL);
    const struct node *place = carried ? carried->strand->node : NULL;

    if (carried && next_of_conversation(carried)->kind != EMOBET_EVENT_FAULT &&
        carried->strand->node == place && carried->strand->phase == game->strand->phase)
        return carried;
    emobet_game_free(carried);
    return NULL;
}

static bool reads_the_same(const emobet_game *a, uint32_t in_a, const emobet_game *b, uint32_t in_b)
{
    return strcmp(a->talk->options[in_a]->line.text->written,
                  b->talk->options[in_b]->line.text->written) == 0;
}

static bool others_are_unchanged(const emobet_game *then, uint32_t option, const emobet_game *now)
{
    bool same = then->talk->option_count == now->talk->option_count;

    for (uint32_t i = 0; same && i < now->talk->option_count; i++)
        same = i == option || reads_the_same(then, i, now, i);
    return same;
}

/* It may have been moved or reworded, but not both. NO_INDEX if in doubt. */
static uint32_t same_option(const emobet_game *then, uint32_t option, const emobet_game *now)
{
    uint32_t found = NO_INDEX;

    if (others_are_unchanged(then, option, now))
        return option;
    for (uint32_t i = 0; i < now->talk->option_count; i++) {
        if (!reads_the_same(then, option, now, i))
            continue;
        if (found != NO_INDEX)
            return NO_INDEX;
        found = i;
    }
    return found;
}

/* As `now` takes it; none if it does not, or is NULL. */
static struct move same_move(const emobet_game *then, struct move move, const emobet_game *now)
{
    if (!now || strcmp(asked_name(then), asked_name(now)) != 0)
        return NO_MOVE;
    if (move.kind == MOVE_OPTION)
        move.option = same_option(then, move.option, now);

    struct arena arena = {0};
    bool is_possible = !why_not_move(&arena, now, stop_of(now), move);

    arena_free(&arena);
    return is_possible ? move : NO_MOVE;
}

static struct move move_in_story(const emobet_game *game, struct move move,
                                 const emobet_story *story)
{
    emobet_game *carried = carried_place(game, story);
    struct move found = same_move(game, move, carried);

    emobet_game_free(carried);
    return found;
}

/* The game does not count a scene that a host starts. */
static uint64_t turns_after(const struct checkpoint *checkpoint)
{
    return checkpoint->game->turns + !is_over(stop_of(checkpoint->game));
}

static void carry_checkpoints(const struct playthrough *from, struct playthrough *to)
{
    uint32_t count = from->checkpoints.count;

    for (uint32_t i = count - MIN(count, MOST_CHECKPOINTS_CARRIED); i < count; i++) {
        const struct checkpoint *old = &from->checkpoints.items[i];
        struct checkpoint checkpoint = *old;

        checkpoint.game = carried_place(old->game, to->story);
        checkpoint.move = same_move(old->game, old->move, checkpoint.game);
        if (checkpoint.game)
            PUSH(&to->transcript.arena, to->checkpoints, checkpoint);
    }
}

static void warn(emobet_problems *problems, const char *message)
{
    static const struct source nowhere = {"emobet", "", 0};

    problems_add(problems, (struct raw_problem){false, {&nowhere, 0, 0}, message, NULL});
}

/* Leaves the playthrough ready to begin. */
static bool move_into(struct playthrough *playthrough, emobet_story *story,
                      emobet_problems *problems)
{
    emobet_problems *costs = or_exit(emobet_problems_new());
    emobet_game *game = carried_game(playthrough->game, story, costs);
    const emobet_problem *cost;

    for (size_t i = 0; game && (cost = emobet_problems_get(costs, i)); i++)
        warn(problems, cost->message);
    emobet_problems_free(costs);
    if (!game) {
        warn(problems, "the place cannot be kept in the edited story, so it starts again");
        return false;
    }

    json_t *record = whole_record_to_json(playthrough);
    json_t *save = or_exit(game_to_json(playthrough->game));
    struct playthrough moved = playthrough_successor(playthrough, story, game);

    moved.is_resumed = playthrough->is_resumed;
    record_from_json(&moved, record, save);
    json_decref(save);
    json_decref(record);
    carry_checkpoints(playthrough, &moved);
    playthrough_free(playthrough);
    *playthrough = moved;
    return true;
}

/* `move` is one of the new story's, or none. */
static bool go_on_in(struct playthrough *playthrough, emobet_story *story, struct move move,
                     emobet_problems *problems)
{
    if (!move_into(playthrough, story, problems))
        return false;
    playthrough_begin_with(playthrough, move);
    return true;
}

bool carry_over_and_move(struct playthrough *playthrough, emobet_story *story, struct move move,
                         emobet_problems *problems)
{
    return go_on_in(playthrough, story, move_in_story(playthrough->game, move, story), problems);
}

bool carry_over(struct playthrough *playthrough, emobet_story *story, emobet_problems *problems)
{
    const struct checkpoint *last = last_checkpoint(playthrough);
    struct move move = NO_MOVE;

    if (!last && playthrough->game->turns == 0 && !playthrough->is_resumed)
        return false;
    /* An earlier edit may have cost the latest turn its checkpoint. */
    if (last && turns_after(last) == playthrough->game->turns)
        move = move_in_story(last->game, last->move, story);
    if (move.kind != MOVE_NONE || is_over(playthrough->stop))
        playthrough_undo(playthrough);
    return go_on_in(playthrough, story, move, problems);
}

/* --- Making the choices again --- */

struct replay {
    const struct playthrough *old;
    struct move move; /* to make after the old ones; or none */
    struct arena arena;
    VECTOR(struct move) moves; /* as the new story takes them */
};

static uint32_t choice_count(const struct replay *replay)
{
    return replay->old->checkpoints.count + (replay->move.kind != MOVE_NONE);
}

static struct checkpoint old_choice(const struct replay *replay, uint32_t index)
{
    if (index < replay->old->checkpoints.count)
        return replay->old->checkpoints.items[index];
    return (struct checkpoint){.game = replay->old->game, .move = replay->move};
}

static bool knows_every_choice(const struct playthrough *playthrough)
{
    uint64_t turns = 0;

    for (uint32_t i = 0; i < playthrough->checkpoints.count; i++) {
        const struct checkpoint *checkpoint = &playthrough->checkpoints.items[i];

        if (checkpoint->move.kind == MOVE_NONE || checkpoint->game->turns != turns)
            return false;
        turns = turns_after(checkpoint);
    }
    return !playthrough->is_resumed && turns == playthrough->game->turns;
}

/* The option that was chosen, as the edited story has it; NULL if it is gone. */
static const struct node *edited_option(struct checkpoint choice, const emobet_story *story)
{
    emobet_game *carried = carried_place(choice.game, story);
    struct move found = same_move(choice.game, choice.move, carried);
    const struct node *option =
        found.kind == MOVE_OPTION ? carried->talk->options[found.option] : NULL;

    emobet_game_free(carried);
    return option;
}

/* By its words if they settle it, since a save and a load for each choice would be slow. */
static uint32_t option_offered(struct checkpoint choice, const emobet_game *game)
{
    uint32_t found = NO_INDEX;
    uint32_t alike = 0;

    for (uint32_t i = 0; i < game->talk->option_count; i++) {
        if (reads_the_same(choice.game, choice.move.option, game, i)) {
            found = i;
            alike++;
        }
    }
    if (alike == 1)
        return found;

    const struct node *option = edited_option(choice, game->story);

    for (uint32_t i = 0; i < game->talk->option_count; i++)
        if (game->talk->options[i] == option)
            return i;
    return NO_INDEX;
}

static struct move move_offered(struct checkpoint choice, const emobet_game *game)
{
    if (choice.move.kind != MOVE_OPTION)
        return same_move(choice.game, choice.move, game);

    uint32_t option = game->fault ? NO_INDEX : option_offered(choice, game);

    return option == NO_INDEX ? NO_MOVE : option_move(option);
}

static void find_moves(struct replay *replay, const emobet_game *fresh)
{
    emobet_game *game = or_exit(emobet_game_clone(fresh));

    for (uint32_t i = 0; i < choice_count(replay); i++) {
        while (!event_ends_turn(emobet_game_next(game)))
            continue;

        struct move move = move_offered(old_choice(replay, i), game);

        if (move.kind == MOVE_NONE)
            break;
        make_move(game, move);
        PUSH(&replay->arena, replay->moves, move);
    }
    emobet_game_free(game);
}

/* False if the place is better kept. An option that was deleted says nothing about the numbers. */
static bool plan_replay(struct replay *replay, const emobet_game *fresh, emobet_problems *problems)
{
    if (!fresh || !knows_every_choice(replay->old))
        return false;
    find_moves(replay, fresh);
    if (replay->moves.count == choice_count(replay))
        return true;

    struct checkpoint misfit = old_choice(replay, replay->moves.count);

    if (!edited_option(misfit, fresh->story))
        return false;
    warn(problems,
         arena_format(&replay->arena,
                      "with the new numbers your choice %u, '%s', is no longer offered, so play "
                      "stops before it",
                      replay->moves.count + 1,
                      misfit.game->talk->option_texts[misfit.move.option]));
    return true;
}

/* The listener hears only the last turn. */
static void play_again(struct playthrough *next, const struct replay *replay)
{
    event_listener *listener = next->listener;

    for (uint32_t turn = 0; turn <= replay->moves.count; turn++) {
        next->listener = turn == replay->moves.count ? listener : NULL;
        if (turn == 0)
            playthrough_begin(next);
        else
            playthrough_move(next, replay->moves.items[turn - 1]);
    }
}

bool carry_over_by_replay(struct playthrough *playthrough, emobet_story *story, emobet_game *fresh,
                          struct move move, emobet_problems *problems)
{
    struct replay replay = {.old = playthrough, .move = move};
    bool replays = plan_replay(&replay, fresh, problems);

    if (replays) {
        struct playthrough next = playthrough_successor(playthrough, story, fresh);

        playthrough_free(playthrough);
        *playthrough = next;
        play_again(playthrough, &replay);
    } else {
        emobet_game_free(fresh);
        if (playthrough->game->turns > 0 || playthrough->is_resumed)
            warn(problems, "your choices cannot be played again from the start, so what has "
                           "happened so far still follows the old numbers");
    }
    arena_free(&replay.arena);
    return replays;
}
