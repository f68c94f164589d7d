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

const char *find_control(struct slice text)
{
    for (const char *at = text.start; at < slice_end(text);) {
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
