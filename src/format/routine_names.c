/* The names that a routine table brings in. */
#include "base/unicode.h"
#include "format/routine_rows.h"

enum { LONGEST_NAME = 40 };

/* "PlayingMusic" and "Playing music" both become "playing_music". */
static const char *keep_name(struct loader *loader, const char *typed)
{
    char *name = arena_alloc(loader->kept, 2 * strlen(typed) + 1);
    char *out = name;

    for (const char *at = typed; *at; at++) {
        if (*at >= 'A' && *at <= 'Z' && at > typed && at[-1] >= 'a' && at[-1] <= 'z')
            *out++ = '_';
        *out++ = keyword_fold(*at);
    }
    return name;
}

/* The words that would mean something else where a name of that kind is used. */
static const struct {
    unsigned kinds;
    const char *words[12], *meaning;
} reserved[] = {
    {1 << WORD_STATE,
     {"name", "action", "worker", "outdoors", "habit", "enum", "note", "notes", "comment",
      "comments", "remarks", "description"},
     "heads another column"},
    {1 << WORD_ACTION, {"all", "job", "trades", "outdoors"}, "names a group of actions"},
    {1 << WORD_JOB, {"none", "random"}, "has its own meaning in an NPC's file"},
    {1 << WORD_HABIT, {"random"}, "has its own meaning in an NPC's file"},
    {1 << WORD_HABIT, {"always"}, "is the condition that always holds"},
};

static bool check_spelling(struct loader *loader, struct cell name, unsigned kinds)
{
    size_t errors = loader->errors;

    if (names_agree(slice_of(name.text), ""))
        report(loader, name.at, "'%s' is no name; for none, leave the cell empty", name.text);
    if (count_characters(slice_of(name.text)) > LONGEST_NAME)
        report(loader, name.at, "this name is longer than the limit of %d characters",
               LONGEST_NAME);
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        for (size_t j = 0; (reserved[i].kinds & kinds) && j < COUNT_OF(reserved[i].words); j++)
            if (names_agree(slice_of(name.text), reserved[i].words[j]))
                report(loader, name.at, "'%s' %s; choose another name", name.text,
                       reserved[i].meaning);
    return loader->errors == errors;
}

static bool is_taken(const struct routines *routines, const char *name, unsigned kinds)
{
    FOR_BITS (kind, kinds)
        if (find_routine_word(routines, (enum word_kind)kind, slice_of(name)) != NO_INDEX)
            return true;
    return false;
}

/* Points at the user's own use of the name. If there is none, it was inherited twice, by a
 * repeated row that has been reported. */
static void report_built_in_clash(const struct row_reading *reading, const char *name)
{
    for (uint32_t i = 0; i < reading->written->names.count; i++)
        if (names_agree(slice_of(name), reading->written->names.items[i].text))
            report(reading->entry.loader, reading->written->names.items[i].at,
                   "'%s' is also a name in the built-in tables, which fill in what this file "
                   "leaves out",
                   name);
}

const char *read_new_name(const struct row_reading *reading, const char *column, unsigned kinds)
{
    const struct entry *entry = &reading->entry;
    struct cell cell = entry_cell(entry, column);
    bool is_users = !reading->is_built_in && cell.at.source == entry->section->at.source;

    if (!*cell.text)
        return NULL;
    if (entry->fallback && strcmp(column, "name") == 0)
        cell.text = entry_cell(entry->fallback, column).text;
    /* Brackets keep a refused name from matching the column or the word that it clashes with. */
    if (!check_spelling(entry->loader, cell, kinds))
        return arena_format(entry->loader->kept, "(%s)", cell.text);
    if (is_taken(reading->routines, cell.text, kinds)) {
        if (is_users)
            report(entry->loader, cell.at, "the name '%s' is taken already", cell.text);
        else
            report_built_in_clash(reading, cell.text);
    }
    if (is_users)
        PUSH(&entry->loader->scratch, reading->written->names, cell);
    return keep_name(entry->loader, cell.text);
}
