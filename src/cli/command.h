/* A command is one table, from which both its parsing and its help come. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/arena.h"
#include "base/decimal.h"

enum { EXIT_FINE, EXIT_BAD_INPUT, EXIT_USAGE };

struct option {
    const char *name;
    const char *value_name; /* NULL for a switch; it ends in "..." if the option may be repeated */
    const char *help;
};

struct value_list {
    VECTOR(const char *) list;
};

struct invocation {
    const struct command *command;
    struct arena *arena;           /* lasts until the command returns */
    const char **values;           /* by option: NULL if absent, "" for a switch */
    struct value_list *all_values; /* by option, for one that may be repeated */
    VECTOR(const char *) operands;
};

struct command {
    const char *name, *operands, *summary, *example;
    const struct option *options;
    size_t option_count;
    int (*run)(const struct invocation *invocation);
};

extern const struct command play_command, roam_command, new_command, check_command, test_command,
    tune_command, explore_command, graph_command, strings_command, export_command, npc_command,
    town_command, experiment_command, sweep_command, study_command, model_command, lsp_command;

#define NOT_A_VIEW "--view takes player, bench or story, not '%s'"
#define NOT_A_LANGUAGE "--lang takes a code such as de or pt-BR, or a .csv file, not '%s'"

/* Parses the arguments after the command's name and runs it. */
int run_command(const struct command *command, int count, char **arguments);
void print_options(const struct command *command);
/* Each prints one line to stderr and returns the exit status. */
int usage_error(const struct command *command, const char *format, ...) PRINTF_LIKE(2, 3);
int input_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* Leaves `*count` alone if the option is absent. False after a usage error. */
bool read_count(const struct invocation *invocation, int option, uint64_t least, uint64_t most,
                uint64_t *count);

/* False after a usage error, if the option is given an empty name. */
bool check_folder(const struct invocation *invocation, int option);

#endif
