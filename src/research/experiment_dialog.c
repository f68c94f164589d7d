/* Plays a table's dialog like any other game, and notes what one NPC feels and says. */
#include "base/decimal.h"
#include "game/game.h"
#include "research/experiment_reader.h"
#include "session/script.h"
#include "yaml/fields.h"

struct pick {
    uint64_t number; /* from 1 */
    struct place at;
};

struct showing {
    const struct trial *trial;
    emobet_story *story;
    emobet_game *game;
    VECTOR(struct pick) picks;
    uint32_t npc, replies_heard;
};

static void end_showing(void *subject)
{
    struct showing *showing = subject;

    emobet_game_free(showing->game);
    emobet_story_free(showing->story);
}

static void note_mood(const struct trial *trial, const char *cause, struct pad center,
                      struct pad mood)
{
    struct result_cell *data = add_step(trial->loader->kept, trial->table, cause);

    for (int i = 0; i < AXIS_COUNT; i++) {
        data[OF_CENTER + i].computed = number_reading(center.axis[i]);
        data[OF_MOOD + i].computed = number_reading(mood.axis[i]);
    }
    data[OF_MOOD_NAME].computed = words_reading(mood_name(named_mood(mood)));
    data[OF_MOOD_STRENGTH].computed = words_reading(mood_strength(named_mood(mood)));
}

static void note_reply(struct showing *showing, const char *text)
{
    struct experiment_table *table = showing->trial->table;
    struct arena *arena = showing->trial->loader->kept;

    if (showing->replies_heard == table->replies.count)
        PUSH(arena, table->replies, (struct result_cell){0});
    table->replies.items[showing->replies_heard++].computed =
        words_reading(arena_format(arena, "%s", text));
}

/* The event's name, or what follows "feel:". */
static const char *step_name(const emobet_event *event)
{
    static const char feel[] = "feel: ";

    return event->text + (starts_with(event->text, feel) ? strlen(feel) : 0);
}

/* Returns the menu or the end that it comes to. */
static const emobet_event *play_turn(struct showing *showing)
{
    for (uint32_t kept = 0;;) {
        const emobet_event *event = next_without_asking(showing->game, &kept);

        if (event_ends_turn(event))
            return event;
        if (showing->game->event_person != showing->npc)
            continue;
        if (event->kind == EMOBET_EVENT_EMOTION)
            note_mood(showing->trial, step_name(event), inner_pad(event->center),
                      inner_pad(event->mood));
        if (event->kind == EMOBET_EVENT_LINE)
            note_reply(showing, event->text);
    }
}

/* False once it has reported why not. */
static bool choose(struct showing *showing, const emobet_event *event, struct pick pick)
{
    struct loader *loader = showing->trial->loader;

    if (event->kind == EMOBET_EVENT_END)
        report(loader, pick.at, "the story has ended before this choice");
    else if (event->kind == EMOBET_EVENT_ASK)
        report(loader, pick.at, "the story keeps asking for '%s' before this choice", event->text);
    else if (pick.number > event->option_count)
        report(loader, pick.at, "the options of this menu go up to %zu", event->option_count);
    else
        return emobet_game_choose(showing->game, pick.number - 1) == EMOBET_OK;
    return false;
}

static void play(struct showing *showing)
{
    const struct mind *mind = &showing->game->minds[showing->npc];

    note_mood(showing->trial, "initial", center_position(mind_center(mind)), mind->mood);
    for (uint32_t i = 0;; i++) {
        const emobet_event *event = play_turn(showing);

        if (event->kind == EMOBET_EVENT_FAULT || i == showing->picks.count ||
            !choose(showing, event, showing->picks.items[i]))
            break;
    }
    emobet_game_report(showing->game, showing->trial->loader->problems);
    showing->trial->loader->errors += showing->game->fault != FAULT_NONE;
}

static void read_picks(struct loader *loader, const struct item *item, struct showing *showing)
{
    for (struct parts parts = parts_of(loader, item, "option numbers");
         next_part(loader, &parts);) {
        struct pick pick = {.at = part_place(&parts)};

        if (!decimal_parse_whole(parts.text, &pick.number) || pick.number < 1)
            report(loader, pick.at, "expected an option's number, from 1");
        PUSH(&loader->scratch, showing->picks, pick);
    }
}

static void read_replies(struct loader *loader, const struct item *list,
                         struct experiment_table *table)
{
    table->checks_replies = expect_list(loader, list);
    if (table->checks_replies)
        FOR_ITEMS (reply, list)
            PUSH(loader->kept, table->replies,
                 (struct result_cell){.printed = words_reading(read_prose(loader, reply))});
}

static bool open_dialog(struct loader *loader, const struct item *path, struct showing *showing)
{
    if (!expect_word(loader, path, "the path of a dialog"))
        return false;

    emobet_status status =
        emobet_story_open(path_named(loader, path), loader->problems, &showing->story);

    if (status == EMOBET_NO_MEMORY)
        arena_exhausted(loader->kept);
    if (status != EMOBET_OK)
        report(loader, path->at, "this dialog did not load");
    else if (showing->story->npc_names.list.count == 0)
        report(loader, path->at, "this dialog has no cast to observe");
    return status == EMOBET_OK;
}

static uint32_t read_one_of(struct loader *loader, const struct item *item, const char *what,
                            const struct names *names, uint32_t otherwise)
{
    if (!expect_word(loader, item, "a name"))
        return otherwise;

    uint32_t index = names_find(names, item->text);

    return index != NO_INDEX ? index
                             : read_keyword(loader, item->at, item->text, what, names->list.items,
                                            names->list.count);
}

static struct quantity mood_words(struct arena *arena, const char *name, const char *const *words,
                                  size_t count)
{
    struct quantity quantity = {.name = name};

    for (size_t i = 0; i < count; i++)
        PUSH(arena, quantity.words, words[i]);
    PUSH(arena, quantity.words, mood_name(MOOD_NEUTRAL));
    return quantity;
}

static void name_quantities(struct arena *arena, struct experiment_table *table)
{
    static const char *const names[OF_MOOD_NAME] = {"center P", "center A", "center D",
                                                    "mood P",   "mood A",   "mood D"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        PUSH(arena, table->quantities, (struct quantity){.name = names[i], .low = -1, .high = 1});
    PUSH(arena, table->quantities, mood_words(arena, "mood name", octant_names, OCTANT_COUNT));
    PUSH(arena, table->quantities,
         mood_words(arena, "mood strength", strength_names, STRENGTH_COUNT));
}

void run_dialog_trial(const struct trial *trial)
{
    struct loader *loader = trial->loader;
    struct showing *showing = NEW(&loader->scratch, struct showing);
    size_t errors = loader->errors;

    showing->trial = trial;
    arena_defer(&loader->scratch, end_showing, showing);
    name_quantities(loader->kept, trial->table);
    read_picks(loader, trial->values[TABLE_CHOOSE], showing);
    read_replies(loader, trial->values[TABLE_REPLIES], trial->table);
    if (!open_dialog(loader, trial->values[TABLE_DIALOG], showing))
        return;

    const emobet_story *story = showing->story;
    uint32_t scene = read_one_of(loader, trial->values[TABLE_SCENE], "unknown scene",
                                 &story->scene_names, story->start);

    showing->npc =
        read_one_of(loader, trial->values[TABLE_WHO], "unknown NPC", &story->npc_names, 0);
    if (loader->errors > errors)
        return;
    showing->game = emobet_game_new(story, trial->seed);
    if (!showing->game)
        arena_exhausted(loader->kept);
    game_start_at(showing->game, scene);
    play(showing);
}
