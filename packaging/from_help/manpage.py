"""Writes zertz(1): a template, with a section for each command."""

import re

from helptext import Block, Command


def roff(text: str) -> str:
    text = text.replace("\\", "\\e").replace("~", "\\(ti").replace("'", "\\(aq")
    text = re.sub(r"`(.*?)`", r"\\fB\1\\fR", text).replace("-", "\\-")
    return "\\&" + re.sub(r"[^ -~]", lambda match: f"\\[u{ord(match[0]):04X}]", text)


def block_lines(block: Block) -> list[str]:
    lines = [".PP", roff(block.prose)] if block.prose else []
    for row in block.rows:
        lines += [".TP", roff(f"`{row.term}`"), roff(row.text)]
    return lines


def section(command: Command) -> str:
    usages = "\n.br\n".join(roff(f"`{usage}`") for usage in command.usages)
    body = [line for block in command.blocks for line in block_lines(block)]
    return "\n".join([f".SS {command.name}", usages, *body])


def manpage(template: str, version: str, commands: list[Command]) -> str:
    summaries = "\n".join(f".TP\n.B {command.name}\n{roff(command.summary)}"
                          for command in commands)
    return (template.replace("@VERSION@", version).replace("@SUMMARIES@", summaries)
            .replace("@COMMANDS@", "\n".join(map(section, commands))))
