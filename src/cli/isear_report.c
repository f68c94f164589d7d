/* What `emobet experiment isear` prints, for people and as JSON. */
#include <inttypes.h>

#include "cli/json_line.h"
#include "cli/output.h"
#include "cli/reports.h"

static const char *const short_names[FAMILY_COUNT + 1] = {"joy", "anger", "sadness", "shame", "-"};

static void print_situation(struct arena *arena, const struct situation *situation)
{
    printf("  %-6s %6.2f %6.2f", situation->cause, situation->desirability,
           situation->praiseworthiness);
    for (int i = 0; i < FAMILY_COUNT; i++)
        printf(" %7" PRIu64, situation->reports[i]);
    for (unsigned model = 0; model < MODEL_COUNT; model++) {
        unsigned answer = situation->answers[model];
        bool is_commonest =
            answer != NO_FAMILY &&
            situation->reports[answer] == situation->reports[situation->answers[COMMONEST]];

        printf(" %9s", arena_format(arena, "%s%s", is_commonest ? "" : "*", short_names[answer]));
    }
    putchar('\n');
}

static void print_situations(struct arena *arena, const struct isear *isear)
{
    printf("\n  %-6s %6s %6s", "cause", "desir.", "praise");
    for (int i = 0; i < FAMILY_COUNT; i++)
        printf(" %7s", short_names[i]);
    for (unsigned model = 0; model < MODEL_COUNT; model++)
        printf(" %9s", model_names[model]);
    putchar('\n');
    for (uint32_t i = 0; i < isear->situations.count; i++)
        print_situation(arena, &isear->situations.items[i]);
    putchar('\n');
    print_paragraph(2, "* is not the row's commonest report, and - is no one emotion. "
                       "Shame includes guilt.");
}

static void print_share(uint64_t named, uint64_t reports)
{
    if (reports == 0)
        printf(" %10s", "-");
    else
        printf(" %9.1f%%", 100 * (double)named / (double)reports);
}

static void print_shares(const struct isear *isear)
{
    printf("\n%-20s %7s", "Named correctly", "people");
    for (unsigned i = 0; i < ANSWER_COUNT; i++)
        printf(" %10s", answerer_name(i));
    for (int family = 0; family < FAMILY_COUNT; family++) {
        printf("\n  %-18s %7" PRIu64, short_names[family], isear->reports[family]);
        for (unsigned i = 0; i < ANSWER_COUNT; i++)
            print_share(isear->named[i][family], isear->reports[family]);
    }
    printf("\n  %-18s %7" PRIu64, "all", all_families(isear->reports));
    for (unsigned i = 0; i < ANSWER_COUNT; i++)
        print_share(all_families(isear->named[i]), all_families(isear->reports));
    puts("\n");
}

void print_isear(struct arena *arena, const struct isear *isear)
{
    print_paragraph(0, ISEAR_NAME ": Which emotion people report, and which each model feels");
    print_paragraph(0, isear_source);
    print_paragraph(0, "A row counts the people who rated a situation so, by the emotion that they "
                       "reported. Then comes what a plain NPC feels most when that befalls it.");
    print_situations(arena, isear);
    print_shares(isear);
    print_paragraph(0, "No model can beat giving each row its commonest report.");
    print_paragraph(0, isear_caveat);
    putchar('\n');
}

static json_t *counts_json(const uint64_t *counts)
{
    json_t *json = json_object();

    for (int i = 0; i < FAMILY_COUNT; i++)
        json_object_set_new(json, family_names[i], json_integer((json_int_t)counts[i]));
    return json;
}

static json_t *answer_json(const struct situation *situation, unsigned model)
{
    unsigned answer = situation->answers[model];
    json_t *felt = json_object();

    for (int i = 0; i < FAMILY_COUNT; i++)
        json_object_set_new(felt, family_names[i], json_real(situation->felt[model][i]));
    return json_pack("{ss? so}", "emotion", answer == NO_FAMILY ? NULL : family_names[answer],
                     "felt", felt);
}

static json_t *situation_json(const struct situation *situation)
{
    json_t *json =
        json_pack("{ss sf sf so}", "cause", situation->cause, "desirability",
                  situation->desirability, "praiseworthiness", situation->praiseworthiness,
                  "reports", counts_json(situation->reports));

    for (unsigned model = 0; model < MODEL_COUNT; model++)
        json_object_set_new(json, model_names[model], answer_json(situation, model));
    return json;
}

void print_isear_json(const struct isear *isear)
{
    json_t *scores = json_object();
    json_t *rows = json_array();

    for (unsigned i = 0; i < ANSWER_COUNT; i++)
        json_object_set_new(
            scores, answerer_name(i),
            json_pack("{sf so}", "share",
                      (double)all_families(isear->named[i]) / (double)all_families(isear->reports),
                      "named", counts_json(isear->named[i])));
    for (uint32_t i = 0; i < isear->situations.count; i++)
        json_array_append_new(rows, situation_json(&isear->situations.items[i]));
    print_json_line(json_pack("{ss ss ss so so so}", "experiment", ISEAR_NAME, "source",
                              isear_source, "note", isear_caveat, "reports",
                              counts_json(isear->reports), "scores", scores, "rows", rows));
}
