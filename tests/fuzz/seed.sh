#!/bin/sh
# Puts the first inputs of the fuzz target $1 into the folder $2. $MEIRO is the program.
set -eu
mkdir -p "$2"

commands() {
    printf '%s\n' explore advance 'step east' 'face up' wait shoot drink pick explore chalk hint \
        'forecast tip' tip drop shove undo run go-to-goal shrine 'choose 1' 'choose 12' retry \
        turn-left explore explore
}

record() {
    file=$1
    shift
    commands | "$MEIRO" bot "$@" --record "$file" >/dev/null 2>&1
}

case $1 in
read)
    cp src/mazes/*.maze "$2"
    for form in csv blocks png; do
        "$MEIRO" gen --size 4x3 --seed 1 --format $form -o "$2/$form" 2>/dev/null
    done
    n=0
    for text in '4 3\n1 1 1 1\n1 0 2 1\n1 3 1 1\n' ',0,1,2\n0,S,0,1\n1,1,0,0\n2,1,1,F\n' \
        'maze = [[0,1],\n [0,0]]\n' '{"X.X",\n"XSE"};\n' '%%%%%\n%P .%\n%%%%%\n' '█▀▀▀█\n▀ ▀▀▀\n' \
        '# S #\n# . E\n' '2 2 2\nS.\n##\n\n#.\n#E\n' 'D3A\n4 4 2\n\n# #\n# E\n###\n' \
        'type octile\nheight 2\nwidth 2\nmap\n@.\n..\n' '+-----+\n|S.#..|\n|....G|\n+-----+\n' \
        '┌ ╵ ┬───┐\n│   ╵ S │\n│       │\n└───────┘\n' '┌┬─┐\n│╵╷│\n└─┴┘\n' ' ___\n| |_ \n|___|\n' \
        ' 1 +--+--+\n   :S  v :\n   +--+--\n' '0 0 0 1 1 1\n0 1 1 1 0 1\n' \
        'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n' '\037aaaaa\nabba\naaba\n' \
        '\036\003\00401000010100101001110000100' '\036\000\0060000000011011001111100000000'; do
        n=$((n + 1))
        printf %b "$text" >"$2/text-$n"
    done
    ;;
bot)
    for game in 0 1 2 3 4; do
        { printf '%s' $game && commands && printf '%0300d\r\n' 0 && commands; } >"$2/game-$game"
    done
    ;;
table)
    # A command and a line of chat to the table; a frame, a roster and an ending to a client.
    for first in 000 001 002 005 006 011 012; do
        printf "%b" "\\0$first" '\01\05\02\0\01\0\04' '\0\05\02\01\0\01\04' '\01\04\03\02hi' \
            '\01\01\04' '\02\01\05' '\01\01\010' '\0\02\012\06' '\0\02\013\01' \
            '\05\016\015\0\0\01\0124\0\0105\011\01\0\01\010\02\0' \
            '\05\013\015\01\0\02\02\02\0\05\01\04\0' '\06\014\014\0\02\0\01\0\0\0\0\0\0\0' \
            '\06\05\021\01a\01b' >"$2/game-$first"
    done
    ;;
replay)
    record "$2/maze" play --size 4x3x2 --seed 1
    record "$2/diamond" diamond --seed 1
    for seed in 1 2 3; do record "$2/quest-$seed" quest --seed $seed; done
    printf 'meiro 1\nlevel 0\n%s\n%s\n%s\n' '+---+---+---+---+---+---+' \
        '| S   R   F   N   B   G |' '+---+---+---+---+---+---+' >"$2/world"
    record "$2/quest-world" quest "$2/world" --hero archer --seed 1
    ;;
esac
