#include "play/phrases.h"

#include "lang/pairing.h"

#define AS_ROW(name, id, english) {INTERFACE_PREFIX id, english},
static const struct interface_word rows[PHRASE_COUNT] = {PHRASES(AS_ROW)};

const struct interface_words interface_words = {rows, PHRASE_COUNT};

const char *phrase(const emobet_story *story, enum phrase which)
{
    return interface_text(story, rows[which]);
}

static struct slice without_full_stop(const char *sentence)
{
    struct slice text = slice_trim(slice_of(sentence));

    text.length -= text.length > 0 && slice_end(text)[-1] == '.';
    return text;
}

/* Only a listed word loses its capital, so that a name or a German noun keeps its own. */
static const char *inside_a_sentence(struct arena *arena, const emobet_story *story,
                                     const char *deed)
{
    size_t length = strcspn(deed, " ,'");
    const char *curly = strstr(deed, "\u2019");

    length = curly ? MIN(length, (size_t)(curly - deed)) : length;

    const char *first = bare_words(arena, arena_text(arena, deed, length));
    struct slice rest = slice_of(phrase(story, SAY_LOWER_CASE));

    for (struct slice word; *first && slice_split(&rest, ',', &word);)
        if (slice_equals(slice_trim(word), first))
            return arena_format(arena, "%s%s", first, deed + length);
    return deed;
}

static const char *filling(struct arena *arena, const emobet_story *story, struct slice name,
                           struct blanks blanks)
{
    static const char *const names[] = {"name",  "deed",   "title", "found",
                                        "total", "number", "day",   "time"};
    const char *const values[] = {blanks.name,  blanks.deed,   blanks.title, blanks.found,
                                  blanks.total, blanks.number, blanks.day,   blanks.time};
    uint32_t index = keyword_index(name, names, COUNT_OF(names));

    if (index == NO_INDEX || !values[index])
        return "";
    if (!slice_is_keyword(name, "deed"))
        return values[index];

    const char *deed = arena_format(arena, "%.*s", SLICE_ARGS(without_full_stop(values[index])));

    return slice_equals(name, "deed") ? inside_a_sentence(arena, story, deed) : deed;
}

const char *phrase_with(struct arena *arena, const emobet_story *story, enum phrase which,
                        struct blanks blanks)
{
    const char *pattern = phrase(story, which);
    const char *rest = pattern;
    const char *start = "";

    for (struct slice name; find_blank(rest, &name); rest = slice_end(name) + 1)
        start =
            arena_format(arena, "%s%.*s%s", start, SLICE_ARGS(slice_between(rest, name.start - 1)),
                         filling(arena, story, name, blanks));

    char *text = arena_format(arena, "%s%s", start, rest);

    /* A name such as "the stranger" may start the sentence. */
    if (starts_with(pattern, "{name} ") && *text >= 'a' && *text <= 'z')
        *text = (char)(*text - 'a' + 'A');
    return text;
}

static const char *day_in_words(struct arena *arena, const emobet_story *story, double minutes)
{
    double day = day_at(story->calendar, minutes);

    if (story->calendar.names_days)
        return phrase(story, SAY_MONDAY +
                                 (unsigned)fmod(story->calendar.weekday + day - 1, DAYS_PER_WEEK));
    return phrase_with(arena, story, SAY_DAY,
                       (struct blanks){.number = arena_format(arena, "%.0f", day)});
}

const char *clock_in_words(struct arena *arena, const emobet_story *story, double minutes)
{
    int minute = (int)minute_of_day_at(story->calendar, minutes);

    return phrase_with(
        arena, story, SAY_CLOCK,
        (struct blanks){.day = day_in_words(arena, story, minutes),
                        .time = arena_format(arena, "%02d:%02d", minute / MINUTES_PER_HOUR,
                                             minute % MINUTES_PER_HOUR)});
}
