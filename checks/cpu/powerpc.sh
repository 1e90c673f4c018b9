#!/usr/bin/env bash
# The library's tests pass on a 32-bit big-endian processor, under emulation.
# Slow.
# Needs: qemu-user gcc-powerpc-linux-gnu libc6-dev-powerpc-cross
source "$(dirname "$0")/../lib/common.sh"
source checks/lib/processors.sh

processor powerpc
rust_tests --tests
