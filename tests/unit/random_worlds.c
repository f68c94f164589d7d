/* Random behaviours under a random host. Whatever happens, each action that starts ends exactly
 * once, and a game that is saved or cloned at any moment goes on as the unbroken one does. */
#include <stdio.h>

#include "base/arena.h"
#include "host.h"

enum { WORLDS = 150, MOVES = 220, DEEPEST = 4, MOST_RUNNING = 512 };

#define ONE_OF(rng, ...) \
    ((const char *const[]){ \
        __VA_ARGS__})[rng_below(rng, (uint32_t)COUNT_OF(((const char *const[]){__VA_ARGS__})))]

struct author {
    struct arena arena;
    struct rng rng;
    bool may_call, may_ask;
};

static const char *random_condition(struct author *author)
{
    return ONE_OF(&author->rng, "n % 3 == 0", "n % 2 == 1", "mood(hostile)", "not mood(hostile)",
                  "chance(0.6)", "p > 0", "near", "remembers(slap)", "minutes % 4 < 2");
}

static const char *random_step(struct author *author, int depth);

static const char *random_list(struct author *author, int depth)
{
    const char *list = random_step(author, depth + 1);

    for (uint32_t more = 1 + rng_below(&author->rng, 2); more > 0; more--)
        list = arena_format(&author->arena, "%s, %s", list, random_step(author, depth + 1));
    return list;
}

static const char *random_leaf(struct author *author)
{
    struct rng *rng = &author->rng;

    if (rng_below(rng, 2))
        return arena_format(&author->arena, "do: %s%s", ONE_OF(rng, "a", "b", "c"),
                            ONE_OF(rng, "", ", takes: 1 minute", ", takes: 3 minutes"));
    if (author->may_call && rng_below(rng, 4) == 0)
        return ONE_OF(rng, "call: 'sub(p + 1, w + n)'", "call: 'sub(p, w)', who: B", "goto: sub");
    if (author->may_ask && rng_below(rng, 2))
        return ONE_OF(rng,
                      "choice: [{You: '{random(1, 9)}', then: [do: d]}, {option: No, once: true}]",
                      "ask: word");
    return ONE_OF(rng, "set: n += 1", "set: p = 1 - p", "say: '{p} {w} {cycle ? x | y}'",
                  "event: slap", "require: n % 2 == 0", "wait: 2 minutes", "require: near",
                  "with: 'B, A'", "leave: null", "tell: slap to B");
}

static const char *random_branch(struct author *author, int depth)
{
    const char *word = ONE_OF(&author->rng, "priority", "priority", "priority", "parallel", "then",
                              "then", "first", "cycle", "best", "try", "mood");
    bool may_ask = author->may_ask;

    author->may_ask = may_ask && strcmp(word, "parallel") != 0;

    const char *list = random_list(author, depth);
    const char *other = strcmp(word, "mood") == 0 ? random_step(author, depth + 1) : NULL;

    author->may_ask = may_ask;
    if (other)
        return arena_format(&author->arena, "mood: {hostile: [%s], else: [%s]}", list, other);
    return arena_format(&author->arena, "%s: [%s]", word, list);
}

static const char *random_step(struct author *author, int depth)
{
    struct rng *rng = &author->rng;
    const char *step = depth == 0 || (depth < DEEPEST - 1 && rng_below(rng, 5) < 2)
                           ? random_branch(author, depth)
                           : random_leaf(author);

    if (depth > 0 && rng_below(rng, 3) == 0)
        step = arena_format(&author->arena, "%s, if: '%s'", step, random_condition(author));
    if (rng_below(rng, 6) == 0)
        step = arena_format(&author->arena, "%s, while: '%s'", step, random_condition(author));
    return arena_format(&author->arena, "{%s%s}", step, rng_below(rng, 12) ? "" : ", once: true");
}

