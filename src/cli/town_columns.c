#include "cli/town_columns.h"

#include <stdio.h>

#include "base/wrap.h"

enum { PAGE_WIDTH = 80 };

int action_column(const struct routines *routines)
{
    int width = text_width(slice_of("(nothing)"));

    for (uint32_t i = 0; i < routines->actions.count; i++)
        width = MAX(width, text_width(slice_of(routines->actions.items[i].name)));
    return width;
}

void print_padded(const char *text, int width)
{
    printf("%s%*s", text, MAX(width - text_width(slice_of(text)), 0), "");
}

void print_hanging(const char *label, int indent, const char *text)
{
    struct arena arena = {0};
    int width = MAX(PAGE_WIDTH - indent, PAGE_WIDTH / 2);
    struct wrapped wrapped = wrap(&arena, slice_of(text), width, width);

    for (uint32_t i = 0; i < wrapped.lines.count; i++) {
        print_padded(i == 0 ? label : "", indent);
        printf("%.*s\n", SLICE_ARGS(wrapped.lines.items[i]));
    }
    arena_free(&arena);
}

/* Each name ends where its column does. */
static void print_heading_row(const struct routines *routines, uint32_t first, const char *label,
                              int indent)
{
    int used = text_width(slice_of(label));

    fputs(label, stdout);
    for (uint32_t i = first; i < routines->states.count; i += 2) {
        int end = indent + STATE_COLUMN * (int)(i + 1);
        struct slice name =
            text_fitting(slice_of(routines->states.items[i].name), MAX(end - used - 1, 1));

        printf("%*s%.*s", MAX(end - used - text_width(name), 1), "", SLICE_ARGS(name));
        used = end;
    }
    putchar('\n');
}

void print_state_headings(const struct routines *routines, const char *label, int indent)
{
    print_heading_row(routines, 1, "", indent);
    print_heading_row(routines, 0, label, indent);
}
