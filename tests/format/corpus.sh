#!/bin/sh
# Checks every row of DIR/expected.tsv: a file, --from and --to ("-" for the
# file's own), and the fewest steps ("none" where there is no route).
# A text is checked again with CRLF, a byte-order mark, a title and trailing blanks.
set -u

if [ $# -ne 2 ]; then
    echo "usage: $0 MEIRO DIR" >&2
    exit 2
fi
meiro=$1
dir=$2
tab=$(printf '\t')
rows=0
failures=0
errors=$(mktemp)
trap 'rm -f "$errors"' EXIT

# check HOW STATUS OUTPUT
check() {
    first=$(printf '%s\n' "$3" | sed 1q)
    [ "$2" -eq "$status" ] && [ "$first" = "$answer" ] && return
    echo "$file $from $to, $1: expected '$answer' ($status), got '$first' ($2)" >&2
    cat "$errors" >&2
    failures=$((failures + 1))
}

resaved() {
    printf '\357\273\277Maze 2, by a friend\r\n'
    tr -d '\r' <"$1" | awk '{ printf "%s  \r\n", $0 }'
}

while IFS=$tab read -r file from to steps _ || [ -n "$file" ]; do
    [ "$file" = file ] && continue
    answer="steps: $steps" status=0
    [ "$steps" = none ] && answer="no route" status=1
    set --
    [ "$from" = - ] || set -- "$@" --from "$from"
    [ "$to" = - ] || set -- "$@" --to "$to"
    output=$("$meiro" solve "$dir/$file" "$@" </dev/null 2>"$errors")
    check "by name" $? "$output"
    output=$("$meiro" solve - "$@" <"$dir/$file" 2>"$errors")
    check "on standard input" $? "$output"
    case $file in
    *.png | *.maz | *.MAZ) ;;
    *)
        output=$(resaved "$dir/$file" | "$meiro" solve - "$@" 2>"$errors")
        check "saved again" $? "$output"
        ;;
    esac
    rows=$((rows + 1))
done <"$dir/expected.tsv"

echo "corpus: $rows rows, $failures failures"
[ "$rows" -gt 0 ] && [ "$failures" -eq 0 ]
