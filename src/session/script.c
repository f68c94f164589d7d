#include "session/script.h"

#include "base/decimal.h"
#include "session/descriptions.h"

const char *why_not_scene(struct arena *arena, const emobet_story *story, struct move move)
{
    const char *lack = NULL;

    if (names_find(&story->scene_names, slice_of(move.text)) == NO_INDEX)
        lack = no_such_scene(arena, story, move.text);
    else if (move.npc && names_find(&story->npc_names, slice_of(move.npc)) == NO_INDEX)
        lack = no_such_npc(arena, story, move.npc);
    return lack ? arena_format(arena, "cannot be made: %s", lack) : NULL;
}

static const char *why_not_at_ask(struct arena *arena, const emobet_game *game, const char *name,
                                  struct move move)
{
    if (move.kind != MOVE_ANSWER)
        return arena_format(
            arena, "is not an answer such as =Robin, and the story keeps asking for '%s'", name);

    const char *refusal = why_not_answer(game, move.text);

    return refusal ? arena_format(arena, "is no answer for '%s': %s", name, refusal) : NULL;
}

const char *why_not_move(struct arena *arena, const emobet_game *game, const emobet_event *stop,
                         struct move move)
{
    if (move.kind == MOVE_NONE || stop->kind == EMOBET_EVENT_FAULT ||
        (is_over(stop) && move.kind != MOVE_SCENE))
        return "cannot be made";
    if (is_over(stop))
        return why_not_scene(arena, game->story, move);
    if (is_asking(stop))
        return why_not_at_ask(arena, game, stop->text, move);
    if (move.kind != MOVE_OPTION)
        return arena_format(arena, "%s, but the story is at a menu",
                            move.kind == MOVE_ANSWER ? "is a typed answer" : "starts a scene");
    if (move.option < stop->option_count)
        return NULL;
    return arena_format(arena, "is %u, but that menu has options 1 to %zu", move.option + 1,
                        stop->option_count);
}

const emobet_event *next_without_asking(emobet_game *game, uint32_t *kept)
{
    const emobet_event *event;

    while ((event = emobet_game_next(game))->kind == EMOBET_EVENT_ASK && (*kept)++ < MOST_ASKS_KEPT)
        emobet_game_answer(game, "");
    return event;
}

/* Takes text off `*rest` up to one of `stops`, and undoes its escapes. */
static const char *take_until(struct arena *arena, const char **rest, const char *stops)
{
    const char *start = *rest;

    while (**rest && !is_one_of(**rest, stops))
        *rest += 1 + (**rest == '\\' && (*rest)[1]);

    struct slice written = slice_trim(slice_between(start, *rest));
    char *text = arena_alloc(arena, written.length + 1);
    char *end = text;

    for (const char *at = written.start; at < slice_end(written); at++) {
        at += *at == '\\' && is_one_of(at[1], ",:\\");
        *end++ = *at;
    }
    *end = '\0';
    return text;
}

/* MOVE_NONE if it is not one. */
static struct move read_move(struct arena *arena, const char **rest)
{
    uint64_t number;

    *rest += strspn(*rest, " \t\n");
    if (**rest == '=')
        return answer_move(take_until(arena, rest, ",") + 1);
    if (**rest == '@') {
        struct move move = {MOVE_SCENE, .text = take_until(arena, rest, ",:") + 1};

        if (**rest == ':')
            move.npc = take_until(arena, rest, ",") + 1;
        return move;
    }
    if (decimal_parse_whole(slice_of(take_until(arena, rest, ",")), &number) && number >= 1 &&
        number <= UINT32_MAX)
        return option_move((size_t)(number - 1));
    return NO_MOVE;
}

const char *parse_script(struct arena *arena, const char *list, struct script *script)
{
    const char *rest = list;

    if (!list || slice_trim(slice_of(list)).length == 0)
        return NULL;
    do {
        struct move move = read_move(arena, &rest);

        if (move.kind == MOVE_NONE)
            return arena_format(
                arena,
                "--choose takes numbers from 1, =ANSWER and @SCENE, such as 1,2,=Robin, not '%s'",
                list);
        PUSH(arena, script->moves, move);
    } while (*rest++ == ',');
    return NULL;
}

bool script_goes_on(const struct script *script, const emobet_event *stop)
{
    return script->made < script->moves.count && stop->kind != EMOBET_EVENT_FAULT &&
           (!is_over(stop) || script->moves.items[script->made].kind == MOVE_SCENE);
}

const char *take_move(struct arena *arena, struct script *script, const emobet_game *game,
                      const emobet_event *stop, struct move *move)
{
    *move = script->moves.items[script->made];
    if (is_asking(stop) && move->kind != MOVE_ANSWER && script->kept++ < MOST_ASKS_KEPT) {
        *move = answer_move("");
        return NULL;
    }
    script->made++;
    script->kept = 0;

    const char *refusal = why_not_move(arena, game, stop, *move);

    return refusal ? arena_format(arena, "choice %u %s", script->made, refusal) : NULL;
}
