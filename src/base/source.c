#include "base/source.h"

struct place place_moved(struct place from, const char *target)
{
    const char *at = place_text(from);

    for (; at < target; at++)
        from.line += *at == '\n';
    while (at > target)
        from.line -= *--at == '\n';
    from.offset = (uint32_t)(target - from.source->text);
    return from;
}

struct slice place_line(struct place place)
{
    const char *start = place_text(place);
    const char *end = memchr(start, '\n', place.source->length - place.offset);

    while (start > place.source->text && start[-1] != '\n')
        start--;
    return slice_between(start, end ? end : place.source->text + place.source->length);
}

const struct source *source_with_text(struct arena *arena, const struct source *source,
                                      struct slice text)
{
    return arena_duplicate(arena, &(struct source){source->path, text.start, text.length},
                           sizeof *source);
}
