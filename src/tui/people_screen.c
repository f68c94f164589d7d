#include "base/wrap.h"
#include "play/player_view.h"
#include "tui/keys.h"
#include "tui/panels.h"
#include "tui/screens.h"

enum { WIDEST = 78, INDENT = 2 };

struct page_row {
    const struct acquaintance *person; /* for a heading; or NULL */
    struct slice text;
    enum style style;
    int indent;
};

struct page {
    struct arena arena;
    int width;
    VECTOR(struct page_row) rows;
};

static void add_text(struct page *page, enum style style, int indent, const char *text)
{
    int width = page->width - indent;
    struct wrapped wrapped = wrap(&page->arena, slice_of(text), width, width - INDENT);

    for (uint32_t i = 0; i < wrapped.lines.count; i++)
        PUSH(&page->arena, page->rows,
             (struct page_row){NULL, wrapped.lines.items[i], style, indent + (i ? INDENT : 0)});
}

static void add_person(struct page *page, const struct playthrough *playthrough,
                       const struct acquaintance *person)
{
    struct sways sways = sways_of(&page->arena, playthrough, person->npc, false);

    PUSH(&page->arena, page->rows, (struct page_row){.person = person});
    for (uint32_t i = 0; i < MIN(sways.list.count, MOST_SWAYS_SHOWN); i++) {
        struct sway sway = sways.list.items[i];

        add_text(page, sign_style(sway.amount), INDENT,
                 sway_in_words(&page->arena, playthrough, person->npc, sway));
    }
    PUSH(&page->arena, page->rows, (struct page_row){.text = {"", 0}});
}

static void lay_out(struct page *page, const struct playthrough *playthrough, struct npc_list here)
{
    struct acquaintances people = list_acquaintances(&page->arena, playthrough, here);

    for (uint32_t i = 0; i < people.list.count; i++) {
        const struct acquaintance *person = &people.list.items[i];

        if (i == 0 || !person->seems != !person[-1].seems)
            add_text(page, STYLE_FAINT, 0,
                     phrase(playthrough->story, person->seems ? SAY_HERE : SAY_LAST_SEEN));
        add_person(page, playthrough, person);
    }
    if (people.list.count == 0)
        add_text(page, STYLE_PLAIN, 0, phrase(playthrough->story, SAY_NOBODY_MET));
}

static void draw_row(struct pen *pen, const struct page_row *row)
{
    pen->x = row->indent;
    if (!row->person) {
        put_slice(pen, row->style, row->text);
        return;
    }
    put_bold(pen, speaker_style(row->person->npc), row->person->name);
    if (row->person->seems)
        put_format(pen, STYLE_PLAIN, ", %s", row->person->seems);
    put_format(pen, STYLE_PLAIN, ", %s", row->person->stands);
}

/* Brings `*top` into range, and returns how many rows a page has. */
static int draw(const struct playthrough *playthrough, struct npc_list here, int *top)
{
    const emobet_story *story = playthrough->story;
    struct box body = canvas_begin();

    draw_header(playthrough, take_top(&body, 1));

    struct box footer = take_bottom(&body, 1);
    struct pen pen = pen_in(centred(inset(body, 1, 1), WIDEST, body.height));
    struct page page = {.width = pen.box.width};

    lay_out(&page, playthrough, here);

    int hidden = MAX((int)page.rows.count - 1 - pen.box.height, 0);
    const struct hint hints[] = {{hidden ? "Up Down" : NULL, phrase(story, SAY_KEY_SCROLL)},
                                 {"Esc", phrase(story, SAY_KEY_BACK)}};

    *top = MAX(MIN(*top, hidden), 0);
    for (int i = *top; i < (int)page.rows.count && rows_left(&pen) > 0; i++, new_line(&pen))
        draw_row(&pen, &page.rows.items[i]);
    draw_story_hints(story, footer, hints, COUNT_OF(hints));
    arena_free(&page.arena);
    return pen.box.height;
}

bool run_people_screen(const struct playthrough *playthrough, struct npc_list here)
{
    for (int top = 0;;) {
        int page = draw(playthrough, here, &top);
        enum action action = action_for(await_press());

        if (action == ACT_QUIT || action == ACT_BACK || action == ACT_NPC || action == ACT_ACCEPT)
            return action != ACT_QUIT;
        top += rows_moved_by(action, page);
    }
}
