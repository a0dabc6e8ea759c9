#include "format/grid/line.h"

#include "format/grid/symbol.h"

#define END_MARKS "SEGseg"
#define PAIR_MARKS "ABFTXabftx"

enum { SHORTEST_WORD = 3, MOST_IN_SIZE_LINE = 4, MOST_SIZE_LINES = 6 };

static meiro_layout try_fields(meiro_fields fields)
{
    meiro_layout layout = {fields.separator, 0, false};
    size_t filled = 0;
    bool has_digit = false;
    while (fields.rest) {
        const meiro_field field = meiro_fields_next(&fields);
        const uint32_t symbol = meiro_field_symbol(field);
        /* Only a row's number may be longer than a symbol. */
        if (!symbol && (layout.fields > 0 || meiro_field_value(field) < 0))
            return (meiro_layout){0};
        layout.fields++;
        layout.numbered |= !symbol;
        filled += symbol != ' ';
        has_digit |= meiro_is_digit(symbol) || symbol >= MEIRO_MINUS_ONE;
    }
    /* Between other symbols than numbers, a space may be floor and a bar wall. */
    const bool parted = !meiro_is_one_of((uint8_t)layout.separator, " |") || has_digit;
    return filled > 0 && layout.fields > 1 && parted ? layout : (meiro_layout){0};
}

meiro_layout meiro_layout_of(const char *text)
{
    const meiro_layout parted =
        strpbrk(text, ",;\t") ? try_fields(meiro_fields_of(text)) : (meiro_layout){0};
    const bool is_indented = parted.separator == '\t' && !strchr(text + meiro_indent(text), '\t');
    if (parted.separator && !(is_indented && parted.fields == 2))
        return parted;
    const bool has_bars = meiro_is_digit((uint8_t)text[meiro_indent(text)]) && strchr(text, '|');
    return try_fields((meiro_fields){text, has_bars ? '|' : ' '});
}

static int first_value(const char *text, char separator)
{
    return meiro_field_value(meiro_fields_next(&(meiro_fields){text, separator}));
}

meiro_layout meiro_layout_below(meiro_input *in, size_t distance)
{
    enum { ROWS_TO_COMPARE = 4, LEAST_NUMBERED = 3 };
    const char *text = meiro_input_ahead(in, distance);
    meiro_layout layout = meiro_layout_of(text);
    if (!layout.separator || layout.numbered)
        return (meiro_layout){0};
    const int first = first_value(text, layout.separator);
    int rows = 1, counted = 1;
    for (; rows < ROWS_TO_COMPARE; rows++) {
        text = meiro_input_below(in, &distance);
        const size_t fields = meiro_layout_of(text).fields;
        if (fields == 0)
            break;
        /* Rows of "1 1 1" over "1   1" have spaces for floor. */
        if (layout.separator == ' ' && fields < layout.fields &&
            strstr(text + meiro_indent(text), "   "))
            return (meiro_layout){0};
        counted += first >= 0 && first_value(text, layout.separator) == first + rows;
    }
    layout.numbered = counted == rows && rows >= LEAST_NUMBERED && layout.fields > 2;
    const bool alone =
        rows == 1 && ((*text && layout.separator == ' ') || layout.fields <= MOST_IN_SIZE_LINE);
    return alone ? (meiro_layout){0} : layout;
}

bool meiro_has_word(const char *text)
{
    size_t letters = 0;
    bool wordy = false;
    for (; *text; text++) {
        letters = meiro_is_letter((uint8_t)*text) ? letters + 1 : 0;
        wordy = letters > 0 && (wordy || !strchr(END_MARKS, *text));
        if (wordy && letters >= SHORTEST_WORD)
            return true;
    }
    return false;
}

