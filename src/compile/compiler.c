#include "compile/compiler.h"

#include "base/pasted.h"
#include "yaml/typed_line.h"

struct compiler compiler_for(struct loader *loader, emobet_story *story)
{
    /* Tests and translations are compiled into a story that has its model already. */
    if (!story->model)
        story->model = &classic_model;
    names_intern(loader->kept, &story->strings, slice_of(""));
    names_intern(loader->kept, &story->strings, slice_of("You"));

    struct compiler compiler = {
        .loader = loader,
        .story = story,
        .plutchik_config = default_plutchik_config(),
        .has_all_ids = story->node_count > 0,
        .scenes = {"scene", MENTION_SCENE, .names = &story->scene_names},
        .npcs = {"cast member", MENTION_NPC, .names = &story->npc_names},
        .events = {"event", MENTION_EVENT, .names = &story->event_names},
        .variables = {"variable", MENTION_VARIABLE, .names = &story->variable_names},
        .derived = {"derived value", MENTION_DEFINE, .names = &story->derived_names},
        .ids = {"id", MENTION_ID, .names = &story->ids},
        .renamed = {"old name", MENTION_OLD_NAME, .names = &story->old_names},
    };

    set_language(&compiler, "en");
    if (story->language)
        set_language(&compiler, story->language);
    /* Tests and translations are compiled against a story that is loaded already. */
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++) {
        compiler.longest_npc_key =
            MAX(compiler.longest_npc_key, strlen(story_person_key(story, npc)));
        compiler.has_routines |= story->npcs[npc].routine_config.exists;
    }
    return compiler;
}

void tell_mention(const struct compiler *compiler, struct mention mention)
{
    if (compiler->listener.hear)
        compiler->listener.hear(mention, compiler->listener.context);
}

void note_use(const struct compiler *compiler, const struct definitions *table,
              const struct item *item, struct slice name)
{
    tell_mention(compiler, (struct mention){table->kind, .item = item, .name = name});
}

void define(struct compiler *compiler, struct definitions *table, struct slice name,
            const struct item *item)
{
    uint32_t index = names_intern(compiler->loader->kept, table->names, name);
    bool is_question =
        table == &compiler->variables && names_find(&compiler->questions, name) != NO_INDEX;

    tell_mention(compiler, (struct mention){table->kind, true,
                                            name.start == item->key->text.start ? item->key : item,
                                            .name = name, .is_question = is_question});
    if (index == table->items.count)
        PUSH(&compiler->loader->scratch, table->items, NULL);
    /* An id has a number from its first use. */
    if (!table->items.items[index]) {
        table->items.items[index] = item;
        return;
    }

    struct place first = table->items.items[index]->key->at;

    report(compiler->loader, item->key->at, "the %s '%.*s' is already defined, at %s:%u",
           table->noun, SLICE_ARGS(name), first.source->path, first.line);
}

uint32_t keep_string(struct compiler *compiler, struct slice text)
{
    return names_intern(compiler->loader->kept, &compiler->story->strings, text);
}

void check_curly_quotes(struct loader *loader, const struct item *item)
{
    struct slice inside = inside_curly_quotes(item->text);

    if (loader->is_checking && item->plain && inside.length < item->text.length)
        report_warning_fix(
            loader, item->at,
            line_with(loader, item->at, item->end - item->at.offset, in_quotes(loader, inside)),
            "curly quotes are part of the value, so this is not equal to \"%.*s\"; write straight "
            "quotes in their place, or around them if they are meant",
            SLICE_ARGS(inside));
}

/* `check --fix` meets any number of unknown names, and writes no guess. */
void offer_names(const struct compiler *compiler, struct guess *guess, const struct names *names)
{
    if (!compiler->loader->mends)
        guess_offer_names(guess, names);
}

uint32_t resolve(struct compiler *compiler, const struct definitions *table,
                 const struct item *item, struct slice name)
{
    uint32_t index = names_find(table->names, name);
    struct guess guess = {.typed = name};

    note_use(compiler, table, item, name);
    if (index != NO_INDEX || compiler->definitions_lost)
        return index;
    index = names_find(table->names, inside_curly_quotes(name));
    if (index != NO_INDEX)
        guess.best = table->names->list.items[index];
    else
        offer_names(compiler, &guess, table->names);
    report_unknown(compiler->loader, place_in(item, name.start),
                   arena_format(&compiler->loader->scratch, "there is no %s", table->noun), &guess,
                   NULL);
    return NO_INDEX;
}

