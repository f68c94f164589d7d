/* What stands in a query's brackets, and the words that it can answer with. */
#ifndef FORMAT_QUERY_SUBJECTS_H
#define FORMAT_QUERY_SUBJECTS_H

#include "format/compiler.h"
#include "story/queries.h"

/* `name` is part of the scalar. */
uint32_t resolve_subject(struct compiler *compiler, const struct item *item, enum query_takes takes,
                         struct slice name);
/* Gives the story what it needs to answer the query. */
void provide_for_query(struct compiler *compiler, const struct query *query, struct place at);

#endif
