#!/bin/sh
# `make setup` on a pretend machine, whose package manager only records what it is asked for.
. tests/project/common.sh

mkdir "$scratch/bin"
for tool in cut env grep mkdir sed tr uname make sh; do
    ln -s "$(command -v "$tool")" "$scratch/bin"
done
pretend() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}
on_machine() {
    PATH=$scratch/bin make --silent BUILD="$scratch/build" CC=cc PKG_CONFIG=pkg-config "$@" 2>&1
}

export installed="$scratch/installed"
# shellcheck disable=SC2016 # for the pretend programs to expand
{
    pretend cc 'exit 0'
    pretend python3 'exit 0'
    pretend id 'echo 1000'
    pretend sudo '"$@"'
    pretend pacman 'echo "$@" >>"$installed"'
    pretend pkg-config 'grep -q pkgconf "$installed" &&
        { [ "$1" != --exists ] || grep -q "${2%[w3]}" "$installed"; }'
}

echo sqlite >"$installed"
! said=$(on_machine) || fail 'make went on with no libraries'
case $said in
*'missing packages: pkgconf ncurses sqlite libpng'*'make setup'*) ;;
*) fail "make did not name what is missing: $said" ;;
esac
expect 'what plain make installs' "$(cat "$installed")" sqlite

expect 'the first setup' "$(on_machine -j4 needs-build needs-check setup)" \
    'setup: sudo pacman -S --needed --noconfirm pkgconf
setup: sudo pacman -S --needed --noconfirm ncurses libpng check libvterm
setup: everything is in place'
expect 'the second' "$(on_machine setup)" 'setup: everything is in place'

echo pkgconf ncurses sqlite libpng >"$installed"
case $(on_machine --dry-run) in
*needs.sh\ check*) fail 'plain make asks for what only the tests need' ;;
esac

# shellcheck disable=SC2016 # as above
pretend pkg-config '[ "$1" != --atleast-version=3.26 ]'
case $(on_machine needs-build) in
*'SQLite must be 3.26 or later'*) ;;
*) fail 'make went on with too old an SQLite' ;;
esac
echo "$0: passed"
