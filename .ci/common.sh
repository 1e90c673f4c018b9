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
    [[ $output == *"$words"* ]] || die "$* did not say: $words"$'\n'"$output"
}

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

# Copies the source as it stands, committed or not, to a new folder.
copy_source() {
    mkdir "$1"
    git ls-files -z --cached --others --exclude-standard |
        tar --create --null --files-from=- --ignore-failed-read | tar --extract --directory="$1"
}
