#!/usr/bin/env bash
# The library's tests pass on a 32-bit big-endian processor, under emulation.
# Slow.
# Needs: qemu-user gcc-powerpc-linux-gnu libc6-dev-powerpc-cross
source "$(dirname "$0")/../lib/common.sh"
source checks/lib/processors.sh

processor powerpc
# These four take half of the time, and the host's run has the same loops.
rust_tests --test omega --test games --test tree -- --skip powers_and_primorials \
    --skip where_the_proof_is_tightest --skip every_small_prefix --skip the_theorem_agrees_with_play
