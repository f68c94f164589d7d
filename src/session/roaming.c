#include "session/roaming.h"

#include "play/explain.h"
#include "play/player_view.h"
#include "roam/controls.h"

enum { MINUTES_BETWEEN_SAMPLES = 30 };

static void hear_event(void *context, const emobet_event *event)
{
    struct playthrough *playthrough = context;
    struct transcript *transcript = &playthrough->transcript;
    bool is_end_of_scene = event->kind == EMOBET_EVENT_END && !playthrough->world->is_over;

    if (event->kind == EMOBET_EVENT_CHOICE || playthrough->world->is_over)
        playthrough->stop = event;
    /* The header has the clock. */
    transcript->minutes = event->minutes;
    transcript_record(transcript, playthrough->game, event);
    observe(playthrough, event);
    if (playthrough->world->is_over)
        add_ending(playthrough, event->text);
    if (playthrough->listener && !is_end_of_scene && event->kind != EMOBET_EVENT_CHOICE)
        playthrough->listener(playthrough->game, event, playthrough->listener_context);
}

static const char *stance_in_words(struct arena *arena, const struct world *world)
{
    const emobet_mood *mood = emobet_game_mood(world->game, key_of(world, world->actor));

    return arena_format(arena, "Their reaction is %s, and so their stance is %s", mood->reaction,
                        mood->stance);
}

/* Those of the actor's memories that the reasons ask about. */
static const char *with_memories(struct arena *arena, const struct world *world,
                                 const char *reasons)
{
    const char *key = key_of(world, world->actor);
    const char *text = reasons;
    const emobet_memory *memory;

    for (size_t i = 0; (memory = emobet_game_memory(world->game, key, i)); i++)
        if (strstr(reasons, arena_format(arena, "(%s)", memory->event)))
            text = arena_format(arena, "%s\nThey %s: %s (%s)", text,
                                memory->told_by ? "have heard" : "remember",
                                memory->about ? memory->about : memory->event,
                                clock_text(world->config->story->calendar, memory->when).text);
    return text;
}

static const char *why_on_map(struct arena *arena, const struct world *world)
{
    if (world->actor == PERSON_NOBODY)
        return "It happened on the map";
    if (!world->action)
        return stance_in_words(arena, world);

    const char *reasons = with_memories(arena, world, ask_why(arena, world->game));

    return strstr(reasons, "stance(")
               ? arena_format(arena, "%s\n%s", stance_in_words(arena, world), reasons)
               : reasons;
}

static void hear_text(void *context, const char *text)
{
    struct playthrough *playthrough = context;
    struct transcript *transcript = &playthrough->transcript;
    const struct world *world = playthrough->world;
    emobet_event event = {.kind = EMOBET_EVENT_LINE, .text = text, .minutes = minutes_now(world)};

    /* After this note, the text is explained by the actor's latest feelings too. */
    if (world->actor != PERSON_NOBODY)
        transcript_add(transcript, ENTRY_BRANCH, world->actor, "");
    transcript_add(transcript, ENTRY_NARRATION, PERSON_NOBODY, text)->why =
        why_on_map(&transcript->arena, world);
    transcript->entries.items[transcript->entries.count - 1].reason =
        reason_for_deed(playthrough, world->actor);
    if (playthrough->listener)
        playthrough->listener(playthrough->game, &event, playthrough->listener_context);
}

/* The line that told of the actor's stance gains the step of its tree that has acted on it. */
static void hear_deed(void *context)
{
    struct playthrough *playthrough = context;
    struct transcript *transcript = &playthrough->transcript;
    const struct world *world = playthrough->world;
    const char *stance = stance_in_words(&transcript->arena, world);

    for (uint32_t i = transcript->entries.count; i-- > 1;) {
        struct entry *entry = &transcript->entries.items[i];

        if (entry[-1].person == world->actor && strcmp(entry->why, stance) == 0) {
            entry->why = why_on_map(&transcript->arena, world);
            entry->json = (struct slice){0};
            return;
        }
    }
}

void roaming_begin(struct playthrough *playthrough)
{
    playthrough->world->listener =
        (struct world_listener){hear_event, hear_text, hear_deed, playthrough};
    (playthrough->is_resumed ? resume_scene : world_begin)(playthrough->world);
    playthrough_sample_moods(playthrough);
}

static void note_moods(struct playthrough *playthrough)
{
    const struct transcript *transcript = &playthrough->transcript;
    bool is_due = minutes_now(playthrough->world) -
                      playthrough->history.items[playthrough->history.count - 1].minutes >=
                  MINUTES_BETWEEN_SAMPLES;

    for (uint32_t i = playthrough->turn_start; i < transcript->entries.count; i++)
        is_due = is_due || transcript->entries.items[i].kind == ENTRY_FEELING;
    if (is_due)
        playthrough_sample_moods(playthrough);
}

void roaming_answer(struct playthrough *playthrough, size_t option)
{
    playthrough->turn_start = playthrough->transcript.entries.count;
    if (is_talking(playthrough->world) &&
        option < emobet_game_next(playthrough->game)->option_count)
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
