#include "format/grid/brackets.h"

#include "format/grid/symbol.h"
#include "format/notice.h"

#define OPENING "[{("
#define CLOSING "]})"
#define QUOTES "\"'"
#define SEPARATORS " \t,;"

typedef enum token_kind { END_OF_LINE, OPEN, CLOSE, CELL, STRING, WORD } token_kind;

typedef struct token {
    token_kind kind;
    char first;       /* its first character */
    uint32_t symbol;  /* of a CELL */
    meiro_field text; /* of a STRING, which is a whole row */
} token;

/* Passes over the call in `vec![1, 0]`, `maze.append([1, 0])` or `list("#.")`, up to the row's
 * bracket. */
static const char *after_call(const char *text)
{
    const char *end = text;
    while (meiro_is_letter((uint8_t)*end) || (end > text && *end == '.'))
        end++;
    if (end == text || !meiro_is_one_of((uint8_t)*end, "!("))
        return text;
    return end[1] == '['                                             ? end + 1
           : *end == '(' && meiro_is_one_of((uint8_t)end[1], QUOTES) ? end
                                                                     : text;
}

/* Returns the token at *text, and moves past it. */
static token take_token(const char **text)
{
    const char *at = after_call(*text + strspn(*text, SEPARATORS));
    const uint32_t first = (uint8_t)*at;
    *text = at + (first != '\0');
    if (!first || strncmp(at, "//", 2) == 0 || strncmp(at, "/*", 2) == 0)
        return (token){.kind = END_OF_LINE};
    if (meiro_is_one_of(first, OPENING CLOSING))
        return (token){.kind = meiro_is_one_of(first, OPENING) ? OPEN : CLOSE};
    const char *quote = meiro_is_one_of(first, QUOTES) ? strchr(at + 1, *at) : NULL;
    const meiro_field field = quote ? (meiro_field){at + 1, (size_t)(quote - at - 1)}
                                    : (meiro_field){at, strcspn(at, SEPARATORS OPENING CLOSING)};
    *text = field.text + field.length + (quote != NULL);
    const uint32_t symbol = quote && meiro_is_ascii(field.text, field.length) && field.length > 1
                                ? 0
                                : meiro_field_symbol(field);
    return (token){symbol ? CELL : quote ? STRING : WORD, *at, symbol, field};
}

/* Passes over a name such as `int maze[5][5] =`, `"grid":` or `np.array`. */
static const char *after_name(const char *text)
{
    text += meiro_indent(text);
    const char *sign = text + strcspn(text, "=:");
    /* Other names and values may come first, as in an object of JSON. */
    const char *rows = strstr(sign, "[[");
    if (rows && meiro_is_letter((uint8_t)text[strspn(text, "{" QUOTES)]) && rows[-1] != '[')
        return rows;
    if (*sign && meiro_is_letter((uint8_t)text[strspn(text, "{" QUOTES)]))
        text = sign + 1 + meiro_indent(sign + 1);
    const char *rest = text;
    while (meiro_is_letter((uint8_t)*rest) || meiro_is_one_of((uint8_t)*rest, "._ ") ||
           (rest > text && strncmp(rest, "[]", 2) == 0 && ++rest))
        rest++;
    return meiro_is_one_of((uint8_t)*rest, OPENING) ? rest : text;
}

static bool is_row_text(meiro_field text)
{
    char start[64];
    snprintf(start, sizeof start, "%.*s", (int)text.length, text.text);
    return meiro_is_hash_row(start) || meiro_main_symbol(start);
}

/* Whether a line that stands in no brackets is a row: in its own, or in quotes. */
static bool is_lone_row(const char *text)
{
    const token first = take_token(&text), second = take_token(&text);
    if (first.kind == STRING)
        return second.kind == END_OF_LINE && is_row_text(first.text) &&
               !memchr(first.text.text, ',', first.text.length);
    return first.kind == OPEN && second.kind == CELL && take_token(&text).kind == CELL;
}

static bool is_at_semicolon(const char *text)
{
    return text[meiro_indent(text)] == ';';
}

/* Whether a matrix begins whose rows end in semicolons, as in MATLAB's `[1 1 1; 1 0 1]`. */
static bool has_semicolon_rows(meiro_input *in)
{
    const char *below = meiro_input_ahead(in, 1), *text = after_name(in->text);
    if (*text++ != '[')
        return false;
    text = *text ? text : below;
    int cells = 0;
    while (!is_at_semicolon(text) && take_token(&text).kind == CELL)
        cells++;
    return cells > 1 && is_at_semicolon(text) && !meiro_is_one_of((uint8_t)text[-1], CLOSING);
}

