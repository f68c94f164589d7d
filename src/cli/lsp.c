#include "cli/command.h"
#include "lsp/server.h"

static const struct option options[] = {
    {"--stdio", NULL, "does nothing; some editors pass it"},
};

static int run_lsp(const struct invocation *invocation)
{
    if (invocation->operands.count > 0)
        return usage_error(invocation->command, "it takes no files; the editor names them");
    return serve_editor() ? EXIT_FINE : EXIT_BAD_INPUT;
}

const struct command lsp_command = {
    .name = "lsp",
    .operands = "",
    .summary = "Be an editor's language server, on standard input and output",
    .example = "emobet lsp --stdio",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_lsp,
};
