/* `vars:`, the first values that a command line gives them, and `define:`. */
#include "base/decimal.h"
#include "compile/open.h"
#include "compile/parser.h"
#include "game/texts.h"

/* "007" is text: as a number it would lose its zeroes. */
static bool parse_variable_number(struct slice text, double *number)
{
    return !(text.start[0] == '0' && is_digit(text.start[1])) && decimal_parse(text, number);
}

uint32_t keep_set(struct compiler *compiler, struct place at, const uint32_t *members,
                  uint32_t count)
{
    char set[LONGEST_SET + 1] = "";
    char *end = set;

    for (uint32_t i = 0; i < count; i++) {
        const char *member = compiler->story->strings.list.items[members[i]];

        if (has_members(set, member))
            continue;
        if ((size_t)(end - set) + (end > set) + strlen(member) > LONGEST_SET) {
            report(compiler->loader, at, "this passes the limit of %d bytes for a set",
                   LONGEST_SET);
            break;
        }
        end = copy_text(end > set ? copy_text(end, "\n") : end, member);
    }
    return keep_string(compiler, slice_of(set));
}

/* A list, or on a command line "rope, lamp". */
static uint32_t read_set(struct compiler *compiler, const struct item *item)
{
    struct loader *loader = compiler->loader;
    VECTOR(uint32_t) members = {0};

    for (struct parts parts = parts_of(loader, item_is_empty(item) ? NULL : item, "names");
         next_part(loader, &parts);)
        PUSH(&loader->scratch, members, keep_string(compiler, parts.text));
    return keep_set(compiler, item->at, members.items, members.count);
}

struct variable read_plain_value(struct compiler *compiler, const struct item *item)
{
    struct variable variable = {.type = TYPE_NUMBER, .at = item->key->at};
    bool is_true = slice_is_keyword(item->text, "true");

    if (item->kind == ITEM_LIST) {
        variable.type = TYPE_SET;
        variable.initial = read_set(compiler, item);
    } else if (item->kind != ITEM_SCALAR || item_is_empty(item)) {
        expect_word(compiler->loader, item, "a number, true, false, text or a list");
    } else if (item->plain && (is_true || slice_is_keyword(item->text, "false"))) {
        variable.type = TYPE_TRUTH;
        variable.initial = is_true;
    } else if (item->plain && strspn(item->text.start, "+-0123456789,") == item->text.length &&
               has_decimal_comma(compiler->loader, item)) {
        return variable;
    } else if (!item->plain || !parse_variable_number(item->text, &variable.initial)) {
        variable.type = TYPE_STRING;

        const char *text = read_prose(compiler->loader, item);

        check_curly_quotes(compiler->loader, item);
        if (text)
            variable.initial = keep_string(compiler, slice_of(text));
    }
    return variable;
}

static void check_name(struct loader *loader, const struct item *item, const char *noun)
{
    if (!is_variable_name(item->key->text))
        report(loader, item->key->at,
               "'%s' cannot name a %s; use letters, digits and '_', and start with a letter",
               label_of(item), noun);
}

/* "gold=5". The variable's type says how the value is read. */
static void read_setting(struct compiler *compiler, const char *setting)
{
    struct loader *loader = compiler->loader;
    const struct item *whole = argument_item(loader, "--var", setting);
    const char *sign = strchr(whole->text.start, '=');

    if (!sign) {
        report(loader, whole->at, "expected NAME=VALUE, such as gold=5");
        return;
    }

    uint32_t index = resolve(compiler, &compiler->variables, whole,
                             slice_trim(slice_between(whole->text.start, sign)));
    struct item *value = part_item(loader, whole, slice_between(sign + 1, slice_end(whole->text)));

    if (index == NO_INDEX)
        return;

    struct variable *variable = &compiler->story->variables.items[index];

    value->key = part_item(loader, whole, slice_between(whole->text.start, sign));
    if (variable->type == TYPE_NUMBER)
        variable->initial = read_number(loader, value, (struct bounds){-HUGE_VAL, HUGE_VAL});
    else if (variable->type == TYPE_TRUTH)
        variable->initial = read_truth(loader, value);
    else
        variable->initial = variable->type == TYPE_SET ? read_set(compiler, value)
                                                       : keep_string(compiler, value->text);
}

