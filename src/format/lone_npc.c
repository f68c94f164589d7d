#include "format/lone_npc.h"

#include "format/npc_reader.h"

struct lone_npc read_lone_npc(struct loader *loader, const char *path, const struct place *asked_at,
                              const struct routines *routines)
{
    emobet_story story = {.routines = routines};
    struct compiler compiler = compiler_for(loader, &story);
    struct lone_npc lone = {.written = read_yaml_file(loader, path, asked_at)};

    read_npc(&compiler, lone.written, true, &lone.npc);
    lone.name = lone.npc.name == STRING_EMPTY ? NULL : story.strings.list.items[lone.npc.name];
    return lone;
}
