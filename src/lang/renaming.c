#include "lang/renaming.h"

#include "base/pasted.h"
#include "game/queries.h"

struct vote {
    const char *name;
    uint32_t lead;
};

struct old_names {
    VECTOR(const char *) list;
};

struct name_space {
    const struct names *names;
    struct old_names *former; /* by name */
    struct names voted_on;
    VECTOR(struct vote) votes;
};

struct renaming {
    struct arena *arena;
    const emobet_story *story;
    struct name_space spaces[NAME_KIND_COUNT];
    struct names values; /* derived values, variables, and then parameters */
    uint32_t first_parameter;
    size_t longest_key; /* that an NPC has or may have had */
    bool has_changes;
};

bool has_renames(const struct renaming *renaming)
{
    return renaming->has_changes;
}

bool name_exists(const struct renaming *renaming, enum name_kind kind, const char *name)
{
    return names_find(renaming->spaces[kind].names, slice_of(name)) != NO_INDEX;
}

static bool is_only_parameter(const struct renaming *renaming, struct slice name)
{
    uint32_t index = names_find(&renaming->values, name);

    return index != NO_INDEX && index >= renaming->first_parameter;
}

const char *current_name(const struct renaming *renaming, enum name_kind kind, const char *name)
{
    const struct name_space *space = &renaming->spaces[kind];

    /* One scene's parameter does not keep an old name in use for all the others. */
    if (name_exists(renaming, kind, name) &&
        !(kind == NAME_VARIABLE && is_only_parameter(renaming, slice_of(name))))
        return name;
    for (const char *next = name; (next = story_new_name(renaming->story, next));)
        if (name_exists(renaming, kind, next))
            return next;

    uint32_t vote = names_find(&space->voted_on, slice_of(name));

    return vote == NO_INDEX ? name : space->votes.items[vote].name;
}

/* Boyer and Moore's majority vote. */
void vote_for_name(struct renaming *renaming, enum name_kind kind, const char *old_name,
                   const char *new_name)
{
    struct name_space *space = &renaming->spaces[kind];
    uint32_t index = names_intern(renaming->arena, &space->voted_on, slice_of(old_name));

    if (index == space->votes.count)
        PUSH(renaming->arena, space->votes, (struct vote){new_name, 0});

    struct vote *vote = &space->votes.items[index];

    if (vote->lead == 0)
        vote->name = new_name;
    vote->lead = strcmp(vote->name, new_name) == 0 ? vote->lead + 1 : vote->lead - 1;
    renaming->longest_key = MAX(renaming->longest_key, strlen(old_name));
    renaming->has_changes = true;
}

static void list_former_names(struct renaming *renaming, enum name_kind kind)
{
    const struct names *old_names = &renaming->story->old_names;
    struct name_space *space = &renaming->spaces[kind];

    space->former = NEW_ARRAY(renaming->arena, struct old_names, space->names->list.count);
    for (uint32_t i = 0; i < old_names->list.count; i++) {
        const char *old_name = old_names->list.items[i];
        const char *name = current_name(renaming, kind, old_name);

        if (name != old_name)
            PUSH(renaming->arena, space->former[names_find(space->names, slice_of(name))].list,
                 old_name);
    }
}

static size_t longest_of(const struct names *names)
{
    size_t longest = 0;

    for (uint32_t i = 0; i < names->list.count; i++)
        longest = MAX(longest, strlen(names->list.items[i]));
    return longest;
}

static void list_values(struct renaming *renaming)
{
    const emobet_story *story = renaming->story;

    for (uint32_t i = 0; i < story->derived_names.list.count; i++)
        names_intern(renaming->arena, &renaming->values,
                     slice_of(story->derived_names.list.items[i]));
    renaming->first_parameter = renaming->values.list.count + story->variable_names.list.count;
    for (uint32_t i = 0; i < story->variables.count; i++)
        names_intern(renaming->arena, &renaming->values, slice_of(story->variables.items[i].name));
}

struct renaming *renaming_for(struct arena *arena, const emobet_story *story)
{
    struct renaming *renaming = NEW(arena, struct renaming);

