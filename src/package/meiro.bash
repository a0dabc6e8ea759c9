# bash completion for meiro. The program lists the choices; where it has none, files are offered.
_meiro() {
    local IFS=$'\n'
    # shellcheck disable=SC2207 # mapfile is newer than macOS's bash
    COMPREPLY=($("${1/#\~/$HOME}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _meiro meiro
