#include "save/losses.h"

#include "base/problems.h"

enum {
    MOST_WARNINGS = (MAX_PROBLEMS - 10) / LOST_BEHAVIOUR, /* of each kind; the last two get one */
    LONGEST_QUOTED = 70,
    LONGEST_LISTS = MESSAGE_SIZE - 3 * LONGEST_QUOTED - 200,
};

/* What stands before and after one name, and several. */
static const char *const sentences[LOSS_COUNT][2][2] = {
    [LOST_VARIABLE] = {{"the variable ", " is gone from the story, and its value is lost"},
                       {"the variables ", " are gone from the story, and their values are lost"}},
    [LOST_NPC] = {{"the NPC ", " has left the cast; its mind, and what others knew of it, is lost"},
                  {"the NPCs ",
                   " have left the cast; their minds, and what others knew of them, are lost"}},
    [LOST_MEMORY] = {{"the event ", " is gone from the story, and the memories of it are lost"},
                     {"the events ",
                      " are gone from the story, and the memories of them are lost"}},
    [LOST_SCENE] = {{"the scene ", " is gone from the story, and its visits are forgotten"},
                    {"the scenes ", " are gone from the story, and their visits are forgotten"}},
    [LOST_TYPE] = {{"the variable ", " has another type now, so it has its first value again"},
                   {"the variables ",
                    " have other types now, so they have their first values again"}},
    [LOST_PRESENCE] = {{"", " was present when this game was saved, but has left the cast"},
                       {"", " were present when this game was saved, but have left the cast"}},
    [LOST_TURN] = {{"the step ",
                    " of a cycle, shuffle or best is not found, and may come again early"},
                   {"the steps ",
                    " of a cycle, shuffle or best are not found, and may come again early"}},
    [LOST_ONCE] = {{"the once-only step ",
                    " is not found for certain, and may have opened again; an 'id' prevents that"},
                   {"the once-only steps ", " are not found for certain, and may have opened "
                                            "again; an 'id' prevents that"}},
    [LOST_BEHAVIOUR] = {{"the behaviour of ", " has changed where it stood, so it starts again"},
                        {"the behaviours of ",
                         " have changed where they stood, so they start again"}},
    [LOST_STRAND] = {{"steps that ran at once in the scene ", " have changed, so they start again"},
                     {"steps that ran at once in the scenes ",
                      " have changed, so they start again"}},
};

/* Today's names that the save lacks, and that have not been suggested yet. */
struct suggester {
    const struct name_pairs *pairs;
    bool *is_taken;
    uint32_t gone_count;
    VECTOR(uint32_t) new_names;
};

static struct suggester suggester_for(struct arena *arena, const struct name_pairs *pairs)
{
    struct suggester suggester = {pairs,
                                  .is_taken = NEW_ARRAY(arena, bool, pairs->today->list.count)};

    for (uint32_t i = 0; i < pairs->today->list.count; i++)
        if (!pairs->was[i])
            PUSH(arena, suggester.new_names, i);
    for (uint32_t i = 0; i < pairs->saved.list.count; i++)
        suggester.gone_count += pairs->now[i] == NO_INDEX;
    return suggester;
}

/* The new name that is listed where the old one was: after the same name, or as far down. */
static uint32_t name_in_its_place(const struct name_pairs *pairs, const char *name)
{
    uint32_t at = names_find(&pairs->saved, slice_of(name));

    if (at != NO_INDEX && at > 0 && pairs->now[at - 1] != NO_INDEX)
        at = pairs->now[at - 1] + 1;
    return at < pairs->today->list.count && !pairs->was[at] ? at : NO_INDEX;
}

/* NULL if none is likely. */
static const char *likely_new_name(struct suggester *suggester, const char *name)
{
    const struct names *today = suggester->pairs->today;
    uint32_t found = name_in_its_place(suggester->pairs, name);
    struct guess guess = {.typed = slice_of(name)};

    if (suggester->gone_count == 1 && suggester->new_names.count == 1)
        found = suggester->new_names.items[0];
    if (found != NO_INDEX)
        guess_offer(&guess, today->list.items[found]);
    for (uint32_t i = 0; i < suggester->new_names.count; i++)
        if (!suggester->is_taken[suggester->new_names.items[i]])
            guess_offer(&guess, today->list.items[suggester->new_names.items[i]]);
    if (guess.best)
        found = names_find(today, slice_of(guess.best));
    if (found == NO_INDEX || suggester->is_taken[found])
        return NULL;
    suggester->is_taken[found] = true;
    return today->list.items[found];
}

/* NULL if it would take more than plain quotes, or more room than there is. */
static const char *as_yaml(struct arena *arena, const char *name)
{
    if (!name || strlen(name) > LONGEST_QUOTED || strpbrk(name, "\"\\"))
        return NULL;
    return word_at(name).length == strlen(name) ? name : arena_format(arena, "\"%s\"", name);
}

struct teller {
    struct loader *loader;
    struct place file;
    enum loss loss;
    const struct names *lost;
    struct suggester suggester; /* all zeroes unless names can be suggested */
    uint32_t told;
};

static void tell_some(struct teller *teller, bool is_last)
{
    struct arena *arena = &teller->loader->scratch;
    uint32_t count = teller->lost->list.count;
    uint32_t first = teller->told;
    const char *names = "";
    const char *renames = "";

    while (teller->told < count && strlen(names) + strlen(renames) < LONGEST_LISTS) {
        const char *name = teller->lost->list.items[teller->told++];
        const char *new_name =
            teller->suggester.pairs ? likely_new_name(&teller->suggester, name) : NULL;

        names = list_with(arena, names, ", ",
                          arena_format(arena, "'%s'", cut_short(arena, name, LONGEST_QUOTED)));
        if (as_yaml(arena, name) && as_yaml(arena, new_name))
            renames = list_with(
                arena, renames, ", ",
                arena_format(arena, "%s: %s", as_yaml(arena, name), as_yaml(arena, new_name)));
    }
    if (is_last && teller->told < count)
        names = arena_format(arena, "%s and %u more", names, count - teller->told);

    const char *const *sentence = sentences[teller->loss][teller->told - first > 1];

    report_warning(teller->loader, teller->file, "%s%s%s%s", sentence[0], names, sentence[1],
                   *renames ? arena_format(arena, "; if renamed, add 'renamed: {%s}'", renames)
                            : "");
}

void report_losses(struct loader *loader, struct place file, const struct losses *losses,
                   const struct renames *renames)
{
    for (enum loss loss = 0; loss < LOSS_COUNT; loss++) {
        struct teller teller = {loader, file, loss, .lost = &losses->of[loss]};

        if (loss <= LOST_SCENE)
            teller.suggester = suggester_for(&loader->scratch, &renames->of[loss]);
        for (int left = loss < LOST_BEHAVIOUR ? MOST_WARNINGS : 1;
             left > 0 && teller.told < teller.lost->list.count; left--)
            tell_some(&teller, left == 1);
    }
    if (losses->restarted)
        report_warning(loader, file,
                       "the story has changed, and the place where this game was saved is gone; "
                       "minds and variables are kept, and the scene '%s' starts again",
                       losses->restarted);
}
