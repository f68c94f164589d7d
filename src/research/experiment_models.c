/* Tables that try one model on NPC files, with no dialog. */
#include "compile/compiler.h"
#include "compile/open.h"
#include "research/experiment_reader.h"
#include "routine/reader.h"
#include "routine/tables.h"

static const char *const axis_names[WHEEL_AXES] = {"anger/fear", "disgust/trust", "sadness/joy",
                                                   "anticipation/surprise"};

/* Factors may have any size, and so may what a stimulus adds. */
static const double LARGEST_REACTION = 1e7;

/* An NPC without a name goes by its path. */
static struct lone_npc read_subject(struct loader *loader, const struct item *item,
                                    struct slice path, const struct routines *routines)
{
    struct place at = place_in(item, path.start);
    struct lone_npc lone =
        read_lone_npc(loader, path_named(loader, part_item(loader, item, path)), &at, routines);

    if (!lone.name)
        lone.name = arena_text(&loader->scratch, path.start, path.length);
    return lone;
}

static const char *inclination(struct wheel reaction)
{
    enum basic_emotion basic = strongest_basic_emotion(reaction);

    return wheel_strength(reaction, basic) > 0 ? basic_emotion_name(basic) : "none";
}

static void name_axes(struct arena *arena, struct experiment_table *table)
{
    struct quantity side = {.name = "inclination"};

    for (int axis = 0; axis < WHEEL_AXES; axis++)
        PUSH(arena, table->quantities,
             (struct quantity){
                 .name = axis_names[axis], .low = -LARGEST_REACTION, .high = LARGEST_REACTION});
    for (enum basic_emotion basic = 0; basic < BASIC_EMOTION_COUNT; basic++)
        PUSH(arena, side.words, basic_emotion_name(basic));
    PUSH(arena, side.words, inclination((struct wheel){{0}}));
    PUSH(arena, table->quantities, side);
}

static void note_reaction(const struct trial *trial, const char *name, struct wheel reaction)
{
    struct result_cell *data = add_step(trial->loader->kept, trial->table, name);

    for (int axis = 0; axis < WHEEL_AXES; axis++)
        data[axis].computed = number_reading(reaction.axis[axis]);
    data[WHEEL_AXES].computed = words_reading(inclination(reaction));
}

void run_reaction_trial(const struct trial *trial)
{
    static const struct stimulus nothing;
    struct loader *loader = trial->loader;
    const struct stimulus *stimulus = read_stimulus(loader, trial->values[TABLE_STIMULUS]);
    struct rng rng = rng_stream(trial->seed, "npcs");

    name_axes(loader->kept, trial->table);
    for (struct parts paths = parts_of(loader, trial->values[TABLE_NPCS], "paths of NPC files");
         next_part(loader, &paths);) {
        struct lone_npc lone = read_subject(loader, paths.item, paths.text, NULL);
        struct personality personality = personality_draw(&lone.npc.mind_config.personality, &rng);

        note_reaction(trial, lone.name,
                      reaction_to(stimulus ? stimulus : &nothing, &personality,
                                  &lone.npc.plutchik_config.factors));
    }
}

static void name_states(struct arena *arena, struct experiment_table *table,
                        const struct routines *routines)
{
    struct quantity action = {.name = "action"};

    for (uint32_t i = 0; i < routines->actions.count; i++)
        PUSH(arena, action.words, routines->actions.items[i].name);
    PUSH(arena, table->quantities, action);
    for (uint32_t i = 0; i < routines->states.count; i++)
        PUSH(arena, table->quantities,
             (struct quantity){.name = routines->states.items[i].name,
                               .high = (double)STATE_FULL / STATE_ONE});
}

static void live_hour(const struct trial *trial, const struct routines *routines,
                      struct villager *villager)
{
    struct arena *arena = trial->loader->kept;
    uint32_t hour = trial->table->steps.list.count;
    struct result_cell *data =
        add_step(arena, trial->table, arena_format(&trial->loader->scratch, "%u", hour));

    villager_end_hour(routines, villager, hour_at(routines, trial->seed, hour));
    data[OF_ACTION].computed = words_reading(routines->actions.items[villager->action].name);
    for (uint32_t i = 0; i < routines->states.count; i++)
        data[OF_STATES + i].computed = number_reading((double)villager->states[i] / STATE_ONE);
}

/* Only the actions change the states: there is no decay, weather or sickness. */
void run_routine_trial(const struct trial *trial)
{
    struct loader *loader = trial->loader;
    const struct item *path = trial->values[TABLE_NPC];
    const struct routines *own = read_named_routines(loader, trial->values[TABLE_ROUTINES]);
    const struct routines *routines =
        routines_as_printed(loader->kept, own ? own : read_routines(loader, NULL, NULL));
    struct routine_config routine_config = {.job = NONE};

    name_states(loader->kept, trial->table, routines);
    if (expect_word(loader, path, "the path of an NPC file"))
        routine_config = read_subject(loader, path, path->text, routines).npc.routine_config;

    struct villager villager = lone_villager(routines, &routine_config, trial->seed);

    for (struct parts names = parts_of(loader, trial->values[TABLE_ACTIONS], "actions");
         next_part(loader, &names);) {
        villager.action = (uint8_t)read_routine_word(loader, routines, WORD_ACTION,
                                                     part_place(&names), names.text);
        if (villager.action != NONE)
            live_hour(trial, routines, &villager);
    }
}
