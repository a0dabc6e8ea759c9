#include "format/spacing.h"

/* Rows are nearly spaced if at most one in this many is crowded. */
enum { FEW = 3, LEAST_ROCK_IN_A_WALL = 3 };

static size_t common_divisor(size_t a, size_t b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

void meiro_spacing_add(meiro_spacing *spacing, meiro_block_text row)
{
    if (spacing->pitch == 1 && !spacing->starts_spaced)
        return; /* No later row can change the answer. */
    bool crowded = false;
    size_t rock = 0;
    for (size_t i = 0; i < row.length && !crowded; i++) {
        if (row.text[i] == ' ')
            continue;
        const size_t column = row.column + i, origin = spacing->origin;
        crowded = i > 0 && row.text[i - 1] != ' ';
        rock += row.text[i] == '#';
        spacing->has_floor |= row.text[i] != '#';
        spacing->pitch =
            common_divisor(column > origin ? column - origin : origin - column, spacing->pitch);
    }
    if (spacing->rows++ == 0)
        spacing->starts_spaced = !crowded && rock >= LEAST_ROCK_IN_A_WALL;
    if (spacing->pitch == 1 && !spacing->misfit_line)
        spacing->misfit_line = row.line;
    spacing->rock += rock;
    spacing->crowded_rows += crowded;
    spacing->ends_crowded = crowded;
}

size_t meiro_spacing_pitch(const meiro_spacing *spacing, size_t columns, meiro_input *in)
{
    if (spacing->pitch > 1) {
        /* Where that would leave nothing but rock, the spaces are the floor. */
        const size_t cells = spacing->rows * ((columns - 1) / spacing->pitch + 1);
        return spacing->has_floor || spacing->rock < cells ? spacing->pitch : 1;
    }
    if (!spacing->starts_spaced || spacing->ends_crowded ||
        FEW * spacing->crowded_rows > spacing->rows)
        return 1;
    meiro_input_fail(in, spacing->misfit_line,
                     "the rows have spaces between their cells, but this one is out of line");
    return 0;
}
