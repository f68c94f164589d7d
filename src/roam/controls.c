#include "roam/controls.h"

#include "base/decimal.h"
#include "roam/view.h"

static void move(struct world *world, char key)
{
    static const char ways[] = "hjkl";

    walk(world, (unsigned)(strchr(ways, key) - ways));
}

static uint32_t need_target(struct world *world)
{
    uint32_t npc = target_of(world);

    if (npc == PERSON_NOBODY)
        narrate(world, "There is nobody near.");
    return npc;
}

/* An NPC that is not attacking must be picked before it can be struck. */
static void pick_fight(struct world *world, uint32_t npc)
{
    enum stance stance = stance_of(world, npc);

    if (npc != world->chosen && stance == FOLLOWING) {
        narrate_of(world, npc, "is a friend. Pick them with Tab if you mean it.");
    } else if (npc != world->chosen && stance != ATTACKING && !is_creature(world, npc) &&
               !is_down(world, npc)) {
        world->chosen = npc;
        narrate(world, "You square up to %s. Press f again if you mean it.",
                mention(world, npc).text);
    } else {
        fight(world, npc);
    }
}

static void deal_with_target(struct world *world, char key)
{
    uint32_t npc = need_target(world);

    if (npc != PERSON_NOBODY)
        (key == 'f' ? pick_fight : talk_to)(world, npc);
}

static void pick_next(struct world *world, char key)
{
    uint32_t npcs[MOST_PRESENT];
    uint32_t count = list_nearby(world, npcs, MOST_PRESENT);
    uint32_t at = 0;

    (void)key;
    if (need_target(world) == PERSON_NOBODY)
        return;
    while (at < count && npcs[at] != target_of(world))
        at++;
    world->chosen = npcs[at + 1 < count ? at + 1 : 0];
}

/* The items that can answer the question, as many as there are. */
static uint32_t list_items(const struct world *world, enum prompt_kind question, uint32_t *items)
{
    uint32_t count = 0;

    for (uint32_t i = 0; i < world->config->items.count; i++) {
        const struct item_type *item = &world->config->items.items[i];

        if ((question == ASK_GIFT ? item->give : item->use) != NO_INDEX)
            items[count++] = i;
    }
    return count;
}

static uint32_t list_destinations(const struct world *world, struct destination *destinations)
{
    return (world->question == ASK_PLACE ? list_places : list_neighbours)(world, destinations);
}

static const char *destination_in_words(struct arena *arena, const struct world *world,
                                        struct destination destination)
{
    if (destination.depth > 0)
        return level_in_words(arena, world, destination.depth);
    if (destination.npc == PERSON_NOBODY)
        return destination.name;
    return arena_format(arena, "%s (%s)", mention(world, destination.npc).text,
                        activity_in_words(arena, world, destination.npc));
}

/* The game repeats its menu for as long as it is open. */
static struct prompt replies(struct arena *arena, const struct world *world)
{
    const emobet_event *menu = emobet_game_next(world->game);
    struct prompt prompt = {.details = menu->option_details};

    for (size_t i = 0; i < menu->option_count; i++)
        PUSH(arena, prompt.options, menu->options[i]);
    return prompt;
}

struct prompt world_prompt(struct arena *arena, const struct world *world)
{
    static const char *const titles[QUESTION_COUNT] = {NULL, "Go to", "Find", "Give", "Use"};
    struct prompt prompt = {.title = titles[world->question]};
    struct destination destinations[MOST_DESTINATIONS];
    uint32_t items[MOST_ITEMS];
    bool is_of_items = world->question == ASK_GIFT || world->question == ASK_ITEM;

    if (world->question == ASK_NOTHING)
        return is_talking(world) ? replies(arena, world) : prompt;
    if (world->question == ASK_GIFT && target_of(world) != PERSON_NOBODY)
        prompt.title = arena_format(arena, "Give to %s", mention(world, target_of(world)).text);

    uint32_t count = is_of_items ? list_items(world, world->question, items)
                                 : list_destinations(world, destinations);

    for (uint32_t i = 0; i < count; i++)
        PUSH(arena, prompt.options,
             is_of_items ? arena_format(arena, "%s (%s)", world->config->items.items[items[i]].name,
                                        decimal_format(stock_of(world, items[i]), 0).text)
                         : destination_in_words(arena, world, destinations[i]));
    return prompt;
}

static size_t count_options(const struct world *world)
{
    struct arena arena = {0};
    size_t count = world_prompt(&arena, world).options.count;

    arena_free(&arena);
    return count;
}

static void ask(struct world *world, char key)
{
    static const char keys[] = " opgu";

    if (key == 'g' && need_target(world) == PERSON_NOBODY)
        return;
    world->question = (enum prompt_kind)(strchr(keys, key) - keys);
    if (count_options(world) > 0)
        return;
    world->question = ASK_NOTHING;
    narrate(world, key == 'p' ? "None of the neighbours is here." : "You have nothing for that.");
}

static void answer_with_item(struct world *world, enum prompt_kind question, size_t option)
{
    uint32_t items[MOST_ITEMS] = {0};

    list_items(world, question, items);
    if (stock_of(world, items[option]) < 1)
        narrate(world, "You have no %s left.", world->config->items.items[items[option]].name);
    else if (question == ASK_ITEM)
        use_item(world, items[option]);
    else if (need_target(world) != PERSON_NOBODY)
        give_item(world, target_of(world), items[option]);
}

void world_answer(struct world *world, size_t option)
{
    enum prompt_kind question = world->question;
    struct destination destinations[MOST_DESTINATIONS];

    if (option >= count_options(world))
        return;
    if (is_talking(world)) {
        take_reply(world, option);
        pass_turn(world);
        return;
    }
    list_destinations(world, destinations);
    world->question = ASK_NOTHING;
    if (question == ASK_PLACE || question == ASK_PERSON)
        travel(world, destinations[option]);
    else
        answer_with_item(world, question, option);
}

static void close_panel(struct world *world)
{
    world->question = ASK_NOTHING;
    if (!is_talking(world))
        return;
    break_off_talk(world);
    pass_turn(world);
}

static void pass_time(struct world *world, char key)
{
    if (key == 'x')
        explore_cellar(world);
    else
        (key == 'r' ? rest : pass_turn)(world);
}

const struct control controls[] = {
    {"hjkl", "Arrows, h j k l", "walk; into someone, talk or hit back", move},
    {"op", "o, p", "go to a place, or find a person", ask},
    {"x", "x", "explore the cellar until something turns up", pass_time},
    {"n", "Tab, n", "pick the next one nearby", pick_next},
    {"tf", "t, f", "talk to them, or fight them", deal_with_target},
    {"gu", "g, u", "give them something, or use it yourself", ask},
    {".r", "., r", "wait a turn; rest an hour, or sleep in bed", pass_time},
};

const size_t control_count = COUNT_OF(controls);

static const struct control *control_for(int key)
{
    for (size_t i = 0; i < control_count && key > 0 && key < 0x80; i++)
        if (is_one_of((char)key, controls[i].keys))
            return &controls[i];
    return NULL;
}

bool is_world_key(int key)
{
    return (key >= '0' && key <= '9') || control_for(key);
}

void world_press(struct world *world, char key)
{
    if (has_stopped(world))
        return;
    if (key == KEY_CLOSE)
        close_panel(world);
    else if (is_digit(key))
        world_answer(world, (size_t)(key - '1'));
    else if (control_for(key) && !is_talking(world) && world->question == ASK_NOTHING)
        control_for(key)->act(world, key);
}
