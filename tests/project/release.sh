#!/bin/sh
# From the tarball and from a clone: build, install, remove the source, and use what was installed.
. tests/project/common.sh

expect 'the top level' "$(git ls-tree --name-only HEAD | grep -v '^[.]' | xargs)" \
    'COPYING Makefile README man src tests'

jobs=-j$(getconf _NPROCESSORS_ONLN)
chmod 755 "$scratch"

# Runs a command as someone who is not root, and who has only $prefix and a home of their own.
as_user() {
    set -- env -i -C "$home" HOME="$home" PATH="$prefix/bin:/usr/bin:/bin" TERM=xterm-256color \
        LANG=C.UTF-8 "$@"
    if [ "$(id -u)" -eq 0 ]; then
        chown nobody "$home"
        set -- setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups "$@"
    fi
    "$@"
}

# Walks the length of line.maze on a pseudo-terminal. The keys are typed ahead, and input stays open
# until the game has ended, as script would otherwise hang up.
play_to_goal() {
    mkfifo "$scratch/keys"
    : >"$scratch/screen"
    exec 3<>"$scratch/keys"
    printf wwwwwwww >&3
    as_user timeout 60 script -qec 'meiro play line.maze' /dev/null <&3 >"$scratch/screen" &
    until grep -q 'reached the goal' "$scratch/screen"; do
        kill -0 $! || fail "the game did not reach the goal: $(cat -v "$scratch/screen")"
        sleep 0.1
    done
    printf q >&3
    wait $! || fail "the game ended with status $?"
    exec 3>&-
    rm "$scratch/keys"
    as_user meiro scores | grep -q ' 9x1x1  *8  *8 ' || fail 'the game left no score'
}

# Installs from the source in a folder, which it removes.
install_and_use() {
    prefix=$1-prefix home=$1-home
    mkdir "$home"
    quietly make -C "$1" "$jobs" install PREFIX="$prefix"
    rm -rf "$1"

    quietly as_user meiro gen --size 9x1 -o line.maze
    expect 'meiro solve' "$(as_user meiro solve line.maze | head -n 1)" 'steps: 8'
    play_to_goal
    for page in meiro meiro-maze meiro-picture libmeiro meiro_solve meiro_maze_step; do
        case $(as_user man -w "$page") in
        "$prefix"/*) ;;
        *) fail "man does not find the $page that was installed" ;;
        esac
        as_user man "$page" | grep -q '^DESCRIPTION' || fail "man $page shows no description"
    done
}

quietly make dist BUILD="$scratch/dist"
mkdir "$scratch/tarball"
tar -xzf "$scratch"/dist/meiro-*.tar.gz -C "$scratch/tarball" --strip-components 1
quietly make -C "$scratch/tarball" "$jobs" check
install_and_use "$scratch/tarball"

quietly git clone "file://$PWD" "$scratch/clone"
install_and_use "$scratch/clone"
echo "$0: passed"
