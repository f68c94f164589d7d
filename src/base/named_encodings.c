#include "base/named_encodings.h"

#include <errno.h>
#include <stdlib.h>
#include <uniconv.h>

bool is_encoding(const char *name)
{
    size_t length = 0;
    uint8_t *converted =
        u8_conv_from_encoding(name, iconveh_question_mark, "abcd", 4, NULL, NULL, &length);
    bool is_known = converted || errno != EINVAL;

    free(converted);
    /* To iconv, no name means the locale's, and //IGNORE drops what it cannot read. */
    return is_known && *name && !strchr(name, '/');
}

static void free_held(void *holder)
{
    free(*(uint8_t **)holder);
}

/* `offsets`, if not NULL, gets where each byte's character went. NULL text if it fails. */
static struct conversion converted(struct loader *loader, const char *name, struct slice raw,
                                   enum iconv_ilseq_handler handler, size_t *offsets)
{
    uint8_t **held = NEW(&loader->scratch, uint8_t *);
    size_t length = 0;

    arena_defer(&loader->scratch, free_held, (void *)held);
    *held = u8_conv_from_encoding(name, handler, raw.start, raw.length, offsets, NULL, &length);
    if (!*held && errno == ENOMEM)
        arena_exhausted(&loader->scratch);
    return (struct conversion){*held ? arena_text(loader->kept, (char *)*held, length) : NULL,
                               length, true};
}

/* The text before the first character that the encoding lacks, which is converted to a '?'. */
static struct conversion convertible_part(struct loader *loader, const char *name, struct slice raw)
{
    size_t *offsets = NEW_ARRAY(&loader->scratch, size_t, raw.length);
    struct conversion all = converted(loader, name, raw, iconveh_question_mark, offsets);

    for (size_t i = 0; all.text && i < raw.length; i++)
        if (offsets[i] < all.length && all.text[offsets[i]] == '?' && raw.start[i] != '?')
            return (struct conversion){all.text, offsets[i], false};
    return (struct conversion){arena_text(loader->kept, "", 0), 0, false};
}

static struct conversion convert(struct loader *loader, const char *name, struct slice raw)
{
    struct conversion whole = converted(loader, name, raw, iconveh_error, NULL);

    return whole.text ? whole : convertible_part(loader, name, raw);
}

struct named_encoding encoding_named(const char *name)
{
    return (struct named_encoding){name, convert};
}
