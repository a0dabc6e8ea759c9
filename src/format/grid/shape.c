#include "format/grid/shape.h"

#include <stdlib.h>

static size_t count_cells(const meiro_symbols *box)
{
    return (size_t)box->size.x * (size_t)box->size.y * (size_t)box->size.z;
}

/* The cells `inset` in from the four sides of every level. */
typedef struct ring {
    size_t cells, gaps;
    bool has_corners;
} ring;

/* A gap is a cell that holds `open`, and a mark is none. */
static ring measure_ring(const meiro_symbols *box, uint8_t open, int32_t inset)
{
    ring found = {0, 0, true};
    const int32_t right = box->size.x - 1 - inset, bottom = box->size.y - 1 - inset;
    for (int32_t z = 0; z < box->size.z; z++) {
        for (int32_t y = inset; y <= bottom; y++) {
            const uint8_t *row = box->cells + (size_t)(z * box->size.y + y) * (size_t)box->size.x;
            const bool is_end = y == inset || y == bottom;
            for (int32_t x = inset; x <= right; x += is_end || x == right ? 1 : right - inset) {
                found.cells++;
                found.gaps += row[x] == open;
            }
            found.has_corners &= !is_end || (row[inset] != open && row[right] != open);
        }
    }
    return found;
}

/* Whether the other symbol than `open` walls the box in, but for a way in and a way out. */
static bool is_closed(const meiro_symbols *box, uint8_t open, int32_t inset)
{
    enum { LEAST_SIDE = 3, CELLS_TO_A_GAP = 16 };
    const size_t last = count_cells(box) - 1;
    if (box->size.x - 2 * inset < LEAST_SIDE || box->size.y - 2 * inset < LEAST_SIDE ||
        (box->start == 0 && box->goal == last))
        return false;
    const ring found = measure_ring(box, open, inset);
    return found.has_corners &&
           (found.gaps <= 2 || (inset == 0 && found.gaps <= found.cells / CELLS_TO_A_GAP));
}

bool meiro_shape_is_border(const meiro_symbols *box, uint8_t symbol)
{
    const ring same = measure_ring(box, symbol, 0);
    return 4 * same.gaps >= 3 * same.cells;
}

/* What the open cells are like, if one symbol is wall. */
typedef struct reading {
    size_t open, largest; /* cells in all, and in the largest piece */
    bool joins_ends;      /* the start and the goal, or without them two opposite corners */
    bool walls_in_an_end;
} reading;

typedef struct flood {
    const meiro_symbols *box;
    uint8_t *left; /* a copy of the cells, in which those that were reached are wall */
    uint32_t *queue;
    uint8_t wall;
} flood;

/* Fills the piece that holds `from`, and returns its size. */
static size_t fill(const flood *f, size_t from)
{
    const uint32_t width = (uint32_t)f->box->size.x, area = width * (uint32_t)f->box->size.y;
    const size_t cells = count_cells(f->box);
    size_t end = 0;
    if (f->left[from] != f->wall)
        f->queue[end++] = (uint32_t)from;
    f->left[from] = f->wall;
    for (size_t i = 0; i < end; i++) {
        const uint32_t cell = f->queue[i], x = cell % width, in_level = cell % area;
        const uint32_t next[] = {
            x > 0 ? cell - 1 : cell,
            x + 1 < width ? cell + 1 : cell,
            in_level >= width ? cell - width : cell,
            in_level + width < area ? cell + width : cell,
            cell >= area ? cell - area : cell,
            cell + area < cells ? cell + area : cell,
        };
        for (size_t n = 0; n < MEIRO_DIRS; n++) {
            if (f->left[next[n]] != f->wall)
                f->queue[end++] = next[n];
            f->left[next[n]] = f->wall;
        }
    }
    return end;
}

static void add_piece(reading *found, size_t size)
{
    found->open += size;
    found->largest = size > found->largest ? size : found->largest;
}

static reading try_wall(flood f, uint8_t wall)
{
    const size_t cells = count_cells(f.box);
    const bool marked = f.box->start != SIZE_MAX && f.box->goal != SIZE_MAX;
    const size_t from = marked ? f.box->start : 0, to = marked ? f.box->goal : cells - 1;
    reading found = {0};
    f.wall = wall;
    memcpy(f.left, f.box->cells, cells);
    const size_t first = fill(&f, from), second = fill(&f, to);
    found.joins_ends = f.box->cells[to] != wall && second == 0;
    found.walls_in_an_end = marked && (first == 1 || second == 1);
    add_piece(&found, first);
    add_piece(&found, second);
    for (size_t cell = 0; cell < cells; cell++)
        if (f.left[cell] != wall)
            add_piece(&found, fill(&f, cell));
    return found;
}

