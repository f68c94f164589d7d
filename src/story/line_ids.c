#include "story/line_ids.h"

enum { HASH_DIGITS = 12 };

const char *speaker_key(const emobet_story *story, const struct node *line)
{
    if (line->line.speaker == PERSON_CURRENT)
        return "say";
    if (line->line.speaker == PERSON_NOBODY)
        return line->kind == NODE_OPTION ? "option" : "";
    return story_person_key(story, line->line.speaker);
}

/* A line with an `else` beside it has become the first child of its step. */
const char *own_id(const struct node *line)
{
    return line->parent->kind == NODE_IF_ELSE ? line->parent->id : line->id;
}

/* The low bits, since FNV's high ones hardly feel the last character. */
static char *write_hash(char *digits, const char *speaker, const char *source)
{
    uint64_t hash = slice_hash(HASH_START, (struct slice){speaker, strlen(speaker) + 1});

    hash = slice_hash(hash, slice_of(source));
    for (int i = HASH_DIGITS; i-- > 0; hash /= 16)
        digits[i] = "0123456789abcdef"[hash % 16];
    return digits;
}

const char *wording_hash(struct arena *arena, const char *speaker, const char *source)
{
    return write_hash(arena_alloc(arena, HASH_DIGITS + 1), speaker, source);
}

/* arena_format() would slow every load. */
const char *derived_id(struct arena *arena, const char *prefix, const char *speaker,
                       const char *source)
{
    char *id = arena_alloc(arena, strlen(prefix) + sizeof "." + HASH_DIGITS);

    write_hash(copy_text(copy_text(id, prefix), "."), speaker, source);
    return id;
}

void name_lines(emobet_story *story)
{
    const char *prefix = "";

    FOR_NODES (node, story) {
        if (node->kind == NODE_SCENE)
            prefix =
                arena_format(&story->arena, "line.%s", story->scene_names.list.items[node->scene]);
        if (node_is(node, STEP_HAS_TEXT))
            node->line.details->id =
                own_id(node) ? own_id(node)
                             : derived_id(&story->arena, prefix, speaker_key(story, node),
                                          node->line.text->written);
    }
}
