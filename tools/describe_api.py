"""Describes the public headers, with their comments, from clang's JSON AST.

tools/generate keeps the result in bindings/api.json, and public_api.py reads it.
"""
import json
import re
import subprocess
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]


def run_clang(include: Path, *arguments: str) -> str:
    return subprocess.run(["clang", "-std=c11", "-ffreestanding", *arguments, "-x", "c",
                           str(include / "swarmtick.h")],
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


def own_declarations(include: Path) -> Iterator[tuple[Path, Node]]:
    """Clang names a file only where it differs from the last one that it printed."""
    tree = run_clang(include, "-fsyntax-only", "-fparse-all-comments", "-Xclang", "-ast-dump=json")
    file = ""
    for node in json.loads(tree)["inner"]:
        file = [file, *files_named(node["loc"])][-1]
        if Path(file).is_relative_to(include):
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


def variable(name: str, spelled: str) -> Node:
    if "(*)" in spelled:
        return {"name": name, "base": "void", "pointers": 1, "is_const": False}
    if not (match := re.fullmatch(r"(const )?(\w+) ?(\**)", spelled.strip())):
        raise SystemExit(f"{name} is a '{spelled}', which the bindings cannot describe")
    return {"name": name, "base": match[2], "pointers": len(match[3]), "is_const": bool(match[1])}


def describe_function(node: Node) -> Node:
    return {"result": variable(node["name"], node["type"]["qualType"].partition("(")[0]),
            "parameters": [variable(p["name"], p["type"]["qualType"])
                           for p in children(node, "ParmVarDecl")]}


def describe_members(node: Node, source: str) -> list[Node]:
    return [variable(m["name"], m["type"]["qualType"]) | {"comment": comment_of(m, source)}
            for m in children(node, "FieldDecl")]


def describe_statuses(node: Node, source: str) -> list[Node]:
    return [{"name": s["name"], "value": int(children(s, "ConstantExpr")[0]["value"]),
             "comment": comment_of(s, source)} for s in children(node, "EnumConstantDecl")]


def describe_constants(include: Path) -> dict[str, str]:
    """Macros are not in the AST. Those that take arguments are code, which each binding has."""
    lines = (line.split(maxsplit=2) for line in run_clang(include, "-E", "-dD").splitlines())
    return {words[1]: words[2].strip() for words in lines
            if len(words) == 3 and words[0] == "#define" and words[1] != "SWT_API"
            and words[1].startswith("SWT_") and "(" not in words[1]}


def kernel_facts(src: Path) -> dict[str, Node]:
    """What a kernel's prototype cannot say: its dimensions, and the kinds of its operands."""
    return {name: {"dimensions": entry["dimensions"], "kinds": entry.get("kinds", {})}
            for path in src.rglob("functions.toml")
            for name, entry in tomllib.loads(path.read_text()).items() if "dimensions" in entry}


def describe(root: Path) -> str:
    api: Node = {"constants": describe_constants(root / "include"), "statuses": [], "opaque": [],
                 "structs": [], "exported": [], "inline": []}
    kernels = kernel_facts(root / "src")
    last: Node = {}
    for path, node in sorted(own_declarations(root / "include"), key=lambda found: found[0]):
        source = path.read_text()
        head = {"name": node.get("name"), "header": path.name, "comment": comment_of(node, source)}
        if node["kind"] == "EnumDecl":
            api["statuses"] += describe_statuses(node, source)
        elif node["kind"] == "RecordDecl" and "completeDefinition" in node:
            api["structs"].append(head | {"members": describe_members(node, source)})
        elif node["kind"] == "RecordDecl":
            api["opaque"].append(head)
        elif node["kind"] == "FunctionDecl":
            # Functions with no blank line between them share a comment.
            follows = not source[:offset(node["range"]["begin"])].endswith("\n\n")
            if follows and not head["comment"] and last.get("header") == path.name:
                head["comment"] = last["comment"]
            last = head | describe_function(node) | {"kernel": kernels.get(node["name"])}
            api["inline" if node.get("inline") else "exported"].append(last)

    # One declaration to a line, so that a change reads well as a difference.
    def listed(value: Any) -> str:
        if isinstance(value, dict):
            return json.dumps(value, indent=1)
        return "[\n" + ",\n".join(map(json.dumps, value)) + "\n]"
    return "{\n" + ",\n".join(f'"{key}": {listed(value)}' for key, value in api.items()) + "\n}\n"
