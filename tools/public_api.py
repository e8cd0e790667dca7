"""bindings/api.json as records, for the generators of the library's entries and of each binding."""
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DESCRIPTION = Path(__file__).resolve().parent.parent / "bindings/api.json"


@dataclass(frozen=True)
class Variable:
    """A member, a parameter or a result. `const float *data` is ("float", 1, "data", True)."""

    base: str
    pointers: int
    name: str
    is_const: bool = False
    comment: str = ""


@dataclass(frozen=True)
class Function:
    name: str
    result: Variable
    parameters: list[Variable]
    header: str
    comment: str
    # For a per-agent kernel, its `dimensions` and `kinds`, as docs/architecture.md explains them.
    kernel: dict[str, Any] | None


@dataclass(frozen=True)
class Api:
    constants: dict[str, str]  # as C spells them
    statuses: dict[str, int]
    structs: dict[str, list[Variable]]
    opaque: list[str]
    exported: list[Function]
    inline: list[Function]
    comments: dict[str, str]  # of statuses and types


def read_function(described: dict[str, Any]) -> Function:
    return Function(described["name"], Variable(**described["result"]),
                    [Variable(**p) for p in described["parameters"]],
                    described["header"], described["comment"], described["kernel"])


def read_api() -> Api:
    api = json.loads(DESCRIPTION.read_text())
    commented = api["statuses"] + api["structs"] + api["opaque"]
    return Api(
        constants=api["constants"],
        statuses={s["name"]: s["value"] for s in api["statuses"]},
        structs={s["name"]: [Variable(**m) for m in s["members"]] for s in api["structs"]},
        opaque=[o["name"] for o in api["opaque"]],
        exported=[read_function(f) for f in api["exported"]],
        inline=[read_function(f) for f in api["inline"]],
        comments={d["name"]: d["comment"] for d in commented},
    )
