/* Puts new numbers into the text of a story's files, and changes no other byte. */
#include <stdlib.h>

#include "base/files.h"
#include "base/pasted.h"
#include "base/unicode.h"
#include "check/tuner.h"

struct change {
    const struct number *number;
    double value;
};

struct rewriter {
    struct loader *loader;
    struct tuning *tuning;
    const struct change *next, *end;
};

static int by_place(const void *one, const void *other)
{
    const struct number *a = ((const struct change *)one)->number;
    const struct number *b = ((const struct change *)other)->number;

    if (a->file != b->file)
        return a->file < b->file ? -1 : 1;
    return (a->at.offset > b->at.offset) - (a->at.offset < b->at.offset);
}

/* A place is in the text as it was read, with accents composed and no-break spaces made plain.
 * `line` has them as they were typed. */
static const char *same_spot(struct arena *arena, struct slice line, struct place at)
{
    size_t wanted = count_characters(slice_between(place_line(at).start, place_text(at)));
    const char *spot = line.start;

    for (size_t passed = 0; passed < wanted && spot < slice_end(line);) {
        for (; passed < wanted && spot < slice_end(line); passed++)
            spot += first_character(slice_between(spot, slice_end(line))).size;
        passed = count_characters(
            composed(arena, slice_of(arena_text(arena, line.start, (size_t)(spot - line.start)))));
    }
    return spot;
}

static bool next_is_in(const struct rewriter *rewriter, uint32_t file)
{
    return rewriter->next < rewriter->end && rewriter->next->number->file == file;
}

/* Takes all the changes of the next line. */
static const char *rewrite_line(struct rewriter *rewriter, struct slice line)
{
    struct arena *arena = rewriter->loader->kept;
    const struct number *first = rewriter->next->number;
    const char *copied = line.start;
    const char *text = "";

    while (next_is_in(rewriter, first->file) && rewriter->next->number->at.line == first->at.line) {
        const struct change *change = rewriter->next++;
        const char *spot = same_spot(arena, line, change->number->at);

        text = arena_format(arena, "%s%.*s%s%s", text,
                            SLICE_ARGS(slice_between(copied, MAX(spot, copied))),
                            change->number->length ? "" : " ", decimal_exact(change->value).text);
        copied = MIN(spot + change->number->length, slice_end(line));
    }
    return arena_format(arena, "%s%.*s", text, SLICE_ARGS(slice_between(copied, slice_end(line))));
}

static struct mends rewrite_lines(struct rewriter *rewriter, const struct source *source)
{
    struct arena *arena = rewriter->loader->kept;
    uint32_t file = rewriter->next->number->file;
    struct place at = source_start(source);
    struct mends mends = {0};

    while (next_is_in(rewriter, file)) {
        for (const char *end;
             at.line < rewriter->next->number->at.line && (end = strchr(place_text(at), '\n'));)
            at = place_moved(at, end + 1);

        const char *text = rewrite_line(rewriter, place_line(at));

        PUSH(arena, mends.list, (struct mend){source, at.line, text});
        PUSH(arena, rewriter->tuning->lines,
             (struct changed_line){source->path, at.line, place_line(at), slice_of(text)});
    }
    return mends;
}

static struct rewritten_file rewrite_file(struct rewriter *rewriter, const struct numbers *numbers)
{
    struct loader *loader = rewriter->loader;
    const struct number *first = rewriter->next->number;
    const struct number_file *known = &numbers->files.items[first->file];
    struct rewritten_file file = {.path = known->path,
                                  .identity = numbers->identities.list.items[first->file]};
    struct place whole = {first->at.source, 0, 0};
    const struct source *source =
        read_exact_source(loader, file.path, &whole, (struct fallback){0});

    file.before.start = read_bytes(loader, file.path, whole, &file.before.length);
    if (os_file_facts(file.identity).stamp != known->stamp)
        report(loader, whole, "this file was changed during the search; tune again");
    if (loader->errors)
        loader_give_up(loader);

    struct mends mends = rewrite_lines(rewriter, source);

    file.after = with_mends(loader, file.before, &mends);
    return file;
}

struct rewritten_files rewrite_files(struct loader *loader, const struct numbers *numbers,
                                     const double *setting, struct tuning *tuning)
{
    struct change *changes = NEW_ARRAY(&loader->scratch, struct change, numbers->list.count + 1);
    struct rewritten_files files = {0};

    for (uint32_t i = 0; i < numbers->list.count; i++)
        if (setting[i] != numbers->list.items[i].written)
            changes[tuning->numbers_changed++] =
                (struct change){&numbers->list.items[i], setting[i]};
    qsort(changes, tuning->numbers_changed, sizeof *changes, by_place);

    struct rewriter rewriter = {loader, tuning, changes, changes + tuning->numbers_changed};

    while (rewriter.next < rewriter.end)
        PUSH(&loader->scratch, files.list, rewrite_file(&rewriter, numbers));
    return files;
}

static bool write_file(struct loader *loader, const char *path, struct slice content,
                       const char *what)
{
    struct source source = {path, "", 0};
    int error = os_replace_file(path, content);

    if (error)
        report(loader, (struct place){&source, 0, 0}, "cannot %s this file: %s", what,
               error_text(error));
    return !error;
}

void write_files(struct loader *loader, const struct rewritten_files *files)
{
    const struct rewritten_file *list = files->list.items;
    uint32_t written = 0;

    while (written < files->list.count &&
           write_file(loader, list[written].path, list[written].after, "write"))
        written++;
    for (uint32_t i = 0; written < files->list.count && i < written; i++)
        write_file(loader, list[i].path, list[i].before, "restore");
}
