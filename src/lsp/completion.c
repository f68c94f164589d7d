/* Offers all the words that may stand at the cursor. The editor picks those that fit what is typed.
 */
#include "game/queries.h"
#include "lsp/cursor.h"
#include "lsp/requests.h"

/* Sets of words. The writer's own have the bit of their kind of mention. */
enum {
    SCENES = 1 << MENTION_SCENE,
    NPCS = 1 << MENTION_NPC,
    EVENTS = 1 << MENTION_EVENT,
    VARIABLES = 1 << MENTION_VARIABLE | 1 << MENTION_PARAMETER,
    DEFINES = 1 << MENTION_DEFINE,
    IDS = 1 << MENTION_ID,
    YOU = 1 << 16,
    NOBODY = 1 << 17,
    EMOTIONS = 1 << 18,
    BASIC_EMOTIONS = 1 << 19,
    MOODS = 1 << 20,
    STANCES = 1 << 21,
    STEPS = 1 << 22,
    MODIFIERS = 1 << 23,
    OPTION = 1 << 24,
    NPC_QUERIES = 1 << 25,
    GAME_QUERIES = 1 << 26,
    EXPRESSION = VARIABLES | DEFINES | NPCS | NPC_QUERIES | GAME_QUERIES,
};

/* The protocol's CompletionItemKind. */
enum { FUNCTION_ITEM = 3, VARIABLE_ITEM = 6, KEYWORD_ITEM = 14, ENUM_ITEM = 20, EVENT_ITEM = 23 };

struct wanted {
    unsigned words;
    const char *from; /* where the text starts that a word would replace */
    bool is_key;
};

/* --- What may stand at the cursor --- */

static unsigned words_after(struct slice key)
{
    static const struct {
        const char *keys[7];
        unsigned words;
    } values[] = {
        {{"goto", "call", "leave", "start", "entries", "scene", "behaviour"}, SCENES},
        {{"event", "confirms", "disconfirms", "mends"}, EVENTS},
        {{"recall", "forget", "tell"}, EVENTS | NPCS | YOU},
        {{"who"}, NPCS},
        {{"with"}, NPCS | NOBODY},
        {{"by", "to", "told_by"}, NPCS | YOU | NOBODY},
        {{"feel", "emotion", "unknown"}, EMOTIONS},
        {{"stimulus"}, BASIC_EMOTIONS},
        {{"mood"}, MOODS},
        {{"ask"}, VARIABLES},
        {{"if", "while", "require", "set", "expect"}, EXPRESSION},
    };

    for (size_t i = 0; i < COUNT_OF(values); i++)
        for (size_t k = 0; k < COUNT_OF(values[i].keys) && values[i].keys[k]; k++)
            if (slice_is_keyword(key, values[i].keys[k]))
                return values[i].words;
    return 0;
}

static const char *word_start(struct slice text)
{
    const char *at = slice_end(text);

    while (at > text.start && (is_word_letter(at[-1]) || is_digit(at[-1])))
        at--;
    return at;
}

/* The innermost bracket that is still open at the end; or NULL. */
static const char *last_open(struct slice text, char opening, char closing)
{
    size_t closed = 0;

    for (const char *at = slice_end(text); at-- > text.start;) {
        closed += *at == closing;
        if (*at == opening && closed-- == 0)
            return at;
    }
    return NULL;
}

/* A name may hold spaces, so it starts after a comma; a mood may follow its strength. */
static struct wanted wanted_in_list(unsigned words, struct slice list)
{
    const char *at = slice_end(list);

    while (at > list.start && at[-1] != ',')
        at--;
    while (at < slice_end(list) && *at == ' ')
        at++;
    return (struct wanted){words, words == MOODS ? word_start(list) : at, false};
}

static unsigned words_for_query(struct slice name)
{
    static const unsigned by_takes[] = {
        [TAKES_SCENE] = SCENES,      [TAKES_EVENT] = EVENTS, [TAKES_EMOTION] = EMOTIONS,
        [TAKES_PERSON] = NPCS | YOU, [TAKES_MOODS] = MOODS,  [TAKES_BASIC_EMOTION] = BASIC_EMOTIONS,
        [TAKES_STANCE] = STANCES,    [TAKES_ID] = IDS,
    };

    for (const struct query *query = queries; query < queries + query_count; query++)
        if (slice_is_keyword(name, query->name) && query->takes != TAKES_NOTHING &&
            !query_value_count(query))
            return query->takes < COUNT_OF(by_takes) ? by_takes[query->takes] : 0;
    return EXPRESSION;
}

static struct wanted wanted_in_expression(struct slice text)
{
    const char *bracket = last_open(text, '(', ')');
    const char *word = word_start(text);
    struct slice before = slice_between(text.start, bracket ? bracket : text.start);
    unsigned words = words_for_query(slice_between(word_start(before), slice_end(before)));

