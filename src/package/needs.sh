#!/bin/sh
# needs.sh build|check|lint   fail, naming the packages, if something for that job is missing
# needs.sh install            install what is missing for the build and the tests
set -eu

# The job, how to look for it, its name, and its packages under each manager in turn.
managers='apt-get dnf pacman apk zypper brew'
needs='
build compiler cc         gcc,libc6-dev  gcc                gcc      gcc,musl-dev gcc            gcc
build finder   pkg-config pkg-config     pkgconf-pkg-config pkgconf  pkgconf      pkg-config     pkgconf
build library  ncursesw   libncurses-dev ncurses-devel      ncurses  ncurses-dev  ncurses-devel  ncurses
build library  sqlite3    libsqlite3-dev sqlite-devel       sqlite   sqlite-dev   sqlite3-devel  sqlite
build library  libpng     libpng-dev     libpng-devel       libpng   libpng-dev   libpng16-devel libpng
check library  check      check          check-devel        check    check-dev    check-devel    check
check library  vterm      libvterm-dev   libvterm-devel     libvterm libvterm-dev libvterm-devel libvterm
check program  python3    python3        python3            python   python3      python3        python

lint program gcc          gcc          gcc               gcc        gcc               gcc         gcc
lint program clang        clang        clang             clang      clang             clang       llvm
lint program clang-format clang-format clang-tools-extra clang      clang-extra-tools clang-tools llvm
lint program clang-tidy   clang-tidy   clang-tools-extra clang      clang-extra-tools clang-tools llvm
lint program mandoc       mandoc       mandoc            mandoc     mandoc            mandoc      mandoc
lint program shellcheck   shellcheck   ShellCheck        shellcheck shellcheck        ShellCheck  shellcheck
'

has() {
    case $1 in
    compiler) echo '#include <stdio.h>' | ${CC:-cc} -E -x c - ;;
    finder) ${PKG_CONFIG:-pkg-config} --version ;;
    library) ${PKG_CONFIG:-pkg-config} --exists "$2" ;;
    program) command -v "$2" ;;
    esac >/dev/null 2>&1
}

# With no manager that we know, the column is that of the plain names.
manager='' column=3 at=3
for candidate in $managers; do
    at=$((at + 1))
    if has program "$candidate"; then
        manager=$candidate column=$at
        break
    fi
done

# Prints the missing packages, each after a space, of the rows that match a pattern.
missing() {
    echo "$needs" | grep -E "$1" | tr -s ' ' | cut -d ' ' -f "2,3,$column" |
        while read -r kind name packages; do
            has "$kind" "$name" || printf ' %s' "${packages:-$name}"
        done | tr , ' '
}

run() {
    if [ "$manager" != brew ] && [ "$(id -u)" -ne 0 ]; then
        set -- sudo "$@"
    fi
    echo "setup: $*"
    "$@"
}

install_packages() {
    [ $# -gt 0 ] || return 0
    case $manager in
    apt-get)
        run apt-get update
        run env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
        ;;
    dnf | zypper) run "$manager" install -y "$@" ;;
    pacman) run pacman -S --needed --noconfirm "$@" ;;
    apk) run apk add "$@" ;;
    brew) run brew install "$@" ;;
    *) refuse "found none of $managers; please install: $*" ;;
    esac
}

refuse() {
    echo "meiro: $1" >&2
    exit 1
}

require() {
    packages=$(missing "^($1) ")
    [ -z "$packages" ] || refuse "missing packages:$packages$2"
}

require_sqlite_version() {
    ${PKG_CONFIG:-pkg-config} --atleast-version=3.26 sqlite3 || refuse 'SQLite must be 3.26 or later'
}

# shellcheck disable=SC2046 # a word for each package
case $1 in
install)
    # Only pkg-config can tell which libraries are missing, so it comes first.
    install_packages $(missing '^build (compiler|finder) ')
    install_packages $(missing '^(build|check) (library|program) ')
    require 'build|check' ', even after installing'
    require_sqlite_version
    echo 'setup: everything is in place'
    ;;
lint) require lint '' ;;
*)
    require "$1" ' ("make setup" installs them)'
    require_sqlite_version
    ;;
esac
