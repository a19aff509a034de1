"""Reads the public headers, for the generators of the C# and TypeScript bindings.

It knows the few forms of declaration that the headers use, and stops at any other. What a pointer is for
follows from the conventions in base.h: see Role.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from os.path import commonprefix
from pathlib import Path

HEADERS = Path(__file__).resolve().parents[2] / "include/creatureai"
DOC = r"/\*\*(?!<)(?P<doc>(?:(?!\*/).)*)\*/"
DOC_AFTER = r"[ \t]*/\*\*<(?P<after>(?:(?!\*/).)*)\*/"
DECLARATOR = re.compile(
    r"(?P<const>const )?(?P<type>\w+) ?(?P<stars>\**) ?(?P<name>\w*)(?:\[(?P<length>\d+)\])?"
)
# The headers give these parameters no more than a type.
ID_PARAMETERS = ("id", "ids", "target", "threat")
SWITCH_PARAMETERS = ("on", "solved")
# A binding ends a world, and reports errors, in its own way.
BY_HAND = ("cai_world_destroy", "cai_world_get_error")


class Role(Enum):
    WORLD = auto()
    VALUE = auto()
    INPUT = auto()  # const T *
    OUTPUT = auto()  # T *
    INPUTS = auto()  # const T * with a plural name and a count, or a const buffer
    OUTPUTS = auto()  # the same without const: the call fills all of them
    LIST = auto()  # T * with a capacity, or a buffer
    LENGTH = auto()  # of the arrays that name it in `length_name`
    SIZE = auto()  # of the struct or element that the parameter before it points to
    TOTAL = auto()  # of a list


@dataclass
class Variable:
    """A field, a parameter or a result."""

    name: str
    type: str
    pointers: int = 0
    const: bool = False
    array_length: int = 0
    doc: str = ""
    enum: str = ""  # that an integer holds
    is_switch: bool = False
    is_id: bool = False
    role: Role = Role.VALUE
    length_name: str = ""
    is_optional: bool = False  # it may be NULL, or 0 if it is a number


@dataclass
class Constant:
    name: str
    value: int | float
    doc: str


@dataclass
class Enumeration:
    name: str
    doc: str
    values: list[Constant]

    @property
    def is_flags(self) -> bool:
        return self.doc.startswith("Bits")

    @property
    def members(self) -> list[Constant]:
        """The values, in Pascal case and without the words that all begin with. Flags get a None."""
        start = commonprefix([value.name for value in self.values]).rindex("_") + 1
        members = [Constant("None", 0, "No bit.")] if self.is_flags else []
        for value in self.values:
            name = pascal_case(re.sub(r"^2D", "TWO_D", value.name[start:]))
            members.append(Constant(name, value.value, value.doc))
        return members


@dataclass
class Struct:
    name: str
    doc: str
    fields: list[Variable]

    @property
    def is_handle(self) -> bool:
        return [member.name for member in self.fields] == ["id"]

    @property
    def is_sized(self) -> bool:
        return self.fields[0].name == "struct_size"

    @property
    def is_vector(self) -> bool:
        return all(member.type == "float" for member in self.fields)


@dataclass
class Function:
    name: str
    doc: str
    result: Variable
    parameters: list[Variable]

    @property
    def is_initialiser(self) -> bool:
        return self.name.endswith("_init")

    @property
    def is_method(self) -> bool:
        return bool(self.having(Role.WORLD)) and self.name not in BY_HAND

    @property
    def method_name(self) -> str:
        """Such as get_poses, creature_go_to or default_herd_desc."""
        name = re.sub(r"^cai_(world_)?", "", self.name)
        return "default_" + name.removesuffix("_init") if self.is_initialiser else name

    @property
    def method_doc(self) -> str:
        return self.doc.replace("Fills `size` bytes of", "Makes")

    def having(self, *roles: Role) -> list[Variable]:
        return [parameter for parameter in self.parameters if parameter.role in roles]

    def arguments(self, *roles: Role) -> list[Variable]:
        """Those parameters in the order of a method's, which has the optional ones last."""
        return sorted(self.having(*roles), key=lambda parameter: parameter.is_optional)

    def arrays_of(self, length: Variable) -> list[Variable]:
        return [parameter for parameter in self.parameters if parameter.length_name == length.name]

    def before(self, parameter: Variable) -> Variable:
        return self.parameters[self.parameters.index(parameter) - 1]


@dataclass
class Api:
    constants: list[Constant] = field(default_factory=list)
    enums: dict[str, Enumeration] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    callbacks: dict[str, Function] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)


def pascal_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def camel_case(name: str) -> str:
    first, _, rest = name.partition("_")
    return first.lower() + pascal_case(rest)


def doc_of(match: re.Match[str]) -> str:
    text = match["doc"] or match.groupdict().get("after") or ""
    return " ".join(re.sub(r"^ *\*", "", text, flags=re.M).split())


def plain_doc(doc: str) -> str:
    """Without Doxygen's marks."""
    return re.sub(r"(?<!\w)::", "", doc).replace("::", ".")


def items(pattern: str, text: str) -> Iterator[re.Match[str]]:
    """Each item with its comment. They must make up the whole text."""
    item = re.compile(rf"\s*(?:{DOC}\s*)?(?:{pattern})(?:{DOC_AFTER})?", re.S)
    position = 0
    while text[position:].strip():
        match = item.match(text, position)
        if not match:
            raise SystemExit(
                f"The bindings cannot read this in a public header: {text[position:].strip()[:200]}"
            )
        position = match.end()
        yield match


