#!/usr/bin/env bash
# A short, seeded fuzzing of every parser and C function finds nothing, under AddressSanitizer.
# Needs: clang libclang-rt-dev
#
#   checks/fuzz/fuzz.sh SECONDS      fuzzes for longer, at random, and keeps its corpus under target/
source "$(dirname "$0")/../lib/common.sh"

host=$(rustc --print host-tuple)
programs=$builds/fuzz/$host/debug

# The flags of cargo-fuzz. Sanitizers are unstable in rustc.
flags="--cfg=fuzzing -Zsanitizer=address -Cpasses=sancov-module -Clink-arg=-lstdc++"
flags="-Clink-arg=$(clang --print-file-name="libclang_rt.fuzzer-${host%%-*}.a") $flags"
flags+=$(printf ' -Cllvm-args=-sanitizer-coverage-%s' level=4 inline-8bit-counters pc-table trace-compares)
RUSTC_BOOTSTRAP=1 RUSTFLAGS=$flags quietly cargo build --locked --manifest-path checks/fuzz/Cargo.toml \
    --target "$host" --target-dir "$builds/fuzz"

corpus=$work
(($# == 0)) || corpus=$builds/fuzz/corpus
mkdir -p "$corpus"/{parsers,c_api,control}

# Good files for each parser, after the byte that chooses it.
number=0
for file in '{1e12, 2^64-1, 1_000LL}' "$(<examples/topcoder.txt)" '3 3 2 4' '2 1 5 2 1 1' \
    '1 1 5 5 3 4 1 1' 'take:1..3,7' '1,1 (0, 4/3) .5,1e2' '[[3,1.2],[-2/3]]' \
    "$(<tests/data/tree-market.efg)" 'p "" 1 1 "" { "l" } 0 t "" 1 "" { 1 2 }' \
    $'"A";B\n0,4;"1"\n2;3,5\n' $'Input: lo = 1, hi = 9, board = [4]\nSample output 1\n1 5'; do
    printf %b%s "\\x$(printf %02x "$number")" "$file" >"$corpus/parsers/seed-$number"
    number=$((number + 1))
done

# fuzz TARGET OPTION...: an input that fails is saved, and the report says where.
fuzz() {
    "$programs/$1" "$corpus/$1" -timeout=60 -malloc_limit_mb=512 -artifact_prefix="$builds/fuzz/" \
        -verbosity=0 "${@:2}"
}

declare -A runs=([parsers]=30000 [c_api]=5000)
for target in "${!runs[@]}"; do
    limit=(-seed=1 -runs="${runs[$target]}")
    (($# == 0)) || limit=(-max_total_time="$1")
    quietly fuzz "$target" "${limit[@]}"
    passed "$target, with $(find "$corpus/$target" -type f | wc -l) inputs that each reach something new"
done

refuses heap-buffer-overflow fuzz control -seed=1 -runs=2000000 -artifact_prefix="$work/"
refuses divnim_solve covers "" "" </dev/null
symbols --undefined-only "$programs"/build/divnim-fuzz-*/out/libc_api.a | covers "" "the fuzzer never calls"
passed "every C function is called, and the controls are caught"
