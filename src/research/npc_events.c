/* `emobet npc --events`: plays a list of events to one NPC, in a real game.
 *
 * Each entry of the list becomes an `event`, `feel` or `wait` step, alone in a scene. The scenes
 * replace those of a copy of the NPC's story, and the ordinary walker plays them in turn. So this
 * file holds no rule of feeling, and what it shows is what a story would get. */
#include "compile/open.h"
#include "compile/step_reader.h"
#include "research/npc_report.h"

struct rehearsal {
    struct loader *loader;
    struct npc_report *report;
    const emobet_story *original;
    emobet_story story; /* shares all but its cast, events and scenes with the original */
    uint32_t npc;
    VECTOR(struct node) scenes; /* one for each of the report's responses */
};

static void free_game(void *game)
{
    emobet_game_free(game);
}

/* Compiled, and not filled in by hand, so that it has every default of a story. */
static const emobet_story *story_of_one(struct loader *loader)
{
    static const char text[] = "cast: {NPC: {}}\nscenes: {alone: [end]}\n";
    static const struct source source = {"--events", text, sizeof text - 1};
    emobet_story *story;

    if (story_open_with(source.path, &(struct story_options){.source = &source}, NULL, &story) !=
        EMOBET_OK)
        arena_exhausted(loader->kept);
    free_story_with(&loader->scratch, story);
    return story;
}

/* The NPC of the sheet, with nothing left to draw. Its past names events that no story has. */
static struct npc as_drawn(const struct npc_report *report, const struct npc *part)
{
    struct npc npc = *report->npc;

    npc.name = part->name;
    npc.doer = part->doer;
    npc.views = part->views;
    npc.past = part->past;
    npc.mind_config = *report->mind.config;
    npc.routine_config.draws_job = npc.routine_config.draws_traits = false;
    npc.routine_config.job = report->villager.job;
    npc.routine_config.traits = report->villager.traits;
    npc.routine_config.opposites = report->villager.opposites;
    return npc;
}

static void copy_story(struct rehearsal *rehearsal)
{
    const struct npc_report *report = rehearsal->report;
    struct arena *scratch = &rehearsal->loader->scratch;
    const emobet_story *original = report->story ? report->story : story_of_one(rehearsal->loader);
    emobet_story *story = &rehearsal->story;

    rehearsal->original = original;
    *story = *original;
    story->has_ticks = false; /* its behaviours go with its scenes */
    story->first_present = (struct npc_list){&rehearsal->npc, 1};
    memset(&story->events, 0, sizeof story->events);
    story->event_names = (struct names){0};
    for (uint32_t i = 0; i < original->events.count; i++) {
        PUSH(scratch, story->events, original->events.items[i]);
        names_intern(scratch, &story->event_names, slice_of(original->event_names.list.items[i]));
    }
    if (!report->story) {
        story->npcs = NEW(scratch, struct npc);
        *story->npcs = as_drawn(report, original->npcs);
        story->routines = report->routines;
    }
}

/* The story's event that was probably meant, unless a Plutchik emotion is as near. */
static bool is_misspelt_event(const emobet_story *story, struct guess *guess)
{
    struct slice rest = guess->typed;
    struct guess emotion = {.typed = slice_take_word(&rest)};

    for (unsigned i = 0; i < BASIC_EMOTION_COUNT * WHEEL_LEVELS; i++)
        guess_offer(&emotion, wheel_word(i));
    guess_offer_names(guess, &story->event_names);
    return guess->best && (!emotion.best || guess->distance < emotion.distance);
}

/* "rage" stands for the event `rage: {stimulus: rage}`. */
static uint32_t add_stimulus_event(struct rehearsal *rehearsal, const struct item *item)
{
    struct loader *loader = rehearsal->loader;

    PUSH(&loader->scratch, rehearsal->story.events,
         (struct story_event){.by = PERSON_YOU,
                              .to = PERSON_CURRENT,
                              .appraisal = {{[LIKELIHOOD] = 1}},
                              .stimulus = read_stimulus(loader, item),
                              .confirms = NO_INDEX,
                              .disconfirms = NO_INDEX,
                              .prospect = NO_INDEX,
                              .at = item->at});
    return names_intern(&loader->scratch, &rehearsal->story.event_names, item->text);
}

/* NO_INDEX once it has reported why there is none. */
static uint32_t event_named(struct rehearsal *rehearsal, const struct item *item)
{
    uint32_t event = names_find(&rehearsal->story.event_names, item->text);
    struct guess guess = {.typed = item->text};

    if (event != NO_INDEX)
        return event;
    if (!is_misspelt_event(rehearsal->original, &guess))
        return add_stimulus_event(rehearsal, item);
    report_unknown(rehearsal->loader, item->at, "unknown event", &guess, NULL);
    return NO_INDEX;
}

/* A story's own event hides `feel`, but not `wait`. */
static enum node_kind kind_of_entry(const emobet_story *story, struct slice entry,
                                    struct slice *value)
{
    *value = entry;

