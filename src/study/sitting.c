/* The steps of a sitting are all listed at its start, so going on is moving down that list. Only a
 * play takes more than one input. */
#include "study/sitting.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 9 };

static const double MOOD_PARTS = 1e4;

struct sitting {
    json_t *plan;
    emobet_files files;
    const json_t *order; /* of conditions; a row of the plan */
    uint32_t participant;
    uint64_t seed;

    json_t *steps;
    size_t at;
    emobet_story *story;
    emobet_playthrough *playthrough;
    size_t entries_logged;

    json_t *lines;  /* not taken yet */
    bool is_torn;   /* the log's last line lacks its end */
    uint64_t trail; /* a hash of all inputs so far, from which the code is made */
    emobet_status failure;
};

static const char *word(const struct sitting *sitting, const char *key)
{
    return text_at(json_object_get(sitting->plan, "words"), key);
}

/* jansson gives NULL without memory, and takes it as a failure wherever it is passed on. So it is
 * enough to note that here, where each value ends up. */
static void append(struct sitting *sitting, json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        sitting->failure = EMOBET_NO_MEMORY;
}

static void set(struct sitting *sitting, json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0)
        sitting->failure = EMOBET_NO_MEMORY;
}

static void assign(struct sitting *sitting, uint32_t participant)
{
    const json_t *orders = json_object_get(sitting->plan, "orders");
    uint64_t seed = (uint64_t)number_at(sitting->plan, "seed");

    sitting->participant = participant;
    sitting->order =
        json_array_get(orders, order_row_for(seed, participant, json_array_size(orders)));
    sitting->seed = game_seed_for(seed, participant);
    sitting->trail = trail_with(0, text_at(sitting->plan, "hash"), participant);
}

static const json_t *condition_of(const struct sitting *sitting, size_t play)
{
    return json_array_get(json_object_get(sitting->plan, "conditions"),
                          (size_t)json_integer_value(json_array_get(sitting->order, play)));
}

/* --- The list of steps --- */

/* `part` counts from 1, and is 0 outside the plays. */
static void add_step(struct sitting *sitting, const char *kind, size_t part, json_t *step)
{
    size_t parts = json_array_size(sitting->order);

    set(sitting, step, "step", json_string(kind));
    if (part > 0 && parts > 1) {
        set(sitting, step, "part", json_integer((json_int_t)part));
        set(sitting, step, "parts", json_integer((json_int_t)parts));
    }
    append(sitting, sitting->steps, step);
}

static void add_text(struct sitting *sitting, const char *kind, size_t part, const char *text)
{
    if (text)
        add_step(sitting, kind, part, json_pack("{ss}", "text", text));
}

static void add_questions(struct sitting *sitting, const char *when, size_t part)
{
    const json_t *questions = json_object_get(sitting->plan, "questions");
    json_int_t count = 0;
    json_int_t number = 0;

    for (size_t i = 0; i < json_array_size(questions); i++)
        count += has_text(json_array_get(questions, i), "when", when);
    for (size_t i = 0; i < json_array_size(questions); i++) {
        if (!has_text(json_array_get(questions, i), "when", when))
            continue;

        json_t *step = json_copy(json_array_get(questions, i));

        set(sitting, step, "number", json_integer(++number));
        set(sitting, step, "count", json_integer(count));
        add_step(sitting, "question", part, step);
    }
}

static void list_steps(struct sitting *sitting)
{
    add_text(sitting, "consent", 0, text_at(sitting->plan, "consent"));
    add_questions(sitting, "before", 0);
    add_text(sitting, "page", 0, text_at(sitting->plan, "instructions"));
    for (size_t part = 1; part <= json_array_size(sitting->order); part++) {
        add_text(sitting, "page", part, part > 1 ? word(sitting, "again") : NULL);
        add_step(sitting, "play", part, json_object());
        add_questions(sitting, "play", part);
    }
    add_questions(sitting, "after", 0);
    add_step(sitting, "end", 0, json_object());
}