uint32_t resolve_shared(struct compiler *compiler, const struct definitions *table,
                        const struct item *key, bool is_file)
{
    if (!is_file)
        return resolve(compiler, table, key, key->text);

    uint32_t index = names_find(table->names, key->text);
    struct guess guess = {.typed = key->text};

    note_use(compiler, table, key, key->text);
    if (index == NO_INDEX)
        guess_offer_names(&guess, table->names);
    if (guess.best)
        report_warning(compiler->loader, key->at, "this story has no %s '%s'; did you mean '%s'?",
                       table->noun, key->text.start, guess.best);
    return index;
}

uint32_t resolve_person(struct compiler *compiler, const struct item *item, struct slice name)
{
    return slice_is_keyword(name, "you") ? PERSON_YOU
                                         : resolve(compiler, &compiler->npcs, item, name);
}

uint32_t read_name(struct compiler *compiler, const struct definitions *table,
                   const struct item *item)
{
    if (!expect_word(compiler->loader, item, "a name"))
        return NO_INDEX;
    return resolve(compiler, table, item, item->text);
}

uint32_t read_person(struct compiler *compiler, const struct item *item, bool is_file,
                     uint32_t otherwise)
{
    if (!expect_word(compiler->loader, item, "You, a cast member or nobody"))
        return otherwise;
    if (slice_is_keyword(item->text, "nobody"))
        return PERSON_NOBODY;
    if (slice_is_keyword(item->text, "you"))
        return PERSON_YOU;
    return resolve_shared(compiler, &compiler->npcs, item, is_file);
}

enum emotion resolve_emotion(struct loader *loader, const struct item *item, struct slice name)
{
    uint32_t index = keyword_index(name, emotion_names, EMOTION_COUNT);

    /* Working out the place is slow, so it is left until there is something to report. */
    if (index == NO_INDEX)
        read_keyword(loader, place_in(item, name.start), name, "unknown emotion", emotion_names,
                     EMOTION_COUNT);
    return index == NO_INDEX ? UNDEFINED : (enum emotion)index;
}

const char *const wider_names[4] = {"pleasant", "unpleasant", "neutral", "else"};

static mood_set resolve_mood_word(struct loader *loader, const struct item *item, struct slice word)
{
    static const mood_set wider[] = {MOODS_PLEASANT, MOODS_UNPLEASANT, 1U << MOOD_NEUTRAL,
                                     MOODS_ALL};
    const char *names[OCTANT_COUNT + COUNT_OF(wider_names)];

    memcpy(names, octant_names, sizeof octant_names);
    memcpy(names + OCTANT_COUNT, wider_names, sizeof wider_names);

    uint32_t index = keyword_index(word, names, COUNT_OF(names));

    if (index != NO_INDEX)
        return index < OCTANT_COUNT ? MOODS_IN_OCTANT(index) : wider[index - OCTANT_COUNT];
    read_keyword(loader, place_in(item, word.start), word, "unknown mood", names, COUNT_OF(names));
    return MOODS_ALL;
}

static mood_set resolve_mood(struct loader *loader, const struct item *item, struct slice phrase)
{
    struct slice first = slice_take_word(&phrase);

    if (phrase.length == 0)
        return resolve_mood_word(loader, item, first);

    struct place at = place_in(item, first.start);

    if (starts_with(phrase.start, "or ") || slice_find(phrase, " or ")) {
        report(loader, at, "put a comma between moods, not 'or'");
        return MOODS_ALL;
    }

    uint32_t strength =
        read_keyword(loader, at, first, "unknown strength", strength_names, STRENGTH_COUNT);
    mood_set moods = resolve_mood_word(loader, item, phrase);

    if (moods == 1U << MOOD_NEUTRAL)
        report(loader, at, "'neutral' has no strengths");
    return strength == NO_INDEX ? moods : moods & MOODS_OF_STRENGTH(strength);
}

mood_set resolve_moods(struct loader *loader, const struct item *item, struct slice list)
{
    mood_set moods = 0;

    for (struct slice phrase; slice_split(&list, ',', &phrase);)
        moods |= resolve_mood(loader, item, phrase);
    return moods;
}
