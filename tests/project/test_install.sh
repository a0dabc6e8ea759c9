#!/bin/sh
# `make install` gives a working program, completion and library, and `make uninstall` removes them.
. tests/project/common.sh

build=$(dirname "$MEIRO")
stage=$scratch/stage prefix="$scratch/my prefix"
make_staged() {
    quietly make "$1" BUILD="${build#"$PWD"/}" DESTDIR="$stage" PREFIX="$prefix"
}

(umask 077 && make_staged install)
expect 'what others cannot read' "$(find "$stage" ! -perm -o=r)" ''
cp -R "$stage$prefix" "$prefix"
make_staged uninstall
expect 'what uninstall leaves' "$(find "$stage" -type f)" ''

PATH=$prefix/bin:$PATH
export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
expect 'the version' "$(meiro --version)" "meiro $(pkg-config --modversion meiro)"

sed -n '/^#include/,/^\.Ed/p' "$prefix/share/man/man3/libmeiro.3" |
    sed -e '/^\.Ed/,$d' -e 's/\\e/\\/g' >"$scratch/example.c"
# pkg-config quotes its answer for the shell.
eval "quietly ${CC:-cc} ${CFLAGS-} ${LDFLAGS-} -std=c11 -Wall -Wextra -Wpedantic -Werror" \
    '-o "$scratch/example" "$scratch/example.c"' "$(pkg-config --cflags --libs meiro)"
"$scratch/example" >"$scratch/example.maze" 2>"$scratch/steps"
expect 'the example' "$(cat "$scratch/steps")" "$(meiro solve "$scratch/example.maze" | head -n 1)"

# A sanitizer adds names of its own, which start with two underscores or hold a dot.
expect 'names without the prefix' "$(nm -gP "$prefix/lib/libmeiro.a" |
    awk 'NF > 2 && $2 != "U" && $1 !~ /^(_?meiro_|__)|[.]/')" ''

for name in $(grep -o 'meiro_[a-z_]*(' "$prefix/include/meiro.h" | tr -d '(' | sort -u); do
    grep -qw "$name" "$prefix/share/man/man3/libmeiro.3" || fail "libmeiro.3 lacks $name"
done

if command -v bash >/dev/null; then
    expect 'completion in bash' "$(bash -c '. "$1"; COMP_WORDS=(meiro gen --format b) COMP_CWORD=3
        _meiro meiro; echo "${COMPREPLY[*]}"' - "$prefix/share/bash-completion/completions/meiro")" \
        blocks
fi
echo "$0: passed"
