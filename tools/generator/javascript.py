"""The npm package's src/generated/: layouts, constants, options and methods."""
import re
import textwrap
from collections.abc import Iterable
from dataclasses import replace

from .api import Api, Function, Variable

NOTICE = "// Written by tools/generate. Change the headers, not this file.\n"

# A C type: its TypeScript type, and the method of Call that checks it and writes it for C.
COLUMNS = {
    "swt_in": ("Input", "input"),
    "swt_out": ("Output", "output"),
    "swt_vec_in": ("VectorInput", "vectorInput"),
    "swt_vec_out": ("VectorOutput", "vectorOutput"),
    "swt_quat_in": ("QuaternionInput", "quaternionInput"),
    "swt_quat_out": ("QuaternionOutput", "quaternionOutput"),
    "swt_dvec_in": ("DoubleVectorInput", "doubleVectorInput"),
    "swt_dvec_out": ("DoubleVectorOutput", "doubleVectorOutput"),
    "swt_bits": ("Bits", "bits"),
    "swt_ids": ("Bits", "bits"),
    "swt_hits*": ("Hits", "hits"),
    "swt_hits[]*": ("readonly Hits[]", "hitsOfObservers"),
    "const uint64_t*": ("Hits", "mask"),
    "const uint32_t*": ("Uint32Array", "indices"),
    "uint32_t*": ("Uint32Array", "indexOutput"),
    "float*": ("Float32Array", "packedOutput"),
    "swt_agent*": ("Agents", "agents"),
}
# The same for those that have no element for each agent.
SINGLES = {
    "float": ("number", "number"),
    "uint32_t": ("number", "whole"),
    "size_t": ("number", "whole"),
    "swt_limits": ("Float32Array", "limits"),
    "const swt_waypoints*": ("Waypoints", "waypoints"),
    "swt_lists*": ("Lists", "lists"),
    "swt_pairs*": ("Pairs", "pairs"),
    "const swt_walls*": ("Walls", "walls"),
    "const swt_grid*": ("Grid", "grid"),
    "const swt_mesh*": ("Mesh", "mesh"),
}

# A function whose first parameter of this type becomes `this` is a method of that class.
OWNERS = {"swt_grid": "GridQueries", "swt_walls": "WallQueries", "swt_flow": "FlowQueries",
          "swt_mesh": "MeshQueries", "swt_fog": "FogQueries"}

# src/ wraps the first three by hand. Hits know their count and indices, castRay takes options, and
# a loop of `copy` does the last.
LEFT_OUT = {"swt_crowd_step", "swt_crowd_avoid", "swt_indices_to_mask", "swt_mask_count",
            "swt_mask_to_indices", "swt_cast_ray", "swt_copy_columns"}
LENGTHS = {"": "EACH", "targets": "this.count", "count * k": "call.count * k",
           "observer_count": "call.observerCount"}


def camel(name: str) -> str:
    first, *rest = name.removeprefix("swt_").split("_")
    return first + "".join(word.capitalize() for word in rest)


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.removeprefix("swt_").split("_"))


def spelling(v: Variable) -> str:
    return ("const " if v.is_const and v.pointers else "") + v.base + "*" * v.pointers


def owner_of(f: Function) -> Variable | None:
    return next((p for p in f.parameters if p.base in OWNERS), None)


def method_name(name: str) -> str:
    return camel(re.sub(r"^swt_(grid|flow|mesh)_|(?<=cast_ray)_with$", "", name))


def in_javascript(comment: str) -> str:
    """A header's comment, with the names and habits that this binding has."""
    for c_only, replacement in [
        (r"(Zero means the default\. )?Zero it all, then set `size` to its sizeof\. ?", ""),
        (r" The parts' pairs[^.]*\.", ""),
        (r"No two of the hits may share a buffer", "Each observer needs `Hits` of its own"),
        (r"swt_point\(0, 0\)", "`{x: 0, y: 0}`"),
        (r"swt_read_vec\(out\)|hits->mask", lambda m: "`out`" if "out" in m[0] else "`hits`"),
        (r"(NULL or )?left zeroed", "left out"),
        (r"NULL", "null"),
        (r"FLT_MAX", "`FAR`"),
        (r"SWT_ERROR_(\w+)", r"the error `\1`"),
        (r"SWT_(\w+)", r"`\1`"),
        (r"swt_route_build", "`route`"),
        (r"swt_\w+", lambda m: f"`{method_name(m[0])}`"),
        (r"\b[a-z]+(_[a-z]+)+\b", lambda m: camel(m[0])),
    ]:
        comment = re.sub(c_only, replacement, comment)  # type: ignore[call-overload]
    return comment.strip()


def doc(comment: str, indent: str = "") -> list[str]:
    text = in_javascript(comment)
    if "\n" not in text and len(indent + text) <= 93:
        return [f"{indent}/** {text} */"] if text else []
    lines = [part for line in text.split("\n")
             for part in textwrap.wrap(line, 97 - len(indent)) or [""]]
    return [indent + "/**", *(f"{indent} * {line}".rstrip() for line in lines), indent + " */"]


