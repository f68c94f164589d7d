#include "story/step_kinds.h"
#include "yaml/repair.h"
#include "yaml/tree.h"
#include "yaml/whitespace.h"

/* Trying each width reads the file again, which is for files of a human size. */
enum { NARROWEST_TAB = 2, WIDEST_TAB = 8, LONGEST_TRIAL = 1 << 20 };

/* The indentation, and the dashes that start list items. */
static struct slice margin_of(const struct line_walk *walk)
{
    const char *at = slice_end(walk->indent);

    while (!walk->in_block && *at == '-' && is_one_of(at[1], " \t"))
        at = past_gap(at + 1);
    return slice_between(walk->line.start, at);
}

/* `out` needs `width` bytes for each of the line's. */
static char *write_with_spaces(char *out, const struct line_walk *walk, size_t width)
{
    struct slice margin = margin_of(walk);
    const char *start = out;

    for (size_t i = 0; i < walk->line.length; i++) {
        bool is_tab = i < margin.length && walk->line.start[i] == '\t';

        *out++ = (char)(is_tab ? ' ' : walk->line.start[i]);
        while (is_tab && (size_t)(out - start) % width != 0)
            *out++ = ' ';
    }
    return out;
}

static struct line_walk walk_of(const struct source *source)
{
    return (struct line_walk){.rest = {source->text, source->length}};
}

/* What a file means if its tabs have a certain width. */
struct reading {
    const struct source *source;
    size_t width, errors;
    uint64_t shape;
};

static uint64_t shape_of(uint64_t hash, const struct item *item)
{
    hash = slice_hash(slice_hash(hash, slice_of("(")), item->text);
    FOR_ITEMS (child, item)
        hash = shape_of(hash, child);
    return slice_hash(hash, slice_of(")"));
}

/* YAML is content when a step's "if:" slips out to where scenes are named. */
static size_t count_stray_steps(const struct item *root)
{
    size_t count = 0;

    FOR_ITEMS (section, root) {
        if (!section->key || !slice_is_keyword(section->key->text, "scenes"))
            continue;
        FOR_ITEMS (scene, section)
            count += scene->key && is_step_keyword(scene->key->text);
    }
    return count;
}

static void try_reading(struct loader *loader, void *subject)
{
    struct reading *reading = subject;
    char *text = arena_alloc(loader->kept, (reading->source->length + 2) * reading->width);
    char *out = text;

    loader->is_trial = true;
    for (struct line_walk walk = walk_of(reading->source); next_line(&walk); *out++ = '\n')
        out = write_with_spaces(out, &walk, reading->width);

    struct source source = {"", text, (size_t)(out - text)};
    const struct item *root = read_yaml(loader, &source);

    reading->errors =
        root->kind == ITEM_BROKEN ? SIZE_MAX : loader->errors + count_stray_steps(root);
    reading->shape = shape_of(HASH_START, root);
}

static struct reading reading_at(struct loader *loader, const struct source *source, size_t width)
{
    struct reading reading = {source, width, SIZE_MAX, 0};
    struct arena arena = {0};
    emobet_status status = loader_run(&arena, NULL, try_reading, &reading);

    arena_free(&arena);
    if (status == EMOBET_NO_MEMORY)
        arena_exhausted(&loader->scratch);
    return reading;
}

static bool has_line_indented_by_spaces(const struct source *source)
{
    for (struct line_walk walk = walk_of(source); next_line(&walk);)
        if (*walk.line.start == ' ' && walk.indent.length < walk.line.length &&
            *slice_end(walk.indent) != '#')
            return true;
    return false;
}

/* False if the width is a guess: another reads as well, and means something else. */
static bool find_width(struct loader *loader, const struct source *source, size_t *width)
{
    struct reading best = {source, NARROWEST_TAB, SIZE_MAX, 0};
    bool sure = !has_line_indented_by_spaces(source);

    for (size_t tried = NARROWEST_TAB;
         tried <= WIDEST_TAB && source->length <= LONGEST_TRIAL && !loader->is_trial; tried *= 2) {
        struct reading reading = reading_at(loader, source, tried);

        if (reading.errors < best.errors) {
            best = reading;
            sure = true;
        } else if (reading.errors == best.errors && best.errors != SIZE_MAX) {
            sure = sure && reading.shape == best.shape;
        }
    }
    *width = best.width;
    return sure;
}

static const char *line_with_spaces(struct loader *loader, const struct line_walk *walk,
                                    size_t width)
{
    char *line =
        arena_alloc(&loader->scratch, walk->line.length + margin_of(walk).length * width + 1);

    write_with_spaces(line, walk, width);
    return line;
}

static void mend_tabs(struct loader *loader, const struct source *source, size_t width)
{
    for (struct line_walk walk = walk_of(source); next_line(&walk);)
        if (slice_find(margin_of(&walk), "\t"))
            sure_fix(
                loader,
                (struct place){source, (uint32_t)(walk.line.start - source->text), walk.number},
                line_with_spaces(loader, &walk, width));
}

bool has_tab_in_margin(struct place place)
{
    struct line_walk walk = {.rest = place_line(place)};

    return next_line(&walk) && slice_find(margin_of(&walk), "\t");
}

/* A stray tab hides only the lines around it. A file that is all tabs gets one message. */
bool explain_tab(struct loader *loader, struct draft *draft, struct place place)
{
    struct line_walk walk = {.rest = place_line(place)};
    bool goes_on = true;

    if (!draft->tab_width) {
        bool mends = find_width(loader, place.source, &draft->tab_width) && loader->mends;

        if (mends)
            mend_tabs(loader, place.source, draft->tab_width);
        goes_on = !mends && has_line_indented_by_spaces(place.source);
    }
    next_line(&walk);
    place = place_moved(place, walk.line.start);
    report_fix(loader, place_moved(place, slice_find(walk.line, "\t")),
               line_with(loader, place, walk.line.length,
                         line_with_spaces(loader, &walk, draft->tab_width)),
               "this line is indented with a tab, which YAML forbids; indent with spaces");
    return goes_on && draft_drop(loader, draft, place);
}
