#!/usr/bin/env bash
# Copies of the firmware and FreeRTOS examples run on QEMU, and notice when they are broken.
# Needs: gcc-arm-none-eabi libnewlib-arm-none-eabi qemu-system-arm crate:freertos-next@0.12.0
source "$(dirname "$0")/../lib/common.sh"
source checks/install/consumers/common.sh

cp -r examples/{firmware,freertos} "$work"
library cortex-m4

# example NAME [CMAKE_OPTION...]: configures it, and sets the command that builds and runs it.
example() {
    quietly cmake -GNinja -S "$work/$1" -B "$work/$1/build" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
        -DDIVNIM_SOURCE="$root" -DDIVNIM_CARGO_TARGET_DIR="$builds/cortex-m4/cargo" "${@:2}"
    run=(cmake --build "$work/$1/build" --target run)
}

example firmware
says "$firmware_answer" "${run[@]}"
sed -i /watchdog_feed/d "$work/firmware/main.c"
says "the watchdog ran out" "${run[@]}"
passed "the firmware example, whose watchdog runs out when it is not fed"

# There are 78498 primes up to 10^6. Each task must have had ten turns or more.
example freertos -DFREERTOS_KERNEL_PATH="$tools/freertos-next/FreeRTOS-Kernel"
rest=$', turns [0-9]{2,}, stack ([0-9]+)\n'
says "normal 1, misere 78498${rest}normal $normal, misere $misere${rest}done" "${run[@]}"
bound=$(awk '$2 == "`divnim_solve`" { sub(",", "", $8); print $8 }' docs/stack.md)
for used in "${BASH_REMATCH[@]:1}"; do
    ((used <= bound + 64 + 208)) || die "a task took $used bytes of stack, and stack.md says $bound"
done
passed "two preempted FreeRTOS tasks, in ${BASH_REMATCH[1]} and ${BASH_REMATCH[2]} bytes of stack"

sed -i 's/SOLVE_BYTES = 1200/SOLVE_BYTES = 128/' "$work/freertos/main.c"
says "a stack overflowed" "${run[@]}"
sed -i 's/SOLVE_BYTES = 128/SOLVE_BYTES = 1200/' "$work/freertos/main.c"
sed -i 's/TIME_SLICING 1/TIME_SLICING 0/' "$work/freertos/FreeRTOSConfig.h"
says "turns 1,.*turns 1," "${run[@]}"
passed "a stack that is too small is noticed, and so is a lack of preemption"
