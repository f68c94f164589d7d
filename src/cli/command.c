#include "cli/command.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/decimal.h"
#include "base/problems.h"
#include "base/spelling.h"
#include "base/unicode.h"

enum { HELP_COLUMN = 18 };

PRINTF_LIKE(1, 0) static void print_error(const char *format, va_list arguments)
{
    char message[MESSAGE_SIZE];
    struct arena arena = {0};

    vsnprintf(message, sizeof message, format, arguments);
    fflush(stdout);
    fprintf(stderr, "emobet: error: %s\n", printable(&arena, slice_of(message)));
    arena_free(&arena);
}

int usage_error(const struct command *command, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try 'emobet %s%s--help'.\n", command ? command->name : "", command ? " " : "");
    return EXIT_USAGE;
}

int input_error(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
    return EXIT_BAD_INPUT;
}

void print_options(const struct command *command)
{
    int column = HELP_COLUMN;

    for (size_t i = 0; i < command->option_count; i++)
        if (command->options[i].value_name)
            column = MAX(column, snprintf(NULL, 0, "  %s %s ", command->options[i].name,
                                          command->options[i].value_name));
    for (size_t i = 0; i < command->option_count; i++) {
        const struct option *option = &command->options[i];
        int used = printf("  %s %s", option->name, option->value_name ? option->value_name : "");

        printf("%*s%s\n", MAX(column - used, 1), "", option->help);
    }
}

static int print_help(const struct command *command)
{
    printf("Usage: emobet %s [OPTION...] %s\n%s.\n\n", command->name, command->operands,
           command->summary);
    print_options(command);
    printf("%sExample:\n  %s\n", command->option_count ? "\n" : "", command->example);
    return EXIT_FINE;
}

static int unknown_option(const struct command *command, struct slice name)
{
    struct guess guess = {.typed = name};

    for (size_t i = 0; i < command->option_count; i++)
        guess_offer(&guess, command->options[i].name);
    if (guess.best)
        return usage_error(command, "unknown option '%.*s'; did you mean '%s'?", SLICE_ARGS(name),
                           guess.best);
    return usage_error(command, "unknown option '%.*s'", SLICE_ARGS(name));
}

/* Takes "--name", "--name=value" or "--name value" from arguments[*at]. */
static int take_option(struct invocation *invocation, char **arguments, int *at)
{
    const struct command *command = invocation->command;
    struct slice name = {arguments[*at], strcspn(arguments[*at], "=")};
    const char *attached = *slice_end(name) ? slice_end(name) + 1 : NULL;
    size_t i = 0;

    while (i < command->option_count && !slice_equals(name, command->options[i].name))
        i++;
    if (i == command->option_count)
        return unknown_option(command, name);

    const struct option *option = &command->options[i];

    if (invocation->values[i] && option->value_name && !strstr(option->value_name, "..."))
        return usage_error(command, "%s is given twice", option->name);
    if (!option->value_name) {
        invocation->values[i] = "";
        return attached ? usage_error(command, "%s takes no value", option->name) : EXIT_FINE;
    }
    invocation->values[i] = attached ? attached : arguments[++*at];
    if (!invocation->values[i])
        return usage_error(command, "%s needs a value: %s", option->name, option->value_name);
    PUSH(invocation->arena, invocation->all_values[i].list, invocation->values[i]);
    return EXIT_FINE;
}

static int parse_and_run(struct invocation *invocation, int count, char **arguments)
{
    bool options_ended = false;
    int status = EXIT_FINE;

    for (int at = 0; at < count && status == EXIT_FINE; at++) {
        const char *argument = arguments[at];

        if (options_ended || argument[0] != '-')
            PUSH(invocation->arena, invocation->operands, argument);
        else if (strcmp(argument, "--") == 0)
            options_ended = true;
        else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0)
            return print_help(invocation->command);
        else
            status = take_option(invocation, arguments, &at);
    }
    return status == EXIT_FINE ? invocation->command->run(invocation) : status;
}

int run_command(const struct command *command, int count, char **arguments)
{
    struct arena arena = {0};
    struct invocation invocation = {
        .command = command,
        .arena = &arena,
        .values = NEW_ARRAY(&arena, const char *, command->option_count),
        .all_values = NEW_ARRAY(&arena, struct value_list, command->option_count)};
    int status = parse_and_run(&invocation, count, arguments);

    arena_free(&arena);
    return status;
}

bool read_count(const struct invocation *invocation, int option, uint64_t least, uint64_t most,
                uint64_t *count)
{
    const char *error = parse_count(invocation->arena, invocation->command->options[option].name,
                                    invocation->values[option], least, most, count);

    if (error)
        usage_error(invocation->command, "%s", error);
    return !error;
}

bool check_folder(const struct invocation *invocation, int option)
{
    if (!invocation->values[option] || *invocation->values[option])
        return true;
    usage_error(invocation->command, "%s needs a folder",
                invocation->command->options[option].name);
    return false;
}