def read_variable(text: str, doc: str = "") -> Variable:
    match = DECLARATOR.fullmatch(" ".join(text.split()))
    if not match:
        raise SystemExit(f"The bindings cannot read this declaration: {text}")
    const, length = bool(match["const"]), int(match["length"] or 0)
    return Variable(match["name"], match["type"], len(match["stars"]), const, length, doc)


def read_number(text: str) -> int | float:
    text = text.strip("() ")
    return float(text.rstrip("F")) if "." in text else int(text.rstrip("U"), 0)


def read_function(name: str, result: str, parameters: str, doc: str) -> Function:
    variables = [read_variable(text) for text in parameters.split(",") if text != "void"]
    return Function(name, doc, read_variable(result), variables)


def read_header(api: Api, text: str) -> None:
    text = re.sub(r"/\*\* @cond \*/.*?/\*\* @endcond \*/", "", text, flags=re.S)
    text = re.sub(
        r"/\*\* @.*?\*/|^#(ifndef.*?\n#define|include|endif)[^\n]*|CAI_\w+_DECLS", "", text, flags=re.S | re.M
    )
    forms = (
        r"\#define (?P<constant>\w+) +(?P<number>\([^\n]*\)|\w+)",
        r"enum (?P<enum>\w+) \{(?P<values>.*?)\n\};",
        r"typedef struct (?P<struct>\w+) \{(?P<fields>.*?)\n\} \w+;",
        r"typedef (?P<returns>[\w *]+)\(CAI_CALL \*(?P<callback>\w+)\)\((?P<takes>[^)]*)\);",
        r"CAI_API (?P<result>[\w *]+)CAI_CALL\s+(?P<function>\w+)\((?P<parameters>[^)]*)\);",
        r"typedef (?:int32_t cai_result|struct cai_world cai_world);|static inline .*?\n\}",
    )
    for item in items("|".join(forms), text):
        doc = doc_of(item)
        if item["constant"] and not item["constant"].startswith("CAI_VERSION"):
            api.constants.append(Constant(item["constant"], read_number(item["number"]), doc))
        elif name := item["enum"]:
            values = items(r"(?P<name>\w+) = (?P<number>\w+),?", item["values"])
            constants = [
                Constant(value["name"], read_number(value["number"]), doc_of(value)) for value in values
            ]
            api.enums[name] = Enumeration(name, doc, constants)
        elif name := item["struct"]:
            fields = items(r"(?P<text>[\w *\[\]]+);", item["fields"])
            api.structs[name] = Struct(name, doc, [read_variable(one["text"], doc_of(one)) for one in fields])
        elif name := item["callback"]:
            api.callbacks[name] = read_function(name, item["returns"], item["takes"], doc)
        elif name := item["function"]:
            api.functions[name] = read_function(name, item["result"], item["parameters"], doc)


def describe_field(api: Api, member: Variable) -> None:
    cited = re.match(r"(?:An?|The|Bits of) ::(\w+)", member.doc)
    member.enum = cited[1] if cited and cited[1] in api.enums else ""
    member.is_switch = member.doc.startswith("Switch")
    member.is_id = member.type == "uint64_t" and (member.name == "id" or member.doc.startswith("Id of"))


def enum_of(api: Api, function: Function, variable: Variable) -> str:
    """The enum whose name ends with the variable's: one that the function's comment cites, or cai_NAME."""
    word = variable.name or function.name.rpartition("_")[2]
    names = [*re.findall(r"::(\w+)", function.doc), "cai_" + word]
    endings = ("_" + word, "_" + word.removesuffix("s"))
    return next((name for name in names if name in api.enums and name.endswith(endings)), "")


def may_be_null(function: Function, parameter: Variable) -> bool:
    if parameter.type == "cai_route_query":
        return True
    if re.search(rf"NULL {parameter.name}\b|`{parameter.name}` may be NULL", function.doc):
        return True
    return ". NULL " in function.doc and parameter is function.parameters[-1]


def assign_role(function: Function, index: int) -> None:
    parameter, later = function.parameters[index], function.parameters[index + 1 :]
    is_array = parameter.type == "void" or parameter.name.endswith("s")
    length = next((other for other in later if re.search(r"(count|^capacity|^size)$", other.name)), None)
    if parameter.type == "cai_world" and parameter.pointers == 1:
        parameter.role = Role.WORLD
    elif not parameter.pointers:
        if function.arrays_of(parameter):
            parameter.role = Role.LENGTH
        elif parameter.name == "stride" or function.is_initialiser:
            parameter.role = Role.SIZE
        parameter.is_optional = parameter.name == "first" and length is not None and length.name == "capacity"
    elif parameter.name in ("total", "size") and function.having(Role.LIST):
        parameter.role = Role.TOTAL
    elif is_array and length:
        parameter.length_name = length.name
        parameter.is_optional = parameter.const and may_be_null(function, parameter)
        written = Role.LIST if length.name == "capacity" else Role.OUTPUTS
        parameter.role = Role.INPUTS if parameter.const else written
    elif parameter.const:
        parameter.role, parameter.is_optional = Role.INPUT, may_be_null(function, parameter)
    else:
        parameter.role = Role.OUTPUT


def read_api() -> Api:
    api = Api()
    for header in sorted(HEADERS.glob("*.h")):
        read_header(api, header.read_text(encoding="utf-8"))
    for struct in api.structs.values():
        for member in struct.fields:
            describe_field(api, member)
    for function in api.functions.values():
        for index in range(len(function.parameters)):
            assign_role(function, index)
        for variable in (function.result, *function.parameters):
            variable.is_id = variable.type == "uint64_t" and variable.name in ID_PARAMETERS
            if variable.type == "uint32_t":
                variable.enum = enum_of(api, function, variable)
                variable.is_switch = variable.name in SWITCH_PARAMETERS
    return api