    if (bracket && words != EXPRESSION)
        return wanted_in_list(words, slice_between(bracket + 1, slice_end(text)));
    if (word > text.start && word[-1] == '.') {
        bool is_number = is_digit(*word_start(slice_between(text.start, word - 1)));

        return (struct wanted){is_number ? 0 : NPC_QUERIES, word, false};
    }
    return (struct wanted){EXPRESSION, word, false};
}

/* After a '?' come arms, which are prose again. */
static struct wanted wanted_in_prose(struct slice text)
{
    const char *brace = last_open(text, '{', '}');
    struct slice inside = brace ? slice_between(brace + 1, slice_end(text)) : text;

    if (!brace || (brace > text.start && brace[-1] == '{') || slice_find(inside, "?"))
        return (struct wanted){0};
    return wanted_in_expression(inside);
}

/* "shop(", but not "Inn (night" */
static bool has_arguments(struct slice jump)
{
    const char *bracket = slice_find(jump, "(");

    return bracket && bracket > jump.start && bracket[-1] != ' ';
}

static struct wanted wanted_in_value(struct slice key, struct slice typed)
{
    unsigned words = words_after(key);
    const char *to = slice_find(typed, " to ");

    if (slice_is_keyword(key, "set") && word_start(typed) == typed.start)
        return (struct wanted){VARIABLES, typed.start, false};
    if (slice_is_keyword(key, "tell") && to)
        return (struct wanted){NPCS, to + strlen(" to "), false};
    if (words == EXPRESSION || (words == SCENES && has_arguments(typed)))
        return wanted_in_expression(typed);
    return words ? wanted_in_list(words, typed) : wanted_in_prose(typed);
}

static unsigned keys_under(const struct cursor *cursor)
{
    bool is_in_step = cursor->depth > 2;

    if (slice_is_keyword(cursor->parent, "likes"))
        return NPCS | YOU;
    if (slice_is_keyword(cursor->parent, "reactions"))
        return EMOTIONS;
    if (!slice_is_keyword(cursor->section, "scenes") || cursor->depth < 2)
        return 0;
    if (is_in_step && slice_is_keyword(cursor->parent, "mood"))
        return MOODS;
    if (is_in_step && slice_is_keyword(cursor->parent, "choice"))
        return cursor->is_item ? YOU | OPTION : MODIFIERS;
    return STEPS | MODIFIERS | NPCS | YOU;
}

static struct wanted wanted_at(const struct analysis *analysis, const struct cursor *cursor)
{
    bool is_in_scene = slice_is_keyword(cursor->section, "scenes");
    bool is_under_scene = is_in_scene && cursor->depth == 2;

    if (cursor->is_in_comment || slice_is_keyword(cursor->section, "vars") ||
        slice_is_keyword(cursor->section, "questions"))
        return (struct wanted){0};
    if (cursor->key.length > 0 && slice_is_keyword(cursor->section, "define"))
        return wanted_in_expression(cursor->typed);
    if (is_in_scene && definition_of(analysis, MENTION_NPC, cursor->key))
        return wanted_in_prose(cursor->typed);
    if (cursor->key.length > 0)
        return wanted_in_value(cursor->key, cursor->typed);
    if (!is_under_scene && words_after(cursor->parent) & ~(unsigned)MOODS)
        return wanted_in_value(cursor->parent, cursor->typed);
    if (slice_find(cursor->typed, "{"))
        return wanted_in_prose(cursor->typed);
    if (keys_under(cursor) == MOODS)
        return wanted_in_list(MOODS, cursor->typed);
    return (struct wanted){keys_under(cursor), cursor->typed.start, true};
}

/* --- The words --- */

struct offers {
    struct arena *arena;
    struct names labels;
    const char *suffix;
    json_t *range, *items;
};

static void offer(struct offers *offers, const char *word, int kind, const char *detail)
{
    if (names_find(&offers->labels, slice_of(word)) != NO_INDEX)
        return;
    names_intern(offers->arena, &offers->labels, slice_of(word));
    json_array_append_new(offers->items, json_pack("{ss si ss s{sO ss+}}", "label", word, "kind",
                                                   kind, "detail", detail, "textEdit", "range",
                                                   offers->range, "newText", word, offers->suffix));
}

static void offer_all(struct offers *offers, const char *const *words, size_t count,
                      const char *detail)
{
    for (size_t i = 0; i < count; i++)
        offer(offers, words[i], ENUM_ITEM, detail);
}

static bool starts_with_scene(struct slice text, const char *scene)
{
    struct slice name;

    return slice_split(&text, '(', &name) && name.length == strlen(scene) &&
           slice_equals(name, scene);
}