static emobet_story *random_world(uint64_t seed)
{
    struct author author = {.rng = rng_stream(seed, "author")};
    const char *sub = random_step(&author, 0);

    author.may_call = true;

    const char *tree = random_step(&author, 0);

    author.may_ask = true;

    const char *text =
        arena_format(&author.arena,
                     "model: social\nvars: {n: 0, word: a}\nquestions: {near: true}\n"
                     "events: {slap: {desirability: -0.7, praiseworthiness: -0.7}}\n"
                     "cast: {A: {behaviour: tree, personality: random}, B: {behaviour: sub}}\n"
                     "scenes:\n  talk(p = 0, w = 't'): [%s, {choice: [You: On]}, goto: talk]\n"
                     "  tree(p = 0, w = 'a'): %s\n  sub(p = 1, w = 's'): %s\n",
                     random_step(&author, 0), tree, sub);
    emobet_story *story = open_or_fail(scratch_file(text, strlen(text)));

    arena_free(&author.arena);
    return story;
}

struct running_action {
    char who[8], name[8];
};

/* It can be copied, to play another game the same way. */
struct host {
    struct rng rng;
    uint64_t seen; /* a hash of all that the game has given */
    bool keeps_time, is_near;
    struct running_action running[MOST_RUNNING];
    uint32_t running_count, aborts;
};

static void answer(void *context, const emobet_question *question, emobet_value *answer)
{
    answer->number = ((const struct host *)context)->is_near != (question->npc == 2);
}

static void note_action(struct host *host, const emobet_event *event)
{
    struct running_action action = {{0}, {0}};
    uint32_t at = 0;

    snprintf(action.who, sizeof action.who, "%s", event->who);
    snprintf(action.name, sizeof action.name, "%s", event->text);
    if (event->status == EMOBET_STARTED) {
        assert_true(host->running_count < MOST_RUNNING);
        host->running[host->running_count++] = action;
        return;
    }
    while (at < host->running_count && memcmp(&host->running[at], &action, sizeof action) != 0)
        at++;
    assert_true(at < host->running_count);
    host->running[at] = host->running[--host->running_count];
    host->aborts += event->status == EMOBET_ABORTED;
}

/* A menu is worked out afresh by a load, so only its being there counts. */
static const emobet_event *hear(struct host *host, emobet_game *game, const emobet_event *event)
{
    char text[400];

    if (!event)
        return NULL;
    snprintf(text, sizeof text, "%d %s %s %d %a %a", event->kind, event->who ? event->who : "",
             event->text ? event->text : "", event->status, event->minutes, event->mood.pleasure);
    host->seen = slice_hash(host->seen, slice_of(text));
    if (event->kind == EMOBET_EVENT_ACTION)
        note_action(host, event);
    if (event->kind == EMOBET_EVENT_FAULT)
        assert_ok(emobet_game_recover(game));
    return event;
}

static void converse(struct host *host, emobet_game *game)
{
    const emobet_event *event = hear(host, game, emobet_game_next(game));

    if (event->kind == EMOBET_EVENT_END)
        assert_ok(emobet_game_start(game, "talk"));
    else if (rng_below(&host->rng, 2))
        reply_at_random(game, event, &host->rng);
}

static void change_the_world(struct host *host, emobet_game *game)
{
    struct rng *rng = &host->rng;
    const char *const keys[] = {ONE_OF(rng, "A", "C", "D"), "B"};
    uint32_t kind = rng_below(rng, 8);
    emobet_status status = EMOBET_OK;

    if (kind < 2)
        status = emobet_game_add_npc(game, keys[0], "A");
    else if (kind == 2)
        status = emobet_game_remove_npc(game, keys[0]);
    else if (kind < 5)
        status = emobet_game_raise(game, "slap", ONE_OF(rng, "You", "C", "B"), keys[0], keys, 2);
    else if (kind == 5)
        status = emobet_game_focus(game, rng_below(rng, 3));
    else if (kind == 6)
        status = emobet_game_start_with(game, "talk", keys, 2);
    else
        host->is_near = !host->is_near;
    host->seen += status;
}

