/* An ending's title and recap. */
#include "base/unicode.h"
#include "play/explain.h"
#include "play/player_view.h"

enum { MOST_IN_RECAP = 5 };

static double change_in(const struct playthrough *playthrough, uint32_t npc)
{
    return game_liking(playthrough->game, npc, PERSON_YOU) -
           game_first_liking(playthrough->game, npc, PERSON_YOU);
}

static const char *recap_of(struct arena *arena, const struct playthrough *playthrough,
                            uint32_t npc)
{
    bool has_risen = change_in(playthrough, npc) >= 0;
    struct sways sways = sways_of(arena, playthrough, npc, true);
    enum phrase standing = how_they_stand(game_liking(playthrough->game, npc, PERSON_YOU)).sentence;
    const char *text = sentence_of(arena, playthrough, standing, npc, NO_INDEX);

    for (uint32_t i = 0; i < sways.list.count; i++)
        if ((sways.list.items[i].amount > 0) == has_risen)
            return arena_format(arena, "%s %s", text,
                                sentence_of(arena, playthrough,
                                            has_risen ? SAY_HELPED_MOST : SAY_HURT_MOST, npc,
                                            sways.list.items[i].event));
    return text;
}

static void add_recap(struct arena *arena, struct playthrough *playthrough)
{
    struct acquaintances people = list_acquaintances(arena, playthrough, (struct npc_list){0});
    struct acquaintance *left = people.list.items;

    game_update_cast(playthrough->game);
    for (uint32_t told = 0; told < MIN(people.list.count, MOST_IN_RECAP); told++) {
        uint32_t most = told;

        for (uint32_t i = told; i < people.list.count; i++)
            if (fabs(change_in(playthrough, left[i].npc)) >
                fabs(change_in(playthrough, left[most].npc)))
                most = i;
        transcript_add(&playthrough->transcript, ENTRY_RECAP, left[most].npc,
                       recap_of(arena, playthrough, left[most].npc));
        left[most] = left[told];
    }
}

void add_ending(struct playthrough *playthrough, const char *name)
{
    const emobet_story *story = playthrough->story;
    struct transcript *transcript = &playthrough->transcript;
    struct arena *arena = &transcript->arena;
    const char *title = story_ending_title(story, name);

    if (!title && name)
        title = spaced(arena, name);
    transcript_add(transcript, ENTRY_ENDING, PERSON_NOBODY,
                   phrase_with(arena, story, title ? SAY_THE_END_TITLED : SAY_THE_END,
                               (struct blanks){.title = title}))
        ->note = phrase(story, SAY_THE_END);
    if (title)
        transcript_add(transcript, ENTRY_TITLE, PERSON_NOBODY, title);
    add_recap(arena, playthrough);
    const char *count = name && playthrough->hooks
                            ? playthrough->hooks->note_ending(arena, playthrough, name)
                            : NULL;

    if (count)
        transcript_add(transcript, ENTRY_COUNT, PERSON_NOBODY, count);
}
