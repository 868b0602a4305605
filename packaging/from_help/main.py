"""Makes the man page and the shell completions from the program's own help."""

import argparse
import subprocess
from pathlib import Path

import completions
from helptext import read_commands
from manpage import manpage


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("template", type=Path, help="of the man page")
    parser.add_argument("folder", type=Path, help="where the four files go")
    parser.add_argument("program", type=Path)
    arguments = parser.parse_args()
    program = arguments.program.resolve()
    commands = read_commands(program)
    version = subprocess.check_output([program, "--version"], encoding="utf-8").strip()
    files = {
        "zertz.1": manpage(arguments.template.read_text(encoding="utf-8"), version, commands),
        "zertz": completions.bash(commands),
        "_zertz": completions.zsh(commands),
        "zertz.fish": completions.fish(commands),
    }
    for name, text in files.items():
        (arguments.folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
