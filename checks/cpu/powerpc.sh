#!/usr/bin/env bash
# The library's tests pass on a 32-bit big-endian processor, under emulation.
# Slow.
# Needs: qemu-user gcc-powerpc-linux-gnu libc6-dev-powerpc-cross
source "$(dirname "$0")/../lib/common.sh"
source checks/lib/processors.sh

processor powerpc
# These take half of the time, and the host's run has the same loops.
slow=(powers_and_primorials where_the_proof every_small_prefix the_theorem_agrees sparse_primes a_bucket)
rust_tests --test omega --test games --test tree -- "${slow[@]/#/--skip=}"
