/* Lists the strings of a story that a player may see, each under its id. */
#include "lang/pairing.h"
#include "story/line_ids.h"

struct listing {
    struct arena *arena;
    emobet_story *story;
    struct source_strings source_strings;
    bool *listed_strings, *shown_variables;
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

    if (source && *source)
        add(listing,
            (struct source_string){.id = id, .speaker = "", .source = source, .prose = prose});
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

static void add_line(struct listing *listing, struct node *node)
{
    struct arena *arena = listing->arena;

    struct source_string source_string = {.speaker = speaker_key(listing->story, node),
                                          .source = node->line.text->written,
                                          .id_is_derived = !own_id(node)};

    source_string.id =
        own_id(node) ? arena_format(arena, "id.%s", own_id(node)) : node->line.details->id;

    struct source_string *listed = add(listing, source_string);

    PUSH(arena, listed->nodes, node);
}

/* No operator gives text, so an expression of that type is one operation. */
static void note_shown(struct listing *listing, const struct expression *expression)
{
    if (!expression || expression->type != TYPE_STRING)
        return;
    if (expression->operations->code == OP_VARIABLE)
        listing->shown_variables[expression->operations->subject] = true;
    else if (expression->operations->code == OP_CONSTANT)
        add_string(listing, (uint32_t)expression->operations->constant, NULL);
}

static void list_lines(struct listing *listing, struct node *node)
{
    /* A value that is copied may be shown through the copy. */
    if (node->kind == NODE_SET && node->set.value->operations->code == OP_VARIABLE)
        note_shown(listing, node->set.value);
    if (!node_is(node, STEP_HAS_TEXT) || !*node->line.text->written)
        return;
    add_line(listing, node);
    for (uint32_t i = 0;
         node->line.text->contents && i < node->line.text->contents->expressions.count; i++)
        note_shown(listing, node->line.text->contents->expressions.items[i]);
}

static void list_values(struct listing *listing, struct node *node)
{
    if (node->kind == NODE_SET && listing->shown_variables[node->set.variable])
        note_shown(listing, node->set.value);
}

static void visit_nodes(struct listing *listing, void (*visit)(struct listing *, struct node *))
{
    for (uint32_t scene = 0; scene < story_scene_count(listing->story); scene++)
        for (struct node *node = &listing->story->scenes[scene]; node; node = node_after(node))
            visit(listing, node);
}

struct source_strings list_source_strings(struct arena *arena, emobet_story *story)
{
    uint32_t variable_count = story->variable_names.list.count;
    struct listing listing = {.arena = arena,
                              .story = story,
                              .listed_strings = NEW_ARRAY(arena, bool, story->strings.list.count),
                              .shown_variables = NEW_ARRAY(arena, bool, story->variables.count)};

    add_prose(&listing, "title", &story->title, NULL);
    add_prose(&listing, "about", &story->about, NULL);
    add_string(&listing, STRING_YOU, "You");
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        add_string(&listing, story->npcs[npc].name, story_person_key(story, npc));
    visit_nodes(&listing, list_lines);
    for (uint32_t i = 0; i < variable_count; i++)
        if (listing.shown_variables[i])
            add_string(&listing, (uint32_t)story->variables.items[i].initial, NULL);
    visit_nodes(&listing, list_values);
    for (int list = 0; list < WORD_LIST_COUNT; list++)
        for (uint32_t i = 0; i < story->words[list].count; i++)
            add_string(&listing, story->words[list].items[i], NULL);
    for (uint32_t i = 0; i < story->events.count; i++) {
        const char *name = story->event_names.list.items[i];

        add_prose(&listing, arena_format(arena, "event.%s", name), &story->events.items[i].about,
                  name);
    }
    return listing.source_strings;
}
