#!/usr/bin/env python3
"""Fails on an include that goes up, or sideways, in the layers that docs/architecture.md lists."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include "([^"]+/[^"]+)"', re.MULTILINE)


def read_layers() -> dict[str, int]:
    """Each folder's row in the table under "## Layers". A higher number is a higher layer."""
    section = (ROOT / "docs/architecture.md").read_text().split("## Layers")[1].split("\n## ")[0]
    rows = re.findall(r"^\| (\d+) \| ([^|]+)\|", section, re.MULTILINE)
    return {folder: int(layer) for layer, cell in rows for folder in re.findall(r"`(.+?)`", cell)}


def folder_of(path: str, layers: dict[str, int]) -> str:
    return max((folder for folder in layers if path.startswith(folder)), key=len, default="")


def resolve(include: str) -> str:
    if include.startswith(("bench/", "protocol/", "tests/")):
        return include
    return f"include/{include}" if include.startswith("zertz/") else f"src/{include}"


def main() -> int:
    layers, faults = read_layers(), []
    for top in ("bench", "include", "protocol", "src"):
        for file in sorted((ROOT / top).rglob("*.[ch]")):
            path = file.relative_to(ROOT).as_posix()
            if not (own := folder_of(path, layers)):
                faults.append(f"{path}: its folder is in no layer")
                continue
            for include in INCLUDE.findall(file.read_text()):
                other = folder_of(resolve(include), layers)
                if other != own and layers.get(other, sys.maxsize) >= layers[own]:
                    faults.append(f"{path}: {include} is not in a layer below {own}")
    print("\n".join(faults) or f"All includes point down, among {len(layers)} folders.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
