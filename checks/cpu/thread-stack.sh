#!/usr/bin/env bash
# On x86-64 and aarch64 the sieve's calls take at most 4 KiB of stack, and fit a 16 KiB thread.
#
#   checks/cpu/thread-stack.sh [host | no-avx2 | aarch64]...
#
# Needs: qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
source "$(dirname "$0")/../lib/common.sh"
source checks/lib/processors.sh

(($#)) || set -- host no-avx2 aarch64
for name; do
    processor "$name"
    compile_c checks/cpu/thread_stack.c
    # Or the dynamic linker would take stack of its own, at the first call of memcpy.
    LD_BIND_NOW=1 "${runner[@]}" "$program" paint 4096 | tee "$work/depths" ||
        die "a call takes too much stack on $name"
    passed "4 KiB is enough on $name"
    [[ $name == host ]] || continue

    grep -o 'divnim_\w*' "$work/depths" | covers '.*divnim_(sieve|primes) \*' "thread_stack.c does not measure"
    # On aarch64, glibc makes no thread this small.
    quietly "$program" thread 1
    refuses "is over" "$program" paint 256
    refuses "" "$program" thread 16384
    passed "a 16 KiB thread is enough, and the controls are caught"
done
