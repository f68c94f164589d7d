#include "save/renames.h"

struct pairing {
    struct arena *arena;
    const emobet_story *story;
    const json_t *seen; /* the renames of the story that wrote the save */
    struct renames renames;
};

const struct names *names_of_kind(const emobet_story *story, enum name_kind kind)
{
    const struct names *names[NAME_KIND_COUNT] = {&story->variable_names, &story->npc_names,
                                                  &story->event_names, &story->scene_names};

    return names[kind];
}

static bool has_name(const struct names *names, const char *name)
{
    return names_find(names, slice_of(name)) != NO_INDEX;
}

/* One step that the save has not taken yet, or NULL. A writer may add the line before making the
 * change, so it is not enough that the save has seen it. */
static const char *unseen_step(const struct pairing *pairing, const struct name_pairs *pairs,
                               const char *name)
{
    const char *next = story_new_name(pairing->story, name);
    const char *seen = next ? json_string_value(json_object_get(pairing->seen, name)) : NULL;
    bool is_taken = seen && strcmp(seen, next) == 0 &&
                    (has_name(&pairs->saved, next) || has_name(pairs->today, name));

    return is_taken ? NULL : next;
}

/* Today's name at the end of the steps from this one; NO_INDEX if they lead to none. */
static uint32_t renamed_to(const struct pairing *pairing, const struct name_pairs *pairs,
                           const char *name)
{
    uint32_t found = NO_INDEX;

    for (const char *next = unseen_step(pairing, pairs, name); next;
         next = unseen_step(pairing, pairs, next)) {
        if (!has_name(pairs->today, next))
            continue;

        bool is_saved_too = has_name(&pairs->saved, next);

        /* Both were there and still are, so the line is about another kind. */
        if (is_saved_too && !unseen_step(pairing, pairs, next) && has_name(pairs->today, name))
            break;
        found = names_find(pairs->today, slice_of(next));
        /* In {a: b, b: c} with both saved, the second step is the old b's. */
        if (is_saved_too)
            break;
    }
    return found;
}

void pair_names(struct renames *renames, enum name_kind kind, uint32_t saved, uint32_t today)
{
    struct name_pairs *pairs = &renames->of[kind];

    if (today == NO_INDEX || pairs->was[today] || pairs->now[saved] != NO_INDEX)
        return;
    pairs->now[saved] = today;
    pairs->was[today] = pairs->saved.list.items[saved];
    renames->any = renames->any || strcmp(pairs->was[today], pairs->today->list.items[today]) != 0;
}

/* A rename has the first claim on a name. */
static void pair_kind(struct pairing *pairing, enum name_kind kind)
{
    struct name_pairs *pairs = &pairing->renames.of[kind];
    const char **saved = pairs->saved.list.items;

    pairs->today = names_of_kind(pairing->story, kind);
    pairs->now = NEW_ARRAY(pairing->arena, uint32_t, pairs->saved.list.count);
    pairs->was = NEW_ARRAY(pairing->arena, const char *, pairs->today->list.count);
    for (uint32_t i = 0; i < pairs->saved.list.count; i++) {
        pairs->now[i] = NO_INDEX;
        pair_names(&pairing->renames, kind, i, renamed_to(pairing, pairs, saved[i]));
    }
    for (uint32_t i = 0; i < pairs->saved.list.count; i++)
        pair_names(&pairing->renames, kind, i, names_find(pairs->today, slice_of(saved[i])));
}

static void add_name(struct pairing *pairing, enum name_kind kind, const char *name)
{
    if (name)
        names_intern(pairing->arena, &pairing->renames.of[kind].saved, slice_of(name));
}

static void add_keys(struct pairing *pairing, enum name_kind kind, json_t *object)
{
    const char *name;
    json_t *value;

    json_object_foreach (object, name, value)
        add_name(pairing, kind, name);
}

static void add_events(struct pairing *pairing, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);

        add_name(pairing, NAME_EVENT,
                 json_string_value(json_is_object(item) ? json_object_get(item, "event") : item));
    }
}

/* A save of release 1 has no list. It names those in someone's mind, and is taken to be older
 * than the renames of the others. */
static void infer_events(struct pairing *pairing, json_t *cast)
{
    const struct names *old_names = &pairing->story->old_names;
    const char *name;
    json_t *npc;

    json_object_foreach (cast, name, npc) {
        add_events(pairing, json_object_get(npc, "memories"));
        add_events(pairing, json_object_get(npc, "awaits"));
    }

    const struct names *saved = &pairing->renames.of[NAME_EVENT].saved;

    for (uint32_t i = 0; i < old_names->list.count; i++)
        if (!has_name(&pairing->story->event_names, old_names->list.items[i]) &&
            !has_name(saved, pairing->story->new_names[i]))
            add_name(pairing, NAME_EVENT, old_names->list.items[i]);
}

