#include "view/quest/bitmaps.h"

/* clang-format off */
const bitmap bitmap_goblin = {18, false,
    "................w."
    "v.............v.w."
    "vv...vvvvv...vv.l."
    ".vvvvvvvvvvvvv..l."
    ".gvvhhvvvhhvvg..l."
    "..gvYRvvvRYvg...l."
    "...vvvvgvvvv...uuu"
    "...gvkkkkkvg....b."
    "....vWkWkWv....vv."
    "..bbggggggbbvvvvg."
    ".vvbbbbbbbbbgg...."
    ".vg.bbbbbbb......."
    ".vg.nnnuunn......."
    ".g..bbbbbbb......."
    "....vg...gv......."
    "..vvvg...gvvv....."};

const bitmap bitmap_ogre = {24, false,
    "......t........t.....ll."
    "......tt......tt....lbbl"
    ".......tffffffT.....bbbb"
    ".......ffffffff....lbbnl"
    ".......zzzffzzz.....bbnb"
    "......ffYRffRYff....bbnl"
    ".......fffzzfff......bn."
    "...xxx.WkkkkkkW.xxx..bn."
    "..xffxxWxWWWWxWxxffx.bn."
    ".xfffxxxxxxxxxxxxfffxff."
    ".xffxxzzxxxxxxzzxxffxfx."
    ".xfxzxffxzzzzxffxzxxxxx."
    ".xfxzxfffxxxxfffxz...bn."
    ".uuuzxxfffxxfffxxz......"
    ".xfx.xxffffffffxx......."
    ".xxx.nnnnnWWnnnnn......."
    ".....bbbbbWWbbbbb......."
    ".....bnbbnbbnbbnb......."
    ".....xfx.b..b.xfx......."
    ".....xfx......xfx......."
    ".....xxz......zxx......."
    "...xxxxz......zxxxx....."};

const bitmap bitmap_waiting = {4, true,
    "..ff"
    ".fff"
    ".fKf"
    ".fff"
    "..xk"
    ".xxx"
    "x.xx"
    "..xx"
    "..z."};

const bitmap bitmap_striding = {8, false,
    "...ff..."
    "x.ffff.x"
    "x.KffK.x"
    ".xffffx."
    "..xeex.."
    "..xxxx.."
    "..xxxxz."
    "..z...z."
    "..z....."};

const bitmap bitmap_leaping = {8, false,
    "...ff..."
    "..ffff.x"
    "..KffK.x"
    "..ffffx."
    "..xeex.."
    ".xxxxx.."
    "xzxxxx.."
    ".z...z.."
    ".....z.."};

const bitmap bitmap_carried = {4, true,
    "x.ff"
    "x.Kf"
    ".xff"
    "..xk"
    "..xx"
    ".z.x"
    "z..."};

const bitmap bitmap_warrior = {16, false,
    "......xx......w."
    ".....lxxl.....w."
    "....lllllm....l."
    "....lKKKKm....l."
    "....llKKlm....l."
    ".....llmm.....l."
    ".uuuuxxxxxx..uuu"
    "uxffxuxffxxxxxt."
    "uxffxuxffxxz..b."
    "uffffuxxxxx....."
    "uxffxunnunn....."
    ".uxxuzxxxxz....."
    "..uu.lm.lm......"
    ".....lm.lm......"
    ".....lm.lm......"
    "....ddd.ddd....."};

const bitmap bitmap_archer = {16, false,
    "......x.....b..."
    ".....xxx....lb.."
    "....xfffx...l.b."
    ".w..xKtKx...l.b."
    ".bw.xtttx...l..b"
    "..b.zxxxz...l..b"
    "..xxxxxxxxxxxttb"
    ".xxuuuuuuuuuuuuw"
    ".tzxxxxxz...l..b"
    "...nnunnn...l..b"
    "...xxxxxx...l.b."
    "...xzxxzx...l.b."
    "...bn..bn...lb.."
    "...bn..bn...b..."
    "...bn..bn......."
    "..nnn..nnn......"};

const bitmap bitmap_fallen_hero = {16, false,
    "................"
    ".lll............"
    "lKlKl.xxxxx....."
    "lllllxxffxxxzz.z"
    ".lml.xxxxxzzzzzz"
    "..eeeeee.t......"};
/* clang-format on */
