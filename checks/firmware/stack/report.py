"""Bounds the stack of each C function, from the folders that `run` has prepared for each core."""

import argparse
import re
import sys
from pathlib import Path

import pointers
import thumb
from graph import UnboundedError, Usage, describe, usage, weight

ROOT = Path(__file__).resolve().parents[3]
HEADER = (ROOT / "include/divnim.h").read_text(encoding="utf-8")
FUNCTIONS = re.findall(r"^[a-z].*\b(divnim_\w+)\(", HEADER, re.M)

BUDGET = 2048
BUDGETED = ["divnim_solve", "divnim_solve_begin", "divnim_solve_step"]
# The table has one row for all functions that stay below this and call nothing back.
SMALL = 256

Bounds = dict[str, Usage]


def load(path: Path) -> thumb.Program:
    program = thumb.read(path)
    pointers.resolve(program, path.with_suffix(".ll").read_text(encoding="utf-8"))
    return program


def check_controls(program: thumb.Program) -> None:
    faults = {
        "recurses_directly": "recurses:",
        "recurses_through_a_vtable": "recurses:",
        "realigns_the_stack": "cannot follow",
    }
    for name, words in faults.items():
        try:
            usage(program[name], {})
        except UnboundedError as error:
            if words not in str(error):
                raise
        else:
            sys.exit(f"stack: the control {name} went unnoticed")
    found = usage(program["takes_5000_and_calls_back_at_3000"], {})
    for chain, known in (found.heaviest, 5000), (found.to_callback, 3000):
        if not known <= weight(chain) <= known + 128:
            sys.exit(f"stack: a control of {known} bytes is measured as:{describe(chain)}")


def bound_of_image(image: Path, bounds: Bounds, library: thumb.Program) -> int:
    """The stack that a firmware case may take by the table, worked out as a user would."""
    program = thumb.read(image)
    called = {callee for function in program.values() for callee in function.callees}
    # Besides the code that starts the board, only callbacks are never called by name.
    callbacks = [
        function
        for name, function in program.items()
        if function not in called and name not in library and name not in ("reset", "fault")
    ]
    for name in bounds.keys() & program.keys():
        function, bound = program[name], bounds[name]
        function.frame = 0
        function.callees = [thumb.Function(name, range(0), weight(bound.heaviest))]
        if bound.to_callback:
            function.callees += [
                thumb.Function(name, range(0), weight(bound.to_callback), callbacks)
            ]
    return weight(usage(program["run_case"], {}).heaviest)


def check_painting(folder: Path, bounds: Bounds, library: thumb.Program) -> None:
    nothing = dict.fromkeys(bounds, Usage((), ()))
    control_is_caught = False
    for report in sorted(folder.glob("images/*.txt")):
        image = report.with_suffix("")
        painted = int(dict(map(str.split, report.read_text().splitlines()))["stack"], 16)
        bound = bound_of_image(image, bounds, library)
        if painted > bound:
            sys.exit(
                f"stack: {image.name} on {folder.name} took {painted} bytes, not {bound} at most"
            )
        control_is_caught = control_is_caught or painted > bound_of_image(image, nothing, library)
    if not control_is_caught:
        sys.exit("stack: a table of zeros would have passed for the painting")


def analyse(folder: Path) -> Bounds:
    check_controls(load(folder / "controls"))
    library = load(folder / "library")
    known: dict[thumb.Function, Usage] = {}
    bounds = {name: usage(library[name], known) for name in FUNCTIONS}
    check_painting(folder, bounds, library)
    return bounds


def check_budget(cores: dict[str, Bounds], budget: int) -> None:
    for core, bounds in cores.items():
        for chain in (bounds[name].heaviest for name in BUDGETED):
            if weight(chain) > budget:
                sys.exit(f"stack: on {core}, this takes over {budget} bytes:{describe(chain)}")


def markdown(cores: dict[str, Bounds]) -> str:
    titles = (f"{core.title()} | at a callback" for core in cores)
    rows = [f"Function | {' | '.join(titles)}", "---" + " | --:" * 2 * len(cores)]
    for name in FUNCTIONS:
        chains = [c for b in cores.values() for c in (b[name].heaviest, b[name].to_callback)]
        if max(map(weight, chains)) >= SMALL or any(chains[1::2]):
            rows.append(f"`{name}` | " + " | ".join(f"{weight(c):,}" if c else "" for c in chains))
    rows.append("any other" + f" | under {SMALL} | " * len(cores))
    return "".join(f"| {row} |\n" for row in rows)


def publish(table: str) -> None:
    page = ROOT / "docs/stack.md"
    before, _, after = re.split(r"<!-- /?table -->", page.read_text(encoding="utf-8"))
    page.write_text(f"{before}<!-- table -->\n\n{table}\n<!-- /table -->{after}", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="ffi-tests/stack/run", description=__doc__)
    add = parser.add_argument
    add("--publish", action="store_true", help="write the table into docs/stack.md")
    add("--chain", action="append", default=[], choices=FUNCTIONS, metavar="FUNCTION")
    add("folders", nargs="+", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()

    cores = {folder.name: analyse(folder) for folder in args.folders}
    print(markdown(cores), end="")
    if args.publish:
        publish(markdown(cores))
    for core, bounds in cores.items():
        for name, bound in bounds.items():
            size = weight(bound.heaviest)
            if name in args.chain:
                print(f"{core}: {name} may take {size} bytes:{describe(bound.heaviest)}")
    check_budget(cores, BUDGET)
    try:
        check_budget(cores, SMALL)
    except SystemExit:
        return
    sys.exit(f"stack: a budget of only {SMALL} bytes would have passed")


if __name__ == "__main__":
    try:
        main()
    except UnboundedError as error:
        sys.exit(f"stack: {error}")
