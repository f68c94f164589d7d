#include <stdio.h>

#include "base/encoding.h"
#include "base/os.h"
#include "base/unicode.h"
#include "cli/command.h"
#include "cli/output.h"
#include "lang/translation.h"

enum { LANG, OUTPUT, ENCODING };

static const struct option options[] = {
    [LANG] = {"--lang", "CODE", "write or update STORY.CODE.csv beside the dialog"},
    [OUTPUT] = {"--output", "FILE", "write or update that file instead"},
    [ENCODING] = {"--encoding", "NAME", "how the table was saved, if not as Unicode: windows-1251"},
};

static int make_table(struct arena *arena, const char *dialog, struct old_table old,
                      struct merged_table *merged)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    emobet_story *story;
    emobet_status status = emobet_story_open(dialog, problems, &story);

    if (status == EMOBET_OK)
        status = merge_translation(arena, story, old, problems, merged);
    emobet_story_free(story);
    return conclude(status, problems);
}

static int write_table(struct arena *arena, const char *path, const struct merged_table *merged)
{
    if (!path) {
        fwrite(merged->csv.start, 1, merged->csv.length, stdout);
        return EXIT_FINE;
    }

    if (write_result(path, merged->csv) != EXIT_FINE)
        return EXIT_BAD_INPUT;
    if (!os_is_stream(path))
        printf("%s: %u strings, %u missing, %u stale, %u unused\n",
               printable(arena, slice_of(path)), merged->strings, merged->missing, merged->stale,
               merged->unused);
    return EXIT_FINE;
}

/* The work so far is in the file that is to be written, or else in the one beside the dialog. */
static struct old_table find_old_table(const char *path, const char *beside, const char *encoding)
{
    if (path && file_exists(path) && !os_is_stream(path))
        return (struct old_table){path, encoding, true};
    return (struct old_table){beside && file_exists(beside) ? beside : NULL, encoding, false};
}

static int run_strings(const struct invocation *invocation)
{
    const char *language = invocation->values[LANG];
    const char *encoding = invocation->values[ENCODING];

    if (invocation->operands.count != 1)
        return usage_error(invocation->command, "name one dialog");
    if (language && !is_language(language))
        return usage_error(invocation->command, NOT_A_LANGUAGE, language);
    if (encoding && !is_encoding(encoding))
        return usage_error(invocation->command, "unknown encoding '%s'; 'iconv -l' lists them",
                           encoding);

    const char *dialog = invocation->operands.items[0];
    const char *beside = language ? translation_path(invocation->arena, dialog, language) : NULL;
    const char *path = invocation->values[OUTPUT] ? invocation->values[OUTPUT] : beside;
    struct merged_table merged = {0};
    int status =
        make_table(invocation->arena, dialog, find_old_table(path, beside, encoding), &merged);

    return status == EXIT_FINE ? write_table(invocation->arena, path, &merged) : status;
}

const struct command strings_command = {
    .name = "strings",
    .operands = "DIALOG",
    .summary = "Write a story's text as a CSV table for translators",
    .example = "emobet strings my-story.yaml --lang de",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_strings,
};
