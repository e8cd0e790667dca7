"""The Godot addon's per-agent methods, its readers of options, the crowd's table, and the help."""
import json
import re
from dataclasses import dataclass
from itertools import groupby

from .api import Api, Function, Variable
from .output import c_source

# Packed arrays have `duplicate` and `fill`, and the last gives no column.
LEFT_OUT = {"swt_copy", "swt_copy_vec", "swt_mask_to_indices"}
# Methods that are written by hand, and take their help from the headers.
COMMENTED = ["swt_nearest", "swt_grid_nearest", "swt_grid_k_nearest", "swt_grid_counts",
             "swt_grid_pairs", "swt_grid_flock", "swt_grid_sweep", "swt_route_build",
             "swt_crowd_step", "swt_mesh_locate", "swt_mesh_nearest", "swt_mesh_move",
             "swt_mesh_cast_ray", "swt_mesh_connected", "swt_mesh_edge_distance", "swt_in_sight"]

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
    "swt_waypoints": Reader("waypoints_of", "a packed array of vectors, with y up in 3D"),
    "swt_out": Reader("floats_to_update", "a [PackedFloat32Array], updated in place"),
    "swt_vec_out": Reader("vectors_to_update", "a packed array of vectors, updated in place"),
    "swt_quat_out": Reader("quaternions_to_update", "a [PackedVector4Array], updated in place"),
}
OPTIONAL_READERS = {
    "swt_in": Reader("optional_floats", "[float] or [PackedFloat32Array], or null"),
    "swt_vec_in": Reader("optional_vectors", "a vector, a packed array of them, or null"),
    "swt_bits": Reader("optional_bits", "[int] or [PackedInt32Array], or null"),
    "uint64_t": Reader("optional_mask", "a mask, or null"),
    "uint32_t*": Reader("optional_indices", "a [PackedInt32Array], or null"),
    "uint32_t": Reader("whole_or_flag_of", "[int] or [bool]"),
    "float": Reader("float_of", "[float]"),
    "swt_walls": Reader("optional_walls", "a [SwarmWalls], or null"),
    "swt_grid": Reader("optional_observers", "a [SwarmGrid], or null"),
}
MAKERS = {"swt_out": "new_floats", "swt_vec_out": "new_vectors", "swt_hits": "new_mask",
          "uint32_t*": "new_ints"}

# Members that SwarmGrid takes as arguments, and those whose key is not their name.
ARGUMENTS = {"swt_areas": "shape from to radius", "swt_shots": "from to radius"}
KEYS = {("swt_bodies", "radius"): "body_radius", ("swt_shots", "layers"): "wall_layers"}

# The types of the members that SwarmCrowd keeps, and of the properties that set them for all.
PROPERTY_TYPES = {"swt_in": "FLOAT", "float": "FLOAT", "swt_bits": "INT", "uint32_t": "INT",
                  "swt_vec_in": "", "swt_out": "", "swt_vec_out": ""}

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


def type_of(v: Variable) -> str:
    return v.base + "*" * (v.base == "uint32_t" and v.pointers)


def is_result(v: Variable) -> bool:
    return type_of(v) in MAKERS and v.kind != "state" and not v.is_const


def reader_of(v: Variable) -> Reader:
    return OPTIONAL_READERS[type_of(v)] if v.is_optional else READERS[v.base]


class Method:
    """Its parameters are the function's inputs, those that are optional, and then any options."""

    def __init__(self, api: Api, function: Function):
        self.function = function
        self.name = function.name.removeprefix("swt_").removeprefix("flow_")
        given = function.parameters[:-1]
        self.owner = next((OWNERS[p.base] for p in given if p.base in OWNERS), "swarm")
        self.options = [p for p in given if p.base in api.options]
        self.inputs = sorted((p for p in given if p.base in READERS and not is_result(p)),
                             key=lambda p: p.is_optional)
        self.results = [p for p in given if is_result(p)]
        self.result_members = [(p, m) for p in self.options for m in api.options[p.base]
                               if is_result(m)]
        # Plain values alone give no count.
        self.takes_count = bool(self.results) and any(p.base == "swt_ids" for p in given)


def local(p: Variable) -> str:
    """The name of its variable, where `c` is the call."""
    return "c_operand" if p.name == "c" else p.name


