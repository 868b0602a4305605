#!/usr/bin/env python3
"""Thins out a compile_commands.json, since clang-tidy checks a file once for each command."""

import json
import sys
from pathlib import Path

# Between them, these reach all the code that differs with AVX2.
BOTH_WAYS = ("search/kernels_table.c", "eval/evaluator.c", "rules/perft.c", "prover/attack.c")


def main(database: Path) -> None:
    kept = {}
    for entry in json.loads(database.read_text(encoding="utf-8")):
        avx2 = "-DKERNELS_AVX2" in entry["command"]
        if not avx2 or entry["file"].endswith(BOTH_WAYS):
            kept[entry["file"], avx2] = entry
    database.write_text(json.dumps(list(kept.values())), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