const json_t *sitting_step(const struct sitting *sitting)
{
    return json_array_get(sitting->steps, sitting->at);
}

static bool is_at(const struct sitting *sitting, const char *kind)
{
    return has_text(sitting_step(sitting), "step", kind);
}

bool sitting_is_over(const struct sitting *sitting)
{
    return is_at(sitting, "end");
}

emobet_playthrough *sitting_playthrough(const struct sitting *sitting)
{
    return sitting->playthrough;
}

/* --- A play --- */

bool sitting_shows(const emobet_entry *entry)
{
    static const char *const kinds[] = {"speech", "narration", "action", "time", "ending"};

    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strcmp(entry->kind, kinds[i]) == 0)
            return entry->text != NULL;
    return false;
}

/* Adding 0 turns -0 into 0. */
static double rounded(double value)
{
    return round(value * MOOD_PARTS) / MOOD_PARTS + 0.0;
}

static json_t *moods_of(struct sitting *sitting)
{
    emobet_game *game = emobet_playthrough_game(sitting->playthrough);
    json_t *moods = json_object();
    const char *who;

    for (size_t i = 0; (who = emobet_game_list(game, EMOBET_CAST, i)); i++) {
        const emobet_mood *mood = emobet_game_mood(game, who);

        // clang-format off
        set(sitting, moods, who, json_pack("{sf sf sf ss sf}",
                                           "pleasure", rounded(mood->pad.pleasure),
                                           "arousal", rounded(mood->pad.arousal),
                                           "dominance", rounded(mood->pad.dominance),
                                           "mood", mood->name,
                                           "liking", rounded(emobet_game_liking(game, who, "You"))));
        // clang-format on
    }
    return moods;
}

static json_t *stop_line(struct sitting *sitting, const emobet_event *stop)
{
    if (stop->kind == EMOBET_EVENT_ASK)
        return json_pack("{ss ss}", "event", "ask", "variable", stop->text);
    if (stop->kind != EMOBET_EVENT_CHOICE)
        return json_pack("{ss ss? sb}", "event", "end", "ending",
                         stop->kind == EMOBET_EVENT_END ? stop->text : NULL, "fault",
                         stop->kind != EMOBET_EVENT_END);

    json_t *options = json_array();

    for (size_t i = 0; i < stop->option_count; i++)
        append(sitting, options, json_string(stop->options[i]));
    return json_pack("{ss so}", "event", "menu", "options", options);
}

static const emobet_screen *show(struct sitting *sitting)
{
    const emobet_screen *screen = emobet_playthrough_show(sitting->playthrough);

    if (!screen)
        sitting->failure = EMOBET_NO_MEMORY;
    return screen;
}

static void log_turn(struct sitting *sitting)
{
    const emobet_screen *screen = show(sitting);

    if (!screen)
        return;
    while (sitting->entries_logged < screen->entry_count) {
        const emobet_entry *entry = screen->entries[sitting->entries_logged++];

        /* An action repeats the choice. */
        if (sitting_shows(entry) && strcmp(entry->kind, "action") != 0)
            append(sitting, sitting->lines,
                   json_pack("{ss ss ss* ss* ss}", "event", "line", "kind", entry->kind, "name",
                             entry->name, "direction", entry->direction, "text", entry->text));
    }

    json_t *line = stop_line(sitting, screen->stop);

    set(sitting, line, "minutes", json_real(rounded(screen->stop->minutes)));
    set(sitting, line, "moods", moods_of(sitting));
    append(sitting, sitting->lines, line);
}

static emobet_status open_story(struct sitting *sitting, const json_t *condition)
{
    const json_t *list = json_object_get(condition, "options");
    size_t count = json_array_size(list);
    emobet_option *options = calloc(count + 1, sizeof *options);

    if (!options)
        return EMOBET_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        options[i] = (emobet_option){text_at(json_array_get(list, i), "name"),
                                     text_at(json_array_get(list, i), "value")};

    emobet_status status = emobet_story_open_as(&sitting->files, text_at(sitting->plan, "story"),
                                                options, count, NULL, &sitting->story);

    free(options);
    return status;
}

