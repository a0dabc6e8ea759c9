/* The parts that stand beside the scene, each drawn in an area that it is given. */
#ifndef MEIRO_UI_MAZE_PANELS_H
#define MEIRO_UI_MAZE_PANELS_H

#include "ui/widget/message_log.h"
#include "view/model_projection.h"

/* Takes rows off the bottom of an area, and returns them. */
rect panels_take_rows(rect *area, int rows);

/* Fills the first row of an area with a title and a dim note after it. Returns the other rows. */
rect panels_draw_heading(canvas *page, rect area, ink color, const char *title, const char *note);

/* The plain heading of a lone map: its level, how many there are, and where north is. */
void panels_draw_level_row(canvas *page, rect row, const slice *map);

/* The openings and, if that setting is on, the bearing. They take rows off the area's bottom. */
void panels_draw_facts(ui *app, rect *area, const meiro_maze *maze, pose player, bool bearing);

/* The same from the top of an area, which they leave as it is. */
void panels_list_facts(ui *app, rect area, const meiro_maze *maze, pose player);

void panels_draw_buttons(ui *app, rect row);

/* The latest messages, oldest first. A click opens them all. */
void panels_draw_log(ui *app, rect area, const message_log *messages);

/* The 3D map around the map's focus, in its area, turned as the eye is. A click opens it. */
void panels_draw_model(ui *app, slice map, pose player, const camera *eye, model_marks marks);

#endif
