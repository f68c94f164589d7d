/* Writes and reads the conversations and the behaviours, with each of their strands.
 *
 * A trunk's place is where the first release has it, and `strands` has all that is new. If an
 * edit has lost a strand, its run starts that part again, and each action that was running there
 * is told of as aborted. */
#include "game/walker.h"
#include "save/fields.h"

static const char *const phase_names[] = {"enter",    "run",     "chosen",  "meet",
                                          "continue", "ending",  "finish",  "menu",
                                          "ask",      "running", "joining", "over"};
static const char *const outcome_names[] = {"success", "failure", "skipped", "aborted"};

_Static_assert(COUNT_OF(phase_names) == PHASE_OVER + 1, "each phase has a name");

static void add_if_true(struct writer *writer, json_t *object, const char *key, bool value)
{
    if (value)
        add_field(writer, object, key, json_true());
}

static bool is_at_menu(const emobet_game *game)
{
    return game->strand->phase == PHASE_MENU ||
           (game->strand->phase == PHASE_CONTINUE && game->strand->node->kind == NODE_CHOICE &&
            game->talk->reopens);
}

static void write_action(struct writer *writer, json_t *saved)
{
    const struct strand *strand = writer->game->strand;

    add_field(writer, saved, "outcome", json_string(outcome_names[strand->outcome]));
    if (strand->action) {
        add_field(writer, saved, "action", json_string(strand->action));
        add_field(writer, saved, "who",
                  json_string(game_person_key(writer->game, strand->presence.npc)));
    }
}

static void write_strand(struct writer *writer, json_t *saved, uint32_t index)
{
    const emobet_game *game = writer->game;
    const struct strand *strand = game->strand;

    add_field(writer, saved, "phase",
              json_string(phase_names[is_at_menu(game) ? PHASE_MENU : strand->phase]));
    add_field(writer, saved, "progress",
              json_integer(strand->phase == PHASE_CHOSEN ? 0 : strand->progress));
    if (strand->phase == PHASE_RUNNING && isfinite(strand->until))
        add_field(writer, saved, "until", json_real(strand->until));
    if (strand->phase == PHASE_CHOSEN)
        add_field(writer, saved, "said", json_string(game->talk->option_texts[strand->progress]));
    if ((game->run->unreviewed >> index) & 1)
        add_field(writer, saved, "reviewed", json_integer(strand->reviewed));
    if (!strand->fork)
        return;
    add_field(writer, saved, "parent", json_integer(strand->parent));
    add_field(writer, saved, "fork_depth", json_integer(strand->fork_depth));
    add_if_true(writer, saved, "trial", strand->is_trial);
    write_place(writer, add_field(writer, saved, "place", json_array()));
}

static void write_strands(struct writer *writer, json_t *saved)
{
    emobet_game *game = writer->game;
    const struct run run = *game->run;
    json_t *strands = add_field(writer, saved, "strands", json_array());

    add_field(writer, saved, "trunk", json_integer(run.trunk));
    add_field(writer, saved, "current", json_integer(run.current));
    add_if_true(writer, saved, "owed_a_tick", run.tick != game->ticks);
    add_if_true(writer, saved, "has_started", run.has_started);
    for (uint32_t i = 0; i < MOST_STRANDS && (run.live | run.dropped) >> i; i++) {
        json_t *strand = add_item(writer, strands, json_object());

        enter_strand(game, i);
        if (((run.live | run.dropped) >> i) & 1)
            write_action(writer, strand);
        if ((run.live >> i) & 1)
            write_strand(writer, strand, i);
    }
    enter_strand(game, run.current);
}

static void write_run(struct writer *writer, json_t *saved)
{
    emobet_game *game = writer->game;
    uint32_t current = game->run->current;
    const struct strand *trunk = game_strand(game, game->run->trunk);

    if (game->has_ticks || (!is_resting(trunk) && !is_at_menu(game)))
        write_strands(writer, saved);
    enter_strand(game, game->run->trunk);
    write_place(writer, add_field(writer, saved, "place", json_array()));
    add_field(writer, saved, "first_scene",
              json_string(game->story->scene_names.list.items[game->run->first_scene]));
    if (is_at_menu(game))
        add_field(writer, saved, "menu_random", word_to_json(game->talk->rng_before_menu.state));
    enter_strand(game, current);
}

