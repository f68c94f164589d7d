#include "cli/page.h"

#include <stdio.h>

#include "base/unicode.h"
#include "base/wrap.h"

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
        puts(printable(&arena, wrapped.lines.items[i]));
    }
    arena_free(&arena);
}