def declaration(p: Variable) -> str:
    if p.base == "swt_waypoints":
        return f"swt_waypoints {p.name}"
    return f"{'const ' * p.is_const}{p.base} {'*' * p.pointers}{local(p)}"


def definition(method: Method) -> str:
    f, last = method.function, f"argument(c, {len(method.inputs)})"
    lines = [f"const {p.base} *{p.name} = own_{method.owner}(c);"
             for p in f.parameters if p.base in OWNERS]
    lines += ["c->is_3d = true;"] * (f.dimensions == "3D")
    lines += [f"{declaration(p)} = {reader_of(p).function}(c, argument(c, {i}));"
              for i, p in enumerate(method.inputs)]
    lines += [f"open_options(c, {last}); {p.base} {p.name} = read_{p.base[4:]}(c);"
              "close_options(c);" for p in method.options]
    if method.takes_count:
        lines.append(f'agree_on_count(c, "count", whole_number_of(c, {last}, LONGEST_ARRAY));')
    lines += [f'{declaration(p)} = {MAKERS[type_of(p)]}(c, "{p.name}");' for p in method.results]
    lines += [f'{p.name}.{m.name} = {MAKERS[type_of(m)]}(c, "{m.name}");'
              for p, m in method.result_members]
    passed = ["&" * (p.base == "swt_waypoints" or p in method.options) + local(p)
              for p in f.parameters[:-1]]
    lines.append(f"if (!c->has_failed) check(c, {f.name}({', '.join(passed)}, agent_count(c)));")
    return f"static void run_{method.name}(call *c) {{\n" + "\n".join(lines) + "\n}\n"


def result_type(method: Method, results: list[Variable]) -> str:
    if len(results) != 1:
        return "DICTIONARY" if results else "ERROR_CODE"
    vectors = {"2D": "PACKED_VECTOR2S", "3D": "PACKED_VECTOR3S"}.get(method.function.dimensions)
    return {"swt_out": "PACKED_FLOATS", "swt_hits": "PACKED_BYTES", "uint32_t": "PACKED_INTS",
            "swt_vec_out": vectors or "IN_2D_AND_3D"}[results[0].base]


def reworded(comment: str, methods: list[Method]) -> str:
    classes = {"swarm": "Swarm", "walls": "SwarmWalls", "field": "SwarmField"}
    links = {m.function.name: f"[method {classes[m.owner]}.{m.name}]" for m in methods}
    for pattern, replacement in REWORDINGS:
        comment = re.sub(pattern, replacement, comment)
    return re.sub(r"\bswt_\w+", lambda name: links.get(name[0], name[0]), comment)


def table_row(method: Method, methods: list[Method]) -> str:
    results = method.results + [m for _, m in method.result_members]
    parameters = [f'TYPED("{p.name}", {reader_of(p).declared})' if reader_of(p).declared != "NIL"
                  else f'{"OR_NULL" if p.is_optional else "ANY"}("{p.name}")'
                  for p in method.inputs]
    parameters += ['OR_EMPTY("options", DICTIONARY)'] * len(method.options)
    parameters += ['TYPED("count", INT)'] * method.takes_count

    lines = [reworded(method.function.comment, methods)]
    for reader in dict.fromkeys(map(reader_of, method.inputs)):
        names = ", ".join(f"[param {p.name}]" for p in method.inputs if reader_of(p) == reader)
        lines.append(f"{names}: {reader.accepts}.")
    lines += ["Returns " + ", ".join(f"`{p.name}`" for p in results) + "."] * (len(results) > 1)
    text = json.dumps("\n".join(lines).strip())
    text += "".join(f" HELP_{p.base[4:].upper()}" for p in method.options)
    head, result = f'"{method.name}", run_{method.name}', result_type(method, results)
    if result == "IN_2D_AND_3D":
        return f'{result}({head}, {text}, {", ".join(parameters)}),\n'
    return f'{{{head}, {result}, {{{", ".join(parameters)}}}, {text}}},\n'


