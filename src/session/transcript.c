#include "session/transcript.h"

#include "base/os.h"
#include "base/unicode.h"
#include "save/labels.h"
#include "session/explain.h"

/* Shorter gaps are just the talk going on. */
enum { NOTEWORTHY_MINUTES = 15 };

const char *entry_text(const struct entry *entry, enum detail detail)
{
    if (!entry_is_note(entry))
        return entry->text;
    if (detail == DETAIL_WHY)
        return entry->why;
    return detail == DETAIL_FEELINGS && entry->kind == ENTRY_FEELING ? entry->text : NULL;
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

static void record_feeling(struct transcript *transcript, emobet_game *game,
                           const emobet_event *event)
{
    struct arena *arena = &transcript->arena;
    const char *change = mood_change_in_words(arena, event);
    struct entry *entry = transcript_add(
        transcript, ENTRY_FEELING, game->event_person,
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

static struct entry *add_note(struct transcript *transcript, uint32_t person, const char *why)
{
    struct entry *entry = transcript_add(transcript, ENTRY_BRANCH, person, "");

    entry->why = why;
    return entry;
}

/* The note is for those who have every reply explained as it comes. */
static void add_explained(struct transcript *transcript, struct entry *entry, const char *note)
{
    if (!*note)
        return;
    entry->why = arena_format(&transcript->arena, "%s\n%s", note, entry->why);
    add_note(transcript, PERSON_NOBODY, note);
}

static void record_line(struct transcript *transcript, emobet_game *game, const emobet_event *event)
{
    const char *note = explain_event(&transcript->arena, game, event);
    struct entry *entry = transcript_add(transcript, event->who ? ENTRY_SPEECH : ENTRY_NARRATION,
                                         game->event_person, event->text);

    entry->name = event->name ? arena_format(&transcript->arena, "%s", event->name) : NULL;
    entry->direction = event->details->direction;
    entry->why = reasons_for_line(transcript, game, *note);
    add_explained(transcript, entry, note);
}

static void record_option(struct transcript *transcript, emobet_game *game, uint32_t index)
{
    const struct node *option = game->talk->options[index];

    if (option->line.speaker == PERSON_YOU || option->speaks_apart)
        return;

    struct entry *entry =
        transcript_add(transcript, ENTRY_ACTION, PERSON_YOU, game->talk->option_texts[index]);

    entry->direction = option->line.details->direction;
    entry->why = "You chose this";
    add_explained(
        transcript, entry,
        explain_line(&transcript->arena, game, option, game->talk->option_variants[index]));
}

static void record_answer(struct transcript *transcript, const emobet_game *game, const char *typed)
{
    struct arena *arena = &transcript->arena;

    transcript_add(transcript, ENTRY_ACTION, PERSON_YOU, answer_in_words(arena, game, typed))->why =
        arena_format(arena, "This was your answer for '%s'", asked_name(game));
}

void transcript_record_move(struct transcript *transcript, emobet_game *game, struct move move)
{
    if (move.kind == MOVE_OPTION)
        record_option(transcript, game, move.option);
    else if (move.kind == MOVE_ANSWER)
        record_answer(transcript, game, move.text);
}

static void record_ending(struct transcript *transcript, const emobet_game *game,
                          const emobet_event *event)
{
    struct arena *arena = &transcript->arena;
    emobet_problems *problems = or_exit(emobet_problems_new());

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

void transcript_record(struct transcript *transcript, emobet_game *game, const emobet_event *event)
{
    if (event->minutes - transcript->minutes >= NOTEWORTHY_MINUTES)
        transcript_add(transcript, ENTRY_TIME, PERSON_NOBODY,
                       clock_text(game->story->calendar, event->minutes).text);
    transcript->minutes = event->minutes;
    switch (event->kind) {
    case EMOBET_EVENT_LINE:
        record_line(transcript, game, event);
        break;
    case EMOBET_EVENT_EMOTION:
        record_feeling(transcript, game, event);
        break;
    case EMOBET_EVENT_BRANCH:
        add_note(transcript, game->event_person, explain_event(&transcript->arena, game, event))
            ->node = game->strand->node;
        break;
    case EMOBET_EVENT_SIGNAL:
    case EMOBET_EVENT_ACTION:
    case EMOBET_EVENT_BUSY:
        add_note(transcript, PERSON_NOBODY, explain_event(&transcript->arena, game, event));
        break;
    case EMOBET_EVENT_END:
    case EMOBET_EVENT_FAULT:
        record_ending(transcript, game, event);
        break;
    case EMOBET_EVENT_CHOICE:
    case EMOBET_EVENT_ASK:
        break;
    }
}

enum { MOST_REASONS = 6, FEELINGS_SHOWN = 3 };

static const char *why_this_arm(const struct transcript *transcript, const struct node *arm)
{
    for (uint32_t i = transcript->entries.count; i-- > 0;)
        if (transcript->entries.items[i].node == arm)
            return transcript->entries.items[i].why;
    return NULL;
}

static const char *reason_at(struct transcript *transcript, const emobet_story *story,
                             const struct node *node)
{
    struct arena *arena = &transcript->arena;
    const struct node *parent = node->parent;

    if (node->kind == NODE_ARM && why_this_arm(transcript, node))
        return why_this_arm(transcript, node);
    if (node->kind == NODE_OPTION)
        return arena_format(arena, "You chose '%s'", node->line.text->written);

    const char *branch = branch_label(arena, story, node);

    if (branch)
        return arena_format(arena, "It is said only %s", branch);
    if (parent && parent->kind == NODE_CYCLE)
        return "It was next in a cycle";
    return parent && parent->kind == NODE_SHUFFLE ? "It was drawn at random" : NULL;
}

const char *reasons_for_line(struct transcript *transcript, const emobet_game *game, bool has_note)
{
    struct arena *arena = &transcript->arena;
    const char *reasons = "";
    uint32_t frame = game->strand->frame_count;
    int count = 0;
    struct place at = game->strand->node->at;

    for (const struct node *node = game->strand->node; node && count < MOST_REASONS;
         node = node_above(game, node, &frame)) {
        const char *reason = reason_at(transcript, game->story, node);

        if (reason)
            reasons = arena_format(arena, "%s%s\n", reasons, reason);
        count += reason != NULL;
    }
    return arena_format(arena, "%sWritten at %s:%u",
                        count || has_note ? reasons : "No mood or memory picked it\n",
                        printable(arena, slice_of(at.source->path)), at.line);
}

/* Narration has no speaker, but may have been picked by someone's mood. */
static uint32_t npc_behind(const struct transcript *transcript, uint32_t index)
{
    const struct entry *entry = &transcript->entries.items[index];

    if (entry->kind == ENTRY_NARRATION && index > 0 && entry[-1].kind == ENTRY_BRANCH)
        return entry[-1].person;
    return entry->kind == ENTRY_SPEECH ? entry->person : PERSON_NOBODY;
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