def listed(start: str, items: Iterable[str], end: str, indent: str) -> list[str]:
    """On one line if it fits, and otherwise an item to a line."""
    items = list(items)
    line = indent + start + ", ".join(items) + end
    if len(line) <= 100:
        return [line]
    return [indent + start, *(f"{indent}    {item}," for item in items), indent + end]


def size_and_alignment(api: Api, v: Variable) -> tuple[int, int]:
    if v.pointers == 0 and v.base in api.structs:
        return layout(api, v.base)[1:]
    size = 8 if spelling(v) == "double" else 4
    return size * (v.elements or 1), size


def layout(api: Api, struct: str) -> tuple[dict[str, int], int, int]:
    """The offsets, size and alignment on wasm32. The check `npm` holds them against clang's."""
    offsets, end, widest = {}, 0, 1
    for member in api.structs[struct]:
        size, alignment = size_and_alignment(api, member)
        offsets[member.name] = end + -end % alignment
        end, widest = offsets[member.name] + size, max(widest, alignment)
    return offsets, end + -end % widest, widest


def abi(api: Api) -> list[str]:
    lines = ["/** The offsets of each struct's members, and its `sizeof`. */"]
    for struct in api.structs:
        offsets, size, _ = layout(api, struct)
        fields = [f"{name}: {at}" for name, at in (offsets | {"sizeof": size}).items()]
        lines += listed(f"export const {struct} = {{", fields, "} as const;", "")
    lines += ["", "/** A struct that C takes by value goes by its address. */",
              "export interface Exports {"]
    for f in api.exported:
        lines += listed(f.name + "(", (f"{p.name}: number" for p in f.parameters), "): number;",
                        "    ")
    codes = (f'"{name.removeprefix("SWT_").removeprefix("ERROR_")}"'
             for name in sorted(api.statuses, key=api.statuses.__getitem__))
    return [*lines, "}", "", *listed("export const STATUSES = [", codes, "] as const;", "")]


def constants(api: Api) -> list[str]:
    lines = ["/** The distance to what is not there: the largest float. */",
             "export const FAR = 3.4028234663852886e38;"]
    for name, value in api.constants.items():
        if not name.startswith("SWT_VERSION"):
            number = value[:-1] if value.endswith("u") else f"Math.fround({float(value[:-1])})"
            lines.append(f"export const {name.removeprefix('SWT_')} = {number};")
    return lines


def script_type(api: Api, v: Variable) -> str:
    if v.kind == "flag":
        return "boolean"
    return pascal(v.base) if v.base in api.options else (COLUMNS | SINGLES)[spelling(v)][0]


def marshal(api: Api, v: Variable, value: str, at: str = "") -> str:
    """The expression that hands `value` to C, or with `at`, stores it there."""
    name = camel(v.name)
    if v.base in api.options:
        targets = ", this.count" * any(m.length for m in api.options[v.base])
        return f"structs.write{pascal(v.base)}(call, {value}{targets})"
    if spelling(v) in COLUMNS:
        length = v.length if at and v.length else LENGTHS.get(v.length, f"lengthOf({name})")
        arguments = [value, f'"{name}"', length] + [at] * bool(at and not v.pointers)
        written = f"call.{COLUMNS[spelling(v)][1]}({', '.join(arguments)})"
        return f"call.setWord({at}, {written})" if at and v.pointers else written
    written = f'call.{"flag" if v.kind == "flag" else SINGLES[spelling(v)][1]}({value}, "{name}")'
    return f"call.set{'Float' if v.base == 'float' else 'Word'}({at}, {written})" if at else written


def declare_options(api: Api, struct: str) -> list[str]:
    offsets, size, _ = layout(api, struct)
    members = api.options[struct]
    name, keys = pascal(struct), struct.removeprefix("swt_").upper() + "_KEYS"
    declared, writes = [], []
    for m in members:
        key, may_lack = camel(m.name), m.is_optional or m.name == "wish"  # a nav needs none
        declared += [*doc(m.comment, "    "),
                     f"    {key}{'?' * may_lack}: {script_type(api, m)}{' | null' * may_lack};"]
        writes.append("    " + f"if (given.{key} != null)\n        " * may_lack
                      + marshal(api, m, f"given.{key}", f"at + {offsets[m.name]}") + ";")
    targets = ", targets: number" * any(m.length for m in members)
    return ["", *doc(api.comments[struct]), f"export interface {name} {{", *declared, "}", "",
            *listed(f"const {keys} = new Set([", (f'"{camel(m.name)}"' for m in members), "]);",
                    ""), "", "/** @internal */",
            f"export function write{name}(call: Call, given: {name}{targets}): number {{",
            f'    const at = call.options(given, "{camel(struct)}", {keys}, {size});',
            *writes, "    return at;", "}"]


def default_count(f: Function) -> str:
    names = [p.name for p in f.parameters]
    if "query" in names:
        return "query?.observers instanceof GridQueries ? query.observers.count : this.count"
    for batch in {"areas", "shots"} & set(names):
        return f"count ?? countOf({batch}?.from, {batch}?.to)"
    return "count ?? lengthOf(indices)" if "indices" in names else "count"


