/* Lists the numbers that `emobet tune` may change, each with its place in the text and its copies
 * in the compiled story. */
#include "base/files.h"
#include "check/check.h"
#include "check/tuner.h"

struct finder {
    struct loader *loader;
    const char *dialog;
    struct numbers numbers;
    const struct source *source; /* of the latest number */
    uint32_t file;
};

/* An NPC file may be read twice, and by two paths. */
static uint32_t file_of(struct finder *finder, const struct source *source)
{
    struct loader *loader = finder->loader;
    struct numbers *numbers = &finder->numbers;

    if (source == finder->source)
        return finder->file;

    const char *identity = file_identity(loader, source->path);

    finder->source = source;
    finder->file = names_intern(&loader->scratch, &numbers->identities, slice_of(identity));
    if (finder->file == numbers->files.count)
        PUSH(&loader->scratch, numbers->files,
             (struct number_file){source->path, os_file_facts(identity).stamp,
                                  is_plain_file(identity) &&
                                      is_in_folder_of(loader, finder->dialog, identity)});
    return finder->file;
}

/* After an escape or a folded line, a place is only that of the scalar's start. */
static bool stands_there(const struct number *number)
{
    const char *text = place_text(number->at);
    double value;

    if (number->length == 0)
        return number->at.offset > 0 && is_word_letter(text[-1]);
    return decimal_parse((struct slice){text, number->length}, &value) && value == number->written;
}

static void add_to_cause(struct finder *finder, const char *cause, uint32_t number)
{
    struct arena *arena = &finder->loader->scratch;
    struct numbers *numbers = &finder->numbers;
    uint32_t index = names_intern(arena, &numbers->causes, slice_of(cause));

    if (index == numbers->of_cause.count)
        PUSH(arena, numbers->of_cause, (struct number_list){0});
    PUSH(arena, numbers->of_cause.items[index].list, number);
}

/* A 0 stays, since giving it a sign would change what kind of thing has happened. */
static void add_number(struct finder *finder, struct place at, double *copy, unsigned most_notches,
                       const char *cause)
{
    struct arena *arena = &finder->loader->scratch;
    struct numbers *numbers = &finder->numbers;

    if (!at.source || *copy == 0)
        return;

    struct number number = {.at = at,
                            .length = (uint32_t)strspn(place_text(at), "0123456789.+-eE"),
                            .file = file_of(finder, at.source),
                            .written = *copy,
                            .most_notches = most_notches};

    if (!numbers->files.items[number.file].may_change)
        return;
    if (!stands_there(&number)) {
        PUSH(arena, numbers->hidden, at);
        return;
    }

    uint32_t index = names_intern(arena, &numbers->places,
                                  slice_of(arena_format(arena, "%u %u", number.file, at.offset)));

    if (index == numbers->list.count)
        PUSH(arena, numbers->list, number);
    PUSH(arena, numbers->list.items[index].copies, copy);
    add_to_cause(finder, cause, index);
}

/* Likewise what is certain stays so, and a prospect stays a prospect. */
static void add_appraisal(struct finder *finder, struct appraisal *appraisal,
                          const struct appraisal_places *written, const char *event)
{
    for (int i = 0; i < APPRAISAL_VARIABLE_COUNT; i++)
        if (i != LIKELIHOOD || appraisal->of[i] < 1)
            add_number(finder, written->of[i], &appraisal->of[i], NOTCHES - (i == LIKELIHOOD),
                       event);
}

struct numbers find_numbers(struct loader *loader, const struct story_tests *tests)
{
    struct finder finder = {.loader = loader, .dialog = tests->dialog};
    emobet_story *story = tests->story;
    const char **event_names = story->event_names.list.items;

    for (uint32_t i = 0; i < story->events.count; i++)
        add_appraisal(&finder, &story->events.items[i].appraisal, &story->events.items[i].written,
                      event_names[i]);
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++) {
        for (uint32_t i = 0; i < story->npcs[npc].views.count; i++) {
            struct event_view *view = &story->npcs[npc].views.items[i];

            add_appraisal(&finder, &view->appraisal, &view->written, event_names[view->event]);
        }
    }
    for (uint32_t i = 0; i < story->strengths.count; i++) {
        const struct written_strength *strength = &story->strengths.items[i];
        struct feeling *raw = strength->node->feel.raw;

        add_number(&finder, strength->at, &raw[strength->feeling].intensity, NOTCHES,
                   strength->node->feel.cause);
    }
    return finder.numbers;
}
