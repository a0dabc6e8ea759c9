#include "format/grid/build.h"

#include "format/grid/daedalus.h"
#include "format/grid/roles.h"
#include "format/notice.h"
#include "format/start_goal.h"

enum { ROWS_PER_REPORT = 256 };

static size_t end_of(const meiro_grid_row *row)
{
    return row->column + row->length;
}

/* The line of the first row that does not reach from side to side, or 0. */
static size_t find_short_row(const meiro_grid *grid, bool on_the_left_too)
{
    for (const meiro_grid_row *row = grid->rows; row < grid->rows + grid->row_count; row++)
        if (end_of(row) < grid->left + (size_t)grid->size.x ||
            (on_the_left_too && row->column > grid->left))
            return row->line;
    return 0;
}

/* Narrows a row to the columns from `left` up to `right`. Only a route may be cut off. */
static bool crop_row(const meiro_grid *grid, const meiro_roles *roles, meiro_grid_row *row,
                     size_t left, size_t right)
{
    for (size_t i = 0; i < row->length; i++) {
        if (row->column + i >= left && row->column + i < right)
            i = right - row->column;
        const uint8_t byte = i < row->length ? grid->bytes[row->offset + i] : ' ';
        if (byte != ' ' && roles->of[byte] != MEIRO_ROLE_ROUTE)
            return meiro_grid_reject(grid, row, i,
                                     "lies outside the maze's rock: wall it in, or add a first "
                                     "line of levels, rows and columns");
    }
    const size_t from = row->column > left ? row->column : left;
    const size_t to = end_of(row) < right ? end_of(row) : right;
    row->offset += from < to ? from - row->column : 0;
    row->length = (uint32_t)(from < to ? to - from : 0);
    row->column = (uint32_t)(from < to ? from : left);
    return true;
}

/*
 * Where the floor is blank and the rows are ragged, only the rock shows where the maze ends.
 * Where it is not, a route may still run on past the sides.
 */
static bool crop(meiro_grid *grid, const meiro_roles *roles)
{
    const bool blank_floor = grid->counts[' '] > 0;
    size_t left = SIZE_MAX, right = 0;
    int32_t top = INT32_MAX, bottom = 0;
    meiro_grid_row *const end = grid->rows + grid->row_count;
    for (const meiro_grid_row *row = grid->rows; row < end; row++) {
        const uint8_t *bytes = grid->bytes + row->offset;
        size_t first = 0, last = row->length;
        while (first < last && (blank_floor ? roles->of[bytes[first]] != MEIRO_ROLE_WALL
                                            : roles->of[bytes[first]] == MEIRO_ROLE_ROUTE))
            first++;
        while (first < last && (blank_floor ? roles->of[bytes[last - 1]] != MEIRO_ROLE_WALL
                                            : roles->of[bytes[last - 1]] == MEIRO_ROLE_ROUTE))
            last--;
        if (first == last)
            continue;
        left = row->column + first < left ? row->column + first : left;
        right = row->column + last > right ? row->column + last : right;
        top = row->y < top ? row->y : top;
        bottom = row->y > bottom ? row->y : bottom;
    }
    for (meiro_grid_row *row = grid->rows; row < end && right > 0; row++)
        if (!crop_row(grid, roles, row, left, row->y < top || row->y > bottom ? left : right))
            return false;
    if (right > 0) {
        grid->left = left;
        grid->size.x = (int32_t)(right - left);
    }
    return true;
}

static bool reject_symbol(const meiro_grid *grid, const meiro_grid_row *row, size_t index,
                          meiro_header header)
{
    const uint8_t byte = grid->bytes[row->offset + index];
    const char *cause = "may be wall or floor: name all the symbols that are wall with --wall";
    if (header == MEIRO_MOVING_AI || byte < ' ')
        cause = "is neither rock nor floor";
    else if (meiro_is_one_of(byte, MEIRO_SIGN_MARKS) && grid->counts[byte] == 1)
        cause = "is a mark only in a drawing headed 'meiro 2': else say what is wall with --wall";
    return meiro_grid_reject(grid, row, index, cause);
}

/* Turns the symbols of a row into claims. Without a branch, since walls cannot be predicted. */
static bool build_row(const meiro_grid *grid, const meiro_roles *roles, const uint8_t claims_of[],
                      const meiro_grid_row *row, meiro_header header, meiro_builder *builder)
{
    const size_t first =
        (size_t)(row->z * grid->size.y + row->y) * (size_t)grid->size.x + row->column - grid->left;
    const uint8_t *bytes = grid->bytes + row->offset;
    for (size_t i = 0, length = row->length; i < length; i++) {
        const uint8_t claims = claims_of[bytes[i]];
        builder->maze->open[first + i] = claims & MEIRO_ALL_FACES;
        if (claims <= MEIRO_ALL_FACES)
            continue;
        const char role = roles->of[bytes[i]];
        if (role == MEIRO_ROLE_UNKNOWN)
            return reject_symbol(grid, row, i, header);
        if (!meiro_builder_mark(builder, row->line, (meiro_cell)(first + i), role))
            return false;
    }
    return true;
}

