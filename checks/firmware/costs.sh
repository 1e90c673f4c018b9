#!/usr/bin/env bash
# Firmware gives the right answers under QEMU, within its budgets, at the costs that the manual states.
# Slow.
# Blesses: docs/embedding.md docs/firmware.tsv docs/firmware.svg
# Needs: gcc-arm-none-eabi libnewlib-arm-none-eabi qemu-system-arm
# Needs: gcc-riscv64-unknown-elf picolibc-riscv64-unknown-elf qemu-system-misc
source "$(dirname "$0")/../lib/common.sh"

use_rust_targets "${firmware_targets[@]}"
python3 checks/firmware/costs.py "$@"
passed "every answer and budget holds"
