#!/usr/bin/env python3
"""Writes the Godot addon's per-agent methods, and its help, from bindings/api.json."""
import json
import re
from dataclasses import dataclass, field

from generator.output import ROOT, formatted, write_or_check
from public_api import Api, Function, Variable, read_api

SOURCES = ROOT / "bindings/godot/src"
NOTICE = "/* Written by tools/generate_godot.py from the public headers. */\n"

# These have the form of kernels, though the library does not list them as such.
ALSO_GENERATED = {"swt_in_wall": "2D", "swt_rotate_by_quat": "3D"}
# Packed arrays have `duplicate` and `fill`, and the other two do not give a column.
NOT_GENERATED = {"swt_copy", "swt_copy_vec", "swt_nearest", "swt_mask_to_indices"}
# Methods that are written by hand, and take their help from the headers.
COMMENTED = ["swt_nearest", "swt_grid_nearest", "swt_grid_k_nearest", "swt_grid_counts",
             "swt_grid_pairs", "swt_grid_flock", "swt_grid_sweep", "swt_route_build",
             "swt_crowd_step"]

# A function that takes one of these is a method of its class.
OWNERS = {"swt_walls": "walls", "swt_flow": "field"}


@dataclass(frozen=True)
class Reader:
    function: str
    accepts: str
    declared: str = "NIL"


READERS = {
    "swt_in": Reader("floats_of", "[float] or [PackedFloat32Array]"),
    "swt_vec_in": Reader("vectors_of", "a vector, or a packed array of them"),
    "swt_quat_in": Reader("quaternions_of", "[Quaternion] or [PackedVector4Array]"),
    "swt_bits": Reader("bits_of", "[int] or [PackedInt32Array]"),
    "swt_ids": Reader("ids_of", "the first [int], or a [PackedInt32Array]"),
    "uint64_t": Reader("mask_of", "a mask", "PACKED_BYTES"),
    "swt_limits": Reader("limits_of", "distances", "PACKED_FLOATS"),
    "swt_waypoints": Reader("waypoints_of", "points", "PACKED_VECTOR2S"),
    "swt_out": Reader("floats_to_update", "a [PackedFloat32Array], updated in place"),
    "swt_vec_out": Reader("vectors_to_update", "a packed array of vectors, updated in place"),
    "swt_quat_out": Reader("quaternions_to_update", "a [PackedVector4Array], updated in place"),
}
OPTIONAL_MASK = Reader("optional_mask", "a mask, or null")
LAYERS = Reader("optional_bits", "[int] or [PackedInt32Array], or null for every layer")
MAKERS = {"swt_out": "new_floats", "swt_vec_out": "new_vectors", "swt_hits": "new_mask"}

# The headers' words, and a script's.
REWORDINGS = [
    (r"\s*(Either|Any)( output)? may be (NULL or )?left zeroed\.", ""),
    (r"\s*`\w+` may be (left zeroed|NULL)\.", ""),
    (r", (and any output may be left zeroed|or hits->mask itself)", ""),
    (r"\s*To narrow a cone test, pass its mask as both[^.]*\.", ""),
    (r"\s*The same goes for the next three functions\.", ""),
    (r"\s*The parts' pairs[^.]*\.", ""),
    (r"of `count` ", "of the "),
    (r"swt_read_vec\(out\)", "the last result"),
    (r"swt_point\(0, 0\)", "Vector2.ZERO"),
    (r"swt_route_build", "[method SwarmField.build]"),
    (r"\bSWT_(PI|TAU)\b", r"\1"),
    (r"\bSWT_NONE\b", "-1"),
    (r"\bSWT_ERROR_\w+", "an error"),
    (r"\bNULL\b", "null"),
    (r"\[i\]", "[lb]i[rb]"),
    (r"\n+", "\n"),
]


@dataclass
class Method:
    function: Function
    owner: str = "swarm"
    inputs: list[tuple[Variable, Reader]] = field(default_factory=list)
    results: list[Variable] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.function.name.removeprefix("swt_").removeprefix("flow_")

    @property
    def dimensions(self) -> str:
        kernel = self.function.kernel
        return str(kernel["dimensions"]) if kernel else ALSO_GENERATED[self.function.name]

    @property
    def takes_count(self) -> bool:
        """Whether it is of use with plain values alone, which give no count."""
        return bool(self.results) and any(p.base == "swt_ids" for p, _ in self.inputs)


def is_optional(reader: Reader) -> bool:
    return reader in (OPTIONAL_MASK, LAYERS)


def plan(function: Function) -> Method:
    method = Method(function)
    kinds = function.kernel["kinds"] if function.kernel else {}
    for p in function.parameters[:-1]:
        kind = kinds.get(p.name, "")
        if p.base in OWNERS:
            method.owner = OWNERS[p.base]
        elif p.base in MAKERS and kind != "state":
            method.results.append(p)
        elif kind.startswith("mask_or"):
            method.inputs.append((p, OPTIONAL_MASK))
        else:
            method.inputs.append((p, LAYERS if p.name == "layers" else READERS[p.base]))
    method.inputs.sort(key=lambda each: is_optional(each[1]))
    return method


