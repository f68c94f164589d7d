/* Beside the story in the player's view: who is here, and how everyone stands. */
#include "play/player_view.h"
#include "roam/world.h"
#include "tui/panels.h"

enum { INDENT = 2, ROWS_EACH = 4 };

static enum style standing_style(double liking)
{
    return how_they_stand(liking).label == SAY_IS_UNSURE ? STYLE_PLAIN : sign_style(liking);
}

static void draw_person(struct pen *pen, const struct acquaintance *person, bool is_roomy)
{
    put_bold(pen, speaker_style(person->npc), person->name);
    if (person->seems)
        put_format(pen, STYLE_PLAIN, ", %s", person->seems);
    new_line(pen);
    pen->x = INDENT;
    put_wrapped(pen, person->seems ? standing_style(person->liking) : STYLE_FAINT, person->stands);
    pen->y += is_roomy;
}

void draw_people_panel(const struct playthrough *playthrough, struct box box)
{
    struct arena arena = {0};
    struct acquaintances people = list_acquaintances(&arena, playthrough, company_of(playthrough));
    bool is_roomy = (int)people.list.count * ROWS_EACH <= box.height;
    /* A world has too many people to list them all beside each talk. */
    bool is_crowded = playthrough->world && !playthrough->world->is_over;
    struct pen pen = pen_in(box);

    for (uint32_t i = 0; i < people.list.count; i++) {
        const struct acquaintance *person = &people.list.items[i];
        bool starts_group = i == 0 || !person->seems != !person[-1].seems;

        pen.y += starts_group && i > 0 && !is_roomy;
        if (rows_left(&pen) < 2 + starts_group || (is_crowded && !person->seems))
            break;
        if (starts_group)
            put_wrapped(&pen, STYLE_FAINT,
                        phrase(playthrough->story, person->seems ? SAY_HERE : SAY_LAST_SEEN));
        draw_person(&pen, person, is_roomy);
    }
    if (people.list.count == 0)
        put_wrapped(&pen, STYLE_FAINT, phrase(playthrough->story, SAY_NOBODY_MET));
    arena_free(&arena);
}

void draw_people_strip(const struct playthrough *playthrough, struct box box)
{
    struct arena arena = {0};
    struct acquaintances people = list_acquaintances(&arena, playthrough, company_of(playthrough));
    struct pen pen = pen_in(box);

    for (uint32_t i = 0; i < people.list.count && people.list.items[i].seems; i++) {
        const struct acquaintance *person = &people.list.items[i];

        put_bold(&pen, speaker_style(person->npc), person->name);
        put_format(&pen, STYLE_PLAIN, ", %s, ", person->seems);
        put(&pen, standing_style(person->liking), person->stands);
        new_line(&pen);
    }
    arena_free(&arena);
}
