/* Moves a playthrough into an edited story, as saving and loading would, or by making its
 * choices again. */
#include "base/os.h"
#include "base/problems.h"
#include "save/save.h"
#include "session/playthrough.h"

/* Each costs a save and a load, and a reload should feel instant. */
enum { MOST_CHECKPOINTS_CARRIED = 100 };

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

/* The game with the same menu open, or NULL if that menu is gone or empty. */
static emobet_game *carried_menu(const emobet_game *game, const emobet_story *story)
{
    emobet_game *carried = carried_game(game, story, NULL);
    const struct node *menu = carried ? carried->node : NULL;

    if (menu && menu->kind == NODE_CHOICE &&
        emobet_game_next(carried)->kind == EMOBET_EVENT_CHOICE && carried->node == menu)
        return carried;
    emobet_game_free(carried);
    return NULL;
}

static bool reads_the_same(const emobet_game *a, uint32_t in_a, const emobet_game *b, uint32_t in_b)
{
    return strcmp(a->options[in_a]->line.text->written, b->options[in_b]->line.text->written) == 0;
}

static bool others_are_unchanged(const emobet_game *then, uint32_t option, const emobet_game *now)
{
    bool same = then->option_count == now->option_count;

    for (uint32_t i = 0; same && i < now->option_count; i++)
        same = i == option || reads_the_same(then, i, now, i);
    return same;
}

/* It may have been moved or reworded, but not both. NO_INDEX if in doubt. */
static uint32_t same_option(const emobet_game *then, uint32_t option, const emobet_game *now)
{
    uint32_t found = NO_INDEX;

    if (option == NO_INDEX || !now)
        return NO_INDEX;
    if (others_are_unchanged(then, option, now))
        return option;
    for (uint32_t i = 0; i < now->option_count; i++) {
        if (!reads_the_same(then, option, now, i))
            continue;
        if (found != NO_INDEX)
            return NO_INDEX;
        found = i;
    }
    return found;
}

static uint32_t option_in_story(const emobet_game *game, uint32_t option, const emobet_story *story)
{
    emobet_game *carried = carried_menu(game, story);
    uint32_t found = same_option(game, option, carried);

    emobet_game_free(carried);
    return found;
}

