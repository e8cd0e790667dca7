"""Joins each folder's functions.toml to the prototypes in the public headers."""
import tomllib
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from .api import Api, Function, Variable
from .kinds import COMPOUNDS, KINDS, Kind
from .output import ROOT

MAX_OPERANDS, MAX_COLUMNS, MAX_SHAPES = 10, 18, 3  # as in src/batch/kernel.h
DIMENSIONS = {"none": "NO_D", "2D": "ONLY_2D", "3D": "ONLY_3D", "any": "ANY_D"}
KEYS = {"dimensions", "kinds", "shapes", "formula", "on_words", "own_loop", "unrolled",
        "with_z", "on_mesh", "ranges", "pin", "unpinned"}


@dataclass(frozen=True)
class Operand:
    place: int
    name: str
    kind: Kind
    parameter: Variable
    spelled: str  # how the exported function reaches it


@dataclass(frozen=True)
class Kernel:
    name: str  # without swt_
    folder: str
    header: str
    formula: str
    dimensions: str
    operands: list[Operand]
    shapes: list[list[Operand]]
    on_words: bool
    own_loop: bool
    unrolled: bool
    with_z: str | None
    on_mesh: str | None
    ranges: dict[str, list[float]]

    @property
    def parameters(self) -> list[list[Operand]]:
        """The operands that each parameter gives."""
        return [list(parts) for _, parts in groupby(self.operands, lambda o: o.parameter)]


@dataclass(frozen=True)
class Exported:
    name: str
    pin: str | None
    has_own_trial: bool
    kernel: Kernel | None


def bits_of(shape: list[Operand]) -> str:
    return f"0x{sum(1 << operand.place for operand in shape):X}"


def by_folder(kernels: list[Kernel]) -> list[tuple[str, list[Kernel]]]:
    return [(folder, list(own)) for folder, own in groupby(kernels, lambda k: k.folder)]


def kind_of(parameter: Variable, name: str) -> Kind:
    spelled = parameter.base + " *" * parameter.pointers
    for kind in KINDS:
        if kind.public_type.removeprefix("const ") == spelled and kind.name == name:
            return kind
    raise ValueError(f"{parameter.name} is a {spelled}, which has no kind '{name}'")


def read_operands(parameters: list[Variable]) -> list[Operand]:
    operands: list[Operand] = []
    for whole in parameters:
        members = COMPOUNDS.get(whole.base, {})
        for part in [Variable(t, 0, f"{whole.name}.{m}") for m, t in members.items()] or [whole]:
            operands.append(Operand(len(operands), part.name.replace(".", "_"),
                                    kind_of(part, whole.kind), whole, part.name))
    return operands


def read_kernel(prototype: Function, folder: str, entry: dict[str, Any]) -> Kernel:
    operands = {o.name: o for o in read_operands(prototype.parameters[:-1])}
    names = {*operands, *(p.name for p in prototype.parameters)}
    if unknown := {*entry.get("kinds", {}), *entry.get("ranges", {})} - names:
        raise ValueError(f"there is no parameter {', '.join(unknown)}")
    shapes = [[operands[name] for name in shape.split()] for shape in entry.get("shapes", [])]

    axes = 2 if entry["dimensions"] == "2D" else 3
    columns = sum(axes if o.kind.is_vector else 1 for o in operands.values())
    if len(operands) > MAX_OPERANDS or columns > MAX_COLUMNS or len(shapes) > MAX_SHAPES:
        raise ValueError("it has too many operands, columns or shapes")
    hits = [o.place for o in operands.values() if o.kind.role == "HITS"]
    if hits not in ([], [0], [0, 1]):
        raise ValueError("hits must come first, and there may be two at most")
    name = prototype.name.removeprefix("swt_")
    return Kernel(name, folder, prototype.header, entry.get("formula", name),
                  DIMENSIONS[entry["dimensions"]], list(operands.values()), shapes,
                  entry.get("on_words", False), entry.get("own_loop", False),
                  entry.get("unrolled", False), entry.get("with_z"), entry.get("on_mesh"),
                  entry.get("ranges", {}))


def read_function(prototype: Function, folder: Path, entry: dict[str, Any]) -> Exported:
    if unknown := entry.keys() - KEYS:
        raise ValueError(f"there is no key {', '.join(unknown)}")
    kernel = None
    if "dimensions" in entry:
        kernel = read_kernel(prototype, folder.relative_to(ROOT).as_posix(), entry)
    trial = f"void swt_try_{prototype.name.removeprefix('swt_')}"
    trials = "".join(path.read_text() for path in folder.glob("*trials.c"))
    has_own_trial = f"{trial}(" in trials
    if "unpinned" not in entry and not (kernel or has_own_trial):
        raise ValueError(f"its folder's trials.c lacks {trial}(trial *t)")
    # A new function fails the test `pins`, which prints the hash to record.
    pin = None if "unpinned" in entry else entry.get("pin", "0")
    return Exported(prototype.name, pin, has_own_trial, kernel)


def read_functions(api: Api) -> list[Exported]:
    prototypes = {f.name: f for f in api.exported}
    functions = []
    for path in sorted(ROOT.glob("src/**/functions.toml")):
        for name, entry in tomllib.loads(path.read_text()).items():
            try:
                functions.append(read_function(prototypes.pop(name), path.parent, entry))
            except KeyError as error:
                raise SystemExit(f"{path}: {name}: {error} is not known") from error
            except ValueError as error:
                raise SystemExit(f"{path}: {name}: {error}") from error
    if prototypes:
        raise SystemExit(f"No functions.toml lists {', '.join(prototypes)}.")
    return functions
