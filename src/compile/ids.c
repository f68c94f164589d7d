/* Steps that have an `id`, and chosen(), which may name one before it is read. */
#include "compile/compiler.h"

static uint32_t number_of(struct compiler *compiler, struct slice name)
{
    emobet_story *story = compiler->story;
    uint32_t id = names_intern(compiler->loader->kept, &story->ids, name);

    if (id == story->id_nodes.count) {
        PUSH(compiler->loader->kept, story->id_nodes, NULL);
        PUSH(&compiler->loader->scratch, compiler->ids.items, NULL);
    }
    return id;
}

/* An option is counted even if nothing asks, so that a later edit can ask of a saved game. */
void define_id(struct compiler *compiler, struct node *node, const struct item *item)
{
    uint32_t id = number_of(compiler, item->text);

    define(compiler, &compiler->ids, item->text, item);
    compiler->story->id_nodes.items[id] = node;
    node->id = compiler->story->ids.list.items[id];
    if (node->kind == NODE_OPTION)
        give_tally(compiler->story, node);
}

uint32_t count_id(struct compiler *compiler, const struct item *item, struct slice name)
{

    uint32_t id = compiler->has_all_ids ? resolve(compiler, &compiler->ids, item, name)
                                        : number_of(compiler, name);

    /* The item may be a copy that is gone by then. */
    if (!compiler->has_all_ids)
        PUSH(&compiler->loader->scratch, compiler->counted_ids,
             (struct mention){MENTION_ID,
                              .item =
                                  arena_duplicate(&compiler->loader->scratch, item, sizeof *item),
                              .name = name});
    else if (id != NO_INDEX && compiler->story->id_nodes.items[id])
        give_tally(compiler->story, compiler->story->id_nodes.items[id]);
    return id;
}

void resolve_counted_ids(struct compiler *compiler)
{
    emobet_story *story = compiler->story;
    struct names defined = {0};
    struct definitions table = {"step with the id", MENTION_ID, .names = &defined};

    compiler->has_all_ids = true;
    for (uint32_t i = 0; compiler->counted_ids.count > 0 && i < story->id_nodes.count; i++)
        if (story->id_nodes.items[i])
            names_intern(&compiler->loader->scratch, &defined, slice_of(story->ids.list.items[i]));
    for (uint32_t i = 0; i < compiler->counted_ids.count; i++) {
        struct mention use = compiler->counted_ids.items[i];

        if (resolve(compiler, &table, use.item, use.name) != NO_INDEX)
            give_tally(story, story->id_nodes.items[names_find(&story->ids, use.name)]);
    }
}
