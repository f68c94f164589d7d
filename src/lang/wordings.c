/* Puts a story's strings and a table's rows into the form in which they are compared. */
#include "base/pasted.h"
#include "base/unicode.h"
#include "lang/pairing.h"
#include "story/line_ids.h"

/* How many ways of having written one line are tried: enough for eight renamed names in it. */
enum { MOST_FORMER_WORDINGS = 256 };

const char *comparable(struct arena *arena, const char *text)
{
    struct slice trimmed = slice_trim(slice_of(text));

    if (*slice_end(trimmed))
        trimmed.start = arena_text(arena, trimmed.start, trimmed.length);
    return composed(arena, trimmed).start;
}

static bool divides_words(uint32_t code)
{
    return is_punctuation(code) || is_white_space(code);
}

const char *bare_words(struct arena *arena, const char *text)
{
    char *words = arena_alloc(arena, strlen(text) + 1);
    char *out = words;
    bool has_gap = false;

    for (struct slice rest = slice_of(text); rest.length > 0;) {
        struct character character = first_character(rest);
        bool is_gap = divides_words(character.code);

        if (has_gap && !is_gap && out > words)
            *out++ = ' ';
        for (size_t i = 0; !is_gap && i < character.size; i++)
            *out++ = keyword_fold(rest.start[i]);
        has_gap = is_gap;
        rest = slice_between(rest.start + character.size, slice_end(rest));
    }
    return words;
}

/* What follows the prefix, or NULL. */
static const char *after(const char *id, const char *prefix)
{
    return starts_with(id, prefix) ? id + strlen(prefix) : NULL;
}

static struct wording wording_of(struct arena *arena, const char *id, struct speech speech)
{
    struct wording wording = {.id = comparable(arena, id),
                              .speaker = comparable(arena, speech.speaker),
                              .source = comparable(arena, speech.source),
                              .scene = ""};
    const char *scene = after(wording.id, "line.");
    const char *dot = scene ? strrchr(scene, '.') : NULL;

    if (dot)
        wording.scene = arena_text(arena, scene, (size_t)(dot - scene));
    return wording;
}

static struct wording wording_of_row(const struct pairing *pairing, uint32_t index)
{
    const struct table *table = &pairing->table;
    const struct row *row = &table->rows.list.items[index];

    return wording_of(pairing->arena, table_cell(table, row, COLUMN_ID).text,
                      (struct speech){table_cell(table, row, COLUMN_SPEAKER).text,
                                      table_cell(table, row, COLUMN_SOURCE).text});
}

/* --- A row needs no source or speaker. Its id's hash shows what they were. --- */

/* NULL unless the row needs its source found. */
static const char *unexplained_hash(const struct pairing *pairing, uint32_t row)
{
    const struct wording *written = &pairing->written[row];

    return pairing->is_spare[row] && *written->scene && (!*written->source || !*written->speaker)
               ? strrchr(written->id, '.') + 1
               : NULL;
}

static void explain_hashes(const struct pairing *pairing, uint32_t index,
                           const struct names *hashes, const struct wording **explained)
{
    const struct source_string *string = &pairing->source_strings.list.items[index];

    for (uint32_t number = 0; number < MOST_FORMER_WORDINGS; number++) {
        struct speech speech = {string->speaker, string->source};

        if (!to_former_names(pairing->renaming, number, &speech))
            return;

        uint32_t hash = names_find(
            hashes, slice_of(wording_hash(pairing->arena, speech.speaker, speech.source)));

        if (hash != NO_INDEX && (!explained[hash] || number == 0))
            explained[hash] = &pairing->wanted[index];
    }
}

static void find_sources(const struct pairing *pairing)
{
    struct names hashes = {0};

    for (uint32_t row = 0; row < pairing->table.rows.list.count; row++)
        if (unexplained_hash(pairing, row))
            names_intern(pairing->arena, &hashes, slice_of(unexplained_hash(pairing, row)));

    const struct wording **explained =
        NEW_ARRAY(pairing->arena, const struct wording *, hashes.list.count);

    for (uint32_t i = 0; hashes.list.count && i < pairing->source_strings.list.count; i++)
        explain_hashes(pairing, i, &hashes, explained);
    for (uint32_t row = 0; row < pairing->table.rows.list.count; row++) {
        const char *hash = unexplained_hash(pairing, row);
        const struct wording *found = hash ? explained[names_find(&hashes, slice_of(hash))] : NULL;

        if (found) {
            pairing->written[row].speaker = found->speaker;
            pairing->written[row].source = found->source;
        }
    }
}

/* --- Renames --- */

static bool is_lost_speaker(const struct renaming *renaming, const char *speaker)
{
    static const char *const no_npcs[] = {"", "You", "say", "option"};

    return keyword_index(slice_of(speaker), no_npcs, COUNT_OF(no_npcs)) == NO_INDEX &&
           !name_exists(renaming, NAME_NPC, speaker);
}

