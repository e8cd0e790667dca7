"""The public API as records, and as bindings/api.json.

Types and comments come from clang's JSON AST of the headers. bindings/facts.toml has the rest.
"""
import json
import re
import subprocess
import tomllib
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from .output import ROOT

Node = dict[str, Any]
INCLUDE = ROOT / "include"
BINDINGS = ("javascript", "csharp", "godot")
OPTIONAL_KINDS = {"optional", "mask_or_all", "mask_or_none"}
# Builds and plans manage memory, which each binding does by hand. These are their arguments.
OF_BUILDS = {"swt_tile_map", "swt_shapes", "swt_route", "swt_route_work", "swt_terrain",
             "swt_path_options", "swt_grid_options", "swt_jobs"}
NATIVE_MEMBERS = {"size", "jobs", "part", "part_count"}  # which no script sees


@dataclass(frozen=True)
class Variable:
    """A member, a parameter or a result. `const float *data` is ("float", 1, "data", True)."""

    base: str
    pointers: int
    name: str
    is_const: bool = False
    comment: str = ""
    kind: str = ""  # as in functions.toml, or "flag"
    is_optional: bool = False
    length: str = ""  # of a column that does not go by the call's count
    elements: int = 0  # of a member that is an array


@dataclass(frozen=True)
class Function:
    name: str
    result: Variable
    parameters: list[Variable]
    header: str
    comment: str
    dimensions: str
    is_apart: bool


@dataclass(frozen=True)
class Api:
    constants: dict[str, str]  # as C spells them
    statuses: dict[str, int] = field(default_factory=dict)
    opaque: list[str] = field(default_factory=list)
    structs: dict[str, list[Variable]] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)  # of statuses and types
    exported: list[Function] = field(default_factory=list)
    inline: list[Function] = field(default_factory=list)
    # As in facts.toml, for each binding. A member is "struct.name".
    left_out: dict[str, list[str]] = field(default_factory=dict)
    binding: str = ""

    def seen_from(self, binding: str) -> "Api":
        return replace(self, binding=binding)

    @property
    def native(self) -> list[str]:
        return self.left_out[self.binding]

    @property
    def batch_calls(self) -> list[Function]:
        """The functions that work on columns, and neither build nor plan."""
        return [f for f in self.exported if f.result.base == "swt_status" and f.header != "core.h"
                and f.name not in self.native
                and not any(p.pointers > 1 or p.base in OF_BUILDS for p in f.parameters)]

    @property
    def options(self) -> dict[str, list[Variable]]:
        """The structs of options that those take, as scripts see them."""
        return {name: [m for m in members
                       if m.name not in NATIVE_MEMBERS and f"{name}.{m.name}" not in self.native]
                for name, members in self.structs.items()
                if members[0].name == "size" and name not in {*OF_BUILDS, *self.native}}


