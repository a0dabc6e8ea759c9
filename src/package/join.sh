#!/bin/sh
# join.sh VERSION HEADER...: prints meiro.h, from the public headers in the order they need each other.
set -eu

IFS=. read -r major minor patch <<END
$1
END
cat <<END
/* libmeiro: make, read, write and solve 3D mazes. See libmeiro(3). */
#ifndef MEIRO_H
#define MEIRO_H

#define MEIRO_VERSION "$1"
#define MEIRO_VERSION_MAJOR $major
#define MEIRO_VERSION_MINOR $minor
#define MEIRO_VERSION_PATCH $patch

#ifdef __cplusplus
extern "C" {
#endif

END
shift
for header; do
    sed '/^#include "/d' "$header"
    echo
done | cat -s
cat <<'END'
#ifdef __cplusplus
}
#endif

#endif
END
