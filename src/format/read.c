#include "format/format.h"

#include "format/cell_list.h"
#include "format/csv.h"
#include "format/drawing/begin.h"
#include "format/drawn.h"
#include "format/grid/grid.h"
#include "format/grid/headers.h"
#include "format/png/bitmap.h"
#include "format/png/read.h"

#include <errno.h>
#include <string.h>

static bool is_drawing(meiro_input *in, size_t distance)
{
    return meiro_drawn_is_header(meiro_input_ahead(in, distance)) ||
           meiro_drawing_begins(in, distance);
}

static bool is_csv(meiro_input *in)
{
    size_t distance = 0;
    const char *below = meiro_input_below(in, &distance);
    if (!meiro_csv_begins(in->text))
        return meiro_csv_is_damaged_row(in->text, below);
    /* A date could pass for a row, but not right over blocks. */
    return !(meiro_is_hash_row(below) && strstr(below, "##")) && !meiro_names_columns(in->text);
}

/* A date or a size could pass for a row or a header, but not right over a drawing or wider rows. */
static bool is_heading(meiro_input *in)
{
    size_t below = 0;
    meiro_input_below(in, &below);
    return is_drawing(in, below) ||
           (meiro_header_at(in) == MEIRO_NO_HEADER && meiro_is_size_line(in));
}

/* Sets *form if the current line begins one, by what it and the lines below it show. */
static bool find_form(meiro_input *in, meiro_form *form)
{
    const char *level = meiro_after_word(in->text, "level");
    if (is_drawing(in, 0) || (level && strcmp(level, "0") == 0 && is_drawing(in, 1))) {
        *form = MEIRO_DRAWN;
        return true;
    }
    if (is_heading(in))
        return false;
    *form = meiro_cell_list_begins(in) ? MEIRO_CELL_LIST
            : meiro_grid_begins(in)    ? MEIRO_BLOCKS
                                       : MEIRO_CSV;
    return *form != MEIRO_CSV || is_csv(in);
}

static bool (*const readers[])(meiro_builder *builder) = {
    [MEIRO_DRAWN] = meiro_drawn_read, [MEIRO_CSV] = meiro_csv_read,
    [MEIRO_BLOCKS] = meiro_grid_read, [MEIRO_PNG] = meiro_png_read,
    [MEIRO_MAZ] = meiro_maz_read,     [MEIRO_CELL_LIST] = meiro_cell_list_read,
};

static bool read_as(meiro_builder *builder, meiro_form form)
{
    builder->in->notice->form = form;
    return readers[form](builder);
}

static bool is_svg(const char *text)
{
    text += meiro_indent(text);
    return strncmp(text, "<svg", strlen("<svg")) == 0 ||
           strncmp(text, "<?xml", strlen("<?xml")) == 0;
}

/* Whether the line is the first that `meiro solve --draw` prints above its drawing. */
static bool begins_solution(const char *text)
{
    int32_t steps;
    const char *number = meiro_after_word(text, "steps:");
    return number ? meiro_parse_numbers(number, &steps, 1) : strcmp(text, "no route") == 0;
}

/* Passes over titles and the like, up to the first line that begins some form. */
static bool read_text(meiro_builder *builder)
{
    meiro_input *in = builder->in;
    size_t first_line = 0;
    bool in_solution = false;
    while (meiro_input_next_nonblank(in)) {
        first_line = first_line ? first_line : in->line;
        if (in->line == first_line && is_svg(in->text))
            return meiro_input_fail(in, 0, "an SVG cannot be read: of pictures, only a PNG can");
        meiro_form form;
        const bool is_frame = meiro_erase_frame(in);
        if (!is_frame && find_form(in, &form)) {
            if (!read_as(builder, form))
                return false;
            if (builder->maze->cells > 0)
                return true;
            continue;
        }
        in_solution =
            in->line == first_line ? begins_solution(in->text) : in_solution && !in->after_blank;
        if (in_solution || is_frame || meiro_is_empty_row(in->text))
            meiro_input_skip(in);
        else
            meiro_input_note(in);
    }
    if (!first_line)
        return meiro_input_fail(in, 0, "the file is empty");
    return meiro_input_fail(in, first_line,
                            "not a maze: expected a drawing of lines, a grid of symbols, a list of "
                            "cells or a PNG");
}

static bool read_any_form(meiro_builder *builder)
{
    if (meiro_bitmap_begins(builder->in))
        return read_as(builder, MEIRO_PNG);
    const char *start = builder->in->buffer;
    if (strncmp(start, "\xff\xd8\xff", 3) == 0 || strncmp(start, "GIF8", 4) == 0)
        return meiro_input_fail(builder->in, 0, "a JPEG or a GIF cannot be read: save it as a PNG");
    return meiro_maz_begins(builder->in) ? read_as(builder, MEIRO_MAZ) : read_text(builder);
}

meiro_maze *meiro_read_with(FILE *in, const meiro_read_options *options, meiro_notice *notice,
                            const meiro_progress *progress, meiro_error *error)
{
    meiro_notice collected = {0};
    meiro_input input;
    meiro_builder builder = {0};
    const bool opened = meiro_input_open(&input, in, &collected, progress, error);
    input.wall = options && options->wall && *options->wall ? options->wall : NULL;
    const bool ok = opened && meiro_builder_open(&builder, &input) && read_any_form(&builder) &&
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

meiro_maze *meiro_load_with(const char *path, const meiro_read_options *options,
                            meiro_notice *notice, const meiro_progress *progress,
                            meiro_error *error)
{
    FILE *in = fopen(path, "rb");
    if (!in) {
        meiro_fail(error, 0, "cannot open: %s", strerror(errno));
        return NULL;
    }
    meiro_maze *maze = meiro_read_with(in, options, notice, progress, error);
    fclose(in);
    return maze;
}

meiro_maze *meiro_read(FILE *in, meiro_notice *notice, const meiro_progress *progress,
                       meiro_error *error)
{
    return meiro_read_with(in, NULL, notice, progress, error);
}

meiro_maze *meiro_load(const char *path, meiro_notice *notice, const meiro_progress *progress,
                       meiro_error *error)
{
    return meiro_load_with(path, NULL, notice, progress, error);
}
