/* Holds emobet.h to what it promises about threads; most telling under ThreadSanitizer. Each job
 * is done alone, then by all threads at once, and must give the same. It speaks TAP. */
#include <emobet.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 6, VILLAGERS_EACH = 21, HOURS = 48, PATH_SIZE = 4096 };

#define REQUIRE(condition) require(condition, #condition, __LINE__)

static const char STORY[] =
    "vars: {hero: Kim, gold: 0.5}\n"
    "cast: {Ann: {personality: random, job: random}, Bob: {behaviour: idle}}\n"
    "events: {slight: {desirability: -0.6, praiseworthiness: -0.8, stimulus: anger}}\n"
    "scenes:\n"
    "  hub:\n"
    "  - with: Ann, Bob\n"
    "  - repeat:\n"
    "    - choice:\n"
    "      - {You: 'I am {hero}.', then: [{event: slight}, {set: 'gold += random(1, 6)'}]}\n"
    "      - {option: Wait, then: [{wait: 2 hours}, {Ann: '{hero}, {gold}, {doing}'}]}\n"
    "  idle: [{do: whittle, takes: 1 hour}]\n";

struct worker {
    unsigned number;
    emobet_game *gift; /* a clone of `loaded`, made by the main thread */
    uint64_t seen;     /* a hash of everything */
};

typedef void job(struct worker *);

static emobet_story *story;
static emobet_game *loaded;
static emobet_crowd *crowd;

static void require(bool holds, const char *condition, int line)
{
    if (holds)
        return;
    printf("Bail out! line %d: %s\n", line, condition);
    fflush(stdout);
    _Exit(EXIT_FAILURE);
}