static void carry_checkpoints(const struct playthrough *from, struct playthrough *to)
{
    uint32_t count = from->checkpoints.count;

    for (uint32_t i = count - MIN(count, MOST_CHECKPOINTS_CARRIED); i < count; i++) {
        const struct checkpoint *old = &from->checkpoints.items[i];
        struct checkpoint checkpoint = *old;

        checkpoint.game = carried_menu(old->game, to->story);
        checkpoint.option = same_option(old->game, old->option, checkpoint.game);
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

/* `option` is one of the new story's, or NO_INDEX. */
static bool go_on_in(struct playthrough *playthrough, emobet_story *story, uint32_t option,
                     emobet_problems *problems)
{
    event_listener *listener = playthrough->listener;

    if (!move_into(playthrough, story, problems))
        return false;
    /* A menu that is answered already must not be offered. */
    playthrough->listener = option == NO_INDEX ? listener : NULL;
    playthrough_begin(playthrough);
    playthrough->listener = listener;
    if (option != NO_INDEX)
        playthrough_choose(playthrough, option);
    return true;
}

bool carry_over_and_choose(struct playthrough *playthrough, emobet_story *story, uint32_t option,
                           emobet_problems *problems)
{
    return go_on_in(playthrough, story, option_in_story(playthrough->game, option, story),
                    problems);
}

bool carry_over(struct playthrough *playthrough, emobet_story *story, emobet_problems *problems)
{
    uint32_t count = playthrough->checkpoints.count;
    const struct checkpoint *last = count ? &playthrough->checkpoints.items[count - 1] : NULL;
    uint32_t option = NO_INDEX;

    if (playthrough->game->turns == 0 && !playthrough->is_resumed)
        return false;
    /* An earlier edit may have cost the latest turn its checkpoint. */
    if (last && last->game->turns + 1 == playthrough->game->turns)
        option = option_in_story(last->game, last->option, story);
    if (option != NO_INDEX || playthrough_option_count(playthrough) == 0)
        playthrough_undo(playthrough);
    return go_on_in(playthrough, story, option, problems);
}

/* --- Making the choices again --- */

struct replay {
    const struct playthrough *old;
    uint32_t option; /* to take after the old choices; or NO_INDEX */
    struct arena arena;
    VECTOR(uint32_t) options; /* as the new story numbers them */
};

static uint32_t choice_count(const struct replay *replay)
{
    return replay->old->checkpoints.count + (replay->option != NO_INDEX);
}

static struct checkpoint old_choice(const struct replay *replay, uint32_t index)
{
    if (index < replay->old->checkpoints.count)
        return replay->old->checkpoints.items[index];
    return (struct checkpoint){.game = replay->old->game, .option = replay->option};
}

static bool knows_every_choice(const struct playthrough *playthrough)
{
    bool knows =
        !playthrough->is_resumed && playthrough->checkpoints.count == playthrough->game->turns;

    for (uint32_t i = 0; knows && i < playthrough->checkpoints.count; i++)
        knows = playthrough->checkpoints.items[i].option != NO_INDEX;
    return knows;
}

/* The option that was chosen, as the edited story has it; NULL if it is gone. */
static const struct node *edited_option(struct checkpoint choice, const emobet_story *story)
{
    emobet_game *carried = carried_menu(choice.game, story);
    uint32_t found = same_option(choice.game, choice.option, carried);
    const struct node *option = found == NO_INDEX ? NULL : carried->options[found];

    emobet_game_free(carried);
    return option;
}

/* By its words if they settle it, since a save and a load for each choice would be slow. */
static uint32_t option_offered(struct checkpoint choice, const emobet_game *game)
{
    uint32_t found = NO_INDEX;
    uint32_t alike = 0;

    for (uint32_t i = 0; i < game->option_count; i++) {
        if (reads_the_same(choice.game, choice.option, game, i)) {
            found = i;
            alike++;
        }
    }
    if (alike == 1)
        return found;

    const struct node *option = edited_option(choice, game->story);

    for (uint32_t i = 0; i < game->option_count; i++)
        if (game->options[i] == option)
            return i;
    return NO_INDEX;
}

static void find_options(struct replay *replay, const emobet_game *fresh)
{
    emobet_game *game = or_exit(emobet_game_clone(fresh));

    for (uint32_t i = 0; i < choice_count(replay); i++) {
        while (!event_ends_turn(emobet_game_next(game)))
            continue;

        uint32_t option = option_offered(old_choice(replay, i), game);

        if (emobet_game_choose(game, option) != EMOBET_OK)
            break;
        PUSH(&replay->arena, replay->options, option);
    }
    emobet_game_free(game);
}

/* False if the place is better kept. An option that was deleted says nothing about the numbers. */
static bool plan_replay(struct replay *replay, const emobet_game *fresh, emobet_problems *problems)
{
    if (!fresh || !knows_every_choice(replay->old))
        return false;
    find_options(replay, fresh);
    if (replay->options.count == choice_count(replay))
        return true;

    struct checkpoint misfit = old_choice(replay, replay->options.count);

    if (!edited_option(misfit, fresh->story))
        return false;
    warn(problems,
         arena_format(&replay->arena,
                      "with the new numbers your choice %u, '%s', is no longer offered, so play "
                      "stops before it",
                      replay->options.count + 1, misfit.game->option_texts[misfit.option]));
    return true;
}

/* The listener hears only the last turn. */
static void play_again(struct playthrough *next, const struct replay *replay)
{
    event_listener *listener = next->listener;

    for (uint32_t turn = 0; turn <= replay->options.count; turn++) {
        next->listener = turn == replay->options.count ? listener : NULL;
        if (turn == 0)
            playthrough_begin(next);
        else
            playthrough_choose(next, replay->options.items[turn - 1]);
    }
}

bool carry_over_by_replay(struct playthrough *playthrough, emobet_story *story, emobet_game *fresh,
                          uint32_t option, emobet_problems *problems)
{
    struct replay replay = {.old = playthrough, .option = option};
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
