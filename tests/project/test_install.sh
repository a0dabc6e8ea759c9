#!/bin/sh
# `make install` gives a working program, completion and library, and `make uninstall` removes them.
. tests/project/common.sh

build=$(dirname "$MEIRO")
stage=$scratch/stage prefix="$scratch/my prefix"
make_staged() {
    quietly make BUILD="${build#"$PWD"/}" DESTDIR="$stage" "$@"
}

make_staged install-strip prefix=/usr exec_prefix=/x libdir=/usr/lib64 datarootdir=/d mandir=/m
expect 'the GNU folders' "$(cd "$stage" && find . -name 'meiro' -o -name 'meiro.[h6]' -o -name '*.pc' |
    LC_ALL=C sort | xargs)" "./d/bash-completion/completions/meiro ./m/man6/meiro.6 \
./usr/include/meiro.h ./usr/lib64/pkgconfig/meiro.pc ./x/bin/meiro"
! grep rpath "$stage/usr/lib64/pkgconfig/meiro.pc" || fail "a system's folder has a run path"
rm -r "$stage"

(umask 077 && make_staged install PREFIX="$prefix")
expect 'what others cannot read' "$(find "$stage" ! -perm -o=r)" ''
cp -R "$stage$prefix" "$prefix"
make_staged uninstall prefix="$prefix"
expect 'what uninstall leaves' "$(find "$stage" ! -type d)" ''

PATH=$prefix/bin:$PATH
export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
version=$(pkg-config --modversion meiro)
expect 'the version' "$(meiro --version)" "meiro $version"
expect 'the version macros' "$(echo 'MEIRO_VERSION MEIRO_VERSION_MAJOR MEIRO_VERSION_MINOR MEIRO_VERSION_PATCH' |
    ${CC:-cc} -E -P -include "$prefix/include/meiro.h" - | tail -n 1)" \
    "\"$version\" $(echo "$version" | tr . ' ')"

sed -n '/^#include/,/^\.Ed/p' "$prefix/share/man/man3/libmeiro.3" |
    sed -e '/^\.Ed/,$d' -e 's/\\e/\\/g' >"$scratch/example.c"
# pkg-config quotes its answer for the shell.
eval "quietly ${CC:-cc} ${CFLAGS-} ${LDFLAGS-} -std=c11 -Wall -Wextra -Wpedantic -Werror" \
    '-o "$scratch/example" "$scratch/example.c"' "$(pkg-config --cflags --libs meiro)"
"$scratch/example" >"$scratch/example.maze" 2>"$scratch/steps"
expect 'the example' "$(cat "$scratch/steps")" "$(meiro solve "$scratch/example.maze" | head -n 1)"
readelf -d "$scratch/example" | grep -qF "[libmeiro.so.${version%%.*}]" ||
    fail 'the example does not load the library by its major version'

# A sanitizer adds names of its own, which start with two underscores or hold a dot.
expect 'names without the prefix' "$(nm -gP "$prefix/lib/libmeiro.a" |
    awk 'NF > 2 && $2 != "U" && $1 !~ /^(_?meiro_|__)|[.]/')" ''

functions=$(grep -o 'meiro_[a-z0-9_]*(' "$prefix/include/meiro.h" | tr -d '(' | sort -u)
expect 'what the shared library exports' \
    "$(nm -DP --defined-only "$prefix/lib/libmeiro.so" | cut -d ' ' -f 1 | sort -u)" "$functions"
for name in $functions; do
    expect "$name.3" "$(cat "$prefix/share/man/man3/$name.3")" '.so man3/libmeiro.3'
    grep -qw "$name" "$prefix/share/man/man3/libmeiro.3" || fail "libmeiro.3 lacks $name"
done

# Python cannot load a library that needs a sanitizer's.
case ${CFLAGS-} in
*-fsanitize*) ;;
*)
    expect 'the library from Python' "$(python3 tests/project/library.py \
        "$prefix/lib/libmeiro.so.${version%%.*}" "$scratch/example.maze" "$scratch/python.png")" \
        "$version $(cat "$scratch/steps")"
    meiro convert "$scratch/example.maze" - --format png | cmp - "$scratch/python.png"
    ;;
esac

if command -v bash >/dev/null; then
    expect 'completion in bash' "$(bash -c '. "$1"; COMP_WORDS=(meiro gen --format b) COMP_CWORD=3
        _meiro meiro; echo "${COMPREPLY[*]}"' - "$prefix/share/bash-completion/completions/meiro")" \
        blocks
fi
echo "$0: passed"
