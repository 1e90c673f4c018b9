#!/usr/bin/env bash
# The tests of Ω pass with NEON, under emulation.
# Slow.
# Needs: qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
source "$(dirname "$0")/../lib/common.sh"
source checks/lib/processors.sh

processor aarch64
# Overflow checks would keep the loops from being vectorised.
rust_tests --config profile.dev.overflow-checks=false --test omega
c_tests
