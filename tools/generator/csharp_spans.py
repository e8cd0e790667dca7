"""The methods of bindings/csharp/Spans that only pin, check and pass on their arguments."""
import re
from dataclasses import dataclass, field, replace
from textwrap import wrap

from .api import Api, Function, Variable
from .csharp import (PREAMBLE, block, call, camel, documentation, indent, member_name, native_type,
                     pascal)

# Each view's type, and its columns. Call has a method of the type's name that takes their pins.
VIEWS = {
    "swt_in": ("Floats", ["Column"]), "swt_out": ("FloatsOut", ["Column"]),
    "swt_bits": ("Bits", ["Column"]), "swt_ids": ("Ids", ["Column"]),
    "swt_vec_in": ("Vectors", [*"XYZ"]), "swt_vec_out": ("VectorsOut", [*"XYZ"]),
    "swt_dvec_in": ("DoubleVectors", [*"XYZ"]), "swt_dvec_out": ("DoubleVectorsOut", [*"XYZ"]),
    "swt_quat_in": ("Rotations", [*"XYZW"]), "swt_quat_out": ("RotationsOut", [*"XYZW"]),
    "swt_agent": ("Agents", ["Column"]), "swt_waypoints": ("Waypoints", ["Column"]),
}
OBJECTS = {"swt_grid": "NeighbourGrid", "swt_walls": "Walls", "swt_flow": "FlowField",
           "swt_nav": "Nav", "swt_mesh": "WalkMesh", "swt_fog": "Fog"}
# A pointer and a count: the span's element, and the members that take the two.
TABLES = {"swt_limits": ("ReadOnlySpan", "float", "Distances = {}, Count"),
          "swt_pairs": ("Span", "SwtPair", "Pairs = {}, Capacity")}
OTHER_TYPES = {"swt_hits": "Mask", "uint64_t": "Mask", "swt_lists": "Lists", "size_t": "int",
               "swt_crowd": "CrowdAgents"}
# Integers that have a type of their own here.
NAMED = {("uint32_t", "kind"): "OrderKind", ("uint32_t", "formation"): "Formation",
         ("uint32_t", "state"): "AgentState", ("swt_bits", "target"): "Indices"}
ELEMENTS = {"float": "float", "uint8_t": "byte", "swt_link": "SwtLink",
            "swt_obstacle": "SwtObstacle"}
LENGTHS = {"": "count", "targets": "Count", "count * k": "(long)count * k", "who": "who.Length"}

# These take other shapes in C#, in the files beside the output, or are left to the class Swt.
BY_HAND = {"swt_mask_count", "swt_mask_to_indices", "swt_indices_to_mask", "swt_copy_columns",
           "swt_within_ranges", "swt_in_cones"}


def csharp_type(v: Variable) -> str:
    if (v.base, v.name) in NAMED:
        return NAMED[v.base, v.name]
    if v.base in VIEWS:
        return VIEWS[v.base][0]
    if v.base in TABLES:
        return "{}<{}>".format(*TABLES[v.base])
    if named := (OBJECTS | OTHER_TYPES).get(v.base):
        return named
    if v.base.startswith("swt_") and v.base not in ELEMENTS:
        return member_name(v.base)
    if v.pointers:
        element = ELEMENTS.get(v.base, "uint" if v.name in ("layers", "doors") else "int")
        return f"{'ReadOnly' * v.is_const}Span<{element}>"
    return "bool" if v.kind == "flag" else native_type(v)


def owner_of(f: Function) -> str:
    if f.header in ("crowd.h", "nav.h"):
        return pascal(f.header.removesuffix(".h"))
    return next((OBJECTS[p.base] for p in f.parameters if p.base in OBJECTS), "Batch")


