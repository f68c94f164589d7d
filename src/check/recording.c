/* The rows of a recording script: one for each line, actor and wording. */
#include "check/recording.h"

#include "story/line_ids.h"

static const char *const headings[] = {"actor", "id",    "scene",      "direction",
                                       "tags",  "moods", "conditions", "wording",
                                       "cue",   "text",  "place"};

struct recording {
    const emobet_story *story;
    struct script *script;
    struct loader *loader;
    struct occasions *occasions;
    struct names ids;
    VECTOR(const struct node *) first_lines; /* by id */
};

static struct row row_of(struct arena *arena, const char *const *texts)
{
    struct row row = {0};

    for (size_t i = 0; i < COUNT_OF(headings); i++)
        PUSH(arena, row.cells,
             (struct cell){.text = arena_text(arena, texts[i], strlen(texts[i]))});
    return row;
}

static const char *cue_in_words(const struct recording *recording, const struct node *line)
{
    struct arena *arena = &recording->loader->scratch;
    const struct node *cue = cue_for(recording->occasions, line);

    if (!cue)
        return "";

    struct takes takes =
        list_takes(arena, cue->line.text, &(struct occasion){PERSON_NOBODY, .moods = MOODS_ALL});
    const char *speaker = cue->line.speaker == PERSON_CURRENT
                              ? sole_npc(recording->story, current_at(recording->occasions, cue))
                              : speaker_key(recording->story, cue);

    return list_with(arena, speaker ? speaker : "NPC", ": ",
                     takes.list.count ? takes.list.items[0].text : "");
}

static const char *tags_as_list(struct arena *arena, const emobet_details *details)
{
    const char *list = "";

    for (size_t i = 0; i < details->tag_count; i++)
        list = list_with(arena, list, ", ", details->tags[i]);
    return list;
}

/* False if some wordings are left out. */
static bool add_rows(const struct recording *recording, const struct node *line, uint32_t speaker)
{
    struct arena *arena = &recording->loader->scratch;
    struct arena *kept = recording->loader->kept;
    const emobet_details *details = line->line.details;
    const char *actor =
        speaker == PERSON_NOBODY ? "narration" : story_person_key(recording->story, speaker);
    const char *cue = cue_in_words(recording, line);
    struct occasion occasion = occasion_of(recording->occasions, line, speaker);
    struct takes takes = list_takes(arena, line->line.text, &occasion);

    for (uint32_t i = 0; i < takes.list.count; i++) {
        struct take take = takes.list.items[i];
        const char *const texts[COUNT_OF(headings)] = {
            actor,
            details->id,
            recording->story->scene_names.list.items[node_scene(line)],
            details->direction ? details->direction : "",
            tags_as_list(arena, details),
            moods_as_list(arena, take.moods),
            occasion.conditions,
            take.when,
            cue,
            take.text,
            arena_format(arena, "%s:%u", line->at.source->path, line->at.line)};

        names_intern(kept, &recording->script->actors, slice_of(actor));
        PUSH(kept, recording->script->rows, row_of(kept, texts));
    }
    return !takes.is_cut;
}

/* A host finds a recording by its id, so it could play only one of the two. */
static void check_direction(struct recording *recording, const struct node *line)
{
    struct arena *arena = &recording->loader->scratch;
    uint32_t id = names_intern(arena, &recording->ids, slice_of(line->line.details->id));

    if (id == recording->first_lines.count)
        PUSH(arena, recording->first_lines, line);

    const struct node *first = recording->first_lines.items[id];

    if (first->line.direction != line->line.direction)
        report_warning(recording->loader, line->at,
                       "this line has the id of the one on line %u, but another direction; give "
                       "it an 'id:' of its own, so that each can have a recording",
                       first->at.line);
}

static void add_line(struct recording *recording, const struct node *line)
{
    bool is_shared = line->line.speaker == PERSON_CURRENT;
    npc_set sharers = is_shared ? current_at(recording->occasions, line) : 0;
    bool is_whole = is_shared || add_rows(recording, line, line->line.speaker);

    for (uint32_t npc = 0; sharers && npc < story_npc_count(recording->story); npc++)
        if (sharers & npc_bit(npc))
            is_whole &= add_rows(recording, line, npc);
    if (!is_whole)
        report_warning(recording->loader, line->at,
                       "this line has more than %d wordings, and the script lacks the rest; "
                       "divide it into shorter lines",
                       MOST_TAKES);
    check_direction(recording, line);
}

static void add_lines(struct loader *loader, void *subject)
{
    struct recording *recording = subject;

    recording->loader = loader;
    recording->occasions = find_occasions(&loader->scratch, recording->story);
    FOR_NODES (node, recording->story)
        if (node->kind == NODE_LINE ||
            (node->kind == NODE_OPTION && node->line.speaker == PERSON_YOU))
            add_line(recording, node);
}

emobet_status make_script(struct arena *arena, const emobet_story *story, emobet_problems *problems,
                          struct script *script)
{
    struct recording recording = {story, .script = script};

    *script = (struct script){0};
    return loader_run(arena, problems, add_lines, &recording);
}

struct slice script_as_csv(struct arena *arena, const struct script *script, const char *actor)
{
    struct csv_rows rows = {.separator = ','};

    PUSH(arena, rows.list, row_of(arena, headings));
    for (uint32_t i = 0; i < script->rows.count; i++) {
        const struct cell *cells = script->rows.items[i].cells.items;
        const char *texts[COUNT_OF(headings)];

        if (actor && strcmp(cells[0].text, actor) != 0)
            continue;
        for (size_t j = 0; j < COUNT_OF(headings); j++)
            texts[j] = guarded(arena, cells[j].text);
        PUSH(arena, rows.list, row_of(arena, texts));
    }
    return format_csv(arena, &rows);
}

const char **script_file_names(struct arena *arena, const struct script *script)
{
    const char **names = NEW_ARRAY(arena, const char *, script->actors.list.count);

    for (uint32_t i = 0; i < script->actors.list.count; i++) {
        char *name = arena_alloc(arena, strlen(script->actors.list.items[i]) + 1);

        copy_text(name, script->actors.list.items[i]);
        /* Windows refuses most of these. Without its dots, no name is hidden or meets a number. */
        for (char *at = name; (at = strpbrk(at, "/\\:*?\"<>|."));)
            *at = '_';
        names[i] = arena_format(arena, "%s.csv", name);
        if (keyword_index(slice_of(names[i]), names, i) != NO_INDEX)
            names[i] = arena_format(arena, "%s.%u.csv", name, i + 1);
    }
    return names;
}
