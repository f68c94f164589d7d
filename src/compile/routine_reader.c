#include "compile/compiler.h"
#include "routine/reader.h"
#include "routine/tables.h"
#include "yaml/fields.h"

const struct routines *need_routines(struct compiler *compiler)
{
    if (!compiler->story->routines)
        compiler->story->routines = read_routines(compiler->loader, NULL, NULL);
    return compiler->story->routines;
}

/* An NPC file that is checked alone may be meant for a story with tables of its own. */
static uint32_t read_word(struct compiler *compiler, enum word_kind kind, struct place at,
                          struct slice word)
{
    const struct routines *routines = need_routines(compiler);
    struct guess guess = {.typed = word};

    offer_routine_words(&guess, routines, kind);
    if (!compiler->tables_unknown || guess.best ||
        find_routine_word(routines, kind, word) != NO_INDEX)
        return read_routine_word(compiler->loader, routines, kind, at, word);
    report_warning(compiler->loader, at,
                   "the built-in routine tables have no '%.*s'; a story will need tables that do",
                   SLICE_ARGS(word));
    return NO_INDEX;
}

static void read_job(struct compiler *compiler, const struct item *item,
                     struct routine_config *routine_config)
{
    if (!item || !expect_word(compiler->loader, item, "a job, random or none") ||
        slice_is_keyword(item->text, "none"))
        return;
    routine_config->draws_job = slice_is_keyword(item->text, "random");
    if (!routine_config->draws_job)
        routine_config->job = (uint8_t)read_word(compiler, WORD_JOB, item->at, item->text);
}

static void read_routine_trait(struct compiler *compiler, const struct parts *parts,
                               struct routine_config *routine_config)
{
    uint32_t word = read_word(compiler, WORD_TRAIT, part_place(parts), parts->text);

    if (word == NO_INDEX)
        return;

    uint32_t bit = 1U << word / 2;

    *(word % 2 ? &routine_config->opposites : &routine_config->traits) |= bit;
    if (routine_config->traits & routine_config->opposites & bit)
        report(compiler->loader, part_place(parts), "'%.*s' is the opposite of '%s'; keep one",
               SLICE_ARGS(parts->text), trait_word(need_routines(compiler), word ^ 1));
}

static void read_states(struct compiler *compiler, const struct item *map,
                        struct routine_config *routine_config)
{
    const struct item *given[MOST_STATES] = {0};

    if (!map || !expect_map(compiler->loader, map))
        return;
    FOR_ITEMS (item, map) {
        uint32_t state = read_word(compiler, WORD_STATE, item->key->at, item->key->text);
        double value = read_number(compiler->loader, item, (struct bounds){0, 2});

        if (state == NO_INDEX)
            continue;
        claim_field(compiler->loader, &given[state], item);
        routine_config->given_states |= 1U << state;
        routine_config->states[state] = (int16_t)lround(value * STATE_ONE);
    }
}

struct routine_config read_routine_config(struct compiler *compiler, const struct item *job,
                                          const struct item *traits, const struct item *states)
{
    struct routine_config routine_config = {.exists = job || traits || states, .job = NONE};

    if (routine_config.exists)
        need_routines(compiler);
    read_job(compiler, job, &routine_config);
    for (struct parts parts = parts_of(compiler->loader, traits, "traits");
         next_part(compiler->loader, &parts);) {
        if (slice_is_keyword(parts.text, "random"))
            routine_config.draws_traits = true;
        else
            read_routine_trait(compiler, &parts, &routine_config);
    }
    read_states(compiler, states, &routine_config);
    compiler->has_routines |= routine_config.exists;
    return routine_config;
}

const struct routines *read_named_routines(struct loader *loader, const struct item *item)
{
    if (!expect_word(loader, item, "the path of a CSV file"))
        return NULL;
    return read_routines(loader, path_named(loader, item), &item->at);
}
