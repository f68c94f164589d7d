/* The input is a save of story.yaml in the current folder. */
#include <stdlib.h>

#include "fuzz.h"
#include "save/save.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static emobet_story *story;

    if (!story && emobet_story_open("story.yaml", NULL, &story) != EMOBET_OK)
        abort();

    const char *path = file_holding((struct slice){(const char *)data, size});
    emobet_problems *problems = emobet_problems_new();
    emobet_game *game = NULL;
    json_t *save;
    emobet_status status = read_save_file(path, problems, &save);

    if (status == EMOBET_OK)
        status = game_from_json(story, save, path, problems, &game);
    judge(status, problems);
    play_a_little(game);
    json_decref(save);
    return 0;
}
