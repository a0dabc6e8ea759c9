/* Reads a mask: a silhouette, which no reader of mazes would take for what it shows, or a maze. */
#include "core/bounds.h"
#include "format/png/bitmap.h"
#include "format/silhouette_text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A file is read more than once, so one from a pipe is copied first, up to this many MiB. */
enum { MOST_PIPED_MIB = 256 };

/* The most cells to suggest for a picture whose pixels are no grid of cells. */
enum { MOST_SUGGESTED_CELLS = 64 * 64 };

typedef struct source {
    FILE *file;
    off_t start;
    const char *wall; /* or NULL */
    const meiro_progress *progress;
    meiro_error error;
    meiro_notice notice;
    bool is_picture;
} source;

/* Close the input whatever this returns. */
static bool open_input(source *from, meiro_input *in)
{
    fseeko(from->file, from->start, SEEK_SET);
    return meiro_input_open(in, from->file, &from->notice, from->progress, &from->error);
}

/* Ink is what is nearer to the darkest pixel than to the lightest, so it may be of any colour. */
static bool take_ink(meiro_bitmap *bitmap, meiro_silhouette *drawing, meiro_error *error)
{
    const size_t count = (size_t)bitmap->width * (size_t)bitmap->height;
    bool is_used[MEIRO_COLOURS] = {0};
    for (size_t i = 0; i < count; i++)
        is_used[bitmap->pixels[i]] = true;
    int lightness[MEIRO_COLOURS], darkest = UINT8_MAX, lightest = 0;
    for (int pixel = 0; pixel < MEIRO_COLOURS; pixel++) {
        lightness[pixel] = meiro_lightness(meiro_colour_at((uint8_t)pixel));
        darkest = is_used[pixel] ? meiro_min(darkest, lightness[pixel]) : darkest;
        lightest = is_used[pixel] ? meiro_max(lightest, lightness[pixel]) : lightest;
    }
    if (darkest == UINT8_MAX)
        return meiro_fail(error, 0, "the picture is all white or clear: give the shape a colour");
    for (size_t i = 0; i < count; i++)
        bitmap->pixels[i] = 2 * lightness[bitmap->pixels[i]] <= darkest + lightest;
    *drawing = (meiro_silhouette){bitmap->width, bitmap->height, bitmap->pixels};
    bitmap->pixels = NULL;
    return true;
}

static bool read_picture(meiro_input *in, meiro_silhouette *drawing)
{
    meiro_bitmap bitmap;
    /* A sheet that meiro wrote is a maze, and never a silhouette. */
    const bool ok =
        meiro_bitmap_read(&bitmap, in) && (*bitmap.grid || take_ink(&bitmap, drawing, in->error));
    meiro_bitmap_free(&bitmap);
    return ok;
}

/* Measures a text, and then reads it again into `drawing`. */
static bool read_text(source *from, meiro_input *in, meiro_silhouette *drawing)
{
    meiro_silhouette_scan(drawing, in);
    if (drawing->width > 0) {
        drawing->ink = calloc((size_t)drawing->width, (size_t)drawing->height);
        if (!drawing->ink)
            return meiro_fail_memory(&from->error);
        meiro_input_close(in);
        if (!open_input(from, in))
            return false;
        meiro_silhouette_scan(drawing, in);
    }
    /* What is wrong with a file that is not text is for the readers of mazes to say. */
    return !from->error.cancelled;
}

/* Leaves the width 0 unless the file may be a silhouette: a picture, or a text of one symbol and
 * spaces. */
static bool read_drawing(source *from, meiro_silhouette *drawing)
{
    meiro_input in;
    bool ok = open_input(from, &in);
    from->is_picture = ok && meiro_bitmap_begins(&in);
    ok = ok && (from->is_picture ? read_picture(&in, drawing) : read_text(from, &in, drawing));
    meiro_input_close(&in);
    return ok;
}

/* Trims the drawing, and sets *is_shape to whether its ink is the shape or the wall around it. */
static bool judge(source *from, meiro_silhouette *drawing, bool *is_shape)
{
    *is_shape = from->wall && (from->is_picture ? strcmp(from->wall, "light") == 0
                                                : strchr(from->wall, ' ') != NULL);
    if (from->wall && !*is_shape)
        return true;
    meiro_silhouette_trim(drawing, from->is_picture);
    if (!from->is_picture)
        meiro_silhouette_drop_spacing(drawing);
    return from->wall || meiro_silhouette_judge(drawing, is_shape, from->progress, &from->error);
}

