#include "play/playthrough.h"

#include "play/explain.h"
#include "play/player_view.h"

enum { MOST_CHECKPOINTS = 1000 };
/* Behaviours can give events in every minute of a long wait. */
enum { MOST_BACKGROUND_IN_A_TURN = 40 };

const char *const view_names[VIEW_COUNT] = {"bench", "story", "player"};

bool find_view(const char *name, enum view *view)
{
    uint32_t index = name ? keyword_index(slice_of(name), view_names, VIEW_COUNT) : NO_INDEX;

    if (index != NO_INDEX)
        *view = index;
    return index != NO_INDEX;
}

enum detail detail_of(enum view view)
{
    if (view == VIEW_BENCH)
        return DETAIL_FEELINGS;
    return view == VIEW_PLAYER ? DETAIL_PLAYER : DETAIL_STORY;
}

void playthrough_sample_moods(struct playthrough *playthrough)
{
    const emobet_story *story = playthrough->story;
    emobet_game *game = playthrough->game;
    struct arena *arena = &playthrough->transcript.arena;
    struct pad *moods = NEW_ARRAY(arena, struct pad, story_npc_count(story));

    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        moods[npc] = inner_pad(emobet_game_mood(game, story_person_key(story, npc))->pad);
    PUSH(arena, playthrough->history,
         (struct mood_sample){.minutes = emobet_game_minutes(game), .moods = moods});
}

/* `background` counts such events in this turn. */
static void record(struct playthrough *playthrough, const emobet_event *event, uint64_t *background)
{
    struct transcript *transcript = &playthrough->transcript;

    if (!is_background(playthrough->game, event) || ++*background <= MOST_BACKGROUND_IN_A_TURN) {
        transcript_record(transcript, playthrough->game, event);
        observe(playthrough, event);
    } else if (*background == MOST_BACKGROUND_IN_A_TURN + 1) {
        transcript_add(transcript, ENTRY_DEED, PERSON_NOBODY, "And so on")->why =
            "The rest of this turn's actions are left out";
    }
    if (event->kind == EMOBET_EVENT_END)
        add_ending(playthrough, event->text);
}

static void play_turn(struct playthrough *playthrough, bool tells_of_stop)
{
    const emobet_event *event;
    uint64_t background = 0;

    do {
        event = emobet_game_next(playthrough->game);
        if (playthrough->is_recorded)
            record(playthrough, event, &background);
        if (playthrough->listener && (tells_of_stop || !event_ends_turn(event)))
            playthrough->listener(playthrough->game, event, playthrough->listener_context);
    } while (!event_ends_turn(event));
    playthrough->stop = event;
    if (playthrough->is_recorded)
        playthrough_sample_moods(playthrough);
}

struct playthrough playthrough_successor(const struct playthrough *old, emobet_story *story,
                                         emobet_game *game)
{
    return (struct playthrough){
        .story = story,
        .game = game,
        .own_story = story,
        .is_recorded = old->is_recorded,
        .listener = old->listener,
        .listener_context = old->listener_context,
        .arena = old->arena,
        .hooks = old->hooks,
        .saving = old->saving,
        .view = old->view,
    };
}

void playthrough_begin_with(struct playthrough *playthrough, struct move move)
{
    playthrough->transcript.minutes = emobet_game_minutes(playthrough->game);
    play_turn(playthrough, move.kind == MOVE_NONE);
    if (move.kind != MOVE_NONE)
        playthrough_move(playthrough, move);
}

void playthrough_begin(struct playthrough *playthrough)
{
    playthrough_begin_with(playthrough, NO_MOVE);
}

static void add_checkpoint(struct playthrough *playthrough, struct move move)
{
    struct checkpoint *oldest = playthrough->checkpoints.items;
    struct checkpoint checkpoint = {NULL,
                                    playthrough->transcript.entries.count,
                                    playthrough->turn_start,
                                    playthrough->history.count,
                                    playthrough->sightings.list.count,
                                    move};

    if (move.kind == MOVE_ANSWER)
        checkpoint.move.text = arena_format(playthrough->arena, "%s", move.text);
    if (playthrough->checkpoints.count == MOST_CHECKPOINTS) {
        emobet_game_free(oldest->game);
        memmove(oldest, oldest + 1, --playthrough->checkpoints.count * sizeof *oldest);
    }
    PUSH(&playthrough->transcript.arena, playthrough->checkpoints, checkpoint);

    /* Cloned last, so that a lack of memory leaks nothing. */
    emobet_game **game = &playthrough->checkpoints.items[playthrough->checkpoints.count - 1].game;

    *game = emobet_game_clone(playthrough->game);
    if (!*game) {
        playthrough->checkpoints.count--;
        arena_exhausted(&playthrough->transcript.arena);
    }
}

void playthrough_move(struct playthrough *playthrough, struct move move)
{
    if (playthrough->is_recorded) {
        add_checkpoint(playthrough, move);
        playthrough->turn_start = playthrough->transcript.entries.count;
        transcript_record_move(&playthrough->transcript, playthrough->game, move);
    }
    make_move(playthrough->game, move);
    play_turn(playthrough, true);
}

bool playthrough_undo(struct playthrough *playthrough)
{
    if (playthrough->checkpoints.count == 0)
        return false;

    struct checkpoint back = playthrough->checkpoints.items[--playthrough->checkpoints.count];

    emobet_game_free(playthrough->game);
    playthrough->game = back.game;
    playthrough->stop = emobet_game_next(back.game);
    playthrough->transcript.entries.count = back.entry_count;
    playthrough->transcript.minutes = emobet_game_minutes(back.game);
    playthrough->turn_start = back.turn_start;
    playthrough->history.count = back.sample_count;
    playthrough->sightings.list.count = back.sighting_count;
    return true;
}

void playthrough_free(struct playthrough *playthrough)
{
    if (playthrough->hooks)
        playthrough->hooks->release(playthrough);
    for (uint32_t i = 0; i < playthrough->checkpoints.count; i++)
        emobet_game_free(playthrough->checkpoints.items[i].game);

    emobet_game_free(playthrough->game);
    emobet_story_free(playthrough->own_story);

    arena_free(&playthrough->transcript.arena);
    *playthrough = (struct playthrough){0};
}