def options_reader(api: Api, struct: str, methods: list[Method]) -> tuple[str, str]:
    """Its declarations and its code. The targets' columns come first, before the count changes."""
    members = {KEYS.get((struct, m.name), m.name): m
               for m in sorted(api.options[struct], key=lambda m: not m.length)
               if not is_result(m) and m.name not in ARGUMENTS.get(struct, "").split()}
    text = "".join(f"\n`{key}`: {reader_of(m).accepts}. {reworded(m.comment, methods)}".rstrip()
                   for key, m in members.items())
    reads = "".join(f'o.{m.name} = {reader_of(m).function}(c, option(c, "{key}"));'
                    for key, m in members.items())
    head = f"{struct} read_{struct[4:]}(call *c)"
    return (f"{head};\n#define HELP_{struct[4:].upper()} {json.dumps(text)}\n",
            f"{head} {{{struct} o = {{.size = sizeof o}}; {reads} return o;}}\n")


def crowd_tables(api: Api, methods: list[Method]) -> tuple[str, str]:
    """Their declarations and their rows. agents.h says what they mean."""
    members = [m for m in api.options["swt_crowd"] if m.name not in ("walls", "blocked")]
    if unknown := [m.name for m in members if m.pointers or m.base not in PROPERTY_TYPES]:
        raise SystemExit(f"Godot's nodes/agents.c cannot keep a member such as {unknown[0]}")
    columns = "".join(f"CROWD_{m.name.upper()}," for m in members)
    rows = "".join(f'{{"{m.name}", AS_{m.base.removeprefix("swt_").upper()}'
                   f", offsetof(swt_crowd, {m.name})}},\n" for m in members)
    shared = [(m, kind) for m in members if m.is_optional and (kind := PROPERTY_TYPES[m.base])]
    accessors = "".join(
        f'{{"set_{m.name}", set_crowd_property, ERROR_CODE, {{TYPED("value", {kind})}}, NULL}},\n'
        f'{{"get_{m.name}", get_crowd_property, {kind}, {{{{0}}}}, NULL}},\n' for m, kind in shared)
    properties = "".join(f'{{"{m.name}", {kind}, '
                         f".help = {json.dumps(reworded(m.comment, methods))}}},\n"
                         for m, kind in shared)
    views = [m for m in members if m.base.startswith("swt_")]
    text = "".join(f"\n{', '.join(f'`{m.name}`' for m in alike)}. {reworded(comment, methods)}"
                   for comment, alike in groupby(views, lambda m: m.comment))
    return (f"enum {{{columns} CROWD_COLUMNS,}};\n#define HELP_CROWD {json.dumps(text)}\n",
            f"const crowd_member crowd_members[] = {{\n{rows}}};\n\n"
            f"const method crowd_accessors[] = {{\n{accessors}{{0}},\n}};\n\n"
            f"const property crowd_properties[] = {{\n{properties}{{0}},\n}};\n")


def c_pair(name: str, includes: str, parts: list[tuple[str, str]]) -> dict[str, str]:
    """A header and its source, from each part's declarations and definitions."""
    guard, path = f"GODOT_{name.upper()}_H", f"bindings/godot/src/{name}"
    header = [f'#ifndef {guard}\n#define {guard}\n\n#include "call.h"\n',
              *(declared for declared, _ in parts if declared), "#endif\n"]
    source = [f'#include "{name}.h"\n', "".join(f'#include "{i}.h"\n' for i in includes.split()),
              *(defined for _, defined in parts if defined)]
    return {path + ".h": c_source("\n".join(header), "the headers"),
            path + ".c": c_source("\n".join(source), "the headers")}


def files(api: Api) -> dict[str, str]:
    known = {*READERS, *MAKERS, *OWNERS, *api.options}
    methods = [Method(api, f) for f in api.batch_calls if f.name not in LEFT_OUT
               and f.parameters[-1].name == "count"
               and all(type_of(p) in known for p in f.parameters[:-1])]
    kernels = [("", definition(m)) for m in methods]
    for owner in dict.fromkeys(m.owner for m in methods):
        rows = "".join(table_row(m, methods) for m in methods if m.owner == owner)
        kernels.append((f"extern const method {owner}_kernels[];\n",
                        f"const method {owner}_kernels[] = {{\n{rows}{{0}},\n}};\n"))
    comments = {f.name: json.dumps(reworded(f.comment, methods)) for f in api.exported}
    kernels += [(f"#define HELP_{name[4:].upper()} {comments[name]}\n", "") for name in COMMENTED]
    options = [options_reader(api, name, methods) for name in api.options if name != "swt_crowd"]
    options.append(crowd_tables(api, methods))
    return (c_pair("kernels", "operands options results routes walls", kernels)
            | c_pair("options", "grid nodes/columns operands walls", options))
