/* Evaluates compiled expressions on a small stack. */
#include <assert.h>

#include "base/decimal.h"
#include "game/game.h"
#include "game/queries.h"
#include "game/texts.h"
#include "story/expression.h"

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

static inline bool compare(enum opcode code, double left, double right)
{
    bool is_equal = snapped(left, right) == right;

    if (code == OP_EQUAL || code == OP_UNEQUAL)
        return is_equal == (code == OP_EQUAL);
    if (is_equal)
        return code == OP_AT_MOST || code == OP_AT_LEAST;
    return code == OP_LESS || code == OP_AT_MOST ? left < right : left > right;
}

static double combine(enum opcode code, double left, double right)
{
    switch (code) {
    case OP_ADD:
        return snapped(left, -right) + right;
    case OP_SUBTRACT:
        return snapped(left, right) - right;
    case OP_MULTIPLY:
        return left * right;
    case OP_DIVIDE:
        return right == 0 ? (double)NAN : left / right;
    case OP_REMAINDER:
        return fmod(left, right);
    default:
        assert(code >= OP_EQUAL);
        return compare(code, left, right);
    }
}

static inline double ask(emobet_game *game, const struct expression *expression,
                         const struct operation *operation, struct question *question)
{
    const struct query *query = operation->query;

    question->npc = operation->npc == PERSON_CURRENT ? question->npc : operation->npc;
    if (query->asks_npc && question->npc == PERSON_NOBODY) {
        game_fault(game, FAULT_NOBODY_PRESENT, expression->at);
        return 0;
    }
    if (query->asks_npc)
        game_update_npc(game, question->npc);
    return query->answer(question);
}

static double ask_with_values(struct machine *machine, const struct operation *operation)
{
    struct question question = {machine->game, machine->npc, .subject = operation->subject};

    for (size_t i = query_value_count(operation->query); i-- > 0;)
        question.values[i] = pop(machine);
    return ask(machine->game, machine->expression, operation, &question);
}

static void push_text(struct machine *machine, double value)
{
    if (isnan(value))
        game_fault(machine->game, FAULT_TEXT_TOO_LONG, machine->expression->at);
    push(machine, value);
}

static double answer_as_value(emobet_game *game, enum value_type type, const emobet_value *answer)
{
    if (!is_textual(type))
        return type == TYPE_TRUTH ? answer->number != 0 : answer->number;
    if (!answer->text || why_not_text(slice_of(answer->text), type))
        return (double)NAN;
    return type == TYPE_SET ? unite_sets(game, "", answer->text)
                            : make_text(game, slice_of(answer->text));
}

static double ask_host(struct machine *machine, const struct operation *operation)
{
    emobet_game *game = machine->game;
    const struct variable *variable = &game->story->variables.items[operation->subject];
    const struct host_question *asked = variable->question;
    uint32_t npc = operation->npc == PERSON_CURRENT ? machine->npc : operation->npc;
    double stand_in = game->variables[operation->subject];
    emobet_value values[MOST_QUESTION_VALUES];

    for (uint32_t i = asked->count; i-- > 0;) {
        double value = pop(machine);
        bool is_text = asked->takes[i] == TYPE_STRING;

        values[i] = (emobet_value){"", (emobet_type)asked->takes[i], is_text ? 0 : value,
                                   is_text ? value_text(game, value) : NULL};
        if (asked->gives != variable->type && is_text)
            stand_in = *values[i].text && has_members(game_string(game, stand_in), values[i].text);
    }
    if (!game->answerer)
        return stand_in;

    const char *text = is_textual(asked->gives) ? game_string(game, stand_in) : NULL;
    emobet_value answer = {variable->name, (emobet_type)asked->gives, text ? 0 : stand_in, text};

    game->answerer(game->answerer_context,
                   &(emobet_question){variable->name, game_person_key(game, npc),
                                      npc < game->npc_count ? npc : SIZE_MAX, values, asked->count},
                   &answer);
    return text && answer.text == text ? stand_in : answer_as_value(game, asked->gives, &answer);
}

