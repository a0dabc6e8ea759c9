/* Sight, and the routes that rest on it. */
#include "game/travel.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>

static known_map blank_known_map(const meiro_maze *maze)
{
    known_map known;
    ck_assert(known_map_init(&known, maze, &(meiro_error){0}));
    return known;
}

/* The rule of sight, put another way: every walk that only ever nears the cell is unobstructed. */
static bool every_direct_walk_is_open(const meiro_maze *maze, meiro_point from, meiro_point to)
{
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const meiro_point way = meiro_dir_vector(dir);
        const int gain =
            way.x * (to.x - from.x) + way.y * (to.y - from.y) + way.z * (to.z - from.z);
        if (gain > 0 && (!meiro_maze_is_open(maze, meiro_maze_cell(maze, from), dir) ||
                         !every_direct_walk_is_open(maze, meiro_point_step(from, dir), to)))
            return false;
    }
    return true;
}

static bool should_see(const meiro_maze *maze, meiro_cell from, meiro_cell to)
{
    const meiro_point a = meiro_maze_point(maze, from), b = meiro_maze_point(maze, to);
    const bool straight = (a.x == b.x) + (a.y == b.y) + (a.z == b.z) >= 2;
    const bool near = abs(a.x - b.x) <= ROOM_SIGHT && abs(a.y - b.y) <= ROOM_SIGHT &&
                      abs(a.z - b.z) <= ROOM_SIGHT;
    return (straight || near) && every_direct_walk_is_open(maze, a, b);
}

