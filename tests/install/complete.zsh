# Prints what zsh offers after each line of standard input, with `==` after each answer.
# Completion works only in a terminal. Usage: zsh complete.zsh FOLDER_OF_COMPLETIONS
zmodload zsh/zpty
cat >setup.zsh <<END
fpath=(${(q)1} \$fpath)
autoload -U compinit && compinit -u -D
compadd() {
    if [[ \${@[1,(i)(-|--)]} != *-(O|A|D)\ * ]]; then
        local -a hits
        builtin compadd -O hits "\$@"
        print -l -- \$hits >>offers
    fi
    builtin compadd "\$@"
}
offer() { zle complete-word; BUFFER=; print '==' >>offers }
zle -N offer
bindkey '^I' offer
unsetopt auto_list
END
zpty shell zsh -f -i
zpty -w shell 'source setup.zsh; print ready$?'
zpty -r shell output '*ready0*'
while IFS= read -r line; do zpty -w -n shell "$line"$'\t'; done
zpty -w shell exit
zpty -r shell >/dev/null
cat offers