static void write_ticks(struct writer *writer, json_t *save)
{
    const emobet_game *game = writer->game;
    json_t *ticks = add_field(writer, save, "ticks", json_object());

    add_if_true(writer, ticks, "owed", game->owes_tick);
    add_field(writer, ticks, "rested", json_integer(game->minutes_rested));
    if (game->ticking < game->npc_count)
        add_field(writer, ticks, "next", json_integer(game->ticking));
}

void write_conversations(struct writer *writer, json_t *save)
{
    emobet_game *game = writer->game;
    json_t *others =
        game->extras.conversations ? add_field(writer, save, "conversations", json_array()) : NULL;

    add_if_true(writer, save, "hosted", game->is_hosted);
    if (game->focus > 0)
        add_field(writer, save, "focus", json_integer(game->focus));
    if (game->has_ticks)
        write_ticks(writer, save);
    for (uint32_t i = 0; i <= game->extras.conversations; i++) {
        json_t *saved = i ? add_item(writer, others, json_object()) : save;

        enter_conversation(game, i);
        write_run(writer, saved);
        if (game->talk->ending != NO_INDEX)
            add_field(writer, saved, "ending", json_string(game_string(game, game->talk->ending)));
    }
}

/* marks.c looks at all of a story's marks, of which a behaviour has only the first. */
static void widen_marks(struct arena *arena, emobet_game *game)
{
    const struct game_needs *needs = &game->story->needs;

    game->marks =
        memcpy(arena_alloc(arena, game->story->marked_count), game->marks, needs->behaviour.marks);
    game->tallies = memcpy(NEW_ARRAY(arena, struct tally, needs->tallies), game->tallies,
                           needs->behaviour.tallies * sizeof(struct tally));
}

static bool has_marks(const emobet_game *game)
{
    for (uint32_t i = 0; i < game->story->needs.behaviour.marks; i++)
        if (game->marks[i])
            return true;
    return false;
}

void write_behaviour(struct writer *writer, json_t *saved_npc, uint32_t npc)
{
    emobet_game *game = writer->game;

    if (game->behaviour_layout.size == 0 ||
        (game_npc(game, npc)->behaviour == NO_INDEX && !behaviour_of(game, npc)->dropped))
        return;

    json_t *saved = add_field(writer, saved_npc, "behaviour", json_object());

    enter_behaviour(game, npc);
    write_run(writer, saved);
    if (has_marks(game)) {
        widen_marks(writer->arena, game);
        write_marks(writer, saved);
    }
    enter_conversation(game, game->focus);
}

/* --- Reading --- */

static void make_room_for_strands(struct reader *reader, const json_t *saved,
                                  struct game_extras *extras)
{
    const json_t *strands = json_object_get(saved, "strands");
    uint32_t used = 0;

    if (json_array_size(strands) > MOST_STRANDS)
        report_damage(reader, "strands");
    for (size_t i = 0; i < json_array_size(strands); i++) {
        const json_t *strand = json_array_get(strands, i);

        used += json_object_size(strand) > 0;
        if (json_object_get(strand, "action") || i > 0)
            extras->strands =
                MAX(extras->strands, MAX((uint32_t)i + 1, MIN(used + 1, MOST_STRANDS)));
    }
}

static void make_room_for_place(struct reader *reader, const json_t *levels,
                                struct game_extras *extras)
{
    size_t count = json_array_size(levels);

    if (count > MAX_CALL_DEPTH + 1)
        report_damage(reader, "place");
    extras->calls = MAX(extras->calls, (uint32_t)count);
    for (size_t i = 0; i < count; i++)
        extras->longest_string =
            MAX(extras->longest_string,
                longest_text_in(json_object_get(json_array_get(levels, i), "parameters")));
}

static void make_room_for_run(struct reader *reader, const json_t *saved,
                              struct game_extras *extras)
{
    const json_t *strands = json_object_get(saved, "strands");

    make_room_for_strands(reader, saved, extras);
    make_room_for_place(reader, json_object_get(saved, "place"), extras);
    for (size_t i = 0; i < json_array_size(strands); i++)
        make_room_for_place(reader, json_object_get(json_array_get(strands, i), "place"), extras);
    extras->longest_string =
        MAX(extras->longest_string, json_string_length(json_object_get(saved, "ending")));
}

