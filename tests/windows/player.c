/* A host that plays at random and prints all that it sees, each number to the bit, so that two
 * systems can be compared.
 *
 *     player play STORY [LANGUAGE]   many seeds, each with a save at its end
 *     player save STORY              only a save from the middle of a game
 *     player load STORY              plays on from the save on standard input
 *     player ask STORY               only the paths that a host's own files are asked for
 *     player crowd [TABLES]          a week of a village
 */
#include <emobet.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 20, REPLIES = 150, REPLIES_BEFORE_SAVING = 4, LONGEST_FILE = 1 << 20 };

static emobet_problems *problems;
static char bytes[LONGEST_FILE];

static void must(emobet_status status)
{
    const emobet_problem *problem;

    if (status == EMOBET_OK)
        return;
    for (size_t i = 0; (problem = emobet_problems_get(problems, i)); i++)
        printf("%s:%u:%u: %s\n", problem->file, problem->line, problem->column, problem->message);
    exit(1);
}

static void show_number(double number)
{
    unsigned long long bits;

    memcpy(&bits, &number, sizeof bits);
    printf(" %llx", bits);
}

/* Without the file's path, which is spelled as the host spelled it. */
static void show_why(emobet_game *game)
{
    char *why;

    if (emobet_game_why(game, &why) != EMOBET_OK)
        return;

    const char *place = strstr(why, "Written at ");

    printf("%.*s\n", (int)(place ? (size_t)(place - why) : strlen(why)), why);
    emobet_save_free(why);
}

static void show(emobet_game *game, const emobet_event *event)
{
    printf("%d %u %s: %s", (int)event->kind, event->line, event->name ? event->name : "",
           event->text ? event->text : "");
    show_number(event->minutes);
    for (size_t i = 0; i < event->option_count; i++)
        printf(" | %s", event->options[i]);
    for (size_t i = 0; i < event->emotion_count; i++)
        show_number(event->emotions[i].intensity);
    show_number(event->mood.pleasure);
    show_number(event->mood.arousal);
    show_number(event->mood.dominance);
    puts("");
    show_why(game);
}

static void play(emobet_game *game, uint64_t state, int replies, bool is_shown)
{
    for (;;) {
        const emobet_event *event = emobet_game_next(game);
        bool waits = event->kind == EMOBET_EVENT_CHOICE || event->kind == EMOBET_EVENT_ASK;

        if (is_shown)
            show(game, event);
        if (event->kind == EMOBET_EVENT_END || (waits && replies-- == 0))
            return;
        if (event->kind == EMOBET_EVENT_FAULT)
            exit(1);
        state = state * 6364136223846793005U + 1442695040888963407U;
        if (event->kind == EMOBET_EVENT_CHOICE)
            must(emobet_game_choose(game, (size_t)(state >> 33) % event->option_count));
        else if (event->kind == EMOBET_EVENT_ASK && emobet_game_answer(game, "Zoe\xcc\x88"))
            must(emobet_game_answer(game, "3"));
    }
}

static void play_and_save(const emobet_story *story, uint64_t seed, int replies, bool is_shown)
{
    emobet_game *game = emobet_game_new(story, seed);
    char *save;

    play(game, seed, replies, is_shown);
    must(emobet_game_save(game, &save));
    puts(save);
    emobet_save_free(save);
    emobet_game_free(game);
}

static void load_and_play(const emobet_story *story)
{
    emobet_game *game;

    must(emobet_game_load(story, bytes, fread(bytes, 1, sizeof bytes, stdin), problems, &game));
    play(game, 1, REPLIES, true);
    emobet_game_free(game);
}

static const void *tell_and_read(void *context, const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");

    (void)context;
    puts(path);
    if (!file)
        return NULL;
    *size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return bytes;
}

static void live_a_week(const char *tables)
{
    enum { VILLAGERS = 100, HOURS = 7 * 24 };
    emobet_crowd *crowd;

    must(emobet_crowd_open(NULL, tables, VILLAGERS, 1, problems, &crowd));
    for (uint64_t hour = 0; hour < HOURS; hour++) {
        must(emobet_crowd_live(crowd, 0, VILLAGERS, hour, 1));
        for (size_t i = 0; i < VILLAGERS; i++)
            puts(emobet_crowd_action(crowd, i) ? emobet_crowd_action(crowd, i) : "");
    }
    emobet_crowd_free(crowd);
}

static void use_story(const char *job, const char *path, const char *language)
{
    const emobet_files files = {tell_and_read, NULL};
    const emobet_option option = {"lang", language};
    emobet_story *story;

    must(emobet_story_open_as(strcmp(job, "ask") == 0 ? &files : NULL, path, &option,
                              language ? 1 : 0, problems, &story));
    for (uint64_t seed = 1; strcmp(job, "play") == 0 && seed <= SEEDS; seed++)
        play_and_save(story, seed, REPLIES, true);
    if (strcmp(job, "save") == 0)
        play_and_save(story, 1, REPLIES_BEFORE_SAVING, false);
    if (strcmp(job, "load") == 0)
        load_and_play(story);
    emobet_story_free(story);
}

int main(int argc, char **argv)
{
    const char *locale = getenv("PLAYER_LOCALE");

    if (argc < 2 || (locale && !setlocale(LC_ALL, locale)))
        return 2;
    problems = emobet_problems_new();
    if (strcmp(argv[1], "crowd") == 0)
        live_a_week(argv[2]);
    else if (argc > 2)
        use_story(argv[1], argv[2], argv[3]);
    emobet_problems_free(problems);
    return 0;
}
