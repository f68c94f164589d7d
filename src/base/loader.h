/* What every reader shares: memory, and somewhere to report. A reader that
 * meets a bad value reports it and carries on with a harmless one, so the
 * writer sees every mistake in one run. One error fails the load. */
#ifndef BASE_LOADER_H
#define BASE_LOADER_H

#include "base/source.h"
#include "base/spelling.h"
#include "emobet.h"

/* Told of each source just before it is read, even one that is missing. */
struct file_listener {
    void (*hear)(const char *path, void *context);
    void *context;
};

/* A corrected line that is beyond doubt. */
struct mend {
    const struct source *source;
    uint32_t line;
    const char *text;
};

struct mends {
    VECTOR(struct mend) list;
};

struct loader {
    struct arena *kept;   /* outlives the load */
    struct arena scratch; /* does not */
    emobet_problems *problems;
    const emobet_files *files; /* NULL for the disk */
    struct file_listener listener;
    size_t errors;
    struct mends *mends; /* NULL unless they are wanted; then errors have no limit */
    bool is_checking;    /* so it also warns of what a sound story may have on purpose */
    bool may_lack_names; /* a line that could not be read may have defined one */
    bool is_trial;       /* of a correction, so it tries no further ones */
    jmp_buf escape;
};

/* `work` is cut short when memory runs out or errors pass their limit, so it
 * must hold nothing that the two arenas do not free. */
emobet_status loader_run(struct arena *kept, emobet_problems *problems,
                         void (*work)(struct loader *, void *), void *subject);

/* Ends a load that has reported an error. */
_Noreturn void loader_give_up(struct loader *loader);

void report(struct loader *loader, struct place at, const char *format, ...) PRINTF_LIKE(3, 4);
/* `fix` is the whole corrected line, or NULL. */
void report_fix(struct loader *loader, struct place at, const char *fix, const char *format, ...)
    PRINTF_LIKE(4, 5);
void report_warning(struct loader *loader, struct place at, const char *format, ...)
    PRINTF_LIKE(3, 4);
void report_warning_fix(struct loader *loader, struct place at, const char *fix, const char *format,
                        ...) PRINTF_LIKE(4, 5);
/* "`what` 'typed'", then the guess and its corrected line; or `otherwise`, if not NULL. */
void report_unknown(struct loader *loader, struct place at, const char *what,
                    const struct guess *guess, const char *otherwise);

/* Returns `fix`, having marked it as the only plausible reading of the line of `at`. */
const char *sure_fix(struct loader *loader, struct place at, const char *fix);
/* The line of `at`, with `length` bytes there replaced; NULL if it is too long to show. */
const char *line_with(struct loader *loader, struct place at, size_t length, const char *text);
/* "a, b or c" */
const char *list_in_words(struct loader *loader, const char *const *words, size_t count);

/* As keyword_index(), but an unknown word is reported as "`what` 'word'". */
uint32_t read_keyword(struct loader *loader, struct place at, struct slice word, const char *what,
                      const char *const *keywords, size_t count);

#endif