static void begin_play(struct sitting *sitting)
{
    const json_t *numbered = json_object_get(sitting_step(sitting), "part");
    json_int_t part = numbered ? json_integer_value(numbered) : 1;
    const json_t *condition = condition_of(sitting, (size_t)part - 1);
    emobet_status status = open_story(sitting, condition);

    if (status == EMOBET_OK)
        status = emobet_playthrough_new(sitting->story, sitting->seed, &sitting->playthrough);
    if (status == EMOBET_OK)
        status = emobet_playthrough_set_view(sitting->playthrough, EMOBET_VIEW_STORY);
    if (status != EMOBET_OK) {
        sitting->failure = status;
        return;
    }
    append(sitting, sitting->lines,
           json_pack("{ss sI ss}", "event", "play", "part", part, "condition",
                     text_at(condition, "name")));
    log_turn(sitting);
}

static void close_play(struct sitting *sitting)
{
    emobet_playthrough_free(sitting->playthrough);
    emobet_story_free(sitting->story);
    sitting->playthrough = NULL;
    sitting->story = NULL;
    sitting->entries_logged = 0;
}

/* --- Going on --- */

/* The outcome is also the key of the words that tell of it. Whoever has consented is debriefed,
 * and told the number by which to ask for their log. */
static json_t *end_as(struct sitting *sitting, const char *outcome)
{
    const char *debrief = text_at(sitting->plan, "debrief");
    json_t *text = sitting->at == 0
                       ? json_string(word(sitting, outcome))
                       : json_sprintf("%s\n\n%s%s%s %" PRIu32, word(sitting, outcome),
                                      debrief ? debrief : "", debrief ? "\n\n" : "",
                                      word(sitting, "participant"), sitting->participant);

    close_play(sitting);
    sitting->at = json_array_size(sitting->steps) - 1;

    json_t *end = json_array_get(sitting->steps, sitting->at);

    set(sitting, end, "outcome", json_string(outcome));
    set(sitting, end, "text", text);
    return end;
}

static void finish(struct sitting *sitting)
{
    struct completion_code code = completion_code_of(sitting->trail);

    set(sitting, end_as(sitting, "finished"), "code", json_string(code.text));
    append(sitting, sitting->lines, json_pack("{ss ss}", "event", "finish", "code", code.text));
}

static void go_on(struct sitting *sitting)
{
    close_play(sitting);
    sitting->at++;
    if (is_at(sitting, "play"))
        begin_play(sitting);
    else if (sitting_is_over(sitting))
        finish(sitting);
}

/* --- Inputs. Each of the take_* functions is false, and does nothing, if it is refused. --- */

struct input {
    const char *text;
    int64_t milliseconds;
};

/* `line` has the event, and what the input meant. */
static void log_input(struct sitting *sitting, struct input input, json_t *line)
{
    set(sitting, line, "input", json_string(input.text));
    set(sitting, line, "ms", json_integer(input.milliseconds));
    append(sitting, sitting->lines, line);
    sitting->trail = trail_with(sitting->trail, input.text, (uint64_t)input.milliseconds);
}

static bool is_number_within(const char *text, json_int_t least, json_int_t most,
                             json_int_t *number)
{
    const char *digits = text + (*text == '-');
    size_t length = strlen(digits);

    if (length == 0 || length > MOST_DIGITS || strspn(digits, "0123456789") != length)
        return false;
    *number = strtol(text, NULL, 10);
    return *number >= least && *number <= most;
}