def local(p: Variable) -> str:
    """The name of its variable, where `c` is the call."""
    return "c_operand" if p.name == "c" else p.name


def declaration(p: Variable) -> str:
    if p.base == "swt_waypoints":
        return f"swt_waypoints {p.name}"
    return f"{'const ' * p.is_const}{p.base} {'*' * p.pointers}{local(p)}"


def definition(method: Method) -> str:
    lines = [f"const {p.base} *{p.name} = own_{method.owner}(c);"
             for p in method.function.parameters if p.base in OWNERS]
    if method.dimensions == "3D":
        lines.append("c->is_3d = true;")
    lines += [f"{declaration(p)} = {reader.function}(c, argument(c, {i}));"
              for i, (p, reader) in enumerate(method.inputs)]
    if method.takes_count:
        count = f"whole_number_of(c, argument(c, {len(method.inputs)}), LONGEST_ARRAY)"
        lines.append(f'agree_on_count(c, "count", {count});')
    lines += [f'{declaration(p)} = {MAKERS[p.base]}(c, "{p.name}");' for p in method.results]
    passed = ["&" * (p.base == "swt_waypoints") + local(p) for p in method.function.parameters[:-1]]
    lines.append(f"if (!c->has_failed) check(c, {method.function.name}({', '.join(passed)}, "
                 "agent_count(c)));")
    return f"static void run_{method.name}(call *c) {{\n" + "\n".join(lines) + "\n}\n"


def result_type(method: Method) -> str:
    if len(method.results) != 1:
        return "DICTIONARY" if method.results else "ERROR_CODE"
    vectors = {"2D": "PACKED_VECTOR2S", "3D": "PACKED_VECTOR3S"}.get(method.dimensions, "NIL")
    return {"swt_out": "PACKED_FLOATS", "swt_hits": "PACKED_BYTES"}.get(method.results[0].base,
                                                                        vectors)


def reworded(comment: str, methods: list[Method]) -> str:
    classes = {"swarm": "Swarm", "walls": "SwarmWalls", "field": "SwarmField"}
    links = {m.function.name: f"[method {classes[m.owner]}.{m.name}]" for m in methods}
    for pattern, replacement in REWORDINGS:
        comment = re.sub(pattern, replacement, comment)
    return re.sub(r"\bswt_\w+", lambda name: links.get(name[0], name[0]), comment)


def help_for(method: Method, methods: list[Method]) -> str:
    lines = [reworded(method.function.comment, methods)]
    for reader in dict.fromkeys(reader for _, reader in method.inputs):
        names = ", ".join(f"[param {p.name}]" for p, its in method.inputs if its == reader)
        lines.append(f"{names}: {reader.accepts}.")
    if len(method.results) > 1:
        lines.append("Returns " + ", ".join(f"`{p.name}`" for p in method.results) + ".")
    return "\n".join(lines).strip()


def parameter(name: str, reader: Reader) -> str:
    if reader.declared != "NIL":
        return f'TYPED("{name}", {reader.declared})'
    return f'{"OR_NULL" if is_optional(reader) else "ANY"}("{name}")'


def table_row(method: Method, methods: list[Method]) -> str:
    parameters = [parameter(p.name, reader) for p, reader in method.inputs]
    parameters += ['TYPED("count", INT)'] * method.takes_count
    return (f'{{"{method.name}", run_{method.name}, {result_type(method)}, '
            f'{{{", ".join(parameters)}}}, {json.dumps(help_for(method, methods))}}},\n')


def kernels(methods: list[Method]) -> str:
    parts = ['#include "kernels.h"\n',
             '#include "operands.h"\n#include "results.h"\n#include "routes.h"\n'
             '#include "walls.h"\n']
    parts += map(definition, methods)
    for owner in dict.fromkeys(m.owner for m in methods):
        rows = "".join(table_row(m, methods) for m in methods if m.owner == owner)
        parts.append(f"const method {owner}_kernels[] = {{\n{rows}{{0}},\n}};\n")
    return "\n".join(parts)


def header(api: Api, methods: list[Method]) -> str:
    comments = {f.name: reworded(f.comment, methods) for f in api.exported}
    parts = ['#ifndef GODOT_KERNELS_H\n#define GODOT_KERNELS_H\n\n#include "call.h"\n']
    parts += [f"extern const method {owner}_kernels[];"
              for owner in dict.fromkeys(m.owner for m in methods)]
    parts += [f"\n#define HELP_{name.removeprefix('swt_').upper()} {json.dumps(comments[name])}"
              for name in COMMENTED]
    return "\n".join(parts) + "\n\n#endif\n"


def main() -> None:
    api = read_api()
    methods = [plan(f) for f in api.exported
               if (f.kernel or f.name in ALSO_GENERATED) and f.name not in NOT_GENERATED]
    write_or_check({SOURCES / "kernels.c": formatted(NOTICE + kernels(methods)),
                    SOURCES / "kernels.h": formatted(NOTICE + header(api, methods))})


if __name__ == "__main__":
    main()
