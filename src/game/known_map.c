#include "game/known_map.h"

#include "core/bounds.h"

#include <stdlib.h>

bool known_map_init(known_map *known, const meiro_maze *maze, meiro_error *error)
{
    *known = (known_map){.maze = maze, .notes = calloc(maze->cells, sizeof *known->notes)};
    return known->notes || meiro_fail_memory(error);
}

void known_map_free(known_map *known)
{
    free(known->notes);
    list_free(&known->changes);
    *known = (known_map){0};
}

static void apply(known_map *known, uint32_t change)
{
    const meiro_cell cell = change >> KNOWN_NOTE_BITS;
    known->seen -= known_map_has(known, cell, KNOWN_SEEN);
    known->notes[cell] = change & KNOWN_NOTE_MASK;
    known->seen += known_map_has(known, cell, KNOWN_SEEN);
}

meiro_cell known_map_changed_cell(const known_map *known, size_t change)
{
    return known->changes.items[change] >> KNOWN_NOTE_BITS;
}

bool known_map_restore(known_map *known)
{
    for (size_t i = 0; i < known->changes.count; i++) {
        if (known_map_changed_cell(known, i) >= known->maze->cells)
            return false;
        apply(known, known->changes.items[i]);
    }
    return true;
}

void known_map_set(known_map *known, meiro_cell cell, known_map_note note, bool on)
{
    const uint32_t change = cell << KNOWN_NOTE_BITS | (known->notes[cell] ^ (uint32_t)note);
    if (known_map_has(known, cell, note) == on)
        return;
    if (list_push(&known->changes, change))
        apply(known, change);
    else
        known->dropped++;
}

bool known_map_check(const known_map *known, uint32_t dropped, meiro_error *error)
{
    return known->dropped <= dropped ||
           meiro_fail(error, 0, "out of memory, so the map is missing something");
}

bool line_of_sight(const meiro_maze *maze, meiro_cell from, meiro_cell to)
{
    const meiro_point a = meiro_maze_point(maze, from), b = meiro_maze_point(maze, to);
    const meiro_point low = {meiro_min(a.x, b.x), meiro_min(a.y, b.y), meiro_min(a.z, b.z)};
    const meiro_point span = {abs(a.x - b.x), abs(a.y - b.y), abs(a.z - b.z)};
    const bool straight = (span.x > 0) + (span.y > 0) + (span.z > 0) <= 1;
    if (!straight && (span.x > ROOM_SIGHT || span.y > ROOM_SIGHT || span.z > ROOM_SIGHT))
        return false;
    for (int32_t z = 0; z <= span.z; z++) {
        for (int32_t y = 0; y <= span.y; y++) {
            meiro_cell cell = meiro_maze_cell(maze, (meiro_point){low.x, low.y + y, low.z + z});
            for (int32_t x = 0; x <= span.x; x++, cell++)
                if ((x < span.x && !meiro_maze_is_open(maze, cell, MEIRO_EAST)) ||
                    (y < span.y && !meiro_maze_is_open(maze, cell, MEIRO_SOUTH)) ||
                    (z < span.z && !meiro_maze_is_open(maze, cell, MEIRO_UP)))
                    return false;
        }
    }
    return true;
}

/* Spreads sight from `cell`, turning only to later directions so that each cell comes up once. */
static void spread(known_map *known, meiro_cell eye, meiro_cell cell, meiro_dir first,
                   meiro_faces barred)
{
    const meiro_maze *maze = known->maze;
    for (meiro_dir dir = first; dir <= MEIRO_DOWN; dir++) {
        const meiro_faces back = meiro_face(meiro_dir_opposite(dir));
        for (meiro_cell at = cell; maze->open[at] & meiro_face(dir) & ~barred;) {
            at = meiro_maze_step(maze, at, dir);
            if (cell != eye && !line_of_sight(maze, eye, at))
                break;
            known_map_set(known, at, KNOWN_SEEN, true);
            spread(known, eye, at, dir + 1, barred | back);
        }
    }
}

void known_map_visit(known_map *known, meiro_cell cell)
{
    known_map_set(known, cell, KNOWN_SEEN, true);
    known_map_set(known, cell, KNOWN_WALKED, true);
    spread(known, cell, cell, MEIRO_NORTH, 0);
}

meiro_faces known_map_unexplored(const known_map *known, meiro_cell cell)
{
    meiro_faces faces = 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (meiro_maze_is_open(known->maze, cell, dir) &&
            !known_map_has(known, meiro_maze_step(known->maze, cell, dir), KNOWN_SEEN))
            faces |= meiro_face(dir);
    return faces;
}