static void see(struct worker *worker, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        worker->seen = (worker->seen ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3U;
}

static void see_text(struct worker *worker, const char *text)
{
    see(worker, text, text ? strlen(text) : 0);
}

static void see_why(struct worker *worker, emobet_game *game)
{
    char *why;

    emobet_game_why(game, &why);
    see_text(worker, why);
    emobet_save_free(why);
}

static const char *shipped(const char *name, char *path)
{
    const char *data = getenv("EMOBET_DATA");

    snprintf(path, PATH_SIZE, "%s/%s", data ? data : ".", name);
    return path;
}

static const void *read_story(void *context, const char *path, size_t *size)
{
    (void)context;
    (void)path;
    *size = strlen(STORY);
    return STORY;
}

/* Makes this many choices, and stops at the next or at the end. */
static void play(struct worker *worker, emobet_game *game, int choices)
{
    REQUIRE(game);
    for (;;) {
        const emobet_event *event = emobet_game_next(game);

        REQUIRE(event->kind != EMOBET_EVENT_FAULT);
        see_text(worker, event->text);
        see(worker, &event->mood, sizeof event->mood);
        see_why(worker, game);
        if (event->kind == EMOBET_EVENT_END)
            return;
        if (event->kind != EMOBET_EVENT_CHOICE)
            continue;
        if (choices-- == 0)
            return;
        REQUIRE(emobet_game_choose(game, (worker->seen >> 32) % event->option_count) == EMOBET_OK);
    }
}

static emobet_game *reloaded(struct worker *worker, const emobet_game *game)
{
    emobet_game *copy;
    char *save;

    REQUIRE(emobet_game_save(game, &save) == EMOBET_OK);
    see_text(worker, save);
    REQUIRE(emobet_game_load(story, save, strlen(save), NULL, &copy) == EMOBET_OK);
    emobet_save_free(save);
    return copy;
}

/* Frees the game. */
static void wear_out(struct worker *worker, emobet_game *game)
{
    for (unsigned round = 0; round < 12; round++) {
        char hero[32];

        play(worker, game, 4);
        snprintf(hero, sizeof hero, "Hero %u.%u", worker->number, round);
        REQUIRE(emobet_game_set_text(game, "hero", hero) == EMOBET_OK);

        emobet_game *next = round % 3 == 2 ? reloaded(worker, game) : emobet_game_clone(game);

        emobet_game_free(game);
        game = next;
    }
    emobet_game_free(game);
}

static void share_a_story(struct worker *worker)
{
    wear_out(worker, emobet_game_new(story, worker->number));
}

static void read_one_game(struct worker *worker)
{
    emobet_game_free(reloaded(worker, loaded));
    wear_out(worker, emobet_game_clone(loaded));
}

static void play_a_gift(struct worker *worker)
{
    wear_out(worker, worker->gift);
    worker->gift = NULL;
}

static void open_stories(struct worker *worker)
{
    char path[PATH_SIZE];
    const char *name = worker->number % 2 ? "dialogs/last-ferry.yaml" : "dialogs/rescue.yaml";
    emobet_problems *problems = emobet_problems_new();
    emobet_story *own;

    REQUIRE(emobet_story_open(shipped("missing", path), problems, &own) == EMOBET_BAD_INPUT);
    see_text(worker, emobet_problems_get(problems, 0)->message);
    REQUIRE(emobet_story_open(shipped(name, path), problems, &own) == EMOBET_OK);

    emobet_game *game = emobet_game_new(own, worker->number);

    play(worker, game, 30);
    emobet_game_free(game);
    emobet_story_free(own);
    emobet_problems_free(problems);
}

static void keep_minds(struct worker *worker)
{
    char path[PATH_SIZE];
    emobet_mind *mind;
    char *save;

    REQUIRE(emobet_mind_open(NULL, shipped("npcs/pim.yaml", path), 1, NULL, &mind) == EMOBET_OK);
    REQUIRE(emobet_mind_feel(mind, "fear", (double)worker->number / THREADS) == EMOBET_OK);
    REQUIRE(emobet_mind_save(mind, &save) == EMOBET_OK);
    REQUIRE(emobet_mind_restore(mind, save, strlen(save), NULL) == EMOBET_OK);
    see(worker, &emobet_mind_mood(mind)->pad, sizeof(emobet_pad));
    emobet_save_free(save);
    emobet_mind_free(mind);
}

/* Neighbours in memory belong to different threads. */
static void live_in_a_crowd(struct worker *worker)
{
    for (uint64_t hour = 0; hour < HOURS; hour += 4) {
        for (size_t i = worker->number; i < (size_t)THREADS * VILLAGERS_EACH; i += THREADS) {
            REQUIRE(emobet_crowd_live(crowd, i, 1, hour, 4) == EMOBET_OK);

            double energy = emobet_crowd_state(crowd, i, "energy");

            see(worker, &energy, sizeof energy);
            see_text(worker, emobet_crowd_action(crowd, i));
        }
    }
}

static emobet_game *a_loaded_game(void)
{
    struct worker nobody = {0};
    emobet_game *game = emobet_game_new(story, 1);

    play(&nobody, game, 5);
    REQUIRE(emobet_game_set_text(game, "hero", "a stranger") == EMOBET_OK);

    emobet_game *copy = reloaded(&nobody, game);

    emobet_game_free(game);
    play(&nobody, copy, 0);
    return copy;
}

/* The gifts' original is freed, so whichever thread is last frees what they share. */
static void set_up(struct worker *workers)
{
    emobet_game *original = a_loaded_game();

    for (unsigned i = 0; i < THREADS; i++)
        workers[i] = (struct worker){i, emobet_game_clone(original), i + 1};
    emobet_game_free(original);
    loaded = a_loaded_game();
    REQUIRE(emobet_crowd_open(NULL, NULL, (size_t)THREADS * VILLAGERS_EACH, 1, NULL, &crowd) ==
            EMOBET_OK);
}

static void clear_away(struct worker *workers)
{
    for (unsigned i = 0; i < THREADS; i++)
        emobet_game_free(workers[i].gift);
    emobet_game_free(loaded);
    emobet_crowd_free(crowd);
}

static job *current_job;
static pthread_barrier_t starting_line;

static void *work(void *worker)
{
    pthread_barrier_wait(&starting_line);
    current_job(worker);
    return NULL;
}

static bool is_the_same_in_threads(job *task)
{
    struct worker together[THREADS];
    struct worker alone[THREADS];
    pthread_t threads[THREADS];
    bool same = true;

    current_job = task;
    set_up(together);
    for (unsigned i = 0; i < THREADS; i++)
        REQUIRE(pthread_create(&threads[i], NULL, work, &together[i]) == 0);
    for (unsigned i = 0; i < THREADS; i++)
        REQUIRE(pthread_join(threads[i], NULL) == 0);
    clear_away(together);
    set_up(alone);
    for (unsigned i = 0; i < THREADS; i++) {
        task(&alone[i]);
        same = same && alone[i].seen == together[i].seen;
    }
    clear_away(alone);
    return same;
}

int main(void)
{
    static const struct {
        job *task;
        const char *name;
    } cases[] = {
        {share_a_story, "threads play, clone, save and load games of one story"},
        {read_one_game, "threads clone and save one game"},
        {play_a_gift, "clones of a loaded game go to other threads"},
        {open_stories, "threads open stories at once"},
        {keep_minds, "threads keep minds of their own"},
        {live_in_a_crowd, "threads live one crowd"},
    };
    size_t count = sizeof cases / sizeof *cases;
    int status = EXIT_SUCCESS;

    REQUIRE(emobet_story_open_in(&(emobet_files){read_story, NULL}, "story", NULL, &story) ==
            EMOBET_OK);
    REQUIRE(pthread_barrier_init(&starting_line, NULL, THREADS) == 0);
    printf("1..%zu\n", count);
    for (size_t i = 0; i < count; i++) {
        bool same = is_the_same_in_threads(cases[i].task);

        printf("%s %zu - %s\n", same ? "ok" : "not ok", i + 1, cases[i].name);
        status = same ? status : EXIT_FAILURE;
    }
    pthread_barrier_destroy(&starting_line);
    emobet_story_free(story);
    return status;
}
