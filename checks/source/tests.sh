#!/usr/bin/env bash
# The README's test command passes, with the C and C++ under Valgrind and on the archive that ships.
# Slow.
# Needs: graphviz valgrind
source "$(dirname "$0")/../lib/common.sh"

library host
export DIVNIM_LIBRARY=$builds/host/libdivnim.a
export DIVNIM_RUNNER='valgrind --quiet --error-exitcode=1 --leak-check=full'
cargo_test --workspace --all-features
