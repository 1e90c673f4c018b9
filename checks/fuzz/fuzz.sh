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

mapfile -t seeds <checks/fuzz/seeds.txt
for i in "${!seeds[@]}"; do printf %b "${seeds[i]}" >"$corpus/parsers/seed-$i"; done
# Any bytes make a series of C calls. All of these are tried, however slow the machine is.
python3 -c 'import random, sys; sys.stdout.buffer.write(random.Random(1).randbytes(100_000))' |
    split --bytes=200 - "$corpus/c_api/seed-"

# fuzz TARGET OPTION...: an input that fails is saved, and the report says where.
fuzz() {
    "$programs/$1" "$corpus/$1" -timeout=120 -malloc_limit_mb=512 -artifact_prefix="$builds/fuzz/" "${@:2}"
}

# A short run has no time to let its inputs grow, or to weigh which of them to mutate.
options=(-max_total_time=15 -seed=1 -len_control=0 -max_len=300 -entropic=0)
(($# == 0)) || options=(-max_total_time="$1")
for target in parsers c_api; do
    report=$(fuzz $target "${options[@]}" 2>&1) || die "$(tail -100 <<<"$report")"
    passed "$target: $(grep -m1 -o 'Done [0-9]* runs' <<<"$report")"
done

refuses heap-buffer-overflow fuzz control -seed=1 -runs=2000000 -artifact_prefix="$work/"
refuses divnim_solve covers "" "" </dev/null
symbols --undefined-only "$programs"/build/divnim-fuzz-*/out/libc_api.a | covers "" "the fuzzer never calls"
passed "every C function is called, and the controls are caught"
