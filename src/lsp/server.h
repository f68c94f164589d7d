/* `emobet lsp`: the Language Server Protocol, on standard input and output. */
#ifndef LSP_SERVER_H
#define LSP_SERVER_H

#include <stdbool.h>

/* False if the editor left without asking for a shutdown. */
bool serve_editor(void);

#endif
