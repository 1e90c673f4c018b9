"""Runs the commands of answers.txt, and compares their answers with those that the releases gave.

The exit status must be the same. So must the output, except that a JSON object may gain keys. A
blessing writes the answers down, but under the same rule, so they hold all that any release gave.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

from common import BLESSING

ANSWERS = Path(__file__).with_name("answers.txt")
ENTRY = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.M)


def answer(command: str) -> str:
    done = subprocess.run(
        ["bash", "-c", command], input="", capture_output=True, encoding="utf-8", timeout=120
    )
    return f"{done.stdout}exit {done.returncode}\n"


def extends(new: object, old: object) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and extends(new[key], old[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(new) == len(old) and all(map(extends, new, old))
    # In Python, 1 == 1.0 == True.
    return type(new) is type(old) and new == old


def parse(text: str) -> list[object]:
    return [json.loads(line) if line.startswith('{"') else line for line in text.splitlines()]


def main() -> None:
    pattern = sys.argv[1] if sys.argv[1:] else ""
    text = ANSWERS.read_text(encoding="utf-8")
    entries = [entry for entry in ENTRY.findall(text) if re.search(pattern, entry[0])]
    if not entries:
        sys.exit(f"FAILED: no command matches {pattern}")
    answers = {command: answer(command) for command, _ in entries}
    differences = [
        f"$ {command}\nthe release answered:\n{old}but now:\n{answers[command]}"
        for command, old in entries
        if (old or not BLESSING) and not extends(parse(answers[command]), parse(old))
    ]
    if differences:
        sys.exit("\n".join(differences))
    if BLESSING:
        text = ENTRY.sub(lambda entry: f"$ {entry[1]}\n{answers[entry[1]]}", text)
        ANSWERS.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
