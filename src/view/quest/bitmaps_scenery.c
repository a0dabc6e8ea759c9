#include "view/quest/bitmaps.h"

/* clang-format off */
const bitmap bitmap_cave = {12, true,
    ".........mmm"
    "......mmmlll"
    "....mmllllmm"
    "...mlllmmmdd"
    "..mllmmddkwk"
    "..mlmmdwkkwk"
    ".mllmdkwkkkk"
    ".mlmmdkkkkkk"
    ".mlmdkkkkkkk"
    "mllmdkkkkkkk"
    "mlmmdkkYkYkk"
    "mlmdkkkkkkkk"
    "mlmdkkkkkkkk"
    "mmmdkkkkkkkk"
    "mlmdkkkkkkkk"
    "mlmdkkkkkkkk"
    "mmmdkkkwkkkk"
    "dmmdkkwwwkkk"
    "dddddkwkwkkk"};

const bitmap bitmap_door = {11, true,
    "mmmmmmmmmmm"
    "m...m...m.."
    "m...m...m.."
    "m...m...m.."
    "m...m...m.."
    "mmmmmmmmmmm"
    "m...m...m.."
    "m...m...m.l"
    "m...m...ml."
    "m...m...ml."
    "m...m..yyyy"
    "m...m..yuuK"
    "m...m..yuuK"
    "m...m..yuuu"
    "m...m..uuuu"
    "m...m...m.."
    "mmmmmmmmmmm"
    "m...m...m.."
    "m...m...m.."
    "m...m...m.."
    "m...m...m.."
    "l...l...l.."};

const bitmap bitmap_seal = {9, true,
    "lm......."
    ".ml......"
    "..lm....."
    "...ml...."
    "....lm..."
    ".....xxxx"
    ".....xfff"
    ".....xffK"
    ".....xffK"
    ".....xxxx"
    "....lm..."
    "...ml...."
    "..lm....."
    ".ml......"};

const bitmap bitmap_shrine = {11, true,
    "..........y"
    ".........xx"
    ".......xxff"
    "x...xxxffff"
    "xxxxfffffff"
    ".zzzzzzzzzz"
    "...wl......"
    "...wl......"
    "...wl.....c"
    "...wl....cW"
    "...wl...cWW"
    "...wl....cW"
    "...wl.....c"
    "...wl......"
    "...wl......"
    "...wl....uu"
    "..wwllllllu"
    ".llllllllll"
    "mmmmmmmmmmm"};

const bitmap bitmap_trunk = {11, false,
    "b....bn...n"
    "bn...bn..bn"
    ".bn..bn.bn."
    "..bnbbnbn.."
    "...bbbbn..."
    "...bbbnn..."
    "...bbbnn..."
    "...bkbnn..."
    "...bkbnn..."
    "...bbbnn..."
    "...bbbnn..."
    "...bbbnn..."
    "..bbbbnnn.."
    "bbbnbbnbnnn"};

const bitmap bitmap_crown = {16, false,
    ".....vvv..vv...."
    "...vvvgvvvvgv..."
    ".vvvgggggvgggvg."
    "vvgggvggggggrggg"
    "vgggggggvggggggh"
    "ggrgggggggghgggh"
    "hggghgggrgggghhh"
    ".hhgggghhggghhh."
    "...hhhh..hhhh..."};

const bitmap bitmap_fir = {11, false,
    ".....v....."
    "....vgh...."
    "....vgh...."
    "...vgghh..."
    "....ggh...."
    "...vgggh..."
    "..vgggghh.."
    "...gghhh..."
    "..vggggghh."
    ".vggggghhh."
    "vgghgghhhhh"
    "....bn....."
    "....bn....."};

const bitmap bitmap_fern = {11, false,
    "..v..v..v.."
    "v..g.v.g..v"
    ".gg.ggg.gg."
    "...ghghg..."};
/* clang-format on */