static void make_a_move(struct host *host, emobet_game *game)
{
    uint32_t kind = host->keeps_time ? rng_below(&host->rng, 20) : 12 + rng_below(&host->rng, 8);

    emobet_game_set_answerer(game, answer, host);
    if (kind < 2) {
        assert_ok(emobet_game_tick(game, rng_below(&host->rng, 5) * 0.5));
    } else if (kind < 12) {
        hear(host, game, emobet_game_poll(game));
    } else if (kind < 17) {
        converse(host, game);
    } else if (kind < 19 && host->running_count > 0) {
        const struct running_action *action =
            &host->running[rng_below(&host->rng, host->running_count)];

        host->seen +=
            emobet_game_end_action(game, action->who, action->name, rng_below(&host->rng, 3));
    } else {
        change_the_world(host, game);
    }
}

static uint64_t future_of(emobet_game *game, struct host host)
{
    for (int move = 0; move < 40; move++)
        make_a_move(&host, game);
    emobet_game_free(game);
    return host.seen;
}

static void wind_up(struct host *host, emobet_game *game)
{
    assert_ok(emobet_game_tick(game, 0));
    for (const char *key = "A\0B\0C\0D\0"; *key; key += 2)
        emobet_game_remove_npc(game, key);
    while (hear(host, game, emobet_game_poll(game)))
        continue;
    for (size_t i = 0; i < 3; i++) {
        assert_ok(emobet_game_focus(game, i));
        assert_ok(emobet_game_start(game, "talk"));
        for (uint32_t count = UINT32_MAX; host->running_count < count;) {
            emobet_game *ahead = emobet_game_clone(game);
            const emobet_event *event = emobet_game_next(ahead);

            count = host->running_count;
            if (event->kind == EMOBET_EVENT_ACTION && event->status != EMOBET_STARTED)
                hear(host, game, emobet_game_next(game));
            emobet_game_free(ahead);
        }
    }
    assert_int_equal(host->running_count, 0);
}

TEST(every_action_ends_once_and_any_moment_can_be_saved)
{
    uint32_t aborts = 0;

    for (uint64_t seed = 0; seed < WORLDS; seed++) {
        emobet_story *story = random_world(seed);
        emobet_game *game = emobet_game_new(story, seed);
        struct host host = {.rng = rng_stream(seed, "host"), .keeps_time = seed % 3 != 0};

        if (host.keeps_time)
            assert_ok(emobet_game_tick(game, 0));
        for (int move = 0; move < MOVES; move++) {
            make_a_move(&host, game);
            if ((seed + (uint64_t)move) % 13 == 0 &&
                future_of(emobet_game_clone(game), host) != future_of(reloaded(story, game), host))
                fail_msg("world %d differs after a load at move %d", (int)seed, move);
        }
        wind_up(&host, game);
        aborts += host.aborts;
        emobet_game_free(game);
        emobet_story_free(story);
    }
    assert_in_range(aborts, 2 * WORLDS, UINT32_MAX);
}

/* An edit is stood in for by a whole other story with the same names. */
TEST(a_game_that_is_loaded_into_another_story_still_ends_every_action)
{
    for (uint64_t seed = 0; seed < WORLDS; seed++) {
        emobet_story *stories[] = {random_world(seed), random_world(seed + 1)};
        emobet_game *game = emobet_game_new(stories[0], seed);
        struct host host = {.rng = rng_stream(seed, "host"), .keeps_time = true};

        assert_ok(emobet_game_tick(game, 0));
        for (int move = 1; move < MOVES; move++) {
            make_a_move(&host, game);
            if (move % 50 != 0)
                continue;

            char *save;

            assert_ok(emobet_game_save(game, &save));
            emobet_game_free(game);
            assert_ok(emobet_game_load(stories[move / 50 % 2], save, strlen(save), NULL, &game));
            emobet_save_free(save);
        }
        wind_up(&host, game);
        emobet_game_free(game);
        emobet_story_free(stories[0]);
        emobet_story_free(stories[1]);
    }
}

SUITE(random_worlds_suite, cmocka_unit_test(every_action_ends_once_and_any_moment_can_be_saved),
      cmocka_unit_test(a_game_that_is_loaded_into_another_story_still_ends_every_action));
