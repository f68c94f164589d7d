#include "tui/transcript.h"

#include "study/explain.h"

/* Shorter gaps are just the talk going on. */
enum { NOTEWORTHY_MINUTES = 15 };

void transcript_add(struct transcript *transcript, enum entry_kind kind, uint32_t person,
                    const char *text)
{
    struct arena *arena = &transcript->arena;

    PUSH(arena, transcript->entries,
         (struct entry){
             .kind = kind, .person = person, .text = arena_text(arena, text, strlen(text))});
}

static uint32_t person_of(const emobet_game *game, const emobet_event *event)
{
    if (!event->who)
        return PERSON_NOBODY;

    uint32_t npc = names_find(&game->story->npc_names, slice_of(event->who));

    return npc == NO_INDEX ? PERSON_YOU : npc;
}

static const char *feeling_note(struct arena *arena, const emobet_event *event)
{
    const char *note =
        arena_format(arena, "%s feels %s", event->name, list_emotions(arena, event, false));
    unsigned before = named_mood(inner_pad(event->mood_before));
    unsigned after = named_mood(inner_pad(event->mood));
    bool eased = after < before && strcmp(mood_name(after), mood_name(before)) == 0;

    if (after == before)
        return note;
    return arena_format(arena, "%s, and is now %s%s", note, eased ? "only " : "",
                        mood_phrase(inner_pad(event->mood)).text);
}

static void record_reason(struct transcript *transcript, uint32_t npc, const emobet_event *event)
{
    struct arena *arena = &transcript->arena;
    bool is_feeling = event->kind == EMOBET_EVENT_EMOTION;
    struct entry entry = {
        .kind = is_feeling ? ENTRY_FEELING : ENTRY_BRANCH,
        .person = npc,
        .text = is_feeling ? feeling_note(arena, event) : "",
        .why = explain_event(arena, event),
        .mood_before = inner_pad(event->mood_before),
        .mood = inner_pad(event->mood),
        .emotions =
            arena_duplicate(arena, event->emotions, event->emotion_count * sizeof(emobet_emotion)),
        .emotion_count = event->emotion_count,
    };

    PUSH(arena, transcript->entries, entry);
}

static void record_ending(struct transcript *transcript, const emobet_game *game,
                          const emobet_event *event)
{
    struct arena *arena = &transcript->arena;
    emobet_problems *problems = emobet_problems_new();

    emobet_game_report(game, problems);

    const emobet_problem *problem = emobet_problems_get(problems, 0);

    if (problem)
        transcript_add(transcript, ENTRY_PROBLEM, PERSON_NOBODY,
                       arena_format(arena, "%s:%u:%u: %s", problem->file, problem->line,
                                    problem->column, problem->message));
    emobet_problems_free(problems);
    transcript_add(transcript, ENTRY_ENDING, PERSON_NOBODY,
                   event->text ? arena_format(arena, "The end: %s", spaced(arena, event->text))
                               : "The end");
}

void transcript_record(struct transcript *transcript, const emobet_game *game,
                       const emobet_event *event)
{
    uint32_t person = person_of(game, event);

    if (event->minutes - transcript->minutes >= NOTEWORTHY_MINUTES)
        transcript_add(transcript, ENTRY_TIME, PERSON_NOBODY,
                       clock_text(game->story->calendar, event->minutes).text);
    transcript->minutes = event->minutes;
    switch (event->kind) {
    case EMOBET_EVENT_LINE:
        transcript_add(transcript, event->who ? ENTRY_SPEECH : ENTRY_NARRATION, person,
                       event->text);
        break;
    case EMOBET_EVENT_EMOTION:
    case EMOBET_EVENT_BRANCH:
        record_reason(transcript, person, event);
        break;
    case EMOBET_EVENT_END:
    case EMOBET_EVENT_FAULT:
        record_ending(transcript, game, event);
        break;
    case EMOBET_EVENT_CHOICE:
    case EMOBET_EVENT_SIGNAL:
        break;
    }
}