void make_room_for_runs(struct reader *reader, const json_t *save, struct game_extras *extras)
{
    const json_t *others = json_object_get(save, "conversations");
    const json_t *added = json_object_get(save, "added");
    const char *name;
    json_t *npc;

    if (json_array_size(others) >= MOST_CONVERSATIONS)
        report_damage(reader, "conversations");
    extras->conversations = (uint32_t)json_array_size(others);
    extras->strands = json_object_get(save, "ticks") && !reader->story->has_ticks ? 2 : 0;
    make_room_for_run(reader, save, extras);
    for (size_t i = 0; i < json_array_size(others); i++)
        make_room_for_run(reader, json_array_get(others, i), extras);
    for (size_t i = 0; i < json_array_size(added); i++)
        make_room_for_run(reader, json_object_get(json_array_get(added, i), "behaviour"), extras);
    json_object_foreach (json_object_get(save, "cast"), name, npc)
        make_room_for_run(reader, json_object_get(npc, "behaviour"), extras);
    extras->frames = extras->calls * (reader->story->needs.conversation.scopes + 1);
}

struct run_reader {
    struct reader *reader;
    uint32_t parallels[MOST_STRANDS]; /* above each strand */
    uint32_t actors[MOST_STRANDS];    /* of its action */
    bool has_lost_a_fork;
};

static const char *kept_text(struct reader *reader, const json_t *saved, const char *key)
{
    const char *text = get_text(reader, saved, key);

    return arena_text(reader->loader->kept, text, strlen(text));
}

static void read_action(struct reader *reader, const json_t *saved)
{
    struct strand *strand = reader->game->strand;

    strand->outcome = get_keyword(reader, saved, "outcome", outcome_names, COUNT_OF(outcome_names));
    strand->presence.npc =
        json_object_get(saved, "action") ? get_person(reader, saved, "who") : PERSON_NOBODY;
    if (strand->presence.npc < reader->game->npc_count)
        strand->action = kept_text(reader, saved, "action");
}

static void read_phase(struct reader *reader, const json_t *saved, uint32_t index)
{
    emobet_game *game = reader->game;
    struct strand *strand = game->strand;

    game->run->live |= 1U << index;
    strand->phase = get_keyword(reader, saved, "phase", phase_names, COUNT_OF(phase_names));
    strand->progress = get_count(reader, saved, "progress", 1e9);
    strand->until =
        json_object_get(saved, "until") ? get_number(reader, saved, "until", ANY_TIME) : HUGE_VAL;
    if (strand->action && strand->phase != PHASE_RUNNING && strand->phase != PHASE_ENDING)
        report_damage(reader, "action");
    if (strand->phase == PHASE_CHOSEN && game->story->needs.options > 0) {
        strand->progress = 0;
        game->talk->option_texts[0] = kept_text(reader, saved, "said");
    }
    if (json_object_get(saved, "reviewed")) {
        game->run->unreviewed |= 1U << index;
        strand->reviewed = (uint16_t)get_count(reader, saved, "reviewed", UINT16_MAX);
    }
}

static void read_strand(struct run_reader *run, const json_t *saved, uint32_t index)
{
    struct reader *reader = run->reader;
    emobet_game *game = reader->game;

    enter_strand(game, index);
    memset(game->strand, 0, game->layout->strand_size);
    game->strand->node = &game->story->scenes[game->run->first_scene];
    read_action(reader, saved);
    run->actors[index] = game->strand->presence.npc;
    if (!json_object_get(saved, "phase")) {
        game->run->dropped |= (uint32_t)(game->strand->action != NULL) << index;
        return;
    }
    read_phase(reader, saved, index);
    if (index == game->run->trunk)
        return;
    game->strand->parent = (uint8_t)get_count(reader, saved, "parent", game->layout->strands - 1);
    game->strand->fork_depth = (uint16_t)get_count(reader, saved, "fork_depth", MAX_CALL_DEPTH);
    game->strand->is_trial = json_is_true(json_object_get(saved, "trial"));
    run->has_lost_a_fork |= read_place(reader, get_field(reader, saved, "place", JSON_ARRAY),
                                       &run->parallels[index]) != NULL;
}

/* The strand's step in the scene that runs at that depth of calls; or NULL. */
static const struct node *node_at_depth(const struct strand *strand, uint32_t depth)
{
    for (uint32_t i = 0; i < strand->frame_count; i++)
        if (strand->frames[i].is_call && depth-- == 0)
            return strand->frames[i].node;
    return depth == 0 ? strand->node : NULL;
}