static void follow_id(const struct pairing *pairing, struct wording *written)
{
    const char *key = after(written->id, "name.");
    const char *event = after(written->id, "event.");

    if (key)
        written->id =
            arena_format(pairing->arena, "name.%s", current_name(pairing->renaming, NAME_NPC, key));
    if (!event)
        return;

    const char *name = current_name(pairing->renaming, NAME_EVENT, event);

    written->id = arena_format(pairing->arena, "event.%s", name);
    /* An event with no `about` has its name for a source, and is the same event under another. */
    if (strcmp(written->source, event) == 0)
        written->source = name;
}

static void follow_names(const struct pairing *pairing)
{
    if (!has_renames(pairing->renaming))
        return;
    for (uint32_t row = 0; row < pairing->table.rows.list.count; row++) {
        struct wording *written = &pairing->written[row];

        follow_id(pairing, written);
        written->scene = current_name(pairing->renaming, NAME_SCENE, written->scene);
        written->speaker = current_name(pairing->renaming, NAME_NPC, written->speaker);
        written->source = with_current_names(pairing->renaming, written->source, "");
    }
}

/* --- Renames that `renamed:` does not tell of: where have a lost name's lines gone? --- */

/* The strings and the rows that are not paired and have the same bare words. */
struct namesakes {
    uint32_t strings, rows;
    const struct wording *wanted, *written; /* the last of each */
};

struct census {
    struct names words;
    VECTOR(struct namesakes) list; /* by words */
};

static struct namesakes *namesakes_of(struct arena *arena, struct census *census,
                                      const struct wording *wording)
{
    uint32_t words =
        names_intern(arena, &census->words, slice_of(bare_words(arena, wording->source)));

    if (words == census->list.count)
        PUSH(arena, census->list, (struct namesakes){0});
    return &census->list.items[words];
}

static struct census take_census(const struct pairing *pairing)
{
    struct census census = {0};

    for (uint32_t row = pairing->table.header + 1; row < pairing->table.rows.list.count; row++) {
        if (pairing->taken[row])
            continue;

        struct namesakes *namesakes = namesakes_of(pairing->arena, &census, &pairing->written[row]);

        namesakes->rows++;
        namesakes->written = &pairing->written[row];
    }
    for (uint32_t i = 0; census.list.count && i < pairing->source_strings.list.count; i++) {
        if (pairing->rows[i])
            continue;

        struct namesakes *namesakes = namesakes_of(pairing->arena, &census, &pairing->wanted[i]);

        namesakes->strings++;
        namesakes->wanted = &pairing->wanted[i];
    }
    return census;
}

static bool has_lost_scene(const struct pairing *pairing, const struct wording *written)
{
    return *written->scene && !name_exists(pairing->renaming, NAME_SCENE, written->scene);
}

static void vote(const struct pairing *pairing, const struct wording *written,
                 const struct wording *home)
{
    if (written->speaker_may_differ && home->speaker_may_differ)
        vote_for_name(pairing->renaming, NAME_NPC, written->speaker, home->speaker);
    if (has_lost_scene(pairing, written) && *home->scene)
        vote_for_name(pairing->renaming, NAME_SCENE, written->scene, home->scene);
}

/* Only a row that is paired, or can be no other line's, has a vote. */
void guess_renames(const struct pairing *pairing)
{
    struct census census = take_census(pairing);

    for (uint32_t row = 0; row < pairing->table.rows.list.count; row++)
        pairing->written[row].speaker_may_differ =
            is_lost_speaker(pairing->renaming, pairing->written[row].speaker);
    for (uint32_t i = 0; i < pairing->source_strings.list.count; i++)
        if (pairing->rows[i])
            vote(pairing, written_for(pairing, i), &pairing->wanted[i]);
    for (uint32_t i = 0; i < census.list.count; i++)
        if (census.list.items[i].strings == 1 && census.list.items[i].rows == 1)
            vote(pairing, census.list.items[i].written, census.list.items[i].wanted);
    follow_names(pairing);
}

void read_wordings(struct pairing *pairing)
{
    struct arena *arena = pairing->arena;

    pairing->wanted = NEW_ARRAY(arena, struct wording, pairing->source_strings.list.count);
    pairing->written = NEW_ARRAY(arena, struct wording, pairing->table.rows.list.count);
    for (uint32_t i = 0; i < pairing->source_strings.list.count; i++) {
        const struct source_string *string = &pairing->source_strings.list.items[i];

        pairing->wanted[i] =
            wording_of(arena, string->id, (struct speech){string->speaker, string->source});
        pairing->wanted[i].speaker_may_differ =
            name_exists(pairing->renaming, NAME_NPC, string->speaker);
    }
    for (uint32_t row = 0; row < pairing->table.rows.list.count; row++)
        pairing->written[row] = wording_of_row(pairing, row);
    follow_names(pairing);
    find_sources(pairing);
}
