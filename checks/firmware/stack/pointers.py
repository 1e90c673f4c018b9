"""Finds where calls through pointers may go, from the LLVM IR of the same build.

Such a call may reach any function of the same type whose address is taken anywhere. Every callback
of divnim.h returns int32_t, so a call that returns an i32 may also reach the user's code.
"""

import re
from collections import defaultdict

from thumb import Program

NAME = r'(?:"[^"]+"|[-\w.$]+)'
TYPE = r"void|ptr|float|double|i\d+|\{.*?\}|\[.*?\]|<.*?>"
# Such as range(i8 0, 30) or initializes((0, 8), (16, 24)), which hold types and brackets too.
ATTRIBUTE = r"\w+\((?:[^()]|\([^()]*\))*\)"

# The type of the result, then those of the arguments.
Signature = tuple[str, ...]


def signature(before: str, after: str) -> Signature:
    """From the text on each side of a function's name, in a definition or a call."""
    arguments = re.sub(ATTRIBUTE, "", re.sub(rf"[%@]{NAME}", "", after)).partition(")")[0]
    result = re.findall(rf"(?<!\w)(?:{TYPE})(?!\w)", re.sub(ATTRIBUTE, "", before))[-1]
    return (result, *re.findall(rf"(?:^\(|, )({TYPE})", arguments))


def resolve(program: Program, ir: str) -> None:
    """Adds the possible targets to the callees of each function that calls a pointer."""
    types: dict[str, Signature] = {}
    calls: dict[str, set[Signature]] = defaultdict(set)
    taken: set[str] = set()
    caller = ""
    for line in ir.splitlines():
        if found := re.match(rf"(define|declare)(.*?) @({NAME})(\(.*)", line):
            caller = found[3].strip('"')
            types[caller] = signature(found[2], found[4])
        elif not line.startswith(("!", "@llvm.")):
            taken |= {name.strip('"') for name in re.findall(rf"@({NAME})(?![-\w.$(])", line)}
            if found := re.search(rf" (?:call|invoke)( [^@%]*) %{NAME}(\(.*)", line):
                calls[caller].add(signature(found[1], found[2]))

    for name, signatures in calls.items():
        function = program.get(name)
        if function is None:  # the linker has dropped it
            continue
        for wanted in signatures:
            targets = [program[t] for t in sorted(taken & set(program)) if types.get(t) == wanted]
            function.callees += targets
            if wanted[0] == "i32":
                function.calls_back = True
            elif not targets:
                function.obstacle = f"no function has the type {wanted}"

    explained = {program.get(name) for name in calls}
    for function in set(program.values()) - explained:
        if function.calls_a_pointer:
            function.obstacle = "it calls a pointer of unknown type"
