#include "format/lone_npc.h"

#include "format/npc_reader.h"

bool is_dialog(const struct item *root)
{
    if (root->kind == ITEM_MAP)
        FOR_ITEMS (value, root)
            if (slice_is_keyword(value->key->text, "scenes"))
                return true;
    return false;
}

struct lone_npc read_lone_npc(struct loader *loader, const char *path, const struct place *asked_at,
                              const struct routines *routines)
{
    emobet_story story = {.routines = routines};
    struct compiler compiler = compiler_for(loader, &story);
    struct lone_npc lone = {.written = read_yaml_file(loader, path, asked_at)};

    if (is_dialog(lone.written)) {
        report(loader, lone.written->at,
               "this is a dialog, not an NPC file; 'emobet npc' takes one of its cast with --who");
        loader_give_up(loader);
    }
    read_npc(&compiler, lone.written, true, &lone.npc);
    lone.name = lone.npc.name == STRING_EMPTY ? NULL : story.strings.list.items[lone.npc.name];
    return lone;
}

struct villager lone_villager(const struct routines *routines, const struct lifestyle *lifestyle,
                              uint64_t seed)
{
    struct rng rng = rng_stream(seed, "diary");

    return villager_from(routines, lifestyle, &rng);
}