def parameters_of(f: Function) -> list[Variable]:
    """Beside an `observer_count`, a pointer to hits is an array of them."""
    has_observers = any(p.name == "observer_count" for p in f.parameters)
    return [replace(p, base="swt_hits[]") if has_observers and p.base == "swt_hits" else p
            for p in f.parameters]


def method(api: Api, f: Function) -> list[str]:
    given: list[Variable] = []
    arguments = []
    for p in parameters_of(f):
        name = camel(p.name)
        if p is owner_of(f):
            arguments.append('call.mesh(this, "mesh")' if p.base == "swt_mesh" else "this.address")
        elif p.name == "count":
            arguments.append("call.count")
        elif p.name.endswith("_count"):
            arguments.append(LENGTHS.get(p.name, f"lengthOf({name.removesuffix('Count')})"))
        elif p.name.startswith("scratch"):
            size = "call.wasm.swt_mesh_scratch_bytes(this.address) >>> 0"
            arguments.append(f"call.scratch({size})" if p.pointers else size)
        elif p.base == "swt_found":
            arguments.append("call.roomForFound()")
        else:
            given.append(p)
            argument = marshal(api, p, name)
            if p.is_optional:
                nothing = "0" if p.pointers else f"call.zeroed({layout(api, p.base)[1]})"
                argument = f"{name} == null ? {nothing} : {argument}"
            arguments.append(argument)

    last_needed = max(i for i, p in enumerate(given) if not p.is_optional)
    parameters = [f"{camel(p.name)}{'?' * (i > last_needed)}: "
                  f"{'structs.' * (p.base in api.options)}{script_type(api, p)}"
                  f"{' | null' * p.is_optional}" for i, p in enumerate(given)]
    parameters += ["count?: number"] * (f.parameters[-1].name == "count")
    finds = f.parameters[0].base == "swt_found"
    repeats = f.parameters[0].base in ("swt_lists", "swt_pairs")
    begin = [f'"{method_name(f.name)}"', default_count(f)] + ["APART"] * f.is_apart
    indent = " " * (12 if repeats else 8)
    body = [*listed("call.begin(", begin, ");", indent),
            *listed(f"call.finish(call.wasm.{f.name}(", arguments, "));", indent)]
    if repeats:
        body = ["        do {", *body, "        } while (call.hasGrownResults());"]
    return ["", *doc(comment_of(api, f), "    "),
            *listed(method_name(f.name) + "(", parameters, f"): {'Found' if finds else 'void'} {{",
                    "    "),
            "        const call = this.call;", *body,
            *["        return call.found();"] * finds, "    }"]


def comment_of(api: Api, f: Function) -> str:
    """A comment may serve several functions in a row, or lean on the one before."""
    if f.name == "swt_cast_ray_with":
        return next(g.comment for g in api.exported if g.name == "swt_cast_ray")
    before = api.exported[api.exported.index(f) - 1]
    if f.name == before.name + "_vec" and not f.comment:
        return comment_of(api, before)
    return re.sub(r"^The same( test)?\b,?", f"As {before.name},", f.comment)


def with_imports(lines: list[str]) -> list[str]:
    """Imports the names that those lines use."""
    used = set(re.findall(r"\w+", re.sub(r"/\*.*?\*/", "", "\n".join(lines), flags=re.S)))
    views = sorted({name for c, (name, _) in COLUMNS.items() if "*" not in c})
    types = ["type " + name for name in [*views, "Waypoints"]]
    modules = {"built": ["Built"], "call": ["APART", "EACH", "type Call", "type Found"],
               "columns": ["countOf", "lengthOf", *types]}
    typed = {"lists": ["Lists", "Pairs"]} | {
        name.lower(): [name] for name in ("Agents", "Grid", "Hits", "Mesh", "Walls")}
    return [line for module, names in (modules | typed).items()
            if (wanted := [name for name in names if name.split()[-1] in used])
            for line in listed(f"import {'type ' * (module in typed)}{{", wanted,
                               f'}} from "../{module}.js";', "")] + lines


def options(api: Api) -> list[str]:
    return with_imports([line for struct in api.options for line in declare_options(api, struct)])


def methods(api: Api) -> list[str]:
    classes: dict[str, list[str]] = {
        "Kernels": ["export abstract class Kernels {",
                    "    /** @internal */", "    protected readonly call: Call;", "",
                    "    /** @internal */", "    constructor(call: Call) {",
                    "        this.call = call;", "    }"]}
    classes |= {name: [f"export abstract class {name} extends Built {{"]
                for name in OWNERS.values()}
    classes["GridQueries"].append("    abstract get count(): number;")
    for f in api.batch_calls:
        if f.name not in LEFT_OUT:
            owner = owner_of(f)
            classes[OWNERS[owner.base] if owner else "Kernels"] += method(api, f)
    return with_imports(['import * as structs from "./options.js";',
                         *(line for body in classes.values() for line in ["", *body, "}"])])


def files(api: Api) -> dict[str, str]:
    return {f"bindings/js/src/generated/{write.__name__}.ts": NOTICE + "\n".join(write(api)) + "\n"
            for write in (abi, constants, options, methods)}
