#!/bin/sh
# Prints the name of each function that the headers declare or define, one a line.
set -eu

sed -n -e '/^typedef/d' -e 's/^\([a-z][^(]*[ *]\)\{0,1\}\(meiro_[a-z0-9_]*\)(.*/\2/p' "$@"
