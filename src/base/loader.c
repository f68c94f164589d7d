#include "base/loader.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/problems.h"
#include "base/unicode.h"

enum { ESCAPE_GIVEN_UP = ESCAPE_NO_MEMORY + 1, LONGEST_FIX = 2000, LONGEST_QUOTE = 80 };

static emobet_status run_guarded(struct loader *loader, void (*work)(struct loader *, void *),
                                 void *subject)
{
    switch (setjmp(loader->escape)) {
    case 0:
        work(loader, subject);
        return loader->errors ? EMOBET_BAD_INPUT : EMOBET_OK;
    case ESCAPE_NO_MEMORY:
        return EMOBET_NO_MEMORY;
    default:
        return EMOBET_BAD_INPUT;
    }
}

emobet_status loader_run(struct arena *kept, emobet_problems *problems,
                         void (*work)(struct loader *, void *), void *subject)
{
    struct loader loader = {.kept = kept, .problems = problems};
    jmp_buf *outer = kept->escape;

    kept->escape = loader.scratch.escape = &loader.escape;

    emobet_status status = run_guarded(&loader, work, subject);

    arena_free(&loader.scratch);
    kept->escape = outer;
    return status;
}

PRINTF_LIKE(3, 0)
static bool record(struct loader *loader, struct raw_problem raw_problem, const char *format,
                   va_list arguments)
{
    char message[MESSAGE_SIZE];

    vsnprintf(message, sizeof message, format, arguments);
    raw_problem.message = message;
    loader->errors += raw_problem.is_error;
    return problems_add(loader->problems, raw_problem);
}

_Noreturn void loader_give_up(struct loader *loader)
{
    longjmp(loader->escape, ESCAPE_GIVEN_UP);
}

static void stop_if_hopeless(struct loader *loader, bool recorded)
{
    if (!recorded)
        arena_exhausted(&loader->scratch);

    /* A mistake that is met again counts again, but is listed once. */
    if (loader->errors > MAX_PROBLEMS && !loader->mends &&
        (!loader->problems || problems_overflowed(loader->problems)))
        loader_give_up(loader);
}

void report(struct loader *loader, struct place at, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    bool recorded = record(loader, (struct raw_problem){true, at, NULL, NULL}, format, arguments);
    va_end(arguments);
    stop_if_hopeless(loader, recorded);
}

void report_fix(struct loader *loader, struct place at, const char *fix, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    bool recorded = record(loader, (struct raw_problem){true, at, NULL, fix}, format, arguments);
    va_end(arguments);
    stop_if_hopeless(loader, recorded);
}

void report_warning(struct loader *loader, struct place at, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    bool recorded = record(loader, (struct raw_problem){false, at, NULL, NULL}, format, arguments);
    va_end(arguments);
    stop_if_hopeless(loader, recorded);
}

void report_warning_fix(struct loader *loader, struct place at, const char *fix, const char *format,
                        ...)
{
    va_list arguments;

    va_start(arguments, format);
    bool recorded = record(loader, (struct raw_problem){false, at, NULL, fix}, format, arguments);
    va_end(arguments);
    stop_if_hopeless(loader, recorded);
}

void report_unknown(struct loader *loader, struct place at, const char *what,
                    const struct guess *guess, const char *otherwise)
{
    struct slice typed = {guess->typed.start, MIN(guess->typed.length, LONGEST_QUOTE)};
    bool stands_there = strncmp(place_text(at), guess->typed.start, guess->typed.length) == 0;

    if (guess->best)
        report_fix(loader, at,
                   stands_there ? line_with(loader, at, guess->typed.length, guess->best) : NULL,
                   "%s '%.*s'; did you mean '%s'?", what, SLICE_ARGS(typed), guess->best);
    else
        report(loader, at, "%s '%.*s'%s%s", what, SLICE_ARGS(typed), otherwise ? "; " : "",
               otherwise ? otherwise : "");
}

const char *sure_fix(struct loader *loader, struct place at, const char *fix)
{
    /* A NUL would have cut the corrected line short. */
    if (fix && loader->mends && !find_control(place_line(at)))
        PUSH(loader->kept, loader->mends->list,
             (struct mend){at.source, at.line, arena_text(loader->kept, fix, strlen(fix))});
    return fix;
}

const char *line_with(struct loader *loader, struct place at, size_t length, const char *text)
{
    struct slice line = place_line(at);
    struct slice before = slice_between(line.start, place_text(at));

    if (line.length > LONGEST_FIX || before.length + length > line.length)
        return NULL;

    struct slice after = slice_between(place_text(at) + length, slice_end(line));

    return arena_format(&loader->scratch, "%.*s%s%.*s", SLICE_ARGS(before), text,
                        SLICE_ARGS(after));
}

const char *list_in_words(struct loader *loader, const char *const *words, size_t count)
{
    const char *list = words[0];

    for (size_t i = 1; i < count; i++)
        list =
            arena_format(&loader->scratch, "%s%s%s", list, i + 1 < count ? ", " : " or ", words[i]);
    return list;
}

uint32_t read_keyword(struct loader *loader, struct place at, struct slice word, const char *what,
                      const char *const *keywords, size_t count)
{
    uint32_t index = keyword_index(word, keywords, count);
    struct guess guess = {.typed = word};

    if (index != NO_INDEX)
        return index;
    guess_offer_all(&guess, keywords, count);
    report_unknown(
        loader, at, what, &guess,
        arena_format(&loader->scratch, "expected %s", list_in_words(loader, keywords, count)));
    return NO_INDEX;
}