    *renaming = (struct renaming){
        .arena = arena,
        .story = story,
        .spaces = {[NAME_VARIABLE].names = &renaming->values,
                   [NAME_SCENE].names = &story->scene_names,
                   [NAME_NPC].names = &story->npc_names,
                   [NAME_EVENT].names = &story->event_names},
        .longest_key = MAX(longest_of(&story->npc_names), longest_of(&story->old_names)),
        .has_changes = story->old_names.list.count > 0};
    list_values(renaming);
    for (int kind = 0; kind < NAME_KIND_COUNT; kind++)
        list_former_names(renaming, (enum name_kind)kind);
    return renaming;
}

/* --- Placeholders. An old one does not compile, so this picks out the names by itself. --- */

struct rewrite {
    struct renaming *renaming;
    const char *source;
    bool only_composes, goes_back;
    uint32_t choices; /* when going back, each name takes a digit of this number */
    const char *at;
    VECTOR(char) out;
};

static void put(struct rewrite *rewrite, struct slice text)
{
    for (size_t i = 0; i < text.length; i++)
        PUSH(rewrite->renaming->arena, rewrite->out, text.start[i]);
}

static void copy_to(struct rewrite *rewrite, const char *end)
{
    put(rewrite, slice_between(rewrite->at, end));
    rewrite->at = end;
}

static const char *composed_name(const struct rewrite *rewrite, struct slice typed)
{
    struct arena *arena = rewrite->renaming->arena;

    return composed(arena, slice_of(arena_text(arena, typed.start, typed.length))).start;
}

static const char *former_name(struct rewrite *rewrite, enum name_kind kind, const char *name)
{
    const struct name_space *space = &rewrite->renaming->spaces[kind];
    uint32_t index = names_find(space->names, slice_of(name));
    uint32_t count = index == NO_INDEX ? 0 : space->former[index].list.count;
    uint32_t digit = rewrite->choices % (count + 1);

    rewrite->choices /= count + 1;
    return digit ? space->former[index].list.items[digit - 1] : name;
}

static void put_name(struct rewrite *rewrite, enum name_kind kind, struct slice typed)
{
    const char *name = composed_name(rewrite, typed);
    const char *changed = rewrite->goes_back ? former_name(rewrite, kind, name)
                                             : current_name(rewrite->renaming, kind, name);

    copy_to(rewrite, typed.start);
    put(rewrite, changed == name ? typed : slice_of(changed));
    rewrite->at = slice_end(typed);
}

/* Takes "Marta." if it is next. A cast key may hold spaces and dots of its own. */
static bool take_npc(struct rewrite *rewrite, const char *end)
{
    const struct renaming *renaming = rewrite->renaming;
    /* Typed apart from their letters, accents take up to three times the room. */
    size_t reach = MIN((size_t)(end - rewrite->at), 3 * renaming->longest_key + 1);

    for (struct slice key = {rewrite->at, 1}; key.length < reach; key.length++) {
        if (*slice_end(key) != '.' ||
            !name_exists(renaming, NAME_NPC,
                         current_name(renaming, NAME_NPC, composed_name(rewrite, key))))
            continue;
        put_name(rewrite, NAME_NPC, key);
        copy_to(rewrite, rewrite->at + 1 + strspn(rewrite->at + 1, " \t\n"));
        return true;
    }
    return false;
}

static const struct query *query_called(struct slice word, bool has_brackets)
{
    for (size_t i = 0; i < query_count; i++)
        if (slice_is_keyword(word, queries[i].name) &&
            has_brackets == (queries[i].takes != TAKES_NOTHING))
            return &queries[i];
    return NULL;
}

