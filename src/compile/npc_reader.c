#include "compile/compiler.h"
#include "compile/open.h"
#include "yaml/fields.h"
#include "yaml/typed_line.h"

enum {
    FORMAT,
    NAME,
    PERSONALITY,
    DYNAMICS,
    MOOD,
    CENTER,
    HALF_LIVES,
    UNKNOWN,
    REACTIONS,
    LIKES,
    EVENTS,
    MEMORIES,
    PLUTCHIK,
    JOB,
    TRAITS,
    STATES,
    BEHAVIOUR,
    FROM,
    KEY_COUNT
};

static const char *const keys[KEY_COUNT] = {
    "format",     "name",    "personality", "dynamics", "mood",      "center",
    "half_lives", "unknown", "reactions",   "likes",    "events",    "memories",
    "plutchik",   "job",     "traits",      "states",   "behaviour", "from",
};

static const struct bounds FACTOR = {0, 10};
static const struct bounds CENTER_WEIGHT = {0, 1e6};

static void read_trait(struct loader *loader, const struct item *item, double *low, double *high)
{
    double ends[2] = {-1, 1};

    if (item->kind == ITEM_LIST)
        read_numbers(loader, item, "[low, high]", SIGNED_UNIT, 2, ends);
    else if (!slice_is_keyword(item->text, "random"))
        ends[0] = ends[1] = read_number(loader, item, SIGNED_UNIT);
    if (ends[0] > ends[1])
        report(loader, item->at, "a range is [low, high], and this one runs backwards");
    *low = ends[0];
    *high = ends[1];
}

static struct personality_range read_personality(struct loader *loader, const struct item *item)
{
    static const char *const random_word[] = {"random"};
    struct personality_range range = {0};
    const struct item *traits[TRAIT_COUNT];

    if (item && item->text.length > 0 && item->kind == ITEM_SCALAR) {
        if (!explain_slip(loader, item))
            read_keyword(loader, item->at, item->text, "unknown personality", random_word, 1);
        return (struct personality_range){{{-1, -1, -1, -1, -1}}, {{1, 1, 1, 1, 1}}};
    }
    read_fields(loader, item, trait_names, TRAIT_COUNT, traits);
    for (int i = 0; i < TRAIT_COUNT; i++)
        if (traits[i])
            read_trait(loader, traits[i], &range.low.trait[i], &range.high.trait[i]);
    return range;
}

static enum dynamics read_dynamics(struct loader *loader, const struct item *item)
{
    if (!expect_word(loader, item, "steady or emobet"))
        return DYNAMICS_STEADY;

    uint32_t index = read_keyword(loader, item->at, item->text, "unknown dynamics", dynamics_names,
                                  DYNAMICS_COUNT);

    return index == NO_INDEX ? DYNAMICS_STEADY : (enum dynamics)index;
}

static struct center read_center(struct loader *loader, const struct item *item)
{
    static const char *const parts[] = {"point", "weight"};
    const struct item *values[COUNT_OF(parts)];

    read_fields(loader, item, parts, COUNT_OF(parts), values);
    if (!values[0] || !values[1]) {
        if (item->kind == ITEM_MAP || item_is_null(item))
            report(loader, item->key->at, "a center needs both a 'point' and a 'weight'");
        return (struct center){0};
    }

    double weight = read_number(loader, values[1], CENTER_WEIGHT);

    return (struct center){pad_scale(read_pad(loader, values[0]), weight), weight};
}

static void read_half_lives(struct loader *loader, const struct item *item,
                            struct half_lives *half_lives)
{
    static const char *const parts[] = {"emotion", "mood", "memory"};
    double *minutes[] = {&half_lives->emotion, &half_lives->mood, &half_lives->memory};
    const struct item *values[COUNT_OF(parts)];

    read_fields(loader, item, parts, COUNT_OF(parts), values);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (values[i])
            *minutes[i] = read_half_life(loader, values[i]);
}

/* The emotion that a key names, or NO_INDEX if it is unknown or among `*seen`. */
static uint32_t read_emotion_key(struct loader *loader, const struct item *value, uint32_t *seen)
{
    size_t errors = loader->errors;
    enum emotion emotion = resolve_emotion(loader, value->key, value->key->text);

    if (loader->errors == errors && (*seen >> emotion) & 1)
        report(loader, value->key->at, "'%s' is given twice", label_of(value));
    if (loader->errors > errors)
        return NO_INDEX;
    *seen |= 1U << emotion;
    return emotion;
}

