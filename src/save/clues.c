#include "save/clues.h"

enum { FEW = 32 };

struct clue clue_of_hash(enum clue_kind kind, uint64_t hash)
{
    struct clue clue = {{(char)kind}};

    for (int i = CLUE_SIZE - 1; i > 0; i--, hash /= 16)
        clue.text[i] = "0123456789abcdef"[hash % 16];
    return clue;
}

struct clue clue_of_text(enum clue_kind kind, const char *text)
{
    return clue_of_hash(kind, slice_hash(HASH_START, slice_of(text)));
}

struct clue clue_as(enum clue_kind kind, const char *clue)
{
    struct clue other = {{(char)kind}};

    memcpy(other.text + 1, clue + 1, CLUE_SIZE - 1);
    return other;
}

bool has_clue(const char *clues, const char *clue)
{
    FOR_CLUES (each, clues)
        if (memcmp(each, clue, CLUE_SIZE) == 0)
            return true;
    return false;
}

unsigned shared_clues(const char *clues, const char *other, const char *kinds)
{
    unsigned count = 0;

    FOR_CLUES (clue, clues)
        count += is_one_of(*clue, kinds) && has_clue(other, clue);
    return count;
}

static void index_new_strings(struct clue_list *list)
{
    for (; list->indexed < list->strings.count; list->indexed++) {
        PUSH(list->arena, list->is_listed, false);
        FOR_CLUES (clue, list->strings.items[list->indexed]) {
            uint32_t at = names_intern(list->arena, &list->clues, (struct slice){clue, CLUE_SIZE});

            if (at == list->holders.count)
                PUSH(list->arena, list->holders, (struct positions){0});
            PUSH(list->arena, list->holders.items[at].at, list->indexed);
        }
    }
}

struct positions holders_of(struct clue_list *list, const char *clue)
{
    index_new_strings(list);

    uint32_t at = names_find(&list->clues, (struct slice){clue, CLUE_SIZE});

    return at == NO_INDEX ? (struct positions){0} : list->holders.items[at];
}

static void list_once(struct clue_list *list, struct positions *found, struct positions more)
{
    for (uint32_t i = 0; i < more.at.count; i++) {
        if (!list->is_listed.items[more.at.items[i]])
            PUSH(list->arena, found->at, more.at.items[i]);
        list->is_listed.items[more.at.items[i]] = true;
    }
}

struct positions likely_matches(struct clue_list *list, const char *clues)
{
    struct positions found = {0};

    if (list->strings.count <= FEW) {
        for (uint32_t i = 0; i < list->strings.count; i++)
            PUSH(list->arena, found.at, i);
        return found;
    }
    FOR_CLUES (clue, clues) {
        struct positions holders = holders_of(list, clue);

        if (holders.at.count <= FEW)
            list_once(list, &found, holders);
    }
    for (uint32_t i = 0; i < found.at.count; i++)
        list->is_listed.items[found.at.items[i]] = false;
    return found;
}
