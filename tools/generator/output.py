"""How every generator formats its files, and writes them or checks that they are in step."""
import argparse
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent


def formatted(code: str) -> str:
    return subprocess.run(["clang-format"], input=code, cwd=ROOT, check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def write_or_check(files: dict[Path, str]) -> None:
    """With --check on the command line, it writes nothing."""
    parser = argparse.ArgumentParser(description="Writes sources that follow from the headers.")
    parser.add_argument("--check", action="store_true", help="write nothing; fail on a difference")
    stale = {path: text for path, text in files.items()
             if not path.exists() or path.read_text() != text}
    if parser.parse_args().check and stale:
        names = " ".join(str(path.relative_to(ROOT)) for path in stale)
        raise SystemExit(f"Out of step: {names}. Run tools/generate.")
    for path, text in stale.items():
        path.write_text(text)
