#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/os.h"
#include "base/spelling.h"
#include "cli/command.h"

static const struct command *const commands[] = {
    &play_command,  &roam_command,    &new_command,        &check_command,   &test_command,
    &tune_command,  &explore_command, &graph_command,      &strings_command, &export_command,
    &npc_command,   &town_command,    &experiment_command, &sweep_command,   &study_command,
    &model_command, &lsp_command};

static int print_overview(void)
{
    puts("Usage: emobet [COMMAND] [OPTION...] [FILE...]\n"
         "A text RPG whose characters answer from how they feel and what they "
         "remember.\n\nCommands:");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        printf("  %-16s%s\n", commands[i]->name, commands[i]->summary);
    puts("\nWith no command, emobet plays:");
    print_options(&play_command);
    puts("\nSee 'emobet COMMAND --help', 'man 6 emobet' and 'man 5 emobet-dialog'.");
    return EXIT_FINE;
}

static bool is_any_of(const char *word, const char *one, const char *other)
{
    return strcmp(word, one) == 0 || strcmp(word, other) == 0;
}

static int dispatch(int count, char **arguments)
{
    const char *first = count > 0 ? arguments[0] : "";
    struct guess guess = {.typed = slice_of(first)};

    if (is_any_of(first, "--help", "-h") || strcmp(first, "help") == 0)
        return print_overview();
    if (is_any_of(first, "--version", "-V")) {
        puts("emobet " PACKAGE_VERSION);
        return EXIT_FINE;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(first, commands[i]->name) == 0)
            return run_command(commands[i], count - 1, arguments + 1);
        guess_offer(&guess, commands[i]->name);
    }
    if (guess.best && !strpbrk(first, "./") && !file_exists(first))
        return usage_error(NULL, "unknown command '%s'; did you mean '%s'?", first, guess.best);
    return run_command(&play_command, count, arguments);
}

static void *allocate_or_exit(size_t size)
{
    return or_exit(malloc(size));
}

int main(int argc, char **argv)
{
    /* So that no caller of jansson has to check: a report or a save is whole, or the program stops.
     */
    json_set_alloc_funcs(allocate_or_exit, free);
    os_start(argc, argv);

    int status = dispatch(argc - 1, argv + 1);

    if (fflush(stdout) != 0 || ferror(stdout))
        return input_error("cannot write the output: %s", error_text(errno));
    return status;
}
