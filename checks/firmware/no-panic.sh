#!/usr/bin/env bash
# No C function can reach a panic, as the linker shows; see src/ffi/panic.rs.
#
# A link passes falsely if it drops the uncalled functions or leaves symbols to run time. So the
# program must hold every function, and the same steps must fail on a control: a library with the
# same profile and panic handler, whose one function can panic.
#
# Needs: gcc-arm-none-eabi libnewlib-arm-none-eabi gcc-riscv64-unknown-elf picolibc-riscv64-unknown-elf
source "$(dirname "$0")/../lib/common.sh"

copy_source "$work/control"
cat >"$work/control/src/lib.rs" <<'RUST'
//! A library that can panic.
#![no_std]

#[path = "ffi/panic.rs"]
mod panic;

/// Panics when the divisor is 0.
#[unsafe(no_mangle)]
pub extern "C" fn divnim_divide(dividend: u32, divisor: u32) -> u32 {
    dividend / divisor
}
RUST
{
    printf '[package]\nname = "divnim"\nversion = "0.0.0"\nedition = "2024"\n[features]\ncapi = []\n'
    sed -n '/^\[profile\.release\]/,/^panic = /p' Cargo.toml
} >"$work/control/Cargo.toml"
quietly cargo generate-lockfile --offline --manifest-path "$work/control/Cargo.toml"
echo 'uint32_t divnim_divide(uint32_t dividend, uint32_t divisor);' >"$work/control/include/divnim.h"

(($#)) || set -- host cortex-m0 cortex-m4 rv32imac
for name; do
    options=()
    if [[ $name != host ]]; then
        use_rust_targets "${rust_targets[$name]}"
        options+=("$(toolchain "$name")")
    fi
    proof=$work/proof-$name control=$work/control-$name

    cmake_build checks/firmware/no-panic "$proof" -DDIVNIM_SOURCE="$root" "${options[@]}" \
        -DDIVNIM_CARGO_TARGET_DIR="$builds/$name/cargo"
    prints "$(functions)" grep '^divnim_' <(symbols --defined-only --extern-only "$proof/everything")

    quietly cmake -S checks/firmware/no-panic -B "$control" -DDIVNIM_SOURCE="$work/control" "${options[@]}"
    refuses "undefined reference to \`a_panic_is_reachable'" cmake --build "$control"
    passed "nothing can panic on $name, and the control is caught"
done
