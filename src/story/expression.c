#include "story/expression.h"

/* It is the first that skips to the end. */
uint32_t outermost_junction(struct expression condition)
{
    for (uint32_t i = 0; i < condition.count; i++) {
        const struct operation *operation = &condition.operations[i];

        if ((operation->code == OP_AND || operation->code == OP_OR) &&
            i + 1 + operation->subject == condition.count)
            return i;
    }
    return NO_INDEX;
}

uint32_t count_conditions(struct expression condition)
{
    uint32_t count = 1;

    for (uint32_t at; (at = outermost_junction(condition)) != NO_INDEX &&
                      condition.operations[at].code == OP_AND;
         condition.count = at)
        count += count_conditions(part_of(condition, at + 1, condition.count));
    return count;
}
