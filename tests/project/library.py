"""library.py LIBRARY MAZE PICTURE: solves and draws a maze through the shared library."""
import ctypes as c
import sys

START, EAST, WEST, NO_CELL = b"S", 1, 3, 0xFFFFFFFF


class Point(c.Structure):
    _fields_ = [("x", c.c_int32), ("y", c.c_int32), ("z", c.c_int32)]


class Route(c.Structure):
    _fields_ = [("start", c.c_uint32), ("to", c.c_uint32), ("steps", c.c_uint32),
                ("dirs", c.POINTER(c.c_uint8))]


class Error(c.Structure):
    _fields_ = [("line", c.c_size_t), ("cancelled", c.c_bool), ("cause", c.c_char * 256)]


library = c.CDLL(sys.argv[1])


def function(name, result, *arguments):
    return c.CFUNCTYPE(result, *arguments)(("meiro_" + name, library))


pointer, cell = c.c_void_p, c.c_uint32
load = function("load", pointer, c.c_char_p, pointer, pointer, pointer)
save = function("save", c.c_bool, c.c_char_p, pointer, c.c_int, pointer, pointer, pointer)
solve = function("solve", c.c_bool, pointer, cell, cell, pointer, pointer, pointer)
find = function("maze_find", cell, pointer, c.c_char)
form_of_path = function("form_of_path", c.c_int, c.c_char_p)
# These three are inline in meiro.h.
cell_at = function("maze_cell", cell, pointer, Point)
step = function("maze_step", cell, pointer, cell, c.c_int)
is_open = function("maze_is_open", c.c_bool, pointer, cell, c.c_int)

error, route = Error(), Route()
assert not load(b"/no/such.maze", None, None, c.byref(error)) and error.cause
maze = load(sys.argv[2].encode(), None, None, c.byref(error))
assert maze, error.cause
assert function("dir_opposite", c.c_int, c.c_int)(EAST) == WEST

at = find(maze, START)
assert at == cell_at(maze, Point(0, 0, 0))
assert solve(maze, at, NO_CELL, c.byref(route), None, c.byref(error)), error.cause
for direction in route.dirs[:route.steps]:
    assert is_open(maze, at, direction)
    at = step(maze, at, direction)
assert at == route.to == find(maze, b"G")

picture = sys.argv[3].encode()
assert save(picture, maze, form_of_path(picture), None, None, c.byref(error)), error.cause
print(function("version", c.c_char_p)().decode(), "steps:", route.steps)
function("route_free", None, pointer)(c.byref(route))
function("maze_free", None, pointer)(maze)
