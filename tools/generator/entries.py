"""A folder's entries.c: each kernel's description, and its exported function."""
from .functions import Kernel, Operand, bits_of, by_folder
from .output import c_source


def describe(operand: Operand) -> str:
    kind = operand.kind
    traits = [".is_vector = true"] * kind.is_vector + [".is_optional = true"] * kind.is_optional
    traits += [".is_index = true"] * kind.is_index
    traits += [".is_key = true"] * kind.is_key + [".is_ids = true"] * (kind.view == "ids")
    traits += [".is_bits = true"] * (kind.view == "bits")
    traits += [f".object = {kind.object_type}"] * (kind.role == "OBJECT")
    return "{" + ", ".join([f'"{operand.name}"', f".role = ROLE_{kind.role}", *traits]) + "},\n"


def declare(parts: list[Operand]) -> str:
    whole = parts[0].parameter
    return f"{whole.base if len(parts) > 1 else parts[0].kind.public_type} {whole.name}, "


def entry(kernel: Kernel) -> str:
    name, operands = kernel.name, kernel.operands
    parameters = "".join(map(declare, kernel.parameters))
    given = ", ".join("&" * (o.kind.view != "object") + o.spelled for o in operands)
    declared = passed_on = diverted = ""
    if kernel.with_z:
        declared = f"kernel_entry {kernel.with_z};"
        passed_on = (f"if (is_3d_call(&swt_{name}_kernel, given))"
                     f" return {kernel.with_z}(given, count);")
    if kernel.on_mesh:
        arguments = "".join(f"{parts[0].parameter.name}, " for parts in kernel.parameters)
        diverted = (f"if (RARELY(is_mesh_{kernel.on_mesh}({kernel.on_mesh})))"
                    f" return swt_{name}_on_mesh({arguments}count);")
    return f"""
        DECLARE_ON_EVERY_BACKEND(kernel_body, {name});
        static const operand_info {name}_operands[] = {{
            {"".join(map(describe, operands))}}};
        const kernel_info swt_{name}_kernel = {{"{name}", ON_EVERY_BACKEND({name}),
            {kernel.dimensions}, {{{", ".join(map(bits_of, kernel.shapes)) or 0}}},
            {len(operands)}, {name}_operands}};{declared}

        static NOINLINE swt_status any_{name}(const parameter *given, size_t count)
        {{
            {passed_on}return run_kernel(&swt_{name}_kernel, given, count);
        }}

        swt_status swt_{name}({parameters}size_t count)
        {{
            {diverted}const parameter given[] = {{{given}}};
            return run_usual_call(&swt_{name}_kernel, given, count, any_{name});
        }}
    """


def entries(kernels: list[Kernel]) -> str:
    includes = {"batch/entry.h", *(f"swarmtick/{k.header}" for k in kernels)}
    includes |= {"routes/mesh/kernels.h" for k in kernels if k.on_mesh}
    lines = [f'#include "{name}"\n' for name in sorted(includes)]
    return "".join([*lines, *map(entry, kernels)])


def files(kernels: list[Kernel]) -> dict[str, str]:
    return {f"{folder}/entries.c": c_source(entries(own)) for folder, own in by_folder(kernels)}
