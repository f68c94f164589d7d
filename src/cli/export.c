#include <stdio.h>

#include "base/files.h"
#include "base/problems.h"
#include "base/unicode.h"
#include "check/check.h"
#include "cli/output.h"
#include "session/opening.h"
#include "session/page.h"
#include "session/shipped.h"
#include "session/user_files.h"
#include "study/study.h"

enum { OUTPUT, STYLE, VIEW, OPTION_COUNT };

enum { BYTES_PER_KB = 1000 };

static const struct option options[OPTION_COUNT] = {
    [OUTPUT] = {"--output", "FILE", "the page; by default the dialog's name with .html"},
    [STYLE] = {"--style", "FILE", "add this style sheet"},
    [VIEW] = {"--view", "VIEW", "start in this view: player (the default), bench or story"},
};

/* A slip such as `--output story.yaml` must not cost the story. */
static bool may_replace(const char *path)
{
    struct file_facts facts = os_file_facts(path);
    const char *dot = strrchr(path, '.');

    return facts.type != TYPE_PLAIN_FILE || facts.size == 0 || os_is_stream(path) ||
           (dot &&
            (slice_is_keyword(slice_of(dot), ".html") || slice_is_keyword(slice_of(dot), ".htm")));
}

static emobet_status make_page(const struct invocation *invocation, const char *path,
                               enum view view, emobet_problems *problems, struct slice *html)
{
    struct checked_file file = {.arena = invocation->arena};
    emobet_status status = check_and_keep(path, problems, &file);
    struct page page;

    if (status == EMOBET_OK && file.kind == FILE_STUDY && invocation->values[VIEW])
        status = refuse(problems, path, "a study's screen is blind, so it takes no --view");
    else if (status == EMOBET_OK && file.kind == FILE_STUDY)
        status = page_of_study(invocation->arena, path, problems, &page);
    else if (status == EMOBET_OK && file.story && !is_table(path))
        status = page_of_story(invocation->arena, path, view, problems, &page);
    else if (status == EMOBET_OK)
        status = refuse(problems, path, "only a dialog or a study can be made into a page");
    if (status == EMOBET_OK && invocation->values[STYLE])
        status = add_style_sheet(&page, invocation->values[STYLE], problems);
    return status == EMOBET_OK ? page_as_html(&page, problems, html) : status;
}

static int write_page(const struct invocation *invocation, const char *output, enum view view)
{
    const char *path =
        story_path(invocation->arena, study_path(invocation->arena, invocation->operands.items[0]));
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct slice html = {0};
    int status = conclude(make_page(invocation, path, view, problems, &html), problems);

    if (status == EXIT_FINE)
        status = write_result(output, html);
    if (status == EXIT_FINE && !os_is_stream(output))
        printf("Wrote %s (%zu KB). It plays in a browser, and needs no other file.\n",
               printable(invocation->arena, slice_of(output)),
               (html.length + BYTES_PER_KB - 1) / BYTES_PER_KB);
    return status;
}

static int run_export(const struct invocation *invocation)
{
    const char *output = invocation->values[OUTPUT];
    const char *view_name = invocation->values[VIEW];
    enum view view = VIEW_PLAYER;

    if (invocation->operands.count != 1)
        return usage_error(invocation->command, "name one dialog or study");
    if (view_name && !find_view(view_name, &view))
        return usage_error(invocation->command, NOT_A_VIEW, view_name);
    if (!output)
        output = arena_format(invocation->arena, "%s.html",
                              results_name(invocation->arena, invocation->operands.items[0]));
    if (!may_replace(output))
        return input_error("'%s' is left as it is, since its name does not end in .html", output);
    return write_page(invocation, output, view);
}

const struct command export_command = {
    .name = "export",
    .operands = "DIALOG|STUDY",
    .summary = "Make a story or a study into one page for any browser",
    .example = "emobet export my-story.yaml --output index.html",
    .options = options,
    .option_count = OPTION_COUNT,
    .run = run_export,
};
