#include "game/atlas.h"

#include "core/bounds.h"

#include <stdlib.h>

bool atlas_init(atlas *known, const meiro_maze *maze, meiro_error *error)
{
    *known = (atlas){.maze = maze, .notes = calloc(maze->cells, sizeof *known->notes)};
    return known->notes || meiro_fail_memory(error);
}

void atlas_free(atlas *known)
{
    free(known->notes);
    list_free(&known->changes);
    *known = (atlas){0};
}

static void apply(atlas *known, uint32_t change)
{
    const meiro_cell cell = change >> ATLAS_NOTE_BITS;
    known->seen -= atlas_has(known, cell, ATLAS_SEEN);
    known->notes[cell] = change & ATLAS_NOTE_MASK;
    known->seen += atlas_has(known, cell, ATLAS_SEEN);
}

meiro_cell atlas_changed_cell(const atlas *known, size_t change)
{
    return known->changes.items[change] >> ATLAS_NOTE_BITS;
}

bool atlas_restore(atlas *known)
{
    for (size_t i = 0; i < known->changes.count; i++) {
        if (atlas_changed_cell(known, i) >= known->maze->cells)
            return false;
        apply(known, known->changes.items[i]);
    }
    return true;
}

void atlas_set(atlas *known, meiro_cell cell, atlas_note note, bool on)
{
    const uint32_t change = cell << ATLAS_NOTE_BITS | (known->notes[cell] ^ (uint32_t)note);
    if (atlas_has(known, cell, note) != on && list_push(&known->changes, change))
        apply(known, change);
}

bool atlas_in_sight(const meiro_maze *maze, meiro_cell from, meiro_cell to)
{
    const meiro_point a = meiro_maze_point(maze, from), b = meiro_maze_point(maze, to);
    const meiro_point low = {meiro_min(a.x, b.x), meiro_min(a.y, b.y), meiro_min(a.z, b.z)};
    const meiro_point span = {abs(a.x - b.x), abs(a.y - b.y), abs(a.z - b.z)};
    const bool straight = (span.x > 0) + (span.y > 0) + (span.z > 0) <= 1;
    if (!straight &&
        (span.x > ATLAS_ROOM_SIGHT || span.y > ATLAS_ROOM_SIGHT || span.z > ATLAS_ROOM_SIGHT))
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
static void spread(atlas *known, meiro_cell eye, meiro_cell cell, meiro_dir first,
                   meiro_faces barred)
{
    const meiro_maze *maze = known->maze;
    for (meiro_dir dir = first; dir <= MEIRO_DOWN; dir++) {
        const meiro_faces back = meiro_face(meiro_dir_opposite(dir));
        for (meiro_cell at = cell; maze->open[at] & meiro_face(dir) & ~barred;) {
            at = meiro_maze_step(maze, at, dir);
            if (cell != eye && !atlas_in_sight(maze, eye, at))
                break;
            atlas_set(known, at, ATLAS_SEEN, true);
            spread(known, eye, at, dir + 1, barred | back);
        }
    }
}

void atlas_visit(atlas *known, meiro_cell cell)
{
    atlas_set(known, cell, ATLAS_SEEN, true);
    atlas_set(known, cell, ATLAS_WALKED, true);
    spread(known, cell, cell, MEIRO_NORTH, 0);
}

meiro_faces atlas_unexplored(const atlas *known, meiro_cell cell)
{
    meiro_faces faces = 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (meiro_maze_is_open(known->maze, cell, dir) &&
            !atlas_has(known, meiro_maze_step(known->maze, cell, dir), ATLAS_SEEN))
            faces |= meiro_face(dir);
    return faces;
}
