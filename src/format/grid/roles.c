#include "format/grid/roles.h"

#include "format/grid/shape.h"
#include "format/grid/symbol.h"
#include "format/maze_builder.h"
#include "format/notice.h"

#include <stdlib.h>

static void set_roles(meiro_roles *roles, const char *symbols, char role)
{
    for (; *symbols; symbols++)
        roles->of[(uint8_t)*symbols] = role;
}

meiro_roles meiro_roles_of_moving_ai(void)
{
    meiro_roles roles = {.wall = '@'};
    set_roles(&roles, "#@OTW", MEIRO_ROLE_WALL);
    set_roles(&roles, " .*+SEG", MEIRO_ROLE_FLOOR);
    return roles;
}

static meiro_custom custom_of(const meiro_grid *grid, uint8_t byte)
{
    return meiro_symbol_custom(meiro_grid_symbol(grid, byte));
}

static meiro_symbol_name name_of(const meiro_grid *grid, uint8_t byte)
{
    return meiro_name_symbol(meiro_grid_symbol(grid, byte));
}

/* The symbols that a grid has, in no order. */
typedef struct alphabet {
    uint8_t bytes[MEIRO_GRID_BYTES];
    size_t count;
    bool has_floor; /* some symbol can hardly be anything else */
} alphabet;

static alphabet alphabet_of(const meiro_grid *grid)
{
    alphabet found = {.count = 0};
    for (size_t byte = 1; byte < MEIRO_FIRST_OTHER + grid->other_count; byte++) {
        if (grid->counts[byte] == 0)
            continue;
        found.bytes[found.count++] = (uint8_t)byte;
        found.has_floor |= custom_of(grid, (uint8_t)byte) == MEIRO_AS_FLOOR;
    }
    return found;
}

/* The commonest symbol but `taken` that may be wall, or 0. Most that come once are marks. */
static uint8_t find_candidate(const meiro_grid *grid, const alphabet *all, uint8_t taken)
{
    uint8_t best = 0;
    for (size_t i = 0; i < all->count; i++) {
        const uint8_t byte = all->bytes[i];
        const meiro_custom custom = custom_of(grid, byte);
        const bool once_will_do =
            meiro_is_one_of(byte, "01%") || (custom == MEIRO_AS_WALL && byte >= MEIRO_FIRST_OTHER);
        /* Under a header a maze may have no rock, so marks and routes stay what they are. */
        if (grid->has_header && (meiro_is_one_of(byte, "*+") ||
                                 (meiro_is_letter(byte) && meiro_mark_of((char)byte, false))))
            continue;
        if (byte != taken && (custom >= MEIRO_AS_EITHER || byte == '*') &&
            !meiro_is_one_of(byte, "SEGseg") && (grid->counts[byte] > 1 || once_will_do) &&
            grid->counts[byte] > grid->counts[best])
            best = byte;
    }
    return best;
}

/* The first of `symbols` that the grid has just once, or 0. */
static uint8_t find_single(const meiro_grid *grid, const char *symbols)
{
    while (*symbols && grid->counts[(uint8_t)*symbols] != 1)
        symbols++;
    return (uint8_t)*symbols;
}

static size_t locate(const meiro_grid *grid, const uint8_t *cells, const char *symbols)
{
    const uint8_t symbol = find_single(grid, symbols);
    const size_t count = (size_t)grid->size.x * (size_t)grid->size.y * (size_t)grid->size.z;
    const uint8_t *found = symbol ? memchr(cells, symbol, count) : NULL;
    return found ? (size_t)(found - cells) : SIZE_MAX;
}

static bool is_usually_floor(uint8_t byte)
{
    return meiro_is_one_of(byte, "0Oo");
}

