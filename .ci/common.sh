# shellcheck shell=bash
# What the checking scripts share. Each sources this first.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$root"

# Builds worth keeping go in $builds. $work is outside the checkout, and is removed at the end.
# shellcheck disable=SC2034
builds=$(realpath -m "${CARGO_TARGET_DIR:-target}")/cmake
work=$(mktemp -d)
trap 'wait; rm -rf "$work"' EXIT

die() {
    echo "FAILED: $*" >&2
    exit 1
}

passed() { echo "ok ($SECONDS s): $*"; }

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || die "$*"$'\n'"$output"
}

# prints EXPECTED COMMAND...
prints() {
    local expected=$1 output
    shift
    output=$("$@") || die "$*"$'\n'"$output"
    [[ $output == "$expected" ]] || die "$*"$'\n'"expected: $expected"$'\n'"printed: $output"
}

# refuses WORDS COMMAND...: the command must fail, and say so in those words.
refuses() {
    local words=$1 output
    shift
    ! output=$("$@" 2>&1) || die "$* succeeded"
    # CMake breaks its messages into lines.
    [[ $(tr -s '\n ' ' ' <<<"$output") == *"$words"* ]] || die "$* did not say: $words"$'\n'"$output"
}

# What .ci/install puts outside Debian's packages.
# shellcheck disable=SC2034
tools=${XDG_CACHE_HOME:-$HOME/.cache}/divnim

# The Rust target of each file in cmake/toolchains.
# shellcheck disable=SC2034
declare -A rust_targets=(
    [aarch64-linux]=aarch64-unknown-linux-gnu
    [aarch64-macos]=aarch64-apple-darwin
    [cortex-m0]=thumbv6m-none-eabi
    [cortex-m3]=thumbv7m-none-eabi
    [cortex-m4]=thumbv7em-none-eabihf
    [cortex-m33]=thumbv8m.main-none-eabi
    [rv32imac]=riscv32imac-unknown-none-elf
    [wasm32]=wasm32-unknown-unknown
    [x86_64-mingw]=x86_64-pc-windows-gnu
    [x86_64-msvc]=x86_64-pc-windows-msvc
)

toolchain() { echo "--toolchain=$root/cmake/toolchains/$1.cmake"; }

use_rust_targets() {
    local settings setting
    settings=$(.ci/rust-targets "$@")
    while read -r setting; do
        [[ -z $setting ]] || export "${setting?}"
    done <<<"$settings"
}

# cmake_build SOURCE BUILD [OPTION...]
cmake_build() {
    quietly cmake -S "$1" -B "$2" "${@:3}"
    quietly cmake --build "$2" --parallel 2
}

# symbols NM_OPTION... FILE: their names, in order, without versions.
symbols() { llvm-nm --format=just-symbols "$@" | sed -E '/:$|^$/d; s/@+[A-Z].*//' | sort; }

# The functions of the C header, in order.
functions() { grep -oP '^[a-z].*\b\Kdivnim_\w+(?=\()' include/divnim.h | sort; }

# Copies the source as it stands, committed or not, to a new folder.
copy_source() {
    mkdir "$1"
    git ls-files -z --cached --others --exclude-standard |
        tar --create --null --files-from=- --ignore-failed-read | tar --extract --directory="$1"
}
