/* Evaluates compiled expressions on a small stack, and fills in the placeholders of a text. */
#include <assert.h>

#include "base/decimal.h"
#include "game/game.h"
#include "game/queries.h"
#include "story/expression.h"

enum { DECIMALS_IN_TEXT = 6 };

struct machine {
    emobet_game *game;
    const struct expression *expression;
    uint32_t npc;
    size_t height;
    double *stack;
};

static double pop(struct machine *machine)
{
    assert(machine->height > 0);
    return machine->stack[--machine->height];
}

static void push(struct machine *machine, double value)
{
    assert(machine->height < EXPRESSION_STACK_SIZE);
    if (isnan(value))
        game_fault(machine->game, FAULT_NO_ANSWER, machine->expression->at);
    machine->stack[machine->height++] = value;
}

/* As in a spreadsheet, 0.1 + 0.2 is 0.3: what differs only by rounding is equal. */
static double snapped(double value, double other)
{
    return fabs(value - other) < 1e-15 * fabs(other) ? other : value;
}

static double combine(enum opcode code, double left, double right)
{
    if (code == OP_ADD || code == OP_SUBTRACT || code >= OP_EQUAL)
        left = snapped(left, code == OP_ADD ? -right : right);
    switch (code) {
    case OP_ADD:
        return left + right;
    case OP_SUBTRACT:
        return left - right;
    case OP_MULTIPLY:
        return left * right;
    case OP_DIVIDE:
        return right == 0 ? (double)NAN : left / right;
    case OP_REMAINDER:
        return fmod(left, right);
    case OP_EQUAL:
        return left == right;
    case OP_UNEQUAL:
        return left != right;
    case OP_LESS:
        return left < right;
    case OP_AT_MOST:
        return left <= right;
    case OP_GREATER:
        return left > right;
    default:
        assert(code == OP_AT_LEAST);
        return left >= right;
    }
}

static double ask(struct machine *machine, const struct operation *operation)
{
    const struct query *query = operation->query;
    struct question question = {
        .game = machine->game,
        .npc = operation->npc == PERSON_CURRENT ? machine->npc : operation->npc,
        .subject = operation->subject,
    };

    for (size_t i = query_number_count(query); i-- > 0;)
        question.numbers[i] = pop(machine);
    if (query->asks_npc && question.npc == PERSON_NOBODY) {
        game_fault(machine->game, FAULT_NOBODY_PRESENT, machine->expression->at);
        return 0;
    }
    if (query->asks_npc)
        game_update_npc(machine->game, question.npc);
    return query->answer(&question);
}

static uint32_t short_circuit(struct machine *machine, const struct operation *operation)
{
    double left = pop(machine);

    if ((left != 0) == (operation->code == OP_AND))
        return 0;
    push(machine, left);
    return operation->subject;
}

/* Returns how many of the following operations to skip. */
static uint32_t perform(struct machine *machine, const struct operation *operation)
{
    double right;

    switch (operation->code) {
    case OP_CONSTANT:
        push(machine, operation->constant);
        return 0;
    case OP_VARIABLE:
        push(machine, machine->game->variables[operation->subject]);
        return 0;
    case OP_QUERY:
        push(machine, ask(machine, operation));
        return 0;
    case OP_NEGATE:
        push(machine, -pop(machine));
        return 0;
    case OP_NOT:
        push(machine, pop(machine) == 0);
        return 0;
    case OP_AND:
    case OP_OR:
        return short_circuit(machine, operation);
    default:
        right = pop(machine);
        push(machine, combine(operation->code, pop(machine), right));
        return 0;
    }
}

double evaluate(emobet_game *game, const struct expression *expression, uint32_t npc)
{
    double stack[EXPRESSION_STACK_SIZE];
    struct machine machine = {game, expression, npc, 0, stack};

    for (uint32_t i = 0; i < expression->count && !game->fault; i++)
        i += perform(&machine, &expression->operations[i]);
    return game->fault ? 0 : pop(&machine);
}

static char *write_value(emobet_game *game, const struct expression *placeholder, uint32_t npc,
                         char *out)
{
    double value = evaluate(game, placeholder, npc);

    if (game->fault)
        return out;
    if (placeholder->type == TYPE_STRING) {
        const char *translated = story_translated(game->story, (uint32_t)value);

        return copy_text(out, translated ? translated : game_string(game, value));
    }
    if (placeholder->type == TYPE_TRUTH)
        return copy_text(out, value != 0 ? "true" : "false");
    return copy_text(out, decimal_format(value, DECIMALS_IN_TEXT).text);
}

const char *fill_placeholders(emobet_game *game, const struct text *text, uint32_t npc,
                              char **space)
{
    char *start = *space;
    char *out = start;

    for (const struct text_part *part = &text->first; part; part = part->next) {
        out = copy_text(out, part->words);
        if (part->placeholder)
            out = write_value(game, part->placeholder, npc, out);
    }
    *space = out + 1;
    return start;
}
