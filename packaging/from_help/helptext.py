"""Reads the commands and their flags out of `zertz --help` and `zertz COMMAND --help`."""

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

FILE_VALUES = {"FILE", "DIR", "PROGRAM", "TABLE"}
# Words that a flag may take. It is offered those that its own help names.
VOCABULARY = {
    "--board": "37 48 61",
    "--isolation": "automatic optional",
    "--side": "first second random",
    "--to": "text html moves zen sgf zip json",
    "--variant": "standard blitz",
}


@dataclass
class Row:
    term: str
    text: str


@dataclass
class Block:
    """Prose, or a table. A table's heading is the prose before it."""
    prose: str = ""
    rows: list[Row] = field(default_factory=list)


@dataclass
class Flag:
    name: str
    text: str
    takes_value: bool = False
    takes_file: bool = False
    choices: list[str] = field(default_factory=list)


@dataclass
class Command:
    name: str
    summary: str
    usages: list[str]
    blocks: list[Block]

    def rows(self) -> list[Row]:
        return [row for block in self.blocks for row in block.rows]

    def takes_files(self) -> bool:
        operands = re.sub(r"--\S+ \S+", "", self.usages[0])
        return bool(FILE_VALUES & set(re.findall(r"[A-Z]+", operands)))

    def flags(self) -> list[Flag]:
        """A flag may have a row, or only a mention in another's or in the usage."""
        flags = {"--help": Flag("--help", "Show the help"),
                 "--version": Flag("--version", "Show the version")}
        rows = [row for row in self.rows() if row.term.startswith("--")]
        places = [(row.term, row) for row in rows] + [(row.text, row) for row in rows]
        for place, row in places + [(usage, Row("", "")) for usage in self.usages]:
            for name, value in re.findall(r"(--[a-z][a-z-]*)( [A-Z]+)?", place):
                flags.setdefault(name, Flag(name, row.text, bool(value),
                                            value.strip() in FILE_VALUES, self.choices(name, row)))
        return list(flags.values())

    def choices(self, flag: str, row: Row) -> list[str]:
        named = re.findall(r"\w+", row.text) + [other.term for other in self.rows()]
        return [word for word in VOCABULARY.get(flag, "").split() if word in named]


def read_blocks(lines: list[str]) -> list[Block]:
    blocks = [Block()]
    for line in lines:
        indent = len(line) - len(line.lstrip())
        if not line or (not indent and blocks[-1].rows):
            blocks.append(Block(line))
        elif not indent:
            blocks[-1].prose = f"{blocks[-1].prose} {line}".strip()
        elif indent > 2 and blocks[-1].rows:
            row = blocks[-1].rows[-1]
            row.text = f"{row.text} {line.strip()}".strip()
        else:
            term, _, text = line.strip().partition("  ")
            blocks[-1].rows.append(Row(term, text.strip()))
    return blocks


def read_command(program: Path, name: str = "", summary: str = "") -> Command:
    """The program itself is the command without a name."""
    text = subprocess.check_output([program, *name.split(), "--help"], encoding="utf-8")
    lines, usages = text.splitlines(), []
    while lines and (usage := re.match(r"(?:Usage:| +) (zertz.*)", lines[0])):
        usages.append(usage[1])
        del lines[0]
    if not usages:
        raise SystemExit(f"`zertz {name} --help` does not start with its usage")
    return Command(name, summary, usages, read_blocks(lines))


def read_commands(program: Path) -> list[Command]:
    listing = next(block for block in read_command(program).blocks if block.prose == "Commands:")
    return [read_command(program, row.term, row.text) for row in listing.rows]