bool meiro_is_hash_row(const char *text)
{
    size_t rock = 0, foreign = 0, paired = 0;
    for (const char *c = text; *c; c++) {
        if (*c == '#') {
            rock++;
            continue;
        }
        foreign += !strchr(" \t.*+" END_MARKS, *c);
        paired += strchr(PAIR_MARKS, *c) != NULL;
    }
    return rock > 0 ? rock + (paired <= 2 ? paired : 0) > foreign && !meiro_has_word(text)
                    : foreign == 0 && strchr(text, '.');
}

uint32_t meiro_main_symbol(const char *text)
{
    /* Wall, floor and a route may recur. A start, a goal and a few marks come once. */
    enum { MOST_KINDS = 7, MOST_RECURRING = 4, MOST_LETTERS = 2 };
    uint32_t symbols[MOST_KINDS];
    size_t counts[MOST_KINDS] = {0}, kinds = 0;
    while (*text) {
        const uint32_t symbol = meiro_take_character(&text);
        if (symbol == ' ' || symbol == '\t')
            continue;
        size_t i = 0;
        while (i < kinds && symbols[i] != symbol)
            i++;
        if (i == MOST_KINDS)
            return 0;
        kinds += i == kinds;
        symbols[i] = symbol;
        counts[i]++;
    }
    size_t best = 0, recurring = 0, letters = 0, strays = 0;
    for (size_t i = 0; i < kinds; i++) {
        const bool usual = meiro_symbol_custom(symbols[i]) != MEIRO_AS_EITHER ||
                           meiro_is_one_of(symbols[i], END_MARKS "ABFTP01239O");
        best = counts[i] > counts[best] ? i : best;
        recurring += counts[i] > 1;
        letters += !usual && meiro_is_letter(symbols[i]);
        strays += !usual && counts[i] == 1;
    }
    const bool few = kinds > 0 && recurring <= MOST_RECURRING && letters <= MOST_LETTERS;
    return few && strays < counts[best] ? symbols[best] : 0;
}

size_t meiro_count_few_numbers(const char *text)
{
    enum { MOST_DIGITS = 5 };
    int32_t numbers[MOST_IN_SIZE_LINE];
    const size_t count = meiro_scan_numbers(text, " \t,;xX\"", numbers, MOST_IN_SIZE_LINE);
    for (const char *c = text; count > 0 && *c; c++)
        if (strspn(c, "0123456789") > MOST_DIGITS)
            return 0;
    return count;
}

/* The cells that a line would have as a row, or 0. A row of Delphi's CSV counts as four. */
static size_t cells_in(const char *text)
{
    text += meiro_indent(text);
    const size_t numbers = meiro_count_few_numbers(text), fields = meiro_layout_of(text).fields;
    if (numbers > 1)
        return strspn(text + (*text == '"'), "0123456789") >= MEIRO_CELL_DIGITS ? MOST_IN_SIZE_LINE
                                                                                : numbers;
    if (fields > 0)
        return fields;
    const bool is_row = meiro_is_hash_row(text) || meiro_is_one_of((uint8_t)*text, "[{") ||
                        (meiro_main_symbol(text) && !strpbrk(text, ",;\t"));
    return is_row && text[strspn(text, " \t.")] ? strlen(text) : 0;
}

static bool is_binary(const char *text)
{
    return !text[strspn(text, "01 \t,;")];
}

bool meiro_is_size_line(meiro_input *in)
{
    enum { LONGEST_POINT = sizeof "1 1" - 1 };
    if (!meiro_count_few_numbers(in->text))
        return false;
    size_t distance = 0;
    const char *below = meiro_input_below(in, &distance), *text = in->text;
    if (is_binary(text) && is_binary(below) && strlen(text) == strlen(below) &&
        strlen(text + meiro_indent(text)) > LONGEST_POINT)
        return false;
    int32_t size[2];
    if (meiro_scan_numbers(text, " \t,;", size, 2) == 2 && size[0] > 1 && size[1] > 1 &&
        meiro_layout_below(in, distance).separator)
        return true;
    const size_t own = cells_in(text);
    const bool may_be_csv = strspn(text, "0123456789") >= MEIRO_CELL_DIGITS && !strchr(text, ' ');
    for (int i = 0; i < MOST_SIZE_LINES && !may_be_csv && cells_in(below) <= own; i++)
        below = meiro_count_few_numbers(below) ? meiro_input_below(in, &distance) : "";
    return cells_in(below) > own;
}

