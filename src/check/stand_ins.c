/* Answers a story's questions differently from game to game. The seed picks the answers, so a
 * replay needs to keep nothing more. */
#include "base/decimal.h"
#include "base/os.h"
#include "check/stops.h"

/* NULL keeps the written one. Each member of a set is in half of the games. */
static const char *answer_for(struct arena *arena, const struct variable *question,
                              const struct names *samples, uint64_t seed, const char *joint)
{
    struct rng rng = rng_numbered(rng_stream(seed, question->name), 2);
    const char *answer = "";

    if (question->type != TYPE_SET) {
        answer = samples->list.items[rng_below(&rng, samples->list.count)];
        return *answer ? answer : NULL;
    }
    for (uint32_t i = 0; i < samples->list.count; i++)
        if (*samples->list.items[i] && rng_below(&rng, 2))
            answer = list_with(arena, answer, joint, samples->list.items[i]);
    return why_not_text(slice_of(answer), TYPE_SET) ? NULL : answer;
}

static void give_answer(emobet_game *game, const struct stand_in *stand_in)
{
    const struct variable *question = &game->story->variables.items[stand_in->variable];
    struct arena arena = {0};
    const char *answer = answer_for(&arena, question, &stand_in->samples, game->seed, "\n");

    if (answer && is_textual(question->type))
        game_set_text(game, stand_in->variable, answer);
    else if (answer && question->type == TYPE_TRUTH)
        game->variables[stand_in->variable] = strcmp(answer, "true") == 0;
    else if (answer)
        decimal_parse(slice_of(answer), &game->variables[stand_in->variable]);
    arena_free(&arena);
}

emobet_game *game_with_stand_ins(const struct moves *moves, uint64_t seed)
{
    emobet_game *game = or_exit(emobet_game_new(moves->story, seed));

    for (uint32_t i = 0; i < moves->stand_ins.count; i++)
        give_answer(game, &moves->stand_ins.items[i]);
    return game;
}

const char *stand_in_setting(struct arena *arena, const struct moves *moves, uint32_t index,
                             uint64_t seed)
{
    const struct stand_in *stand_in = &moves->stand_ins.items[index];
    const struct variable *question = &moves->story->variables.items[stand_in->variable];
    const char *answer = answer_for(arena, question, &stand_in->samples, seed, ",");

    return answer ? arena_format(arena, "%s=%s", question->name, answer) : NULL;
}
