/* The input is an expression, tried as a condition, a change and a hole in text. */
#include "base/arena.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const uses[][2] = {
        {"require: |-\n      ", ""}, {"set: |-\n      n = ", ""}, {"say: |-\n      {", "}"}};
    struct arena arena = {0};
    char *expression = arena_text(&arena, (const char *)data, size);

    /* A line end would leave the block, and fuzz YAML instead. */
    expression[strcspn(expression, "\r\n")] = '\0';
    for (size_t i = 0; i < COUNT_OF(uses); i++)
        load_and_play(slice_of(arena_format(&arena,
                                            "vars: {n: 1, paid: false, word: hello}\n"
                                            "cast: {Ilsa: {}}\n"
                                            "events: {insult: {desirability: -0.6}}\n"
                                            "scenes:\n"
                                            "  dock:\n"
                                            "  - event: insult\n"
                                            "  - %s%s%s\n",
                                            uses[i][0], expression, uses[i][1])));
    arena_free(&arena);
    return 0;
}
