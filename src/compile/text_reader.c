/* Prose with {placeholders} and {variations ? like | this}. */
#include "compile/parser.h"
#include "story/plurals.h"

struct text_reader {
    struct compiler *compiler;
    const struct item *item;
    const char *at, *end;
    char *words; /* where the next are copied to */
    struct text_contents *contents;
    bool failed;
};

static const char *const turn_words[] = {
    [PICK_ONCE] = "once", [PICK_CYCLE] = "cycle", [PICK_SHUFFLE] = "shuffle"};

void set_language(struct compiler *compiler, const char *language)
{
    const struct plural_rule *rule = plural_rule_for(slice_of(language));

    compiler->language = language;
    compiler->plural_rule = rule ? rule : compiler->plural_rule;
}

static void give_up(struct text_reader *reader)
{
    reader->failed = true;
    reader->at = reader->end;
}

/* Up to the next placeholder, undoubling braces. In a variant a '}' ends it, unless the variant
 * has opened a brace of its own. */
static const char *copy_words(struct text_reader *reader, bool in_variant, int *open_braces)
{
    const char *words = reader->words;
    const char *at = reader->at;

    for (; at < reader->end && (*at != '{' || at[1] == '{'); at++) {
        bool is_doubled = is_one_of(*at, "{}") && at[1] == *at;

        if (in_variant && (*at == '|' || (*at == '}' && !(is_doubled && *open_braces > 0))))
            break;
        *open_braces += (*at == '{') - (*at == '}');
        *reader->words++ = *at;
        at += is_doubled;
    }
    while (in_variant && *at != '{' && reader->words > words && is_blank(reader->words[-1]))
        reader->words--;
    *reader->words++ = '\0';
    reader->at = at;
    return words;
}

static void read_parts(struct text_reader *reader, struct text_part *part, bool in_variant);

static void read_variant(struct text_reader *reader, struct variation *variation)
{
    struct loader *loader = reader->compiler->loader;
    struct variant *variant = NEW(loader->kept, struct variant);
    const char *start = reader->at += strspn(reader->at, " \t\n");

    *variant = (struct variant){variation, reader->contents->variants.count,
                                .at = place_in(reader->item, start)};
    if (variant->number == MOST_TEXT_VARIANTS) {
        report(loader, variant->at,
               "a text has at most %d variants; list more as steps, under 'cycle:', 'shuffle:' or "
               "'best:'",
               MOST_TEXT_VARIANTS);
        give_up(reader);
    }
    PUSH(loader->kept, variation->variants, variant);
    PUSH(loader->kept, reader->contents->variants, variant);
    read_parts(reader, &variant->first, true);
    variant->written = arena_text(loader->kept, start,
                                  slice_trim(slice_between(start, MAX(reader->at, start))).length);
}

static const char *plural_forms_in_words(struct loader *loader, const struct plural_rule *rule)
{
    const char *list = "";

    for (unsigned form = 0; form < rule->forms; form++)
        list = arena_format(&loader->scratch, "%s%sas after %u", list, form ? " | " : "",
                            plural_example(rule, form));
    return list;
}

static void check_plural(const struct compiler *compiler, const struct variation *variation,
                         struct place at)
{
    const struct plural_rule *rule = variation->plural_rule;
    uint32_t count = variation->variants.count;

    if (!plural_rule_for(slice_of(compiler->language)))
        report_warning(compiler->loader, at,
                       "the plural forms of the language '%s' are not known, so these are taken as "
                       "'%s'; if that is wrong, use conditions",
                       compiler->language, plural_forms_in_words(compiler->loader, rule));
    if (count != rule->forms && count != rule->forms + 1)
        report(compiler->loader, at,
               "in the language '%s' a plural has %u form%s, and this has %u; write '%s', and one "
               "more if 1.5 needs its own",
               compiler->language, rule->forms, rule->forms == 1 ? "" : "s", count,
               plural_forms_in_words(compiler->loader, rule));
}

static void check_variants(const struct text_reader *reader, const struct variation *variation,
                           const char *brace)
{
    struct loader *loader = reader->compiler->loader;
    const struct variant *const *variants = variation->variants.items;
    uint32_t count = variation->variants.count;

    if (variation->picker == PICK_PLURAL)
        check_plural(reader->compiler, variation, place_in(reader->item, brace));
    else if (variation->picker == PICK_IF && count > 2)
        report(loader, variants[2]->at,
               "a condition picks between two variants; for a third, put another in the second: "
               "'{a ? x | {b ? y | z}}'");
    else if (variation->picker >= PICK_CYCLE && count == 1)
        report(loader, variants[0]->at, "'%s' needs two variants or more, with '|' between them",
               turn_words[variation->picker]);
    else if (loader->is_checking && count == 1 && strstr(variants[0]->written, " : "))
        report_warning(loader, variants[0]->at,
                       "variants are divided by '|', so this ':' is shown");
}

