/* Takes one message at a time, and keeps to the protocol's order: initialize, work, shutdown, exit.
 */
#include "lsp/server.h"

#include "base/unicode.h"
#include "lsp/requests.h"

enum { SYNC_INCREMENTAL = 2 };

struct server {
    enum { UNINITIALIZED, SERVING, SHUT_DOWN } state;
    bool has_news; /* since the diagnostics were published */
    struct workspace workspace;
};

/* --- Notifications. They have no answer, so one that is malformed is passed over. --- */

static void apply_change(struct document *document, const json_t *change)
{
    const json_t *range = json_object_get(change, "range");
    struct slice old = json_is_object(range) ? from_range(document, range) : document->text;
    struct slice text = string_member(change, "text");

    if (old.start && text.start)
        document_replace(document, old, text);
}

static void take_notification(struct workspace *workspace, const char *method, const json_t *params)
{
    const json_t *named = json_object_get(params, "textDocument");
    const json_t *changes = json_object_get(params, "contentChanges");
    const char *uri = string_member(named, "uri").start;
    struct document *document = uri ? open_document(workspace, uri) : NULL;

    if (strcmp(method, "textDocument/didOpen") == 0 && uri && string_member(named, "text").start) {
        workspace_open(workspace, uri, string_member(named, "text"));
    } else if (strcmp(method, "textDocument/didChange") == 0 && document) {
        forget_analyses_of(workspace, document);
        for (size_t i = 0; i < json_array_size(changes); i++)
            apply_change(document, json_array_get(changes, i));
    } else if (strcmp(method, "textDocument/didClose") == 0 && document) {
        workspace_close(workspace, document);
    } else if (strcmp(method, "workspace/didChangeWatchedFiles") == 0) {
        for (document = workspace->documents; document; document = document->next)
            document->is_placed = false;
    }
}

static void catch_up(struct server *server)
{
    workspace_refresh(&server->workspace);
    publish_diagnostics(&server->workspace);
    server->has_news = false;
}

/* --- Requests --- */

static const struct method {
    const char *name;
    const char *needs; /* among its params, besides the document; or NULL */
    json_t *(*answer)(struct request *request);
} methods[] = {
    {"textDocument/codeAction", "range", answer_code_action},
    {"textDocument/completion", "position", answer_completion},
    {"textDocument/definition", "position", answer_definition},
    {"textDocument/documentSymbol", NULL, answer_document_symbol},
    {"textDocument/hover", "position", answer_hover},
    {"textDocument/prepareRename", "position", answer_prepare_rename},
    {"textDocument/references", "position", answer_references},
    {"textDocument/rename", "position", answer_rename},
};

static json_t *capabilities(void)
{
    return json_pack("{s{sb si sb} s{s[ss]} s{s[sss]} s{sb} sb sb sb sb}", "textDocumentSync",
                     "openClose", true, "change", SYNC_INCREMENTAL, "save", true,
                     "codeActionProvider", "codeActionKinds", "quickfix", "source.fixAll",
                     "completionProvider", "triggerCharacters", "{", "(", ".", "renameProvider",
                     "prepareProvider", true, "definitionProvider", true, "documentSymbolProvider",
                     true, "hoverProvider", true, "referencesProvider", true);
}

static void add_folder(struct workspace *workspace, const char *uri)
{
    const char *path = uri ? path_of_uri(&workspace->arena, uri) : "";

    if (*path)
        PUSH(&workspace->arena, workspace->folders.list,
             arena_format(&workspace->arena, "%s%s", path,
                          os_is_separator(path[strlen(path) - 1]) ? "" : "/"));
}

static void initialize(struct server *server, json_t *id, const json_t *params)
{
    const json_t *folders = json_object_get(params, "workspaceFolders");

    add_folder(&server->workspace, string_member(params, "rootUri").start);
    for (size_t i = 0; i < json_array_size(folders); i++)
        add_folder(&server->workspace, string_member(json_array_get(folders, i), "uri").start);
    server->state = SERVING;
    send_result(id, json_pack("{so s{ss ss}}", "capabilities", capabilities(), "serverInfo", "name",
                              "emobet", "version", PACKAGE_VERSION));
}