/* The name in a query's brackets, which may be quoted. */
static void take_subject(struct rewrite *rewrite, enum query_takes takes)
{
    struct slice name = slice_trim((struct slice){rewrite->at, strcspn(rewrite->at, ")}")});
    const char *end = slice_end(name);

    if (name.length > 2 && is_one_of(*name.start, "\"'") && end[-1] == *name.start)
        name = slice_between(name.start + 1, end - 1);
    if (takes == TAKES_SCENE || takes == TAKES_EVENT)
        put_name(rewrite, takes == TAKES_SCENE ? NAME_SCENE : NAME_EVENT, name);
    else if (takes == TAKES_PERSON)
        put_name(rewrite, NAME_NPC, name);
    copy_to(rewrite, end);
}

static bool source_has_word(const struct rewrite *rewrite, struct slice word)
{
    for (struct slice code = {rewrite->source, 0};
         (code = next_placeholder(slice_end(code))).start;)
        for (const char *at = code.start; at < slice_end(code); at += MAX(word_at(at).length, 1))
            if (word_at(at).length == word.length && memcmp(at, word.start, word.length) == 0)
                return true;
    return false;
}

/* A query, a parameter or a way to pick a variant may be spelt as a renamed variable was. */
static bool has_other_meaning(const struct rewrite *rewrite, struct slice word, char next)
{
    static const char *const pickers[] = {"once", "cycle", "shuffle"};

    return query_called(word, false) || is_only_parameter(rewrite->renaming, word) ||
           (next == '?' && keyword_index(word, pickers, COUNT_OF(pickers)) != NO_INDEX);
}

static void take_word(struct rewrite *rewrite, bool of_npc)
{
    struct slice word = word_at(rewrite->at);
    const char *after = slice_end(word) + strspn(slice_end(word), " \t\n");
    const struct query *query = query_called(word, *after == '(');

    if (query && *after == '(') {
        copy_to(rewrite, after + 1);
        if (query_value_count(query) == 0)
            take_subject(rewrite, query->takes);
    } else if ((*after == '(' && slice_is_keyword(word, "plural")) || (of_npc && query) ||
               (!rewrite->goes_back && has_other_meaning(rewrite, word, *after) &&
                source_has_word(rewrite, word))) {
        copy_to(rewrite, slice_end(word));
    } else {
        put_name(rewrite, NAME_VARIABLE, word);
    }
}

/* Just past the quoted text that starts at `at`, or else past one byte. */
static const char *past_token(const char *at)
{
    const char *closing = is_one_of(*at, "\"'") ? strchr(at + 1, *at) : NULL;

    return (closing ? closing : at) + 1;
}

static void take_placeholder(struct rewrite *rewrite, const char *end)
{
    while (rewrite->at < end) {
        bool of_npc = take_npc(rewrite, end);

        if (is_word_letter(*rewrite->at))
            take_word(rewrite, of_npc);
        else if (!of_npc)
            copy_to(rewrite, past_token(rewrite->at));
    }
}

static const char *rewritten(struct rewrite *rewrite, const char *text)
{
    const char *end = text + strlen(text);

    rewrite->at = text;
    for (struct slice code; (code = next_placeholder(rewrite->at)).start;) {
        copy_to(rewrite, code.start);
        if (rewrite->only_composes) {
            put(rewrite, slice_of(composed_name(rewrite, code)));
            rewrite->at = slice_end(code);
        } else {
            take_placeholder(rewrite, slice_end(code));
        }
    }
    if (rewrite->at == text)
        return text;
    copy_to(rewrite, end + 1);
    return rewrite->out.items;
}

const char *with_current_names(struct renaming *renaming, const char *text, const char *source)
{
    struct rewrite rewrite = {.renaming = renaming, .source = source};

    return renaming->has_changes ? rewritten(&rewrite, text) : text;
}

const char *with_composed_names(struct renaming *renaming, const char *text)
{
    return rewritten(&(struct rewrite){.renaming = renaming, .only_composes = true}, text);
}

bool to_former_names(struct renaming *renaming, uint32_t number, struct speech *speech)
{
    struct rewrite rewrite = {.renaming = renaming, .goes_back = true, .choices = number};

    speech->speaker = former_name(&rewrite, NAME_NPC, speech->speaker);
    speech->source = rewritten(&rewrite, speech->source);
    return rewrite.choices == 0;
}
