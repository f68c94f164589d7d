#include "base/slice.h"

bool slice_equals(struct slice slice, const char *text)
{
    return strncmp(text, slice.start, slice.length) == 0 && text[slice.length] == '\0';
}

struct slice slice_trim(struct slice slice)
{
    const char *start = slice.start;
    const char *end = slice_end(slice);

    while (start < end && is_blank(*start))
        start++;
    while (end > start && is_blank(end[-1]))
        end--;
    return slice_between(start, end);
}

const char *slice_find(struct slice slice, const char *text)
{
    size_t length = strlen(text);

    for (const char *at = slice.start; at && (size_t)(slice_end(slice) - at) >= length; at++) {
        at = memchr(at, text[0], (size_t)(slice_end(slice) - at) - length + 1);
        if (!at || memcmp(at, text, length) == 0)
            return at;
    }
    return NULL;
}

bool slice_split(struct slice *rest, char separator, struct slice *part)
{
    if (!rest->start)
        return false;

    const char *end = slice_end(*rest);
    const char *cut = memchr(rest->start, separator, rest->length);

    *part = slice_trim(slice_between(rest->start, cut ? cut : end));
    *rest = cut ? slice_between(cut + 1, end) : (struct slice){0};
    return true;
}

struct slice slice_take_word(struct slice *rest)
{
    struct slice text = slice_trim(*rest);
    struct slice word = {text.start, 0};

    while (word.length < text.length && !is_blank(text.start[word.length]))
        word.length++;
    *rest = slice_trim(slice_between(slice_end(word), slice_end(text)));
    return word;
}

uint64_t slice_hash(uint64_t hash, struct slice slice)
{
    for (size_t i = 0; i < slice.length; i++)
        hash = (hash ^ (unsigned char)slice.start[i]) * UINT64_C(0x100000001b3);
    return hash;
}

uint32_t keyword_index(struct slice word, const char *const *keywords, size_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (slice_is_keyword(word, keywords[i]))
            return i;
    return NO_INDEX;
}

struct slice word_at(const char *text)
{
    struct slice word = {text, 0};

    while (is_word_letter(text[word.length]) || (word.length > 0 && is_digit(text[word.length])))
        word.length++;
    return word;
}

struct slice next_placeholder(const char *prose)
{
    while ((prose = strchr(prose, '{')) && prose[1] == '{')
        prose += 2;
    if (!prose)
        return (struct slice){0};

    const char *at = prose + 1;

    for (int brackets = 0; *at && *at != '}' && (*at != '?' || brackets > 0); at++) {
        /* The apostrophe in a name opens no quotation. */
        const char *closing =
            is_one_of(*at, "\"'") && !is_word_letter(at[-1]) ? strchr(at + 1, *at) : NULL;

        brackets += (*at == '(') - (*at == ')');
        at = closing ? closing : at;
    }
    return slice_between(prose + 1, at);
}