bool meiro_names_columns(const char *text)
{
    enum { LEAST_COUNTED = 3, LEAST_LETTERS = 5 };
    const char separator = meiro_layout_of(text).separator;
    size_t count = 0;
    uint32_t last = 0;
    bool counts_on = true, all_letters = true, seen[INT8_MAX] = {0};
    for (meiro_fields fields = {text, separator}; separator && fields.rest;) {
        const uint32_t symbol = meiro_field_symbol(meiro_fields_next(&fields));
        if (symbol == ' ')
            continue;
        counts_on &= count++ == 0 || symbol == last + 1;
        all_letters = all_letters && meiro_is_letter(symbol) && !seen[symbol];
        if (all_letters)
            seen[symbol] = true;
        last = symbol;
    }
    return counts_on ? count >= LEAST_COUNTED : all_letters && count >= LEAST_LETTERS;
}

/* Lines such as 1101 over 0111 are the Delphi CSV of a maze one cell wide, walled on both sides. */
static bool is_one_column_of_csv(meiro_input *in)
{
    size_t distance = 0;
    for (const char *text = meiro_input_ahead(in, 0); distance < MEIRO_MOST_AHEAD && *text;
         text = meiro_input_ahead(in, ++distance)) {
        text += meiro_indent(text);
        const size_t digits = strspn(text, "0123");
        if (digits < MEIRO_CELL_DIGITS - 1 || digits > MEIRO_CELL_DIGITS || text[digits])
            return distance > 0 && !meiro_is_digit((uint8_t)*text);
        if (text[digits - 1] == '0' || text[digits - 3] == '0')
            return false;
    }
    return true;
}

/* Whether two lines are made of the same symbols, as two rows of one grid are. */
static bool is_alike(const char *text, const char *below)
{
    const uint32_t symbol = meiro_main_symbol(text), other = meiro_main_symbol(below);
    const bool as_long = meiro_count_characters(text) == meiro_count_characters(below);
    if (!symbol || !(other || meiro_is_hash_row(below) || (as_long && !meiro_has_word(below))) ||
        strpbrk(text + meiro_indent(text), ",;\t\"") || strpbrk(below, ",;\""))
        return false;
    if (meiro_is_one_of(symbol, "-=_~") && (!as_long || strcmp(text, below) == 0))
        return false;
    /* A corridor may run straight through. */
    if (as_long && meiro_is_one_of(symbol, "%@X*") && !below[strspn(below, " \t." END_MARKS)])
        return true;
    /* Over a row of #, a line without any is floor from side to side. */
    if (meiro_is_hash_row(below) && strchr(below, '#') && !strchr(text, '#'))
        return as_long && meiro_is_one_of(symbol, "0O._-") && meiro_has_character(below, symbol);
    if (!as_long && strlen(text + meiro_indent(text)) < SHORTEST_WORD)
        return false;
    /* Rows that have no blanks are of one length. */
    if (!as_long && !strchr(below + meiro_indent(below), ' ') &&
        (strchr(text + meiro_indent(text), ' ') || strlen(text) < strlen(below)))
        return false;
    if (as_long && meiro_is_one_of(symbol, "01O."))
        return true;
    return meiro_has_character(below, symbol) || (other && meiro_has_character(text, other));
}

bool meiro_is_first_row(meiro_input *in)
{
    const meiro_layout layout = meiro_layout_below(in, 0);
    if (layout.separator)
        return !meiro_names_columns(in->text);
    if (meiro_is_hash_row(in->text))
        return true;
    /* Other symbols underline and frame titles too, so the line below must be such a row. */
    const char *below = meiro_input_ahead(in, 1);
    return is_alike(in->text, below) && !is_one_column_of_csv(in);
}