static void read_variants(struct text_reader *reader, struct variation *variation,
                          const char *brace)
{
    do {
        reader->at++;
        read_variant(reader, variation);
    } while (reader->at < reader->end && *reader->at == '|');
    if (reader->failed)
        return;
    if (reader->at >= reader->end) {
        report(reader->compiler->loader, place_in(reader->item, brace),
               "these variants are never closed by a '}'");
        give_up(reader);
        return;
    }
    reader->at++;
    variation->stream = slice_hash(HASH_START, slice_between(brace, reader->at));
    check_variants(reader, variation, brace);
}

/* A story's own name wins over these words. */
static enum picker accept_picker(struct parser *parser)
{
    const struct compiler *compiler = parser->compiler;
    struct slice word = word_at(parser->at);
    char next = slice_end(word)[strspn(slice_end(word), " \t\n")];

    if (next == '(' && parser_accept(parser, "plural"))
        return PICK_PLURAL;
    if (next != '?' || find_parameter(compiler->story, compiler->scene, word) != NO_INDEX ||
        names_find(compiler->variables.names, word) != NO_INDEX ||
        names_find(compiler->derived.names, word) != NO_INDEX)
        return PICK_IF;
    for (enum picker picker = PICK_ONCE; picker <= PICK_SHUFFLE; picker++)
        if (parser_accept(parser, turn_words[picker]))
            return picker;
    return PICK_IF;
}

/* What stands before the '?', or else the whole placeholder. */
static const struct expression *read_head(struct parser *parser, enum picker picker)
{
    if (picker >= PICK_ONCE)
        return NULL;

    const char *start = parser->at;
    enum value_type type = picker == PICK_PLURAL ? parse_operand(parser) : parse_expression(parser);

    if (picker == PICK_PLURAL)
        require_type(parser, start, "plural", type, TYPE_NUMBER);
    else if (*parser->at == '?' && type == TYPE_NUMBER && !counts_as_truth(parser))
        parser_fail(parser, start,
                    "'?' needs true or false, but this is a number; compare it, as in '> 0', or "
                    "write 'plural(...)' around it");
    else if (*parser->at == '?' && type != TYPE_NUMBER)
        require_type(parser, start, "?", type, TYPE_TRUTH);
    if (*parser->at == ':' && type == TYPE_TRUTH)
        suggest_instead(parser, ":", " ?");
    if (*parser->at != '?' && (picker == PICK_PLURAL || *parser->at != '}'))
        parser_expected(parser, picker == PICK_PLURAL ? "'?' and the forms" : "'}'");
    return parser_result(parser, picker == PICK_IF && *parser->at == '?' ? TYPE_TRUTH : type);
}

static void read_placeholder(struct text_reader *reader, struct text_part *part)
{
    struct compiler *compiler = reader->compiler;
    struct parser parser = parser_at(compiler, reader->item, reader->at + 1);

    parser.brace = reader->at;
    if (!strchr(reader->at, '}'))
        report_unclosed_brace(&parser);

    enum picker picker = accept_picker(&parser);
    const struct expression *head = read_head(&parser, picker);

    reader->at = parser.at;
    reader->contents->takes_turns |= picker >= PICK_ONCE;
    if (head)
        PUSH(compiler->loader->kept, reader->contents->expressions, head);
    if (parser.failed) {
        give_up(reader);
    } else if (*reader->at == '?') {
        struct variation *variation = NEW(compiler->loader->kept, struct variation);

        *variation = (struct variation){picker, compiler->plural_rule, .test = head};
        part->variation = variation;
        read_variants(reader, variation, parser.brace);
    } else {
        part->placeholder = head;
        reader->at++;
    }
}

static void read_parts(struct text_reader *reader, struct text_part *part, bool in_variant)
{
    int open_braces = 0;

    for (struct text_part *next;; part = next) {
        part->words = copy_words(reader, in_variant, &open_braces);
        if (reader->at >= reader->end || *reader->at != '{')
            return;
        read_placeholder(reader, part);
        part->next = next = NEW(reader->compiler->loader->kept, struct text_part);
    }
}

const struct text *read_text(struct compiler *compiler, const struct item *item)
{
    struct arena *kept = compiler->loader->kept;
    const char *written = read_template(compiler->loader, item);

    if (!written)
        return NULL;

    struct text *text = NEW(kept, struct text);

    text->first.words = text->written = written;
    if (!strpbrk(written, "{}"))
        return text;

    size_t length = strlen(written);
    struct item as_prose = *item;
    /* Each part's NUL takes the place of a brace or a bar, but for one after each mistake. */
    struct text_reader reader = {compiler,
                                 &as_prose,
                                 item->prose.start,
                                 item->prose.start + length,
                                 arena_alloc(kept, length + MOST_TEXT_VARIANTS + 3),
                                 .contents = NEW(kept, struct text_contents)};

    as_prose.text = item->prose;
    reader.contents->word_bytes = length;
    read_parts(&reader, &text->first, false);
    text->contents = text->first.next ? reader.contents : NULL;
    return text;
}
