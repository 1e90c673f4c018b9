#!/usr/bin/env bash
# A copy of examples/firmware runs, and its watchdog runs out if it is not fed.
#
#   checks/install/example.sh [BUNDLE]      with the source, or with that unpacked bundle
#
# Needs: gcc-arm-none-eabi libnewlib-arm-none-eabi qemu-system-arm
source "$(dirname "$0")/../lib/common.sh"

# says WORDS COMMAND...
says() {
    timeout 300 "${@:2}" </dev/null >"$work/log" 2>&1 || die "$(<"$work/log")"
    [[ $(<"$work/log") == *"$1"* ]] || die "expected: $1"$'\n'"$(<"$work/log")"
}

# Its board is a prime and a semiprime, whose heights have the same xor as the standard board's.
count=$(awk '$2 == "STANDARD_NORMAL" { print $3 }' checks/firmware/answers.h)
answer="normal $count, misere $count"$'\n'done

cp -r examples/firmware "$work/firmware"
configure=(cmake -S "$work/firmware" -B "$work/build" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON)
run=(cmake --build "$work/build" --target run)

if (($#)); then
    quietly "${configure[@]}" -DCMAKE_PREFIX_PATH="$1"
    says "$answer" "${run[@]}"
    says "$answer" make -C "$work/firmware" run DIVNIM="$1"
    passed "the firmware example from a bundle, with CMake and with its Makefile"
    exit
fi

use_rust_targets "${rust_targets[cortex-m4]}"
quietly "${configure[@]}" -DDIVNIM_SOURCE="$root" -DDIVNIM_CARGO_TARGET_DIR="$builds/cortex-m4/cargo"
says "$answer" "${run[@]}"
passed "the firmware example"

sed -i /watchdog_feed/d "$work/firmware/main.c"
says "the watchdog ran out" "${run[@]}"
passed "its watchdog runs out when the main loop does not feed it"
