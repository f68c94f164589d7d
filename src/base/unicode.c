#include "base/unicode.h"

#include <utf8proc.h>

struct character first_character(struct slice text)
{
    utf8proc_int32_t code;
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text.start, (utf8proc_ssize_t)text.length, &code);

    return size > 0 ? (struct character){(uint32_t)code, (size_t)size, true}
                    : (struct character){0xfffd, 1, false};
}

size_t put_character(char *out, uint32_t code)
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)code, (uint8_t *)out);
}

const char *find_bad_utf8(struct slice text)
{
    for (const char *at = text.start; at < slice_end(text);) {
        if ((uint8_t)*at < 0x80) {
            at++;
            continue;
        }
        struct character character = first_character(slice_between(at, slice_end(text)));

        if (!character.valid)
            return at;
        at += character.size;
    }
    return NULL;
}

size_t count_characters(struct slice text)
{
    size_t count = 0;

    for (size_t i = 0; i < text.length; i++)
        count += !is_continuation_byte(text.start[i]);
    return count;
}

static bool is_control(uint32_t code)
{
    if (code < 0x20)
        return code != '\t' && code != '\n';
    return (code >= 0x7f && code <= 0x9f) || code == 0x2028 || code == 0x2029 || code == 0xfffe ||
           code == 0xffff;
}

/* Whole files pass through these two, so they go in blocks that a compiler can vectorise. */
enum { BLOCK = 32 };

bool is_ascii(struct slice text)
{
    const char *at = text.start;
    unsigned char bits = 0;

    for (; slice_end(text) - at >= BLOCK; at += BLOCK)
        for (int i = 0; i < BLOCK; i++)
            bits |= (unsigned char)at[i];
    for (; at < slice_end(text); at++)
        bits |= (unsigned char)*at;
    return bits < 0x80;
}

static const char *past_plain_blocks(const char *at, const char *end)
{
    for (; end - at >= BLOCK; at += BLOCK) {
        unsigned char odd = 0;

        for (int i = 0; i < BLOCK; i++)
            odd |= ((unsigned char)(at[i] - ' ') > '~' - ' ') & (at[i] != '\n');
        if (odd)
            break;
    }
    return at;
}

const char *find_control(struct slice text)
{
    for (const char *at = past_plain_blocks(text.start, slice_end(text)); at < slice_end(text);) {
        if (*at >= ' ' && *at <= '~') {
            at++;
            continue;
        }
        struct character character = first_character(slice_between(at, slice_end(text)));

        if (is_control(character.code))
            return at;
        at += character.size;
    }
    return NULL;
}

char *printable(struct arena *arena, struct slice text)
{
    char *copy = arena_alloc(arena, text.length + 1);
    char *out = copy;

    for (const char *at = text.start; at < slice_end(text);) {
        struct character character = first_character(slice_between(at, slice_end(text)));

        if (!character.valid || is_control(character.code))
            *out++ = '?';
        else if (is_blank(*at))
            *out++ = ' ';
        else
            out = (char *)memcpy(out, at, character.size) + character.size;
        at += character.size;
    }
    return copy;
}

size_t no_break_size(const char *at)
{
    if (*at == '\xc2')
        return at[1] == '\xa0' ? 2 : 0;
    return *at == '\xe2' && (starts_with(at, "\u202f") || starts_with(at, "\u2007")) ? 3 : 0;
}

static bool has_category(uint32_t code, utf8proc_category_t first, utf8proc_category_t last)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);

    return category >= first && category <= last;
}

bool is_unicode_letter(uint32_t code)
{
    return has_category(code, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO);
}

bool is_unicode_digit(uint32_t code)
{
    return has_category(code, UTF8PROC_CATEGORY_ND, UTF8PROC_CATEGORY_ND);
}

bool is_punctuation(uint32_t code)
{
    return has_category(code, UTF8PROC_CATEGORY_PC, UTF8PROC_CATEGORY_PO);
}

bool is_currency_sign(uint32_t code)
{
    return has_category(code, UTF8PROC_CATEGORY_SC, UTF8PROC_CATEGORY_SC);
}

bool is_white_space(uint32_t code)
{
    return (code >= '\t' && code <= '\r') || code == 0x85 ||
           has_category(code, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP);
}

bool is_invisible(uint32_t code)
{
    /* utf8proc leaves out the codes that are set aside for more such characters. */
    return utf8proc_get_property((utf8proc_int32_t)code)->ignorable || code == 0x2065 ||
           (code >= 0xfff0 && code <= 0xfff8) || (code >= 0xe0000 && code <= 0xe0fff);
}

uint32_t lower_case(uint32_t code)
{
    return (uint32_t)utf8proc_tolower((utf8proc_int32_t)code);
}

/* Text is normalized in pieces, because utf8proc needs four bytes for each character, and sorts a
 * run of accents in quadratic time. A piece ends between two letters, or else after more accents in
 * a row than any language has. A byte decomposes to fewer than two characters. */
enum { USUAL_PIECE = 128, LONGEST_PIECE = 512, PIECE_CODES = 2 * LONGEST_PIECE };
enum { FIRST_HANGUL_VOWEL = 0x1161, LAST_HANGUL_FINAL = 0x11c2, OLD_HANGUL_VOWEL = 0x11a7 };

static bool may_join_previous(uint32_t code)
{
    return has_category(code, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME) ||
           (code >= FIRST_HANGUL_VOWEL && code <= LAST_HANGUL_FINAL);
}

static bool ends_piece(size_t length, uint32_t next)
{
    /* utf8proc 2.8 drops that vowel after a syllable. It joins nothing. */
    return next == OLD_HANGUL_VOWEL || length + LONGEST_CHARACTER > LONGEST_PIECE ||
           (length >= USUAL_PIECE && !may_join_previous(next));
}

/* Copies it as valid UTF-8, and returns its length. */
static size_t take_piece(struct slice *rest, char *piece)
{
    size_t length = 0;

    while (rest->length > 0) {
        struct character next = first_character(*rest);

        if (length > 0 && ends_piece(length, next.code))
            break;
        length += put_character(piece + length, next.code);
        *rest = slice_between(rest->start + next.size, slice_end(*rest));
    }
    return length;
}

/* The result is UTF-8 again, and may be in the place of `codes`. */
static struct slice normal_piece(enum normal_form form, struct slice piece, utf8proc_int32_t *codes)
{
    utf8proc_option_t options =
        UTF8PROC_STABLE | (form == FORM_COMPOSED ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE);

    if (is_ascii(piece))
        return piece;

    utf8proc_ssize_t count = utf8proc_decompose(
        (const uint8_t *)piece.start, (utf8proc_ssize_t)piece.length, codes, PIECE_CODES, options);

    return (struct slice){(const char *)codes, (size_t)utf8proc_reencode(codes, count, options)};
}

size_t normalize(enum normal_form form, struct slice text, char *out, size_t room)
{
    char piece[LONGEST_PIECE];
    utf8proc_int32_t codes[PIECE_CODES];
    size_t length = 0;

    while (text.length > 0) {
        struct slice normal =
            normal_piece(form, (struct slice){piece, take_piece(&text, piece)}, codes);

        if (length + normal.length <= room)
            memcpy(out + length, normal.start, normal.length);
        length += normal.length;
    }
    return length;
}