/* Nearly all the open cells are in one piece. */
static bool is_whole(reading r)
{
    return r.largest > 1 && 10 * r.largest >= 9 * r.open;
}

static bool is_broken(reading r)
{
    return r.largest <= 1 || 10 * r.largest <= 6 * r.open;
}

/* Whether something speaks for `a` that does not for `b`. */
static bool has_advantage(reading a, reading b)
{
    return (a.joins_ends && !b.joins_ends) || (is_whole(a) && is_broken(b));
}

/* Whether that many open cells are too few for a maze inside a border. */
static bool is_sparse(const meiro_symbols *box, size_t open)
{
    return 5 * open <
           2 * (size_t)(box->size.x - 2) * (size_t)(box->size.y - 2) * (size_t)box->size.z;
}

typedef enum verdict { WALLED, OPEN_FIELD, IN_DOUBT } verdict;

/* A border of what is usually floor is an outer wall, or the rim of a field with obstacles in it.
 */
static verdict judge_border(const meiro_symbols *box, uint8_t border, uint8_t other, reading walled)
{
    enum { LEAST_SIDE = 5 };
    const meiro_point size = box->size;
    const size_t gaps = measure_ring(box, other, 0).gaps;
    const bool has_gaps = gaps > 0;
    if (walled.walls_in_an_end || walled.largest <= 1 || is_sparse(box, walled.open))
        return OPEN_FIELD;
    /* This may be a margin around a maze that is walled in the usual way. */
    if (size.x >= LEAST_SIDE + 2 && size.y >= LEAST_SIDE + 2 && is_closed(box, border, 1))
        return IN_DOUBT;
    if (is_broken(walled))
        return has_gaps || box->goal == SIZE_MAX ? OPEN_FIELD : IN_DOUBT;
    const bool marked = box->start != SIZE_MAX && box->goal != SIZE_MAX;
    const bool is_tiny = size.x < LEAST_SIDE || size.y < LEAST_SIDE;
    if (gaps == 1 && box->start == SIZE_MAX)
        return is_tiny ? OPEN_FIELD : IN_DOUBT;
    if (has_gaps && !marked && is_tiny)
        return IN_DOUBT;
    return (marked ? walled.joins_ends : is_whole(walled) || !has_gaps) ? WALLED : IN_DOUBT;
}

/* Obstacles are fewer than the open cells, and lie in far smaller pieces. */
static bool is_roomier(reading a, reading b)
{
    return !a.joins_ends && a.largest >= 3 * b.largest && 2 * a.open >= 3 * b.open;
}

static uint8_t choose(flood f, uint8_t usual, uint8_t unusual)
{
    const reading as_usual = try_wall(f, usual), otherwise = try_wall(f, unusual);
    if (is_closed(f.box, unusual, 0))
        return is_broken(as_usual) ? 0 : usual;
    const verdict border =
        is_closed(f.box, usual, 0) ? judge_border(f.box, unusual, usual, otherwise) : OPEN_FIELD;
    if (border != OPEN_FIELD)
        return border == WALLED ? unusual : 0;
    const bool for_usual = has_advantage(as_usual, otherwise);
    const bool for_unusual = has_advantage(otherwise, as_usual);
    if (for_usual || for_unusual)
        return for_usual && for_unusual ? 0 : for_usual ? usual : unusual;
    return is_roomier(as_usual, otherwise) ? usual : is_roomier(otherwise, as_usual) ? unusual : 0;
}

/* Whether a border is plainly an outer wall, and not the rim of a field with a few obstacles. */
static bool is_walled(const meiro_symbols *box, uint8_t open)
{
    if (!is_closed(box, open, 0))
        return false;
    size_t count = 0;
    for (size_t cell = 0, cells = count_cells(box); cell < cells; cell++)
        count += box->cells[cell] == open;
    return box->start != SIZE_MAX || !is_sparse(box, count);
}

bool meiro_shape_choose(const meiro_symbols *box, uint8_t usual, uint8_t unusual,
                        bool unusual_is_floor, uint8_t *wall)
{
    *wall = is_walled(box, unusual)                      ? usual
            : !unusual_is_floor && is_walled(box, usual) ? unusual
                                                         : 0;
    if (*wall)
        return true;
    const size_t cells = count_cells(box);
    const flood f = {box, malloc(cells), malloc(cells * sizeof *f.queue), 0};
    const bool ok = f.left && f.queue;
    if (ok)
        *wall = choose(f, usual, unusual);
    free(f.left);
    free(f.queue);
    return ok;
}
