#include "tui/menu.h"

#include <stdio.h>

#include "base/os.h"
#include "base/wrap.h"
#include "play/explain.h"

enum { SCROLL_MARK_WIDTH = 1, LARGEST_DIGIT = 9 };

/* The pointer, the number, and a space after each. */
static int margin(const struct menu *menu)
{
    return snprintf(NULL, 0, "%zu", menu->count) + 3;
}

static const char *item_text(struct arena *arena, const struct menu *menu, size_t item)
{
    return line_in_words(arena, NULL, menu->details ? menu->details[item]->direction : NULL,
                         menu->items[item]);
}

static int item_height(const struct menu *menu, size_t item, int width)
{
    struct arena arena = {0};
    int room = width - margin(menu) - SCROLL_MARK_WIDTH;
    int height = (int)wrap(&arena, slice_of(item_text(&arena, menu, item)), room, room).lines.count;

    arena_free(&arena);
    return height;
}

static int rows_before(const struct menu *menu, size_t item, int width)
{
    int rows = 0;

    for (size_t i = 0; i < item; i++)
        rows += item_height(menu, i, width);
    return rows;
}

int menu_height(const struct menu *menu, int width)
{
    return rows_before(menu, menu->count, width);
}

static void scroll_to_selection(struct menu *menu, int total)
{
    int first = rows_before(menu, menu->selected, menu->box.width);
    int end = first + item_height(menu, menu->selected, menu->box.width);

    menu->top = MIN(menu->top, MAX(total - menu->box.height, 0));
    menu->top = MIN(MAX(menu->top, end - menu->box.height), first);
}

static void draw_item(const struct menu *menu, struct pen *pen, size_t item, bool waiting)
{
    bool marked = item == menu->selected && !waiting && !menu->is_unmarked;
    enum style style = waiting ? STYLE_FAINT : STYLE_PLAIN;
    struct arena arena = {0};
    const char *text = item_text(&arena, menu, item);

    put_format(pen, waiting ? STYLE_FAINT : STYLE_KEY, "%s %*zu",
               marked ? glyph(GLYPH_POINTER) : " ", margin(menu) - 3, item + 1);
    pen->x = margin(menu);
    put_wrapped_faint_until(pen, marked ? STYLE_SELECTED : style, text,
                            text + strlen(text) - strlen(menu->items[item]));
    arena_free(&arena);
}

void draw_menu(struct menu *menu, struct box box, bool waiting)
{
    int total = menu_height(menu, box.width);

    menu->box = box;
    if (menu->count == 0)
        return;
    scroll_to_selection(menu, total);

    struct box marks = take_right(&box, SCROLL_MARK_WIDTH);
    struct pen pen = {box, 0, -menu->top};

    for (size_t i = 0; i < menu->count && rows_left(&pen) > 0; i++)
        draw_item(menu, &pen, i, waiting);
    if (menu->top > 0)
        fill(take_top(&marks, 1), STYLE_KEY, glyph(GLYPH_RISE));
    if (menu->top + box.height < total)
        fill(take_bottom(&marks, 1), STYLE_KEY, glyph(GLYPH_FALL));
}

/* Past the last item if the click missed. */
static size_t item_clicked(const struct menu *menu, struct press press)
{
    int row = press.y - menu->box.y + menu->top;
    size_t item = 0;

    if (!box_holds(menu->box, press.x, press.y))
        return menu->count;
    while (item < menu->count && (row -= item_height(menu, item, menu->box.width)) >= 0)
        item++;
    return item;
}

const char *menu_numbers(const struct menu *menu)
{
    static char numbers[32];

    snprintf(numbers, sizeof numbers, "1-%zu", MAX(menu->count, LARGEST_DIGIT));
    return numbers;
}

static struct press take_digit(struct menu *menu, size_t number)
{
    if (number > menu->count) {
        notify_format("There is no %zu here. The last is %zu.", number, menu->count);
        return (struct press){.key = PRESS_NOTHING};
    }
    menu->selected = number - 1;
    menu->is_unmarked = false;
    menu->typed = number * 10 <= menu->count ? number : 0;
    return (struct press){.key = menu->typed ? PRESS_NOTHING : PRESS_NUMBER};
}

static struct press read_number(struct menu *menu, struct press press)
{
    size_t typed = menu->typed;

    if (press.key == PRESS_NOTHING || menu->count == 0)
        return press;
    menu->typed = 0;
    if (press.key >= (typed ? '0' : '1') && press.key <= '9')
        return take_digit(menu, typed * 10 + (size_t)(press.key - '0'));
    if (typed >= 10 && press.key == PRESS_BACKSPACE)
        return take_digit(menu, typed / 10);
    if (typed && (press.key == PRESS_BACKSPACE || press.key == PRESS_ESCAPE))
        press.key = PRESS_NOTHING;
    if (typed && press.key == '\n')
        press.key = PRESS_NUMBER;
    return press;
}

/* Some numbers of a long menu need Enter, so the hand adds it to the others too. For a moment
 * after one, Enter does not answer the next menu. */
struct press menu_await(struct menu *menu)
{
    static bool needed_no_enter;
    static int64_t habit_ends;

    if (needed_no_enter)
        habit_ends = os_milliseconds() + HABITUAL_ENTER_MS;
    if (menu->typed) {
        clear_notice();
        notify_format("%zu_  Type the next digit, or Enter for %zu. Esc cancels.", menu->typed,
                      menu->typed);
    }

    struct press press = await_press();
    bool is_habit = press.key == '\n' && os_milliseconds() < habit_ends;
    struct press meant = is_habit ? (struct press){.key = PRESS_NOTHING} : read_number(menu, press);

    needed_no_enter = meant.key == PRESS_NUMBER && press.key != '\n' && menu->count > LARGEST_DIGIT;
    if (press.key != PRESS_NOTHING)
        habit_ends = 0;
    return meant;
}

bool menu_take(struct menu *menu, struct press press)
{
    enum action action = action_for(press);
    size_t picked =
        action == ACT_ACCEPT || press.key == PRESS_NUMBER ? menu->selected : menu->count;

    if (menu->count == 0 || (menu->is_unmarked && action == ACT_ACCEPT))
        return false;
    if (action == ACT_PREVIOUS)
        menu->selected = (menu->selected + menu->count - 1) % menu->count;
    if (action == ACT_NEXT && !menu->is_unmarked)
        menu->selected = (menu->selected + 1) % menu->count;
    if (action == ACT_CLICK)
        picked = item_clicked(menu, press);
    if (picked < menu->count)
        menu->selected = picked;
    if (picked < menu->count || action == ACT_PREVIOUS || action == ACT_NEXT)
        menu->is_unmarked = false;
    return picked < menu->count;
}
