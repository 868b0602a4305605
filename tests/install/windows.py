#!/usr/bin/env python3
"""Holds zertz.exe, under Wine, to the native program. Usage: windows.py NATIVE EXE"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

NETWORK = Path(__file__).resolve().parents[2] / "src/eval/net/default.net"
# One of each thing that the two systems do in their own ways.
SESSION = """ugi
setoption name EvalFile value missing.net
setoption name EvalFile value 網 È.net
setoption name Hash value 64\r
setoption name OwnBook value true
position startpos moves Wd4,a1
d
movelist
perft 2
\x1a
go nodes 20000
"""


def answers(folder, *command):
    output = subprocess.check_output(command, input=SESSION, cwd=folder, encoding="utf-8",
                                     env=os.environ | {"LC_ALL": "C.UTF-8"}, timeout=200)
    return re.sub(r" (nps|time) \d+", "", output).splitlines()


def main(native, exe):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(NETWORK, Path(folder, "網 È.net"))
        expected, got = answers(folder, native), answers(folder, "wine", exe)
    assert expected[-1].startswith("bestmove "), expected
    assert got == expected, [pair for pair in zip(got, expected) if pair[0] != pair[1]]
    report = json.loads(subprocess.check_output(
        [native, "match", "--engine", "name=native", "--engine", "name=windows", "cmd=wine",
         f"arg={exe}", "option.Threads=2", "--nodes", "20000", "--board", "37,48,61",
         "--games", "6", "--json"], timeout=200))
    faults = {"illegal_moves", "crashes", "hangs", "flags", "broken_mates"}
    assert report["games"] == 6, report
    assert not any(engine[fault] for engine in report["engines"] for fault in faults), report
    print(f"{len(got)} lines of UGI agree, and 6 games had no fault.")


if __name__ == "__main__":
    main(*map(os.path.abspath, sys.argv[1:]))
