#include "format/maz.h"

#include "format/notice.h"
#include "format/start_goal.h"

#include <string.h>

/* The file's bits are in the order of meiro_dir. */
enum { SIDE = 16, BYTES = SIDE * SIDE, ALL_WALLS = 15 };

bool meiro_maz_begins(const meiro_input *in)
{
    for (size_t i = 0; i < in->end; i++)
        if ((unsigned char)in->buffer[i] > ALL_WALLS)
            return false;
    /* Tabs and line ends are in that range too, and alone they are an empty text. */
    return in->at_end_of_file && strspn(in->buffer, "\t\n\r") < in->end;
}

bool meiro_maz_read(meiro_builder *builder)
{
    meiro_input *in = builder->in;
    if (in->end != BYTES)
        return meiro_input_fail(in, 0, "a micromouse .maz has %d bytes, and this has %zu", BYTES,
                                in->end);
    for (int from_south = SIDE - 1; from_south >= 0; from_south--) {
        meiro_faces *claims = meiro_builder_add_row(builder, SIDE);
        if (!claims)
            return false;
        for (int x = 0; x < SIDE; x++)
            claims[x] = (meiro_faces)(in->buffer[x * SIDE + from_south] ^ ALL_WALLS);
    }
    if (!meiro_builder_finish(builder))
        return false;
    if (builder->gaps.count > 0)
        meiro_notice_add(in->notice, "closed the gaps in the outer wall");
    return meiro_start_goal_of_micromouse(builder);
}
