#include "cli/json_line.h"

#include "base/decimal.h"
#include "base/os.h"
#include "base/unicode.h"
#include "game/texts.h"

void print_json_line(json_t *object)
{
    json_dumpf(or_exit(object), stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(object);
}

json_t *json_path(const char *path)
{
    struct arena arena = {0};
    json_t *string = json_string(printable(&arena, slice_of(path)));

    arena_free(&arena);
    return string;
}

json_t *json_pad(emobet_pad pad)
{
    return json_pack("[fff]", pad.pleasure, pad.arousal, pad.dominance);
}

json_t *json_emotions(const emobet_emotion *emotions, size_t count)
{
    json_t *list = json_array();

    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_pack("{ss sf}", "name", emotions[i].name, "intensity",
                                              emotions[i].intensity));
    return list;
}

static json_t *json_emotion(const emobet_event *event)
{
    // clang-format off
    return json_pack("{ss ss so ss sb ss* so sf so so ss ss ss* ss* so sI}",
                     "event", "emotion",
                     "who", event->who,
                     "emotions", json_emotions(event->emotions, event->emotion_count),
                     "cause", event->text,
                     "recalled", event->recalled,
                     "told_by", event->told_by,
                     "center", json_pad(event->center),
                     "center_weight", event->center_weight,
                     "mood_before", json_pad(event->mood_before),
                     "mood", json_pad(event->mood),
                     "mood_name", event->mood_name,
                     "mood_strength", event->mood_strength,
                     "reaction", event->reaction,
                     "stance", event->stance,
                     "file", json_path(event->file),
                     "line", (json_int_t)event->line);
    // clang-format on
}

static json_t *json_branch(const emobet_event *event)
{
    // clang-format off
    return json_pack("{ss ss ss so ss ss so sI}",
                     "event", "branch",
                     "who", event->who,
                     "arm", event->text,
                     "mood", json_pad(event->mood),
                     "mood_name", event->mood_name,
                     "mood_strength", event->mood_strength,
                     "file", json_path(event->file),
                     "line", (json_int_t)event->line);
    // clang-format on
}

/* Roam's own narration has no details. */
static json_t *with_details(json_t *object, const emobet_details *details)
{
    json_t *tags = json_array();

    for (size_t i = 0; details && i < details->tag_count; i++)
        json_array_append_new(tags, json_string(details->tags[i]));
    json_object_set_new(object, "id", details ? json_string(details->id) : json_null());
    json_object_set_new(object, "tags", tags);
    if (details && details->direction)
        json_object_set_new(object, "direction", json_string(details->direction));
    return object;
}

static json_t *json_speech(const emobet_event *event)
{
    bool renamed = event->who && strcmp(event->who, event->name) != 0;

    return with_details(json_pack("{ss ss? ss* ss}", "event", "line", "who", event->who, "name",
                                  renamed ? event->name : NULL, "text", event->text),
                        event->details);
}

static json_t *json_choice(const emobet_event *event)
{
    json_t *options = json_array();
    json_t *details = json_array();

    for (size_t i = 0; i < event->option_count; i++) {
        json_array_append_new(options, json_string(event->options[i]));
        json_array_append_new(
            details,
            with_details(json_object(), event->option_details ? event->option_details[i] : NULL));
    }
    return json_pack("{ss so so}", "event", "choice", "options", options, "details", details);
}

/* A whole number has no ".0", and JSON has no infinity. */
static json_t *json_value(const emobet_value *value)
{
    json_t *members;
    const char *rest = value->text;

    switch (value->type) {
    case EMOBET_TRUTH:
        return json_boolean(value->number != 0);
    case EMOBET_TEXT:
        return json_string(value->text);
    case EMOBET_SET:
        members = json_array();
        for (struct slice member; next_member(&rest, &member);)
            json_array_append_new(members, json_stringn(member.start, member.length));
        return members;
    case EMOBET_NUMBER:
        break;
    }
    if (value->number == floor(value->number) && fabs(value->number) <= (double)LARGEST_COUNT)
        return json_integer((json_int_t)value->number);
    return isinf(value->number) ? json_null() : json_real(value->number);
}

static json_t *json_args(const emobet_event *event)
{
    json_t *args = json_object();

    for (size_t i = 0; i < event->value_count; i++)
        json_object_set_new(args, event->values[i].name, json_value(&event->values[i]));
    return args;
}

static json_t *json_signal(const emobet_event *event)
{
    return json_pack("{ss ss ss* so}", "event", "signal", "name", event->text, "who", event->who,
                     "args", json_args(event));
}

static json_t *json_action(const emobet_event *event)
{
    static const char *const statuses[] = {"started", "succeeded", "failed", "aborted"};

    return json_pack("{ss ss ss ss so*}", "event", "action", "who", event->who, "name", event->text,
                     "status", statuses[event->status], "args",
                     event->value_count ? json_args(event) : NULL);
}

void print_json_event(const emobet_story *story, const emobet_event *event)
{
    switch (event->kind) {
    case EMOBET_EVENT_LINE:
        print_json_line(json_speech(event));
        break;
    case EMOBET_EVENT_EMOTION:
        print_json_line(json_emotion(event));
        break;
    case EMOBET_EVENT_BRANCH:
        print_json_line(json_branch(event));
        break;
    case EMOBET_EVENT_CHOICE:
        print_json_line(json_choice(event));
        break;
    case EMOBET_EVENT_SIGNAL:
        print_json_line(json_signal(event));
        break;
    case EMOBET_EVENT_ACTION:
        print_json_line(json_action(event));
        break;
    case EMOBET_EVENT_BUSY:
        break;
    case EMOBET_EVENT_ASK:
        print_json_line(json_pack("{ss ss}", "event", "ask", "variable", event->text));
        break;
    case EMOBET_EVENT_END:
        print_json_line(json_pack("{ss ss? ss*}", "event", "end", "ending", event->text, "title",
                                  story_ending_title(story, event->text)));
        break;
    case EMOBET_EVENT_FAULT:
        break; /* it goes to stderr */
    }
}

json_t *json_traits(const struct routines *routines, const struct villager *villager)
{
    json_t *traits = json_array();

    for (uint32_t word = 0; word < 2 * routines->traits.count; word++)
        if (has_trait_word(villager, word))
            json_array_append_new(traits, json_string(trait_word(routines, word)));
    return traits;
}
