"""What the checks in Python share: running a program, and keeping a generated file fresh."""

import difflib
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLESSING = "DIVNIM_BLESS" in os.environ

NUMBER = re.compile(r"(\d+(?:,\d{3})*)")


def output(*command: str | Path, timeout: int | None = None) -> str:
    """All that a program prints. If it fails, so does the check."""
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=timeout,
    )
    if done.returncode != 0:
        sys.exit(f"FAILED: {' '.join(map(str, command))}\n{done.stdout}")
    return done.stdout


def agree(old: str, new: str, slack: float) -> bool:
    """Whether two texts differ only in their numbers, each by no more than that fraction."""
    olds, news = NUMBER.split(old), NUMBER.split(new)
    numbers = ([int(text.replace(",", "")) for text in parts[1::2]] for parts in (olds, news))
    return olds[::2] == news[::2] and all(
        abs(a - b) <= slack * a for a, b in zip(*numbers, strict=True)
    )


def keep(name: str, fresh: str, slack: float = 0) -> None:
    """Fails unless the file agrees with `fresh`. A blessing writes it there."""
    path = ROOT / name
    if BLESSING:
        path.write_text(fresh, encoding="utf-8")
    kept = path.read_text(encoding="utf-8")
    if not agree(kept, fresh, slack):
        lines = kept.splitlines(), fresh.splitlines()
        print(*difflib.unified_diff(*lines, name, "now", lineterm="", n=0), sep="\n", flush=True)
        sys.exit(f"FAILED: {name} is out of date. If the change is meant, run again with --bless")
    # The controls: other words, and figures that are twice the slack away.
    moved = NUMBER.sub(lambda n: str(int(int(n[0].replace(",", "")) * (1 + 2 * slack)) + 1), fresh)
    if agree(fresh, f"{fresh}more", slack) or agree(fresh, moved, slack):
        sys.exit(f"FAILED: a change to {name} would go unnoticed")


def markdown(rows: Sequence[Sequence[str]], labels: int) -> str:
    """A table, whose columns after the first `labels` hold numbers."""
    rule = ["---"] * labels + ["--:"] * (len(rows[0]) - labels)
    return "".join(f"| {' | '.join(row)} |\n" for row in [rows[0], rule, *rows[1:]])


def keep_table(page: str, table: str, slack: float = 0) -> None:
    """The same as `keep`, for the part of a page between <!-- table --> and <!-- /table -->."""
    before, _, after = re.split(r"<!-- /?table -->", (ROOT / page).read_text(encoding="utf-8"))
    keep(page, f"{before}<!-- table -->\n\n{table}\n<!-- /table -->{after}", slack)
