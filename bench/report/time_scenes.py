"""Times the scenes `guards` and `battle`, and what orders add to a step. See bench/run."""

import argparse
import json
import shlex
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from figures import cpu_name, publish, ratio, table

TICKS_A_SECOND = 60
GUARDS, GUARD_TICKS, GUARD_RUNS = 1_000_000, 200, 5
SOLDIERS, BATTLE_TICKS = [10_000, 50_000], 60 * TICKS_A_SECOND
CHECKED_SOLDIERS, CHECKED_TICKS = 2_000, 2 * TICKS_A_SECOND
STEPS = ["sort", "see", "order", "move", "turn"]
ORDERED, ORDER_TICKS = {"groups": 10_000, "scattered": 10_000, "own_goals": 2_000}, 900


def output_of(command: list[str]) -> str:
    return subprocess.check_output(command, text=True)


def scene(bench: str, name: str, backend: str, count: int, ticks: int) -> list[str]:
    return [bench, "run", name, f"--backend={backend}", f"--count={count}", f"--ticks={ticks}"]


def report_of(command: list[str]) -> dict[str, str]:
    return dict(pair.split("=") for pair in output_of(command).split())


def commonest(backends: list[str]) -> str:
    """The back end that most players have."""
    return "avx2" if "avx2" in backends else backends[0]


def agreed_hash(bench: str, name: str, backends: list[str], count: int, ticks: int) -> str:
    """The scalar reference's hash. Ends the program if a back end has another."""
    hashes = {b: report_of(scene(bench, name, b, count, ticks))["hash"] for b in backends}
    for backend, found in hashes.items():
        if found != hashes["scalar"]:
            sys.exit(f"{name} on {backend} ends on the hash {found}, but the scalar reference on "
                     f"{hashes['scalar']}. Please report this.")
    return hashes["scalar"]


def median_seconds(commands: list[list[str]]) -> list[float]:
    with tempfile.NamedTemporaryFile(suffix=".json") as results:
        flags = ["--style=none", f"--runs={GUARD_RUNS}", "--export-json", results.name]
        output_of(["hyperfine", *flags, *map(shlex.join, commands)])
        return [result["median"] for result in json.load(results)["results"]]


def paragraph(words: str) -> str:
    return textwrap.fill(words, 100) + "\n"


def guards_figures(bench: str, backends: list[str]) -> str:
    def tick_seconds(backend: str) -> float:
        whole, set_up = median_seconds(
            [scene(bench, "guards", backend, GUARDS, ticks) for ticks in (GUARD_TICKS, 0)])
        return (whole - set_up) / GUARD_TICKS

    reference = agreed_hash(bench, "guards", backends, GUARDS, GUARD_TICKS)
    seconds = {backend: tick_seconds(backend) for backend in reversed(backends)}
    rows = [[backend, f"{tick * 1e3:.2f}", f"{GUARDS / tick / 1e6:,.0f}",
             ratio(seconds["scalar"] / tick)] for backend, tick in seconds.items()]
    head = ["Back end", "ms a tick", "Million guards a second", "Over scalar"]
    return "\n".join([table(f"{GUARDS:,} guards", head, rows), paragraph(
        f"One thread of {cpu_name()}. Each time is hyperfine's median of {GUARD_RUNS} runs of "
        f"{GUARD_TICKS} ticks, less the set-up. Every back end ended on the scalar reference's "
        f"hash, `{reference}`.")])


def battle_figures(bench: str, backends: list[str]) -> str:
    def row(count: int, said: dict[str, str]) -> list[str]:
        split = [float(said[f"{step}_ns"]) for step in STEPS]
        return [f"{count:,}", f"{int(said['engaged']) / count:.0%}",
                *(f"{ns:.0f}" for ns in [*split, sum(split)]), f"{sum(split) * count / 1e6:.1f}",
                f"{round(1e9 / TICKS_A_SECOND / sum(split), -3):,.0f}"]

    reference = agreed_hash(bench, "battle", backends, CHECKED_SOLDIERS, CHECKED_TICKS)
    backend = commonest(backends)
    reports = [report_of(scene(bench, "battle", backend, n, BATTLE_TICKS)) for n in SOLDIERS]
    first_timed = BATTLE_TICKS - int(reports[0]["timed_ticks"])
    title = (f"The battle, from {first_timed // TICKS_A_SECOND} to "
             f"{BATTLE_TICKS // TICKS_A_SECOND} seconds of game time")
    head = ["Soldiers", "Engaged", *map(str.title, STEPS), "In all", "ms a tick",
            "Soldiers in a 60 Hz frame"]
    return "\n".join([table(title, head, list(map(row, SOLDIERS, reports))), paragraph(
        f"One thread, on {backend}. The steps are mean nanoseconds for a soldier and a tick, "
        "and the last column is how many would fill a whole frame at that rate. The engaged see an "
        f"enemy in the last tick. After {CHECKED_TICKS} ticks of {CHECKED_SOLDIERS:,} soldiers, "
        f"every back end had the scalar reference's hash, `{reference}`.")])


def orders_figures(bench: str, backends: list[str]) -> str:
    def row(name: str, count: int) -> list[str]:
        said = report_of(scene(bench, f"orders_{name}_and_bare", backend, count, ORDER_TICKS))
        return [f"orders_{name}", f"{count:,}", f"{float(said['mean_us']) / 1e3:.1f}",
                ratio(float(said["over_bare"])), ratio(float(said["worst_over_mean"]))]

    backend = commonest(backends)
    head = ["Case", "Units", "ms a step", "Over the bare crowd", "Worst step over the mean"]
    rows = [row(name, count) for name, count in ORDERED.items()]
    return "\n".join([table("What orders add to a crowd's step", head, rows), paragraph(
        f"One thread, on {backend}, for {ORDER_TICKS} steps. Each is followed by the bare crowd's "
        "from the same state. The calls that give orders are counted in.")])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench", help="the swt-bench program")
    parser.add_argument("--publish", type=Path, help="the docs folder, to take the figures")
    options = parser.parse_args()

    backends = output_of([options.bench, "backends"]).split()
    print("Timing. This takes about three minutes, and wants an idle machine.\n", flush=True)
    parts = []
    for figures_of in (guards_figures, battle_figures, orders_figures):
        parts.append(figures_of(options.bench, backends))
        print(parts[-1], flush=True)
    if options.publish:
        publish(options.publish, "bench/run --publish", "\n".join(parts))


if __name__ == "__main__":
    main()
