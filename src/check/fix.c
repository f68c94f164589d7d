/* `emobet check --fix`. The readers find the corrections, with sure_fix(); this writes them. */

#include "base/encoding.h"
#include "base/files.h"
#include "base/os.h"
#include "check/check.h"
#include "compile/open.h"
#include "yaml/whitespace.h"

struct round {
    const char *path;
    const struct fix_request *request;
    struct mends found;
    bool changed;
};

bool has_story_ending(const char *path)
{
    static const char *const endings[] = {".yaml", ".yml", ".json"};
    const char *dot = strrchr(path, '.');

    return dot && keyword_index(slice_of(dot), endings, COUNT_OF(endings)) != NO_INDEX;
}

/* A file that needs mending may not parse, so it is judged by its name and its outermost lines.
 * Any one sign could be chance: a Makefile may have an "include:". */
static bool is_plainly_a_story(const struct source *source)
{
    size_t outermost = SIZE_MAX;
    long known_less_unknown = 0;
    bool has_scenes = false;

    for (struct line_walk walk = {.rest = source_text(source)}; next_line(&walk);) {
        const char *start = slice_end(walk.indent) + strspn(slice_end(walk.indent), "{\"' ");
        struct slice key = word_at(start);
        bool is_key = slice_end(key)[strspn(slice_end(key), "\"' ")] == ':';

        if (key.length == 0 || walk.indent.length > outermost)
            continue;
        outermost = walk.indent.length;
        known_less_unknown += is_key && (is_story_key(key) || is_npc_key(key)) ? 1 : -1;
        has_scenes |= is_key && slice_is_keyword(key, "scenes");
    }
    return has_story_ending(source->path) + (known_less_unknown > 0) + has_scenes >= 2;
}

/* By real paths, so that neither ".." nor a link leads out of the folder. */
bool is_in_folder_of(struct loader *loader, const char *path, const char *identity)
{
    const char *here = arena_format(&loader->scratch, "%.*s.", SLICE_ARGS(folder_part(path)));
    const char *folder = file_identity(loader, here);
    size_t length = strlen(folder);

    return starts_with(identity, folder) && (identity[length] == '/' || folder[length - 1] == '/');
}

static bool is_within_reach(struct loader *loader, const struct round *round, const char *identity)
{
    if (is_in_folder_of(loader, round->path, identity))
        return true;
    for (size_t i = 0; i < round->request->named_count; i++)
        if (strcmp(file_identity(loader, round->request->named[i]), identity) == 0)
            return true;
    return false;
}

/* In the order of their lines. Of two for one line the later wins, because a
 * file's tabs are found last and must all go at once. */
struct mends mends_in_order(struct loader *loader, const struct mends *found)
{
    const struct source *source = found->list.items[0].source;
    uint32_t last = place_moved(source_start(source), source->text + source->length).line;
    const char **texts = NEW_ARRAY(&loader->scratch, const char *, last + 1);
    struct mends mends = {0};

    for (uint32_t i = 0; i < found->list.count; i++)
        texts[found->list.items[i].line] = found->list.items[i].text;
    for (uint32_t line = 1; line <= last; line++)
        if (texts[line])
            PUSH(&loader->scratch, mends.list, (struct mend){source, line, texts[line]});
    return mends;
}

static bool write_file(struct loader *loader, struct place file, const struct mends *mends)
{
    const char *path = file.source->path;
    struct slice old = {0};

    old.start = read_bytes(loader, path, file, &old.length);
    if (!old.start)
        return false;

    int error = os_replace_file(path, with_mends(loader, old, mends));
    if (error)
        report(loader, file, "cannot mend this file: %s", error_text(error));
    return !error;
}

static void mend_file(struct loader *loader, struct round *round, const char *identity,
                      const struct mends *found)
{
    struct place file = {found->list.items[0].source, 0, 0};
    struct mends mends = mends_in_order(loader, found);

    if (!is_plain_file(identity))
        return;
    if (!is_plainly_a_story(file.source)) {
        report_warning(loader, file,
                       "--fix leaves this file alone, since it is not plainly a story or an NPC");
    } else if (!is_within_reach(loader, round, identity)) {
        report_warning(loader, file,
                       "--fix leaves this file alone, since it is outside the folder of '%s'; name "
                       "it too to mend it",
                       round->path);
    } else if (write_file(loader, file, &mends)) {
        round->changed = true;
        for (uint32_t i = 0; i < mends.list.count; i++)
            round->request->tell(&mends.list.items[i], round->request->context);
    }
}

/* One file may have been read twice, and by two paths. */
static void mend_files(struct loader *loader, void *subject)
{
    struct round *round = subject;
    struct names files = {0};
    struct mends *by_file = NEW_ARRAY(&loader->scratch, struct mends, round->found.list.count);
    uint32_t file = 0;

    for (uint32_t i = 0; i < round->found.list.count; i++) {
        const struct mend *mend = &round->found.list.items[i];

        if (i == 0 || mend->source != mend[-1].source)
            file = names_intern(&loader->scratch, &files,
                                slice_of(file_identity(loader, mend->source->path)));
        PUSH(&loader->scratch, by_file[file].list, *mend);
    }
    for (file = 0; file < files.list.count; file++)
        mend_file(loader, round, files.list.items[file], &by_file[file]);
}

/* A round mends every line that it can. */
emobet_status fix_path(const char *path, const struct fix_request *request,
                       emobet_problems *problems)
{
    emobet_status status = EMOBET_OK;

    /* What is read from a pipe would be lost to the check that follows. */
    bool changed = !is_table(path) && is_plain_file(path);

    for (int count = 0; changed && status != EMOBET_NO_MEMORY && count < MOST_FIX_ROUNDS; count++) {
        struct arena arena = {0};
        struct round round = {.path = path, .request = request};

        status = find_mends(&arena, path, NULL, &round.found);
        if (status != EMOBET_NO_MEMORY)
            status = loader_run(&arena, problems, mend_files, &round);
        changed = round.changed;
        arena_free(&arena);
    }
    return status;
}