static meiro_maze *read_maze(source *from)
{
    fseeko(from->file, from->start, SEEK_SET);
    return meiro_read_with(from->file, &(meiro_read_options){from->wall}, &from->notice,
                           from->progress, &from->error);
}

/* The straight edges of a plain shape can pass for the thin walls of a few large cells. */
static bool has_thin_walls(const source *from, const meiro_maze *maze)
{
    enum { FEWEST_A_SIDE = 4 };
    return from->is_picture && !from->notice.in_blocks && maze->size.x >= FEWEST_A_SIDE &&
           maze->size.y >= FEWEST_A_SIDE;
}

static meiro_point shrunk(meiro_point size)
{
    const int32_t longest = meiro_max(size.x, size.y);
    meiro_point less = size;
    for (int32_t side = longest; less.x * less.y > MOST_SUGGESTED_CELLS; side--)
        less = (meiro_point){meiro_max(1, (size.x * side + longest / 2) / longest),
                             meiro_max(1, (size.y * side + longest / 2) / longest), 1};
    return less;
}

/* Makes the ink of a picture its shape, whether that was dark, light or only outlined. */
static bool ink_the_shape(source *from, meiro_silhouette *drawing, bool is_shape)
{
    if (!is_shape) {
        meiro_silhouette_invert(drawing);
        meiro_silhouette_trim(drawing, true);
    }
    return meiro_silhouette_fill_outline(drawing, from->progress, &from->error);
}

/* Takes the file as a maze if it is one, and otherwise as the drawing. */
static meiro_maze *interpret(source *from, meiro_silhouette *drawing, meiro_point *size)
{
    bool is_shape = false;
    if (drawing->width > 0 && !judge(from, drawing, &is_shape))
        return NULL;
    /* The readers of mazes could take the ragged top of a text for its title. */
    const bool may_be_maze = drawing->width == 0 || from->is_picture ||
                             (!is_shape && meiro_silhouette_is_framed(drawing));
    meiro_maze *mask = may_be_maze ? read_maze(from) : NULL;
    if (mask && (drawing->width == 0 || has_thin_walls(from, mask) ||
                 (!is_shape && from->notice.in_blocks))) {
        *size = mask->size;
        return mask;
    }
    meiro_maze_free(mask);
    if (drawing->width == 0 || from->error.cancelled)
        return NULL;
    const bool finds_shape = from->is_picture && !from->wall;
    if (finds_shape && !ink_the_shape(from, drawing, is_shape))
        return NULL;
    mask = meiro_silhouette_mask(drawing, is_shape || finds_shape, from->progress, &from->error);
    if (mask)
        *size = from->is_picture ? shrunk(mask->size) : mask->size;
    return mask;
}

/* A temporary file with the rest of a stream in it. NULL on failure. */
static FILE *copy_of(FILE *in, meiro_error *error)
{
    FILE *copy = tmpfile();
    char bytes[BUFSIZ];
    size_t total = 0;
    bool ok = copy != NULL;
    for (size_t count; ok && (count = fread(bytes, 1, sizeof bytes, in)) > 0;)
        ok = (total += count) <= (size_t)MOST_PIPED_MIB << 20 && fwrite(bytes, count, 1, copy) == 1;
    if (ok && !ferror(in) && fflush(copy) == 0)
        return copy;
    if (total > (size_t)MOST_PIPED_MIB << 20)
        meiro_fail(error, 0, "the mask is too large: the limit from a pipe is %d MiB",
                   MOST_PIPED_MIB);
    else
        meiro_fail(error, 0, "cannot read: %s", strerror(errno));
    if (copy)
        fclose(copy);
    return NULL;
}

meiro_maze *meiro_read_mask(FILE *in, const meiro_read_options *options, meiro_point *size,
                            const meiro_progress *progress, meiro_error *error)
{
    source from = {.file = in,
                   .start = ftello(in),
                   .wall = options ? options->wall : NULL,
                   .progress = progress};
    if (from.start < 0) {
        from.start = 0;
        from.file = copy_of(in, &from.error);
    }
    meiro_silhouette drawing = {0};
    meiro_maze *mask =
        from.file && read_drawing(&from, &drawing) ? interpret(&from, &drawing, size) : NULL;
    free(drawing.ink);
    if (from.file && from.file != in)
        fclose(from.file);
    if (!mask)
        *error = from.error;
    return mask;
}