    struct slice word = slice_take_word(value);

    if (value->length > 0 && slice_is_keyword(word, "wait"))
        return NODE_WAIT;
    if (value->length > 0 && slice_is_keyword(word, "feel") &&
        names_find(&story->event_names, entry) == NO_INDEX)
        return NODE_FEEL;
    *value = entry;
    return NODE_EVENT;
}

static struct node *read_entry(struct rehearsal *rehearsal, const struct parts *parts)
{
    struct loader *loader = rehearsal->loader;
    struct node *step = NEW(&loader->scratch, struct node);
    struct slice text;
    enum node_kind kind = kind_of_entry(rehearsal->original, parts->text, &text);
    const struct item *value = part_item(loader, parts->item, text);

    start_node(step, kind, value->at, NULL);
    if (kind == NODE_EVENT) {
        step->event = event_named(rehearsal, value);
    } else {
        emobet_story nameless = {0}; /* neither step names anything of a story's */
        struct compiler compiler = compiler_for(loader, &nameless);

        read_step_value(&compiler, step, value);
    }
    return step;
}

static void read_entries(struct rehearsal *rehearsal, const struct item *list)
{
    struct loader *loader = rehearsal->loader;

    for (struct parts parts = parts_of(loader, list, "events, such as 'rage, trust 0.4'");
         next_part(loader, &parts);) {
        struct node scene = {0};

        start_node(&scene, NODE_SCENE, part_place(&parts), NULL);
        scene.child = read_entry(rehearsal, &parts);
        PUSH(&loader->scratch, rehearsal->scenes, scene);
        PUSH(loader->kept, rehearsal->report->responses,
             (struct response){.event =
                                   arena_text(loader->kept, parts.text.start, parts.text.length)});
    }
}

static struct npc_snapshot snapshot(struct arena *arena, emobet_game *game, uint32_t npc)
{
    game_update_npc(game, npc);

    struct npc_snapshot state = {.plutchik = game_reaction(game, npc),
                                 .mood = game->minds[npc].mood,
                                 .liking = game_liking(game, npc, PERSON_YOU)};

    for (enum emotion emotion = 0; emotion < UNDEFINED; emotion++) {
        double intensity = mind_intensity(&game->minds[npc], emotion);

        if (intensity > 0)
            PUSH(arena, state.feels.list, (emobet_emotion){emotion_names[emotion], intensity});
    }
    return state;
}

/* Nobody unless another NPC did it. */
static uint32_t doer_of(const struct rehearsal *rehearsal, const struct node *step)
{
    uint32_t by =
        step->kind == NODE_EVENT ? rehearsal->story.events.items[step->event].by : PERSON_NOBODY;

    return by == PERSON_YOU || by == rehearsal->npc ? PERSON_NOBODY : by;
}

static void play_scene(struct rehearsal *rehearsal, emobet_game *game, struct node *scene,
                       struct response *response)
{
    struct arena *kept = rehearsal->loader->kept;
    uint32_t doer = doer_of(rehearsal, scene->child);

    scene->child->parent = scene;
    rehearsal->story.scenes = scene;
    game_start_at(game, 0);
    for (const emobet_event *event; !event_ends_turn(event = emobet_game_next(game));)
        for (size_t i = 0; i < event->emotion_count; i++)
            PUSH(kept, response->caused.list, event->emotions[i]);
    response->after = snapshot(kept, game, rehearsal->npc);
    if (doer != PERSON_NOBODY) {
        response->doer = story_person_key(game->story, doer);
        response->liking_for_doer = game_liking(game, rehearsal->npc, doer);
    }
}

static void play_scenes(struct rehearsal *rehearsal)
{
    struct loader *loader = rehearsal->loader;
    struct npc_report *report = rehearsal->report;
    /* The story was measured without the stimuli, which are remembered too. */
    emobet_game *game =
        game_new(&rehearsal->story, report->seed, (struct game_extras){.memories = MEMORY_SIZE});

    if (!game)
        arena_exhausted(loader->kept);
    arena_defer(&loader->scratch, free_game, game);
    report->at_first = snapshot(loader->kept, game, rehearsal->npc);

    struct wheel before = report->at_first.plutchik.wheel;

    for (uint32_t i = 0; i < rehearsal->scenes.count; i++) {
        struct response *response = &report->responses.items[i];

        play_scene(rehearsal, game, &rehearsal->scenes.items[i], response);
        for (int axis = 0; axis < WHEEL_AXES; axis++)
            response->change.axis[axis] =
                response->after.plutchik.wheel.axis[axis] - before.axis[axis];
        before = response->after.plutchik.wheel;
    }
}

void play_events(struct loader *loader, struct npc_report *report, const struct item *list)
{
    struct rehearsal rehearsal = {.loader = loader, .report = report, .npc = report->index};

    if (has_decimal_comma(loader, list))
        return;
    copy_story(&rehearsal);
    read_entries(&rehearsal, list);
    if (!loader->errors)
        play_scenes(&rehearsal);
}
