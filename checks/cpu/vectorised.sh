#!/usr/bin/env bash
# The sieve's portable loops compile to NEON on aarch64.
#
# As a control, none of them may seem to when the compiler's vectorisers are turned off.
#
# Needs: gcc-aarch64-linux-gnu libc6-dev-arm64-cross
source "$(dirname "$0")/../lib/common.sh"

target=aarch64-unknown-linux-gnu

# The file of each loop, and the vector instruction at its heart.
declare -A hearts=(
    [src/omega/kernel/pattern.rs]='add\s+v[0-9]+\.8h'
    [src/omega/kernel/quotients.rs]='fdiv\s+v[0-9]+\.4s'
    [src/omega/sieve/mark/theorem.rs]='ushr\s+v[0-9]+\.8h'
    [src/omega/kernel/tally.rs]='cmeq\s+v[0-9]+\.16b'
)

# expect vectorised|scalar [RUSTC_FLAG...]
expect() {
    local expected=$1 library=$builds/$1/$target/capi/libdivnim.so file places found
    shift
    quietly cargo rustc --locked --lib --profile capi --features capi --crate-type cdylib \
        --target $target --target-dir "$builds/$expected" -- --cfg divnim_standalone \
        -Clinker=aarch64-linux-gnu-gcc -Cdebuginfo=line-tables-only -Cstrip=none "$@"
    aarch64-linux-gnu-objdump -d "$library" >"$work/$expected"
    for file in "${!hearts[@]}"; do
        places=$(sed -nE "s/:.*\s${hearts[$file]}.*//p" "$work/$expected" |
            aarch64-linux-gnu-addr2line --inlines -e "$library")
        if [[ $places == *"/$file:"* ]]; then found=vectorised; else found=scalar; fi
        [[ $found == "$expected" ]] || die "$file is $found where it should be $expected"
    done
}

use_rust_targets $target
expect scalar -Cno-vectorize-loops -Cno-vectorize-slp &
expect vectorised
wait $!
passed "${#hearts[@]} loops use NEON, and none does in the control"
