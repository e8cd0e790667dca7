#!/usr/bin/env python3
"""Fails if a folder of src/ includes from a later one, or two files include each other's headers.

foo.c and foo.h count as one file.
"""
import re
from collections.abc import Iterator
from pathlib import Path

SRC = Path(__file__).resolve().parent.parent / "src"
ORDER = "base maths batch agents walls grid fog mesh routes crowd nav self_test by_pointer".split()


def faults() -> Iterator[str]:
    uses: set[tuple[str, str]] = set()
    for path in sorted(SRC.rglob("*.[ch]")):
        name, folder = path.relative_to(SRC).as_posix(), path.relative_to(SRC).parts[0]
        if folder not in ORDER:
            yield f"src/{name} is in no folder that the order names"
            continue
        allowed = ["swarmtick", "swarmtick.h", *ORDER[:ORDER.index(folder) + 1]]
        for included in re.findall(r'^# *include "([^"]+)"', path.read_text(), flags=re.M):
            uses.add((name[:-2], included[:-2]))
            if included.split("/")[0] not in allowed or ".." in included:
                yield f"src/{name} may not include {included}. The order is: {' '.join(ORDER)}"
    for a, b in sorted(uses):
        if a < b and (b, a) in uses:
            yield f"src/{a} and src/{b} include each other's headers"


if __name__ == "__main__":
    raise SystemExit("\n".join(faults()) or None)