@dataclass
class Method:
    """The parts of one method's body, gathered while its arguments are translated."""

    api: Api
    f: Function
    leases: list[str] = field(default_factory=list)
    lengths: list[str] = field(default_factory=list)
    rooms: list[str] = field(default_factory=list)
    pins: list[tuple[str, str]] = field(default_factory=list)
    natives: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    results: list[tuple[str, str]] = field(default_factory=list)

    def is_only_read(self, path: str) -> bool:
        """A crowd's outputs are written only by a step."""
        return path.startswith("crowd.") and not self.f.name.endswith("_step")

    def pin(self, element: str, memory: str) -> str:
        name = f"p{len(self.pins)}"
        self.pins.append((element, f"{name} = {memory}"))
        return name

    def native(self, name: str, value: str) -> str:
        self.natives.append(f"var native{pascal(name)} = {value};")
        return "native" + pascal(name)

    def checked(self, v: Variable, method: str, path: str, pins: list[str], length: str) -> str:
        expected = LENGTHS.get(v.length, f"Call.Reach({path}.Length)")
        if expected == "count":
            self.lengths.append(length)
        return f'call.{method}({path}, {", ".join(pins)}, {expected}, "{path.lstrip("@")}")'

    def view(self, v: Variable, path: str) -> str:
        kind, columns = VIEWS[v.base]
        pins = [self.pin("byte", f"{path}.{column}.First") for column in columns]
        if kind == "Waypoints":
            return "&" + self.native(v.name, f"call.Waypoints({path}, {pins[0]})")
        if kind == "Agents":
            self.natives.append(f"nativeCrowd.AgentStride = (uint){path}.Column.Stride;")
        if csharp_type(v) == "Indices":
            kind, pins = "Indices", [*pins, "count"]
        only_read = v.base.endswith("out") and self.is_only_read(path)
        return self.checked(v, kind + "AsInput" * only_read, path, pins, path + ".Length")

    def mask(self, v: Variable, path: str) -> str:
        pins = [self.pin("ulong", f"{path}?.Storage")]
        method = "Mask" if v.is_const or self.is_only_read(path) else "MaskOut"
        words = self.checked(v, method, path, pins, f"{path}?.Length ?? -1")
        if v.is_const:
            return words
        hits = self.native(v.name, f"Swt.MaskHits({words})")
        if "." not in path:
            self.results.append(("int", f"(int){hits}.Count"))
        return f"{path} == null ? null : &{hits}"

    def table(self, v: Variable, path: str) -> str:
        span, element, members = TABLES[v.base]
        pin = f'call.{span}({path}, {self.pin(element, path)}, {path}.Length, "{path}")'
        table = self.native(v.name,
                            f"new {pascal(v.base)} {{ {members.format(pin)} = {path}.Length }}")
        if span == "Span":
            self.results.append(("long", table + ".Count"))
        return "&" * v.pointers + table

    def lists(self, path: str) -> str:
        self.rooms.append(f"Lists.Room room = {path}?.RoomFor(count) ?? default;")
        pins = [self.pin("int", "room." + part) for part in ("Starts", "Lengths", "Indices")]
        self.natives.append(f'call.Span<int>(room.Indices, {pins[2]}, room.Indices?.Length ?? 0, '
                            f'"{path}");')
        lists = self.native(path, f"room.ToNative({', '.join(pins)})")
        again = ", ".join(camel(p.name) for p in visible(self.f))
        self.after += [f"if ({path} != null && !{path}.TryFinish(count, {lists}.Count))",
                       f"    {method_name(self.f)}({again});"]
        return f"{path} == null ? null : &{lists}"

    def options(self, v: Variable, path: str) -> str:
        if self.f.header == "nav.h":
            self.natives.append(f"ExpectWhole({path});")
        options = self.native(v.name, pascal(v.base) + ".Default")
        for m in self.api.options[v.base]:
            m = replace(m, length="who") if v.base == "swt_order" else m
            value = self.argument(m, f"{path}.{pascal(m.name)}")
            self.natives.append(f"{options}.{pascal(m.name)} = {value};")
        return "&" + options

    def lease(self, v: Variable, path: str) -> str:
        """A nav serves one call at a time, even of those that only read it."""
        lease, use = camel(v.name) + "Lease", "ToWrite" if v.base == "swt_nav" else "ToRead"
        self.leases.append(f"using Lease {lease} = Lease.{use}({path if '.' in path else 'this'});")
        return f"({native_type(v)}){lease}.Pointer"

    def argument(self, v: Variable, path: str) -> str:
        if v.base in VIEWS:
            return self.view(v, path)
        if v.base in ("swt_hits", "uint64_t"):
            return self.mask(v, path)
        if v.base in TABLES:
            return self.table(v, path)
        if v.base in self.api.options:
            return self.options(v, path)
        if v.base == "swt_lists":
            return self.lists(path)
        if v.base in OBJECTS:
            return self.lease(v, path)
        if v.base == "swt_found":
            self.results.append(("SwtFound", self.native("found", "new SwtFound()")))
            return "&nativeFound"
        if v.name == "memory":
            self.leases.append("using Lease scratch = Lease.ToWrite(this);")
            self.natives.append("long bytes = Swt.CrowdBytes(&nativeCrowd, count);")
            self.after.append("scratch.Keep(null);")
            return "scratch.Reserve(bytes)"
        if v.name == "scratch":
            self.rooms.append(
                "long scratchBytes = Swt.MeshScratchBytes((SwtMesh*)meshLease.Pointer);")
            return self.pin("byte", "Scratch.OfThread(scratchBytes)")
        if v.name == "who":
            return f"call.Who(who, {self.pin('int', 'who')}, count)"
        if v.name == "count" and any(p.name == "who" for p in self.f.parameters):
            return "who.Length"
        if v.pointers:
            span, element = csharp_type(v)[:-1].split("<")
            needed = v.is_const and "." not in path
            length = f"{path}.Length" if needed else f"{path}.IsEmpty ? -1 : {path}.Length"
            method = "GatherIndices" if "gather" in self.f.name else span
            pins = [self.pin(element, path)]
            return f"({native_type(v)})" + self.checked(v, method, path, pins, length)
        if v.name.endswith("_count"):
            return f"Call.Reach({v.name.removesuffix('_count')}.Length)"
        if csharp_type(v) == "bool":
            return f"{path} ? 1u : 0u"
        return "(uint)" * ((v.base, v.name) in NAMED) + path


