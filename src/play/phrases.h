/* The program's own words in the player's view. A story's table may translate them, so each is
 * whole, and no sentence is built from parts of others. Tables hold the ids, which must not change.
 */
#ifndef PLAY_PHRASES_H
#define PLAY_PHRASES_H

#include "lang/translation.h"

// clang-format off
#define PHRASES(X) \
    /* Notes on what has just happened */ \
    X(WARMING, "warming", "{name} is warming to you.") \
    X(WARMING_BECAUSE, "warming_because", "{name} is warming to you, because {deed}.") \
    X(SOFTENING, "softening", "{name} softens a little.") \
    X(SOFTENING_BECAUSE, "softening_because", "{name} softens a little, because {deed}.") \
    X(FONDER, "fonder", "{name} thinks all the more of you.") \
    X(FONDER_BECAUSE, "fonder_because", "{name} thinks all the more of you, because {deed}.") \
    X(COOLING, "cooling", "{name} thinks the less of you.") \
    X(COOLING_BECAUSE, "cooling_because", "{name} thinks the less of you, because {deed}.") \
    X(CROSS, "cross", "{name} is cross with you.") \
    X(CROSS_BECAUSE, "cross_because", "{name} is cross with you, because {deed}.") \
    X(HURT, "hurt", "{name} looks hurt.") \
    X(HURT_BECAUSE, "hurt_because", "{name} looks hurt, because {deed}.") \
    X(LOOKS_CROSS, "looks_cross", "{name} looks cross.") \
    X(LOOKS_FRIGHTENED, "looks_frightened", "{name} looks frightened.") \
    X(LOOKS_PLEASED, "looks_pleased", "{name} looks pleased.") \
    X(LOOKS_LOW, "looks_low", "{name} looks downcast.") \
    X(LOOKS_ASHAMED, "looks_ashamed", "{name} looks ashamed.") \
    X(LOOKS_EASIER, "looks_easier", "{name} breathes more easily.") \
    X(LOOKS_EAGER, "looks_eager", "{name} brightens.") \
    X(LOOKS_PROUD, "looks_proud", "{name} stands a little taller.") \
    X(REMEMBERS, "remembers", "{name} remembers that {deed}.") \
    X(NOT_FORGOTTEN, "not_forgotten", "{name} has not forgotten that {deed}.") \
    X(HAS_HEARD, "has_heard", "{name} has heard that {deed}.") \
    X(RUMOUR, "rumour", "Word gets round about you.") \
    X(RUMOUR_THAT, "rumour_that", "Word gets round that {deed}.") \
    X(RUMOUR_ALSO, "rumour_also", "It is also said that {deed}.") \
    X(GONE_WRONG, "gone_wrong", "The story has gone wrong here. The test bed says how.") \
    X(CREATURE, "creature", "the {name}") \
    X(LOWER_CASE, "lower_case", \
      "you, your, the, a, an, it, he, she, they, there, someone, something, nobody") \
    /* How someone seems: a label, and a sentence */ \
    X(IS_CALM, "is_calm", "calm") \
    X(SEEMS_CALM, "seems_calm", "{name} seems calm.") \
    X(IS_CHEERFUL, "is_cheerful", "cheerful") \
    X(SEEMS_CHEERFUL, "seems_cheerful", "{name} seems cheerful.") \
    X(IS_PLEASED, "is_pleased", "pleased") \
    X(SEEMS_PLEASED, "seems_pleased", "{name} seems pleased.") \
    X(IS_AT_EASE, "is_at_ease", "at ease") \
    X(SEEMS_AT_EASE, "seems_at_ease", "{name} seems at ease.") \
    X(IS_CONTENT, "is_content", "content") \
    X(SEEMS_CONTENT, "seems_content", "{name} seems content.") \
    X(IS_CROSS, "is_cross", "cross") \
    X(SEEMS_CROSS, "seems_cross", "{name} seems cross.") \
    X(IS_ON_EDGE, "is_on_edge", "on edge") \
    X(SEEMS_ON_EDGE, "seems_on_edge", "{name} seems on edge.") \
    X(IS_COLD, "is_cold", "cold") \
    X(SEEMS_COLD, "seems_cold", "{name} seems cold.") \
    X(IS_LOW, "is_low", "low") \
    X(SEEMS_LOW, "seems_low", "{name} seems low.") \
    X(IS_FURIOUS, "is_furious", "furious") \
    X(SEEMS_FURIOUS, "seems_furious", "{name} seems furious.") \
    X(IS_FRIGHTENED, "is_frightened", "frightened") \
    X(SEEMS_FRIGHTENED, "seems_frightened", "{name} seems frightened.") \
    X(IS_FRIENDLY, "is_friendly", "friendly") \
    X(SEEMS_FRIENDLY, "seems_friendly", "{name} seems friendly.") \
    /* How someone stands towards you: the same */ \
    X(IS_DEVOTED, "is_devoted", "thinks the world of you") \
    X(STANDS_DEVOTED, "stands_devoted", "{name} thinks the world of you.") \
    X(IS_FOND, "is_fond", "fond of you") \
    X(STANDS_FOND, "stands_fond", "{name} is fond of you.") \
    X(IS_WARM, "is_warm", "thinks well of you") \
    X(STANDS_WARM, "stands_warm", "{name} thinks well of you.") \
    X(IS_UNSURE, "is_unsure", "undecided about you") \
    X(STANDS_UNSURE, "stands_unsure", "{name} is undecided about you.") \
    X(IS_COOL, "is_cool", "cool towards you") \
    X(STANDS_COOL, "stands_cool", "{name} is cool towards you.") \
    X(IS_AGAINST, "is_against", "thinks badly of you") \
    X(STANDS_AGAINST, "stands_against", "{name} thinks badly of you.") \
    X(IS_BITTER, "is_bitter", "cannot stand you") \
    X(STANDS_BITTER, "stands_bitter", "{name} cannot stand you.") \
    /* The panel, and the screens of `i` and `w` */ \
    X(HERE, "here", "Here") \
    X(LAST_SEEN, "last_seen", "When you last saw them") \
    X(NOBODY_MET, "nobody_met", "You have not met anyone yet.") \
    X(PLEASED_BY, "pleased_by", "Pleased that {deed}.") \
    X(HURT_BY, "hurt_by", "Upset that {deed}.") \
    X(WHY_TITLE, "why_title", "Why this line?") \
    X(YOU_CHOSE, "you_chose", "You chose this.") \
    X(NOTHING_TO_TELL, "nothing_to_tell", \
      "There is nothing to tell: no mood or memory that you know of is behind it.") \
    X(NO_TREES, "no_trees", "The trees are on the test bed. Press m to go there.") \
    /* The ending */ \
    X(THE_END, "the_end", "The end") \
    X(THE_END_TITLED, "the_end_titled", "The end: {title}") \
    X(HELPED_MOST, "helped_most", "It helped most that {deed}.") \
    X(HURT_MOST, "hurt_most", "It did most harm that {deed}.") \
    X(ENDINGS_FOUND, "endings_found", "You have found {found} of {total} endings.") \
    /* The footer */ \
    X(KEY_REPLY, "key_reply", "reply") \
    X(KEY_TYPE, "key_type", "type") \
    X(KEY_ANSWER, "key_answer", "answer") \
    X(KEY_OTHERS, "key_others", "undo, save and other keys") \
    X(KEY_AGAIN, "key_again", "play again") \
    X(KEY_UNDO, "key_undo", "undo") \
    X(KEY_WHY, "key_why", "why?") \
    X(KEY_PEOPLE, "key_people", "people") \
    X(KEY_BENCH, "key_bench", "test bed") \
    X(KEY_STORY, "key_story", "story only") \
    X(KEY_PLAYER, "key_player", "player's view") \
    X(KEY_SAVE, "key_save", "save") \
    X(KEY_LOAD, "key_load", "load") \
    X(KEY_EXPORT, "key_export", "export") \
    X(KEY_TITLE, "key_title", "title") \
    X(KEY_LEAVE, "key_leave", "walk away") \
    X(KEY_LINE, "key_line", "another line") \
    X(KEY_SCROLL, "key_scroll", "scroll") \
    X(KEY_BACK, "key_back", "back") \
    X(KEY_MORE, "key_more", "more: Space") \
    X(KEY_HELP, "key_help", "keys") \
    X(KEY_QUIT, "key_quit", "quit") \
    /* An exported page */ \
    X(PAGE_MENU, "page_menu", "menu") \
    X(PAGE_CLOSE, "page_close", "close") \
    X(PAGE_VIEW, "page_view", "View") \
    X(PAGE_LANGUAGE, "page_language", "Language") \
    X(PAGE_REPLIES, "page_replies", "Your replies") \
    X(PAGE_ANSWER, "page_answer", "Your answer") \
    X(PAGE_NUMBER, "page_number", "Your answer, as a number") \
    X(PAGE_GO_ON, "page_go_on", "go on") \
    X(PAGE_NOT_NUMBER, "page_not_number", "Type a number, such as 12 or 1200.5.") \
    X(PAGE_TOO_LONG, "page_too_long", "Type a shorter answer, in plain text.") \
    X(PAGE_EARLIER, "page_earlier", "earlier line") \
    X(PAGE_LATER, "page_later", "later line") \
    X(PAGE_ELSEWHERE, "page_elsewhere", "Elsewhere") \
    X(PAGE_SAVE, "page_save", "save to a file") \
    X(PAGE_LOAD, "page_load", "load from a file") \
    X(PAGE_RESTART, "page_restart", "start again") \
    X(PAGE_KEYS, "page_keys", \
      "Keys: 1 to 9 reply, U undoes, W asks why, I shows people, M changes the view, " \
      "S saves and L loads.") \
    X(PAGE_LICENCES, "page_licences", "Licences") \
    X(PAGE_RESUMED, "page_resumed", "This is where you left off.") \
    X(PAGE_RESTARTED, "page_restarted", "This is a new game.") \
    X(PAGE_LOADED, "page_loaded", "The saved game is loaded.") \
    X(PAGE_GO_BACK, "page_go_back", "back to the old one") \
    X(PAGE_OTHER_TAB, "page_other_tab", \
      "Another tab has played on. This one is now the saved game.") \
    X(PAGE_OTHER_GAME, "page_other_game", "take up the other instead") \
    X(PAGE_NOT_KEPT, "page_not_kept", \
      "This browser is not keeping your game: its storage is off or full.") \
    X(PAGE_CHANGED, "page_changed", "The story has changed since this game was saved.") \
    X(PAGE_NOT_LOADED, "page_not_loaded", "The saved game cannot be loaded.") \
    X(PAGE_SAVE_OLD, "page_save_old", "keep the old save as a file") \
    X(PAGE_CANNOT_SAVE, "page_cannot_save", \
      "The story has stopped on an error, so it cannot be saved here. Undo first.") \
    X(PAGE_BAD_SEED, "page_bad_seed", \
      "The seed in this address is no whole number from 0, so another is used.") \
    /* The clock */ \
    X(MONDAY, "monday", "Monday") \
    X(TUESDAY, "tuesday", "Tuesday") \
    X(WEDNESDAY, "wednesday", "Wednesday") \
    X(THURSDAY, "thursday", "Thursday") \
    X(FRIDAY, "friday", "Friday") \
    X(SATURDAY, "saturday", "Saturday") \
    X(SUNDAY, "sunday", "Sunday") \
    X(DAY, "day", "Day {number}") \
    X(CLOCK, "clock", "{day}, {time}")
// clang-format on

#define AS_ENUMERATOR(name, id, english) SAY_##name,
enum phrase { PHRASES(AS_ENUMERATOR) PHRASE_COUNT };
#undef AS_ENUMERATOR

extern const struct interface_words interface_words;

/* What stands for each placeholder. `deed` is an event's `about`, which {Deed} gives as it is
 * written and {deed} as it would stand inside a sentence. */
struct blanks {
    const char *name, *deed, *title, *found, *total, *number, *day, *time;
};

/* In the story's language, for one that has no placeholders. */
const char *phrase(const emobet_story *story, enum phrase which);
const char *phrase_with(struct arena *arena, const emobet_story *story, enum phrase which,
                        struct blanks blanks);
/* "Tuesday, 08:30" */
const char *clock_in_words(struct arena *arena, const emobet_story *story, double minutes);

#endif
