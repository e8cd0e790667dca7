"""Times the scene `battle` on one core, step by step. See bench/run."""

import subprocess
import sys

STEPS = ["sort", "see", "steer", "move"]
RUNS = [(10_000, 640), (100_000, 128), (1_000_000, 64)]
FRAME_NS = 1e9 / 60


def main(bench: str) -> None:
    print("\nThe battle, on one thread. Nanoseconds of processor time for a soldier and a tick.\n")
    print(f"{'soldiers':>9}", *(f"{name:>7}" for name in [*STEPS, "all"]), " fit a 60 Hz frame")
    for count, ticks in RUNS:
        command = [bench, "run", "battle", f"--count={count}", f"--ticks={ticks}"]
        said = dict(pair.split("=") for pair in subprocess.check_output(command, text=True).split())
        split = [float(said[f"{step}_ns"]) for step in STEPS]
        print(f"{count:9,}", *(f"{ns:7.1f}" for ns in [*split, sum(split)]),
              f"{FRAME_NS / sum(split):18,.0f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
