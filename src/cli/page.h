/* Text on a page that fits 80 columns. */
#ifndef CLI_PAGE_H
#define CLI_PAGE_H

enum { PAGE_WIDTH = 79 };

/* Widths are in terminal cells. */
void print_padded(const char *text, int width);
/* `text` is wrapped, and goes on under itself after a label of `indent` cells. */
void print_hanging(const char *label, int indent, const char *text);

static inline void print_paragraph(int indent, const char *text)
{
    print_hanging("", indent, text);
}

#endif
