#include "support/player.h"

#include "core/solve.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

pty *player_start(const char *drawing, pty_options options)
{
    static const char script[] =
        "cd && printf %s \"$1\" >maze && shift && exec \"$0\" play maze \"$@\"";
    const char *argv[24] = {"sh", "-c", script, getenv("MEIRO"), drawing};
    for (size_t i = 0, used = 5; options.args && options.args[i]; i++) {
        ck_assert_uint_lt(used + 1, sizeof argv / sizeof argv[0]);
        argv[used++] = options.args[i];
    }
    options.argv = argv;
    return pty_idle(pty_start(options));
}

/* What follows the last such label, since the map's heading has a "Z:" too. */
static const char *field(const char *screen, const char *label)
{
    const char *last = NULL;
    for (const char *at = strstr(screen, label); at; at = strstr(at + 1, label))
        last = at;
    if (!last)
        ck_abort_msg("no \"%s\" on\n%.3500s", label, screen);
    return last + strlen(label);
}

static int32_t number_field(const char *screen, const char *label)
{
    return (int32_t)strtol(field(screen, label), NULL, 10);
}

static meiro_dir dir_field(const char *screen, const char *label)
{
    const char *text = field(screen, label);
    char name[8];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(text, " \n"), text);
    meiro_dir dir = MEIRO_NORTH;
    ck_assert_msg(meiro_dir_parse(name, &dir), "no direction after %s on\n%.3500s", label, screen);
    return dir;
}

player_status player_read(pty *t)
{
    const char *screen = pty_screen(t);
    return (player_status){
        {number_field(screen, "X:"), number_field(screen, " Y:"), number_field(screen, " Z:")},
        {dir_field(screen, "Facing:"), dir_field(screen, "Top:")},
        (uint32_t)number_field(screen, "Steps:")};
}

const char *player_line(pty *t)
{
    static char line[96];
    const player_status now = player_read(t);
    snprintf(line, sizeof line, "X:%d Y:%d Z:%d  Facing:%s  Top:%s  Steps:%u", now.at.x, now.at.y,
             now.at.z, meiro_dir_name(now.orientation.facing), meiro_dir_name(now.orientation.top),
             now.steps);
    return line;
}

void player_face(pty *t, meiro_dir dir)
{
    static const char *const keys[MEIRO_DIRS] = {[MEIRO_RIGHT] = "d",
                                                 [MEIRO_BACK] = "x",
                                                 [MEIRO_LEFT] = "a",
                                                 [MEIRO_ABOVE] = "r",
                                                 [MEIRO_BELOW] = "f"};
    const meiro_side side = meiro_orientation_side(player_read(t).orientation, dir);
    if (side != MEIRO_FRONT)
        pty_keys(t, keys[side]);
    ck_assert_msg(player_read(t).orientation.facing == dir, "not facing %s on\n%.3500s",
                  meiro_dir_name(dir), pty_screen(t));
}

void player_step(pty *t, meiro_dir dir)
{
    const player_status before = player_read(t);
    player_face(t, dir);
    pty_keys(t, "w");
    if (pty_shows(t, "You reached the goal") && !pty_shows(t, "Steps:"))
        return; /* On a small screen the ending covers the status. */
    const player_status now = player_read(t);
    ck_assert_msg(meiro_point_equal(now.at, meiro_point_step(before.at, dir)) &&
                      now.steps == before.steps + 1,
                  "no step %s from %d,%d,%d on\n%.3500s", meiro_dir_name(dir), before.at.x,
                  before.at.y, before.at.z, pty_screen(t));
}

uint32_t player_walk(pty *t, const meiro_maze *maze, meiro_cell to, uint32_t most)
{
    meiro_route route;
    meiro_error error;
    ck_assert(
        meiro_solve(maze, meiro_maze_cell(maze, player_read(t).at), to, &route, NULL, &error));
    ck_assert_msg(route.to != MEIRO_NO_CELL, "no route from %s", player_line(t));
    const uint32_t steps = route.steps < most ? route.steps : most;
    for (uint32_t i = 0; i < steps; i++)
        player_step(t, (meiro_dir)route.dirs[i]);
    meiro_route_free(&route);
    return steps;
}

uint32_t player_win(pty *t, const meiro_maze *maze)
{
    const uint32_t steps = player_walk(t, maze, MEIRO_NO_CELL, UINT32_MAX);
    pty_expect(t, "You reached the goal");
    return steps;
}

meiro_point player_find(pty *t, const char *text)
{
    int x = 0, y = 0;
    ck_assert_msg(pty_find(t, text, &x, &y), "no \"%s\" on\n%.3500s", text, pty_screen(t));
    return (meiro_point){x, y, 0};
}

void player_click(pty *t, const char *text)
{
    const meiro_point at = player_find(t, text);
    pty_click(t, at.x, at.y);
}

const char *player_write(const char *home, const char *name, const char *text)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", home, name);
    for (char *slash = path + strlen(home); (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(path, 0700); /* It may be there already; if it cannot be made, fopen fails. */
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    ck_assert_msg(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
    return path;
}
