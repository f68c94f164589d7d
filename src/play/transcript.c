#include "play/transcript.h"

#include "base/problems.h"
#include "play/explain.h"

/* Shorter gaps are just the talk going on. */
enum { NOTEWORTHY_MINUTES = 15 };

const char *const entry_kind_names[ENTRY_KIND_COUNT] = {
    "narration", "speech",  "action", "feeling", "branch", "time",
    "ending",    "problem", "deed",   "title",   "recap",  "count",
};

const char *entry_text(const struct entry *entry, enum detail detail)
{
    if (detail == DETAIL_PLAYER &&
        (entry->note || entry_is_note(entry) || entry->kind == ENTRY_PROBLEM))
        return entry->note;
    if (entry->kind == ENTRY_TITLE)
        return detail == DETAIL_PLAYER ? entry->text : NULL;
    if (entry->kind == ENTRY_RECAP)
        return detail == DETAIL_STORY ? NULL : entry->text;
    if (!entry_is_note(entry))
        return entry->text;
    if (detail == DETAIL_WHY)
        return entry->why;
    if (entry->kind == ENTRY_DEED)
        return detail == DETAIL_DEEDS ? entry->text : NULL;
    return detail >= DETAIL_FEELINGS && entry->kind == ENTRY_FEELING ? entry->text : NULL;
}

struct entry *transcript_add(struct transcript *transcript, enum entry_kind kind, uint32_t person,
                             const char *text)
{
    struct arena *arena = &transcript->arena;

    PUSH(arena, transcript->entries,
         (struct entry){.kind = kind,
                        .person = person,
                        .text = arena_text(arena, text, strlen(text)),
                        .why = ""});
    return &transcript->entries.items[transcript->entries.count - 1];
}

const char *event_in_words(struct arena *arena, const emobet_story *story, uint32_t event)
{
    const char *about = story->events.items[event].about;

    return about ? about : spaced(arena, story->event_names.list.items[event]);
}

/* "Marta feels anger", with its cause if that is not what has just been said. */
static const char *feeling_in_words(struct arena *arena, emobet_game *game,
                                    const emobet_event *event, bool with_any_cause)
{
    const emobet_story *story = game->story;
    uint32_t cause = names_find(&story->event_names, slice_of(event->text));
    const char *emotions = list_emotions(arena, event, false);
    const char *how = "";

    if (event->recalled)
        how = " remembers, and";
    else if (event->told_by)
        how = arena_format(arena, " hears from %s, and", teller_name(game, event));
    if (cause == NO_INDEX || (!*how && !with_any_cause))
        return arena_format(arena, "%s feels %s", event->name, emotions);
    return arena_format(arena, "%s%s feels %s (%s)", event->name, how, emotions,
                        event_in_words(arena, story, cause));
}

static const char *mood_change_in_words(struct arena *arena, const emobet_event *event)
{
    unsigned before = named_mood(inner_pad(event->mood_before));
    unsigned after = named_mood(inner_pad(event->mood));
    bool eased = after < before && strcmp(mood_name(after), mood_name(before)) == 0;

    if (after == before)
        return "";
    return arena_format(arena, "; now %s%s", eased ? "only " : "",
                        mood_phrase(inner_pad(event->mood)).text);
}

static uint32_t person_of(const emobet_event *event)
{
    if (event->npc != SIZE_MAX)
        return (uint32_t)event->npc;
    return event->who ? PERSON_YOU : PERSON_NOBODY;
}

static void record_feeling(struct transcript *transcript, emobet_game *game,
                           const emobet_event *event)
{
    struct arena *arena = &transcript->arena;
    const char *change = mood_change_in_words(arena, event);
    struct entry *entry = transcript_add(
        transcript, ENTRY_FEELING, person_of(event),
        arena_format(arena, "%s%s", feeling_in_words(arena, game, event, false), change));

    entry->why = explain_event(arena, game, event);
    entry->reminder =
        arena_format(arena, "%s%s", feeling_in_words(arena, game, event, true), change);
    entry->mood_before = inner_pad(event->mood_before);
    entry->mood = inner_pad(event->mood);
    entry->emotions =
        arena_duplicate(arena, event->emotions, event->emotion_count * sizeof(emobet_emotion));
    entry->emotion_count = event->emotion_count;
}

static void add_note(struct transcript *transcript, uint32_t person, const char *why)
{
    transcript_add(transcript, ENTRY_BRANCH, person, "")->why = why;
}

static void add_details(struct entry *entry, const emobet_details *details)
{
    entry->direction = details->direction;
    entry->tags = details->tags;
    entry->tag_count = details->tag_count;
}

/* The note is for those who have every reply explained as it comes. */
static void record_line(struct transcript *transcript, emobet_game *game, const emobet_event *event)
{
    const char *note = explain_event(&transcript->arena, game, event);
    struct entry *entry = transcript_add(transcript, event->who ? ENTRY_SPEECH : ENTRY_NARRATION,
                                         person_of(event), event->text);

    entry->name = event->name ? arena_format(&transcript->arena, "%s", event->name) : NULL;
    add_details(entry, event->details);
    entry->why = ask_why(&transcript->arena, game);
    if (*note)
        add_note(transcript, PERSON_NOBODY, note);
}