def run_clang(*arguments: str) -> str:
    return subprocess.run(["clang", "-std=c11", "-ffreestanding", *arguments, "-x", "c",
                           str(INCLUDE / "swarmtick.h")],
                          check=True, text=True, stdout=subprocess.PIPE).stdout


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def files_named(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from files_named(item)
    elif isinstance(value, dict):
        if "file" in value:
            yield value["file"]
        yield from files_named([item for key, item in value.items() if key != "includedFrom"])


def own_declarations() -> Iterator[tuple[Path, Node]]:
    """Clang names a file only where it differs from the last one that it printed."""
    tree = run_clang("-fsyntax-only", "-fparse-all-comments", "-Xclang", "-ast-dump=json")
    file = ""
    for node in json.loads(tree)["inner"]:
        file = [file, *files_named(node["loc"])][-1]
        if Path(file).is_relative_to(INCLUDE):
            yield Path(file), node
        file = [file, *files_named(node)][-1]


def offset(location: Node) -> int:
    return int(location.get("expansionLoc", location)["offset"])


def plain_text(comment: str) -> str:
    """Joins the lines of each paragraph."""
    text = re.sub(r"^ +\*(?!\S)", "", comment, flags=re.M)
    text = re.sub(r"^ +(\w+(?:, \w+)*)  +", r"\n\1: ", text, flags=re.M)  # the rows of a list
    return "\n\n".join(" ".join(part.split()) for part in re.split(r"\n\s*\n", text.strip()))


def comment_of(node: Node, source: str) -> str:
    """Clang says which comment it is. The text is the header's, since clang takes some for HTML."""
    for comment in children(node, "FullComment"):
        start = source.rindex("/*", 0, offset(comment["range"]["begin"]) + 2) + 2
        return plain_text(source[start:source.index("*/", start)])
    return ""


def variable(name: str, spelled: str, comment: str = "") -> Variable:
    if not (match := re.fullmatch(r"(const )?(\w+) ?(\**)(?:\[(\d+)\])?",
                                  "void *" if "(*)" in spelled else spelled.strip())):
        raise SystemExit(f"{name} is a '{spelled}', which the bindings cannot describe")
    return Variable(match[2], len(match[3]), name, bool(match[1]), comment,
                    elements=int(match[4] or 0))


def read_constants() -> dict[str, str]:
    """Macros are not in the AST. Those that take arguments are code, which each binding has."""
    return dict(re.findall(r"^#define (SWT_(?!API)\w+) +(\S.*?) *$", run_clang("-E", "-dD"), re.M))


def with_facts(node: Node, source: str, facts: Node, everywhere: Node) -> list[Variable]:
    """A function's parameters, or a struct's members."""
    found = [variable(v["name"], v["type"]["qualType"], comment_of(v, source))
             for v in children(node, "ParmVarDecl") + children(node, "FieldDecl")]
    names = {v.name for v in found}
    lengths = {name: length for length, listed in facts.get("lengths", {}).items()
               for name in listed.split()}
    optional, required = (set(facts.get(key, "").split()) for key in ("optional", "required"))
    if unknown := {*lengths, *optional, *required} - names:
        raise SystemExit(f"bindings/facts.toml: {node['name']} has no {', '.join(unknown)}")
    lengths |= {name: name + "_count" for name in names if name + "_count" in names}
    kinds = dict.fromkeys(everywhere["flags"].split(), "flag") | facts.get("kinds", {})
    optional |= {name for name, kind in kinds.items() if kind in OPTIONAL_KINDS}
    optional |= names - required if found[:1] and found[0].name == "size" else set()
    optional |= set(everywhere["optional"].split())
    return [replace(v, kind=kinds.get(v.name, ""), is_optional=v.name in optional - {"size"},
                    length=lengths.get(v.name, "")) for v in found]


def read_api() -> Api:
    api = Api(read_constants())
    facts: Node = {}
    for path in [*ROOT.glob("src/**/functions.toml"), ROOT / "bindings/facts.toml"]:
        for name, entry in tomllib.loads(path.read_text()).items():
            facts[name] = facts.get(name, {}) | entry
    api.left_out.update({name: facts.pop(name)["native"].split() for name in BINDINGS})
    last = None
    for path, node in sorted(own_declarations(), key=lambda found: found[0]):
        source, name = path.read_text(), node.get("name", "")
        own = facts.get(name.removesuffix("_with"), {}) | facts.get(name, {})
        comment = comment_of(node, source)
        if node["kind"] == "TypedefDecl":
            continue
        variables = with_facts(node, source, own, facts["everywhere"])
        for status in children(node, "EnumConstantDecl"):
            api.statuses[status["name"]] = int(children(status, "ConstantExpr")[0]["value"])
            api.comments[status["name"]] = comment_of(status, source)
        if node["kind"] == "RecordDecl":
            api.comments[name] = comment
            if variables:
                api.structs[name] = variables
            else:
                api.opaque.append(name)
        elif node["kind"] == "FunctionDecl":
            # Functions with no blank line between them share a comment.
            follows = not source[:offset(node["range"]["begin"])].endswith("\n\n")
            if follows and not comment and last and last.header == path.name:
                comment = last.comment
            last = Function(name, variable(name, node["type"]["qualType"].partition("(")[0]),
                            variables, path.name, comment, own.get("dimensions", ""),
                            own.get("apart", any(v.base == "swt_grid" for v in variables)))
            (api.inline if node.get("inline") else api.exported).append(last)
    api.opaque[:] = [name for name in api.opaque if name not in api.structs]  # declared ahead
    declared = {"everywhere", *api.structs, *(f.name for f in api.exported),
                *(f"{name}.{m.name}" for name, members in api.structs.items() for m in members)}
    if unknown := set(facts).union(*api.left_out.values()) - declared:
        raise SystemExit(f"A table lists {', '.join(unknown)}, which no header declares.")
    return api


def description(api: Api) -> dict[str, str]:
    """One declaration to a line, so that a change reads well as a difference."""
    def listed(value: Any) -> str:
        if isinstance(value, dict):
            return "{\n" + ",\n".join(f'"{k}": {json.dumps(v)}' for k, v in value.items()) + "\n}"
        return "[\n" + ",\n".join(map(json.dumps, value)) + "\n]"
    parts = (f'"{key}": {listed(value)}' for key, value in asdict(api).items()
             if key not in ("left_out", "binding"))
    return {"bindings/api.json": "{\n" + ",\n".join(parts) + "\n}\n"}