/* The start is NULL if the params lack it. */
static struct slice needed_range(struct document *document, const json_t *params, const char *key)
{
    if (!key)
        return document->text;
    if (strcmp(key, "range") == 0)
        return from_range(document, json_object_get(params, key));
    return (struct slice){from_position(document, json_object_get(params, key)), 0};
}

static void answer(const struct method *method, json_t *id, struct request request)
{
    struct arena arena = {0};

    request.arena = &arena;
    request.analysis = analysis_of(request.workspace, request.document);

    json_t *result = request.analysis ? method->answer(&request) : NULL;

    if (request.refusal)
        send_error(id, REQUEST_FAILED, printable(&arena, slice_of(request.refusal)));
    else
        send_result(id, result);
    arena_free(&arena);
}

static void take_document_request(struct server *server, const struct method *method, json_t *id,
                                  const json_t *params)
{
    const char *uri = string_member(json_object_get(params, "textDocument"), "uri").start;
    struct request request = {.params = params, .workspace = &server->workspace};

    catch_up(server);
    request.document = uri ? open_document(&server->workspace, uri) : NULL;
    if (request.document)
        request.range = needed_range(request.document, params, method->needs);
    if (!request.document)
        send_error(id, INVALID_PARAMS, "'textDocument' must name an open document");
    else if (!request.range.start)
        send_error(id, INVALID_PARAMS, "the position or range is missing or malformed");
    else if (method->answer == answer_rename && !string_member(params, "newName").start)
        send_error(id, INVALID_PARAMS, "'newName' is missing");
    else
        answer(method, id, request);
}

static void take_request(struct server *server, const char *name, json_t *id, const json_t *params)
{
    bool is_first = strcmp(name, "initialize") == 0;
    const struct method *method = NULL;

    for (size_t i = 0; i < COUNT_OF(methods); i++)
        method = strcmp(name, methods[i].name) == 0 ? &methods[i] : method;
    if (server->state == UNINITIALIZED && is_first) {
        initialize(server, id, params);
    } else if (server->state == UNINITIALIZED) {
        send_error(id, SERVER_NOT_INITIALIZED, "'initialize' must come first");
    } else if (server->state == SHUT_DOWN || is_first) {
        send_error(id, INVALID_REQUEST, "it is too late for this request");
    } else if (strcmp(name, "shutdown") == 0) {
        server->state = SHUT_DOWN;
        send_result(id, NULL);
    } else if (method) {
        take_document_request(server, method, id, params);
    } else {
        send_error(id, METHOD_NOT_FOUND, "there is no such method");
    }
}

/* False for `exit`. */
static bool take_message(struct server *server, const json_t *message)
{
    const char *method = string_member(message, "method").start;
    const json_t *params = json_object_get(message, "params");
    json_t *id = json_object_get(message, "id");
    bool has_id = json_is_number(id) || json_is_string(id);

    if (!method || (id && !has_id)) {
        if (!json_object_get(message, "result") && !json_object_get(message, "error"))
            send_error(has_id ? id : NULL, INVALID_REQUEST, "this is not a request");
    } else if (id) {
        take_request(server, method, id, params);
    } else if (strcmp(method, "exit") == 0) {
        return false;
    } else if (server->state == SERVING) {
        take_notification(&server->workspace, method, params);
        server->has_news = true;
    }
    return true;
}

/* Changes that have queued up are checked once. The wait cannot see into a buffer, so the input has
 * none. */
bool serve_editor(void)
{
    struct server server = {0};
    bool goes_on = true;

    setvbuf(stdin, NULL, _IONBF, 0);
    for (json_t *message; goes_on && !ferror(stdout) && (message = read_message());) {
        goes_on = take_message(&server, message);
        json_decref(message);
        if (goes_on && server.has_news && server.state == SERVING &&
            os_wait_for_input(1) != INPUT_READY)
            catch_up(&server);
    }
    workspace_free(&server.workspace);
    return server.state == SHUT_DOWN || (server.state == UNINITIALIZED && goes_on);
}