START_TEST(a_visit_sees_just_what_the_rule_of_sight_allows)
{
    meiro_random random = {1};
    for (uint32_t round = 0; round < 120; round++) {
        meiro_maze *maze = mazes_scatter(mazes_random_size(9, &random), 100 - round % 40, &random);
        const meiro_cell eye = meiro_random_below(&random, maze->cells);
        known_map known = blank_known_map(maze);
        known_map_visit(&known, eye);
        uint32_t seen = 0;
        for (meiro_cell cell = 0; cell < maze->cells; cell++) {
            const bool expected = should_see(maze, eye, cell);
            seen += expected;
            if (known_map_has(&known, cell, KNOWN_SEEN) != expected ||
                line_of_sight(maze, cell, eye) != expected ||
                known_map_has(&known, cell, KNOWN_WALKED) != (cell == eye))
                ck_abort_msg("round %u: cell %u from %u", round, cell, eye);
        }
        ck_assert_uint_eq(known.seen, seen);
        known_map_free(&known);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(the_changes_alone_restore_a_known_map)
{
    meiro_random random = {2};
    meiro_maze *maze = mazes_generate((meiro_point){6, 6, 3}, 2);
    known_map known = blank_known_map(maze), loaded = blank_known_map(maze);
    for (int i = 0; i < 30; i++) {
        known_map_visit(&known, meiro_random_below(&random, maze->cells));
        known_map_set(&known, meiro_random_below(&random, 6), KNOWN_CHALKED, i % 2);
    }
    for (size_t i = 0; i < known.changes.count; i++)
        ck_assert(list_push(&loaded.changes, known.changes.items[i]));
    ck_assert(known_map_restore(&loaded));
    ck_assert_mem_eq(loaded.notes, known.notes, maze->cells);
    ck_assert_uint_eq(loaded.seen, known.seen);
    ck_assert(list_push(&loaded.changes, UINT32_MAX));
    ck_assert(!known_map_restore(&loaded));
    known_map_free(&known);
    known_map_free(&loaded);
    meiro_maze_free(maze);
}
END_TEST

static bool avoid_nothing(const void *context, meiro_cell cell)
{
    (void)context;
    (void)cell;
    return false;
}

static bool avoid_one(const void *context, meiro_cell cell)
{
    return cell == *(const meiro_cell *)context;
}

/* The maze as the player knows it: every way into an unseen cell is shut. */
static meiro_maze *seen_part(const known_map *known)
{
    meiro_maze *part = mazes_rock(known->maze->size);
    for (meiro_cell cell = 0; cell < part->cells; cell++)
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (meiro_maze_is_open(known->maze, cell, dir) &&
                known_map_has(known, cell, KNOWN_SEEN) &&
                known_map_has(known, meiro_maze_step(part, cell, dir), KNOWN_SEEN))
                meiro_maze_carve(part, cell, dir);
    return part;
}

/* Empties the route, and returns where it leads. */
static meiro_cell follow(const meiro_maze *maze, meiro_cell cell, list *route)
{
    while (route->count > 0) {
        const meiro_dir dir = (meiro_dir)list_pop(route);
        if (!meiro_maze_is_open(maze, cell, dir))
            ck_abort_msg("the route leaves cell %u by a way that is not known", cell);
        cell = meiro_maze_step(maze, cell, dir);
    }
    return cell;
}

START_TEST(travel_takes_the_shortest_way_among_seen_cells)
{
    meiro_random random = {(uint64_t)_i};
    meiro_maze *maze = mazes_scatter((meiro_point){7, 7, 3}, 55, &random);
    const meiro_cell from = meiro_random_below(&random, maze->cells);
    known_map known = blank_known_map(maze);
    known_map_visit(&known, from);
    for (int i = 0; i < 25; i++)
        known_map_visit(&known, meiro_random_below(&random, maze->cells));
    meiro_maze *part = seen_part(&known);
    int *distances = mazes_distances(part, from);
    travel_route route = {0};
    for (meiro_cell to = 0; to < maze->cells; to++) {
        const bool found = travel_to(&known, from, to, avoid_nothing, NULL, &route);
        ck_assert_int_eq(found, distances[to] > 0);
        ck_assert_uint_eq(route.steps.count, found ? distances[to] : 0);
        ck_assert_uint_eq(follow(part, from, &route.steps), found ? to : from);
    }
    travel_route_free(&route);
    free(distances);
    known_map_free(&known);
    meiro_maze_free(part);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(an_avoided_cell_is_gone_round_unless_it_is_the_destination)
{
    meiro_maze *maze = mazes_scatter((meiro_point){3, 2, 1}, 100, &(meiro_random){0});
    const meiro_cell middle = 1;
    known_map known = blank_known_map(maze);
    travel_route route = {0};
    known_map_visit(&known, 0);
    ck_assert(travel_to(&known, 0, 2, avoid_one, &middle, &route));
    ck_assert_uint_eq(route.steps.count, 4);
    ck_assert(travel_to(&known, 0, middle, avoid_one, &middle, &route));
    ck_assert_uint_eq(route.steps.count, 1);
    travel_route_free(&route);
    known_map_free(&known);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(exploring_walks_every_reachable_cell_by_known_ways)
{
    meiro_random random = {(uint64_t)_i};
    meiro_maze *maze = _i % 2 ? mazes_generate((meiro_point){6, 5, 3}, (uint64_t)_i)
                              : mazes_scatter((meiro_point){6, 5, 3}, 45, &random);
    meiro_cell here = meiro_random_below(&random, maze->cells);
    int *distances = mazes_distances(maze, here);
    known_map known = blank_known_map(maze);
    travel_route route = {0};
    known_map_visit(&known, here);
    while (travel_explore(&known, here, avoid_nothing, NULL, &route)) {
        meiro_maze *part = seen_part(&known);
        here = follow(part, here, &route.steps);
        known_map_visit(&known, here);
        meiro_maze_free(part);
    }
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        ck_assert_int_eq(known_map_has(&known, cell, KNOWN_WALKED), distances[cell] >= 0);
    travel_route_free(&route);
    free(distances);
    known_map_free(&known);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(the_way_on_follows_bends_and_ends_at_junctions_and_dead_ends)
{
    meiro_maze *maze = mazes_rock((meiro_point){3, 1, 2});
    meiro_dir onward = MEIRO_NORTH;
    meiro_maze_carve(maze, 0, MEIRO_EAST);
    ck_assert(!travel_onward(maze, 1, MEIRO_EAST, &onward));
    meiro_maze_carve(maze, 1, MEIRO_UP);
    ck_assert(travel_onward(maze, 1, MEIRO_EAST, &onward));
    ck_assert_int_eq(onward, MEIRO_UP);
    meiro_maze_carve(maze, 1, MEIRO_EAST);
    ck_assert(!travel_onward(maze, 1, MEIRO_EAST, &onward));
    meiro_maze_free(maze);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("known map", a_visit_sees_just_what_the_rule_of_sight_allows,
                            the_changes_alone_restore_a_known_map,
                            an_avoided_cell_is_gone_round_unless_it_is_the_destination,
                            the_way_on_follows_bends_and_ends_at_junctions_and_dead_ends);
    suite_add_loop(suite, travel_takes_the_shortest_way_among_seen_cells, 12);
    suite_add_loop(suite, exploring_walks_every_reachable_cell_by_known_ways, 12);
    return suite;
}
