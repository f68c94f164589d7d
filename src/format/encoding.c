#include "format/encoding.h"

#include <unistr.h>

#include "base/unicode.h"

enum { LONGEST_CHARACTER = 4 };

struct bytes {
    char *start;
    size_t length;
};

static void append_character(struct bytes *text, uint32_t code)
{
    text->length +=
        (size_t)u8_uctomb((uint8_t *)text->start + text->length, code, LONGEST_CHARACTER);
}

static struct bytes room_for(struct loader *loader, size_t characters)
{
    return (struct bytes){arena_alloc(loader->kept, characters * 3 + LONGEST_CHARACTER), 0};
}

static uint32_t utf16_unit(const char *at, bool big_endian)
{
    return (uint32_t)(uint8_t)at[!big_endian] << 8 | (uint8_t)at[big_endian];
}

/* Stops at the first damaged character, and then returns false. */
static bool from_utf16(struct loader *loader, struct bytes *text, bool big_endian)
{
    const char *at = text->start;
    const char *end = at + text->length;

    *text = room_for(loader, text->length / 2);
    for (; end - at >= 2; at += 2) {
        uint32_t code = utf16_unit(at, big_endian);

        if ((code & 0xfc00) == 0xd800 && end - at >= 4 &&
            (utf16_unit(at + 2, big_endian) & 0xfc00) == 0xdc00) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (utf16_unit(at, big_endian) & 0x3ff));
        } else if ((code & 0xf800) == 0xd800) {
            break;
        }
        append_character(text, code);
    }
    return at == end;
}

static struct bytes from_windows_1252(struct loader *loader, struct bytes raw)
{
    /* The five unassigned bytes stay control characters, and are refused as such. */
    static const uint16_t from_0x80[] = {
        0x20ac, 0x81,   0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x8d,   0x017d, 0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x9d,   0x017e, 0x0178,
    };
    struct bytes text = room_for(loader, raw.length);

    for (size_t i = 0; i < raw.length; i++) {
        uint8_t byte = (uint8_t)raw.start[i];

        append_character(&text, byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte);
    }
    return text;
}

static void unify_line_ends(struct bytes *text)
{
    char *out = memchr(text->start, '\r', text->length);
    const char *end = text->start + text->length;

    if (!out)
        return;
    for (const char *at = out; at < end; at++)
        if (*at != '\r' || at + 1 == end || at[1] != '\n')
            *out++ = (char)(*at == '\r' ? '\n' : *at);
    text->length = (size_t)(out - text->start);
}

static void adopt(struct source *source, struct bytes text)
{
    if (starts_with(text.start, "\xef\xbb\xbf"))
        text = (struct bytes){text.start + 3, text.length - 3};
    unify_line_ends(&text);
    text.start[text.length] = '\0';
    source->text = text.start;
    source->length = text.length;
}

static const char *first_non_ascii(struct slice text)
{
    for (size_t i = 0; i < text.length; i++)
        if ((uint8_t)text.start[i] >= 0x80)
            return text.start + i;
    return NULL;
}

static bool has_utf8_character(struct bytes text)
{
    for (size_t i = 0; i < text.length; i++)
        if (first_character((struct slice){text.start + i, text.length - i}).size > 1)
            return true;
    return false;
}

/* The text so far is kept, so that the message can show where it stops. */
static bool refuse_at_end(struct loader *loader, struct source *source, const char *encoding)
{
    report(loader, place_moved(source_start(source), source->text + source->length),
           "the file is %s up to here, but the next character is not; save it again as UTF-8",
           encoding);
    return false;
}

static bool decode_8_bit(struct loader *loader, struct source *source, struct bytes text)
{
    const char *bad = (const char *)u8_check((const uint8_t *)text.start, text.length);

    if (!bad) {
        adopt(source, text);
        return true;
    }
    /* Reading a mixture as Windows-1252 would garble its UTF-8 part. */
    if (has_utf8_character(text)) {
        adopt(source, (struct bytes){text.start, (size_t)(bad - text.start)});
        return refuse_at_end(loader, source, "UTF-8");
    }
    adopt(source, from_windows_1252(loader, text));
    report_warning(loader,
                   place_moved(source_start(source),
                               first_non_ascii((struct slice){source->text, source->length})),
                   "the file is not UTF-8, so it was read as Windows-1252; if this character is "
                   "wrong, save the file as UTF-8");
    return true;
}

bool decode_source(struct loader *loader, struct source *source, char *bytes, size_t length)
{
    struct bytes text = {bytes, length};
    /* Without a byte order mark, UTF-16 shows in the NUL half of its first character. */
    bool little = starts_with(bytes, "\xff\xfe") || (length >= 2 && bytes[0] && !bytes[1]);
    bool big = starts_with(bytes, "\xfe\xff") || (length >= 2 && !bytes[0] && bytes[1]);

    if (!little && !big)
        return decode_8_bit(loader, source, text);

    bool whole = from_utf16(loader, &text, big);

    adopt(source, text);
    return whole || refuse_at_end(loader, source, "UTF-16");
}
