#!/bin/sh
# dist.sh FOLDER NAME: packs the source as FOLDER/NAME.tar.gz. The same source gives the same bytes,
# whoever packs it and whenever. Files are dated SOURCE_DATE_EPOCH, or else 1 January 2000.
set -eu
export LC_ALL=C TZ=UTC0
unset GZIP TAR_OPTIONS

# In a checkout, what git tracks. Elsewhere, as in a tarball, the kinds of file that source is.
list_files() {
    if [ -e .git ] && command -v git >/dev/null; then
        git ls-files
    else
        find Makefile README COPYING src tests man .ci .clang-* .gitignore .shellcheckrc -type f |
            grep -v '/[.#]' | grep -E -e '^([^/]*|[.]ci/run|man/.*[.][1-9])$' \
            -e '^(src|tests)/(.*/)?(README|config|.*[.](c|h|def|sh|py|maze))$' \
            -e '^src/package/(meiro[.](bash|zsh|pc)|function[.]3)$' \
            -e '^tests/[a-z]*/[0-9]*/.*[.](db|save|save-wal|replay)$'
    fi
}

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$1" "$stage/$2"
list_files >"$stage/files"
tar -cf "$stage/copy.tar" -T "$stage/files"
tar -xf "$stage/copy.tar" -C "$stage/$2"

seconds=${SOURCE_DATE_EPOCH:-946684800}
stamp=$(date -d "@$seconds" +%Y%m%d%H%M.%S 2>/dev/null || date -r "$seconds" +%Y%m%d%H%M.%S)
case $(tar --version) in
*GNU*) owner='--owner=0 --group=0' ;;
*) owner='--uid 0 --gid 0' ;;
esac
(
    cd "$stage"
    chmod -R u=rwX,go=rX,a-s "$2"
    find "$2" -exec touch -t "$stamp" {} +
    find "$2" | sort >entries
    # shellcheck disable=SC2086 # a word for each option
    COPYFILE_DISABLE=1 tar -cf packed.tar --format=ustar $owner --numeric-owner --no-recursion \
        -T entries
)
gzip -9n <"$stage/packed.tar" >"$1/$2.tar.gz"
