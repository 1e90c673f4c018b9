"""The firmware cases and their budgets. Each names an image, which is built from cases/."""

from dataclasses import dataclass, field

KIB = 1024
MILLION = 10**6

# Flash, RAM and stack in bytes; instructions in all, and in the longest gap in progress calls.
Costs = dict[str, int]

# Every case has the first budget, and every DivNim solver the second.
STACK_BUDGET = {"stack": 2 * KIB}
SOLVE_BUDGET = {"flash": 16 * KIB}

# Millions of instructions for the standard job, by KiB of memory and by core.
STANDARD_BUDGETS = {
    128: {"cortex-m4": 9},
    16: {"cortex-m4": 12},
    12: {"cortex-m0": 36, "rv32imac": 15},
    2: {"cortex-m4": 50, "cortex-m0": 150, "rv32imac": 45},
}

# No step may take longer, unless its case says so.
STEP_BUDGET = {"cortex-m4": {"gap": MILLION}}


@dataclass(frozen=True)
class Case:
    image: str
    title: str
    budget: Costs = field(default_factory=dict)
    core_budgets: dict[str, Costs] = field(default_factory=dict)
    memory: int = 0  # it runs only on a board that has more
    rival: str | None = None  # an image, whose instructions this may exceed by a tenth at most

    def budget_on(self, core: str) -> Costs:
        for_core = STEP_BUDGET.get(core, {}) | self.core_budgets.get(core, {})
        return STACK_BUDGET | self.budget | for_core


def standard_job(kib: int) -> Case:
    millions = STANDARD_BUDGETS.get(kib, {})
    budgets = {core: {"instructions": count * MILLION} for core, count in millions.items()}
    return Case(f"standard-{kib}", f"standard job, {kib} KiB", SOLVE_BUDGET, budgets, kib * KIB)


def in_steps(kib: int) -> Case:
    title = f"standard job in steps, {kib} KiB"
    return Case(f"steps-{kib}", title, SOLVE_BUDGET, memory=kib * KIB, rival=f"standard-{kib}")


CASES = [
    Case("examples", "TopCoder's examples", SOLVE_BUDGET),
    *map(standard_job, [2, 3, 4, 8, 12, 16, 32, 128]),
    *map(in_steps, [2, 128]),
    Case("low-2", "10^5 numbers at 10^9, 2 KiB"),
    Case("low-12", "10^5 numbers at 10^9, 12 KiB"),
    Case("high-2", "10^5 numbers at 10^13, 2 KiB"),
    Case("high-12", "10^5 numbers at 10^13, 12 KiB"),
    Case("higher-12", "10^5 numbers at 10^15, 12 KiB", {}, {"cortex-m4": {"gap": 2 * MILLION}}),
    Case("table", "prime table for 10^12", memory=34 * KIB),
    Case("top", "1,000 numbers below 2^64"),
    Case("opponent", "DivNim opponent", {"flash": 8 * KIB}),
    Case("hard_board", "solve, semiprime on board", SOLVE_BUDGET),
    Case("boards", "three added numbers"),
    Case("winning_moves", "every winning move"),
    Case("fixed", "fixed.hpp"),
    Case("nim", "Nim"),
    Case("take_away", "take-away and divisor game"),
    Case("grundy", "Grundy's game on 6 and 7"),
    Case("kayles", "Kayles, its period"),
    Case("misere", "misere Kayles on 5 5"),
    Case("max_min", "Max and Min"),
    Case("centipede", "centipede, 7 nodes"),
    Case("split_tree", "tree of split 6, 43 nodes"),
]
