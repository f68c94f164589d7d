#include "tui/playthrough.h"

static void play_turn(struct playthrough *playthrough)
{
    const emobet_event *event;

    do {
        event = emobet_game_next(playthrough->game);
        transcript_record(&playthrough->transcript, playthrough->game, event);
    } while (!event_ends_turn(event));
}

void playthrough_start(struct playthrough *playthrough, emobet_game *game)
{
    *playthrough = (struct playthrough){.game = game, .transcript.minutes = game->minutes};
    play_turn(playthrough);
}

void playthrough_choose(struct playthrough *playthrough, size_t option)
{
    emobet_game *game = playthrough->game;

    playthrough->turn_start = playthrough->transcript.entries.count;
    if (game->options[option]->line.speaker != PERSON_YOU)
        transcript_add(&playthrough->transcript, ENTRY_ACTION, PERSON_YOU,
                       game->option_texts[option]);
    emobet_game_choose(game, option);
    play_turn(playthrough);
}

size_t playthrough_option_count(const struct playthrough *playthrough)
{
    return playthrough->game->fault ? 0 : playthrough->game->option_count;
}

void playthrough_free(struct playthrough *playthrough)
{
    emobet_game_free(playthrough->game);
    arena_free(&playthrough->transcript.arena);
    *playthrough = (struct playthrough){0};
}
