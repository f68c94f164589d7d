#include "bridge.h"

#include <stdlib.h>
#include <string.h>

enum { DECIMAL = 10 };

/* A page has one of each at a time. */
static struct {
    json_t *files; /* their texts, by path */
    emobet_story *story;
    emobet_playthrough *playthrough;
    char *reply;
} page;

static const void *read_file(void *context, const char *path, size_t *size)
{
    const json_t *text = json_object_get(page.files, path);

    (void)context;
    *size = json_string_length(text);
    return json_string_value(text);
}

const emobet_files page_files = {read_file, NULL};

static emobet_status keep_files(struct call *call)
{
    page.files = json_incref(json_object_get(call->request, "files"));
    return EMOBET_OK;
}

/* After a failure, the game that was being played is still there. */
static emobet_status adopt(emobet_status status, emobet_playthrough *next)
{
    if (status == EMOBET_OK) {
        emobet_playthrough_free(page.playthrough);
        page.playthrough = next;
    }
    return status;
}

static emobet_status open_story(struct call *call)
{
    emobet_option language = {"lang", text_of(call, "table")};

    adopt(EMOBET_OK, NULL);
    emobet_story_free(page.story);
    return emobet_story_open_as(&page_files, text_of(call, "path"), &language,
                                language.value ? 1 : 0, call->problems, &page.story);
}

static emobet_status begin(struct call *call)
{
    const char *save = text_of(call, "save");
    emobet_playthrough *next;
    emobet_status status =
        save ? emobet_playthrough_load(page.story, save,
                                       json_string_length(json_object_get(call->request, "save")),
                                       call->problems, &next)
             : emobet_playthrough_new(page.story, strtoull(text_of(call, "seed"), NULL, DECIMAL),
                                      &next);

    return adopt(status, next);
}

static emobet_status move(struct call *call)
{
    const char *typed = text_of(call, "typed");

    return typed ? emobet_playthrough_answer(page.playthrough, typed)
                 : emobet_playthrough_choose(page.playthrough, (size_t)number_of(call, "option"));
}

static emobet_status undo(struct call *call)
{
    (void)call;
    return emobet_playthrough_undo(page.playthrough);
}

static emobet_status set_view(struct call *call)
{
    return emobet_playthrough_set_view(page.playthrough, (emobet_view)number_of(call, "view"));
}

static emobet_status show(struct call *call)
{
    const emobet_screen *screen = emobet_playthrough_show(page.playthrough);

    if (!screen)
        return EMOBET_NO_MEMORY;
    call->result = screen_to_json(screen, (size_t)number_of(call, "first"), NULL);
    json_object_set_new(call->result, "people",
                        people_to_json(screen, emobet_playthrough_game(page.playthrough)));
    return EMOBET_OK;
}

static emobet_status give_text(struct call *call, emobet_status status, char *text)
{
    call->result = json_string(text);
    emobet_save_free(text);
    return status;
}

static emobet_status why(struct call *call)
{
    char *text;
    emobet_status status =
        emobet_playthrough_why(page.playthrough, (size_t)number_of(call, "entry"), &text);

    return give_text(call, status, text);
}

static emobet_status save(struct call *call)
{
    char *text;
    emobet_status status = emobet_playthrough_save(page.playthrough, &text);

    return give_text(call, status, text);
}

static emobet_status dispatch(struct call *call)
{
    static const struct {
        const char *name;
        emobet_status (*run)(struct call *call);
    } calls[] = {{"files", keep_files}, {"open", open_story}, {"begin", begin},
                 {"move", move},        {"undo", undo},       {"view", set_view},
                 {"show", show},        {"why", why},         {"save", save},
                 {"sit", sit},          {"answer", answer},   {"withdraw", withdraw}};
    const char *name = text_of(call, "call");

    for (size_t i = 0; name && i < sizeof calls / sizeof *calls; i++)
        if (strcmp(name, calls[i].name) == 0)
            return calls[i].run(call);
    return EMOBET_BAD_CALL;
}

static json_t *problems_to_json(const emobet_problems *problems)
{
    json_t *list = json_array();
    const emobet_problem *problem;

    for (size_t i = 0; (problem = emobet_problems_get(problems, i)); i++)
        json_array_append_new(list, json_string(problem->message));
    return list;
}

const char *bridge_call(const char *request)
{
    struct call call = {json_loads(request, JSON_ALLOW_NUL, NULL), emobet_problems_new(), NULL};
    emobet_status status = dispatch(&call);
    json_t *reply = json_pack("{sb so so?}", "ok", status == EMOBET_OK, "problems",
                              problems_to_json(call.problems), "result", call.result);

    free(page.reply);
    page.reply = json_dumps(reply, JSON_COMPACT);
    json_decref(reply);
    json_decref(call.request);
    emobet_problems_free(call.problems);
    return page.reply;
}