/* Sets *wall to one of two candidates, where `a` is the commoner. */
static bool choose_between(const meiro_grid *grid, const uint8_t *cells, const alphabet *all,
                           uint8_t a, uint8_t b, uint8_t *wall)
{
    const meiro_symbols box = {cells, grid->size, locate(grid, cells, "SsAP@2"),
                               locate(grid, cells, "GgEeBFTX$39")};
    /* A star is wall if it goes round the maze or has only floor beside it, and else a route. */
    if (a == '*' || b == '*') {
        const uint8_t other = grid->counts['#'] ? '#' : a == '*' ? b : a;
        const bool is_floor = !all->has_floor && custom_of(grid, other) != MEIRO_AS_WALL &&
                              (is_usually_floor(other) || !meiro_shape_is_border(&box, other));
        *wall = is_floor || meiro_shape_is_border(&box, '*') ? '*' : other;
        return true;
    }
    if (custom_of(grid, a) != custom_of(grid, b)) {
        *wall = custom_of(grid, a) > custom_of(grid, b) ? a : b;
        return true;
    }
    const uint8_t usual = is_usually_floor(a) ? b : a, unusual = usual == a ? b : a;
    if (!meiro_shape_choose(&box, usual, unusual, is_usually_floor(unusual), wall))
        return meiro_input_fail_memory(grid->in);
    if (!*wall)
        return meiro_input_fail(grid->in, grid->rows[0].line,
                                "either %s or %s could be the wall: say which with --wall",
                                name_of(grid, usual).text, name_of(grid, unusual).text);
    /* In a tiny grid, a border may be chance. */
    enum { TINY = 4 };
    const bool is_tiny = box.size.x <= TINY && box.size.y <= TINY && box.start == SIZE_MAX;
    if (is_tiny || is_usually_floor(*wall) || !meiro_shape_is_border(&box, *wall))
        meiro_notice_add(grid->in->notice, "took %s for wall, by the shape it makes (see --wall)",
                         name_of(grid, *wall).text);
    return true;
}

/* Sets roles->wall, and makes its rival floor unless the grid has other floor. */
static bool find_wall(const meiro_grid *grid, const alphabet *all, meiro_roles *roles)
{
    const uint8_t a = find_candidate(grid, all, 0), b = find_candidate(grid, all, a);
    if (grid->counts['#'] > 0 && a != '*') {
        roles->wall = '#';
    } else if (meiro_is_one_of(a, "[]") && meiro_is_one_of(b, "[]")) {
        roles->wall = a;
        roles->of[b] = MEIRO_ROLE_WALL;
    } else if (!b) {
        roles->wall = grid->counts['#'] ? '#' : is_usually_floor(a) && !all->has_floor ? 0 : a;
    } else {
        uint8_t *cells = meiro_grid_lay_out(grid);
        const bool chosen = cells && choose_between(grid, cells, all, a, b, &roles->wall);
        free(cells);
        if (!chosen)
            return false;
    }
    const uint8_t rival = roles->wall == a ? b : a;
    if (rival && !all->has_floor && (roles->wall != '#' || !meiro_is_letter(rival)) &&
        (roles->wall != '#' || custom_of(grid, rival) != MEIRO_AS_WALL))
        roles->of[rival] = MEIRO_ROLE_FLOOR;
    if (roles->wall)
        roles->of[roles->wall] = MEIRO_ROLE_WALL;
    return true;
}

static bool take_named_walls(const meiro_grid *grid, const alphabet *all, meiro_roles *roles)
{
    for (size_t i = 0; i < all->count; i++) {
        const uint8_t byte = all->bytes[i];
        if (!meiro_symbol_is_named(meiro_grid_symbol(grid, byte), grid->in->wall))
            continue;
        roles->of[byte] = MEIRO_ROLE_WALL;
        roles->wall = grid->counts[byte] > grid->counts[roles->wall] ? byte : roles->wall;
    }
    return roles->wall || meiro_input_fail(grid->in, grid->rows[0].line,
                                           "the grid has none of the symbols that --wall names");
}

/* The role of a symbol that is not wall. */
static char role_of(const meiro_grid *grid, uint8_t byte)
{
    const meiro_custom custom = custom_of(grid, byte);
    const size_t count = grid->counts[byte];
    if (custom == MEIRO_AS_ROUTE || byte == '+')
        return MEIRO_ROLE_ROUTE;
    if (custom == MEIRO_AS_FLOOR || is_usually_floor(byte) ||
        meiro_grid_symbol(grid, byte) == MEIRO_LIGHT_SHADE)
        return MEIRO_ROLE_FLOOR;
    if (meiro_is_one_of(byte, "Xx") && grid->counts['X'] + grid->counts['x'] == 1)
        return 'X';
    const char mark = (char)(meiro_is_letter(byte) ? meiro_mark_of((char)byte, false) : 0);
    if (grid->in->wall && byte >= ' ' &&
        (!mark || (count > 1 && mark != MEIRO_START && mark != MEIRO_GOAL)))
        return MEIRO_ROLE_FLOOR;
    if (mark)
        return mark;
    const bool is_single = count == 1 && (meiro_is_digit(byte) || meiro_is_one_of(byte, "@$") ||
                                          (byte >= MEIRO_FIRST_OTHER && custom != MEIRO_AS_WALL));
    return is_single ? MEIRO_ROLE_FLOOR : MEIRO_ROLE_UNKNOWN;
}

