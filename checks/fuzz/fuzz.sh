#!/usr/bin/env bash
# Fuzzes under AddressSanitizer, with overflow checks on. Needs `cargo install cargo-fuzz`.
#
#   fuzz/run [SECONDS [parsers | c_api]...]
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:-60}
targets=("${@:2}")
((${#targets[@]})) || targets=(parsers c_api)

# Good files for each parser, after the byte that chooses it.
seed() {
    local number=0 file
    mkdir -p checks/fuzz/corpus/parsers
    for file in '{1e12, 2^64-1, 1_000LL}' "$(<examples/topcoder.txt)" '3 3 2 4' '2 1 5 2 1 1' \
        '1 1 5 5 3 4 1 1' 'take:1..3,7' '1,1 (0, 4/3) .5,1e2' '[[3,1.2],[-2/3]]' \
        "$(<tests/data/tree-market.efg)" 'p "" 1 1 "" { "l" } 0 t "" 1 "" { 1 2 }' \
        $'"A";B\n0,4;"1"\n2;3,5\n' $'Input: lo = 1, hi = 9, board = [4]\nSample output 1\n1 5'; do
        printf %b%s "\\x$(printf %02x "$number")" "$file" >"checks/fuzz/corpus/parsers/seed-$number"
        number=$((number + 1))
    done
}
seed

for target in "${targets[@]}"; do
    # Sanitizers are unstable in rustc.
    RUSTC_BOOTSTRAP=1 cargo fuzz run --fuzz-dir checks/fuzz --debug-assertions "$target" -- \
        -max_total_time="$seconds" -timeout=10 -malloc_limit_mb=512
done
