#!/bin/sh
# Runs the store's tests on the oldest SQLite that meiro supports and on the newest, and compiles
# meiro for other systems. The SQLites and the cross-compiler come from conda-forge.
set -eu

if ! command -v micromamba >/dev/null; then
    echo "$0: micromamba is not installed; it is needed to fetch SQLite and zig from conda-forge" >&2
    exit 1
fi

top=$PWD/build/portability

# fetch NAME PACKAGE...
fetch() {
    prefix=$top/$1
    shift
    [ -d "$prefix" ] || micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "$@"
}

# build_with NAME FOLDER ARGUMENT...: make in that folder, with the libraries fetched as NAME.
build_with() {
    prefix=$top/$1 folder=$top/$2
    shift 2
    PKG_CONFIG_PATH=$prefix/lib/pkgconfig make -s -j "$(nproc)" BUILD="$folder" \
        PKG_CONFIG=pkg-config LDFLAGS="-Wl,-rpath,$prefix/lib" "$@"
}

test_store() {
    echo "SQLite $(pkg-config --modversion "$top/$1/lib/pkgconfig/sqlite3.pc")"
    build_with "$1" "$1-build"
    ldd "$top/$1-build/meiro" | grep -qF "$top/$1/lib/libsqlite3"
    for suite in tests/store/test_*.c tests/frozen/test_*.c; do
        build_with "$1" "$1-build" "$top/$1-build/${suite%.c}.run"
    done
}

# compile_for SYSTEM TARGET LIBRARY: there are no libraries to link a program with, so it stops at
# the objects, and at that library.
compile_for() {
    echo "compiling for $2"
    build_with new "$2" SYSTEM="$1" CC="$top/zig/bin/zig cc -target $2" AR="$top/zig/bin/zig ar" \
        CFLAGS=-O0 WARNINGS='-Wall -Werror' LIB_LIBS= "$top/$2/all.a" "$top/$2/src/cli/main.o" \
        "$top/$2/$3"
}

fetch old sqlite=3.26
fetch new libsqlite ncurses libpng zlib
fetch zig zig
test_store old
test_store new
compile_for Darwin aarch64-macos libmeiro.a # zig cannot link with a list of exports
compile_for FreeBSD x86_64-freebsd libmeiro.so
compile_for Linux x86-linux-musl libmeiro.so
