#!/bin/sh
# Prints meiro.h: the library's public headers, which are named in the order they need each other.
set -eu

cat <<'END'
/* libmeiro: make, read, write and solve 3D mazes. See libmeiro(3). */
#ifndef MEIRO_H
#define MEIRO_H

#ifdef __cplusplus
extern "C" {
#endif

END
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
