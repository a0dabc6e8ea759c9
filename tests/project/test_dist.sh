#!/bin/sh
# `make dist` packs the source alone, and gives the same bytes whoever runs it and whenever.
. tests/project/common.sh
unset SOURCE_DATE_EPOCH

# pack FOLDER: prints the checksum of the tarball of the source there.
pack() {
    quietly make -C "$1" dist BUILD="$scratch/dist"
    cat "$scratch"/dist/meiro-*.tar.gz | cksum
}

first=$(pack .)
copy=$scratch/copy
mkdir "$copy"
(umask 077 && tar -xzf "$scratch"/dist/meiro-*.tar.gz -C "$copy" --strip-components 1)
cmp Makefile "$copy/Makefile"
[ -x "$copy/src/package/dist.sh" ] || fail 'the scripts cannot be run'

cd "$copy"
find . -exec touch {} +
chmod go= README src
mkdir build tests/project/__pycache__
touch notes.txt build/meiro src/core/maze.c~ src/core/.maze.c.swp src/core/maze.o src/core/.#maze.c \
    man/meiro.6.orig tests/core/core tests/project/__pycache__/library.pyc tests/frozen/1/walk.save-shm
expect 'the tarball of a littered tarball' "$(TZ=JST-9 && export TZ && umask 077 && pack .)" "$first"
[ "$(export SOURCE_DATE_EPOCH=86400 && pack .)" != "$first" ] || fail 'SOURCE_DATE_EPOCH is ignored'

# Only git can tell a stray file that looks like source.
if command -v git >/dev/null; then
    quietly git init
    quietly git add Makefile src/package/dist.sh
    pack . >/dev/null
    expect 'the tarball of a checkout' \
        "$(tar -tzf "$scratch"/dist/meiro-*.tar.gz | grep -v '/$' | cut -d / -f 2- | xargs)" \
        'Makefile src/package/dist.sh'
fi
echo "$0: passed"
