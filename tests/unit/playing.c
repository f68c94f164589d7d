#include "base/rng.h"
#include "suite.h"

const char BUSY_STORY[] =
    "vars: {n: 0.5, word: café, bag: [rope]}\n"
    "define: {many: count(bag) > 2 and n > 3}\n"
    "cast:\n"
    "  A: {personality: random, likes: {B: -0.5}, job: random, traits: random}\n"
    "  B: {name: '{many ? Bo | {word}}', dynamics: emobet, reactions: {joy: {fear: 2}}}\n"
    "events:\n"
    "  threat: {desirability: -0.8, likelihood: 0.5, stimulus: [rage, joy]}\n"
    "  bluff: {disconfirms: threat, appeal: 0.3}\n"
    "scenes:\n"
    "  hub:\n"
    "  - with: A, B\n"
    "  - repeat:\n"
    "    - choice:\n"
    "      - You: Roll {random(1, 6) + n} {word} {doing} {stance} {reaction(fear)} {weather}\n"
    "        then: [{set: n += 1}, {event: threat}]\n"
    "      - option: Maybe\n"
    "        IF: chance(0.5) and not mood(fully hostile)\n"
    "        then: [{call: aside, who: B}]\n"
    "      - {You: Once, once: true, ID: first, then: [{wait: 1.5 hours}]}\n"
    "      - option (slyly): Pack {cycle ? a | b} {chosen(first)}\n"
    "        then: [{ask: word}, {call: pack(word + n)}, {set: bag -= word + 2.5}]\n"
    "  pack(ware = 'x', left = 2):\n"
    "  - set: bag = [ware, B.name, 'a' + left] + (bag - ware)\n"
    "  - {set: 'bag = []', if: count(bag) > 30}\n"
    "  - best: [{B: '{bag} {shuffle ? 1|2|3}'}, Dust., {narrate: '{once ? Oh | So}', if: many}]\n"
    "  - {call: 'pack(ware + 1, left - 1)', if: left > 0}\n"
    "  - choice: [{You: '{ware} {left}', tags: a}]\n"
    "  - {signal: packed, args: {what: '{bag}', as: 'a {ware}'}}\n"
    "  aside:\n"
    "  - shuffle: [{feel: joy 0.25}, {event: bluff}, {signal: bell}]\n"
    "  - try: [{tell: You to A}, {recall: threat}]\n"
    "  - first:\n"
    "    - require: chance(0.5)\n"
    "    - {choice: [{You: 'Hm {since(bluff)}', who: A, then: [{choice: [{option: Ha}]}]}], with: "
    "B}\n"
    "  - mood: {pleasant: [{say: 'Fine, {pleasure}.'}], else: [{leave: aside}]}\n";

emobet_story *busy_story(void)
{
    return open_or_fail(scratch_file(BUSY_STORY, strlen(BUSY_STORY)));
}

bool reply_at_random(emobet_game *game, const emobet_event *event, struct rng *rng)
{
    static const char *const answers[] = {"", "7", "rope", "{n} \"é\""};

    if (event->kind == EMOBET_EVENT_CHOICE)
        assert_int_equal(emobet_game_choose(game, rng_below(rng, (uint32_t)event->option_count)),
                         EMOBET_OK);
    else if (event->kind != EMOBET_EVENT_ASK)
        return false;
    else if (emobet_game_answer(game, answers[rng_below(rng, COUNT_OF(answers))]) != EMOBET_OK)
        assert_int_equal(emobet_game_answer(game, "1"), EMOBET_OK);
    return true;
}

uint64_t play_events(emobet_game *game, struct rng rng, int count)
{
    uint64_t hash = HASH_START;

    for (int i = 0; i < count; i++) {
        const emobet_event *event = emobet_game_next(game);

        hash = slice_hash(hash, slice_of(event->text ? event->text : "-"));
        hash = slice_hash(hash, (struct slice){(const char *)&event->mood, sizeof event->mood});
        for (size_t option = 0; option < event->option_count; option++)
            hash = slice_hash(hash, slice_of(event->options[option]));
        for (size_t value = 0; value < event->value_count; value++)
            hash = slice_hash(
                hash, slice_of(event->values[value].text ? event->values[value].text : "-"));
        hash = slice_hash(hash, slice_of(event->name ? event->name : "-"));
        reply_at_random(game, event, &rng);
    }
    return hash;
}