void read_variables(struct compiler *compiler)
{
    for (uint32_t i = 0; i < compiler->variables.items.count; i++) {
        const struct item *item = compiler->variables.items.items[i];
        struct variable variable = read_plain_value(compiler, item);

        variable.name = compiler->variables.names->list.items[i];
        if (names_find(&compiler->questions, slice_of(variable.name)) != NO_INDEX)
            read_question(compiler, &variable, item);
        else
            check_name(compiler->loader, item, "variable");
        PUSH(compiler->loader->kept, compiler->story->variables, variable);
    }
    for (uint32_t i = 0; compiler->options && i < compiler->options->settings.count; i++)
        read_setting(compiler, compiler->options->settings.items[i]);
}

/* --- Derived values. Each is read at its first use, so they may stand in any order. --- */

enum derived_state { UNREAD, BEING_READ, READ };
enum { MOST_OPERATIONS = 10000 };

static void read_derived_value(struct compiler *compiler, uint32_t index, int depth)
{
    const struct item *item = compiler->derived.items.items[index];
    __typeof__(compiler->code) outer = compiler->code;

    compiler->derived_states[index] = BEING_READ;
    memset(&compiler->code, 0, sizeof compiler->code);
    if (expect_expression(compiler->loader, item, "an expression such as 'gold > 100'")) {
        struct parser parser = parser_at(compiler, item, item->text.start);

        parser.depth = depth;
        compiler->story->derived_values[index].value =
            parser_result(&parser, parse_to_end(&parser));
    }
    compiler->code = outer;
    compiler->derived_states[index] = READ;
}

void read_derived_values(struct compiler *compiler)
{
    struct loader *loader = compiler->loader;
    uint32_t count = compiler->derived.items.count;

    compiler->story->derived_values = NEW_ARRAY(loader->kept, struct derived_value, count);
    compiler->derived_states = NEW_ARRAY(&loader->scratch, uint8_t, count);
    for (uint32_t i = 0; i < count; i++) {
        const struct item *item = compiler->derived.items.items[i];

        compiler->story->derived_values[i].at = item->key->at;
        check_name(loader, item, "value");
        if (names_find(compiler->variables.names, item->key->text) != NO_INDEX)
            report(loader, item->key->at, "'%s' is a variable too; give one of them another name",
                   label_of(item));
        if (compiler->derived_states[i] == UNREAD)
            read_derived_value(compiler, i, 0);
    }
}

/* The nesting that is written bounds the stack, but not once expressions are copied in. */
static bool fits_the_stack(const struct compiler *compiler)
{
    size_t height = 0;

    for (uint32_t i = 0; i < compiler->code.count && height < EXPRESSION_STACK_SIZE / 2; i++)
        height = height + 1 - operand_count(compiler->story, &compiler->code.items[i]);
    return height < EXPRESSION_STACK_SIZE / 2;
}

enum value_type emit_derived_value(struct parser *parser, uint32_t index, const char *at,
                                   uint32_t npc)
{
    struct compiler *compiler = parser->compiler;
    struct derived_value *derived = &compiler->story->derived_values[index];
    enum derived_state state = compiler->derived_states ? compiler->derived_states[index] : READ;

    derived->is_used = true;
    if (state == BEING_READ)
        parser_fail(parser, at, "'%s' is defined by itself, here or through others",
                    compiler->derived.names->list.items[index]);
    else if (state == UNREAD)
        read_derived_value(compiler, index, parser->depth);
    if (!derived->value) {
        parser_give_up(parser);
        return TYPE_NUMBER;
    }
    for (uint32_t i = 0; i < derived->value->count; i++) {
        struct operation operation = derived->value->operations[i];

        operation.npc = operation.npc == PERSON_CURRENT ? npc : operation.npc;
        parser_emit(parser, operation);
    }
    if (compiler->code.count > MOST_OPERATIONS || !fits_the_stack(compiler))
        parser_fail(
            parser, at,
            "with its derived values written out, this is too large: the limit is %d operations",
            MOST_OPERATIONS);
    return derived->value->type;
}