/* NULL if the strand cannot have come from its parent. */
static const struct node *fork_of(const struct strand *strand, const struct strand *parent)
{
    for (const struct node *own = node_at_depth(strand, strand->fork_depth); own && own->parent;
         own = own->parent) {
        if (!strand->is_trial && own->parent == parent->node)
            return parent->phase == PHASE_JOINING && parent->call_depth == strand->fork_depth
                       ? own->parent
                       : NULL;
        for (const struct node *running = node_at_depth(parent, strand->fork_depth);
             running && strand->is_trial; running = running->parent)
            if (running->parent == own->parent && own->parent->kind == NODE_PRIORITY &&
                own->number < running->number)
                return running;
    }
    return NULL;
}

static uint32_t parallels_expected(const struct run_reader *run, const struct strand *strand)
{
    const struct strand *parent = game_strand(run->reader->game, strand->parent);

    return run->parallels[strand->parent] + (!strand->is_trial && parent->phase == PHASE_JOINING);
}

/* Each fork is deeper than its parent, and a trial has none, so they cannot go round in a circle.
 */
static bool link_forks(const struct run_reader *run)
{
    const emobet_game *game = run->reader->game;
    uint32_t waiting = 0;
    uint32_t waited_for = 0;

    FOR_BITS (index, game->run->live) {
        struct strand *strand = game_strand(game, index);
        const struct strand *parent = game_strand(game, strand->parent);

        waiting |= (uint32_t)(strand->phase == PHASE_JOINING) << index;
        if (index == game->run->trunk)
            continue;
        if (!((game->run->live >> strand->parent) & 1) || parent->is_trial ||
            strand->phase == PHASE_OVER ||
            run->parallels[index] != parallels_expected(run, strand) ||
            (strand->is_trial && (index != game->run->current || is_resting(strand))))
            return false;
        strand->fork = fork_of(strand, parent);
        if (!strand->fork)
            return false;
        waited_for |= (uint32_t)!strand->is_trial << strand->parent;
    }
    return waiting == waited_for;
}

static void drop_forks(const struct run_reader *run)
{
    emobet_game *game = run->reader->game;

    FOR_BITS (index, game->run->live & ~(1U << game->run->trunk))
        game_strand(game, index)->presence.npc = run->actors[index];
    drop_strands(game, game->run->live & ~(1U << game->run->trunk));
    enter_strand(game, game->run->trunk);
    if (game->strand->phase == PHASE_JOINING)
        game->strand->phase = PHASE_CONTINUE;
}

/* The trunk goes on in a copy, since it has still to tell of its action. */
static void drop_trunks_action(const struct run_reader *run)
{
    emobet_game *game = run->reader->game;

    if (!game->strand->action)
        return;
    game->strand->presence.npc = run->actors[game->run->trunk];
    if (!fork_strand(game, game->strand->node))
        report_damage(run->reader, "strands");
    take_over(game);
}

/* Returns the trunk's level that is not found, or NULL. Then the trunk is entered, and is alone. */
static const json_t *read_run(struct reader *reader, const json_t *saved, bool is_same_tree)
{
    emobet_game *game = reader->game;
    const json_t *strands = json_object_get(saved, "strands");
    const json_t *levels = get_field(reader, saved, "place", JSON_ARRAY);
    struct run_reader run = {.reader = reader};
    uint32_t current = strands ? get_count(reader, saved, "current", game->layout->strands - 1) : 0;

    game->run->trunk =
        strands ? (uint8_t)get_count(reader, saved, "trunk", game->layout->strands - 1) : 0;
    game->run->live = !strands;
    game->run->tick = json_object_get(saved, "owed_a_tick") ? game->ticks - 1 : game->ticks;
    game->run->has_started = json_object_get(saved, "has_started") != NULL;
    for (uint32_t i = 0; i < json_array_size(strands); i++)
        if (json_object_size(json_array_get(strands, i)) > 0)
            read_strand(&run, json_array_get(strands, i), i);
    if (!((game->run->live >> game->run->trunk) & (game->run->live >> current) & 1))
        report_damage(reader, "strands");
    enter_strand(game, game->run->trunk);
    if (json_array_size(levels) == 0 || !strands)
        game->strand->phase = json_array_size(levels) ? PHASE_MENU : PHASE_OVER;

    const json_t *lost = is_same_tree ? read_place(reader, levels, &run.parallels[game->run->trunk])
                                      : json_array_get(levels, 0);

    enter_strand(game, current);
    if (lost || run.has_lost_a_fork || !link_forks(&run)) {
        drop_forks(&run);
        if (!lost)
            lose(reader, LOST_STRAND,
                 game->story->scene_names.list.items[node_scene(game->strand->node)]);
    }
    if (lost)
        drop_trunks_action(&run);
    FOR_BITS (index, game->run->live)
        if (game_strand(game, index)->outcome == FAILURE &&
            game_strand(game, index)->phase != PHASE_OVER)
            game->run->failed = game_strand(game, index)->node;
    return lost;
}

