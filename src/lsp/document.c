#include "lsp/document.h"

#include <stdlib.h>
#include <unigbrk.h>

#include "base/files.h"
#include "base/pasted.h"
#include "base/unicode.h"
#include "check/check.h"

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

/* --- Paths and URIs --- */

const char *identity_of(struct arena *arena, const char *path)
{
    const char *real = os_real_path(arena, path);

    if (real)
        return real;
    real = os_real_path(arena, arena_format(arena, "%.*s", SLICE_ARGS(folder_part(path))));
    return arena_format(arena, "%s%s%s", real ? real : "", real ? "/" : "",
                        real ? file_name(path) : path);
}

const char *path_of_uri(struct arena *arena, const char *uri)
{
    static const char hex_digits[] = "0123456789abcdefABCDEF";
    const char *at = starts_with(uri, "file://")  ? strchr(uri + strlen("file://"), '/')
                     : starts_with(uri, "file:/") ? strchr(uri, '/')
                                                  : NULL;

    if (!at)
        return uri;

    char *path = arena_alloc(arena, strlen(at) + 1);

    for (char *out = path; *at; out++) {
        bool is_escape = *at == '%' && is_one_of(at[1], hex_digits) && is_one_of(at[2], hex_digits);

        *out = (char)(is_escape ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at);
        at += is_escape ? 3 : 1;
    }
    /* Windows has a slash before the drive, as in "/c:/tales". */
    return path + (path[1] && path[2] == ':' && os_is_absolute(path + 1));
}

static const char *uri_of_path(struct arena *arena, const char *path)
{
    char *uri = arena_alloc(arena, sizeof "file:///" + 3 * strlen(path));
    char *out = copy_text(uri, *path == '/' ? "file://" : "file:///");

    for (; *path; path++) {
        bool is_safe =
            ((uint8_t)*path < 0x80 && is_word_letter(*path)) || is_one_of(*path, "0123456789/.-~");

        out += sprintf(out, is_safe ? "%c" : "%%%02X", (uint8_t)*path);
    }
    return uri;
}

/* --- The text --- */

static const char *line_end_in(struct slice text)
{
    return memchr(text.start, '\r', text.length) ? "\r\n" : "\n";
}

struct document *document_new(const char *uri, struct slice text)
{
    struct document *document = or_exit(calloc(1, sizeof *document));

    document->uri = arena_text(&document->arena, uri, strlen(uri));
    document->path = path_of_uri(&document->arena, document->uri);
    document->identity = identity_of(&document->arena, document->path);
    document->line_end = line_end_in(text);
    document->text.start = document->bytes = or_exit(calloc(1, 1));
    PUSH(&document->arena, document->lines, 0);
    document_replace(document, document->text, text);
    return document;
}

void document_free(void *document)
{
    free(((struct document *)document)->bytes);
    arena_free(&((struct document *)document)->arena);
    free(document);
}

/* An editor shows a file decoded, and without its byte order mark. */
static void decode_file(struct loader *loader, void *subject)
{
    struct document *document = subject;
    struct source source = {document->path, "", 0};
    size_t length;
    char *bytes = read_bytes(loader, source.path, source_start(&source), &length);

    if (!bytes)
        return;
    document->line_end = line_end_in((struct slice){bytes, length});
    decode_source(loader, &source, bytes, length);
    document_replace(document, document->text, source_text(&source));
}

struct document *document_from_disk(struct arena *arena, const char *path)
{
    struct arena scratch = {0};
    struct document *document = document_new(uri_of_path(&scratch, path), slice_of(""));

    arena_defer(arena, document_free, document);
    if (is_plain_file(path))
        loader_run(&scratch, NULL, decode_file, document);
    arena_free(&scratch);
    return document;
}

struct document *document_copy(struct arena *arena, const struct document *document)
{
    struct document *copy = document_new(document->uri, document->text);

    arena_defer(arena, document_free, copy);
    return copy;
}

void document_replace(struct document *document, struct slice old, struct slice text)
{
    size_t before = (size_t)(old.start - document->bytes);
    size_t after = document->text.length - before - old.length;

    if (text.length > old.length)
        document->bytes = or_exit(realloc(document->bytes, before + text.length + after + 1));
    memmove(document->bytes + before + text.length, document->bytes + before + old.length,
            after + 1);
    memcpy(document->bytes + before, text.start, text.length);
    document->text = (struct slice){document->bytes, before + text.length + after};
    while (document->lines.count > 1 && document->lines.items[document->lines.count - 1] >= before)
        document->lines.count--;
}

struct document *find_document(struct document *list, const char *identity)
{
    while (list && strcmp(list->identity, identity) != 0)
        list = list->next;
    return list;
}

