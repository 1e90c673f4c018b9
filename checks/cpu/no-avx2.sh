#!/usr/bin/env bash
# An x86-64 that lacks AVX2 gets the portable kernel, and right answers, under emulation.
# Needs: qemu-user
source "$(dirname "$0")/../lib/common.sh"
source checks/lib/processors.sh

processor no-avx2
# The host's run has this kernel too, so a test of each user of it is enough.
tests=(every_kernel_matches_trial_division edges_of_machine_numbers published_counts_to_1e11)
rust_tests --test omega -- a_missing_value the_processor "${tests[@]}"
has_run "${tests[@]}"
c_tests