def visible(f: Function) -> list[Variable]:
    return [p for p in f.parameters if p.base not in OBJECTS and p.base != "swt_found"
            and not p.name.endswith(("memory", "scratch", "bytes", "count"))]


def method_name(f: Function) -> str:
    name = re.sub("^(Grid|Flow|Crowd|Nav|Mesh)", "", member_name(f.name))
    return "Find" + name if name in ("Lists", "Pairs") else name


def signature(api: Api, f: Function) -> list[str]:
    # An empty `who` is nobody. The order for all is an overload.
    parameters = [replace(p, is_optional=False) if p.name == "who" else p for p in visible(f)]
    return [f"{'in ' * (p.base in VIEWS | api.options)}{csharp_type(p)} {camel(p.name)}"
            + " = default" * all(later.is_optional for later in parameters[i:])
            for i, p in enumerate(parameters)]


def declare_method(api: Api, f: Function) -> list[str]:
    m = Method(api, f)
    arguments = [m.argument(p, camel(p.name)) for p in f.parameters]
    has_query = any(p.base == "swt_query" for p in f.parameters)
    count = ["int count = (query.Observers ?? this).Count;"] if has_query else [
        "int count = Call.Longest(stackalloc int[] {",
        *indent(wrap(", ".join(m.lengths), 80)), "});"]
    kind, result = m.results[0] if len(m.results) == 1 else ("void", "")
    inner = [*m.natives, *call(f"Call.Check(Swt.{member_name(f.name)}", arguments, ");"), *m.after]
    body = [
        *m.leases, *count, *m.rooms,
        f"var call = new Call(stackalloc Call.Extent[{len(m.pins)}], "
        f"inPlace: {str(not f.is_apart).lower()});",
        *(f"fixed ({element}* {pin})" for element, pin in m.pins),
        "{", *indent(inner + [f"return {result};"] * bool(result)), "}",
    ]
    returns = {"int": "How many are in the resulting mask.",
               "long": "How many pairs there are, which may be more than fit."}.get(kind)
    head = call(f"public {'static ' * (owner_of(f) == 'Batch')}{kind} {method_name(f)}",
                signature(api, f), "")
    comment = f.comment.replace(", or NULL for the first `count`", "")
    return [*documentation(comment), *([f"/// <returns>{returns}</returns>"] if returns else []),
            *head[:-1], *block(head[-1], body)]


def declare_options(api: Api, name: str) -> list[str]:
    members = [line for m in api.options[name] if not m.name.endswith("_count") for line in
               [*documentation(re.sub(r"^1 (?=\w+s )", "True ", m.comment)),
                f"public {csharp_type(m)} {pascal(m.name)};"]]
    comment = api.comments[name].replace(" Zero it all, then set `size` to its sizeof.", "")
    head = f"public ref struct {OTHER_TYPES.get(name, member_name(name))}"
    return [*documentation(comment), *block(head, members)]


def files(api: Api) -> dict[str, str]:
    body = [line for name in api.options for line in declare_options(api, name)]
    functions = [f for f in api.batch_calls if f.name not in BY_HAND]
    for owner in dict.fromkeys(map(owner_of, functions)):
        body += block(f"unsafe partial class {owner}", [
            line for f in functions if owner_of(f) == owner for line in declare_method(api, f)])
    lines = [PREAMBLE, *block("namespace Swarmtick.Spans", body)]
    return {"bindings/csharp/Spans/Calls.cs": "\n".join(lines)}
