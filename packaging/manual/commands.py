"""The subcommands and their flags, as describe.c prints them."""

from dataclasses import dataclass, field

FILE_VALUES = {"FILE", "DIR", "PROGRAM"}


@dataclass
class Flag:
    name: str
    value: str
    text: str
    choices: list[str] = field(default_factory=list)

    @property
    def takes_file(self) -> bool:
        return self.value in FILE_VALUES


@dataclass
class Command:
    name: str
    summary: str
    about: str
    heading: str
    notes: str
    takes_files: bool
    usages: list[str] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)

    def all_flags(self) -> list[Flag]:
        return [*self.flags, Flag("--help", "", "Show the help"),
                Flag("--version", "", "Show the version")]


def actions_of(commands: list[Command], group: str) -> dict[str, Command]:
    """By its last word, each command that follows `group`; with "", those that follow `zertz`."""
    return {command.name.split()[-1]: command for command in commands
            if command.name.rpartition(" ")[0] == group}


def read_commands(description: str) -> list[Command]:
    commands: list[Command] = []
    for kind, *cells in (line.split("\t") for line in description.splitlines()):
        if kind == "command":
            name, summary, about, heading, notes, takes_files = cells
            commands.append(Command(name, summary, about, heading, notes, bool(takes_files)))
        elif kind == "usage":
            commands[-1].usages += cells
        elif kind == "row":
            commands[-1].rows.append(cells)
        else:
            name, value, text, choices, alias = cells
            commands[-1].flags.append(Flag(f"--{name}", value, text, choices.split()))
            if alias:
                commands[-1].flags.append(Flag(f"--{alias}", value, f"The same as --{name}"))
    return commands
