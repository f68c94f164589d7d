#include "session/playthrough.h"

#include "session/saving.h"

enum { MOST_CHECKPOINTS = 1000 };

void playthrough_sample_moods(struct playthrough *playthrough)
{
    emobet_game *game = playthrough->game;
    struct arena *arena = &playthrough->transcript.arena;
    struct pad *moods = NEW_ARRAY(arena, struct pad, story_npc_count(game->story));

    game_update_cast(game);
    for (uint32_t npc = 0; npc < story_npc_count(game->story); npc++)
        moods[npc] = game->minds[npc].mood;
    PUSH(arena, playthrough->history,
         (struct mood_sample){.minutes = game->minutes, .moods = moods});
}

static void play_turn(struct playthrough *playthrough)
{
    const emobet_event *event;

    do {
        event = emobet_game_next(playthrough->game);
        if (playthrough->is_recorded)
            transcript_record(&playthrough->transcript, playthrough->game, event);
        if (playthrough->listener)
            playthrough->listener(playthrough->game, event, playthrough->listener_context);
    } while (!event_ends_turn(event));
    if (playthrough->is_recorded)
        playthrough_sample_moods(playthrough);
}

struct playthrough playthrough_successor(const struct playthrough *old, emobet_story *story,
                                         emobet_game *game)
{
    return (struct playthrough){
        .story = story,
        .game = game,
        .dialog = old->dialog,
        .is_recorded = old->is_recorded,
        .listener = old->listener,
        .listener_context = old->listener_context,
        .arena = old->arena,
        .autosaves = old->autosaves,
        .told_trouble = old->told_trouble,
        .autosave_path = old->autosave_path,
        .origin = old->origin,
        .save_path = old->save_path,
        .hides_minds = old->hides_minds,
    };
}

void playthrough_begin(struct playthrough *playthrough)
{
    playthrough->transcript.minutes = playthrough->game->minutes;
    play_turn(playthrough);
}

static void add_checkpoint(struct playthrough *playthrough, struct move move)
{
    struct checkpoint *oldest = playthrough->checkpoints.items;
    struct checkpoint checkpoint = {emobet_game_clone(playthrough->game),
                                    playthrough->transcript.entries.count, playthrough->turn_start,
                                    playthrough->history.count, move};

    if (!checkpoint.game)
        arena_exhausted(&playthrough->transcript.arena);
    if (move.kind == MOVE_ANSWER)
        checkpoint.move.text = arena_format(playthrough->arena, "%s", move.text);
    if (playthrough->checkpoints.count == MOST_CHECKPOINTS) {
        emobet_game_free(oldest->game);
        memmove(oldest, oldest + 1, --playthrough->checkpoints.count * sizeof *oldest);
    }
    PUSH(&playthrough->transcript.arena, playthrough->checkpoints, checkpoint);
}

void playthrough_move(struct playthrough *playthrough, struct move move)
{
    if (playthrough->is_recorded) {
        add_checkpoint(playthrough, move);
        playthrough->turn_start = playthrough->transcript.entries.count;
        transcript_record_move(&playthrough->transcript, playthrough->game, move);
    }
    make_move(playthrough->arena, playthrough->game, move);
    play_turn(playthrough);
}

bool playthrough_undo(struct playthrough *playthrough)
{
    if (playthrough->checkpoints.count == 0)
        return false;

    struct checkpoint back = playthrough->checkpoints.items[--playthrough->checkpoints.count];

    emobet_game_free(playthrough->game);
    playthrough->game = back.game;
    playthrough->transcript.entries.count = back.entry_count;
    playthrough->transcript.minutes = back.game->minutes;
    playthrough->turn_start = back.turn_start;
    playthrough->history.count = back.sample_count;
    return true;
}

size_t playthrough_option_count(const struct playthrough *playthrough)
{
    return playthrough->game->fault ? 0 : playthrough->game->talk->option_count;
}

void playthrough_free(struct playthrough *playthrough)
{
    finish_writing(NULL, playthrough);
    for (uint32_t i = 0; i < playthrough->checkpoints.count; i++)
        emobet_game_free(playthrough->checkpoints.items[i].game);
    world_free(playthrough->world);
    emobet_game_free(playthrough->game);
    emobet_story_free(playthrough->story);
    world_config_free(playthrough->world_config);
    arena_free(&playthrough->transcript.arena);
    *playthrough = (struct playthrough){0};
}
