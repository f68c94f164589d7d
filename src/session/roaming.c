#include "roam/controls.h"
#include "session/playthrough.h"

enum { MINUTES_BETWEEN_SAMPLES = 30 };

static void hear_event(void *context, const emobet_event *event)
{
    struct playthrough *playthrough = context;
    struct transcript *transcript = &playthrough->transcript;

    /* The header has the clock, and a scene's end is not the game's. */
    transcript->minutes = event->minutes;
    transcript_record(transcript, playthrough->game, event);
    transcript->entries.count -= event->kind == EMOBET_EVENT_END;
    if (playthrough->listener && event->kind != EMOBET_EVENT_END &&
        event->kind != EMOBET_EVENT_CHOICE)
        playthrough->listener(playthrough->game, event, playthrough->listener_context);
}

static void hear_text(void *context, const char *text)
{
    struct playthrough *playthrough = context;
    emobet_event event = {
        .kind = EMOBET_EVENT_LINE, .text = text, .minutes = playthrough->game->minutes};

    transcript_add(&playthrough->transcript, ENTRY_NARRATION, PERSON_NOBODY, text)->why =
        "It happened on the map";
    if (playthrough->listener)
        playthrough->listener(playthrough->game, &event, playthrough->listener_context);
}

void roaming_begin(struct playthrough *playthrough)
{
    playthrough->world->listener = (struct world_listener){hear_event, hear_text, playthrough};
    if (!playthrough->is_resumed)
        world_begin(playthrough->world);
    else if (playthrough->game->strand->phase != PHASE_OVER)
        resume_scene(playthrough->world);
    playthrough_sample_moods(playthrough);
}

static void note_moods(struct playthrough *playthrough)
{
    const struct transcript *transcript = &playthrough->transcript;
    bool is_due = playthrough->game->minutes -
                      playthrough->history.items[playthrough->history.count - 1].minutes >=
                  MINUTES_BETWEEN_SAMPLES;

    for (uint32_t i = playthrough->turn_start; i < transcript->entries.count; i++)
        is_due = is_due || transcript->entries.items[i].kind == ENTRY_FEELING;
    if (is_due)
        playthrough_sample_moods(playthrough);
}

void roaming_answer(struct playthrough *playthrough, size_t option)
{
    const emobet_game *game = playthrough->game;

    playthrough->turn_start = playthrough->transcript.entries.count;
    if (is_talking(playthrough->world) && option < game->talk->option_count)
        transcript_record_move(&playthrough->transcript, playthrough->game, option_move(option));
    world_answer(playthrough->world, option);
    note_moods(playthrough);
}

void roaming_press(struct playthrough *playthrough, char key)
{
    if (key >= '1' && key <= '9') {
        roaming_answer(playthrough, (size_t)(key - '1'));
        return;
    }
    playthrough->turn_start = playthrough->transcript.entries.count;
    world_press(playthrough->world, key);
    note_moods(playthrough);
}
