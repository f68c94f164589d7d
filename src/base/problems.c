#include "base/problems.h"

#include <stdlib.h>

#include "base/unicode.h"

/* How much of a long line is shown on either side of the caret, in bytes. */
enum { EXCERPT_REACH = 160 };

struct emobet_problems {
    struct arena arena;
    emobet_problem items[MAX_PROBLEMS];
    size_t count;
    bool overflowed;
    struct unsaved_files unsaved;
};

emobet_problems *emobet_problems_new(void)
{
    return calloc(1, sizeof(emobet_problems));
}

const emobet_problem *emobet_problems_get(const emobet_problems *problems, size_t index)
{
    return problems && index < problems->count ? &problems->items[index] : NULL;
}

void emobet_problems_free(emobet_problems *problems)
{
    if (problems)
        arena_free(&problems->arena);
    free(problems);
}

bool problems_overflowed(const emobet_problems *problems)
{
    return problems->overflowed;
}

void problems_use_unsaved(emobet_problems *problems, struct unsaved_files files)
{
    problems->unsaved = files;
}

struct slice unsaved_text(const emobet_problems *problems, const char *path)
{
    return problems && problems->unsaved.text_of
               ? problems->unsaved.text_of(path, problems->unsaved.context)
               : (struct slice){0};
}

static void quote_source(struct arena *arena, struct place place, emobet_problem *problem)
{
    struct slice line = place_line(place);
    const char *caret = place_text(place);
    const char *start = caret - MIN(caret - line.start, EXCERPT_REACH);
    const char *end = caret + MIN(slice_end(line) - caret, EXCERPT_REACH);

    while (is_continuation_byte(*start))
        start--;
    while (is_continuation_byte(*end))
        end++;

    const char *before = arena_format(arena, "%s%s", start > line.start ? "..." : "",
                                      printable(arena, slice_between(start, caret)));

    problem->line = place.line;
    problem->column = (unsigned)count_characters(slice_between(line.start, caret)) + 1;
    problem->caret = strlen(before);
    problem->excerpt =
        arena_format(arena, "%s%s%s", before, printable(arena, slice_between(caret, end)),
                     end < slice_end(line) ? "..." : "");
}

static emobet_problem describe(struct arena *arena, struct raw_problem raw_problem)
{
    emobet_problem problem = {
        .is_error = raw_problem.is_error,
        .file = printable(arena, slice_of(raw_problem.at.source->path)),
        .message = printable(arena, slice_of(raw_problem.message)),
        .fix = raw_problem.fix ? printable(arena, slice_of(raw_problem.fix)) : NULL,
    };

    if (raw_problem.at.line)
        quote_source(arena, raw_problem.at, &problem);
    return problem;
}

static int compare_places(const emobet_problem *a, const emobet_problem *b)
{
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    return (a->column > b->column) - (a->column < b->column);
}

/* Two reports of one mistake can differ in words and still offer the same correction. */
static bool says_the_same(const emobet_problem *a, const emobet_problem *b)
{
    return strcmp(a->message, b->message) == 0 || (a->fix && b->fix && strcmp(a->fix, b->fix) == 0);
}

/* Files keep the order of their first problem; within one, places ascend. */
static void insert(emobet_problems *problems, emobet_problem problem)
{
    size_t at = problems->count;

    for (size_t i = 0; i < problems->count; i++) {
        const emobet_problem *other = &problems->items[i];

        if (strcmp(other->file, problem.file) != 0)
            continue;
        int order = compare_places(&problem, other);

        if (order == 0 && says_the_same(other, &problem))
            return;
        at = order < 0 ? i : i + 1;
        if (order < 0)
            break;
    }
    memmove(&problems->items[at + 1], &problems->items[at],
            (problems->count - at) * sizeof problem);
    problems->items[at] = problem;
    problems->count++;
}

static bool drop_a_warning(emobet_problems *problems)
{
    for (size_t i = problems->count; i-- > 0;) {
        if (!problems->items[i].is_error) {
            memmove(&problems->items[i], &problems->items[i + 1],
                    (--problems->count - i) * sizeof(emobet_problem));
            return true;
        }
    }
    return false;
}

static void keep(emobet_problems *problems, struct raw_problem raw_problem)
{
    if (problems->count == MAX_PROBLEMS) {
        problems->overflowed = true;
        if (!raw_problem.is_error || !drop_a_warning(problems))
            return;
    }
    insert(problems, describe(&problems->arena, raw_problem));
}

bool problems_add(emobet_problems *problems, struct raw_problem raw_problem)
{
    jmp_buf escape;

    if (!problems)
        return true;
    problems->arena.escape = &escape;
    if (setjmp(escape) != 0) {
        problems->arena.escape = NULL;
        return false;
    }
    keep(problems, raw_problem);
    problems->arena.escape = NULL;
    return true;
}

emobet_status refuse(emobet_problems *problems, const char *path, const char *message)
{
    struct source source = {path, "", 0};

    return problems_add(problems, (struct raw_problem){true, {&source, 0, 0}, message, NULL})
               ? EMOBET_BAD_INPUT
               : EMOBET_NO_MEMORY;
}

static void free_problems(void *problems)
{
    emobet_problems_free(problems);
}

emobet_problems *kept_problems(struct arena *arena)
{
    emobet_problems *problems = or_escape(arena, emobet_problems_new());

    arena_defer(arena, free_problems, problems);
    return problems;
}
