#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <uninorm.h>

#include "base/csv.h"
#include "base/decimal.h"
#include "base/os.h"
#include "base/pasted.h"
#include "base/rng.h"
#include "base/wrap.h"
#include "suite.h"

static const char JAPANESE[] = "今夜は霧が深いので、船は出せません。明日の朝、また来てください。";

TEST(decimals_are_read_exactly)
{
    struct rng rng = {1};
    char text[40];
    double value;

    for (int i = 0; i < 2000; i++) {
        double original = rng_between(&rng, -1, 1) * pow(10, rng_between(&rng, -20, 20));

        snprintf(text, sizeof text, "%.17g", original);
        assert_true(decimal_parse(slice_of(text), &value));
        assert_near(value, original, 0);
    }
}

TEST(only_whole_decimals_are_read)
{
    static const char *const bad[] = {"",    "-",  ".",     "1,5", "1.2.3", "0x10",  "nan",
                                      "inf", "1e", "1e999", " 1",  "1 ",    "1_000", "--1"};
    double value;

    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(decimal_parse(slice_of(bad[i]), &value));
}

TEST(decimals_are_written_without_noise)
{
    assert_string_equal(decimal_format(100, 6).text, "100");
    assert_string_equal(decimal_format(-1e-9, 6).text, "0");
    assert_string_equal(decimal_format(-2.50, 6).text, "-2.5");
    assert_string_equal(decimal_format(1.5e100, 6).text, "1.5e+100");
    assert_string_equal(decimal_format(HUGE_VAL, 6).text, "infinity");
}

static void expect_wrapped(const char *text, int first_width, int width, const char *wanted)
{
    struct arena arena = {0};
    struct wrapped wrapped = wrap(&arena, slice_of(text), first_width, width);
    const char *joined = "";

    for (uint32_t i = 0; i < wrapped.lines.count; i++)
        joined = arena_format(&arena, "%s%s%.*s", joined, i ? "|" : "",
                              SLICE_ARGS(wrapped.lines.items[i]));
    assert_string_equal(joined, wanted);
    arena_free(&arena);
}

TEST(text_wraps_between_words)
{
    expect_wrapped("one two three four", 3, 9, "one|two three|four");
    expect_wrapped("one\n\ntwo", 9, 9, "one||two");
    expect_wrapped("a unbreakable", 5, 5, "a|unbre|akabl|e");
    expect_wrapped("e\u0301e\u0301", 1, 1, "e\u0301|e\u0301");
    expect_wrapped("🇯🇵🇫🇷", 1, 1, "🇯🇵|🇫🇷");
    expect_wrapped("👩\u200d👧👩\u200d👧", 2, 2, "👩\u200d👧|👩\u200d👧");
    expect_wrapped("ab\u00adcd\u00adef", 5, 5, "ab\u00adcd\u00ad|ef");
    expect_wrapped("ab\u00adcd\u00adef", 4, 4, "ab\u00ad|cd\u00adef");
    expect_wrapped("ab", 0, -3, "a|b");
    expect_wrapped("", 5, 5, "");
}

TEST(wide_text_wraps_by_cells_and_no_line_starts_on_a_stop)
{
    for (int width = 4; width < 70; width++) {
        struct arena arena = {0};
        struct wrapped wrapped = wrap(&arena, slice_of(JAPANESE), width, width);
        size_t bytes = 0;

        for (uint32_t i = 0; i < wrapped.lines.count; i++) {
            struct slice line = wrapped.lines.items[i];

            assert_in_range(text_width(line), 2, (uintmax_t)width);
            assert_false(starts_with(line.start, "。") || starts_with(line.start, "、"));
            bytes += line.length;
        }
        assert_int_equal(bytes, strlen(JAPANESE));
        arena_free(&arena);
    }
}

static const char *letters_of(struct arena *arena, struct slice text)
{
    char *letters = arena_alloc(arena, text.length + 1);
    char *out = letters;

    for (const char *at = text.start; at < slice_end(text); at++)
        if (starts_with(at, "\u00ad"))
            at++;
        else if (!is_blank(*at))
            *out++ = *at;
    return letters;
}

static void expect_every_letter_shown(const char *text, int width)
{
    struct arena arena = {0};
    struct wrapped wrapped = wrap(&arena, slice_of(text), width, width);
    const char *shown = "";

    for (uint32_t i = 0; i < wrapped.lines.count; i++) {
        struct slice line = wrapped.lines.items[i];

        assert_int_equal(text_fitting(line, width).length, line.length);
        assert_true(text_width(text_fitting(line, width / 2)) <= width / 2);
        shown = arena_format(&arena, "%s%s", shown, letters_of(&arena, line));
    }
    assert_string_equal(shown, letters_of(&arena, slice_of(text)));
    arena_free(&arena);
}

TEST(every_letter_is_shown_at_any_width)
{
    static const char *const parts[] = {"a",       "word", " ",       "\u00ad", "\u00ad",
                                        "-",       "霧",   "e\u0301", "\u4dc0", "\u3248",
                                        "❤\ufe0f", "\t",   "\n",      "🇯🇵 ",    "👩\u200d👧"};
    struct rng rng = {1};

    setlocale(LC_CTYPE, "C.UTF-8");
    for (int round = 0; round < 300; round++) {
        struct arena arena = {0};
        const char *text = "";

        for (int i = 0; i < 30; i++)
            text = arena_format(&arena, "%s%s", text, parts[rng_below(&rng, COUNT_OF(parts))]);
        for (int width = 4; width < 30; width++)
            expect_every_letter_shown(text, width);
        arena_free(&arena);
    }
    for (uint32_t code = SOFT_HYPHEN + 1; code < 0x20000; code++)
        if (os_character_cells(code) >= 0 && code != AS_EMOJI)
            assert_int_equal(character_cells(code, false), os_character_cells(code));
    setlocale(LC_CTYPE, "C");
}