static bool has_role(const meiro_roles *roles, char role)
{
    return memchr(roles->of, role, sizeof roles->of);
}

/* Gives the start or the goal, if it is lacking, to the first of `symbols` that comes just once. */
static void guess_end(const meiro_grid *grid, meiro_roles *roles, const char *symbols, char end)
{
    const uint8_t byte = find_single(grid, symbols);
    if (!byte || has_role(roles, end) || roles->of[byte] != MEIRO_ROLE_FLOOR)
        return;
    roles->of[byte] = end;
    meiro_notice *notice = grid->in->notice;
    *(end == MEIRO_START ? &notice->start_guessed : &notice->goal_guessed) = true;
}

/* In a layout for Pac-Man, P is the start, dots are food, and each G is a ghost. */
static void find_other_ends(const meiro_grid *grid, meiro_roles *roles)
{
    const bool one_dot = grid->counts['.'] == 1 && grid->counts[' '] + grid->counts['-'] > 1;
    if (roles->of['P'] == 'P' && grid->counts['P'] == 1 && !has_role(roles, MEIRO_START) &&
        (roles->wall != '#' || (one_dot && !has_role(roles, MEIRO_GOAL)))) {
        roles->of['P'] = MEIRO_START;
        if (roles->wall == '%' && grid->counts['.'] > 0 && grid->counts[' '] > 0)
            roles->of['G'] = MEIRO_ROLE_FLOOR;
        if (one_dot && !has_role(roles, MEIRO_GOAL))
            roles->of['.'] = MEIRO_GOAL;
    }
    const uint8_t cross = find_single(grid, "Xx");
    if (roles->of[cross] == 'X' && !has_role(roles, MEIRO_START) && !has_role(roles, MEIRO_GOAL)) {
        roles->of[cross] = MEIRO_ROLE_FLOOR;
        guess_end(grid, roles, "Xx", MEIRO_GOAL);
        guess_end(grid, roles, "Oo", MEIRO_START);
    }
    guess_end(grid, roles, find_single(grid, "39GgEe") ? "@2" : "@", MEIRO_START);
    guess_end(grid, roles, "$392", MEIRO_GOAL);
}

static bool reject_blank(const meiro_grid *grid)
{
    const meiro_grid_row *row = grid->rows;
    const uint8_t *blank;
    while (!(blank = memchr(grid->bytes + row->offset, ' ', row->length)))
        row++;
    return meiro_grid_reject(grid, row, (size_t)(blank - grid->bytes) - row->offset,
                             "is empty: fill it in, or say what is wall with --wall");
}

bool meiro_roles_find(const meiro_grid *grid, meiro_roles *roles)
{
    const alphabet all = alphabet_of(grid);
    /* Among 0 and 1, a blank is more likely a lost value than a third way to write a cell. */
    const bool has_holes = grid->counts[' '] > 0 && grid->counts['0'] > 1 &&
                           grid->counts['1'] > 1 && grid->layout.separator && !grid->in->wall;
    *roles = (meiro_roles){.of[' '] = MEIRO_ROLE_FLOOR};
    if (has_holes)
        return reject_blank(grid);
    if (!(grid->in->wall ? take_named_walls(grid, &all, roles) : find_wall(grid, &all, roles)))
        return false;
    for (size_t i = 0; i < all.count; i++)
        if (roles->of[all.bytes[i]] == MEIRO_ROLE_UNKNOWN)
            roles->of[all.bytes[i]] = role_of(grid, all.bytes[i]);
    if (grid->in->wall && meiro_symbol_is_named(' ', grid->in->wall))
        roles->of[' '] = MEIRO_ROLE_WALL;
    find_other_ends(grid, roles);
    return true;
}