/* A parameter can be named in its scene, and in a jump to that. */
static bool is_within_reach(const struct cursor *cursor, const char *scene)
{
    return starts_with_scene(cursor->entry, scene) || starts_with_scene(cursor->typed, scene);
}

static void offer_own_names(struct offers *offers, const struct analysis *analysis,
                            const struct cursor *cursor, unsigned words)
{
    static const struct {
        int kind;
        const char *detail;
    } kinds[] = {
        [MENTION_SCENE] = {FUNCTION_ITEM, "scene"},
        [MENTION_NPC] = {ENUM_ITEM, "cast member"},
        [MENTION_EVENT] = {EVENT_ITEM, "event"},
        [MENTION_VARIABLE] = {VARIABLE_ITEM, "variable"},
        [MENTION_DEFINE] = {VARIABLE_ITEM, "derived value"},
        [MENTION_PARAMETER] = {VARIABLE_ITEM, "parameter"},
        [MENTION_ID] = {ENUM_ITEM, "id"},
    };

    FOR_OCCURRENCES (each, analysis) {
        if (each->is_question && words & NPC_QUERIES)
            offer(offers, each->name, FUNCTION_ITEM, "question");
        if (each->is_definition && !each->is_question && (words >> each->kind) & 1 &&
            (!each->scene || is_within_reach(cursor, each->scene)))
            offer(offers, each->name, kinds[each->kind].kind, kinds[each->kind].detail);
    }
}

static void offer_keywords(struct offers *offers, unsigned words)
{
    for (enum node_kind kind = 0; kind <= NODE_SCENE; kind++)
        if (step_kinds[kind].properties & STEP_KEYWORD &&
            words & (kind == NODE_OPTION ? OPTION : STEPS))
            offer(offers, step_kinds[kind].word, KEYWORD_ITEM, "step");
    for (size_t i = 0; words & STEPS && i < COUNT_OF(line_keywords); i++)
        offer(offers, line_keywords[i], KEYWORD_ITEM, "step");
    for (size_t i = 0; words & MODIFIERS && i < MODIFIER_COUNT; i++)
        offer(offers, modifier_words[i], KEYWORD_ITEM, "beside a step");
    for (size_t i = 0; i < query_count; i++)
        if (words & (queries[i].asks_npc ? NPC_QUERIES : GAME_QUERIES))
            offer(offers, queries[i].name, FUNCTION_ITEM, "query");
    if (words & YOU)
        offer(offers, "You", KEYWORD_ITEM, "the player");
    if (words & NOBODY)
        offer(offers, "nobody", KEYWORD_ITEM, "no one");
}

static void offer_feelings(struct offers *offers, unsigned words)
{
    if (words & EMOTIONS)
        offer_all(offers, emotion_names, EMOTION_COUNT, "emotion");
    for (size_t i = 0; words & BASIC_EMOTIONS && i < BASIC_EMOTION_COUNT; i++)
        offer(offers, basic_emotions[i].words[1], ENUM_ITEM, "emotion");
    if (words & STANCES)
        offer_all(offers, stance_names, STANCE_COUNT, "stance");
    if (words & MOODS) {
        offer_all(offers, octant_names, OCTANT_COUNT, "mood");
        offer_all(offers, wider_names, COUNT_OF(wider_names), "moods");
        offer_all(offers, strength_names, STRENGTH_COUNT, "strength");
    }
}

/* Some mistakes hide all of a file's names. The story is then read again without the likely places:
 * this file's steps, and the line that is being typed. */
static const struct analysis *analysis_with_names(const struct request *request)
{
    struct analysis *analysis = request->analysis;
    struct document *documents = request->workspace->documents;
    uint32_t file = file_with_identity(analysis, request->document->identity);

    FOR_OCCURRENCES (each, analysis)
        if (each->file == file)
            return analysis;

    struct document *draft = add_draft(request->arena, &documents, request->document);
    uint32_t line = line_number_at(request->document, request->range.start);

    document_replace(draft, document_line(draft, line), slice_of(""));
    blank_steps(draft);
    return analyse_in(request->arena, documents, analysis->path);
}

json_t *answer_completion(struct request *request)
{
    const char *at = request->range.start;
    const struct analysis *analysis = analysis_with_names(request);
    struct cursor cursor = cursor_at(request->document, at);
    struct wanted wanted = wanted_at(analysis, &cursor);

    if (!wanted.words)
        return NULL;

    struct offers offers = {
        .arena = request->arena,
        .suffix = wanted.is_key && at[strcspn(at, ":\r\n")] != ':' ? ": " : "",
        .range = to_range(request->document, slice_between(wanted.from, at)),
        .items = json_array(),
    };

    offer_own_names(&offers, analysis, &cursor, wanted.words);
    offer_keywords(&offers, wanted.words);
    offer_feelings(&offers, wanted.words);
    json_decref(offers.range);
    return offers.items;
}