struct renames find_renames(struct arena *arena, const emobet_story *story, const json_t *save)
{
    struct pairing pairing = {arena, story, .seen = json_object_get(save, "renamed")};

    add_keys(&pairing, NAME_VARIABLE, json_object_get(save, "vars"));
    add_keys(&pairing, NAME_NPC, json_object_get(save, "cast"));
    add_keys(&pairing, NAME_SCENE, json_object_get(save, "visits"));
    if (json_object_get(save, "events"))
        add_events(&pairing, json_object_get(save, "events"));
    else
        infer_events(&pairing, json_object_get(save, "cast"));
    for (enum name_kind kind = 0; kind < NAME_KIND_COUNT; kind++)
        pair_kind(&pairing, kind);
    /* An older save lacks the built-in scene, which must not be taken for a renamed one. */
    if (story->has_built_in_scene)
        pairing.renames.of[NAME_SCENE].was[story_scene_count(story) - 1] =
            story->scene_names.list.items[story_scene_count(story) - 1];
    return pairing.renames;
}

uint32_t index_now(const struct renames *renames, enum name_kind kind, const char *saved)
{
    uint32_t index = names_find(&renames->of[kind].saved, slice_of(saved));

    return index == NO_INDEX ? NO_INDEX : renames->of[kind].now[index];
}

uint32_t person_now(const struct renames *renames, const char *saved)
{
    return strcmp(saved, "You") == 0 ? PERSON_YOU : index_now(renames, NAME_NPC, saved);
}

json_t *saved_under(const struct renames *renames, enum name_kind kind, const json_t *object,
                    uint32_t today)
{
    const char *key = renames->of[kind].was[today];

    return key ? json_object_get(object, key) : NULL;
}

/* NULL if nothing of this kind has the name. What has taken over another's old name has none. */
static const char *old_spelling(const struct name_pairs *pairs, struct slice name)
{
    uint32_t index = names_find(pairs->today, name);

    if (index == NO_INDEX)
        return NULL;
    if (pairs->was[index])
        return pairs->was[index];
    return names_find(&pairs->saved, name) == NO_INDEX ? pairs->today->list.items[index] : "";
}

const char *name_as_saved(const struct renames *renames, enum name_kind kind, const char *name)
{
    const char *old =
        name && renames && renames->any ? old_spelling(&renames->of[kind], slice_of(name)) : NULL;

    return old ? old : name;
}

/* What stands beside a word says which kinds of name it can be. */
static const char *word_as_saved(const struct renames *renames, struct slice word, bool is_argument)
{
    const char *old = NULL;

    if (*slice_end(word) == '.')
        return old_spelling(&renames->of[NAME_NPC], word);
    for (enum name_kind kind = NAME_NPC; is_argument && !old && kind < NAME_KIND_COUNT; kind++)
        old = old_spelling(&renames->of[kind], word);
    return old || *slice_end(word) == '(' ? old : old_spelling(&renames->of[NAME_VARIABLE], word);
}

struct growing_text {
    VECTOR(char) bytes;
};

static void append(struct arena *arena, struct growing_text *text, struct slice more)
{
    for (size_t i = 0; i < more.length; i++)
        PUSH(arena, text->bytes, more.start[i]);
}

const char *text_as_saved(struct arena *arena, const struct renames *renames, const char *text,
                          bool is_prose)
{
    struct growing_text result = {0};

    if (!renames || !renames->any || (is_prose && !strchr(text, '{')))
        return text;
    struct slice code = is_prose ? next_placeholder(text) : slice_of(text);

    for (const char *at = text; *at;) {
        if (code.start && at >= slice_end(code))
            code = next_placeholder(at);

        struct slice word = word_at(at);
        bool in_code = code.start && at >= code.start;
        bool is_argument = at - text > 1 && at[-1] == '(' && is_word_letter(at[-2]);
        bool is_quoted = at > text && is_one_of(at[-1], "\"'");
        const char *old =
            in_code && word.length && !is_quoted ? word_as_saved(renames, word, is_argument) : NULL;

        word = (struct slice){at, MAX(word.length, 1)};
        append(arena, &result, old ? slice_of(old) : word);
        at = slice_end(word);
    }
    PUSH(arena, result.bytes, '\0');
    return result.bytes.items;
}
