#!/bin/sh
# Each folder of src/ includes only what lies beneath it, and no modules include each other.
. tests/project/common.sh

# Prints each include under the current folder that breaks the table.
breaches() {
    grep -rnE --include='*.[ch]' '^[[:space:]]*#[[:space:]]*include' src | awk '
        BEGIN {
            may["core"]   = "core/"
            may["format"] = "format/|core/"
            may["game"]   = "game/|core/"
            may["config"] = "config/"
            may["view"]   = "view/|core/|game/|config/"
            may["store"]  = "store/|core/|game/|sqlite"
            may["term"]   = "term/|view/canvas[.]h|config/|curses"
            may["engine"] = "engine/|core/|game/|config/|view/|store/"
            may["replay"] = "replay/|format/replace[.]h|" may["engine"]
            may["table"]  = "table/|term/clock[.]h|" may["replay"]
            may["bot"]    = "bot/|engine/|core/|game/|config/|view/"
            may["ui"]     = "ui/|table/|replay/|engine/|core/|format/|game/|config/|view/|store/|term/"
            may["cli"]    = "cli/|bot/|" may["ui"]
        }
        {
            split($0, path, "/")
            split($0, parts, /["<>]/)
            name = parts[2]
            if (name ~ /curses|^(term|termcap|panel|menu|form)[.]h/)
                name = "curses"
            else if (name !~ /^sqlite/ && $0 ~ /include[ \t]*</ && name !~ "^(" may["cli"] ")")
                next
            if (!(path[2] in may) || name !~ "^(" may[path[2]] ")" || name ~ /[.][.]/)
                print
        }'
}

# Prints the modules that lie on a circle of includes, or between two. A module is x.c with x.h.
circles() {
    grep -rE --include='*.[ch]' '^[[:space:]]*#[[:space:]]*include[[:space:]]*"' src | awk -F '"' '
        {
            from = $1
            to = "src/" $2
            sub(/[.][ch]:.*/, "", from)
            sub(/[.][a-z]*$/, "", to)
            if (from != to)
                includes[from, to] = 1
        }
        END {
            # An include is on no circle if nothing includes its source, or its target has none.
            do {
                dropped = 0
                split("", sources)
                split("", targets)
                for (pair in includes) {
                    split(pair, module, SUBSEP)
                    sources[module[1]] = targets[module[2]] = 1
                }
                for (pair in includes) {
                    split(pair, module, SUBSEP)
                    if (!(module[1] in targets) || !(module[2] in sources)) {
                        delete includes[pair]
                        dropped = 1
                    }
                }
            } while (dropped)
            for (name in sources)
                print name
        }' | sort | xargs
}

expect 'includes that break the layers' "$(breaches)" ''
expect 'modules that include each other' "$(circles)" ''

cd "$scratch"
while read -r folder include; do
    mkdir -p "src/$folder"
    echo "#include $include" >"src/$folder/planted.h"
    expect 'a planted breach' "$(breaches)" "src/$folder/planted.h:1:#include $include"
    rm -r src
done <<'END'
core "format/format.h"
core <game/walk.h>
core "core/../game/walk.h"
game/quest "view/canvas.h"
term "view/scene.h"
ui <ncursesw/curses.h>
cli <term.h>
ui <sqlite3.h>
engine "term/term.h"
engine "replay/file.h"
bot "store/save.h"
unknown "core/maze.h"
END

mkdir -p src/ui
echo '#include "ui/a.h"' | tee src/ui/a.c >src/ui/outside.c
echo '#include "ui/b.h"' >src/ui/a.h
echo '#include "ui/c.h"' >src/ui/b.c
expect 'a chain of includes' "$(circles)" ''
echo '#include "ui/a.h"' >src/ui/c.c
expect 'a planted circle' "$(circles)" 'src/ui/a src/ui/b src/ui/c'
echo "$0: passed"
