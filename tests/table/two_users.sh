#!/bin/sh
# Two Unix users race at one table, with no set-up. $1 is the program. It needs root, for private
# mounts of /tmp and /etc: so it meets no real table, and its users never exist on the real machine.
set -eu
[ "${2-}" = private ] || exec unshare --mount --propagation private "$0" "$1" private
unset MEIRO_TABLES MEIRO_GUEST XDG_CONFIG_HOME XDG_DATA_HOME
ann=meiro-ann bob=meiro-bob scratch=/tmp/test
{
    mount -t tmpfs -o mode=1777 none /tmp
    install -d -m 755 "$scratch"
    cat >"$scratch/meiro"
} <"$1"
chmod 755 "$scratch/meiro"
cd "$scratch"
cp -a /etc etc
mount --bind etc /etc

terminals() {
    tmux -S "$scratch/tmux" -f /dev/null "$@"
}
trap 'terminals kill-server 2>/dev/null || true' EXIT

# start TERMINAL USER COMMAND...
start() {
    terminal=$1 user=$2
    shift 2
    terminals new-session -d -s "$terminal" -x 80 -y 24 setpriv --reuid "$user" --regid "$user" \
        --clear-groups env HOME="$scratch/$user" "$@" --animation off
}

# expect TERMINAL TEXT [KEY...]: waits for the text, pressing the keys in turn meanwhile.
expect() {
    terminal=$1 text=$2
    shift 2
    for _ in $(seq 600); do
        shown=$(terminals capture-pane -p -t "$terminal")
        case $shown in *"$text"*) return ;; esac
        if [ $# -gt 0 ]; then
            terminals send-keys -t "$terminal" "$1"
            set -- "$@" "$1"
            shift
        fi
        sleep 0.1
    done
    printf '%s\n' "$0: $terminal never showed '$text'" "$shown" >&2
    exit 1
}

for user in "$ann" "$bob"; do
    useradd --system --user-group --no-create-home --no-log-init "$user"
    install -d -o "$user" -m 700 "$scratch/$user"
done

# A table that another user opens under the host's name is not listed, and is not in the way.
start impostor "$bob" MEIRO_GUEST="$ann" "$scratch/meiro" host diamond
expect impostor Lobby
start host "$ann" "$scratch/meiro" host race --size 4x4x2 --seed 3
expect host "meiro join $ann"
[ "$(HOME=$scratch "$scratch/meiro" join)" = "$(printf '%s\trace' "$ann")" ]
terminals send-keys -t impostor q

# The name that the other claims is not believed.
start other "$bob" MEIRO_GUEST=claimed "$scratch/meiro" join "$ann"
expect host "$bob knocks to play"
terminals send-keys -t host y
expect host 'Enter starts'
terminals send-keys -t host Enter
expect other Steps:0

# The link drops, and the same seat is there without knocking.
terminals send-keys -t other w
expect host "$bob 1"
terminals kill-session -t other
expect host "$bob away"
start back "$bob" "$scratch/meiro" resume
expect back Steps:1

expect back 'You finished 1st' o g
expect host "$bob wins the race" o g
expect back "2nd: $ann"
terminals send-keys -t back q
terminals send-keys -t host q
while terminals has-session 2>/dev/null; do sleep 0.1; done
echo "$0: passed"
