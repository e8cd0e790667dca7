"""Reads the public headers into plain records.

This is no C parser. It knows the few forms that the headers use, and refuses any other, so that
nothing is left out in silence.
"""
import re
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Variable:
    """A member, a parameter or a result. `const float *data` is ("float", 1, "data")."""

    base: str
    pointers: int
    name: str


@dataclass(frozen=True)
class Function:
    name: str
    result: Variable
    parameters: list[Variable]
    header: str


@dataclass
class Api:
    constants: dict[str, str] = field(default_factory=dict)
    statuses: dict[str, int] = field(default_factory=dict)
    structs: dict[str, list[Variable]] = field(default_factory=dict)
    opaque: list[str] = field(default_factory=list)
    exported: list[Function] = field(default_factory=list)
    inline: list[Function] = field(default_factory=list)


def parse_variables(text: str) -> list[Variable]:
    """Parses one declaration, such as `const float *data` or `float x, y`."""
    if callback := re.fullmatch(r"void \(\*(\w+)\)\(.*\)", text.strip()):
        return [Variable("void", 1, callback[1])]
    match = re.fullmatch(r"(?:const )?(\w+) (\**\w+(?:, \**\w+)*)", text.strip())
    if not match:
        raise SystemExit(f"cannot read the declaration '{text.strip()}'")
    return [Variable(match[1], name.count("*"), name.lstrip("*")) for name in match[2].split(", ")]


def parse_function(head: str, parameters: str, header: str) -> Function:
    [result] = parse_variables(head)
    listed = [] if parameters == "void" else parameters.split(",")
    return Function(result.name, result, [parse_variables(p)[0] for p in listed], header)


def read_declaration(api: Api, text: str, header: str) -> int:
    """Adds the declaration that `text` starts with, and returns its length."""
    if match := re.match(r"SWT_API ([^(]+)\(([^)]*)\);", text):
        api.exported.append(parse_function(match[1], match[2], header))
    elif match := re.match(r"static inline ([^(]+)\(([^)]*)\) \{\}", text):
        api.inline.append(parse_function(match[1], match[2], header))
    elif match := re.match(r"typedef struct (\w+) \{([^}]*); \} \1;", text):
        api.structs[match[1]] = [v for line in match[2].split(";") for v in parse_variables(line)]
    elif match := re.match(r"typedef struct (\w+) \1;", text):
        api.opaque.append(match[1])
    elif match := re.match(r"enum \{((?: SWT_(?:OK|ERROR_\w+) = \d+,)+) \};", text):
        api.statuses.update({k: int(v) for k, v in re.findall(r"(\w+) = (\d+)", match[1])})
    elif not (match := re.match(r"typedef (int32_t swt_status|void swt_job\([^)]*\));", text)):
        raise SystemExit(f"{header}: cannot read '{text[:80]}'")
    return match.end()


def read_header(api: Api, path: Path) -> None:
    text = re.sub(r"/\*.*?\*/", " ", path.read_text(), flags=re.S).replace("\\\n", " ")
    # Macros that take arguments or make a view are code, and Views.cs has their like.
    for name, value in re.findall(r"^#define (SWT_\w+) +(\S.*?) *$", text, flags=re.M):
        if name != "SWT_API" and not value.startswith("swt_"):
            api.constants[name] = value

    text = re.sub(r"^#ifdef __cplusplus\n.*?^#endif", "", text, flags=re.S | re.M)
    text = re.sub(r"^#.*", "", text, flags=re.M)
    text = re.sub(r"^\{\n.*?^\}", "{}", text, flags=re.S | re.M)  # the bodies of functions
    text = " ".join(text.split())
    while text:
        text = text[read_declaration(api, text, path.name):].lstrip()


def read_api(include: Path) -> Api:
    api = Api()
    for path in sorted(include.rglob("*.h")):
        read_header(api, path)
    return api
