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
read) cp src/mazes/*.maze "$2" ;;
bot)
    for game in 0 1 2 3 4; do
        { printf '%s' $game && commands && printf '%0300d\r\n' 0 && commands; } >"$2/game-$game"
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
