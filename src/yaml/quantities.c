#include "base/decimal.h"
#include "yaml/fields.h"
#include "yaml/typed_line.h"

static const double LONGEST_AMOUNT = 1e9;

bool has_decimal_comma(struct loader *loader, const struct item *item)
{
    const char *comma = decimal_comma_in(item->text);

    if (comma)
        report_decimal_comma(loader, place_in(item, comma));
    return comma != NULL;
}

double read_number_in(struct loader *loader, const struct item *item, struct slice text,
                      const char *what, struct bounds bounds)
{
    double value;

    if (decimal_parse(text, &value) && value >= bounds.low && value <= bounds.high)
        return value;
    if (!has_decimal_comma(loader, item))
        report(loader, place_in(item, text.start), "%s must be a number from %s to %s, not '%.*s'",
               what, decimal_format(bounds.low, 6).text, decimal_format(bounds.high, 6).text,
               SLICE_ARGS(text));
    return bounds.low;
}

double read_number(struct loader *loader, const struct item *item, struct bounds bounds)
{
    if (!expect_word(loader, item, "a number"))
        return bounds.low;
    return read_number_in(loader, item, item->text, label_of(item), bounds);
}

unsigned read_whole(struct loader *loader, const struct item *item, unsigned least, unsigned most,
                    unsigned otherwise)
{
    double value = item ? read_number(loader, item, (struct bounds){least, most}) : otherwise;

    if (item && value != floor(value))
        report(loader, item->at, "%s must be a whole number", label_of(item));
    return (unsigned)value;
}

uint64_t read_seed(struct loader *loader, const struct item *item)
{
    uint64_t seed = 0;

    if (expect_word(loader, item, "a whole number") && !decimal_parse_whole(item->text, &seed))
        report(loader, item->at, "a seed is a whole number, 0 or more");
    return seed;
}

bool read_numbers(struct loader *loader, const struct item *item, const char *shape,
                  struct bounds bounds, size_t count, double *numbers)
{
    if (item->kind == ITEM_LIST && item->count == count) {
        FOR_ITEMS (number, item)
            *numbers++ = read_number(loader, number, bounds);
        return true;
    }
    if (item->kind == ITEM_BROKEN)
        return false;

    const char *comma =
        decimal_comma_in(slice_between(place_text(item->at), item->at.source->text + item->end));

    if (comma && item->count > count)
        report_decimal_comma(loader, place_moved(item->at, comma));
    else
        report(loader, item->at, "%s must be %zu numbers: %s", label_of(item), count, shape);
    return false;
}

struct pad read_pad(struct loader *loader, const struct item *item)
{
    struct pad point = {{0}};

    read_numbers(loader, item, "[pleasure, arousal, dominance]", SIGNED_UNIT, AXIS_COUNT,
                 point.axis);
    return point;
}

static double read_unit(struct loader *loader, const struct item *item, struct slice word)
{
    static const char *const units[] = {"minute", "minutes", "hour",  "hours", "day",
                                        "days",   "week",    "weeks", "year",  "years"};
    static const double minutes[] = {1, 60, 24 * 60, 7 * 24 * 60, 365 * 24 * 60};
    uint32_t unit = read_keyword(loader, place_in(item, word.start), word, "unknown unit of time",
                                 units, COUNT_OF(units));

    return unit == NO_INDEX ? 1 : minutes[unit / 2];
}

double read_duration(struct loader *loader, const struct item *item)
{
    static const char example[] = "a length of time such as '2 hours'";
    size_t errors = loader->errors;
    double minutes = 0;

    if (!expect_word(loader, item, example) || has_decimal_comma(loader, item))
        return 1;
    for (struct slice rest = item->text; rest.length > 0 && loader->errors == errors;) {
        struct slice amount = slice_take_word(&rest);
        struct slice unit = slice_take_word(&rest);

        if (unit.length == 0)
            report(loader, place_in(item, amount.start), "expected %s, not '%s'", example,
                   item->text.start);
        else
            minutes += read_number_in(loader, item, amount, "a length of time",
                                      (struct bounds){0, LONGEST_AMOUNT}) *
                       read_unit(loader, item, unit);
    }
    return loader->errors == errors ? minutes : 1;
}

double read_half_life(struct loader *loader, const struct item *item)
{
    double minutes = read_duration(loader, item);

    if (minutes <= 0)
        report(loader, item->at, "a half-life must be longer than no time");
    return minutes;
}

double read_time_of_day(struct loader *loader, const struct item *item, struct slice text)
{
    struct slice rest = text;
    struct slice hours;
    uint64_t hour;
    uint64_t minute;

    if (slice_split(&rest, ':', &hours) && decimal_parse_whole(hours, &hour) && hour < 24 &&
        rest.length == 2 && decimal_parse_whole(rest, &minute) && minute < MINUTES_PER_HOUR)
        return (double)(hour * MINUTES_PER_HOUR + minute);
    report(loader, place_in(item, text.start),
           "expected a time of day from 00:00 to 23:59, not '%.*s'", SLICE_ARGS(text));
    return 0;
}

/* YAML 1.1 takes 18:30 for a number in base 60, so its tools write that back as 1110. */
static bool read_minutes(struct loader *loader, const struct item *item, double *minute_of_day)
{
    uint64_t minutes;

    if (*item->text.start == '0' || !decimal_parse_whole(item->text, &minutes) ||
        minutes < MINUTES_PER_HOUR || minutes >= MINUTES_PER_DAY)
        return false;
    report_warning(loader, item->at,
                   "this is read as minutes after midnight, which is %02u:%02u; write a time with "
                   "a colon, in quotes",
                   (unsigned)(minutes / MINUTES_PER_HOUR), (unsigned)(minutes % MINUTES_PER_HOUR));
    *minute_of_day = (double)minutes;
    return true;
}

struct calendar read_calendar(struct loader *loader, const struct item *item)
{
    struct calendar calendar = {0};

    if (!expect_word(loader, item, "a time such as '08:00' or 'Monday 08:00'") ||
        read_minutes(loader, item, &calendar.minute_of_day))
        return calendar;

    struct slice time = item->text;

    calendar.names_days = !is_digit(*time.start);
    if (calendar.names_days)
        calendar.weekday = read_keyword(loader, item->at, slice_take_word(&time), "unknown day",
                                        weekday_names, DAYS_PER_WEEK);
    calendar.minute_of_day = read_time_of_day(loader, item, time);
    return calendar;
}
