"""Runs the commands of answers.txt, and compares their answers with those that the release gave.

The exit status must be the same. So must the output, except that a JSON object may gain keys. The
programs are found on PATH.
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", action="store_true", help="write the answers down instead")
    parser.add_argument("pattern", nargs="?", default="", help="only the commands that match")
    args = parser.parse_args()

    text = ANSWERS.read_text(encoding="utf-8")
    if args.record:
        text = ENTRY.sub(lambda entry: f"$ {entry[1]}\n{answer(entry[1])}", text)
        ANSWERS.write_text(text, encoding="utf-8")
        return
    entries = [entry for entry in ENTRY.findall(text) if re.search(args.pattern, entry[0])]
    if not entries:
        sys.exit(f"compat: no command matches {args.pattern}")
    differences = [
        f"$ {command}\nthe release answered:\n{old}but now:\n{new}"
        for command, old in entries
        if not extends(parse(new := answer(command)), parse(old))
    ]
    if differences:
        sys.exit("\n".join(differences))


if __name__ == "__main__":
    main()
