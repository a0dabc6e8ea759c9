#!/bin/sh
# Each folder of src/ includes only what lies beneath it.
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
            may["ui"]     = "ui/|engine/|core/|format/|game/|config/|view/|store/|term/"
            may["cli"]    = "cli/|" may["ui"]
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

expect 'includes that break the layers' "$(breaches)" ''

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
unknown "core/maze.h"
END
echo "$0: passed"
