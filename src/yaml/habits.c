#include "yaml/habits.h"

#include "yaml/typed_line.h"

static const char COMMENT[] = "a comment starts with '#'";
static const char GOTO[] = "go to a scene with 'goto: name'";
static const char CALL[] = "run a scene and come back with 'call: name'";
static const char END[] = "end the story with 'end:'";
static const char LEAVE[] = "return from a scene with 'leave:'";
static const char SET[] = "change a variable with 'set: gold = 5'";
static const char IF[] = "write 'if: condition', with 'then:' and 'else:' beside it";
static const char SCENE[] = "a scene starts with its name and a colon, under 'scenes:'";
static const char OPTION[] = "list options under 'choice:', each with a 'goto:' under its 'then:'";
static const char COMMAND[] = "a command is a step, such as 'set:', 'goto:' or 'signal:'";
static const char VARS[] = "declare variables under 'vars:'";
static const char STYLE[] = "text has no markup";

/* Longer openings come before their own beginnings. */
static const struct habit at_start[] = {
    {"//", "", COMMENT, "#"},
    {"/*", "*/", COMMENT, "#"},
    {"<!--", "-->", COMMENT, "#"},
    {"TODO:", "", COMMENT, NULL},
    {"TODO ", "", COMMENT, NULL},
    {"->->", "", LEAVE, "leave"},
    {"-> END", "", END, "end"},
    {"-> DONE", "", END, "end"},
    {"->", "->", CALL, "call"},
    {"->", "", GOTO, "goto"},
    {"<<jump ", ">>", GOTO, "goto"},
    {"<<goto ", ">>", GOTO, "goto"},
    {"<<detour ", ">>", CALL, "call"},
    {"<<stop", ">>", END, "end"},
    {"<<set ", ">>", SET, "set"},
    {"<<declare ", ">>", VARS, NULL},
    {"<<if ", "", IF, NULL},
    {"<<else", "", IF, NULL},
    {"<<endif", "", IF, NULL},
    {"<</if", "", IF, NULL},
    {"(set:", ")", SET, "set"},
    {"(goto:", ")", GOTO, NULL},
    {"(go-to:", ")", GOTO, NULL},
    {"(if:", "", IF, NULL},
    {"[[", "]]", OPTION, NULL},
    {"* [", "", OPTION, NULL},
    {"+ [", "", OPTION, NULL},
    {"==", "", SCENE, NULL},
    {":: ", "", SCENE, NULL},
    {"VAR ", "", VARS, NULL},
    {"INCLUDE ", ".ink", "name other files under 'include:'", NULL},
    {"menu:", "", OPTION, NULL},
    {"label ", ":", SCENE, NULL},
    {"jump ", "", GOTO, "goto"},
    {"~ ", "", SET, "set"},
    {"$ ", "", SET, "set"},
};

static const struct habit further_in[] = {
    {" // ", "", COMMENT, NULL},
    {"/* ", "*/", COMMENT, NULL},
    {" -> ", "", GOTO, NULL},
    {"[[", "]]", OPTION, NULL},
    {"<<", ">>", COMMAND, NULL},
    {"](", ")", STYLE, NULL},
    {"**", "**", STYLE, NULL},
    {"<b>", "</b>", STYLE, NULL},
    {"<i>", "</i>", STYLE, NULL},
    {"[b]", "[/b]", STYLE, NULL},
    {"[i]", "[/i]", STYLE, NULL},
    {"<br", ">", "write several lines under '|'", NULL},
    {"<>", "", "each step is a line of its own", NULL},
};

struct slice habit_argument(const struct habit *habit, struct slice text)
{
    return slice_trim(slice_between(text.start + strlen(habit->opening),
                                    slice_end(text) - strlen(habit->closing)));
}

/* "======", "~ Fin ~" and "jump over it" are prose. */
static bool fits_argument(const struct habit *habit, struct slice argument)
{
    if (habit->advice == END)
        return argument.length == 0;
    if (habit->advice == SET && !*habit->closing)
        return slice_find(argument, "=") || slice_find(argument, "++") ||
               slice_find(argument, "--");
    if (habit->advice == VARS)
        return slice_find(argument, "=") || *habit->closing;
    if (habit->advice == SCENE)
        return word_at(argument.start + strspn(argument.start, "= ")).length > 0;
    return *habit->opening != 'j' || word_at(argument.start).length == argument.length;
}

const struct habit *habit_starting(struct slice text)
{
    for (const struct habit *habit = at_start; habit < at_start + COUNT_OF(at_start); habit++)
        if (*text.start == *habit->opening && starts_with(text.start, habit->opening) &&
            text.length >= strlen(habit->opening) + strlen(habit->closing) &&
            starts_with(slice_end(text) - strlen(habit->closing), habit->closing) &&
            fits_argument(habit, habit_argument(habit, text)))
            return habit;
    return NULL;
}

const struct habit *habit_inside(struct slice text, const char **where)
{
    if (!strpbrk(text.start, "/>]*"))
        return NULL;
    for (const struct habit *habit = further_in; habit < further_in + COUNT_OF(further_in);
         habit++) {
        *where = slice_find(text, habit->opening);

        const char *after = *where ? *where + strlen(habit->opening) : NULL;

        /* "f***" and "<< Bonjour >>" are prose. */
        if (!after || (is_one_of(*habit->opening, "*<") && habit->opening[1] == *habit->opening &&
                       word_at(after).length == 0))
            continue;
        *where += **where == ' ';
        if (!*habit->closing || slice_find(slice_between(after, slice_end(text)), habit->closing))
            return habit;
    }
    return NULL;
}

const char *line_as_comment(struct loader *loader, const struct habit *habit, struct place at)
{
    struct slice text = rest_of_line(at);
    struct place start = place_moved(at, slice_end(typed_line_at(at).indent));

    if (!habit->step || *habit->step != '#' || habit_starting(text) != habit ||
        typed_line_at(at).key.start != text.start)
        return NULL;
    return line_with(
        loader, start, (size_t)(slice_end(text) - place_text(start)),
        arena_format(&loader->scratch, "# %.*s", SLICE_ARGS(habit_argument(habit, text))));
}

bool explain_habit(struct loader *loader, struct place at)
{
    const struct habit *habit = habit_starting(rest_of_line(at));

    if (habit)
        report_fix(loader, at, line_as_comment(loader, habit, at),
                   "'%.*s' is another tool's syntax; here, %s",
                   SLICE_ARGS(slice_trim(slice_of(habit->opening))), habit->advice);
    return habit != NULL;
}
