#include "check/values.h"

#include "base/decimal.h"
#include "check/tree_facts.h"
#include "game/queries.h"
#include "game/texts.h"

enum { NUMBERS, TEXTS, SORT_COUNT };

/* The operations of one comparison, or of a value. `variables` has one of each sort from them, or
 * the variable that gets the value; NO_INDEX if there is none. */
struct clause {
    struct use use;
    const struct operation *first, *end;
    uint32_t variables[SORT_COUNT];
};

struct grouping {
    struct arena *arena;
    const emobet_story *story;
    uint32_t *leaders;           /* by variable; they lead to the first of its group */
    struct value_group **groups; /* by variable */
    void (*visit)(struct grouping *, const struct clause *);
    struct loader *loader; /* for warnings */
};

static unsigned sort_of(const struct grouping *grouping, uint32_t variable)
{
    return is_textual(grouping->story->variables.items[variable].type) ? TEXTS : NUMBERS;
}

/* No number or text is ever made from a truth, so a clause ends with the first. */
static bool gives_truth(const struct operation *operation)
{
    enum opcode code = operation->code;

    if (code == OP_QUERY)
        return operation->query->gives == TYPE_TRUTH;
    return code == OP_AND || code == OP_OR || code == OP_SAME_TEXT || code == OP_SAME_SET ||
           code >= OP_EQUAL;
}

static void split_into_clauses(struct use use, void *context)
{
    struct grouping *grouping = context;
    const struct operation *last = &use.expression->operations[use.expression->count - 1];

    use.target = use.expression->type == TYPE_TRUTH ? NO_INDEX : use.target;
    for (const struct operation *next = use.expression->operations; next <= last;) {
        struct clause clause = {use, next, NULL, {NO_INDEX, NO_INDEX}};

        do {
            if (reads_variable(next))
                clause.variables[sort_of(grouping, next->subject)] = next->subject;
        } while (!gives_truth(next++) && next <= last);
        clause.end = next;
        if (use.target != NO_INDEX)
            clause.variables[sort_of(grouping, use.target)] = use.target;
        grouping->visit(grouping, &clause);
    }
}

static void visit_clauses(struct grouping *grouping,
                          void (*visit)(struct grouping *, const struct clause *))
{
    grouping->visit = visit;
    visit_expressions(grouping->story, split_into_clauses, grouping);
}

static uint32_t leader_of(const struct grouping *grouping, uint32_t variable)
{
    uint32_t *leaders = grouping->leaders;

    while (leaders[variable] != variable)
        variable = leaders[variable] = leaders[leaders[variable]];
    return variable;
}

static void link_variables(struct grouping *grouping, const struct clause *clause)
{
    for (const struct operation *each = clause->first; each < clause->end; each++) {
        if (!reads_variable(each))
            continue;

        uint32_t one = leader_of(grouping, each->subject);
        uint32_t other = leader_of(grouping, clause->variables[sort_of(grouping, each->subject)]);

        grouping->leaders[MAX(one, other)] = MIN(one, other);
    }
}

static void add_value(const struct grouping *grouping, struct names *names, enum value_type type,
                      double value)
{
    const char *set = is_textual(type) ? grouping->story->strings.list.items[(uint32_t)value] : "";

    if (type == TYPE_NUMBER)
        names_intern(grouping->arena, names, slice_of(decimal_exact(value).text));
    for (struct slice member; next_member(&set, &member);)
        names_intern(grouping->arena, names, member);
}

static bool is_followed_by(const struct clause *clause, const struct operation *operation,
                           enum opcode code)
{
    return operation + 1 < clause->end && operation[1].code == code;
}

static bool is_tested(const struct clause *clause, const struct operation *constant)
{
    return clause->use.expression->type == TYPE_TRUTH ||
           is_followed_by(clause, constant, OP_REMOVE);
}

static void note_constant(const struct grouping *grouping, const struct clause *clause,
                          const struct operation *constant)
{
    uint32_t variable = clause->variables[is_textual(constant->type) ? TEXTS : NUMBERS];

    if (variable == NO_INDEX)
        return;

    struct value_group *group = grouping->groups[variable];

    add_value(grouping, is_tested(clause, constant) ? &group->tested : &group->held, constant->type,
              is_followed_by(clause, constant, OP_NEGATE) ? -constant->constant
                                                          : constant->constant);
}

