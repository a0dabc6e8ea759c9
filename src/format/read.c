#include "format/format.h"

#include "format/blocks.h"
#include "format/csv.h"
#include "format/drawn.h"
#include "format/maz.h"

#include <errno.h>
#include <string.h>

static const struct {
    bool (*begins)(const char *text);
    bool (*read)(meiro_builder *builder);
} text_forms[] = {
    [MEIRO_DRAWN] = {meiro_drawn_begins, meiro_drawn_read},
    [MEIRO_CSV] = {meiro_csv_begins, meiro_csv_read},
    [MEIRO_BLOCKS] = {meiro_blocks_begin, meiro_blocks_read},
};

enum { TEXT_FORMS = sizeof text_forms / sizeof *text_forms, PEEK_SIZE = 80 };

/* The form that a line begins, or TEXT_FORMS. */
static size_t form_of(const char *text)
{
    size_t form = 0;
    while (form < TEXT_FORMS && !text_forms[form].begins(text))
        form++;
    return form;
}

/* form_of the current line, corrected by what the line below it shows. */
static size_t form_in_context(const meiro_input *in)
{
    char next[PEEK_SIZE];
    meiro_input_peek(in, next, sizeof next);
    const size_t form = form_of(in->text), below = form_of(next);
    if (form == TEXT_FORMS)
        return meiro_csv_is_damaged_row(in->text, next) ? MEIRO_CSV : TEXT_FORMS;
    /* A date or a size could pass for a row of CSV or a header, but not right over a picture. */
    const bool is_title = below == MEIRO_DRAWN
                              ? form != MEIRO_DRAWN
                              : form == MEIRO_CSV && below == MEIRO_BLOCKS && strstr(next, "##");
    return is_title ? TEXT_FORMS : form;
}

/* Whether the line is the first that `meiro solve --draw` prints above its drawing. */
static bool begins_solution(const char *text)
{
    int32_t steps;
    const char *number = meiro_after_word(text, "steps:");
    return number ? meiro_parse_numbers(number, &steps, 1) : strcmp(text, "no route") == 0;
}

/* Passes over titles and the like, up to the first line that begins some form. */
static bool read_any_form(meiro_builder *builder)
{
    meiro_input *in = builder->in;
    if (meiro_maz_begins(in)) {
        in->notice->form = MEIRO_MAZ;
        return meiro_maz_read(builder);
    }
    size_t first_line = 0;
    bool in_solution = false;
    while (meiro_input_next_nonblank(in)) {
        first_line = first_line ? first_line : in->line;
        const size_t form = form_in_context(in);
        if (form == TEXT_FORMS) {
            in_solution = in->line == first_line ? begins_solution(in->text)
                                                 : in_solution && !in->after_blank;
            const bool is_empty_row = !in->text[strspn(in->text, ",;\t\" ")];
            if (in_solution || is_empty_row)
                meiro_input_skip(in);
            else
                meiro_input_note(in);
            continue;
        }
        in->notice->form = (meiro_form)form;
        meiro_input_unread(in);
        if (!text_forms[form].read(builder))
            return false;
        if (builder->maze->cells > 0)
            return true;
    }
    if (!first_line)
        return meiro_input_fail(in, 0, "the file is empty");
    return meiro_input_fail(in, first_line,
                            "not a maze: expected a drawing of + - and |, blocks of #, or a CSV");
}

meiro_maze *meiro_read(FILE *in, meiro_notice *notice, const meiro_progress *progress,
                       meiro_error *error)
{
    meiro_notice collected = {0};
    meiro_input input;
    meiro_builder builder = {0};
    const bool ok = meiro_input_open(&input, in, &collected, progress, error) &&
                    meiro_builder_open(&builder, &input) && read_any_form(&builder) &&
                    !input.failed && (!input.notes.out_of_memory || meiro_fail_memory(error));
    if (ok) {
        builder.maze->notes = input.notes.text;
        input.notes.text = NULL;
    }
    meiro_input_close(&input);
    if (notice)
        *notice = ok ? collected : (meiro_notice){0};
    if (ok)
        return builder.maze;
    meiro_maze_free(builder.maze);
    return NULL;
}

meiro_maze *meiro_load(const char *path, meiro_notice *notice, const meiro_progress *progress,
                       meiro_error *error)
{
    FILE *in = fopen(path, "rb");
    if (!in) {
        meiro_fail(error, 0, "cannot open: %s", strerror(errno));
        return NULL;
    }
    meiro_maze *maze = meiro_read(in, notice, progress, error);
    fclose(in);
    return maze;
}