/* Not too long, and with nothing that a terminal would obey: no C0 or C1 control, and no DEL. */
static bool is_plain_text(const char *text)
{
    const unsigned char *at = (const unsigned char *)text;

    for (; *at; at++)
        if ((*at < ' ' && *at != '\n' && *at != '\t') || *at == 0x7f ||
            (*at == 0xc2 && at[1] < 0xa0))
            return false;

    json_t *utf8 = json_string(text);
    bool is_valid = utf8 != NULL;

    json_decref(utf8);
    return is_valid && strlen(text) <= LONGEST_ANSWER;
}

static bool take_consent(struct sitting *sitting, struct input input)
{
    bool agrees = strcmp(input.text, "yes") == 0;

    if (!agrees && strcmp(input.text, "no") != 0)
        return false;
    log_input(sitting, input, json_pack("{ss}", "event", "consent"));
    if (agrees)
        go_on(sitting);
    else
        end_as(sitting, "declined");
    return true;
}

static bool take_reading(struct sitting *sitting, struct input input)
{
    if (*input.text)
        return false;
    log_input(sitting, input, json_pack("{ss}", "event", "read"));
    go_on(sitting);
    return true;
}

static bool take_move(struct sitting *sitting, struct input input, const emobet_event *stop)
{
    bool is_typed = stop->kind == EMOBET_EVENT_ASK;
    json_int_t number = 0;

    if (!is_typed && stop->kind != EMOBET_EVENT_CHOICE)
        return take_reading(sitting, input);
    if (!is_typed && !is_number_within(input.text, 1, (json_int_t)stop->option_count, &number))
        return false;

    json_t *line = json_pack("{ss ss}", "event", "choice", "text",
                             is_typed ? input.text : stop->options[number - 1]);
    emobet_status status =
        is_typed ? emobet_playthrough_answer(sitting->playthrough, input.text)
                 : emobet_playthrough_choose(sitting->playthrough, (size_t)number - 1);

    if (status != EMOBET_OK) {
        json_decref(line);
        sitting->failure = status == EMOBET_BAD_CALL ? sitting->failure : status;
        return false;
    }
    log_input(sitting, input, line);
    log_turn(sitting);
    return true;
}

static bool take_answer(struct sitting *sitting, struct input input)
{
    const json_t *step = sitting_step(sitting);
    const json_t *scale = json_object_get(step, "scale");
    const json_t *options = json_object_get(step, "options");
    bool is_skipped = !input.text[strspn(input.text, " \t\n")];
    bool has_value = !is_skipped && (scale || options);
    json_int_t least = scale ? json_integer_value(json_array_get(scale, 0)) : 1;
    json_int_t most =
        scale ? json_integer_value(json_array_get(scale, 1)) : (json_int_t)json_array_size(options);
    json_int_t value = 0;

    if ((is_skipped && !json_is_true(json_object_get(step, "optional"))) ||
        (has_value && !is_number_within(input.text, least, most, &value)))
        return false;

    json_t *line = json_pack("{ss ss}", "event", "answer", "question", text_at(step, "id"));

    if (has_value)
        set(sitting, line, "value", json_integer(value));
    if (!is_skipped && !scale)
        set(sitting, line, "text",
            options ? json_copy(json_array_get(options, (size_t)value - 1))
                    : json_string(input.text));
    log_input(sitting, input, line);
    go_on(sitting);
    return true;
}

static bool take_input(struct sitting *sitting, struct input input)
{
    if (is_at(sitting, "consent"))
        return take_consent(sitting, input);
    if (is_at(sitting, "page"))
        return take_reading(sitting, input);
    if (is_at(sitting, "question"))
        return take_answer(sitting, input);

    const emobet_screen *screen = is_at(sitting, "play") ? show(sitting) : NULL;

    return screen && take_move(sitting, input, screen->stop);
}

emobet_status sitting_answer(struct sitting *sitting, const char *input, int64_t milliseconds)
{
    bool is_taken = !sitting->failure && milliseconds >= 0 && is_plain_text(input) &&
                    take_input(sitting, (struct input){input, milliseconds});

    return is_taken || sitting->failure ? sitting->failure : EMOBET_BAD_CALL;
}

