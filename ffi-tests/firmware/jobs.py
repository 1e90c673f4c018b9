"""The firmware cases and their budgets. Each names an image, which is built from cases/."""

from dataclasses import dataclass, field

KIB = 1024
MILLION = 10**6

# Flash, RAM and stack in bytes; instructions in all, and in the longest gap in progress calls.
Costs = dict[str, int]

SOLVE_BUDGET = {"flash": 16 * KIB, "stack": 2 * KIB}


@dataclass(frozen=True)
class Case:
    image: str
    title: str
    budget: Costs = field(default_factory=dict)
    core_budgets: dict[str, Costs] = field(default_factory=dict)
    memory: int = 0  # it runs only on a board that has more

    def budget_on(self, core: str) -> Costs:
        return self.budget | self.core_budgets.get(core, {})


def standard_job(kib: int, m4_instructions: int | None = None) -> Case:
    m4 = {"cortex-m4": {"instructions": m4_instructions}} if m4_instructions else {}
    return Case(f"standard-{kib}", f"standard job, {kib} KiB", SOLVE_BUDGET, m4, kib * KIB)


CASES = [
    Case("examples", "TopCoder's examples", SOLVE_BUDGET),
    standard_job(128, 30 * MILLION),
    standard_job(16, 150 * MILLION),
    standard_job(12),
    standard_job(2, 600 * MILLION),
    Case("table", "prime table for 10^12", memory=34 * KIB),
    Case("top", "1,000 numbers below 2^64"),
    Case("opponent", "DivNim opponent", {"flash": 8 * KIB}),
    Case("hard_board", "solve, semiprime on board", SOLVE_BUDGET),
    Case("nim", "Nim"),
    Case("take_away", "take-away and divisor game"),
    Case("grundy", "Grundy's game on 6 and 7"),
    Case("kayles", "Kayles, its period"),
    Case("misere", "misere Kayles on 5 5"),
    Case("max_min", "Max and Min"),
    Case("centipede", "centipede, 7 nodes"),
    Case("split_tree", "tree of split 6, 43 nodes"),
]
