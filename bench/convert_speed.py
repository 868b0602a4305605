#!/usr/bin/env python3
"""Times `zertz convert --to moves` on copies of SGF games, and shows whether its memory grows.

It packs the copies as one file, as an archive and as a folder, and checks every line of output.
"""

from __future__ import annotations

import argparse
import itertools
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

Games = Iterator[tuple[str, bytes]]


def pack_file(path: Path, games: Games) -> None:
    with path.open("wb") as file:
        file.writelines(text for _, text in games)


def pack_archive(path: Path, games: Games) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in games:
            archive.writestr(name, text)


def pack_folder(path: Path, games: Games) -> None:
    path.mkdir()
    for name, text in games:
        (path / name).write_bytes(text)


PACKERS = {"file": pack_file, "archive": pack_archive, "folder": pack_folder}


def peak_kib(pid: int) -> int:
    """0 once the process has ended. getrusage() would count this script's own memory."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) if found else 0


def convert(program: Path, path: Path) -> tuple[bytes, float, int]:
    """The output, the seconds that it took and the peak memory in KiB."""
    blocks, peak = [], 0
    start = time.perf_counter()
    with subprocess.Popen([program, "convert", path, "--to", "moves"], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        while block := process.stdout.read(1 << 14):
            blocks.append(block)
            peak = max(peak, peak_kib(process.pid))
    if process.returncode:
        raise ValueError(f"{program} cannot convert {path}")
    return b"".join(blocks), time.perf_counter() - start, peak


def measure(program: Path, files: list[Path], kind: str, count: int) -> str:
    texts = itertools.cycle([file.read_bytes() for file in files])
    lines = itertools.cycle([convert(program, file)[0] for file in files])
    expected = b"".join(itertools.islice(lines, count))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / kind
        PACKERS[kind](path, ((f"{i:09}.sgf", next(texts)) for i in range(count)))
        output, seconds, peak = convert(program, path)
    if output != expected:
        raise ValueError(f"the {kind} gives other moves than its games do alone")
    games = output.count(b"\n")
    return f"{kind:8} {games:8} games {games / seconds:8.0f} a second {peak / 1024:6.1f} MiB"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("files", type=Path, nargs="+", help="SGF files, each of one game")
    parser.add_argument("--games", type=int, nargs="+", default=[1000, 100000],
                        help="how many copies in all (default: 1000 100000)")
    options = parser.parse_args()
    try:
        for kind, count in itertools.product(PACKERS, options.games):
            print(measure(options.program.absolute(), options.files, kind, count), flush=True)
    except (OSError, ValueError) as error:
        print(f"convert_speed: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
