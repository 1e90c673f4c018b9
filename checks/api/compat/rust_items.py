"""Fails when a Rust item of the release is gone or changed, or when rust-items.txt is out of date.

--bless rewrites rust-items.txt, so that each addition shows in a commit. It excuses no break.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from surface import surface

LISTING = Path(__file__).with_name("rust-items.txt")
# Rustdoc's JSON is unstable.
UNSTABLE = os.environ | {"RUSTC_BOOTSTRAP": "1"}
JSON = ["-Zunstable-options", "--output-format=json"]

# Source before and after a change.
BREAKING = {
    "removed": ("pub fn f() {}", ""),
    "hidden": ("pub fn f() {}", "#[doc(hidden)] pub fn f() {}"),
    "argument": ("pub fn f(_: &[u8]) {}", "pub fn f(_: &mut [u8]) {}"),
    "not_const": ("pub const fn f() {}", "pub fn f() {}"),
    "bound": ("pub fn f<T>(_: T) {}", "pub fn f<T: Copy>(_: T) {}"),
    "variant": ("pub enum E { A }", "pub enum E { A, B }"),
    "field": ("pub struct S { pub a: u8 }", "pub struct S { pub a: u8, b: u8 }"),
    "required": ("pub trait T {}", "pub trait T { fn f(&self); }"),
    "derive": ("#[derive(Clone)] pub struct S;", "pub struct S;"),
    "not_send": ("pub struct S(u8);", "pub struct S(*const u8);"),
    "not_unwind_safe": ("pub struct S(&'static u8);", "pub struct S(&'static mut u8);"),
}
HARMLESS = {
    "added": ("pub struct S(u8);", "#[derive(Clone)] pub struct S(u16); pub fn f() {}"),
    "now_const": ("pub fn f(_a: u8) {}", "pub const fn f(_b: u8) {}"),
    "open": ("#[non_exhaustive] pub enum E { A }", "#[non_exhaustive] pub enum E { A, B }"),
    "provided": ("pub trait T {}", "pub trait T { fn f(&self) {} }"),
    "was_hidden": ("#[doc(hidden)] pub fn f() {}", ""),
}


def surface_of_package(folder: Path, target: Path) -> set[str]:
    cargo = ["cargo", "rustdoc", "--quiet", "--locked", "--lib", f"--target-dir={target}"]
    # Both packages write this file, and cargo must not take one's for the other's.
    output = target / "doc/divnim.json"
    output.unlink(missing_ok=True)
    subprocess.run([*cargo, "--", *JSON, "-Awarnings"], cwd=folder, env=UNSTABLE, check=True)
    return surface(output)


def surface_of_source(source: str) -> set[str]:
    with TemporaryDirectory() as folder:
        rustdoc = ["rustdoc", "-", "--edition=2024", "--crate-name=divnim", *JSON, "-o", folder]
        subprocess.run(rustdoc, input=source, text=True, env=UNSTABLE, check=True)
        return surface(Path(folder, "divnim.json"))


def check_controls() -> None:
    changes = (BREAKING | HARMLESS).items()
    before, after = (
        surface_of_source("".join(f"pub mod {name} {{ {pair[i]} }}" for name, pair in changes))
        for i in (0, 1)
    )
    if misjudged := {line.partition("::")[0] for line in before - after} ^ BREAKING.keys():
        sys.exit(f"compat: these controls are misjudged: {', '.join(sorted(misjudged))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bless", action="store_true")
    parser.add_argument("release", type=Path, help="the release's source")
    parser.add_argument("target", type=Path, help="where cargo builds")
    args = parser.parse_args()

    check_controls()
    released = surface_of_package(args.release, args.target)
    present = surface_of_package(LISTING.parents[3], args.target)
    if args.bless:
        LISTING.write_text("".join(f"{line}\n" for line in sorted(present)), encoding="utf-8")
    if broken := released - present:
        sys.exit(
            "\n".join(["compat: these held in the release, and no longer do:", *sorted(broken)])
        )
    listed = set(LISTING.read_text(encoding="utf-8").splitlines())
    for line in sorted(listed ^ present):
        print("+" if line in present else "-", line)
    if listed != present:
        sys.exit("compat: if these changes are meant, run ffi-tests/compat/run --bless")


if __name__ == "__main__":
    main()
