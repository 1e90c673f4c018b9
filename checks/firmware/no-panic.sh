#!/usr/bin/env bash
# No C function can reach a panic: the archives that ship hold every function, and no panic handler.
#
#   checks/firmware/no-panic.sh [host | NAME]...      where NAME is an ELF target of targets.tsv
#
# Needs: gcc-arm-none-eabi gcc-riscv64-unknown-elf picolibc-riscv64-unknown-elf libnewlib-arm-none-eabi
# Needs: gcc-aarch64-linux-gnu libc6-dev-arm64-cross
source "$(dirname "$0")/../lib/common.sh"

cannot_panic() {
    symbols "$1/libdivnim.a" >"$work/symbols"
    ! grep -E 'panic|rust_begin_unwind' "$work/symbols" || die "a panic is reachable in $1"
}

# The control has the same build and handler, and one function, which can panic.
copy_source "$work/control"
cat >"$work/control/src/lib.rs" <<'RUST'
#![no_std]

#[path = "ffi/panic.rs"]
mod panic;

#[unsafe(no_mangle)]
extern "C" fn divnim_divide(dividend: u32, divisor: u32) -> u32 {
    dividend / divisor
}
RUST
echo 'uint32_t divnim_divide(uint32_t dividend, uint32_t divisor);' >"$work/control/include/divnim.h"

(($#)) || set -- host aarch64-linux "${firmware_names[@]}"
for name; do
    library "$name"
    prints "$(functions)" symbols --defined-only --extern-only "$builds/$name/libdivnim.a"
    cannot_panic "$builds/$name"
done
passed "nothing can panic on $*"

for name in host cortex-m0; do
    options=(-DDIVNIM_SHARED=OFF -DDIVNIM_CARGO_TARGET_DIR="$work/cargo")
    [[ $name == host ]] || { use_rust_targets "${rust_targets[$name]}" && options+=("$(toolchain $name)"); }
    cmake_build "$work/control" "$work/$name" "${options[@]}"
    refuses rust_begin_unwind cannot_panic "$work/$name"
done
passed "the control is caught"
