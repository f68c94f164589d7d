/* Gathers what a page needs of a study. */
#include "session/page.h"
#include "base/files.h"
#include "compile/open.h"
#include "lang/translation.h"
#include "study/study.h"

/* As the first condition has it, for its language. `*table` is left alone if it has no translation.
 */
static emobet_story *open_first_condition(const struct study *study, const char **table)
{
    const json_t *list =
        json_object_get(json_array_get(json_object_get(study->plan, "conditions"), 0), "options");
    const char *dialog = text_at(study->plan, "story");
    emobet_option *options = NEW_ARRAY(study->arena, emobet_option, json_array_size(list));
    emobet_files files = bundle_files(study->bundle);
    emobet_story *story;

    for (size_t i = 0; i < json_array_size(list); i++) {
        options[i] = (emobet_option){text_at(json_array_get(list, i), "name"),
                                     text_at(json_array_get(list, i), "value")};
        if (strcmp(options[i].name, "lang") == 0)
            *table = translation_path(study->arena, dialog, options[i].value);
    }
    /* It has been opened so before, so only memory can be lacking. */
    emobet_story_open_as(&files, dialog, options, json_array_size(list), NULL, &story);
    free_story_with(study->arena, or_exit(story));
    return story;
}

emobet_status page_of_study(struct arena *arena, const char *path, emobet_problems *problems,
                            struct page *page)
{
    struct study study;
    emobet_status status = study_open(arena, path, problems, &study);

    if (status != EMOBET_OK)
        return status;

    start_page(study.bundle, page);

    const char *table = NULL;
    const emobet_story *story = open_first_condition(&study, &table);
    json_t *shown = add_language(page, story, table, study.title);

    json_object_set_new(shown, "about", json_null());
    json_object_update(json_object_get(shown, "words"), json_object_get(study.plan, "words"));
    json_object_update_new(page->data,
                           json_pack("{ss ss ss}", "plan", study.plan_text, "hash", study.hash,
                                     "consent", text_at(study.plan, "consent")));
    return EMOBET_OK;
}
