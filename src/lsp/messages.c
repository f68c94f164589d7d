#include "lsp/messages.h"

#include <stdlib.h>

#include "base/decimal.h"
#include "base/os.h"

/* Escapes can make a message several times as long as its file. */
enum { LONGEST_MESSAGE = 4 * (MAX_FILE_MEGABYTES << 20), HEADER_SIZE = 256 };

static void send_message(json_t *message)
{
    json_object_set_new(message, "jsonrpc", json_string("2.0"));

    char *text = or_exit(json_dumps(message, JSON_COMPACT));

    printf("Content-Length: %zu\r\n\r\n%s", strlen(text), text);
    fflush(stdout);
    free(text);
    json_decref(message);
}

void send_notification(const char *method, json_t *params)
{
    send_message(json_pack("{ss so}", "method", method, "params", params));
}

void send_result(json_t *id, json_t *result)
{
    send_message(json_pack("{sO? so?}", "id", id, "result", result));
}

void send_error(json_t *id, enum error_code code, const char *message)
{
    send_message(json_pack("{sO? s{si ss}}", "id", id, "error", "code", code, "message", message));
}

/* Of a long line it keeps the end. False at the end of the input. */
static bool read_header(char line[HEADER_SIZE], struct slice *header)
{
    size_t length = 0;

    for (int c; (c = getchar()) != '\n'; line[length++] = (char)c) {
        if (c == EOF)
            return false;
        if (length == HEADER_SIZE - 1) {
            memmove(line, line + length - HEADER_SIZE / 2, HEADER_SIZE / 2);
            length = HEADER_SIZE / 2;
        }
    }
    length -= length > 0 && line[length - 1] == '\r';
    line[length] = '\0';
    *header = (struct slice){line, length};
    return true;
}

/* The name may stand anywhere, since after a wrong length it follows the rest of a body. */
static void find_length(struct slice header, uint64_t *length)
{
    static const char name[] = "content-length:";

    for (const char *at = header.start; at + strlen(name) <= slice_end(header); at++) {
        struct slice value = slice_between(at + strlen(name), slice_end(header));

        if (slice_is_keyword((struct slice){at, strlen(name)}, name) &&
            !decimal_parse_whole(slice_trim(value), length))
            *length = UINT64_MAX;
    }
}

static bool read_headers(uint64_t *length)
{
    char line[HEADER_SIZE];
    struct slice header;

    *length = UINT64_MAX;
    for (bool has_any = false; read_header(line, &header); has_any |= header.length > 0) {
        if (header.length == 0 && has_any)
            return true;
        find_length(header, length);
    }
    return false;
}

static bool is_surrogate_escape(const char *at, const char *third_digits)
{
    return starts_with(at, "\\u") && is_one_of(at[2], "dD") && is_one_of(at[3], third_digits) &&
           at[4] && at[5];
}

/* An editor may hold half of a surrogate pair, which jansson refuses. To lose that one change
 * would put every later one in the wrong place. */
static void replace_lone_surrogates(char *body)
{
    static const char replacement[] = {'f', 'f', 'f', 'd'};

    for (char *at = body; (at = strchr(at, '\\')) && at[1]; at += 2) {
        if (is_surrogate_escape(at, "89abAB") && is_surrogate_escape(at + 6, "cdefCDEF"))
            at += 6;
        else if (is_surrogate_escape(at, "89abcdefABCDEF"))
            memcpy(at + 2, replacement, sizeof replacement);
    }
}

static json_t *read_body(size_t length)
{
    char *body = or_exit(calloc(length + 1, 1));
    json_t *message = NULL;

    if (fread(body, 1, length, stdin) == length) {
        replace_lone_surrogates(body);
        message = json_loadb(body, length, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
        if (!message)
            send_error(NULL, PARSE_ERROR, "the message is not JSON");
    }
    free(body);
    return message;
}

json_t *read_message(void)
{
    json_t *message = NULL;

    for (uint64_t length; !message && read_headers(&length);) {
        if (length <= LONGEST_MESSAGE)
            message = read_body((size_t)length);
        else
            send_error(NULL, PARSE_ERROR, "the header has no usable Content-Length");
    }
    return message;
}
