"""Makes the man page and the shell completions from the subcommands' tables of flags."""

import argparse
import subprocess
from pathlib import Path

import completions
from commands import read_commands
from manpage import manpage


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("template", type=Path, help="of the man page")
    parser.add_argument("folder", type=Path, help="where the four files go")
    parser.add_argument("describe", type=Path, help="the program that prints the tables")
    parser.add_argument("version")
    arguments = parser.parse_args()
    commands = read_commands(
        subprocess.check_output([arguments.describe.resolve()], encoding="utf-8"))
    version = f"zertz {arguments.version}"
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
