/* Lists the strings of a story that a player may see, each under its id. */
#include "game/queries.h"
#include "game/texts.h"
#include "lang/pairing.h"
#include "story/line_ids.h"

struct listing {
    struct arena *arena;
    emobet_story *story;
    struct source_strings source_strings;
    bool *listed_strings, *shown_variables;
    bool has_new_variables; /* among those shown */
};

/* The string of that id, which is added if it is new. */
static struct source_string *add(struct listing *listing, struct source_string source_string)
{
    struct source_strings *source_strings = &listing->source_strings;
    uint32_t index =
        names_intern(listing->arena, &source_strings->ids, slice_trim(slice_of(source_string.id)));

    if (index == source_strings->list.count)
        PUSH(listing->arena, source_strings->list, source_string);
    return &source_strings->list.items[index];
}

static void add_prose(struct listing *listing, const char *id, const char **prose,
                      const char *otherwise)
{
    const char *source = *prose ? *prose : otherwise;

    if (!source || !*source)
        return;

    struct source_string *listed =
        add(listing, (struct source_string){.id = id, .speaker = "", .source = source});

    PUSH(listing->arena, listed->prose, prose);
}

/* `person` is whose name it is, or NULL for a variable's value. */
static void add_string(struct listing *listing, uint32_t string, const char *person)
{
    const char *source = listing->story->strings.list.items[string];

    if (string == STRING_EMPTY || listing->listed_strings[string])
        return;
    listing->listed_strings[string] = true;
    add(listing,
        (struct source_string){.id = person ? arena_format(listing->arena, "name.%s", person)
                                            : derived_id(listing->arena, "value", "", source),
                               .id_is_derived = !person,
                               .speaker = "",
                               .source = source,
                               .string = string});
}

/* A set is shown member by member. */
static void add_value(struct listing *listing, enum value_type type, double value)
{
    const struct names *strings = &listing->story->strings;

    if (type == TYPE_STRING)
        add_string(listing, (uint32_t)value, NULL);
    if (type != TYPE_SET)
        return;

    const char *set = strings->list.items[(uint32_t)value];

    for (struct slice member; next_member(&set, &member);)
        if (names_find(strings, member) != NO_INDEX)
            add_string(listing, names_find(strings, member), NULL);
}

/* Where the last operation's right operand starts. Nothing turns a truth into text, so there is
 * no `and` or `or` to allow for. */
static uint32_t right_operand(const emobet_story *story, struct expression whole)
{
    uint32_t at = whole.count - 1;

    for (size_t wanted = 1; wanted > 0; wanted--)
        wanted += operand_count(story, &whole.operations[--at]);
    return at;
}

/* Follows the texts that come out of an expression whole. The parts of a join do not. */
static void note_shown(struct listing *listing, struct expression shown)
{
    const struct operation *last = &shown.operations[shown.count - 1];

    if (!is_textual(shown.type))
        return;
    if (last->code == OP_CONSTANT) {
        add_value(listing, last->type, last->constant);
    } else if (last->code == OP_VARIABLE || last->code == OP_PARAMETER) {
        listing->has_new_variables |= !listing->shown_variables[last->subject];
        listing->shown_variables[last->subject] = true;
    } else if (last->code == OP_UNITE || last->code == OP_REMOVE) {
        uint32_t right = right_operand(listing->story, shown);

        note_shown(listing, part_of(shown, 0, right));
        if (last->code == OP_UNITE)
            note_shown(listing, part_of(shown, right, shown.count - 1));
    }
}

static void note_placeholders(struct listing *listing, const struct text *text)
{
    for (uint32_t i = 0; text->contents && i < text->contents->expressions.count; i++)
        note_shown(listing, *text->contents->expressions.items[i]);
}

