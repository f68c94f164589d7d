#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/unicode.h"

enum { MOST_EVENTS = 60 };

const char *file_holding(struct slice content)
{
    static const char path[] = "input";
    FILE *file = fopen(path, "wb");

    if (!file || fwrite(content.start, 1, content.length, file) != content.length || fclose(file))
        abort();
    return path;
}

static void expect_harmless(const char *text)
{
    if (text && find_control(slice_of(text)))
        abort();
}

void judge(emobet_status status, emobet_problems *problems)
{
    const emobet_problem *problem;
    bool has_error = false;

    for (size_t i = 0; (problem = emobet_problems_get(problems, i)); i++) {
        has_error |= problem->is_error;
        expect_harmless(problem->message);
        expect_harmless(problem->excerpt);
        expect_harmless(problem->fix);
    }
    if (has_error != (status == EMOBET_BAD_INPUT))
        abort();
    emobet_problems_free(problems);
}

void play_a_little(emobet_game *game)
{
    for (size_t i = 0; game && i < MOST_EVENTS; i++) {
        const emobet_event *event = emobet_game_next(game);

        expect_harmless(event->text);
        if (event->kind == EMOBET_EVENT_CHOICE)
            emobet_game_choose(game, i % event->option_count);
    }
    emobet_game_free(game);
}

void load_and_play(struct slice dialog)
{
    emobet_problems *problems = emobet_problems_new();
    emobet_story *story;

    judge(emobet_story_open(file_holding(dialog), problems, &story), problems);
    if (story)
        play_a_little(emobet_game_new(story, 1));
    emobet_story_free(story);
}
