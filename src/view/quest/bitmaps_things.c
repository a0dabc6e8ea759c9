#include "view/quest/bitmaps.h"

/* clang-format off */
const bitmap bitmap_key = {18, false,
    "..yyyy............"
    ".yuuuuy..........."
    "yu....uy.........."
    "yu....uyyyyyyyyyyy"
    "yu....uyuuuuuuuuuu"
    "yu....uy.....yu.yu"
    ".yuuuuy......yu.yu"
    "..uuuu.......uu.uu"
    ".................."};

const bitmap bitmap_potion = {5, true,
    "...bb"
    "...bb"
    "...ll"
    "..lcc"
    ".lsss"
    "lsrrW"
    "lrrWW"
    "lrrrW"
    ".leee"
    "..lll"};

const bitmap bitmap_arrow = {16, false,
    "................"
    "xx...........w.."
    ".xxbbbbbbbbbbwww"
    "xx...........w.."
    "................"
    ".xx..........w.."
    "..xxbbbbbbbbbwww"
    ".xx..........w.."
    "................"};

const bitmap bitmap_map = {12, false,
    "bnnnnnnnnnnb"
    ".tttttttttt."
    ".tdddtddddt."
    ".tdtttttttt."
    ".tdtdddtRtR."
    ".tttttdttRt."
    ".tdddtdtRtR."
    ".tttttttttt."
    ".tttttttttt."
    "bnnnnnnnnnnb"};

const bitmap bitmap_pick = {11, false,
    "...wwwww..."
    ".wwllblllw."
    "wlm..b..mll"
    "l....b....m"
    ".....b....."
    ".....b....."
    ".....b....."
    ".....n....."
    ".....n....."
    ".....n....."};

const bitmap bitmap_boulder = {16, false,
    ".....llllll....."
    "...llwwlllllm..."
    "..lwwwllllllmm.."
    ".llwwllldllllmm."
    ".lllllldlllmlmm."
    "llllllldllllmmmd"
    "lllllllldllmmmmd"
    "llmlllllllmmmmmd"
    "lllllllllmmmmmdd"
    "mlllllmmmmmdmmdd"
    "mmllmmmmmmdmmddd"
    ".mmmmmmmmmmmddd."
    ".dmmmdmmmmddddd."
    "..ddmmmddddddd.."
    "...dddddddddd..."
    ".....dddddd....."};

const bitmap bitmap_loose_rock = {18, false,
    "dmmlmdmllmmdmlmmdd"
    ".mllmdlwllmdllmmd."
    ".mllmdlwlmmdllmd.."
    "..lmd.lllmmd.lmd.."
    "..lmd.lllmd..lm..."
    "...m...llmd...m..."
    ".......lmd........"
    "...u...lmd....u..."
    "........m........."
    ".................."
    ".....u.....u......"
    "........u........."};

const bitmap bitmap_flames = {16, false,
    ".......r........"
    "...r...rr......."
    "...rr..rr....r.."
    "..rrr.rrrr..rr.."
    "..rorrrorr..rrr."
    "r.rorroorrrrror."
    "rrrooooooorroor."
    "rroooyoooooooorr"
    "rrooyyooyyoooorr"
    "rooyyyyoyyyoyoor"
    "rooyyyyyyyyyyoor"
    ".rooyywwywwyyor."
    ".rroyywwwwyyorr."
    "..rrooyyyyoorr.."};

const bitmap bitmap_danger = {7, false,
    "..xxx.."
    ".xxKxx."
    "xxxKxxx"
    "xxxxxxx"
    ".xxKxx."
    "..xxx.."};
/* clang-format on */