static const struct feelings *read_reaction(struct loader *loader, const struct item *item)
{
    struct feelings *reaction = NEW(loader->kept, struct feelings);
    uint32_t seen = 0;

    if (!expect_map(loader, item))
        return reaction;
    FOR_ITEMS (value, item) {
        uint32_t emotion = read_emotion_key(loader, value, &seen);
        double factor = read_number(loader, value, FACTOR);

        if (emotion != NO_INDEX)
            reaction->items[reaction->count++] = (struct feeling){(enum emotion)emotion, factor};
    }
    return reaction;
}

static void read_reactions(struct loader *loader, const struct item *item,
                           struct mind_config *mind_config)
{
    uint32_t seen = 0;

    if (!expect_map(loader, item))
        return;
    FOR_ITEMS (value, item) {
        uint32_t emotion = read_emotion_key(loader, value, &seen);
        const struct feelings *reaction = read_reaction(loader, value);

        if (emotion != NO_INDEX)
            mind_config->reactions[emotion] = reaction;
    }
}

static struct mind_config read_mind_config(struct loader *loader, const struct model *model,
                                           const struct item *const *values)
{
    struct mind_config mind_config = default_mind_config(model);

    mind_config.personality = read_personality(loader, values[PERSONALITY]);
    if (model->lacks[PART_PERSONALITY])
        mind_config.personality = (struct personality_range){0};
    mind_config.dynamics = read_dynamics(loader, values[DYNAMICS]);
    mind_config.has_starting_mood = values[MOOD] != NULL;
    if (values[MOOD])
        mind_config.starting_mood = read_pad(loader, values[MOOD]);
    if (values[CENTER])
        mind_config.starting_center = read_center(loader, values[CENTER]);
    read_half_lives(loader, values[HALF_LIVES], &mind_config.half_lives);
    for (struct parts parts = parts_of(loader, values[UNKNOWN], "emotions");
         next_part(loader, &parts);)
        mind_config.unknown_emotions |= 1U << resolve_emotion(loader, parts.item, parts.text);
    read_reactions(loader, values[REACTIONS], &mind_config);
    if (values[CENTER] && mind_config.dynamics != DYNAMICS_EMOBET)
        report_warning(loader, values[CENTER]->key->at,
                       "'center' has no effect without 'dynamics: emobet'");
    return mind_config;
}

static void read_likes(struct compiler *compiler, const struct item *item, bool is_file,
                       struct npc *npc)
{
    const struct item *for_you = NULL;

    if (!expect_map(compiler->loader, item))
        return;
    FOR_ITEMS (value, item) {
        struct liking liking = {PERSON_YOU, read_number(compiler->loader, value, SIGNED_UNIT)};

        if (slice_is_keyword(value->key->text, "you"))
            claim_field(compiler->loader, &for_you, value);
        else
            liking.person = resolve_shared(compiler, &compiler->npcs, value->key, is_file);
        if (liking.person != NO_INDEX)
            PUSH(compiler->loader->kept, npc->likes, liking);
    }
}

static void read_views(struct compiler *compiler, const struct item *item, bool is_file,
                       struct npc *npc)
{
    if (!expect_map(compiler->loader, item))
        return;
    FOR_ITEMS (value, item) {
        struct event_view view = {
            .event = resolve_shared(compiler, &compiler->events, value->key, is_file)};

        if (view.event != NO_INDEX) {
            view.appraisal = compiler->story->events.items[view.event].appraisal;
            view.stimulus = compiler->story->events.items[view.event].stimulus;
            view.written = compiler->story->events.items[view.event].written;
        }
        read_view(compiler->loader, value, &view);
        if (view.event != NO_INDEX)
            PUSH(compiler->loader->kept, npc->views, view);
    }
}

/* Fills in the keys that are absent from the file that `from` names. Returns a bit for each. */
static uint32_t inherit(struct loader *loader, const struct item **values)
{
    const struct item *from = values[FROM];
    const struct item *others[KEY_COUNT];
    uint32_t inherited = 0;

    if (!expect_word(loader, from, "the path of an NPC file"))
        return 0;
    read_fields(loader, read_yaml_file(loader, path_named(loader, from), &from->at), keys,
                KEY_COUNT, others);
    check_format(loader, others[FORMAT]);
    if (others[FROM])
        report(loader, others[FROM]->key->at,
               "a file that is named by 'from' cannot have a 'from' of its own");
    for (uint32_t key = NAME; key < FROM; key++) {
        inherited |= (uint32_t)!values[key] << key;
        values[key] = values[key] ? values[key] : others[key];
    }
    return inherited;
}

