/* One participant's way through a study: consent, the plays with their questions, and the debrief.
 *
 * The terminal, the page and the check of a log all drive this one machine. Every input is a text
 * with the time that it took, and goes into the log, so a log is checked or taken up again by
 * feeding its inputs in once more. The files of this header are also compiled for the page, so
 * they use nothing but emobet.h, jansson and ISO C. */
#ifndef STUDY_SITTING_H
#define STUDY_SITTING_H

#include <jansson.h>
#include <string.h>

#include "emobet.h"

enum { LOG_FORMAT = 1, MOST_PARTICIPANTS = 999999999, LONGEST_ANSWER = 2000 };

struct sitting;

/* `plan` is the JSON text of study/study.h, and `files` must outlast the sitting. Participants are
 * numbered from 1. `started` is a date and time for the log, or NULL. */
emobet_status sitting_new(const char *plan, const emobet_files *files, uint32_t participant,
                          const char *started, struct sitting **out);
void sitting_free(struct sitting *sitting);

/* What to show; it tells nothing of the condition, and lasts until the next input.
 *
 *   "step"      also has                              takes
 *   "consent"   "text"                                "yes" or "no"
 *   "page"      "text"                                ""
 *   "play"      see sitting_playthrough()             an option's number from 1; what was typed at
 *                                                     an ask; "" once the story is over
 *   "question"  "text", "optional", "number" of       a number on the "scale" [least, most]; that
 *               "count"; "scale", with "low" and      of one of the "options", from 1; or free
 *               "high" if given, or "options"         text. "" skips it, if it is optional
 *   "end"       "text", "outcome" ("finished",        nothing
 *               "declined", "withdrawn"), and
 *               "code" if finished
 *
 * With several plays, each one and its questions also have "part" and "parts". A text may have
 * line ends. The plan's "title" and "words" are for showing too. */
const json_t *sitting_step(const struct sitting *sitting);
/* The game of a "play" step, in the story's view; otherwise NULL. Only look at it. */
emobet_playthrough *sitting_playthrough(const struct sitting *sitting);
/* Whether a participant may see an entry of it. Of the others, some name files or count endings. */
bool sitting_shows(const emobet_entry *entry);
bool sitting_is_over(const struct sitting *sitting);

/* An input that the step does not take is a bad call, and changes nothing. After any other failure
 * the sitting can only be freed. */
emobet_status sitting_answer(struct sitting *sitting, const char *input, int64_t milliseconds);
/* At any step but the end. Before consent, it declines. */
emobet_status sitting_withdraw(struct sitting *sitting, int64_t milliseconds);

/* What the log has gained since the last call, as JSON Lines for free(); NULL without memory.
 * Append it after sitting_new(), sitting_resume() and each input. */
char *sitting_take_log(struct sitting *sitting);

/* NULL unless the object has a text under that key. */
static inline const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static inline bool has_text(const json_t *object, const char *key, const char *text)
{
    return text_at(object, key) && strcmp(text_at(object, key), text) == 0;
}

static inline json_int_t number_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static inline bool line_is(const json_t *line, const char *event)
{
    return has_text(line, "event", event);
}

/* --- assignment.c --- */

enum { CODE_LETTERS = 8 };

struct completion_code {
    char text[CODE_LETTERS + 1];
};

/* `seed` is the study's. */
size_t order_row_for(uint64_t seed, uint32_t participant, size_t rows);
uint64_t game_seed_for(uint64_t seed, uint32_t participant);
/* A trail is a hash of all that a participant has given so far. */
uint64_t trail_with(uint64_t trail, const char *text, uint64_t number);
struct completion_code completion_code_of(uint64_t trail);

/* --- replay.c --- */

enum log_state {
    LOG_SOUND, /* as far as it goes */
    LOG_EMPTY, /* it has no whole line */
    LOG_DAMAGED,
    LOG_OF_ANOTHER_STUDY,
    LOG_OF_ANOTHER_VERSION /* of emobet, and this one plays it differently */
};

struct log_verdict {
    enum log_state state;
    size_t line;     /* where it first goes wrong, from 1 */
    const char *why; /* or NULL */
};

/* Plays a log again. If it is sound, `*out` stands where the log stops, and sitting_take_log()
 * gives what to append in order to go on. Otherwise it is bad input. `lines` may be NULL; or else
 * it is an array that gets each line that was found sound. */
emobet_status sitting_resume(const char *plan, const emobet_files *files, const char *log,
                             size_t size, json_t *lines, struct log_verdict *verdict,
                             struct sitting **out);
/* The line that says whose log it is, and of what; NULL if there is none. Release it. */
json_t *log_heading(const char *log, size_t size);

/* For replay.c: the lines that have not been taken yet, and whether to end a torn one first. */
json_t *sitting_new_lines(struct sitting *sitting);
void sitting_end_torn_line(struct sitting *sitting);

#endif
