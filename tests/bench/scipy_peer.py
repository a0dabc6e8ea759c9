"""Times scipy on a cube of cells, leaving out the building of its graphs.

Usage: scipy_peer.py SIDE FILE, where FILE holds each cell's open faces as a byte.
Prints the milliseconds for a spanning tree of the whole grid, then for a search of
the maze, and then the steps to its farthest cell. Each is nan without scipy.
"""

import sys
import time

try:
    import numpy as np
    from numpy.typing import NDArray
    from scipy.sparse import csr_matrix
    from scipy.sparse.csgraph import breadth_first_order, minimum_spanning_tree
except ImportError:
    print("nan nan nan")
    sys.exit()

EAST, SOUTH, UP = 2, 4, 16


def graph(faces: NDArray[np.uint8], side: int) -> csr_matrix:
    """An edge of random weight for each face that is open to the east, south or up."""
    strides = {EAST: 1, SOUTH: side, UP: side * side}
    starts = [np.flatnonzero(faces & face).astype(np.int32) for face in strides]
    ends = [cells + stride for cells, stride in zip(starts, strides.values())]
    rows, columns = np.concatenate(starts), np.concatenate(ends)
    weights = 1 + np.random.default_rng(1).random(rows.size)
    return csr_matrix((weights, (rows, columns)), shape=(faces.size, faces.size))


def time_tree(side: int) -> float:
    faces = np.zeros((side, side, side), np.uint8)
    faces[:, :, :-1] |= EAST
    faces[:, :-1, :] |= SOUTH
    faces[:-1, :, :] |= UP
    grid = graph(faces.ravel(), side)
    began = time.perf_counter()
    minimum_spanning_tree(grid, overwrite=True)
    return 1000 * (time.perf_counter() - began)


def time_search(side: int, path: str) -> tuple[float, int]:
    maze = graph(np.fromfile(path, np.uint8), side)
    # Its quickest form: a directed search of a matrix that holds both directions.
    maze = maze + maze.T
    began = time.perf_counter()
    order, before = breadth_first_order(maze, 0)
    spent = 1000 * (time.perf_counter() - began)
    cell, steps = order[-1], 0
    while cell != 0:
        cell, steps = before[cell], steps + 1
    return spent, steps


if __name__ == "__main__":
    print(time_tree(int(sys.argv[1])), *time_search(int(sys.argv[1]), sys.argv[2]))
