/* Moves a playthrough into an edited story, as saving and loading would. */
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