static void record_deed(struct transcript *transcript, emobet_game *game, const emobet_event *event)
{
    struct arena *arena = &transcript->arena;

    transcript_add(transcript, ENTRY_DEED, person_of(event), action_in_words(arena, event))->why =
        explain_event(arena, game, event);
}

static void record_option(struct transcript *transcript, emobet_game *game, uint32_t index)
{
    struct silent_option option = explain_option(&transcript->arena, game, index);

    if (!option.text)
        return;

    struct entry *entry = transcript_add(transcript, ENTRY_ACTION, PERSON_YOU, option.text);

    add_details(entry, game->talk->option_details[index]);
    entry->why = join_lines(&transcript->arena, option.note, "You chose this");
    if (*option.note)
        add_note(transcript, PERSON_NOBODY, option.note);
}

static void record_answer(struct transcript *transcript, emobet_game *game, const char *typed)
{
    struct arena *arena = &transcript->arena;

    transcript_add(transcript, ENTRY_ACTION, PERSON_YOU, answer_in_words(arena, game, typed))->why =
        arena_format(arena, "This was your answer for '%s'", emobet_game_next(game)->text);
}

void transcript_record_move(struct transcript *transcript, emobet_game *game, struct move move)
{
    if (move.kind == MOVE_OPTION)
        record_option(transcript, game, move.option);
    else if (move.kind == MOVE_ANSWER)
        record_answer(transcript, game, move.text);
}

static void record_problem(struct transcript *transcript, const emobet_game *game)
{
    emobet_problems *problems = kept_problems(&transcript->arena);
    if (emobet_game_report(game, problems) == EMOBET_NO_MEMORY)
        arena_exhausted(&transcript->arena);

    const emobet_problem *problem = emobet_problems_get(problems, 0);

    if (problem)
        transcript_add(transcript, ENTRY_PROBLEM, PERSON_NOBODY,
                       arena_format(&transcript->arena, "%s:%u:%u: %s", problem->file,
                                    problem->line, problem->column, problem->message))
            ->note = phrase(game->story, SAY_GONE_WRONG);
}

static void record_time(struct transcript *transcript, const emobet_game *game,
                        const emobet_event *event)
{
    if (event->minutes - transcript->minutes >= NOTEWORTHY_MINUTES)
        transcript_add(transcript, ENTRY_TIME, PERSON_NOBODY,
                       clock_in_words(&transcript->arena, game->story, event->minutes));
    transcript->minutes = event->minutes;
}

void transcript_record(struct transcript *transcript, emobet_game *game, const emobet_event *event)
{
    /* What goes on during a wait must neither hide the gap nor split it. */
    if (!is_background(game, event))
        record_time(transcript, game, event);
    switch (event->kind) {
    case EMOBET_EVENT_LINE:
        record_line(transcript, game, event);
        break;
    case EMOBET_EVENT_EMOTION:
        record_feeling(transcript, game, event);
        break;
    case EMOBET_EVENT_BRANCH:
        add_note(transcript, person_of(event), explain_event(&transcript->arena, game, event));
        break;
    case EMOBET_EVENT_ACTION:
        record_deed(transcript, game, event);
        break;
    case EMOBET_EVENT_SIGNAL:
        add_note(transcript, PERSON_NOBODY, explain_event(&transcript->arena, game, event));
        break;
    case EMOBET_EVENT_END:
        record_problem(transcript, game);
        break;
    case EMOBET_EVENT_FAULT:
        record_problem(transcript, game);
        transcript_add(transcript, ENTRY_ENDING, PERSON_NOBODY, phrase(game->story, SAY_THE_END));
        break;
    case EMOBET_EVENT_CHOICE:
    case EMOBET_EVENT_ASK:
    case EMOBET_EVENT_BUSY:
        break;
    }
}

enum { FEELINGS_SHOWN = 3 };

/* Narration has no speaker, but may have been picked by someone's mood. */
static uint32_t npc_behind(const struct transcript *transcript, uint32_t index)
{
    const struct entry *entry = &transcript->entries.items[index];

    if (entry->kind == ENTRY_NARRATION && index > 0 && entry[-1].kind == ENTRY_BRANCH)
        return entry[-1].person;
    return entry->kind == ENTRY_SPEECH || entry->kind == ENTRY_DEED ? entry->person : PERSON_NOBODY;
}

const char *explain_entry(struct arena *arena, const struct transcript *transcript, uint32_t index)
{
    const char *text = transcript->entries.items[index].why;
    uint32_t npc = npc_behind(transcript, index);

    for (int shown = 0; index-- > 0 && shown < FEELINGS_SHOWN;) {
        const struct entry *earlier = &transcript->entries.items[index];

        if (earlier->kind == ENTRY_FEELING && earlier->person == npc)
            text = arena_format(arena, "%s\n%s%s", text,
                                shown++ ? "Earlier: " : "\nJust before: ", earlier->reminder);
    }
    return text;
}
