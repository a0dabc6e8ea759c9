/* Where the terminal's cursor is and what it writes in, and the shortest codes to change those. */
#ifndef MEIRO_TERM_PEN_H
#define MEIRO_TERM_PEN_H

#include "view/canvas.h"

/* In place of a colour: any will do. */
#define PEN_ANY UINT32_MAX

/* Clears a screen that is `cols` wide, and hides the cursor. Nothing else works before this. */
void pen_clear(int cols);

/* Whether inks have their colours, and whether they are `unshaded`, as paint_show has it. */
void pen_configure(bool color, bool unshaded);

/* Whether a cell looks like one that was erased. */
bool pen_is_blank(canvas_cell cell);

/* Changes to the ink of a cell that is not in INK_PAINTED. */
void pen_choose(canvas_cell cell);

/* Changes to colours that terminfo_color_number gave. */
void pen_choose_colors(cell_colors numbers);

/* Writes a character, `cols` wide, at the cursor. */
void pen_put(uint32_t glyph, int cols);

/* `row` is what the terminal shows in row `y`. A few of its cells may be written again. */
void pen_move(int x, int y, const canvas_cell *row);

#endif
