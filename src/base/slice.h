/* Pieces of text that need not end in a NUL. Nothing here consults the locale. */
#ifndef BASE_SLICE_H
#define BASE_SLICE_H

#include <string.h>

#include "base/common.h"

struct slice {
    const char *start;
    size_t length;
};

/* For "%.*s". */
#define SLICE_ARGS(slice) (int)(slice).length, (slice).start

static inline struct slice slice_of(const char *text)
{
    return (struct slice){text, strlen(text)};
}

static inline struct slice slice_between(const char *start, const char *end)
{
    return (struct slice){start, (size_t)(end - start)};
}

static inline const char *slice_end(struct slice slice)
{
    return slice.start + slice.length;
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* What a name in an expression may start with: a letter, '_' or any byte past ASCII. */
static inline bool is_word_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (uint8_t)c >= 0x80;
}

static inline bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\n';
}

static inline bool is_one_of(char c, const char *set)
{
    return c != '\0' && strchr(set, c) != NULL;
}

static inline bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Keywords ignore letter case, and take a space or a hyphen for an underscore. */
static inline char keyword_fold(char c)
{
    if (c > 'Z')
        return c;
    if (c >= 'A')
        return (char)(c - 'A' + 'a');
    return (char)(c == ' ' || c == '-' ? '_' : c);
}

static inline bool slice_is_keyword(struct slice slice, const char *keyword)
{
    for (size_t i = 0; i < slice.length; i++)
        if (!keyword[i] || (slice.start[i] != keyword[i] &&
                            keyword_fold(slice.start[i]) != keyword_fold(keyword[i])))
            return false;
    return keyword[slice.length] == '\0';
}

bool slice_equals(struct slice slice, const char *text);
struct slice slice_trim(struct slice slice);
/* Where `text` first occurs, or NULL. */
const char *slice_find(struct slice slice, const char *text);
/* Moves the trimmed part before `separator` from `rest` to `part`. False once
 * nothing is left; "a," has two parts and "" has one. */
bool slice_split(struct slice *rest, char separator, struct slice *part);
/* Takes the next run of non-blanks off `rest`; empty at the end. */
struct slice slice_take_word(struct slice *rest);

#define HASH_START UINT64_C(0xcbf29ce484222325)
/* FNV-1a, continued from `hash`. Seeds depend on its values, so it must not change. */
uint64_t slice_hash(uint64_t hash, struct slice slice);

/* NO_INDEX if `word` is not among the keywords. */
uint32_t keyword_index(struct slice word, const char *const *keywords, size_t count);
/* The word at `text`; empty if none starts there. */
struct slice word_at(const char *text);

/* Copies `text` with its NUL, and returns where that NUL is: POSIX's stpcpy(). */
static inline char *copy_text(char *out, const char *text)
{
    size_t length = strlen(text);

    return (char *)memcpy(out, text, length + 1) + length;
}

/* The next expression in prose: from a single '{' to its '}', or to the '?' before its variants.
 * It starts at NULL if there is none. The prose need not compile. */
struct slice next_placeholder(const char *prose);

#endif
