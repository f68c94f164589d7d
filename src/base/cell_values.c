/* Both answers are part of a table's format: they say which apostrophes are guards. So they should
 * hold for little that is really prose, such as '90s. */
#include "base/cell_values.h"

#include "base/slice.h"
#include "base/unicode.h"

enum { WORD_SIZE = 32, SHORTEST_ABBREVIATION = 3 };

/* Each word of these lists has a space on both sides. */

static const char truths[] = " true false wahr falsch vrai faux verdadero falso vero verdadeiro "
                             "waar onwaar sant falskt sand "
                             "falsk sann usann tosi epätosi prawda fałsz pravda nepravda igaz "
                             "hamis doğru yanlış истина ложь "
                             "істина хибність ";

/* After a digit: exponents, and parts of times and dates. */
static const char units[] = " e a p am pm t z de г р 年 月 日 时 時 分 秒 上午 下午 년 월 일 ";

static const char money[] = " r kr zł kč ft tl chf eur usd gbp руб грн 円 元 ";

/* These may be cut short. */
static const char calendar[] =
    " monday tuesday wednesday thursday friday saturday sunday"
    " montag dienstag mittwoch donnerstag freitag samstag sonntag"
    " lundi mardi mercredi jeudi vendredi samedi dimanche"
    " lunes martes miércoles jueves viernes sábado domingo"
    " lunedì martedì mercoledì giovedì venerdì sabato domenica"
    " maandag dinsdag woensdag donderdag vrijdag zaterdag zondag"
    " понедельник вторник среда четверг пятница суббота воскресенье"
    " january february march april may june july august september october november december"
    " januar jänner februar märz mrz mai juni juli oktober dezember"
    " janvier février mars avril juin juillet août septembre octobre novembre décembre"
    " enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
    " gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre"
    " janeiro fevereiro março maio junho julho setembro outubro novembro dezembro"
    " januari februari maart mrt mei maj augustus augusti desember"
    " styczeń stycznia luty lutego marzec marca kwiecień kwietnia maja czerwiec czerwca lipiec "
    "lipca"
    " sierpień sierpnia wrzesień września października listopada grudzień grudnia"
    " январь января февраль февраля марта апрель апреля май мая июнь июня июль июля августа"
    " сентябрь сентября октябрь октября ноябрь ноября декабрь декабря ";

/* As the lists have it: in lower case, after a space. */
struct word {
    char text[WORD_SIZE];
    size_t size, letters;
};

bool is_formula_or_digits(const char *text)
{
    text += strspn(text, " \t\n");
    return is_one_of(*text, "=+-@'") ||
           (is_digit(*text) && !text[strspn(text, "0123456789.,:/-% ")]);
}

static uint32_t first_code(struct slice text)
{
    return text.length > 0 ? first_character(text).code : 0;
}

static void skip_character(struct slice *rest)
{
    *rest = slice_between(rest->start + first_character(*rest).size, slice_end(*rest));
}

/* Of a word that is too long for any list, it takes only the start. */
static struct word take_word(struct slice *rest)
{
    struct word word = {" ", 1, 0};

    for (; is_unicode_letter(first_code(*rest)) && word.size + LONGEST_CHARACTER + 2 <= WORD_SIZE;
         word.letters++) {
        word.size += put_character(word.text + word.size, lower_case(first_code(*rest)));
        skip_character(rest);
    }
    return word;
}

static bool is_among(const char *list, struct word word)
{
    word.text[word.size] = ' ';
    return strstr(list, word.text) != NULL;
}

static bool belongs_to_number(struct word word, bool follows_digit)
{
    return (follows_digit && is_among(units, word)) || is_among(money, word) ||
           (word.letters >= SHORTEST_ABBREVIATION && strstr(calendar, word.text));
}

static bool is_number_sign(uint32_t code)
{
    return (code < 0x80 && is_one_of((char)code, ".,:/-+%()")) || code == 0x2212 ||
           is_white_space(code) || is_currency_sign(code);
}

static bool is_number_or_date(struct slice rest)
{
    bool has_digit = false;

    while (rest.length > 0) {
        uint32_t code = first_code(rest);

        if (is_unicode_letter(code)) {
            if (!belongs_to_number(take_word(&rest), has_digit))
                return false;
            continue;
        }
        if (is_unicode_digit(code))
            has_digit = true;
        /* An apostrophe groups thousands in Switzerland. */
        else if (!is_number_sign(code) && !(has_digit && (code == '\'' || code == 0x2019)))
            return false;
        skip_character(&rest);
    }
    return has_digit;
}

bool reads_as_value(const char *text)
{
    struct slice whole = slice_trim(slice_of(text));
    struct slice rest = whole;
    struct word first = take_word(&rest);

    if (rest.length == 0)
        return first.letters > 0 && is_among(truths, first);
    return slice_is_keyword(whole, "#n/a") || is_number_or_date(whole);
}
