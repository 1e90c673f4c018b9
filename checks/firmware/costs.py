"""Builds firmware against the library, runs it under QEMU, and prints what each case costs.

Fails when an answer is wrong or a budget is broken. The counts are instructions, not cycles.
"""

import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import chart
from jobs import CASES, KIB, MILLION, Case, Costs

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "cmake"


@dataclass(frozen=True)
class Board:
    name: str
    core: str  # names its toolchain file
    rust_target: str
    ram: int = 16 * KIB
    published: bool = True  # the others would only repeat the table


BOARDS = [
    Board("microbit", "cortex-m0", "thumbv6m-none-eabi"),
    Board("mps2-an385", "cortex-m3", "thumbv7m-none-eabi", 256 * KIB, published=False),
    Board("mps2-an386", "cortex-m4", "thumbv7em-none-eabihf", 256 * KIB),
    Board("mps2-an505", "cortex-m33", "thumbv8m.main-none-eabi", 256 * KIB, published=False),
    Board("sifive_e", "rv32imac", "riscv32imac-unknown-none-elf"),
]

COLUMNS = {
    "flash": "Flash",
    "ram": "RAM",
    "stack": "Stack",
    "instructions": "Instructions",
    "gap": "Longest gap",
}

Result = tuple[Board, Case, Costs]


class Failure(Exception):
    """A step that went wrong, with all that it printed."""


def output(*command: str | Path, timeout: int | None = None) -> str:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=timeout,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failure(error) from error
    if done.returncode != 0:
        raise Failure(f"{' '.join(map(str, command))}\n{done.stdout}")
    return done.stdout


def get_rust_targets(boards: list[Board]) -> None:
    command = [str(ROOT / ".ci/rust-targets"), *(board.rust_target for board in boards)]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        raise Failure("cannot get Rust's targets, from rustup or by building them")
    for line in done.stdout.splitlines():
        name, value = line.split("=", 1)
        os.environ[name] = value


def build(board: Board, images: list[str]) -> Path:
    folder = BUILD / f"firmware-{board.name}"
    settings = {
        "CMAKE_TOOLCHAIN_FILE": ROOT / f"cmake/toolchains/{board.core}.cmake",
        "DIVNIM_CARGO_TARGET_DIR": BUILD / board.core / "cargo",
        "BOARD": board.name,
        "IMAGES": ";".join(images),
    }
    output("cmake", "-S", HERE, "-B", folder, *(f"-D{k}={v}" for k, v in settings.items()))
    output("cmake", "--build", folder)
    return folder


def measure(board: Board, image: Path) -> Costs:
    qemu = "qemu-system-riscv32 -bios none" if board.core.startswith("rv") else "qemu-system-arm"
    qemu += f" -M {board.name} -icount shift=0 -semihosting -display none -serial null -kernel"
    report = output(*qemu.split(), image, timeout=300)
    costs = {name: int(value, 16) for name, value in map(str.split, report.splitlines())}
    text, data, bss = map(int, output("size", image).splitlines()[1].split()[:3])
    return {"flash": text + data, "ram": data + bss, **costs}


def calibrate(board: Board, image: Path) -> None:
    costs = measure(board, image)
    for name, known in {"instructions": 2 * MILLION, "gap": 2 * MILLION, "stack": KIB}.items():
        if not known <= costs[name] <= known + 500:
            raise Failure(f"{board.name} measures {name} of {known} as {costs[name]}")


def check_alignment(board: Board, folder: Path) -> None:
    """The trap on unaligned accesses is on, and the library's own memory routines are right."""
    measure(board, folder / "aligned_memory")
    try:
        measure(board, folder / "unaligned")
    except Failure as failure:
        if "the processor faulted" not in str(failure):
            raise
    else:
        raise Failure(f"{board.name} does not trap on an unaligned access")


def run(board: Board, cases: list[Case]) -> list[Result]:
    cases = [case for case in cases if case.memory < board.ram]
    # A Cortex-M0 always traps, and QEMU's RV32 never does.
    checks = ["aligned_memory", "unaligned"] if board.name.startswith("mps2") else []
    folder = build(board, ["empty", "calibration", *checks, *(case.image for case in cases)])
    if checks:
        check_alignment(board, folder)
    calibrate(board, folder / "calibration")
    empty = measure(board, folder / "empty")
    results = [(board, case, measure(board, folder / case.image)) for case in cases]
    for _, _, costs in results:
        costs["flash"] -= empty["flash"]
        costs["ram"] -= empty["ram"]
    return results


def broken_budgets(board: Board, case: Case, costs: Costs) -> list[str]:
    budget = case.budget_on(board.core)
    return [
        f"{board.name}, {case.title}: {name} {costs[name]:,} is over the budget of {limit:,}"
        for name, limit in budget.items()
        if costs[name] > limit
    ]


def slower_than_rivals(results: list[Result]) -> list[str]:
    counts = {(board, case.image): costs["instructions"] for board, case, costs in results}
    return [
        f"{board.name}, {case.title}: over a tenth more instructions than {case.rival}"
        for board, case, costs in results
        if case.rival and 10 * costs["instructions"] > 11 * counts[board, case.rival]
    ]


def markdown(results: list[Result]) -> str:
    rows = [["Board", "Case", *COLUMNS.values()], ["---", "---"] + ["--:"] * len(COLUMNS)]
    for board, case, costs in results:
        cells = (f"{costs[name]:,}" if costs[name] else "-" for name in COLUMNS)
        rows.append([board.name, case.title, *cells])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    layout = "".join(f"| {{:{'<' if i < 2 else '>'}{width}}} " for i, width in enumerate(widths))
    return "".join(layout.format(*row) + "|\n" for row in rows)


def publish(results: list[Result]) -> None:
    curves: chart.Curves = {}
    for board, case, costs in results:
        if case.image.startswith("standard-"):
            core = board.core.upper().replace("CORTEX", "Cortex")
            curves.setdefault(core, []).append((case.memory // KIB, costs["instructions"]))
    (ROOT / "docs/firmware.svg").write_text(chart.draw(curves), encoding="utf-8")

    table = markdown(results)
    page = ROOT / "docs/embedding.md"
    before, _, after = re.split(r"<!-- /?table -->", page.read_text(encoding="utf-8"))
    page.write_text(f"{before}<!-- table -->\n\n{table}\n<!-- /table -->{after}", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--board", action="append", choices=[board.name for board in BOARDS], help="only this")
    add("--case", action="append", choices=[case.image for case in CASES], help="only this")
    add("--publish", action="store_true", help="write the table and the chart into docs/")
    args = parser.parse_args()
    if args.publish and (args.board or args.case):
        parser.error("only the whole table is published")
    boards = [board for board in BOARDS if board.name in (args.board or [board.name])]
    cases = [case for case in CASES if case.image in (args.case or [case.image])]
    rivals = {case.rival for case in cases}
    cases = [case for case in CASES if case in cases or case.image in rivals]

    get_rust_targets(boards)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(chain.from_iterable(pool.map(lambda board: run(board, cases), boards)))

    print(markdown(results), end="")
    if args.publish:
        publish([result for result in results if result[0].published])
    broken = [message for result in results for message in broken_budgets(*result)]
    broken += slower_than_rivals(results)
    if broken:
        raise Failure("\n".join(broken))


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.stdout.flush()
        sys.exit(f"firmware: {failure}")
