"""Finds the names that a C file declares at file scope, and renames them, without preprocessing it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?\*/)
      | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
      | \.?\d[\w.]* | \w+ | -> | \#\# | \\\n | \n | \S""",
    re.S | re.X,
)
TAGS = ("struct", "union", "enum")
OPENERS = ("(", "[", "{")
CLOSERS = (")", "]", "}")
# What follows the name in a declaration.
AFTER_NAME = (";", ",", "[", "=", "(", ":")
NOT_DECLARATORS = ("_Static_assert", "_Alignas", "_Pragma", "__attribute__", "sizeof")


@dataclass
class Token:
    text: str
    start: int
    before: str = ""
    after: str = ""
    # The open brackets, outermost first. Each has what it belongs to, as in "struct{" or "sizeof(".
    nesting: tuple[str, ...] = ()
    argument: int = 0  # commas so far in the innermost bracket

    @property
    def callee(self) -> str:
        """The function or macro of which it begins an argument, if any."""
        return self.nesting[-1].removesuffix("(") if self.nesting and self.before in ("(", ",") else ""

    def is_declarator_in(self, nesting: tuple[str, ...]) -> bool:
        """Whether it is the name in a declaration at that depth, perhaps of a pointer to a function."""
        if not self.text.isidentifier() or self.before in TAGS or self.text in NOT_DECLARATORS:
            return False
        if self.nesting == nesting:
            return self.after in AFTER_NAME and self.before not in ("", ";", ":") and not self.is_macro_call()
        return self.nesting == (*nesting, "(*") and self.after in (")", "[")

    def is_macro_call(self) -> bool:
        return self.text.isupper() and self.after == "("

    def is_member(self) -> bool:
        if self.before in (".", "->"):
            return True
        depths = [n + 1 for n, bracket in enumerate(self.nesting) if bracket in ("struct{", "union{")]
        return bool(depths) and self.after != "(" and self.is_declarator_in(self.nesting[: depths[-1]])


@dataclass
class Macro:
    parameters: list[str]
    body: list[Token]


@dataclass
class Names:
    local: set[str] = field(default_factory=set)  # macros, types, enumerators, and what is static
    external: set[str] = field(default_factory=set)
    macros: dict[str, Macro] = field(default_factory=dict)
    foreign_tags: set[str] = field(default_factory=set)  # of structs whose members another file gives

    @property
    def declared(self) -> set[str]:
        return self.local | self.external


def link(tokens: list[Token]) -> list[Token]:
    """Tells each token its neighbours and its nesting."""
    nesting: tuple[str, ...] = ()
    commas = [0]
    texts = ["", "", *(token.text for token in tokens), "", "", ""]
    for n, token in enumerate(tokens):
        earlier, token.before, _, token.after, later, last = texts[n : n + 6]
        if token.after == "(" and (later == "*" or (later.isupper() and last == "*")):
            token.after = "(*"
        if token.text in CLOSERS:
            nesting = nesting[:-1]
            commas = commas[: len(nesting) + 1]
        commas[-1] += token.text == ","
        token.nesting, token.argument = nesting, commas[-1]
        if token.text in OPENERS:
            commas.append(0)
        if token.text == "{":
            nesting += (next((tag for tag in (token.before, earlier) if tag in TAGS), "") + "{",)
        elif token.text == "(":
            nesting += ("(*" if n and tokens[n - 1].after == "(*" else token.before + "(",)
        elif token.text == "[":
            nesting += ("[",)
    return tokens


def split(text: str) -> tuple[list[Token], list[list[Token]]]:
    """The code, and each directive to the preprocessor."""
    code: list[Token] = []
    directives: list[list[Token]] = []
    current = code
    for match in TOKEN.finditer(text):
        if match[0] == "\n":
            current = code
        elif not match["comment"] and match[0] != "\\\n":
            if match[0] == "#" and current is code:
                current = []
                directives.append(current)
            current.append(Token(match[0], match.start()))
    return link(code), [link(directive) for directive in directives]


def declarations(code: list[Token]) -> Iterator[tuple[str, bool]]:
    """Each name at file scope, and whether other files can link to it."""
    is_external, in_initialiser = True, False
    for token in code:
        is_enumerator = token.nesting[-1:] == ("enum{",) and token.before in ("{", ",")
        is_tag = token.before in TAGS and token.after == "{"
        if (is_enumerator or is_tag) and "{" not in token.nesting:
            yield token.text, False
        elif not in_initialiser and token.is_declarator_in(()):
            yield token.text, is_external
        elif not token.nesting:
            if token.text in ("static", "typedef"):
                is_external = False
            elif token.text in ("=", ","):
                in_initialiser = token.text == "="
            elif token.text == ";" or (token.text == "{" and token.before == ")"):
                is_external, in_initialiser = True, False


def read_macro(name: Token, rest: list[Token]) -> Macro:
    if not rest or (rest[0].text, rest[0].start) != ("(", name.start + len(name.text)):
        return Macro([], rest)
    end = [token.text for token in rest].index(")")
    parameters = "".join(token.text for token in rest[1:end]).replace("...", "__VA_ARGS__")
    return Macro(parameters.split(","), rest[end + 1 :])


def read_names(text: str) -> Names:
    code, directives = split(text)
    names = Names()
    for name, is_external in declarations(code):
        (names.external if is_external else names.local).add(name)
    tags = [token for token in code if token.before in TAGS]
    names.foreign_tags = {tag.text for tag in tags} - {tag.text for tag in tags if tag.after == "{"}
    for directive in directives:
        if directive[0].after == "define":
            names.macros[directive[2].text] = read_macro(directive[2], directive[3:])
    names.local |= names.macros.keys()
    return names


def takes_word(macros: dict[str, Macro], callee: str, argument: int) -> bool:
    """Whether this argument of a macro is a member or a piece of a longer name."""
    if callee not in macros or not macros[callee].parameters:
        return (callee, argument) == ("offsetof", 1)
    macro = macros[callee]
    index = min(argument, len(macro.parameters) - 1)
    return any(
        token.before in (".", "->", "##")
        or token.after == "##"
        or (
            token.callee not in ("", callee)
            and takes_word(macros, token.callee, token.argument + argument - index)
        )
        for token in macro.body
        if token.text == macro.parameters[index]
    )


def rename(text: str, new_names: dict[str, str], macros: dict[str, Macro]) -> str:
    """Leaves members, strings, comments and the names of included files alone."""
    code, directives = split(text)
    tokens = [*code, *(token for line in directives if line[0].after != "include" for token in line[2:])]
    pieces, position = [], 0
    for token in sorted(tokens, key=lambda token: token.start):
        if token.text in new_names and not (
            token.is_member() or takes_word(macros, token.callee, token.argument)
        ):
            pieces += [text[position : token.start], new_names[token.text]]
            position = token.start + len(token.text)
    return "".join(pieces) + text[position:]
