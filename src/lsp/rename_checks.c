/* Looks for what a rename would break: in its story, and in other files that use the story's. */
#include "base/files.h"
#include "lsp/rename.h"
#include "roam/world_config.h"

static size_t count_problems(const struct analysis *analysis, bool only_errors)
{
    const emobet_problem *problem;
    size_t count = 0;

    for (size_t i = 0; (problem = emobet_problems_get(analysis->problems, i)); i++)
        count += problem->is_error || !only_errors;
    return count;
}

static bool has_problem_at(const struct analysis *analysis, const emobet_problem *wanted)
{
    const emobet_problem *problem;

    for (size_t i = 0; (problem = emobet_problems_get(analysis->problems, i)); i++)
        if (problem->line == wanted->line && problem->is_error == wanted->is_error &&
            strcmp(problem->file, wanted->file) == 0)
            return true;
    return false;
}

/* Messages may hold the name, so they are counted and not compared. */
static const char *find_new_problem(const struct rename *rename, const struct analysis *before,
                                    const struct analysis *after)
{
    const emobet_problem *problem = emobet_problems_get(after->problems, 0);

    if (count_problems(after, true) <= count_problems(before, true) &&
        count_problems(after, false) <= count_problems(before, false))
        return NULL;
    for (size_t i = 1; has_problem_at(before, problem) && emobet_problems_get(after->problems, i);)
        problem = emobet_problems_get(after->problems, i++);
    return arena_format(rename->arena, "'%s' would bring a problem: %s:%u: %s", rename->name,
                        file_name(problem->file), problem->line, problem->message);
}

static const struct occurrence *next_name(const struct analysis *analysis, uint32_t *index)
{
    while (*index < analysis->occurrences.count)
        if (analysis->occurrences.items[(*index)++].kind != MENTION_OLD_NAME)
            return &analysis->occurrences.items[*index - 1];
    return NULL;
}

/* A story can load and yet mean something else, as when a variable comes to hide a query. */
static const char *find_changed_meaning(const struct rename *rename, const struct analysis *after)
{
    for (uint32_t i = 0, k = 0;;) {
        const struct occurrence *was = next_name(rename->analysis, &i);
        const struct occurrence *now = next_name(after, &k);

        if (!was && !now)
            return NULL;
        if (was && now && was->kind == now->kind &&
            strcmp(now->name, names_the_same(was, rename->old) ? rename->name : was->name) == 0)
            continue;
        now = now ? now : was;
        return arena_format(rename->arena, "'%s' would change the meaning of %s:%u", rename->name,
                            file_name(now->at.source->path), now->at.line);
    }
}

static bool is_compared(const struct document *document, const char *at, size_t length)
{
    const char *before = at;
    const char *after = at + length + strspn(at + length, "\\\"' ");

    while (before > document->text.start && is_one_of(before[-1], "\\\"' "))
        before--;
    return is_one_of(at[length], "\\\"'") &&
           (starts_with(after, "==") || starts_with(after, "!=") ||
            (before > document->text.start && before[-1] == '='));
}

/* Queries give NPCs and events as text, and the compiler cannot know which texts are names. */
static const char *find_name_as_text(const struct rename *rename, struct analysis *after)
{
    const char *name = rename->old->name;
    uint32_t npc = names_find(&after->story->npc_names, slice_of(rename->name));

    if (rename->old->kind != MENTION_EVENT &&
        (rename->old->kind != MENTION_NPC ||
         strcmp(story_person_name(after->story, npc), rename->name) != 0))
        return NULL;
    for (uint32_t file = 0; file < after->files.count; file++) {
        struct document *document = document_of(after, file);

        for (const char *at = document->text.start; *name && (at = strstr(at, name)); at++)
            if (!is_table(document->path) && is_compared(document, at, strlen(name)))
                return arena_format(
                    rename->arena, "%s:%u has '%s' as a text, which may mean it; change that first",
                    file_name(document->path), line_number_at(document, at) + 1, name);
    }
    return NULL;
}

/* --- Other stories, worlds, experiments and tests --- */

static bool may_use_story(const struct rename *rename, const struct document *other)
{
    const struct analysis *analysis = rename->analysis;

    for (uint32_t file = 0; file < analysis->files.count; file++)
        if (may_name_file(other, analysis->files.items[file].identity))
            return file_with_identity(analysis, other->identity) == NO_INDEX;
    return false;
}

/* Whether it has the name both in a file that is edited and in one that is not. */
static bool would_be_split(const struct rename *rename, const struct analysis *other)
{
    bool has[2] = {false, false};

    FOR_OCCURRENCES (each, other)
        if (each->kind == rename->old->kind && strcmp(each->name, rename->old->name) == 0)
            has[file_with_identity(rename->analysis, other->files.items[each->file].identity) ==
                NO_INDEX] = true;
    return has[0] && has[1];
}

/* A world plays some scenes by their names alone, and does without them if they are gone. */
static bool is_cue_of(const struct rename *rename, const struct analysis *other)
{
    return other->kind == FILE_WORLD && rename->old->kind == MENTION_SCENE &&
           file_with_identity(other, rename->analysis->files.items[0].identity) != NO_INDEX &&
           keyword_index(slice_of(rename->old->name), cue_names, CUE_COUNT) != NO_INDEX;
}

static const char *find_harm_to(const struct rename *rename, const char *path)
{
    struct analysis *before = analyse_in(rename->arena, rename->workspace->documents, path);

    if (would_be_split(rename, before) || is_cue_of(rename, before))
        return arena_format(rename->arena, "%s shares '%s' with this story, and would lose it",
                            file_name(path), rename->old->name);
    return find_new_problem(rename, before, analyse_in(rename->arena, rename->drafts, path));
}

const char *find_harm(const struct rename *rename)
{
    struct analysis *after = analyse_in(rename->arena, rename->drafts, rename->analysis->path);
    struct neighbours others =
        neighbours_of(rename->arena, rename->workspace, document_of(rename->analysis, 0));
    const char *harm = find_new_problem(rename, rename->analysis, after);

    if (!harm && !after->story)
        return "the story would no longer load";
    harm = harm ? harm : find_changed_meaning(rename, after);
    harm = harm ? harm : find_name_as_text(rename, after);
    for (uint32_t i = 0; !harm && i < others.list.count; i++)
        if (may_use_story(rename, others.list.items[i]))
            harm = find_harm_to(rename, others.list.items[i]->path);
    return harm;
}
