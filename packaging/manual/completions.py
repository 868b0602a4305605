"""Writes the completions for bash, zsh and fish."""

import re
from shlex import quote

from commands import Command, Flag, actions_of

NOTICE = "# Made by Zertz's build."

BASH = """{notice}
_zertz() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} words= files=
    # Bash makes three words of --flag=value.
    [[ $before == = ]] && before=${{COMP_WORDS[COMP_CWORD - 2]}}
    [[ $word == = ]] && word=
    if ((COMP_CWORD == 1)); then
        words='{commands} --help --version'
    else
        local command=${{COMP_WORDS[1]}}
        if ((COMP_CWORD > 2)) && [[ ' {groups} ' == *" $command "* ]]; then
            command+=" ${{COMP_WORDS[2]}}"
        fi
        case "$command $before" in
{cases}
        esac
    fi
    if [[ $files && $word != -* ]]; then
        compopt -o default 2>/dev/null
        COMPREPLY=()
    else
        COMPREPLY=($(compgen -W "$words" -- "$word"))
    fi
}}
complete -F _zertz zertz
"""

ZSH = """#compdef zertz
{notice}
local -a commands=(
{commands}
)
if ((CURRENT == 2)); then
    _describe command commands
    return
fi
shift words
((CURRENT--))
if ((CURRENT > 2)) && [[ ' {groups} ' == *" $words[1] "* ]]; then
    words[1,2]=("$words[1] $words[2]")
    ((CURRENT--))
fi
case $words[1] in
{cases}
esac
"""


def groups(commands: list[Command]) -> str:
    return " ".join(command.name for command in commands if actions_of(commands, command.name))


def bash_case(pattern: str, words: list[str], files: bool) -> str:
    return f"        {pattern}) words='{' '.join(words)}' files={'yes' if files else ''} ;;"


def bash(commands: list[Command]) -> str:
    cases = []
    # An action must be matched before its group is.
    for command in reversed(commands):
        flags = command.all_flags()
        cases += [bash_case(f"'{command.name} {flag.name}'", flag.choices, flag.takes_file)
                  for flag in flags if flag.value]
        words = [*actions_of(commands, command.name), *(flag.name for flag in flags)]
        cases.append(bash_case(f"'{command.name} '*", words, command.takes_files))
    return BASH.format(notice=NOTICE, commands=" ".join(actions_of(commands, "")),
                       groups=groups(commands), cases="\n".join(cases))


def zsh_flag(flag: Flag) -> str:
    text = re.sub(r"([][:\\])", r"\\\1", flag.text)
    if not flag.value:
        return quote(f"{flag.name}[{text}]")
    action = "_files" if flag.takes_file else f"({' '.join(flag.choices)})" if flag.choices else " "
    return quote(f"*{flag.name}=[{text}]:value:{action}")


def zsh_case(command: Command, actions: dict[str, Command]) -> str:
    specs = [zsh_flag(flag) for flag in command.all_flags()]
    specs += ["'*:file:_files'"] if command.takes_files else []
    specs += [f"'1:action:({' '.join(actions)})'"] if actions else []
    return " \\\n    ".join([f"{quote(command.name)}) _arguments", *specs]) + " ;;"


def zsh(commands: list[Command]) -> str:
    names = [f"{name}:{command.summary}" for name, command in actions_of(commands, "").items()]
    names += ["--help:Show the help", "--version:Show the version"]
    cases = [zsh_case(command, actions_of(commands, command.name)) for command in commands]
    return ZSH.format(notice=NOTICE, commands="\n".join(f"    {quote(name)}" for name in names),
                      groups=groups(commands), cases="\n".join(cases))


def fish_flag(flag: Flag) -> str:
    value = " -r -F" if flag.takes_file else " -x" if flag.value else ""
    choices = f" -a '{' '.join(flag.choices)}'" if flag.choices else ""
    return f"-l {flag.name[2:]}{value}{choices} -d {quote(flag.text)}"


def fish(commands: list[Command]) -> str:
    first = "complete -c zertz -n __fish_use_subcommand"
    lines = [NOTICE, "complete -c zertz -f", f"{first} -l help -d 'Show the help'",
             f"{first} -l version -d 'Show the version'"]
    lines += [f"{first} -a {name} -d {quote(command.summary)}"
              for name, command in actions_of(commands, "").items()]
    for command in commands:
        actions = actions_of(commands, command.name)
        tests = [f"__fish_seen_subcommand_from {word}" for word in command.name.split()]
        tests += [f"not __fish_seen_subcommand_from {' '.join(actions)}"] if actions else []
        within = f"complete -c zertz -n '{'; and '.join(tests)}'"
        lines += [f"{within} -a {name} -d {quote(action.summary)}"
                  for name, action in actions.items()]
        lines += [f"{within} {fish_flag(flag)}" for flag in command.all_flags()]
        lines += [f"{within} -F"] if command.takes_files else []
    return "\n".join(lines) + "\n"
