/* What a step tells the host: a line with its direction and tags, and a signal's `args`. */
#include "compile/step_reader.h"

static const struct text *read_text_of(struct compiler *compiler, struct node *node,
                                       const struct item *item)
{
    const struct text *text = read_text(compiler, item);

    if (text && text->contents && text->contents->takes_turns)
        give_tally(compiler->story, node);
    return text;
}

static void read_direction(struct compiler *compiler, struct node *node, const struct item *key)
{
    struct slice speaker = without_direction(compiler, key->text);

    if (speaker.length == key->text.length)
        return;

    const char *bracket = strchr(slice_end(speaker), '(');
    struct slice direction = slice_trim(slice_between(bracket + 1, slice_end(key->text) - 1));

    if (direction.length == 0)
        report(compiler->loader, place_in(key, bracket),
               "write a direction between these brackets, such as 'whispering', or leave them out");
    else if (slice_find(direction, "{"))
        report(compiler->loader, place_in(key, slice_find(direction, "{")),
               "nothing is filled in in a direction; write a line for each");
    node->line.direction = keep_string(compiler, direction);
    node->line.details->direction = compiler->story->strings.list.items[node->line.direction];
}

/* Narration under `then:` has a key too, which is not its own. */
void read_speech(struct compiler *compiler, struct node *node, uint32_t speaker,
                 const struct item *text)
{
    if (compiler->loader->is_checking)
        warn_of_habit(compiler, text);
    node->line.speaker = speaker;
    node->line.details = NEW(compiler->loader->kept, emobet_details);
    node->line.text = read_text_of(compiler, node, text);
    if (text->key && text->at.offset != node->at.offset)
        read_direction(compiler, node, text->key);
}

void read_tags(struct compiler *compiler, struct node *node, const struct item *item)
{
    struct loader *loader = compiler->loader;
    VECTOR(const char *) tags = {0};

    for (struct parts parts = parts_of(loader, item, "tags such as 'afraid, close_up'");
         next_part(loader, &parts);)
        PUSH(loader->kept, tags, arena_text(loader->kept, parts.text.start, parts.text.length));
    node->line.details->tags = tags.items;
    node->line.details->tag_count = tags.count;
}

static const struct expression *constant_of(struct arena *arena, const struct item *item,
                                            struct variable value)
{
    struct operation *operation = NEW(arena, struct operation);
    struct expression *expression = NEW(arena, struct expression);

    *operation =
        (struct operation){.code = OP_CONSTANT, .type = value.type, .constant = value.initial};
    *expression = (struct expression){operation, 1, value.type, .written = "", .at = item->at};
    return expression;
}

static struct signal_argument read_signal_argument(struct compiler *compiler, struct node *signal,
                                                   const struct item *item)
{
    struct signal_argument argument = {.name = keep_text(compiler->loader, item->key)};

    /* In "{count: {n}}" YAML sees a map, and read_text() says how to mend that. */
    if (item->kind != ITEM_MAP && (item->kind != ITEM_SCALAR || !strpbrk(item->text.start, "{}"))) {
        argument.value =
            constant_of(compiler->loader->kept, item, read_plain_value(compiler, item));
        return argument;
    }

    const struct text *text = read_text_of(compiler, signal, item);
    const struct text_part *first = text ? &text->first : NULL;

    if (first && first->placeholder && !*first->words && !*first->next->words && !first->next->next)
        argument.value = first->placeholder;
    else
        argument.text = text;
    return argument;
}

void read_signal_arguments(struct compiler *compiler, struct node *signal, const struct item *map)
{
    struct signal_arguments *args = NEW(compiler->loader->kept, struct signal_arguments);
    struct names names = {0};

    if (!expect_map(compiler->loader, map))
        return;
    FOR_ITEMS (item, map) {
        if (names_intern(&compiler->loader->scratch, &names, item->key->text) < args->list.count)
            report(compiler->loader, item->key->at, "'%s' is given twice", label_of(item));
        else
            PUSH(compiler->loader->kept, args->list, read_signal_argument(compiler, signal, item));
    }
    signal->args = args;
}
