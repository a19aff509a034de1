"""Writes the TypeScript types and the world's methods from the public headers.

Usage: typescript.py OUTPUT.ts OUTPUT.c

The C file has the compiler confirm each size and offset that the first relies on.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from public_headers import (
    Api,
    Enumeration,
    Function,
    Role,
    Struct,
    Variable,
    camel_case,
    pascal_case,
    plain_doc,
    read_api,
)

POINTER_SIZE = 4
# The codec in codecs.ts, and the size.
PRIMITIVES = {
    "void": ("u8", 1),
    "char": ("u8", 1),
    "float": ("f32", 4),
    "uint8_t": ("u8", 1),
    "uint16_t": ("u16", 2),
    "uint32_t": ("u32", 4),
    "uint64_t": ("u64", 8),
    "int32_t": ("i32", 4),
}
PREAMBLE = """// Generated from include/creatureai by bindings/tools/typescript.py.
import type { Signature } from "./call.js";
import { f32, i32, id, onOff, struct, u16, u32, u64, u8 } from "./codecs.js";
"""


def type_name(c_name: str) -> str:
    return pascal_case(c_name.removeprefix("cai_"))


def comment(doc: str, indent: str = "") -> str:
    return f"{indent}/** {plain_doc(doc)} */"


def is_pointer(member: Variable) -> bool:
    return bool(member.pointers) or member.type.endswith("_fn")


def is_shown(member: Variable) -> bool:
    is_padding = member.name == "struct_size" or member.name.startswith("reserved")
    return not (is_padding or is_pointer(member) or member.array_length)


def round_up(size: int, alignment: int) -> int:
    return size + -size % alignment


def layout(api: Api, struct: Struct) -> tuple[dict[str, int], int, int]:
    """The offsets, size and alignment in wasm32."""
    offsets, end, widest = {}, 0, 1
    for member in struct.fields:
        if is_pointer(member):
            size = alignment = POINTER_SIZE
        elif member.type in api.structs:
            _, size, alignment = layout(api, api.structs[member.type])
        else:
            size = alignment = PRIMITIVES[member.type][1]
        offsets[member.name] = round_up(end, alignment)
        end, widest = offsets[member.name] + size * (member.array_length or 1), max(widest, alignment)
    return offsets, round_up(end, widest), widest


def codec(api: Api, variable: Variable) -> str:
    if struct := api.structs.get(variable.type):
        return "id" if struct.is_handle else variable.type
    return "id" if variable.is_id else "onOff" if variable.is_switch else PRIMITIVES[variable.type][0]


def value_type(api: Api, variable: Variable) -> str:
    if variable.enum or variable.type in api.structs:
        return type_name(variable.enum or variable.type)
    return {"onOff": "boolean", "u64": "bigint"}.get(codec(api, variable), "number")


def enum_lines(enum: Enumeration) -> Iterator[str]:
    yield from (comment(enum.doc), f"export enum {type_name(enum.name)} {{")
    for value in enum.members:
        yield from (comment(value.doc, "  "), f"  {value.name} = {value.value},")
    yield "}"


def struct_type_lines(api: Api, struct: Struct) -> Iterator[str]:
    name = type_name(struct.name)
    yield comment(struct.doc)
    if struct.is_handle:
        yield f'export type {name} = number & {{ readonly handleOf?: "{name}" }};'
        return
    yield f"export interface {name} {{"
    for member in filter(is_shown, struct.fields):
        yield from (comment(member.doc, "  "), f"  {camel_case(member.name)}: {value_type(api, member)};")
    yield "}"


def struct_codec_lines(api: Api, struct: Struct) -> Iterator[str]:
    offsets, size, _ = layout(api, struct)
    shown = [
        (camel_case(one.name), codec(api, one), offsets[one.name]) for one in struct.fields if is_shown(one)
    ]
    initialisers = (one.name for one in api.functions.values() if one.name == struct.name + "_init")
    kind = "sized" if struct.is_sized else "vector" if struct.is_vector else "plain"
    yield "/** @internal */"
    yield f"export const {struct.name} = struct<{type_name(struct.name)}>({{"
    yield f'  size: {size}, kind: "{kind}", initialiser: {json.dumps(next(initialisers, None))},'
    yield f"  fields: {{ {', '.join(f'{name}: [{its}, {offset}]' for name, its, offset in shown)} }},"
    reads = ", ".join(f"{name}: {its}.read(view, at + {offset})" for name, its, offset in shown)
    yield f"  read: (view, at) => ({{ {reads} }}),"
    yield "});"


def inner_first(api: Api, struct: Struct) -> Iterator[str]:
    for member in filter(is_shown, struct.fields):
        if member.type in api.structs:
            yield from inner_first(api, api.structs[member.type])
    yield struct.name


def is_given(function: Function, parameter: Variable) -> bool:
    """A caller gives a length only where no array of theirs has it."""
    if parameter.role is Role.LENGTH:
        return all(array.role is Role.OUTPUTS for array in function.arrays_of(parameter))
    return parameter.role in (Role.VALUE, Role.INPUT, Role.INPUTS)


def argument_type(api: Api, parameter: Variable) -> str:
    kind, struct = value_type(api, parameter), api.structs.get(parameter.type)
    if struct and not (struct.is_handle or struct.is_vector):
        kind = f"Partial<{kind}>"
    if parameter.role is Role.INPUTS:
        return "Uint8Array" if parameter.type == "void" else f"readonly {kind}[]"
    return kind


def result_type(api: Api, function: Function) -> str:
    def of(one: Variable) -> str:
        return "Uint8Array" if one.type == "void" else value_type(api, one) + "[]" * bool(one.length_name)

    results = function.having(Role.OUTPUT, Role.OUTPUTS, Role.LIST)
    if function.result.type != "cai_result":
        return value_type(api, function.result)
    if len(results) > 1:
        return "{ " + "; ".join(f"{camel_case(one.name)}: {of(one)}" for one in results) + " }"
    return of(results[0]) if results else "void"


def signature_lines(api: Api, function: Function) -> Iterator[str]:
    yield f'const {function.name}: Signature = {{ name: "{function.name}", parameters: ['
    for one in function.parameters[1:]:
        parts = [
            f'name: "{camel_case(one.name)}"',
            f'role: "{one.role.name.lower()}"',
            f"codec: {codec(api, one)}",
        ]
        parts += [f'length: "{camel_case(one.length_name)}"'] * bool(one.length_name)
        parts += ["isOptional: true"] * one.is_optional
        yield f"  {{ {', '.join(parts)} }},"
    getter = function.name.replace("_set_", "_get_")
    yield "]," + f' getter: "{getter}",' * function.name.endswith("_set_desc")
    yield "returnsValue: true };" if function.result.type != "cai_result" else "};"


def method_lines(api: Api, function: Function) -> Iterator[str]:
    given = [one for one in function.arguments(*Role) if is_given(function, one)]
    parameters = ", ".join(
        f"{camel_case(one.name)}{'?' * one.is_optional}: {argument_type(api, one)}" for one in given
    )
    call = f"this.call({function.name}, {{ {', '.join(camel_case(one.name) for one in given)} }})"
    returns = result_type(api, function)
    yield comment(function.method_doc, "  ")
    yield f"  {camel_case(function.method_name)}({parameters}): {returns} {{"
    yield f"    {call};" if returns == "void" else f"    return {call} as {returns};"
    yield "  }"


def module_lines(api: Api) -> Iterator[str]:
    yield PREAMBLE
    for constant in api.constants:
        yield from (
            comment(constant.doc),
            f"export const {constant.name.removeprefix('CAI_')} = {constant.value};",
        )
    for enum in api.enums.values():
        yield from enum_lines(enum)
    structs = [struct for struct in api.structs.values() if any(map(is_shown, struct.fields))]
    for name in dict.fromkeys(name for struct in structs for name in inner_first(api, struct)):
        yield from struct_type_lines(api, api.structs[name])
        if not api.structs[name].is_handle:
            yield from struct_codec_lines(api, api.structs[name])
    methods = [function for function in api.functions.values() if function.is_method]
    for function in methods:
        yield from signature_lines(api, function)
    yield "/** A method for each C function that takes a world. */"
    yield "export abstract class WorldMethods {"
    yield "  /** @internal */"
    yield "  protected abstract call(signature: Signature, given: Record<string, unknown>): unknown;"
    for function in methods:
        yield from method_lines(api, function)
    yield "}"


def assertion_lines(api: Api) -> Iterator[str]:
    yield from ("#include <creatureai/creatureai.h>", "#include <stddef.h>")
    for name, struct in api.structs.items():
        offsets, size, _ = layout(api, struct)
        facts = [
            f"sizeof({name}) == {size}",
            *(f"offsetof({name}, {one}) == {at}" for one, at in offsets.items()),
        ]
        yield from (f'_Static_assert({fact}, "the TypeScript layout is wrong");' for fact in facts)


def main() -> None:
    api = read_api()
    for file, lines in zip(sys.argv[1:], (module_lines(api), assertion_lines(api)), strict=True):
        Path(file).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
