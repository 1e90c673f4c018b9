"""Reads each function's frame and calls from a linked program of Arm's Thumb code."""

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

CONDITION = "(?:eq|ne|cs|cc|hs|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)?"


@dataclass(eq=False)
class Function:
    name: str
    addresses: range
    frame: int = 0
    callees: list["Function"] = field(default_factory=list)
    calls_a_pointer: bool = False
    calls_back: bool = False  # into the user's code
    obstacle: str = ""  # why its stack cannot be bounded


# A function may have several names.
Program = dict[str, Function]


def objdump(program: Path, *options: str) -> str:
    return subprocess.check_output(["arm-none-eabi-objdump", *options, program], text=True)


def stack_growth(code: list[str], words: dict[int, int]) -> int | None:
    """How far the last instruction of `code` lowers the stack pointer, or None if unknown."""
    last = code[-1]
    if found := re.fullmatch(r"(?:v?push\w*|v?stmdb sp!,) \{(.*)\}", last):
        spans = re.findall(r"(\w+)(?:-[a-z](\d+))?", found[1])
        return sum(
            (8 if first[0] == "d" else 4) * (int(end) - int(first[1:]) + 1 if end else 1)
            for first, end in spans
        )
    if found := re.match(r"subw? sp, (?:sp, )?#(\d+)|.*\[sp, #-(\d+)\]!", last):
        return int(found[1] or found[2])
    if re.match(r"addw? sp, (sp, )?#\d|v?ldm(ia)?\w* sp!|.*\[sp\], #\d", last):
        return 0
    # A Cortex-M0 loads the size of a large frame, and later restores from the frame pointer, r7.
    if found := re.fullmatch(r"add sp, (r\d)", last):
        uses = "; ".join(text for text in code[-8:-1] if found[1] in text)
        if loaded := re.search(rf"ldr {found[1]}, \[pc, #\d+\] @ \((\w+) [^;]*$", uses):
            return max(0, -words[int(loaded[1], 16)])
        positive = re.search(rf"movs {found[1]}, #[^;]*; lsls {found[1]}, {found[1]}, #\d$", uses)
        return 0 if positive else None
    if found := re.fullmatch(r"mov sp, (r\d)", last):
        before = "; ".join(code[-3:-1])
        restored = re.search(rf"subs {found[1]}, r7, #\d(; subs {found[1]}, #\d+)?$", before)
        return 0 if restored else None
    writes = re.match(r"(?!cmp|v?stm|v?ldm)\w+ sp\b|.*(sp!|\[sp.*\]!|\[sp\],)|msr [MP]SP", last)
    return None if writes else 0


def decode(function: Function, program: Program, listing: dict[int, str]) -> None:
    """Adds up every instruction that lowers the stack pointer, on whichever path it lies."""
    lines = {at: listing[at] for at in function.addresses if at in listing}
    words = {
        at: (int(text.split()[1], 16) ^ 1 << 31) - (1 << 31)
        for at, text in lines.items()
        if text.startswith(".word")
    }
    code: list[str] = []
    for at, text in lines.items():
        code.append(text)
        growth = stack_growth(code, words)
        function.frame += growth or 0
        understood = growth is not None
        if found := re.match(rf"(bl|b|cbn?z){CONDITION} (?:r\d, )?([0-9a-f]+) <", text):
            target = int(found[2], 16)
            is_call = found[1] == "bl" and target == function.addresses.start
            # A jump out of the function counts as a call.
            if is_call or target not in function.addresses:
                callees = [f for f in program.values() if target in f.addresses]
                function.callees += callees[:1]
                understood &= bool(callees)
        elif re.match(rf"blx|bx{CONDITION} (?!lr)", text):
            function.calls_a_pointer = True
        elif found := re.fullmatch(r"add pc, (r\d)", text):
            # This must be a Cortex-M0's switch, which reads an offset from the table that follows.
            switch = rf"ldr[bh] {found[1]}, \[.*\]; lsls {found[1]}, {found[1]}, #1"
            understood &= bool(re.fullmatch(switch, "; ".join(code[-3:-1])))
        elif re.match(r"\w+ pc, (?!\[sp\])", text):
            # This must be a switch, whose table of addresses follows it.
            understood &= words.get(at + 5 & ~3, -1) in function.addresses
        if not understood:
            function.obstacle = f"cannot follow `{text}`"


def read(path: Path) -> Program:
    symbols = re.findall(r"^(\w+) .{6}F \S+\t(\w+) (?:\.hidden )?(.+)$", objdump(path, "-t"), re.M)
    by_address: dict[int, Function] = {}
    program: Program = {}
    # Where names share an address, the longest function counts.
    for address, size, name in sorted(symbols, reverse=True):
        start, length = int(address, 16), int(size, 16)
        if length or start in by_address:
            function = Function(name, range(start, start + length))
            program[name] = by_address.setdefault(start, function)

    lines = re.findall(r"^ *(\w+):\t(.+)$", objdump(path, "-d", "--no-show-raw-insn"), re.M)
    listing = {
        int(at, 16): " ".join(re.sub(r"^(\w+)\.[nw]\b", r"\1", text).split()) for at, text in lines
    }
    for function in by_address.values():
        decode(function, program, listing)
    return program
