#!/usr/bin/env bash
# Shows from the call graph of a firmware build that nothing recurses, and finds the most stack that
# each C function can take. docs/stack.md has the method and the table, which --publish rewrites.
source "$(dirname "$0")/../lib/common.sh"

images=()
for case in checks/firmware/cases/*.{c,cpp}; do
    name=$(basename "${case%.*}")
    # One calls nothing, and the other is too large for the smaller board.
    [[ $name != empty && $name != table ]] || continue
    images+=("$name-12") # KiB, for a case that asks for MEMORY
done

# prepare CORE BOARD: fills $work/CORE with all that report.py reads.
prepare() {
    local core=$1 target=${rust_targets[$1]} board=$2 image flags
    local build=$builds/stack-$core cargo=$builds/$core/cargo out=$work/$core
    mkdir -p "$out/images"
    use_rust_targets "$target"

    cmake_build checks/firmware "$build" "$(toolchain "$core")" \
        -DBOARD="$board" -DIMAGES="$(IFS=';' && echo "${images[*]}")" \
        -DDIVNIM_CARGO_TARGET_DIR="$cargo" -DDIVNIM_RUSTFLAGS="'--emit=llvm-ir=$cargo/divnim.ll'"
    cp "$cargo/divnim.ll" "$out/library.ll"
    quietly arm-none-eabi-ld --entry=0 "$build/divnim/divnim.o" -o "$out/library"

    for image in "${images[@]}"; do
        cp "$build/$image" "$out/images"
        timeout 300 qemu-system-arm -M "$board" -icount shift=0 -semihosting -display none \
            -serial null -kernel "$build/$image" &>"$out/images/$image.txt" </dev/null ||
            die "$image on $board: $(<"$out/images/$image.txt")"
    done

    flags=CARGO_TARGET_${target//-/_}_RUSTFLAGS flags=${flags^^}
    quietly rustc checks/firmware/stack/controls.rs --edition=2024 --crate-type=lib --target="$target" \
        -Dwarnings -Copt-level=s -Ccodegen-units=1 --emit=obj,llvm-ir --out-dir="$out" \
        ${!flags:+"${!flags}"}
    quietly arm-none-eabi-ld --entry=0 --unresolved-symbols=ignore-all "$out/controls.o" \
        -o "$out/controls"
}

prepare cortex-m0 microbit
prepare cortex-m4 mps2-an386
python3 checks/firmware/stack/report.py "$@" "$work/cortex-m0" "$work/cortex-m4"
passed "nothing recurses, painting stays within the bounds, and the controls are caught"