static bool makes_text(const struct operation *operation)
{
    return operation->code == OP_JOIN ||
           (operation->code == OP_QUERY && is_textual(operation->query->gives));
}

/* A name is not only shown, since `name` can be compared. */
static void note_clause(struct grouping *grouping, const struct clause *clause)
{
    struct use use = clause->use;
    bool only_shows = use.node && use.target == NO_INDEX && use.expression->count == 1 &&
                      is_textual(use.expression->type);

    for (const struct operation *each = clause->first; each < clause->end; each++) {
        if (each->code == OP_CONSTANT)
            note_constant(grouping, clause, each);
        else if (reads_variable(each))
            grouping->groups[each->subject]->is_computed_with |= !only_shows;
        else if (makes_text(each) && clause->variables[TEXTS] != NO_INDEX)
            grouping->groups[clause->variables[TEXTS]]->is_open = true;
    }
}

struct value_group **group_values(struct arena *arena, const emobet_story *story)
{
    uint32_t count = story->variables.count;
    struct value_group **groups = NEW_ARRAY(arena, struct value_group *, count);
    struct grouping grouping = {arena, story, NEW_ARRAY(arena, uint32_t, count), .groups = groups};

    for (uint32_t i = 0; i < count; i++)
        grouping.leaders[i] = i;
    visit_clauses(&grouping, link_variables);
    for (uint32_t i = 0; i < count; i++) {
        const struct variable *variable = &story->variables.items[i];
        uint32_t leader = leader_of(&grouping, i);

        groups[i] = leader == i ? NEW(arena, struct value_group) : groups[leader];
        add_value(&grouping, &groups[i]->held, variable->type, variable->initial);
        groups[i]->is_open |= variable->question != NULL;
    }
    visit_clauses(&grouping, note_clause);
    FOR_NODES (node, story)
        if (node->kind == NODE_ASK)
            groups[node->set.variable]->is_open = true;
    return groups;
}

static void check_members(const struct grouping *grouping, const struct clause *clause,
                          const char *set)
{
    uint32_t variable = clause->variables[TEXTS];
    const struct names *held = &grouping->groups[variable]->held;

    for (struct slice member; next_member(&set, &member);) {
        struct guess guess = {.typed = member};

        if (names_find(held, member) == NO_INDEX)
            guess_offer_names(&guess, held);
        if (guess.best)
            report_warning(grouping->loader, clause->use.expression->at,
                           "nothing puts '%.*s' in '%s'; did you mean '%s'?", SLICE_ARGS(member),
                           grouping->story->variables.items[variable].name, guess.best);
    }
}

static void check_clause(struct grouping *grouping, const struct clause *clause)
{
    if (clause->variables[TEXTS] == NO_INDEX || grouping->groups[clause->variables[TEXTS]]->is_open)
        return;
    for (const struct operation *each = clause->first; each < clause->end; each++)
        if (each->code == OP_CONSTANT && is_textual(each->type) && is_tested(clause, each))
            check_members(grouping, clause,
                          grouping->story->strings.list.items[(uint32_t)each->constant]);
}

void check_spellings(struct loader *loader, const emobet_story *story)
{
    visit_clauses(&(struct grouping){.story = story,
                                     .groups = group_values(&loader->scratch, story),
                                     .loader = loader},
                  check_clause);
}

const char *value_as_written(struct arena *arena, enum value_type type, double number,
                             const char *text)
{
    const char *list = "";

    if (type == TYPE_TRUTH)
        return number != 0 ? "true" : "false";
    if (type == TYPE_NUMBER)
        return arena_format(arena, "%s", decimal_format(number, DECIMALS_IN_TEXT).text);
    if (type == TYPE_STRING)
        return arena_format(arena, "'%s'", text);
    for (struct slice member; next_member(&text, &member);)
        list = arena_format(arena, "%s%s'%.*s'", list, *list ? ", " : "", SLICE_ARGS(member));
    return arena_format(arena, "[%s]", list);
}
