"""A small UGI host, for the benchmarks and the checks that drive an engine from Python."""

from __future__ import annotations

import subprocess
from pathlib import Path

ERROR = "info string error: "


class EngineError(Exception):
    """The engine refused a line, or went away."""


def field(line: str, name: str) -> int:
    """The number that follows `name` in an info line."""
    words = line.split()
    return int(words[words.index(name) + 1])


def read_rows(path: Path) -> list[list[str]]:
    """The rows of a suite: fields with tabs between, and comments after #."""
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    rows = [line.strip().split("\t") for line in lines if line.strip() and line[0] != "#"]
    if not rows:
        raise ValueError(f"{path} has no rows")
    return rows


class Engine:
    """A running engine. Use it in a `with` block, which ends the process."""

    def __init__(self, *command: str | Path) -> None:
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        with self._process:
            if error_type:
                self._process.kill()
            else:
                self.send("quit")
                self._output.read()
        if self._process.returncode and not error_type:
            raise EngineError(f"the engine ended with status {self._process.returncode}")

    @property
    def pid(self) -> int:
        return self._process.pid

    def send(self, line: str) -> None:
        self._input.write(line + "\n")
        self._input.flush()

    def read_until(self, prefix: str) -> list[str]:
        """The next lines, up to and including the first that starts with `prefix`."""
        lines: list[str] = []
        while not lines or not lines[-1].startswith(prefix):
            line = self._output.readline()
            if not line:
                raise EngineError(f"the engine ended before it sent {prefix!r}")
            if line.startswith(ERROR):
                raise EngineError(line[len(ERROR):].rstrip())
            lines.append(line.rstrip())
        return lines

    def ask(self, line: str, prefix: str) -> str:
        """Sends a line, and returns the first answer that starts with `prefix`."""
        self.send(line)
        return self.read_until(prefix)[-1]

    def wait_ready(self) -> None:
        self.ask("isready", "readyok")

    def set_options(self, **options: object) -> None:
        for name, value in options.items():
            self.send(f"setoption name {name} value {value}")
        self.wait_ready()

    def query(self, question: str) -> str:
        return self.ask(f"query {question}", "response ").partition(" ")[2]

    def movelist(self) -> list[str]:
        return self.ask("movelist", "response").split()[1:]

    def perft(self, depth: int) -> int:
        return field(self.ask(f"perft {depth}", "info nodes "), "nodes")

    def best_move(self, limits: str) -> str:
        return self.ask(f"go {limits}", "bestmove ").split()[1]
