/* Reads a mask: a silhouette, which no reader of mazes would take for what it shows, or a maze. */
#include "core/bounds.h"
#include "format/format.h"
#include "format/input.h"
#include "format/silhouette.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A file is read more than once, so one from a pipe is copied first, up to this many MiB. */
enum { MOST_PIPED_MIB = 256 };

/* The most bytes of a character in UTF-8. */
enum { SYMBOL_BYTES = 4 };

typedef struct source {
    FILE *file;
    off_t start;
    const meiro_progress *progress;
    meiro_error *error;
    meiro_notice unused;
} source;

/* Close the input whatever this returns. */
static bool open_input(source *from, meiro_input *in)
{
    fseeko(from->file, from->start, SEEK_SET);
    return meiro_input_open(in, from->file, &from->unused, from->progress, from->error);
}

/*
 * Returns the columns of a line that has only spaces and `symbol`, or else -1. An empty `symbol`
 * becomes the first character that is found. Unless `ink` is NULL, the symbols are set in it.
 */
static int32_t scan_line(const char *text, char symbol[SYMBOL_BYTES + 1], uint8_t *ink)
{
    int32_t x = 0;
    for (; *text; x++) {
        if (*text == ' ') {
            text++;
            continue;
        }
        size_t length = 1;
        while (length < SYMBOL_BYTES && (text[length] & 0xc0) == 0x80)
            length++;
        if (!*symbol && (unsigned char)*text > ' ')
            memcpy(symbol, text, length);
        if (symbol[length] || memcmp(symbol, text, length) != 0)
            return -1;
        if (ink)
            ink[x] = 1;
        text += length;
    }
    return x;
}

/*
 * Measures a drawing that has no `ink`, and fills in one that has. Its width becomes 0 if the text
 * is not of one symbol and spaces, or is larger than a maze.
 */
static bool scan_text(source *from, meiro_silhouette *drawing)
{
    char symbol[SYMBOL_BYTES + 1] = "";
    meiro_input in;
    const bool opened = open_input(from, &in);
    for (int32_t y = 0; opened && meiro_input_next(&in); y++) {
        const int32_t width = scan_line(in.text, symbol, NULL);
        /* The file may have grown since it was measured. */
        const int32_t most_x = drawing->ink ? drawing->width : MEIRO_MAX_SIDE;
        const int32_t most_y = drawing->ink ? drawing->height : MEIRO_MAX_SIDE;
        if (width < 0 || width > most_x || y >= most_y) {
            drawing->width = 0;
            break;
        }
        if (drawing->ink)
            scan_line(in.text, symbol, &drawing->ink[(size_t)y * (size_t)drawing->width]);
        drawing->width = meiro_max(drawing->width, width);
        drawing->height = meiro_max(drawing->height, y + 1);
    }
    /* What is wrong with a file that is not text is for the readers of mazes to say. */
    const bool failed = !opened || in.failed;
    meiro_input_close(&in);
    if (failed)
        drawing->width = 0;
    return !failed || !from->error->cancelled;
}

/* People often put a space after each symbol, to make a drawing as wide as it is high. */
static void drop_spacing(meiro_silhouette *drawing)
{
    const size_t width = (size_t)drawing->width, cells = width * (size_t)drawing->height;
    for (size_t row = 0; row < cells; row += width)
        for (size_t x = 1; x < width; x += 2)
            if (drawing->ink[row + x])
                return;
    uint8_t *to = drawing->ink;
    for (size_t row = 0; row < cells; row += width)
        for (size_t x = 0; x < width; x += 2)
            *to++ = drawing->ink[row + x];
    drawing->width = (drawing->width + 1) / 2;
}

/* Leaves the width 0 unless the text is of one symbol and spaces. */
static bool read_text(source *from, meiro_silhouette *drawing)
{
    if (!scan_text(from, drawing))
        return false;
    if (drawing->width == 0)
        return true;
    drawing->ink = calloc((size_t)drawing->width, (size_t)drawing->height);
    if (!drawing->ink)
        return meiro_fail_memory(from->error);
    if (!scan_text(from, drawing))
        return false;
    meiro_silhouette_trim(drawing, false);
    drop_spacing(drawing);
    return true;
}

static meiro_maze *read_maze(source *from, meiro_notice *notice)
{
    fseeko(from->file, from->start, SEEK_SET);
    return meiro_read(from->file, notice, from->progress, from->error);
}

static meiro_maze *read_any(source *from)
{
    meiro_silhouette drawing = {0};
    bool is_shape = false;
    meiro_maze *mask = NULL;
    if (read_text(from, &drawing) &&
        (drawing.width == 0 ||
         meiro_silhouette_judge(&drawing, &is_shape, from->progress, from->error))) {
        mask = is_shape ? NULL : read_maze(from, NULL);
        if (!mask && drawing.width > 0 && (is_shape || !from->error->cancelled))
            mask = meiro_silhouette_mask(&drawing, is_shape, from->progress, from->error);
    }
    free(drawing.ink);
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

meiro_maze *meiro_read_mask(FILE *in, const meiro_progress *progress, meiro_error *error)
{
    meiro_error why;
    source from = {.file = in, .start = ftello(in), .progress = progress, .error = &why};
    if (from.start < 0) {
        from.start = 0;
        from.file = copy_of(in, &why);
    }
    meiro_maze *mask = from.file ? read_any(&from) : NULL;
    if (from.file && from.file != in)
        fclose(from.file);
    if (!mask)
        *error = why;
    return mask;
}
