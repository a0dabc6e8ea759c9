/* Another player, as seen in a race. */
#include "view/corridor.h"
#include "view/runner.h"

static canvas runner_picture(int style, int rows, int orientation, int badge)
{
    const settings look = picture_look(style);
    meiro_maze *maze = corridor(2);
    scene view = down(maze, &look);
    runner_art drawn;
    runner_draw(&drawn, &view.eye, meiro_orientation_at(orientation), badge);
    view.sprites = &(sprite){&drawn.picture, vector_of(meiro_maze_point(maze, ahead(maze, 1))),
                             INK_CYAN, LAYER_CREATURES, false};
    view.sprite_count = 1;
    const canvas page = picture_of(view, rows);
    meiro_maze_free(maze);
    return page;
}

START_TEST(every_way_of_being_turned_and_every_number_looks_different)
{
    const int style = _i % 2 ? STYLE_SOLID : STYLE_ASCII, rows = _i / 2 ? 45 : USUAL_ROWS;
    for (int one = 0; one < MEIRO_ORIENTATIONS; one++) {
        for (int other = 0; other < one; other++)
            picture_compare(runner_picture(style, rows, one, 1),
                            runner_picture(style, rows, other, 1), false, "turned");
        for (int badge = 1; badge < 4; badge++)
            picture_compare(runner_picture(style, rows, one, badge),
                            runner_picture(style, rows, one, badge + 1), false, "numbered");
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("runner");
    suite_add_loop(suite, every_way_of_being_turned_and_every_number_looks_different, 4);
    return suite;
}