/* Whether a line is like "1101", which is a row of the Delphi CSV of a maze one cell wide. */
static bool is_quoted_csv_cell(const char *text)
{
    return *text == '"' && strlen(text) == strlen("\"1101\"") && meiro_count_few_numbers(text);
}

bool meiro_brackets_begin(meiro_input *in)
{
    enum { MOST_LINES = 6 };
    if (!strpbrk(in->text, OPENING QUOTES))
        return false;
    if (has_semicolon_rows(in))
        return true;
    const char *below = meiro_input_ahead(in, 1), *text = after_name(in->text);
    if (is_lone_row(in->text) && is_lone_row(below))
        return !is_quoted_csv_cell(in->text);
    int depth = 0, cells = 0;
    for (size_t distance = 0; distance < MOST_LINES && cells < 2;) {
        const token next = take_token(&text);
        if (next.kind == END_OF_LINE && depth > 0)
            text = meiro_input_ahead(in, ++distance);
        else if (next.kind == OPEN && cells == 0)
            depth++;
        else if (next.kind == CELL && depth > 1)
            cells++;
        else
            return next.kind == STRING && depth > 0 && cells == 0 && is_row_text(next.text);
    }
    return cells == 2;
}

typedef struct reader {
    meiro_grid *grid;
    int depth;
    int row_depth; /* of the brackets that hold a row's cells, once there has been one */
    bool in_row;
    bool has_semicolon_rows;
} reader;

static bool add_string(meiro_grid *grid, meiro_field string)
{
    for (const char *text = string.text; text < string.text + string.length;)
        if (!meiro_grid_add(grid, meiro_take_character(&text)))
            return false;
    return meiro_grid_end_row(grid, 0);
}

static bool read_token(reader *r, token next)
{
    meiro_grid *grid = r->grid;
    meiro_input *in = grid->in;
    if (next.kind == OPEN && !r->in_row) {
        r->depth++;
        return true;
    }
    if (next.kind == CLOSE) {
        const bool ends_row = r->in_row;
        r->in_row = false;
        grid->starts_level |= !ends_row && r->depth < r->row_depth;
        r->depth -= r->depth > 0;
        return !ends_row || meiro_grid_end_row(grid, 0);
    }
    r->row_depth = r->row_depth ? r->row_depth : r->depth + (next.kind == STRING);
    if (next.kind == STRING && r->depth + 1 == r->row_depth)
        return add_string(grid, next.text);
    if (next.kind == CELL && r->depth == r->row_depth) {
        r->in_row = true;
        return meiro_grid_add(grid, next.symbol);
    }
    return meiro_input_fail(in, in->line, "expected one symbol for each cell, in a row's brackets");
}

/* Sets *ended once the brackets around all the rows have closed. */
static bool read_line(reader *r, const char *text, bool *ended)
{
    const size_t before = r->grid->used;
    for (token next; !*ended && (next = take_token(&text)).kind != END_OF_LINE;) {
        const bool between_rows = r->depth < r->row_depth || r->row_depth == 0;
        if (between_rows && next.first == '#')
            break;
        /* This may be numpy's dtype, but not the dots that it prints for rows that it leaves out.
         */
        if (between_rows && r->grid->starts_level && r->grid->row_count > 0 && next.kind == WORD &&
            next.first != '.')
            *ended = true;
        else if (!read_token(r, next))
            return false;
        if (r->has_semicolon_rows && r->in_row && is_at_semicolon(text)) {
            r->in_row = false;
            if (!meiro_grid_end_row(r->grid, 0))
                return false;
        }
        *ended |= r->depth == 0 && (r->row_depth > 1 || r->has_semicolon_rows);
    }
    return r->grid->used > before || meiro_input_skip(r->grid->in);
}

bool meiro_grid_read_brackets(meiro_grid *grid)
{
    meiro_input *in = grid->in;
    reader r = {.grid = grid, .has_semicolon_rows = has_semicolon_rows(in)};
    grid->layout.separator = ',';
    grid->in_brackets = true;
    bool ended = false;
    if (!read_line(&r, is_lone_row(in->text) ? in->text : after_name(in->text), &ended))
        return false;
    while (meiro_input_next(in)) {
        if (!ended && (r.depth > 0 || is_lone_row(in->text))) {
            read_line(&r, in->text, &ended);
            continue;
        }
        grid->starts_level = true;
        if (ended && !in->notice->text[0] && meiro_brackets_begin(in))
            meiro_notice_add(in->notice, "passed over the list on line %zu", in->line);
        meiro_notes_move(&in->notes, 2 * grid->size.z, true);
        meiro_input_note(in);
    }
    if (!in->failed && !ended && r.depth > 0)
        return meiro_input_fail(in, in->line, "the file ends before the closing bracket");
    return !in->failed;
}