static bool build_rows(const meiro_grid *grid, const meiro_roles *roles, meiro_header header,
                       meiro_builder *builder)
{
    uint8_t claims_of[MEIRO_GRID_BYTES] = {0};
    for (size_t byte = 0; byte < MEIRO_FIRST_OTHER + grid->other_count; byte++) {
        const char role = roles->of[byte];
        const bool is_open = role == MEIRO_ROLE_FLOOR || role == MEIRO_ROLE_ROUTE;
        claims_of[byte] = role == MEIRO_ROLE_WALL ? 0 : is_open ? MEIRO_ALL_FACES : UINT8_MAX;
    }
    meiro_input *in = grid->in;
    if (!meiro_builder_add_box(builder, grid->size, claims_of[' ']))
        return false;
    for (size_t n = 0; n < grid->row_count; n++) {
        if (n % ROWS_PER_REPORT == 0 &&
            !meiro_progress_report(in->progress, "building", n, grid->row_count, in->error))
            return false;
        if (!build_row(grid, roles, claims_of, &grid->rows[n], header, builder))
            return false;
    }
    return meiro_builder_finish(builder);
}

/* A walled maze that has lost rows is open all along the row that is left, and hardly elsewhere. */
static bool seems_cut_at(const meiro_builder *builder, meiro_cell first)
{
    size_t open = 0;
    for (int32_t x = 0; x < builder->maze->size.x; x++)
        open += !meiro_maze_is_rock(builder->maze, first + (meiro_cell)x);
    return open > 2 && builder->gaps.cell_count <= open + 2;
}

static bool has_stray_gap(const meiro_builder *builder)
{
    const meiro_gaps *gaps = &builder->gaps;
    return gaps->count > 2 ||
           (gaps->count > 0 && !meiro_maze_mark(builder->maze, gaps->cells[0])) ||
           (gaps->count > 1 && !meiro_maze_mark(builder->maze, gaps->cells[1]));
}

/* A damaged grid is still a maze, so a broken outer wall gets a notice. */
static void report_damage(const meiro_builder *builder, meiro_header header, size_t short_line)
{
    const meiro_maze *maze = builder->maze;
    const bool top = seems_cut_at(builder, 0);
    const bool bottom = seems_cut_at(builder, maze->cells - (meiro_cell)maze->size.x);
    if (header == MEIRO_NO_HEADER && maze->size.y > 2 && (top || bottom))
        meiro_notice_add(builder->in->notice,
                         "the maze has no wall along its %s: are rows missing?",
                         top ? "top" : "bottom");
    else if (short_line && has_stray_gap(builder))
        meiro_notice_add(builder->in->notice,
                         "line %zu has no wall at the east edge: took the rest as open",
                         short_line);
}

/* Whether the rock comes in pairs of characters, as it does where blocks are drawn to look square.
 */
static bool is_double_width(const meiro_maze *maze)
{
    enum { LEAST_WIDTH = 10 };
    if (maze->size.x < LEAST_WIDTH || maze->size.x % 2 != 0)
        return false;
    for (meiro_cell cell = 0; cell < maze->cells; cell += 2)
        if (meiro_maze_is_rock(maze, cell) != meiro_maze_is_rock(maze, cell + 1))
            return false;
    return meiro_maze_is_rock(maze, 0);
}

static bool find_roles(const meiro_grid *grid, meiro_header header, meiro_roles *roles)
{
    if (header == MEIRO_MOVING_AI && !grid->in->wall) {
        *roles = meiro_roles_of_moving_ai();
        return true;
    }
    if (!meiro_roles_find(grid, roles))
        return false;
    const bool is_room = header != MEIRO_NO_HEADER ||
                         (!grid->counts[' '] && memchr(roles->of, MEIRO_START, sizeof roles->of));
    return roles->wall || is_room ||
           meiro_input_fail(grid->in, grid->rows[0].line,
                            "the grid has nothing that is usually wall: name it with --wall");
}

/* Editors trim trailing spaces, but no other kind of floor. */
static bool has_visible_floor(const meiro_grid *grid, const meiro_roles *roles, meiro_header header)
{
    /* Without a header, blanks at the start of a row may be a margin. */
    const bool has_blanks = header == MEIRO_NO_HEADER ? grid->counts[' '] > 0 : grid->has_blanks;
    for (size_t byte = 0; byte < MEIRO_GRID_BYTES && !has_blanks; byte++)
        if (roles->of[byte] == MEIRO_ROLE_FLOOR && grid->counts[byte] > 0)
            return true;
    return false;
}

bool meiro_grid_build(meiro_grid *grid, meiro_header header, meiro_builder *builder)
{
    meiro_input *in = grid->in;
    meiro_roles roles;
    if (!find_roles(grid, header, &roles) ||
        (header == MEIRO_NO_HEADER && find_short_row(grid, true) && !crop(grid, &roles)))
        return false;
    const size_t short_line = find_short_row(grid, false);
    if (short_line && (header == MEIRO_MOVING_AI || has_visible_floor(grid, &roles, header)))
        return meiro_input_fail(in, short_line, "the row is short of the maze's %d cells",
                                grid->size.x);
    if (!build_rows(grid, &roles, header, builder))
        return false;
    if (!meiro_start_goal_from_pair(builder->maze) && builder->x_line) {
        if (!in->wall)
            return meiro_input_fail(in, builder->x_line,
                                    "X is the goal only where S is the one other mark: use G for "
                                    "a goal, or say what is wall with --wall");
        meiro_builder_forget_x(builder);
    }
    if (builder->gaps.count == 2 && !meiro_start_goal_at_gaps(builder, &builder->gaps))
        return false;
    if (header == MEIRO_NO_HEADER && !grid->in_brackets && roles.wall != '#' && grid->size.z > 1)
        meiro_notice_add(in->notice, "took its %d grids for levels", grid->size.z);
    if (header == MEIRO_NO_HEADER && !grid->layout.separator && is_double_width(builder->maze))
        meiro_notice_add(in->notice, "took each block of two characters for two cells");
    report_damage(builder, header, short_line);
    if (header == MEIRO_DAEDALUS)
        meiro_daedalus_turn_over(builder->maze);
    in->notice->in_blocks = true;
    return true;
}
