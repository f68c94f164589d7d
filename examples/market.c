/* A street in real time. You steal an apple and run. One guard sees it, one hears of it from
 * the stallholder, and one never learns. The host has the bodies; market.yaml has the minds.
 *
 *     cc market.c $(pkg-config --cflags --libs emobet) -o market && ./market market.yaml
 */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is POSIX's */
#include <emobet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* Frames, of which there are four in a second; and places, in steps along the street. */
enum { SECOND = 4, THEFT = 1 * SECOND, SAVE = 3 * SECOND, LAST = 8 * SECOND };
enum { STALL = 10, ALLEY = 26, SIGHT = 3, GUARDS = 3, CONVERSATIONS = 2 };

static struct guard {
    const char *key;
    int at, goal;
    char action[16]; /* empty while he has none */
} guards[GUARDS] = {{"Bram", 8, 0, ""}, {"Cole", 2, 0, ""}, {"Dunn", 40, 0, ""}};

static int frame, player = STALL;
static emobet_story *story;
static emobet_game *game;

static void must(emobet_status status, const char *what)
{
    if (status == EMOBET_OK)
        return;
    fprintf(stderr, "emobet %s could not %s\n", emobet_version(), what);
    exit(1);
}

static struct guard *guard_named(const char *key)
{
    for (struct guard *guard = guards; key && guard < guards + GUARDS; guard++)
        if (strcmp(guard->key, key) == 0)
            return guard;
    return NULL;
}

static void answer(void *context, const emobet_question *question, emobet_value *value)
{
    (void)context;
    if (strcmp(question->name, "distance") == 0 && guard_named(question->who))
        value->number = abs(guard_named(question->who)->at - player);
}

static void report(const char *who, const char *verb, const char *text)
{
    printf("%5.2f  %s%s%s\n", (double)frame / SECOND, who, verb, text);
}

static void act(struct guard *guard, const emobet_event *event)
{
    char *why;

    snprintf(guard->action, sizeof guard->action, "%s",
             event->status == EMOBET_STARTED ? event->text : "");
    if (event->value_count > 0)
        guard->goal = guard->at + (int)event->values[0].number;
    if (event->status == EMOBET_ABORTED && emobet_game_why(game, &why) == EMOBET_OK) {
        report(guard->key, " breaks off his ", event->text);
        printf("       (%.*s)\n", (int)strcspn(why, "\n"), why);
        emobet_save_free(why);
    }
}

static void hear(const emobet_event *event)
{
    struct guard *guard = guard_named(event->who);

    if (event->kind == EMOBET_EVENT_FAULT) {
        report("The story", " has a fault in ", event->file);
        must(emobet_game_recover(game), "recover");
    } else if (event->kind == EMOBET_EVENT_LINE && event->who) {
        report(event->who, ": ", event->text);
    } else if (event->kind == EMOBET_EVENT_ACTION && guard) {
        act(guard, event);
    } else if (event->kind == EMOBET_EVENT_SIGNAL && guard) {
        must(emobet_game_focus(game, 1), "make room for a conversation");
        must(emobet_game_start_with(game, "arrest", &guard->key, 1), "start the arrest");
    }
}

/* One line of each conversation. This player always gives the first reply. */
static void talk(void)
{
    for (size_t i = 0; i < CONVERSATIONS; i++) {
        const emobet_event *event;

        must(emobet_game_focus(game, i), "make room for a conversation");
        do {
            hear(event = emobet_game_next(game));
            if (event->kind == EMOBET_EVENT_CHOICE)
                emobet_game_choose(game, 0);
        } while (event->kind == EMOBET_EVENT_CHOICE || event->kind == EMOBET_EVENT_EMOTION);
    }
}

static void move(struct guard *guard)
{
    if (strcmp(guard->action, "chase") == 0)
        guard->goal = player;
    if (*guard->action && guard->at == guard->goal)
        must(emobet_game_end_action(game, guard->key, guard->action, true), "end an action");
    else if (*guard->action)
        guard->at += guard->at < guard->goal ? 1 : -1;
    if (abs(guard->at - STALL) < SIGHT && emobet_game_tell(game, "Ida", guard->key, "theft"))
        report("Ida", " tells ", guard->key);
}

static void steal(void)
{
    const char *witnesses[1 + GUARDS] = {"Ida"};
    size_t count = 1;

    for (const struct guard *guard = guards; guard < guards + GUARDS; guard++)
        if (abs(guard->at - STALL) <= SIGHT)
            witnesses[count++] = guard->key;
    report("You", " steal ", "an apple");
    must(emobet_game_raise(game, "theft", "You", "Ida", witnesses, count), "raise the theft");
}

/* A real game would write its own state too. The actions go on where they were. */
static void save_and_load(void)
{
    char *save;

    must(emobet_game_save(game, &save), "save");
    emobet_game_free(game);
    must(emobet_game_load(story, save, strlen(save), NULL, &game), "load");
    emobet_game_set_answerer(game, answer, NULL);
    emobet_save_free(save);
    report("The game", " is ", "saved and loaded");
}

static void play_frame(void)
{
    if (frame == THEFT)
        steal();
    if (frame == SAVE)
        save_and_load();
    if (frame > THEFT && player < ALLEY)
        player++;
    for (struct guard *guard = guards; guard < guards + GUARDS; guard++)
        move(guard);
    must(emobet_game_tick(game, 1.0 / 60 / SECOND), "tick");
    for (const emobet_event *event; (event = emobet_game_poll(game));)
        hear(event);
    if (frame % SECOND == 0)
        talk();
}

static void show_minds(void)
{
    const char *key;

    for (size_t i = 0; (key = emobet_game_list(game, EMOBET_CAST, i)); i++) {
        const emobet_memory *memory = emobet_game_memory(game, key, 0);
        const emobet_emotion *emotion = emobet_game_emotion(game, key, 0);

        if (memory && emotion)
            printf("%s %s that %s, feels %s, and likes you %+.2f.\n", key,
                   memory->told_by ? "heard" : "saw", memory->about, emotion->name,
                   emobet_game_liking(game, key, "You"));
    }
}

int main(int argc, char **argv)
{
    const char *path = argc > 1 ? argv[1] : "market.yaml";
    const emobet_option language = {"lang", argc > 2 ? argv[2] : NULL};

    must(emobet_story_open_as(NULL, path, &language, argc > 2 ? 1 : 0, NULL, &story),
         "open the story; `emobet check` says why");
    game = emobet_game_new(story, 1);
    must(game ? EMOBET_OK : EMOBET_NO_MEMORY, "start");
    emobet_game_set_answerer(game, answer, NULL);
    for (const struct guard *guard = guards; guard < guards + GUARDS; guard++)
        must(emobet_game_add_npc(game, guard->key, "Guard"), "add a guard");
    must(emobet_game_remove_npc(game, "Guard"), "remove the guards' pattern");
    for (frame = 0; frame < LAST; frame++) {
        play_frame();
        if (isatty(STDOUT_FILENO))
            nanosleep(&(struct timespec){0, 1000000000 / SECOND}, NULL);
    }
    show_minds();
    emobet_game_free(game);
    emobet_story_free(story);
    return 0;
}
