"""The recipe's lists of sources, and the files that its topics point to.

A source's name says how it is compiled: *scalar.c for the scalar back end, *simd.c for each of the
others, *lanes.c for all of them, and any other once. A folder's sources for one back end make one
topic, so that SIMDe is parsed once for them all.
"""
import re
import textwrap
from pathlib import Path

SIDES = ("scalar", "simd")


def is_for(side: str, source: Path) -> bool:
    return source.stem.endswith((side, "lanes"))


def lines(key: str, words: list[str]) -> str:
    lead = f"{key} += "
    return textwrap.fill(" ".join(words), 100, initial_indent=lead, subsequent_indent=lead) + "\n"


def recipe_files(src: Path, generated: set[Path]) -> dict[Path, str]:
    sources = sorted(path.relative_to(src) for path in {*src.rglob("*.c"), *generated}
                     if path.suffix == ".c" and path.parent.name not in SIDES)
    once = [s for s in sources if not any(is_for(side, s) for side in SIDES)]
    folders = sorted({s.parent for s in sources if s not in once}, key=lambda folder: folder.name)

    files = {}
    for folder in folders:
        for side in SIDES:
            included = [s for s in sources if s.parent == folder and is_for(side, s)]
            files[src / side / f"{folder.name}.c"] = "".join([
                "/* Written by tools/generate, for the topics of recipe.txt. */\n",
                *(f'#include "{s.as_posix()}"\n' for s in included),
            ])

    recipe = (src / "recipe.txt").read_text()
    for key, words in [("sources", [s.as_posix() for s in once]),
                       ("topics", [f"{folder.name}.c" for folder in folders])]:
        recipe = re.sub(rf"(^{key} \+= .*\n)+", lines(key, words), recipe, flags=re.M)
    return files | {src / "recipe.txt": recipe}
