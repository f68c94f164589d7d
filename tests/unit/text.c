#include <locale.h>
#include <stdio.h>

#include "base/decimal.h"
#include "base/os.h"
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

SUITE(text_suite, cmocka_unit_test(decimals_are_read_exactly),
      cmocka_unit_test(only_whole_decimals_are_read),
      cmocka_unit_test(decimals_are_written_without_noise),
      cmocka_unit_test(text_wraps_between_words),
      cmocka_unit_test(every_letter_is_shown_at_any_width),
      cmocka_unit_test(wide_text_wraps_by_cells_and_no_line_starts_on_a_stop));