static void add_name(struct listing *listing, uint32_t npc)
{
    struct name_template *name = listing->story->npcs[npc].name_template;
    const char *key = story_person_key(listing->story, npc);

    if (!name) {
        add_string(listing, listing->story->npcs[npc].name, key);
        return;
    }
    add(listing, (struct source_string){.id = arena_format(listing->arena, "name.%s", key),
                                        .speaker = "",
                                        .source = name->written->written,
                                        .text = name->written,
                                        .name = name});
    note_placeholders(listing, name->written);
}

static void add_line(struct listing *listing, struct node *node)
{
    const char *id = own_id(node);
    struct source_string *listed =
        add(listing, (struct source_string){.id = id ? arena_format(listing->arena, "id.%s", id)
                                                     : node->line.details->id,
                                            .speaker = speaker_key(listing->story, node),
                                            .source = node->line.text->written,
                                            .id_is_derived = !id,
                                            .text = node->line.text});

    PUSH(listing->arena, listed->nodes, node);
    note_placeholders(listing, node->line.text);
}

static void list_lines(struct listing *listing, struct node *node)
{
    const struct expression *value = node->kind == NODE_SET ? node->set.value : NULL;

    /* Release 1 lists the values of a variable that is copied, even to one that is not shown. */
    if (value && value->type == TYPE_STRING && value->count == 1 &&
        value->operations->code == OP_VARIABLE)
        note_shown(listing, *value);
    if (!node_is(node, STEP_HAS_TEXT))
        return;

    const char **direction = &node->line.details->direction;

    if (*node->line.text->written)
        add_line(listing, node);
    if (*direction)
        add_prose(listing, derived_id(listing->arena, "direction", "", *direction), direction,
                  NULL);
}

static void list_values(struct listing *listing, struct node *node)
{
    if (node->kind == NODE_SET && listing->shown_variables[node->set.variable])
        note_shown(listing, *node->set.value);
    for (uint32_t i = 0; node_is(node, STEP_JUMPS) && i < node->argument_count; i++)
        if (listing->shown_variables[node->arguments[i].variable])
            note_shown(listing, *node->arguments[i].value);
}

static void visit_nodes(struct listing *listing, void (*visit)(struct listing *, struct node *))
{
    for (uint32_t scene = 0; scene < story_scene_count(listing->story); scene++)
        for (struct node *node = &listing->story->scenes[scene]; node; node = node_after(node))
            visit(listing, node);
}

/* What is put into a shown variable may come from another, which is then shown too. */
static void list_variables(struct listing *listing)
{
    const struct variable *variables = listing->story->variables.items;

    while (listing->has_new_variables) {
        listing->has_new_variables = false;
        for (uint32_t i = 0; i < listing->story->variables.count; i++)
            if (listing->shown_variables[i])
                add_value(listing, variables[i].type, variables[i].initial);
        visit_nodes(listing, list_values);
    }
}

struct source_strings list_source_strings(struct arena *arena, emobet_story *story)
{
    struct listing listing = {.arena = arena,
                              .story = story,
                              .listed_strings = NEW_ARRAY(arena, bool, story->strings.list.count),
                              .shown_variables = NEW_ARRAY(arena, bool, story->variables.count)};

    add_prose(&listing, "title", &story->title, NULL);
    add_prose(&listing, "about", &story->about, NULL);
    add_string(&listing, STRING_YOU, "You");
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        add_name(&listing, npc);
    visit_nodes(&listing, list_lines);
    list_variables(&listing);
    for (int list = 0; list < WORD_LIST_COUNT; list++)
        for (uint32_t i = 0; i < story->words[list].count; i++)
            add_string(&listing, story->words[list].items[i], NULL);
    for (uint32_t i = 0; i < story->events.count; i++) {
        const char *name = story->event_names.list.items[i];

        add_prose(&listing, arena_format(arena, "event.%s", name), &story->events.items[i].about,
                  name);
    }
    for (uint32_t i = 0; i < story->ending_titles.count; i++) {
        struct ending_title *title = &story->ending_titles.items[i];

        add_prose(&listing,
                  arena_format(arena, "ending.%s", story->strings.list.items[title->name]),
                  &title->text, NULL);
    }
    return listing.source_strings;
}
