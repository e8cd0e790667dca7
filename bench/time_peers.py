"""Times us against the peers, and prints the tables. See bench/run."""

import argparse
import platform
import re
import subprocess
from pathlib import Path

from peer_chart import chart
from peer_tables import published_tables, tuning_tables
from peer_times import CASES, COUNTS, CROWD_CASES, MIDDLE_COUNTS, RACES, TWINS, VECTOR_CASES, Times

REPETITIONS = 15
FIGURES_BEGIN, FIGURES_END = "<!-- bench/run peers --publish -->\n", "<!-- end -->\n"


def run(bench: Path, results: Path) -> None:
    backends = subprocess.check_output([bench, "backends"], text=True).split()
    peers = subprocess.check_output([bench, "peers"], text=True).split()
    ours = [backends[0], *(["avx2"] if backends[0] == "avx512" else [])]
    wanted: list[tuple[list[str], list[str], list[int]]] = [
        (CASES, ours + peers, COUNTS),
        *(([case], [*ours, peer], [count])
          for race in RACES.values() for case, count, peer in race),
        ([f"{case}(_packed|_3d|_3d_packed)" for case in VECTOR_CASES], ours[:1], MIDDLE_COUNTS),
        *(([case, twin], ours[:1], [count]) for case, twin, count in TWINS),
        *(([case], [*ours, "scalar"], [count]) for case, count in CROWD_CASES),
    ]
    names = "|".join(
        f"({'|'.join(cases)})/({'|'.join(implementations)})/({'|'.join(map(str, counts))})"
        for cases, implementations, counts in wanted
    )
    flags = [f"filter=^({names})$", f"repetitions={REPETITIONS}", "min_time=0.015",
             f"out={results}"]
    subprocess.run([bench, *(f"--benchmark_{flag}" for flag in flags)], check=True,
                   stdout=subprocess.DEVNULL)


def cpu_name() -> str:
    info = Path("/proc/cpuinfo").read_text() if Path("/proc/cpuinfo").exists() else ""
    fields = dict(re.findall(r"^(model name|cpu family|model)\s*: (.*)$", info, re.MULTILINE))
    if len(fields) < 3:
        return platform.machine()
    return f"{fields['model name']} (family {fields['cpu family']}, model {fields['model']})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--publish", type=Path, help="the docs folder, to take the figures")
    options = parser.parse_args()

    results = options.build / "peers.json"
    run(options.build / "bench/swt-bench", results)
    times = Times(results)
    tools = (options.build / "bench/peers/versions.txt").read_text().strip()
    figures = "\n".join([
        f"Measured on {cpu_name()}, with {tools}. A ratio above 1 means that we are "
        f"faster. Each time is the median of {REPETITIONS} turns.\n",
        *published_tables(times),
    ])
    drawing = chart(times, cpu_name())
    (options.build / "peers.svg").write_text(drawing)
    print("", figures, *tuning_tables(times), sep="\n")
    print(f"Wrote {results} and {options.build / 'peers.svg'}.")

    if options.publish:
        page = options.publish / "performance.md"
        before, rest = page.read_text().split(FIGURES_BEGIN)
        page.write_text(before + FIGURES_BEGIN + figures + rest[rest.index(FIGURES_END):])
        (options.publish / "peers.svg").write_text(drawing)


if __name__ == "__main__":
    main()
