#include "format/cell_list.h"

#include "core/bounds.h"
#include "format/grid/line.h"
#include "format/start_goal.h"

#include <stdlib.h>
#include <strings.h>

#define SEPARATORS " \t,;\"'()"

enum { SIDES = 4, NUMBERS = 2 + SIDES, ALL_SIDES = (1 << SIDES) - 1 };

/* The order of a record's sides, as letters of this. */
static const char compass[] = "NESW";

typedef struct dialect {
    char sides[SIDES + 1];
    bool is_pyamaze; /* (row, column) from 1 at the top, and 1 is open; else x y from 0 at the
                        bottom */
} dialect;

typedef struct record {
    size_t line;
    uint16_t x, y; /* from 0, with y as the file counts it */
    meiro_faces open;
} record;

bool meiro_maz_begins(const meiro_input *in)
{
    for (size_t i = 0; i < in->end; i++)
        if ((unsigned char)in->buffer[i] > ALL_SIDES)
            return false;
    /* Tabs and line ends are in that range too, and alone they are an empty text. */
    return in->at_end_of_file && strspn(in->buffer, "\t\n\r") < in->end;
}

/* A byte's bits are the walls, in the order of meiro_dir. */
bool meiro_maz_read(meiro_builder *builder)
{
    enum { SIDE = 16, BYTES = SIDE * SIDE };
    meiro_input *in = builder->in;
    if (in->end != BYTES)
        return meiro_input_fail(in, 0, "a micromouse .maz has %d bytes, and this has %zu", BYTES,
                                in->end);
    if (!meiro_builder_add_box(builder, (meiro_point){SIDE, SIDE, 1}, 0))
        return false;
    for (int i = 0; i < BYTES; i++)
        builder->maze->open[(SIDE - 1 - i % SIDE) * SIDE + i / SIDE] =
            (meiro_faces)(in->buffer[i] ^ ALL_SIDES);
    return meiro_builder_finish_walled(builder) && meiro_start_goal_of_micromouse(builder);
}

/* Whether the line is pyamaze's names of columns, whose order then goes into *how. */
static bool parse_names(const char *text, dialect *how)
{
    text += strspn(text, SEPARATORS);
    if (strncasecmp(text, "cell", strlen("cell")) != 0)
        return false;
    text += strlen("cell");
    dialect named = {"", true};
    for (size_t i = 0; i < SIDES; i++) {
        text += strspn(text, SEPARATORS);
        const char side = (char)(meiro_is_letter((uint8_t)*text) ? *text++ & ~('a' - 'A') : '?');
        if (!strchr(compass, side) || strchr(named.sides, side))
            return false;
        named.sides[i] = side;
    }
    *how = named;
    return true;
}

static dialect dialect_of(const char *text)
{
    return strchr(text, '(') ? (dialect){"EWNS", true} : (dialect){"NESW", false};
}

/* A place that is out of range comes out as MEIRO_MAX_SIDE. */
static bool parse_record(const char *text, dialect how, record *cell)
{
    int32_t n[NUMBERS];
    if (meiro_scan_numbers(text, SEPARATORS, n, NUMBERS) != NUMBERS ||
        (how.is_pyamaze && (n[0] == 0 || n[1] == 0)))
        return false;
    const int32_t x = how.is_pyamaze ? n[1] - 1 : n[0], y = how.is_pyamaze ? n[0] - 1 : n[1];
    *cell = (record){.x = (uint16_t)meiro_min(x, MEIRO_MAX_SIDE),
                     .y = (uint16_t)meiro_min(y, MEIRO_MAX_SIDE)};
    for (size_t i = 0; i < SIDES; i++) {
        if (n[2 + i] > 1)
            return false;
        cell->open |= (meiro_faces)((n[2 + i] == how.is_pyamaze)
                                    << (strchr(compass, how.sides[i]) - compass));
    }
    return true;
}

