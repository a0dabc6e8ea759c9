# shellcheck shell=sh
# Shared by the scripts in this folder, which run from the top of the tree.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "$0: $*" >&2
    exit 1
}

# expect WHAT ACTUAL EXPECTED
expect() {
    [ "$2" = "$3" ] || fail "$1: got '$2', expected '$3'"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || fail "$* failed: $(cat "$scratch/log")"
}

# A make that these scripts start is no part of the one that started them.
unset MAKEFLAGS MFLAGS MAKELEVEL DESTDIR PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR MANDIR INSTALL
