#!/usr/bin/env bash
# Runs the library's tests under qemu-user, on processors that this machine is not.
#
#   .ci/emulate [aarch64 | powerpc | nehalem]...
source "$(dirname "$0")/../lib/common.sh"

# test_on TARGET RUNNER LINKER [OVERFLOW_CHECKS]
#
# Overflow checks would keep the loops from being vectorised as they are in a release. They stay on
# for the one target whose usize is narrower than in any other test.
test_on() {
    local target=$1 runner=$2 linker=$3 overflow_checks=${4:-false} count
    use_rust_targets "$target"
    cargo test --locked --tests --features capi --target "$target" \
        --target-dir "$builds/emulated" \
        --config "target.$target.runner='$runner'" --config "target.$target.linker='$linker'" \
        --config profile.dev.debug=false --config profile.dev.incremental=false \
        --config profile.dev.debug-assertions=false \
        --config "profile.dev.overflow-checks=$overflow_checks" \
        >"$work/log" 2>&1 || die "$(<"$work/log")"
    count=$(awk '/^test result: ok/ { sum += $4 } END { print sum + 0 }' "$work/log")
    ((count > 0)) || die "no test ran under $runner"
    passed "$count tests under $runner"
}

(($#)) || set -- aarch64 powerpc nehalem
for processor; do
    case $processor in
    aarch64)
        test_on aarch64-unknown-linux-gnu "qemu-aarch64 -L /usr/aarch64-linux-gnu" \
            aarch64-linux-gnu-gcc
        ;;
    powerpc) # 32 bits, big-endian
        test_on powerpc-unknown-linux-gnu "qemu-ppc -L /usr/powerpc-linux-gnu" \
            powerpc-linux-gnu-gcc true
        ;;
    nehalem) test_on x86_64-unknown-linux-gnu "qemu-x86_64 -cpu Nehalem" cc ;; # no AVX2
    *) die "no such processor: $processor" ;;
    esac
done