/* A grid of 0 and 1 that is six wide has such lines too, but not with a new place on each. */
bool meiro_cell_list_begins(meiro_input *in)
{
    enum { ENOUGH = 8 };
    dialect how = dialect_of(in->text);
    record cells[ENOUGH];
    if (parse_names(in->text, &how) || (how.is_pyamaze && parse_record(in->text, how, cells)))
        return true;
    size_t count = 0, distance = 0;
    bool walled = true, has_corner = false;
    for (const char *text = in->text; count < ENOUGH && parse_record(text, how, &cells[count]);
         text = meiro_input_below(in, &distance)) {
        const record cell = cells[count++];
        for (size_t i = 0; i + 1 < count; i++)
            if (cells[i].x == cell.x && cells[i].y == cell.y)
                return false;
        walled &= !(cell.x == 0 && cell.open & meiro_face(MEIRO_WEST)) &&
                  !(cell.y == 0 && cell.open & meiro_face(MEIRO_SOUTH));
        has_corner |= cell.x == 0 && cell.y == 0;
    }
    return count == ENOUGH || (count > 1 && walled && has_corner);
}

typedef struct list {
    dialect how;
    record *cells;
    size_t count, capacity;
    meiro_point size;
} list;

static bool add_record(list *all, record cell, meiro_input *in)
{
    all->size.x = meiro_max(all->size.x, cell.x + 1);
    all->size.y = meiro_max(all->size.y, cell.y + 1);
    if (all->size.x + all->size.y > 2 && !meiro_input_check_size(in, all->size))
        return false;
    record *cells = meiro_input_grow(in, all->cells, &all->capacity, all->count, sizeof *cells);
    if (!cells)
        return false;
    all->cells = cells;
    cell.line = in->line;
    all->cells[all->count++] = cell;
    return true;
}

static size_t area_of(const list *all)
{
    return (size_t)all->size.x * (size_t)all->size.y;
}

/* Stops early once some cell must have come twice. */
static bool read_records(list *all, meiro_input *in)
{
    all->how = dialect_of(in->text);
    if (!parse_names(in->text, &all->how))
        meiro_input_unread(in);
    meiro_notes_move(&in->notes, 2, true);
    while (all->count <= area_of(all) && meiro_input_next_nonblank(in)) {
        const char first = in->text[strspn(in->text, SEPARATORS)];
        record cell;
        if (parse_record(in->text, all->how, &cell))
            add_record(all, cell, in);
        else if (meiro_is_digit((uint8_t)first) &&
                 (strchr(in->text, '(') || !meiro_has_word(in->text)))
            meiro_input_fail(in, in->line, "expected %s, and then 0 or 1 for each of %s",
                             all->how.is_pyamaze ? "(row, column) from 1" : "x and y",
                             all->how.sides);
        else if (first)
            meiro_input_note(in);
        else
            meiro_input_skip(in);
    }
    return !in->failed;
}

static bool place_records(const list *all, meiro_builder *builder)
{
    enum { UNLISTED = 0x40 };
    meiro_input *in = builder->in;
    if (all->count == 0)
        return meiro_input_fail(in, in->line, "the list has no cells");
    if (all->count < area_of(all))
        return meiro_input_fail(in, in->line, "the list has %zu of the %zu cells of a %dx%d maze",
                                all->count, area_of(all), all->size.x, all->size.y);
    if (!meiro_builder_add_box(builder, all->size, UNLISTED))
        return false;
    for (const record *cell = all->cells; cell < all->cells + all->count; cell++) {
        const int32_t y = all->how.is_pyamaze ? cell->y : all->size.y - 1 - cell->y;
        meiro_faces *claims = &builder->maze->open[y * all->size.x + cell->x];
        if (*claims != UNLISTED)
            return meiro_input_fail(in, cell->line, "the list has this cell twice");
        *claims = cell->open;
    }
    return meiro_builder_finish_walled(builder);
}

bool meiro_cell_list_read(meiro_builder *builder)
{
    list all = {.size.z = 1};
    const bool ok = read_records(&all, builder->in) && place_records(&all, builder);
    free(all.cells);
    if (!ok || !all.how.is_pyamaze)
        return ok && meiro_start_goal_of_micromouse(builder);
    /* pyamaze's agent starts in the last cell, and aims for the first. */
    const meiro_gaps corners = {.count = 2, .cells = {builder->maze->cells - 1, 0}};
    return meiro_start_goal_at_gaps(builder, &corners);
}
