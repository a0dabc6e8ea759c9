#include "cli/commands.h"
#include "cli/maze_io.h"
#include "view/scene.h"

#include <wchar.h>

static bool choose_pose(const request *asked, const meiro_maze *maze, pose *eye)
{
    meiro_cell cell = meiro_maze_find(maze, MEIRO_START);
    if (request_has(asked, OPTION_AT) && !maze_io_locate(maze, OPTION_AT, asked->at, &cell))
        return false;
    *eye = pose_start(maze, cell);
    if (request_has(asked, OPTION_FACING))
        eye->orientation =
            pose_face((meiro_orientation){MEIRO_NORTH, MEIRO_UP}, asked->facing, true);
    if (request_has(asked, OPTION_TOP))
        eye->orientation.top = asked->top;
    if (meiro_orientation_valid(eye->orientation))
        return true;
    report_refusal("--top %s is not at a right angle to facing %s", meiro_dir_name(asked->top),
                   meiro_dir_name(eye->orientation.facing));
    return false;
}

static void print_canvas(const canvas *page)
{
    for (int y = 0; y < page->rows; y++) {
        int end = page->cols;
        while (end > 0 && canvas_at(page, end - 1, y).glyph == ' ')
            end--;
        for (int x = 0; x < end; x++)
            printf("%lc", (wint_t)canvas_at(page, x, y).glyph);
        putchar('\n');
    }
}

static exit_status view(const request *asked, const meiro_maze *maze, settings look)
{
    pose eye;
    canvas page = {0};
    if (!choose_pose(asked, maze, &eye))
        return STATUS_FAILED;
    if (!canvas_reset(&page, (asked->rows - 1) / 2 * 4 + 1, asked->rows))
        return report_refusal("out of memory");
    /* The picture is printed as plain text, with no colours. */
    if (wcwidth(L'\u2800') != 1 || look.value[SETTING_STYLE] == STYLE_SOLID)
        look.value[SETTING_STYLE] = STYLE_ASCII;
    scene_draw(&page, scene_fit(canvas_area(&page)),
               &(scene){.maze = maze, .eye = camera_at(maze, eye), .look = &look});
    report_progress_end();
    print_canvas(&page);
    canvas_free(&page);
    return STATUS_DONE;
}

exit_status command_view(const request *asked)
{
    config chosen;
    meiro_maze *maze = request_config(asked, &chosen) ? maze_io_read_playable(asked) : NULL;
    const exit_status status = maze ? view(asked, maze, chosen.settings) : STATUS_FAILED;
    meiro_maze_free(maze);
    return status;
}
