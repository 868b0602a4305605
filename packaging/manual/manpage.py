"""Writes zertz(1): a template, with a section for each command."""

import re

from commands import Command


def roff(text: str) -> str:
    text = text.replace("\\", "\\e").replace("~", "\\(ti").replace("'", "\\(aq")
    text = re.sub(r"`(.*?)`", r"\\fB\1\\fR", text).replace("-", "\\-")
    return "\\&" + re.sub(r"[^ -~]", lambda match: f"\\[u{ord(match[0]):04X}]", text)


def paragraph(text: str) -> list[str]:
    return [".PP", roff(text)] if text else []


def table(rows: list[list[str]]) -> list[str]:
    return [line for term, text in rows for line in (".TP", roff(f"`{term}`"), roff(text))]


def section(command: Command) -> str:
    usages = "\n.br\n".join(roff(f"`zertz {command.name} {usage}`") for usage in command.usages)
    flags = [[f"{flag.name} {flag.value}".strip(), flag.text] for flag in command.flags]
    return "\n".join([f".SS {command.name}", usages, *paragraph(command.about), *table(flags),
                      *paragraph(command.heading), *table(command.rows), *paragraph(command.notes)])


def manpage(template: str, version: str, commands: list[Command]) -> str:
    summaries = "\n".join(f".TP\n.B {command.name}\n{roff(command.summary)}"
                          for command in commands)
    return (template.replace("@VERSION@", version).replace("@SUMMARIES@", summaries)
            .replace("@COMMANDS@", "\n".join(map(section, commands))))
