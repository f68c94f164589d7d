#include "compile/compiler.h"
#include "yaml/fields.h"

enum {
    STIMULUS = APPRAISAL_VARIABLE_COUNT,
    VIEW_KEY_COUNT,
    BY = VIEW_KEY_COUNT,
    TO,
    CONFIRMS,
    DISCONFIRMS,
    ABOUT,
    MENDS,
    MEMORY,
    KEY_COUNT
};

static const char *const keys[KEY_COUNT] = {
    [DESIRABILITY] = "desirability",
    [LIKELIHOOD] = "likelihood",
    [PRAISEWORTHINESS] = "praiseworthiness",
    [APPEAL] = "appeal",
    [STIMULUS] = "stimulus",
    [BY] = "by",
    [TO] = "to",
    [CONFIRMS] = "confirms",
    [DISCONFIRMS] = "disconfirms",
    [ABOUT] = "about",
    [MENDS] = "mends",
    [MEMORY] = "memory",
};

static struct appraisal read_appraisal(struct loader *loader, const struct item *const *values,
                                       struct appraisal appraisal)
{
    for (int i = 0; i < APPRAISAL_VARIABLE_COUNT; i++)
        if (values[i])
            appraisal.of[i] = read_number(loader, values[i], i == LIKELIHOOD ? UNIT : SIGNED_UNIT);
    return appraisal;
}

static void note_places(const struct item *const *values, struct appraisal_places *written)
{
    for (int i = 0; i < APPRAISAL_VARIABLE_COUNT; i++)
        if (values[i] && values[i]->kind == ITEM_SCALAR)
            written->of[i] = place_in(values[i], values[i]->text.start);
}

void read_view(struct loader *loader, const struct item *item, struct event_view *view)
{
    const struct item *values[VIEW_KEY_COUNT];

    read_fields(loader, item, keys, VIEW_KEY_COUNT, values);
    view->appraisal = read_appraisal(loader, values, view->appraisal);
    note_places(values, &view->written);
    if (values[STIMULUS])
        view->stimulus = read_stimulus(loader, values[STIMULUS]);
}

static uint32_t read_settled(struct compiler *compiler, const struct item *item)
{
    emobet_story *story = compiler->story;
    uint32_t event = read_name(compiler, &compiler->events, item);

    if (event != NO_INDEX && story->events.items[event].prospect == NO_INDEX)
        story->events.items[event].prospect = story->prospect_count++;
    return event;
}

static void read_mends(struct compiler *compiler, const struct item *item,
                       struct story_event *event)
{
    struct loader *loader = compiler->loader;

    for (struct parts parts = parts_of(loader, item, "events"); next_part(loader, &parts);) {
        uint32_t wrong = resolve(compiler, &compiler->events, parts.item, parts.text);

        if (wrong != NO_INDEX && &compiler->story->events.items[wrong] == event)
            report(loader, part_place(&parts), "an event cannot mend itself");
        else if (wrong != NO_INDEX)
            PUSH(loader->kept, event->mends, wrong);
    }
}

static bool read_permanence(struct loader *loader, const struct item *item)
{
    static const char *const kinds[] = {"permanent"};

    return expect_word(loader, item, "permanent") &&
           read_keyword(loader, item->at, item->text, "unknown kind of memory", kinds, 1) == 0;
}

static void read_event(struct compiler *compiler, const struct item *item,
                       struct story_event *event)
{
    const struct item *values[KEY_COUNT];

    read_fields(compiler->loader, item, keys, KEY_COUNT, values);
    event->about = read_prose(compiler->loader, values[ABOUT]);
    event->is_described = event->about != NULL;
    event->appraisal = read_appraisal(compiler->loader, values, event->appraisal);
    note_places(values, &event->written);
    event->stimulus = read_stimulus(compiler->loader, values[STIMULUS]);
    event->by = read_person(compiler, values[BY], false, PERSON_YOU);
    event->to = read_person(compiler, values[TO], false, PERSON_CURRENT);
    event->is_permanent = read_permanence(compiler->loader, values[MEMORY]);
    read_mends(compiler, values[MENDS], event);
    event->confirms = read_settled(compiler, values[CONFIRMS]);
    event->disconfirms = read_settled(compiler, values[DISCONFIRMS]);
    if (event->confirms != NO_INDEX && event->confirms == event->disconfirms)
        report(compiler->loader, event->at, "an event cannot confirm and disconfirm one prospect");
}

static void add_blank_event(struct compiler *compiler, const struct item *key)
{
    PUSH(compiler->loader->kept, compiler->story->events,
         (struct story_event){.by = PERSON_NOBODY,
                              .to = PERSON_CURRENT,
                              .appraisal = {{[LIKELIHOOD] = 1}},
                              .confirms = NO_INDEX,
                              .disconfirms = NO_INDEX,
                              .prospect = NO_INDEX,
                              .name = keep_string(compiler, key->text),
                              .at = key->at});
}

void read_events(struct compiler *compiler)
{
    uint32_t count = compiler->events.items.count;

    for (uint32_t i = 0; i < count; i++)
        add_blank_event(compiler, compiler->events.items.items[i]->key);
    for (uint32_t i = 0; i < count; i++)
        read_event(compiler, compiler->events.items.items[i], &compiler->story->events.items[i]);
}

uint32_t add_remembered_event(struct compiler *compiler, const struct item *memory)
{
    define(compiler, &compiler->events, memory->key->text, memory);
    add_blank_event(compiler, memory->key);
    return compiler->story->events.count - 1;
}

static bool is_anyones_prospect(const emobet_story *story, uint32_t event)
{
    bool found = is_prospect(story->events.items[event].appraisal);

    for (uint32_t npc = 0; npc < story_npc_count(story) && !found; npc++)
        found = is_prospect(story_appraisal(story, npc, event));
    return found;
}

void check_prospects(struct compiler *compiler)
{
    const emobet_story *story = compiler->story;

    for (uint32_t i = 0; i < story->event_names.list.count; i++)
        if (story->events.items[i].prospect != NO_INDEX && !is_anyones_prospect(story, i))
            report_warning(compiler->loader, story->events.items[i].at,
                           "'%s' is confirmed or disconfirmed, but nobody will hope for it or "
                           "fear it; give it a desirability, and a likelihood below 1",
                           story->event_names.list.items[i]);
}

void warn_of_idle_mends(struct compiler *compiler)
{
    const emobet_story *story = compiler->story;

    for (uint32_t i = 0; i < story->events.count; i++) {
        if (story->events.items[i].mends.count > 0) {
            report_warning(compiler->loader, story->events.items[i].at,
                           "'mends' does nothing under the classic model, which a story has unless "
                           "it names one; add 'model: social'");
            return;
        }
    }
}
