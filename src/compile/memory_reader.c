#include "affect/ties.h"
#include "compile/compiler.h"
#include "yaml/fields.h"

enum { EMOTION, STRENGTH, AGO, TIMES, BY, TO, TOLD_BY, ABOUT, KEY_COUNT };

static const char *const keys[KEY_COUNT] = {"emotion", "strength", "ago",     "times",
                                            "by",      "to",       "told_by", "about"};

static const double DEFAULT_STRENGTH = 0.5;
static const double CERTAINTY_OF_OLD_HEARSAY = 0.5;

static struct memory read_memory(struct compiler *compiler, const struct item *item, bool is_file)
{
    struct loader *loader = compiler->loader;
    struct memory memory = {.event = resolve_shared(compiler, &compiler->events, item->key, true),
                            .is_long_term = true,
                            .emotion = UNDEFINED};
    const struct item *values[KEY_COUNT];

    read_fields(loader, item, keys, KEY_COUNT, values);
    if (memory.event == NO_INDEX)
        memory.event = add_remembered_event(compiler, item);

    struct story_event *event = &compiler->story->events.items[memory.event];
    const char *about = read_prose(loader, values[ABOUT]);

    event->about = event->about ? event->about : about;
    event->is_described = event->about != NULL;
    memory.by = read_person(compiler, values[BY], is_file, event->by);
    memory.to = read_person(compiler, values[TO], is_file, event->to);
    memory.teller = read_person(compiler, values[TOLD_BY], is_file, PERSON_NOBODY);
    memory.is_hearsay = values[TOLD_BY] != NULL;
    memory.certainty = memory.is_hearsay ? CERTAINTY_OF_OLD_HEARSAY : 1;
    if (values[EMOTION] && expect_word(loader, values[EMOTION], "an emotion"))
        memory.emotion = resolve_emotion(loader, values[EMOTION], values[EMOTION]->text);
    memory.strength =
        values[STRENGTH] ? read_number(loader, values[STRENGTH], UNIT) : DEFAULT_STRENGTH;
    memory.when = -(values[AGO] ? read_duration(loader, values[AGO]) : MINUTES_PER_DAY);
    memory.times = read_whole(loader, values[TIMES], 1, 1000000, 1);
    memory.is_permanent = event->is_permanent;
    memory.offence = presumed_offence(compiler->story->model, &memory);
    return memory;
}

void read_memories(struct compiler *compiler, const struct item *map, bool is_file, struct npc *npc)
{
    if (!expect_map(compiler->loader, map))
        return;
    if (map->count > LONG_TERM_SIZE)
        report(compiler->loader, map->key->at, "an NPC can hold %d long-term memories, not %u",
               LONG_TERM_SIZE, map->count);
    FOR_ITEMS (item, map)
        PUSH(compiler->loader->kept, npc->past, read_memory(compiler, item, is_file));
}
