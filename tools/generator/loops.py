"""A folder's loops.h: the loop round each formula, and the body that picks a copy of it."""
from .functions import Kernel, Operand, bits_of


def fetched(operand: Operand) -> str:
    return f"{operand.kind.fetch}(&here, {operand.place})"


def hoist(operand: Operand) -> str:
    kind = operand.kind.local_type
    return (f"const {kind} same_{operand.name} = "
            f"is_uniform(&here, {operand.place}) ? {fetched(operand)} : ({kind}){{0}};")


def declare(operand: Operand, may_be_uniform: bool) -> str:
    head = f"{operand.kind.local_type} {operand.name}"
    if may_be_uniform:
        return (f"{head} = "
                f"is_uniform(&here, {operand.place}) ? same_{operand.name} : {fetched(operand)};")
    return f"{head} = {fetched(operand)};" if operand.kind.fetch else f"{head};"


def call_formula(kernel: Kernel) -> str:
    passed = ", ".join("&" * bool(o.kind.keep) + o.name for o in kernel.operands)
    return f"{kernel.formula}({passed});"


def step_over_lanes(kernel: Kernel, hoisted: list[Operand]) -> str:
    return "".join([
        *(declare(o, o in hoisted) for o in kernel.operands),
        call_formula(kernel),
        *(f"{o.kind.keep}(&here, {o.place}, {o.name});" for o in kernel.operands if o.kind.keep),
    ])


def step_over_words(kernel: Kernel) -> str:
    return "".join([
        *(f"uint64_t {o.name};" if o.kind.keep
          else f"uint64_t {o.name} = fetch_word(&here, {o.place});" for o in kernel.operands),
        call_formula(kernel),
        *(f"keep_word(&here, {o.place}, {o.name});" for o in kernel.operands if o.kind.keep),
    ])


def loop(kernel: Kernel, on_words: bool) -> str:
    hoisted = [o for o in kernel.operands if any(o in shape for shape in kernel.shapes)]
    hits = [o for o in kernel.operands if o.kind.role == "HITS"]
    step = step_over_words(kernel) if on_words else step_over_lanes(kernel, hoisted)
    stride = "WORD_BITS" if on_words else "LANES"
    words = ""
    walk = f"for (; here.at < here.agents->count; advance(&here, {stride})) {{{step}}}"
    if hits:
        words = f"uint64_t words[{len(hits)}][RUN_WORDS]; here.words = words;"
        walk = f"""while (start_run(&here)) {{
            for (; here.lane < here.run_length; advance(&here, {stride})) {{{step}}}
            {"".join(f"record_run(&here, {o.place});" for o in hits)}}}"""
    return f"""INLINE void {kernel.name}_loop(cursor here)
        {{{words}{"".join(map(hoist, hoisted))}{walk}}}\n"""


def choose_shape(kernel: Kernel, has_z: str) -> str:
    """Asking about packing costs up to a tenth, so the first shape has a copy that does not ask."""
    def run(shape: str, may_be_packed: str = "true") -> str:
        return f"{kernel.name}_loop(cursor_in(agents, {shape}, {has_z}, {may_be_packed}));"

    first = kernel.shapes[0] if kernel.shapes else []
    choices = []
    if any(o.kind.is_vector and o not in first for o in kernel.operands):
        choices.append(f"if (agents->shape == {bits_of(first)} && !agents->packed) "
                       + run(bits_of(first), "false"))
    choices += [f"if (agents->shape == {bits_of(s)}) {run(bits_of(s))}" for s in kernel.shapes]
    return " else ".join([*choices, run("0")])


def body(kernel: Kernel) -> str:
    name, text = kernel.name, loop(kernel, on_words=False)
    if kernel.on_words:
        text = f"#if WIDTH == 1\n{text}#else\n{loop(kernel, on_words=True)}#endif\n"
    choice = choose_shape(kernel, "true" if kernel.dimensions == "ONLY_3D" else "false")
    if kernel.dimensions == "ANY_D":
        text += f"""\nINLINE void {name}_shapes(const batch *agents, bool has_z)
            {{{choose_shape(kernel, "has_z")}}}\n"""
        choice = (f"if (agents->has_z) {name}_shapes(agents, true);"
                  f"else {name}_shapes(agents, false);")
    return f"""\n/* swt_{name} */

        {text}
        kernel_body OF_BACKEND({name});
        void OF_BACKEND({name})(const batch *restrict agents) {{{choice}}}\n"""


def loops(kernels: list[Kernel]) -> str:
    return '#include "batch/loop.h"\n' + "".join(map(body, kernels))