/* --- Lines --- */

static struct slice known_line(const struct document *document, uint32_t line)
{
    const char *start = document->bytes + document->lines.items[line];
    const char *end = start + strcspn(start, "\r\n");

    while (!*end && end < slice_end(document->text))
        end += 1 + strcspn(end + 1, "\r\n");
    return slice_between(start, end);
}

static bool find_next_line(struct document *document)
{
    const char *end = slice_end(known_line(document, document->lines.count - 1));

    if (!*end)
        return false;
    end += starts_with(end, "\r\n") ? 2 : 1;
    PUSH(&document->arena, document->lines, (uint32_t)(end - document->bytes));
    return true;
}

static struct slice line_with_mark(struct document *document, uint32_t line)
{
    while (document->lines.count <= line)
        if (!find_next_line(document))
            return (struct slice){slice_end(document->text), 0};
    return known_line(document, line);
}

struct slice document_line(struct document *document, uint32_t line)
{
    struct slice text = line_with_mark(document, line);

    return line == 0 && starts_with(text.start, BYTE_ORDER_MARK)
               ? slice_between(text.start + strlen(BYTE_ORDER_MARK), slice_end(text))
               : text;
}

uint32_t line_number_at(struct document *document, const char *at)
{
    uint32_t offset = (uint32_t)(at - document->bytes);
    uint32_t low = 0;

    while (document->lines.items[document->lines.count - 1] <= offset && find_next_line(document))
        continue;
    for (uint32_t high = document->lines.count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;

        *(document->lines.items[middle] <= offset ? &low : &high) = middle;
    }
    return low;
}

/* --- The protocol's positions --- */

/* A character of four bytes is two UTF-16 units. */
static int units_starting_at(char byte)
{
    return is_continuation_byte(byte) ? 0 : 1 + ((uint8_t)byte >= 0xf0);
}

const char *from_position(struct document *document, const json_t *position)
{
    const json_t *number = json_object_get(position, "line");
    const json_t *character = json_object_get(position, "character");
    json_int_t units = json_integer_value(character);

    if (!json_is_integer(number) || !json_is_integer(character) || json_integer_value(number) < 0 ||
        units < 0)
        return NULL;

    struct slice line =
        line_with_mark(document, (uint32_t)MIN(json_integer_value(number), UINT32_MAX));
    const char *at = line.start;

    while (at < slice_end(line) && (units -= units_starting_at(*at)) >= 0)
        at++;
    return at;
}

struct slice from_range(struct document *document, const json_t *range)
{
    const char *start = from_position(document, json_object_get(range, "start"));
    const char *end = from_position(document, json_object_get(range, "end"));

    return start && end && start <= end ? slice_between(start, end) : (struct slice){0};
}

static json_t *to_position(struct document *document, const char *at)
{
    uint32_t line = line_number_at(document, at);
    int units = 0;

    for (const char *byte = document->bytes + document->lines.items[line]; byte < at; byte++)
        units += units_starting_at(*byte);
    return json_pack("{si si}", "line", (int)line, "character", units);
}

json_t *to_range(struct document *document, struct slice part)
{
    return json_pack("{so so}", "start", to_position(document, part.start), "end",
                     to_position(document, slice_end(part)));
}

json_t *to_text_edit(struct document *document, struct slice old, struct slice text)
{
    return json_pack("{so ss%}", "range", to_range(document, old), "newText", text.start,
                     text.length);
}

/* --- The checker's places --- */

static size_t composed_length(struct slice text)
{
    struct arena arena = {0};
    size_t count = count_characters(
        composed(&arena, (struct slice){arena_text(&arena, text.start, text.length), text.length}));

    arena_free(&arena);
    return count;
}

/* Composing never reaches from one grapheme into the next. Tables are read without it. */
const char *from_column(struct document *document, uint32_t line, size_t column)
{
    struct slice rest = document_line(document, line - 1);
    const uint8_t *end = (const uint8_t *)slice_end(rest);
    bool composes = !is_ascii(rest) && !is_table(document->path);

    for (size_t passed = 1; passed < column && rest.length > 0;) {
        struct slice step = {rest.start, first_character(rest).size};

        if (composes)
            step = slice_between(rest.start,
                                 (const char *)u8_grapheme_next((const uint8_t *)rest.start, end));
        passed += step.length > 1 && composes ? composed_length(step) : 1;
        rest = slice_between(slice_end(step), slice_end(rest));
    }
    return rest.start;
}

const char *from_place(struct document *document, struct place place)
{
    return from_column(document, place.line,
                       count_characters(slice_between(place_line(place).start, place_text(place))) +
                           1);
}