static double combine_texts(emobet_game *game, enum opcode code, double left_value,
                            double right_value)
{
    if (code == OP_SAME_TEXT && MAX(left_value, right_value) < FIRST_NAME_VALUE)
        return left_value == right_value;

    const char *left = value_text(game, left_value);
    const char *right = value_text(game, right_value);

    switch (code) {
    case OP_JOIN:
        return join_texts(game, left, right);
    case OP_UNITE:
        return unite_sets(game, left, right);
    case OP_REMOVE:
        return remove_members(game, left, right);
    case OP_SAME_TEXT:
        return strcmp(left, right) == 0;
    default:
        assert(code == OP_SAME_SET);
        return has_members(left, right) && count_members(left) == count_members(right);
    }
}

static void perform_on_texts(struct machine *machine, enum opcode code)
{
    double right = pop(machine);

    if (code == OP_SPELL)
        push_text(machine,
                  make_text(machine->game, slice_of(decimal_format(right, DECIMALS_IN_TEXT).text)));
    else
        push_text(machine, combine_texts(machine->game, code, pop(machine), right));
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
    switch (operation->code) {
    case OP_CONSTANT:
        push(machine, operation->constant);
        return 0;
    case OP_VARIABLE:
        push(machine, machine->game->variables[operation->subject]);
        return 0;
    case OP_PARAMETER:
        push(machine, *game_variable(machine->game, operation->subject));
        return 0;
    case OP_QUERY:
        push(machine, ask_with_values(machine, operation));
        return 0;
    case OP_QUESTION:
        push(machine, ask_host(machine, operation));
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
        break;
    }
    if (operation->code < OP_ADD) {
        perform_on_texts(machine, operation->code);
        return 0;
    }

    double right = pop(machine);

    push(machine, combine(operation->code, pop(machine), right));
    return 0;
}

__attribute__((noinline)) static double
run_machine(emobet_game *game, const struct expression *expression, uint32_t npc)
{
    double stack[EXPRESSION_STACK_SIZE];
    struct machine machine = {game, expression, npc, 0, stack};
    uint32_t top = game->text_store.top;

    for (uint32_t i = 0; i < expression->count && !game->fault; i++)
        i += perform(&machine, &expression->operations[i]);
    game->text_store.top = top;
    return game->fault ? 0 : pop(&machine);
}

static inline double ask_plainly(emobet_game *game, const struct expression *expression,
                                 uint32_t npc)
{
    const struct operation *first = expression->operations;
    struct question question; /* a query that stands first takes no values */

    if (first->code == OP_VARIABLE)
        return game->variables[first->subject];
    question.game = game;
    question.npc = npc;
    question.subject = first->subject;
    return ask(game, expression, first, &question);
}

/* Most conditions are one variable or query, perhaps compared with a constant. Trees ask them at
 * every tick, so those get no stack. */
double evaluate(emobet_game *game, const struct expression *expression, uint32_t npc)
{
    const struct operation *first = expression->operations;

    if ((first->code != OP_QUERY && first->code != OP_VARIABLE) || game->fault)
        return run_machine(game, expression, npc);
    if (expression->count == 1)
        return ask_plainly(game, expression, npc);
    if (expression->count != 3 || first[1].code != OP_CONSTANT || first[2].code < OP_EQUAL)
        return run_machine(game, expression, npc);

    double value = ask_plainly(game, expression, npc);

    return game->fault ? 0 : compare(first[2].code, value, first[1].constant);
}

/* A name is kept as it reads now. */
double evaluate_to_keep(emobet_game *game, const struct expression *expression, uint32_t npc)
{
    double value = evaluate(game, expression, npc);

    if (!is_textual(expression->type) || value < FIRST_NAME_VALUE ||
        (value >= FIRST_MADE_VALUE && value < FIRST_MADE_VALUE + game->text_store.top))
        return value;
    value = make_text(game, slice_of(value_text(game, value)));
    if (isnan(value))
        game_fault(game, FAULT_TEXT_TOO_LONG, expression->at);
    return game->fault ? 0 : value;
}
