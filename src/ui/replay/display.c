#include "ui/replay/display.h"

#include "ui/quest/painter.h"
#include "ui/walk/play.h"
#include "ui/widget/layout.h"
#include "view/quest/report.h"
#include "view/quest/warning.h"

void replay_display_init(replay_display *display, ui *app, const hint *hints)
{
    display->shown = (maze_display){.app = app,
                                    .view = &display->frame.view,
                                    .events = &display->frame.events,
                                    .hints = hints,
                                    .animate_events = true,
                                    .watched = true};
    display->board = (board_layout){0};
}

void replay_display_set(replay_display *display, const replay_game *game, const playback *playing)
{
    maze_display *shown = &display->shown;
    replay_game_frame(game, playing, &display->frame);
    motion_stop(&shown->move);
    shown->painter = game == &replay_quest ? &quest_painter : &walk_painter;
    shown->messages.fresh = false;
    if (game == &replay_quest) {
        const quest_view *view = &shown->view->quest;
        message_log_add(&shown->messages,
                        report_turn(view, shown->view->player, &shown->events->quest).text);
        shown->advice = warning_line(view);
        return;
    }
    for (int i = 0; i < shown->events->count; i++)
        message_log_add(&shown->messages,
                        game->type->event_text(shown->view, shown->events, i).text);
}

static void draw_board(ui *app, replay_display *display, const board_scene *picture,
                       diamond_point focus)
{
    const maze_display *shown = &display->shown;
    canvas *page = &app->page;
    const int message_rows = layout_message_rows(app), rows = page->rows - 2 - message_rows;
    board_fit(&display->board, (rect){0, 0, page->cols, rows}, focus ? focus : DIAMOND_CENTRE,
              true);
    board_draw(page, &display->board, picture);
    layout_draw_message(app, (rect){0, rows, page->cols, message_rows}, INK_BOLD,
                        message_log_now(&shown->messages));
    canvas_text(page, 0, page->rows - 2, page->cols, INK_DIM, shown->caption.text);
    hints_draw_below(app, shown->hints);
}

static void draw_diamond(ui *app, replay_display *display)
{
    const replay_frame *frame = &display->frame;
    const board_trail *trail = &frame->trail;
    board_scene picture = {.board = &frame->view.diamond.board};
    const diamond_point landed = trail->count ? trail->points[trail->count - 1] : DIAMOND_NOWHERE;
    if (picture.board->at[landed] != DIAMOND_NOBODY)
        picture.trails[picture.board->at[landed]] = *trail;
    draw_board(app, display, &picture, landed);
}

void replay_display_draw(ui *app, void *state)
{
    replay_display *display = state;
    const game_view *view = &display->frame.view;
    const shrine *puzzle = &view->quest.puzzle;
    if (view->type == replay_diamond.type) {
        draw_diamond(app, display);
    } else if (view->type == replay_quest.type && puzzle->made > 0 &&
               quest_view_has_puzzle(&view->quest)) {
        const board_scene picture = {
            .board = &puzzle->board, .marked = puzzle->marked, .target = puzzle->target};
        draw_board(app, display, &picture, puzzle->marked);
    } else {
        const screen maze = display_screen(&display->shown);
        maze.draw(app, maze.state);
    }
}
