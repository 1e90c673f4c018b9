#!/usr/bin/env bash
# The tests of Ω pass on an x86-64 that lacks AVX2, under emulation.
# Needs: qemu-user
source "$(dirname "$0")/../lib/common.sh"
source checks/lib/processors.sh

processor no-avx2
rust_tests --test omega -- --skip published_counts_to_1e14
c_tests
