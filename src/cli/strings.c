#include <stdio.h>

#include "base/named_encodings.h"
#include "base/os.h"
#include "base/unicode.h"
#include "check/recording.h"
#include "cli/command.h"
#include "cli/output.h"
#include "lang/translation.h"
#include "play/phrases.h"

enum { LANG, OUTPUT, ENCODING, INTERFACE, SCRIPT, ACTOR };

static const struct option options[] = {
    [LANG] = {"--lang", "CODE", "write or update STORY.CODE.csv beside the dialog"},
    [OUTPUT] = {"--output", "FILE", "write or update that file instead"},
    [ENCODING] = {"--encoding", "NAME", "how the table was saved, if not as Unicode: windows-1251"},
    [INTERFACE] = {"--interface", NULL, "add the program's own words in the player's view"},
    [SCRIPT] = {"--script", NULL, "write a recording script; --output may name a folder"},
    [ACTOR] = {"--actor", "KEY", "only that actor's script: an NPC, You or narration"},
};

static int make_table(struct arena *arena, const char *dialog, struct old_table old,
                      struct merged_table *merged)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    emobet_story *story;
    emobet_status status = emobet_story_open(dialog, problems, &story);

    if (status == EMOBET_OK)
        status = merge_translation(arena, story, old, interface_words, problems, merged);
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
static struct old_table find_old_table(const char *path, const char *beside,
                                       struct named_encoding encoding)
{
    if (path && file_exists(path) && !os_is_stream(path))
        return (struct old_table){.path = path, .encoding = encoding, .is_replaced = true};
    return (struct old_table){.path = beside && file_exists(beside) ? beside : NULL,
                              .encoding = encoding};
}

/* --- Recording scripts --- */

static int open_script(const struct invocation *invocation, struct script *script)
{
    const char *dialog = invocation->operands.items[0];
    emobet_problems *problems = or_exit(emobet_problems_new());
    emobet_story *story;
    emobet_status status = emobet_story_open(dialog, problems, &story);

    if (status == EMOBET_OK && invocation->values[LANG])
        status = translate_story(story, NULL, dialog, invocation->values[LANG], problems);
    if (status == EMOBET_OK)
        status = make_script(invocation->arena, story, problems, script);
    emobet_story_free(story);
    return conclude(status, problems);
}

/* Without --script, the same command line updates that table. */
static bool is_translation(const struct invocation *invocation, const char *path)
{
    struct arena *arena = invocation->arena;
    struct file_names tables = list_translations(arena, invocation->operands.items[0]);

    if (invocation->values[LANG])
        PUSH(arena, tables.list, invocation->values[LANG]);
    path = real_path_or_same(arena, path);
    for (uint32_t i = 0; i < tables.list.count; i++)
        if (strcmp(real_path_or_same(arena, tables.list.items[i]), path) == 0)
            return true;
    return false;
}

static int write_script(const struct invocation *invocation, const char *path, struct slice csv)
{
    if (!path) {
        fwrite(csv.start, 1, csv.length, stdout);
        return EXIT_FINE;
    }
    if (is_translation(invocation, path))
        return input_error("'%s' is a translation's file; write the script to another", path);
    return write_result(path, csv);
}

static int write_folder(const struct invocation *invocation, const struct script *script,
                        const char *folder)
{
    struct arena *arena = invocation->arena;
    const char *only = invocation->values[ACTOR];
    const char **names = script_file_names(arena, script);

    os_make_folders(arena, folder, 0777);
    for (uint32_t i = 0; i < script->actors.list.count; i++) {
        const char *actor = script->actors.list.items[i];
        const char *path =
            arena_format(arena, *file_name(folder) ? "%s/%s" : "%s%s", folder, names[i]);

        if (only && strcmp(only, actor) != 0)
            continue;
        if (write_script(invocation, path, script_as_csv(arena, script, actor)) != EXIT_FINE)
            return EXIT_BAD_INPUT;
        puts(printable(arena, slice_of(path)));
    }
    return EXIT_FINE;
}

static int run_script(const struct invocation *invocation)
{
    const char *actor = invocation->values[ACTOR];
    const char *path = invocation->values[OUTPUT];
    struct script script = {0};
    int status = open_script(invocation, &script);
    const char *actors = "";

    if (status != EXIT_FINE)
        return status;
    if (actor && names_find(&script.actors, slice_of(actor)) == NO_INDEX) {
        for (uint32_t i = 0; i < script.actors.list.count; i++)
            actors = list_with(invocation->arena, actors, ", ", script.actors.list.items[i]);
        return input_error("'%s' has no lines; the actors are: %s", actor, actors);
    }
    if (path && *path && (!*file_name(path) || os_file_facts(path).type == TYPE_FOLDER))
        return write_folder(invocation, &script, path);
    return write_script(invocation, path, script_as_csv(invocation->arena, &script, actor));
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
    if (invocation->values[SCRIPT] && (encoding || invocation->values[INTERFACE]))
        return usage_error(invocation->command, "%s does not go with --script",
                           options[encoding ? ENCODING : INTERFACE].name);
    if (invocation->values[SCRIPT])
        return run_script(invocation);
    if (invocation->values[ACTOR])
        return usage_error(invocation->command, "--actor needs --script");

    const char *dialog = invocation->operands.items[0];
    const char *beside = language ? translation_path(invocation->arena, dialog, language) : NULL;
    const char *path = invocation->values[OUTPUT] ? invocation->values[OUTPUT] : beside;
    struct merged_table merged = {0};
    struct old_table old = find_old_table(path, beside, encoding_named(encoding));

    old.gains_interface = invocation->values[INTERFACE] != NULL;

    int status = make_table(invocation->arena, dialog, old, &merged);

    return status == EXIT_FINE ? write_table(invocation->arena, path, &merged) : status;
}

const struct command strings_command = {
    .name = "strings",
    .operands = "DIALOG",
    .summary = "Write a story's text as CSV, for translators or actors",
    .example = "emobet strings my-story.yaml --lang de",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_strings,
};