static const char *random_text(struct arena *arena, struct rng *rng, const char *const *parts,
                               uint32_t kinds, uint32_t most)
{
    const char *text = "";

    for (uint32_t left = rng_below(rng, most + 1); left > 0; left--)
        text = arena_format(arena, "%s%s", text, parts[rng_below(rng, kinds)]);
    return text;
}

static const char *const CSV_PARTS[] = {"a", "é", ",", ";", "\t", " ", "\"", "\"", "\n"};

static struct csv_rows parsed(struct arena *arena, const char *text, char separator)
{
    struct source *source = NEW(arena, struct source);

    *source = (struct source){"", text, strlen(text)};
    return parse_csv(arena, source, separator);
}

static void expect_same_cells(const struct row *got, const struct row *wanted)
{
    assert_int_equal(got->cells.count, wanted->cells.count);
    for (uint32_t i = 0; i < got->cells.count; i++)
        assert_string_equal(got->cells.items[i].text, wanted->cells.items[i].text);
}

TEST(any_cells_are_read_as_they_were_written)
{
    struct rng rng = {1};

    for (int round = 0; round < 3000; round++) {
        struct arena arena = {0};
        struct csv_rows rows = {.separator = ",;\t"[round % 3]};

        for (int i = 0; i < 3; i++) {
            struct row row = {0};

            for (int j = 0; j < 3; j++) {
                const char *text = random_text(&arena, &rng, CSV_PARTS, COUNT_OF(CSV_PARTS), 4);

                PUSH(&arena, row.cells, (struct cell){.text = i == j && !*text ? "x" : text});
            }
            PUSH(&arena, rows.list, row);
        }

        struct csv_rows read = parsed(&arena, format_tidy_csv(&arena, &rows).start, rows.separator);

        assert_int_equal(read.list.count, rows.list.count);
        for (uint32_t i = 0; i < read.list.count; i++)
            expect_same_cells(&read.list.items[i], &rows.list.items[i]);
        arena_free(&arena);
    }
}

static void expect_in_its_place(struct cell cell)
{
    struct place place = place_moved(source_start(cell.at.source), place_text(cell.at));
    struct cell padded = with_padding(cell);

    assert_int_equal(cell.at.line, place.line);
    assert_memory_equal(place_text(padded.at), padded.text, strcspn(padded.text, "\""));
}

TEST(each_cell_and_each_bad_quote_knows_its_place)
{
    struct rng rng = {1};
    int bad_quotes = 0;

    for (int round = 0; round < 10000; round++) {
        struct arena arena = {0};
        struct csv_rows rows =
            parsed(&arena, random_text(&arena, &rng, CSV_PARTS, COUNT_OF(CSV_PARTS), 16), ',');

        for (uint32_t i = 0; i < rows.list.count; i++)
            for (uint32_t j = 0; j < rows.list.items[i].cells.count; j++)
                expect_in_its_place(rows.list.items[i].cells.items[j]);
        if (rows.bad_quote.line)
            assert_int_equal(*place_text(rows.bad_quote), '"');
        bad_quotes += rows.bad_quote.line > 0;
        arena_free(&arena);
    }
    assert_in_range(bad_quotes, 1000, 9000);
}

static void expect_normal(struct slice got, uninorm_t form, struct slice text)
{
    size_t length = 0;
    uint8_t *wanted = u8_normalize(form, (const uint8_t *)text.start, text.length, NULL, &length);

    assert_int_equal(got.length, length);
    assert_memory_equal(got.start, wanted, length);
    free(wanted);
}

/* The texts are long enough to be cut into pieces. */
TEST(accents_are_joined_and_parted_as_libunistring_does_it)
{
    static const char *const parts[] = {
        "e",      "é",      "\u0301", "\u0323", "\u0345", "\u1f82", "\u0958", "\u09c7",
        "\u09be", "\u1100", "\u1161", "\u11a8", "\u11a7", "\uac00", "\u212b", "\U0001d160"};
    struct rng rng = {1};

    for (int round = 0; round < 300; round++) {
        struct arena arena = {0};
        /* Every other text lacks the Hangul vowel that also ends a piece. */
        uint32_t kinds = round % 2 ? COUNT_OF(parts) : COUNT_OF(parts) - 4;
        struct slice text = slice_of(random_text(&arena, &rng, parts, kinds, 300));

        expect_normal(composed(&arena, text), UNINORM_NFC, text);
        expect_normal(decomposed(&arena, text), UNINORM_NFD, text);
        arena_free(&arena);
    }
}

SUITE(text_suite, cmocka_unit_test(any_cells_are_read_as_they_were_written),
      cmocka_unit_test(each_cell_and_each_bad_quote_knows_its_place),
      cmocka_unit_test(accents_are_joined_and_parted_as_libunistring_does_it),
      cmocka_unit_test(decimals_are_read_exactly), cmocka_unit_test(only_whole_decimals_are_read),
      cmocka_unit_test(decimals_are_written_without_noise),
      cmocka_unit_test(text_wraps_between_words),
      cmocka_unit_test(every_letter_is_shown_at_any_width),
      cmocka_unit_test(wide_text_wraps_by_cells_and_no_line_starts_on_a_stop));
