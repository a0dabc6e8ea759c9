#!/bin/sh
# Prints the C that defines ui/shipped.h's table, holding the maze files that are named.
set -eu

echo '#include "ui/shipped.h"'
echo 'const shipped_maze shipped_mazes[] = {'
for file; do
    echo "{\"$(basename "$file" .maze)\", (const unsigned char[]){"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo "0}, $(wc -c <"$file")},"
done
echo '{0}};'
echo "const size_t shipped_maze_count = $#;"
