"""The tables that `bench/run peers` prints, in Markdown."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from figures import ratio, table
from peer_times import (
    BEYOND_CACHE, CASES, CORE_CASES, COUNTS, FEW, KERNELS, MIDDLE_COUNTS, OBSERVER_CASES,
    OBSERVER_COUNTS, PACKED_COUNTS, VECTOR_CASES, VECTOR_PEERS, Times, geometric_mean,
)


def by_count(counts: Sequence[int]) -> list[str]:
    return ["Case", *(f"{count:,}" for count in counts)]


def leads_over_fastest(times: Times, backend: str, cases: Sequence[str],
                       counts: Sequence[int]) -> list[float]:
    return [times.lead_over_fastest(c, n, backend)[0] for c in cases for n in counts]


def summary_table(times: Times) -> str:
    middle = f"{MIDDLE_COUNTS[0]:,} to {MIDDLE_COUNTS[-1]:,}"
    core = [leads_over_fastest(times, b, CORE_CASES, MIDDLE_COUNTS) for b in times.backends]
    few = [leads_over_fastest(times, b, KERNELS, [FEW]) for b in times.backends]
    every = [leads_over_fastest(times, b, CASES, MIDDLE_COUNTS) for b in times.backends]
    rows = [
        [f"{', '.join(CORE_CASES)}: geometric mean", middle,
         *(ratio(geometric_mean(leads)) for leads in core)],
        ["The worst of those", middle, *(ratio(min(leads)) for leads in core)],
        ["The first four: geometric mean", f"{FEW:,}",
         *(ratio(geometric_mean(leads)) for leads in few)],
        ["All ten cases: geometric mean", middle,
         *(ratio(geometric_mean(leads)) for leads in every)],
    ]
    return table("Against the fastest of autovec, ispc and highway in each case",
                 ["Cases", "Agents", *times.backends], rows)


def fastest_peer_table(times: Times, title: str, cases: Sequence[str], counts: Sequence[int],
                       backend: str) -> str:
    def cell(case: str, count: int) -> str:
        lead, peer = times.lead_over_fastest(case, count, backend)
        return f"{ratio(lead)} {peer[0]}"

    return table(title, by_count(counts), [[c, *(cell(c, n) for n in counts)] for c in cases])


def each_peer_table(times: Times, backends: Sequence[str]) -> str:
    def mean_lead(backend: str, peer: str) -> float | None:
        name = peer if peer == "engine" else peer + times.suffix_of_peers(backend)
        return geometric_mean(times.lead(c, name, n, backend) for c in CASES for n in MIDDLE_COUNTS)

    peers = ["engine", *VECTOR_PEERS]
    rows = [
        [backend, *(ratio(mean_lead(backend, peer)) for peer in peers),
         ratio(geometric_mean(leads_over_fastest(times, backend, CASES, MIDDLE_COUNTS)))]
        for backend in backends
    ]
    return table("Against each peer: geometric mean of all cases, 1,000 to 1,000,000",
                 ["Back end", *peers, "fastest in each case"], rows)


def crowd_table(times: Times, backends: Sequence[str]) -> str:
    def row(case: str, count: int) -> list[str]:
        return [case, f"{count:,}", f"{times.of(case, times.best, count):.1f}",
                *(ratio(times.lead(case, "scalar", count, backend)) for backend in backends)]

    head = ["Case", "Agents", f"ns an agent, {times.best}", *(f"{b} over scalar" for b in backends)]
    return table("Neighbours, walls and meshes, against our scalar back end", head,
                 [row(c.name, c.counts[0]) for c in times.cases if c.against_scalar])


def race_table(times: Times, title: str) -> str:
    def microseconds(case: str, implementation: str, count: int) -> str:
        each = times.of(case, implementation, count)
        return "skipped" if each is None else f"{each * count / 1000:,.1f}"

    rows = [[c.name, f"{n:,}", microseconds(c.name, times.racer, n), peer,
             microseconds(c.name, peer, n), ratio(times.lead(c.name, peer, n, times.racer))]
            for c in times.cases if c.race == title for n, peer in c.heats()]
    return table(title, ["Case", "Count", f"µs on {times.racer}", "Peer", "Its µs", "Ratio"], rows)


class Outcome(NamedTuple):
    lead: float
    case: str
    count_timed: int
    backend: str
    peer: str


def outcomes(times: Times) -> Iterator[Outcome]:
    """Every comparison with a peer that the published tables hold."""
    for case, count, backend in chain(product(CASES, times.counts, times.backends),
                                      product(OBSERVER_CASES, OBSERVER_COUNTS, times.backends)):
        lead, peer = times.lead_over_fastest(case, count, backend)
        yield Outcome(lead, case, count, backend, peer)
    for raced in times.cases:
        for count, peer in raced.heats():
            if race_lead := times.lead(raced.name, peer, count, times.racer):
                yield Outcome(race_lead, raced.name, count, times.racer, peer)


def losses_table(times: Times) -> str:
    every = sorted(outcomes(times))
    losses = [outcome for outcome in every if outcome.lead < 1]
    worst: dict[str, Outcome] = {}
    for loss in losses:
        worst.setdefault(loss.case, loss)
    rows = [[o.case, f"{o.count_timed:,}", o.backend, o.peer, ratio(o.lead)]
            for o in worst.values()]
    head = ["Case", "Count", "Back end", "Peer", "Ratio"]
    return "\n".join([
        table("Every case that loses to a peer, at its worst", head, rows),
        f"We are slower in {len(losses)} of the {len(every)} comparisons with a peer. The lowest "
        f"ratio is {ratio(every[0].lead)}, for `{every[0].case}` at {every[0].count_timed:,}.\n",
    ])


def twins_table(times: Times) -> str:
    rows = [[c.name, c.twin, ratio(times.cost_over(c.name, c.twin, c.counts[0]))]
            for c in times.cases if c.twin]
    return table("Awkward levels and crowds: our time over that for an ordinary one",
                 ["Case", "Ordinary case", "Time"], rows)


def nanoseconds_table(times: Times, backend: str) -> str:
    return table(f"Nanoseconds an agent, on {backend}", by_count(times.counts),
                 [[c, *(f"{times.of(c, backend, n):.2f}" for n in times.counts)] for c in CASES])


def kernel_tables(times: Times) -> list[str]:
    """Those of the ten cases that the vector peers do."""
    return [
        summary_table(times),
        *(fastest_peer_table(times, f"{b} against the fastest of autovec (a), ispc (i) and "
                             "highway (h)", CASES, times.counts, b) for b in times.backends),
        *(nanoseconds_table(times, backend) for backend in times.backends),
    ]


def published_tables(times: Times) -> list[str]:
    """Those that help a user choose, which go in docs/performance.md too."""
    backends, races = times.backends, dict.fromkeys(c.race for c in times.cases if c.heats())
    return [
        *kernel_tables(times),
        each_peer_table(times, backends),
        *(fastest_peer_table(times, f"16 observers that each see that share of a crowd, on {b}, "
                             "against the fastest peer's 16 passes", OBSERVER_CASES,
                             OBSERVER_COUNTS, b) for b in backends),
        *(race_table(times, title) for title in races),
        losses_table(times),
        twins_table(times),
        crowd_table(times, backends),
    ]


def tuning_tables(times: Times) -> list[str]:
    """Those for work on the kernels, which are only printed."""
    return [
        table(f"{times.best} against engine", by_count(COUNTS),
              [[c, *(ratio(times.lead(c, "engine", n)) for n in COUNTS)] for c in CASES]),
        table(f"{times.best} against roofline", by_count([BEYOND_CACHE]),
              [[c, ratio(times.lead(c, "roofline", BEYOND_CACHE))] for c in KERNELS]),
        table("Our time on packed vectors over separate arrays", by_count(PACKED_COUNTS),
              [[c, *(ratio(times.cost_over(f"{c}_packed", c, n)) for n in PACKED_COUNTS)]
               for case in VECTOR_CASES for c in (case, f"{case}_3d")
               if times.of(c, times.best, PACKED_COUNTS[0])]),
    ]