static void read_conversation(struct reader *reader, const json_t *saved, uint32_t number)
{
    emobet_game *game = reader->game;
    uint32_t first =
        index_now(&reader->renames, NAME_SCENE, get_text(reader, saved, "first_scene"));

    enter_conversation(game, number);
    game->run->first_scene = first == NO_INDEX ? reader->story->start : first;

    const json_t *lost = read_run(reader, saved, true);
    struct strand *trunk = game_strand(game, game->run->trunk);

    if (lost)
        restart_level(reader, lost);
    if (trunk->phase == PHASE_OVER) {
        trunk->outcome = SUCCESS;
        trunk->presence = presence_of(&reader->story->first_present);
    }
    if (trunk->phase == PHASE_OVER && json_object_get(saved, "ending"))
        game->talk->ending = game_string_for(reader, get_text(reader, saved, "ending"));
    if (trunk->phase != PHASE_MENU && trunk->phase != PHASE_ASK)
        return;
    trunk->phase = trunk->node->kind == NODE_ASK ? PHASE_ASK : PHASE_CONTINUE;
    game->talk->reopens = trunk->phase == PHASE_CONTINUE && json_object_get(saved, "menu_random");
    if (game->talk->reopens)
        game->talk->rng_before_menu.state = get_word(reader, saved, "menu_random");
}

void read_conversations(struct reader *reader, const json_t *save)
{
    emobet_game *game = reader->game;
    const json_t *ticks = json_object_get(save, "ticks");

    game->is_hosted = json_is_true(json_object_get(save, "hosted"));
    if (ticks) {
        game->owes_tick = json_is_true(json_object_get(ticks, "owed"));
        game->minutes_rested = get_count(reader, ticks, "rested", UINT32_MAX);
    }
    if (json_object_get(ticks, "next") && game->behaviour_layout.size > 0)
        game->ticking = MIN(game->ticking, get_count(reader, ticks, "next", UINT32_MAX));
    for (uint32_t i = 0; i <= game->extras.conversations; i++)
        read_conversation(
            reader, i ? json_array_get(json_object_get(save, "conversations"), i - 1) : save, i);
    enter_conversation(game, json_object_get(save, "focus")
                                 ? get_count(reader, save, "focus", game->extras.conversations)
                                 : 0);
}

static void read_own_marks(struct reader *reader, const json_t *saved)
{
    emobet_game *game = reader->game;
    uint8_t *marks = game->marks;
    struct tally *tallies = game->tallies;

    widen_marks(&reader->loader->scratch, game);
    read_marks(reader, saved);
    memcpy(marks, game->marks, game->story->needs.behaviour.marks);
    memcpy(tallies, game->tallies, game->story->needs.behaviour.tallies * sizeof *tallies);
}

void read_behaviour(struct reader *reader, const json_t *saved_npc, uint32_t npc)
{
    emobet_game *game = reader->game;
    const json_t *saved = json_object_get(saved_npc, "behaviour");
    uint32_t scene = game_npc(game, npc)->behaviour;

    if (!saved || game->behaviour_layout.size == 0)
        return;
    enter_behaviour(game, npc);
    game->run->first_scene = scene == NO_INDEX ? reader->story->start : scene;
    if (read_run(reader, saved,
                 scene != NO_INDEX && scene == index_now(&reader->renames, NAME_SCENE,
                                                         get_text(reader, saved, "first_scene")))) {
        stop_run(game, game->strand->node);
        lose(reader, LOST_BEHAVIOUR, game_person_key(game, game_like(game, npc)));
        game->ticking = MIN(game->ticking, npc);
    }
    if (json_object_get(saved, "marks"))
        read_own_marks(reader, saved);
    enter_conversation(game, game->focus);
}
