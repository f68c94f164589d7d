/* The choice node. */
#include "game/texts.h"
#include "game/walker.h"

/* The search stops at an option: a submenu that has run out of questions must
 * not end the conversation whose menu led to it. */
static void end_enclosing_repeat(emobet_game *game)
{
    uint32_t frame = game->frame_count;
    const struct node *node = game->node;

    while (node->kind != NODE_REPEAT && node->kind != NODE_OPTION) {
        if (node->parent) {
            node = node->parent;
            continue;
        }
        while (frame > 0 && !game->frames[frame - 1].is_call)
            frame--;
        if (frame == 0)
            return;
        node = game->frames[--frame].node;
    }
    if (node->kind == NODE_REPEAT)
        game_mark(game, node, MARK_SETBACK, true);
}

static void add_option(emobet_game *game, const struct node *option)
{
    const struct text *text = option->line.text;
    struct filling filling = {0};
    uint32_t index = game->option_count++;

    if (text->contents)
        filling =
            (struct filling){presence_inside(game, option).npc, .turn = game_runs(game, option)};
    game->options[index] = option;
    game->option_texts[index] = fill_in(game, text, &filling);
    game->option_details[index] = option->line.details;
    game->option_variants[index] = filling.variants;
}

void open_menu(emobet_game *game)
{
    game->text_used = 0;
    game->rng_before_menu = game->rng;
    game->option_count = 0;
    FOR_CHILDREN (option, game->node)
        if (node_is_open(game, option))
            add_option(game, option);
    if (game->option_count == 0) {
        end_enclosing_repeat(game);
        finish(game, SKIPPED);
        return;
    }
    game->phase = PHASE_MENU;
    game->loop = (struct loop_watch){0};
}

void offer_menu(emobet_game *game)
{
    emobet_event *event = game_emit(game, EMOBET_EVENT_CHOICE, PERSON_NOBODY, NULL);

    event->options = game->option_texts;
    event->option_count = game->option_count;
    event->option_details = game->option_details;
}

emobet_status emobet_game_choose(emobet_game *game, size_t option)
{
    if (game->fault || game->phase != PHASE_MENU || option >= game->option_count)
        return EMOBET_BAD_CALL;
    game->turns++;
    game->steps = 0;
    game_wait(game, MINUTES_PER_CHOICE);
    move_to(game, game->options[option], PHASE_CHOSEN);
    game->progress = (uint32_t)option;
    return EMOBET_OK;
}

void take_option(emobet_game *game)
{
    if (game->node->line.speaker == PERSON_YOU)
        game_emit(game, EMOBET_EVENT_LINE, PERSON_YOU, game->option_texts[game->progress])
            ->details = game->node->line.details;
    game->variants = game->option_variants[game->progress];
    game->option_count = 0;
    move_to(game, game->node, PHASE_RUN);
}
