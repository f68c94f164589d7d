/* The choice node. */
#include "game/texts.h"
#include "game/walker.h"

/* The search stops at an option: a submenu that has run out of questions must
 * not end the conversation whose menu led to it. */
static void end_enclosing_repeat(emobet_game *game)
{
    uint32_t frame = game->strand->frame_count;
    const struct node *node = game->strand->node;

    while (node->kind != NODE_REPEAT && node->kind != NODE_OPTION) {
        if (node->parent) {
            node = node->parent;
            continue;
        }
        while (frame > 0 && !game->strand->frames[frame - 1].is_call)
            frame--;
        if (frame == 0)
            return;
        node = game->strand->frames[--frame].node;
    }
    if (node->kind == NODE_REPEAT)
        game_mark(game, node, MARK_SETBACK, true);
}

static void add_option(emobet_game *game, const struct node *option)
{
    const struct text *text = option->line.text;
    struct filling filling = {0};
    uint32_t index = game->talk->option_count++;

    if (text->contents)
        filling = (struct filling){&game->talk->menu_space, presence_inside(game, option).npc,
                                   .turn = game_runs(game, option)};
    game->talk->options[index] = option;
    game->talk->option_texts[index] = fill_in(game, text, &filling);
    game->talk->option_details[index] = option->line.details;
    game->talk->option_variants[index] = filling.variants;
}

static void list_options(emobet_game *game)
{
    struct talk *talk = game->talk;
    struct rng now = game->rng;

    game->rng = talk->rng_before_menu = talk->reopens ? talk->rng_before_menu : now;
    talk->menu_space.used = talk->option_count = 0;
    FOR_CHILDREN (option, game->strand->node)
        if (node_is_open(game, option))
            add_option(game, option);
    if (talk->reopens)
        game->rng = now;
    talk->reopens = false;
}

void open_menu(emobet_game *game)
{
    if (!game->talk->reopens && tick_if_owed(game))
        return;
    list_options(game);
    if (game->talk->option_count == 0) {
        end_enclosing_repeat(game);
        finish(game, SKIPPED);
        return;
    }
    game->strand->phase = PHASE_MENU;
    game->loop = (struct loop_watch){0};
}

void offer_menu(emobet_game *game)
{
    emobet_event *event = game_emit(game, EMOBET_EVENT_CHOICE, PERSON_NOBODY, NULL);

    event->options = game->talk->option_texts;
    event->option_count = game->talk->option_count;
    event->option_details = game->talk->option_details;
}

emobet_status emobet_game_choose(emobet_game *game, size_t option)
{
    if (game->has_ticks)
        enter_conversation(game, game->focus);
    if (game->fault || game->strand->phase != PHASE_MENU || option >= game->talk->option_count)
        return EMOBET_BAD_CALL;
    game->turns++;
    game->run->steps = 0;
    if (!game->is_hosted)
        game_wait(game, MINUTES_PER_CHOICE);
    game->owes_tick = game->has_ticks;
    move_to(game, game->talk->options[option], PHASE_CHOSEN);
    game->strand->progress = (uint32_t)option;
    return EMOBET_OK;
}

void take_option(emobet_game *game)
{
    if (game->strand->node->line.speaker == PERSON_YOU)
        game_emit(game, EMOBET_EVENT_LINE, PERSON_YOU,
                  game->talk->option_texts[game->strand->progress])
            ->details = game->strand->node->line.details;
    game->variants = game->talk->option_variants[game->strand->progress];
    game->talk->option_count = 0;
    move_to(game, game->strand->node, PHASE_RUN);
}
