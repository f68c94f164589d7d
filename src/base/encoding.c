#include "base/encoding.h"

#include "base/unicode.h"

enum encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG, WINDOWS_1252 };

/* The five unassigned bytes stay control characters, and are refused as such. */
static const uint16_t from_0x80[] = {
    0x20ac, 0x81,   0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x8d,   0x017d, 0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x9d,   0x017e, 0x0178,
};

struct bytes {
    char *start;
    size_t length;
};

static void append_character(struct bytes *text, uint32_t code)
{
    text->length += put_character(text->start + text->length, code);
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

static struct place first_non_ascii_place(const struct source *source)
{
    return place_moved(source_start(source), first_non_ascii(source_text(source)));
}

static bool decode_by_guess(struct loader *loader, struct source *source, struct bytes text)
{
    const char *bad = find_bad_utf8((struct slice){text.start, text.length});

    /* Reading a mixture as Windows-1252 would garble its UTF-8 part. */
    if (has_utf8_character(text)) {
        adopt(source, (struct bytes){text.start, (size_t)(bad - text.start)});
        return refuse_at_end(loader, source, "UTF-8");
    }
    adopt(source, from_windows_1252(loader, text));
    report_warning(loader, first_non_ascii_place(source),
                   "the file is not UTF-8, so it was read as Windows-1252; if this character is "
                   "wrong, save the file as UTF-8");
    return true;
}

static bool decode_as_named(struct loader *loader, struct source *source, struct bytes raw,
                            struct named_encoding encoding)
{
    struct conversion done =
        encoding.convert(loader, encoding.name, (struct slice){raw.start, raw.length});

    adopt(source, (struct bytes){done.text, done.length});
    return done.is_whole || refuse_at_end(loader, source, encoding.name);
}

static bool decode_8_bit(struct loader *loader, struct source *source, struct bytes raw,
                         struct fallback fallback)
{
    /* After a byte order mark, the file can only be damaged UTF-8. */
    if (starts_with(raw.start, "\xef\xbb\xbf") || (!fallback.encoding.name && !fallback.refusal))
        return decode_by_guess(loader, source, raw);
    if (fallback.encoding.name)
        return decode_as_named(loader, source, raw, fallback.encoding);
    adopt(source, from_windows_1252(loader, raw));
    report(loader, first_non_ascii_place(source), "%s", fallback.refusal);
    return false;
}

static enum encoding encoding_of(struct slice file)
{
    const char *bytes = file.start;

    /* Without a byte order mark, UTF-16 shows in the NUL half of its first character. */
    if (starts_with(bytes, "\xfe\xff") || (file.length >= 2 && !bytes[0] && bytes[1]))
        return UTF_16_BIG;
    if (starts_with(bytes, "\xff\xfe") || (file.length >= 2 && bytes[0] && !bytes[1]))
        return UTF_16_LITTLE;
    return !is_ascii(file) && find_bad_utf8(file) ? WINDOWS_1252 : UTF_8;
}

static bool is_utf16(enum encoding encoding)
{
    return encoding == UTF_16_LITTLE || encoding == UTF_16_BIG;
}

bool decode_source_or(struct loader *loader, struct source *source, char *bytes, size_t length,
                      struct fallback fallback)
{
    struct bytes text = {.length = length};
    enum encoding encoding = encoding_of((struct slice){bytes, length});

    text.start = bytes;
    if (encoding == WINDOWS_1252)
        return decode_8_bit(loader, source, text, fallback);

    bool whole = encoding == UTF_8 || from_utf16(loader, &text, encoding == UTF_16_BIG);

    adopt(source, text);
    return whole || refuse_at_end(loader, source, "UTF-16");
}

bool decode_source(struct loader *loader, struct source *source, char *bytes, size_t length)
{
    return decode_source_or(loader, source, bytes, length, (struct fallback){0});
}

static void append_bytes(struct bytes *out, struct slice bytes)
{
    memcpy(out->start + out->length, bytes.start, bytes.length);
    out->length += bytes.length;
}

static void append_unit(struct bytes *out, enum encoding encoding, uint32_t unit)
{
    if (encoding == UTF_16_BIG)
        out->start[out->length++] = (char)(unit >> 8);
    out->start[out->length++] = (char)unit;
    if (encoding == UTF_16_LITTLE)
        out->start[out->length++] = (char)(unit >> 8);
}

/* A mended line has only ASCII and characters from its own file, so each has a code. */
static void append_encoded(struct bytes *out, enum encoding encoding, uint32_t code)
{
    for (uint32_t i = 0; encoding == WINDOWS_1252 && i < COUNT_OF(from_0x80); i++)
        code = from_0x80[i] == code ? 0x80 + i : code;
    if (encoding == UTF_8) {
        append_character(out, code);
    } else if (code > 0xffff) {
        append_unit(out, encoding, 0xd800 | (code - 0x10000) >> 10);
        append_unit(out, encoding, 0xdc00 | (code & 0x3ff));
    } else {
        append_unit(out, encoding, code);
    }
}

static void append_text(struct bytes *out, enum encoding encoding, struct slice text)
{
    while (text.length > 0) {
        struct character character = first_character(text);

        append_encoded(out, encoding, character.code);
        text = slice_between(text.start + character.size, slice_end(text));
    }
}

/* Takes the first code unit off `rest` if it is `wanted`. */
static bool take_unit(struct slice *rest, enum encoding encoding, uint32_t wanted)
{
    size_t size = is_utf16(encoding) ? 2 : 1;

    if (rest->length < size ||
        wanted !=
            (size == 2 ? utf16_unit(rest->start, encoding == UTF_16_BIG) : (uint8_t)*rest->start))
        return false;
    *rest = slice_between(rest->start + size, slice_end(*rest));
    return true;
}

/* Takes a line and its end off `rest`, and returns the line alone. */
static struct slice take_line(struct slice *rest, enum encoding encoding)
{
    struct slice line = {rest->start, 0};

    while (rest->length > 0) {
        bool had_return = take_unit(rest, encoding, '\r');

        if (take_unit(rest, encoding, '\n') || had_return)
            break;
        line.length += MIN(is_utf16(encoding) ? 2 : 1, rest->length);
        *rest = slice_between(slice_end(line), slice_end(*rest));
    }
    return line;
}

struct slice with_mends(struct loader *loader, struct slice file, const struct mends *mends)
{
    enum encoding encoding = encoding_of(file);
    struct slice rest = file;
    const char *copied = file.start;
    size_t room = file.length + LONGEST_CHARACTER;

    for (uint32_t i = 0; i < mends->list.count; i++)
        room += 2 * strlen(mends->list.items[i].text);

    struct bytes out = {arena_alloc(&loader->scratch, room), 0};

    if (!take_unit(&rest, encoding, 0xfeff) && starts_with(file.start, "\xef\xbb\xbf"))
        rest = slice_between(file.start + 3, slice_end(file));
    for (uint32_t number = 1, i = 0; i < mends->list.count; number++) {
        struct slice line = take_line(&rest, encoding);

        if (number != mends->list.items[i].line)
            continue;
        append_bytes(&out, slice_between(copied, line.start));
        append_text(&out, encoding, slice_of(mends->list.items[i++].text));
        copied = slice_end(line);
    }
    append_bytes(&out, slice_between(copied, slice_end(file)));
    return (struct slice){out.start, out.length};
}
