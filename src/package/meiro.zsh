#compdef meiro
# The program lists the choices; where it has none, files are offered.
local -a typed=("${(@)words[2,CURRENT-1]}") choices
compset -P '--*=' && typed+=("${IPREFIX%=}")
choices=(${(f)"$(${~words[1]} --complete "${typed[@]}" "$PREFIX" 2>/dev/null)"})
compadd -a choices || _files
