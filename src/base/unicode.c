#include "base/unicode.h"

#include <unistr.h>

struct character first_character(struct slice text)
{
    ucs4_t code;
    int size = u8_mbtoucr(&code, (const uint8_t *)text.start, text.length);

    return size > 0 ? (struct character){code, (size_t)size, true}
                    : (struct character){0xfffd, 1, false};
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