void read_npc(struct compiler *compiler, const struct item *map, bool is_file, struct npc *npc)
{
    const struct item *values[KEY_COUNT];

    read_fields(compiler->loader, map, keys, KEY_COUNT, values);
    check_format(compiler->loader, values[FORMAT]);

    /* A bit for each key that stands in a file, which may name what this story lacks. */
    uint32_t shared = inherit(compiler->loader, values) | (is_file ? UINT32_MAX : 0);

    if (expect_word(compiler->loader, values[NAME], "a name") &&
        read_template(compiler->loader, values[NAME])) {
        npc->name = keep_string(compiler, values[NAME]->text);
        if (compiler->written_names)
            compiler->written_names[npc - compiler->story->npcs] = values[NAME];
    }
    npc->mind_config = read_mind_config(compiler->loader, compiler->story->model, values);
    npc->plutchik_config = compiler->plutchik_config;
    read_plutchik_config(compiler->loader, values[PLUTCHIK], &npc->plutchik_config);
    npc->routine_config =
        read_routine_config(compiler, values[JOB], values[TRAITS], values[STATES]);
    npc->behaviour = expect_word(compiler->loader, values[BEHAVIOUR], "a scene")
                         ? resolve_shared(compiler, &compiler->scenes, values[BEHAVIOUR],
                                          shared >> BEHAVIOUR & 1)
                         : NO_INDEX;
    compiler->story->has_ticks |= npc->behaviour != NO_INDEX;
    read_likes(compiler, values[LIKES], shared >> LIKES & 1, npc);
    read_views(compiler, values[EVENTS], shared >> EVENTS & 1, npc);
    read_memories(compiler, values[MEMORIES], shared >> MEMORIES & 1, npc);
}

/* Reports names that are not in the cast, or are given two files. */
static void check_npc_overrides(struct compiler *compiler, struct place at)
{
    const struct names *cast = &compiler->story->npc_names;
    struct names seen = {0};

    for (uint32_t i = 0; compiler->options && i < compiler->options->npc_overrides.count; i++) {
        struct guess guess = {.typed = slice_of(compiler->options->npc_overrides.items[i].npc)};

        if (names_find(&seen, guess.typed) != NO_INDEX)
            report(compiler->loader, at, "'%s' is given two NPC files", guess.typed.start);
        names_intern(&compiler->loader->scratch, &seen, guess.typed);
        if (names_find(cast, guess.typed) != NO_INDEX || compiler->definitions_lost)
            continue;
        guess_offer_names(&guess, cast);
        report_unknown(compiler->loader, at, "the cast has no", &guess, NULL);
    }
}

/* NULL if the NPC is as the story has it. */
static const char *override_path(const struct compiler *compiler, struct slice npc)
{
    for (uint32_t i = 0; compiler->options && i < compiler->options->npc_overrides.count; i++)
        if (slice_equals(npc, compiler->options->npc_overrides.items[i].npc))
            return compiler->options->npc_overrides.items[i].path;
    return NULL;
}

void read_cast(struct compiler *compiler, struct place file)
{
    struct loader *loader = compiler->loader;
    uint32_t count = compiler->npcs.items.count;

    check_npc_overrides(compiler, file);
    compiler->story->npcs = NEW_ARRAY(loader->kept, struct npc, count);
    compiler->written_names = NEW_ARRAY(&loader->scratch, const struct item *, count);
    for (uint32_t i = 0; i < count; i++) {
        const struct item *item = compiler->npcs.items.items[i];
        struct npc *npc = &compiler->story->npcs[i];
        bool is_file = item->kind == ITEM_SCALAR && item->text.length > 0 && !item_is_null(item);
        const char *override = override_path(compiler, item->key->text);

        npc->name = keep_string(compiler, item->key->text);
        if (override)
            item = read_yaml_file(loader, override, NULL);
        else if (is_file)
            item = read_yaml_file(loader, path_named(loader, item), &item->at);
        is_file = is_file || override;
        if (is_file && item_is_empty(item))
            report_warning(
                loader, item->at,
                "this file is empty, so its NPC has no traits; write {} if that is meant");
        read_npc(compiler, item, is_file, npc);
    }
}

bool is_npc_key(struct slice key)
{
    return keyword_index(key, keys, KEY_COUNT) != NO_INDEX;
}

bool looks_like_npc(const struct item *root)
{
    for (uint32_t key = NAME; key < KEY_COUNT; key++)
        if (key != EVENTS && find_field(root, keys[key]))
            return !is_dialog(root);
    return false;
}