emobet_status sitting_withdraw(struct sitting *sitting, int64_t milliseconds)
{
    if (is_at(sitting, "consent"))
        return sitting_answer(sitting, "no", milliseconds);
    if (sitting_is_over(sitting) || milliseconds < 0)
        return EMOBET_BAD_CALL;
    log_input(sitting, (struct input){"", milliseconds}, json_pack("{ss}", "event", "withdraw"));
    end_as(sitting, "withdrawn");
    return sitting->failure;
}

/* --- The log --- */

static void log_heading_line(struct sitting *sitting, const char *started)
{
    json_t *order = json_array();

    for (size_t i = 0; i < json_array_size(sitting->order); i++)
        append(sitting, order, json_string(text_at(condition_of(sitting, i), "name")));
    // clang-format off
    append(sitting, sitting->lines, json_pack("{ss si ss ss ss sI sI so ss?}",
                                              "event", "study",
                                              "format", LOG_FORMAT,
                                              "version", emobet_version(),
                                              "study", text_at(sitting->plan, "name"),
                                              "hash", text_at(sitting->plan, "hash"),
                                              "participant", (json_int_t)sitting->participant,
                                              "seed", (json_int_t)sitting->seed,
                                              "order", order,
                                              "started", started));
    // clang-format on
}

json_t *sitting_new_lines(struct sitting *sitting)
{
    return sitting->lines;
}

void sitting_end_torn_line(struct sitting *sitting)
{
    sitting->is_torn = true;
}

struct text {
    char *bytes;
    size_t length;
};

static int add_bytes(const char *bytes, size_t size, void *subject)
{
    struct text *text = subject;
    char *longer = realloc(text->bytes, text->length + size + 1);

    if (!longer)
        return -1;
    memcpy(longer + text->length, bytes, size);
    *text = (struct text){longer, text->length + size};
    longer[text->length] = '\0';
    return 0;
}

char *sitting_take_log(struct sitting *sitting)
{
    struct text text = {0};
    bool has_failed = add_bytes("\n", sitting->is_torn, &text) != 0;

    /* With 15 digits, a rounded mood is written as it was rounded. */
    for (size_t i = 0; i < json_array_size(sitting->lines) && !has_failed; i++)
        has_failed = json_dump_callback(json_array_get(sitting->lines, i), add_bytes, &text,
                                        JSON_COMPACT | JSON_REAL_PRECISION(15)) != 0 ||
                     add_bytes("\n", 1, &text) != 0;
    if (has_failed) {
        free(text.bytes);
        return NULL;
    }
    json_array_clear(sitting->lines);
    sitting->is_torn = false;
    return text.bytes;
}

/* The plan is our own, so this only guards against being handed something else. */
static bool is_plan(const json_t *plan)
{
    return text_at(plan, "hash") && json_array_size(json_object_get(plan, "orders")) > 0;
}

emobet_status sitting_new(const char *plan, const emobet_files *files, uint32_t participant,
                          const char *started, struct sitting **out)
{
    struct sitting *sitting = calloc(1, sizeof *sitting);

    *out = NULL;
    if (!sitting)
        return EMOBET_NO_MEMORY;
    *sitting = (struct sitting){json_loads(plan, 0, NULL), *files, .steps = json_array(),
                                .lines = json_array()};
    if (!is_plan(sitting->plan) || participant < 1 || participant > MOST_PARTICIPANTS) {
        sitting_free(sitting);
        return EMOBET_BAD_CALL;
    }
    assign(sitting, participant);
    list_steps(sitting);
    log_heading_line(sitting, started);

    emobet_status status = sitting->failure;

    if (status == EMOBET_OK)
        *out = sitting;
    else
        sitting_free(sitting);
    return status;
}

void sitting_free(struct sitting *sitting)
{
    if (!sitting)
        return;
    close_play(sitting);
    json_decref(sitting->plan);
    json_decref(sitting->steps);
    json_decref(sitting->lines);
    free(sitting);
}
