/* Prints a save. jansson's own printer will not do: it writes an invalid number where the locale's
 * decimal point has several bytes, can leave out part of a key when memory is short, and is too
 * slow to run at every menu. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/decimal.h"
#include "save/save.h"

enum { FIRST_ROOM = 4096 };

struct printer {
    char *text; /* NULL once memory has run out */
    size_t length, room;
};

static void print_bytes(struct printer *printer, const char *bytes, size_t count)
{
    if (printer->text && count >= printer->room - printer->length) {
        printer->room = 2 * (printer->length + count);

        char *larger = realloc(printer->text, printer->room);

        if (!larger)
            free(printer->text);
        printer->text = larger;
    }
    if (!printer->text)
        return;
    memcpy(printer->text + printer->length, bytes, count);
    printer->length += count;
}

static void print(struct printer *printer, const char *text)
{
    print_bytes(printer, text, strlen(text));
}

static void print_escape(struct printer *printer, char c)
{
    char escape[sizeof "\\u0000"] = {'\\', (char)(c == '\n' ? 'n' : c)};

    if ((uint8_t)escape[1] < ' ')
        snprintf(escape, sizeof escape, "\\u%04x", (uint8_t)c);
    print(printer, escape);
}

static void print_string(struct printer *printer, const char *text)
{
    const char *start = text;

    print(printer, "\"");
    for (; *text; text++) {
        if ((uint8_t)*text >= ' ' && *text != '"' && *text != '\\')
            continue;
        print_bytes(printer, start, (size_t)(text - start));
        print_escape(printer, *text);
        start = text + 1;
    }
    print_bytes(printer, start, (size_t)(text - start));
    print(printer, "\"");
}

static void print_whole(struct printer *printer, bool is_negative, uint64_t size)
{
    char digits[DECIMAL_SIZE];
    char *first = digits + sizeof digits;

    do
        *--first = (char)('0' + size % 10);
    while (size /= 10);
    if (is_negative)
        *--first = '-';
    print_bytes(printer, first, (size_t)(digits + sizeof digits - first));
}

static void print_integer(struct printer *printer, json_int_t value)
{
    print_whole(printer, value < 0, value < 0 ? -(uint64_t)value : (uint64_t)value);
}

/* It always has a point or an exponent, so that it is not read back as an integer. */
static void print_real(struct printer *printer, double value)
{
    static const char in_any_locale[] = "+-0123456789e";
    char printed[2 * DECIMAL_SIZE];

    if (value == floor(value) && fabs(value) < 1e17) {
        print_whole(printer, signbit(value), (uint64_t)fabs(value));
        print(printer, ".0");
        return;
    }
    snprintf(printed, sizeof printed, "%.*g", DBL_DECIMAL_DIG, value);

    const char *point = printed + strspn(printed, in_any_locale);

    print_bytes(printer, printed, (size_t)(point - printed));
    print(printer, *point ? "." : "");
    print(printer, point + strcspn(point, in_any_locale));
}

static void print_value(struct printer *printer, json_t *value);

static void print_array(struct printer *printer, const json_t *array)
{
    print(printer, "[");
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (i > 0)
            print(printer, ",");
        print_value(printer, json_array_get(array, i));
    }
    print(printer, "]");
}

static void print_object(struct printer *printer, json_t *object)
{
    print(printer, "{");
    for (void *field = json_object_iter(object); field;) {
        print_string(printer, json_object_iter_key(field));
        print(printer, ":");
        print_value(printer, json_object_iter_value(field));
        field = json_object_iter_next(object, field);
        if (field)
            print(printer, ",");
    }
    print(printer, "}");
}

static void print_value(struct printer *printer, json_t *value)
{
    // clang-format off
    switch (json_typeof(value)) {
    case JSON_OBJECT:  print_object(printer, value); break;
    case JSON_ARRAY:   print_array(printer, value); break;
    case JSON_STRING:  print_string(printer, json_string_value(value)); break;
    case JSON_INTEGER: print_integer(printer, json_integer_value(value)); break;
    case JSON_REAL:    print_real(printer, json_real_value(value)); break;
    case JSON_TRUE:    print(printer, "true"); break;
    case JSON_FALSE:   print(printer, "false"); break;
    case JSON_NULL:    print(printer, "null"); break;
    }
    // clang-format on
}

char *save_as_text(const json_t *save)
{
    struct printer printer = {malloc(FIRST_ROOM), 0, FIRST_ROOM};
    /* jansson cannot walk an object that is const, though walking changes nothing. */
    union {
        const json_t *given;
        json_t *walked;
    } root = {save};

    print_value(&printer, root.walked);
    print_bytes(&printer, "", 1);
    return printer.text;
}
