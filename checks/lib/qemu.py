"""Builds images from checks/firmware for an emulated board, and measures them there."""

import fcntl
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from common import ROOT, output

BUILDS = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "cmake"

# Flash, RAM and stack in bytes; instructions in all, and in the longest gap in progress calls.
Costs = dict[str, int]

# The cores whose call graph is analysed, which takes the LLVM IR of the very same build.
ANALYSED = ["cortex-m0", "cortex-m4"]


@dataclass(frozen=True)
class Board:
    core: str
    rust_target: str
    machine: str
    kib: int

    @property
    def folder(self) -> Path:
        return BUILDS / f"firmware-{self.core}"

    @property
    def cargo(self) -> Path:
        """Every check builds this core's library here, so that it is compiled once."""
        return BUILDS / self.core / "cargo"

    @property
    def ir(self) -> Path:
        return self.cargo / "divnim.ll"

    def build(self, images: Iterable[str]) -> None:
        settings = {
            "CMAKE_TOOLCHAIN_FILE": ROOT / f"cmake/toolchains/{self.core}.cmake",
            "DIVNIM_CARGO_TARGET_DIR": self.cargo,
            "DIVNIM_RUSTFLAGS": f"'--emit=llvm-ir={self.ir}'" if self.core in ANALYSED else "",
            "BOARD": self.machine,
            "IMAGES": ";".join(images),
        }
        options = (f"-D{name}={value}" for name, value in settings.items())
        output("cmake", "-GNinja", "-S", ROOT / "checks/firmware", "-B", self.folder, *options)
        output("cmake", "--build", self.folder)

    def run(self, image: str) -> Costs:
        """An image runs once, however many checks ask, until it is linked again."""
        program, report = self.folder / image, self.folder / f"{image}.txt"
        if not report.exists() or report.stat().st_mtime < program.stat().st_mtime:
            qemu = "riscv32 -bios none" if self.core.startswith("rv") else "arm"
            flags = "-icount shift=0 -semihosting -display none -serial null"
            command = f"qemu-system-{qemu} -M {self.machine} {flags} -kernel".split()
            report.write_text(output(*command, program, timeout=600))
        lines = map(str.split, report.read_text().splitlines())
        text, data, bss = map(int, output("size", program).splitlines()[1].split()[:3])
        return {"flash": text + data, "ram": data + bss} | {k: int(v, 16) for k, v in lines}

    def measure(self, images: list[str], unrun: Iterable[str] = ()) -> dict[str, Costs]:
        """Builds and runs the images, and only builds the `unrun`."""
        BUILDS.mkdir(parents=True, exist_ok=True)
        with self.folder.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            self.build([*images, *unrun])
            return {image: self.run(image) for image in images}


TARGETS = [line.split("\t") for line in (ROOT / "checks/targets.tsv").read_text().splitlines()[2:]]
BOARDS = {row[0]: Board(row[0], row[1], row[2], int(row[3])) for row in TARGETS if row[2:]}
