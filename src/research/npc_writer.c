/* Writes a drawn NPC as a file that gives the same NPC with any seed. */
#include "base/decimal.h"
#include "research/npc_report.h"
#include "yaml/fields.h"

enum { ALL_DECIMALS = 9 };

/* Names from a user's tables may hold anything that YAML would misread. */
static const char *as_scalar(struct arena *arena, const char *name)
{
    char *quoted = arena_alloc(arena, 2 * strlen(name) + sizeof "''");
    char *out = quoted;

    if (!name[strspn(name, "abcdefghijklmnopqrstuvwxyz_")])
        return name;
    for (*out++ = '\''; *name; *out++ = *name++)
        if (*name == '\'')
            *out++ = '\'';
    *out = '\'';
    return quoted;
}

static const char *personality_lines(struct arena *arena, const struct personality *personality)
{
    const char *lines = "personality:\n";

    for (int i = 0; i < TRAIT_COUNT; i++)
        lines = arena_format(arena, "%s  %s: %s\n", lines, trait_names[i],
                             decimal_format(personality->trait[i], ALL_DECIMALS).text);
    return lines;
}

static const char *routine_lines(struct arena *arena, const struct routines *routines,
                                 const struct villager *villager)
{
    const char *job = job_name(routines, villager);
    const char *lines = arena_format(arena, "job: %s\n%s", job ? as_scalar(arena, job) : "none",
                                     villager->traits | villager->opposites ? "traits:\n" : "");

    for (uint32_t word = 0; word < 2 * routines->traits.count; word++)
        if (has_trait_word(villager, word))
            lines = arena_format(arena, "%s- %s\n", lines,
                                 as_scalar(arena, trait_word(routines, word)));
    return lines;
}

/* A value on lines of its own keeps its indentation. */
static const char *as_written(struct arena *arena, const struct item *value)
{
    bool starts_below = value->at.line > value->key->at.line;
    const char *start = starts_below ? place_line(value->at).start : place_text(value->at);
    struct slice text = slice_between(start, value->at.source->text + value->end);

    while (text.length > 0 && is_blank(slice_end(text)[-1]))
        text.length--;
    return arena_format(arena, "%s:%s%.*s\n", label_of(value), starts_below ? "\n" : " ",
                        SLICE_ARGS(text));
}

const char *npc_report_as_yaml(struct arena *arena, const struct npc_report *npc_report,
                               const struct item *written)
{
    static const char *const drawn[] = {"personality", "job", "traits"};
    const char *yaml = written ? "" : arena_format(arena, "name: %s\n", npc_report->name);

    for (const struct item *value = written ? written->child : NULL; value; value = value->next)
        if (keyword_index(value->key->text, drawn, COUNT_OF(drawn)) == NO_INDEX)
            yaml = arena_format(arena, "%s%s", yaml, as_written(arena, value));
    return arena_format(arena, "%s%s%s", yaml,
                        personality_lines(arena, &npc_report->mind.personality),
                        npc_report->npc->routine_config.exists
                            ? routine_lines(arena, npc_report->routines, &npc_report->villager)
                            : "");
}
