#!/usr/bin/env bash
# Every Rust item of each release is still there, unchanged.
source "$(dirname "$0")/../lib/common.sh"
source checks/lib/releases.sh

here=checks/api/rust-items
export CARGO_TARGET_DIR=$builds/rust-items
quietly cargo build --locked --manifest-path $here/Cargo.toml

# Rustdoc's JSON is unstable.
export RUSTC_BOOTSTRAP=1
json=(-Zunstable-options --output-format=json -Awarnings)

items() { "$CARGO_TARGET_DIR/debug/rust-items" "$CARGO_TARGET_DIR/doc/divnim.json" | sort -u; }

items_of_package() {
    # Every release writes this file, and cargo must not take one's for another's.
    rm -f "$CARGO_TARGET_DIR/doc/divnim.json"
    quietly cargo rustdoc --locked --lib --manifest-path "$1/Cargo.toml" -- "${json[@]}"
    items
}

# A row of controls.tsv is a module's name, and its source before and after a change.
items_of_controls() {
    awk -F'\t' -v column="$1" '{ print "pub mod", $1, "{", $column, "}" }' $here/controls.tsv |
        rustdoc - --edition=2024 --crate-name=divnim "${json[@]}" -o "$CARGO_TARGET_DIR/doc"
    items
}

items_of_controls 2 >"$work/before"
items_of_controls 3 >"$work/after"
comm -23 "$work/before" "$work/after" | grep -oP 'divnim::\K\w+' >"$work/broken"
prints "$(grep -o '^breaks_\w*' $here/controls.tsv | sort)" sort -u "$work/broken"
passed "each control is judged rightly"

items_of_package . >"$work/now"
for commit in "${releases[@]}"; do
    unpack_release "$commit"
    items_of_package "$release" >"$work/then"
    lost=$(comm -23 "$work/then" "$work/now")
    [[ -z $lost ]] || die "these held in $version, and no longer do:"$'\n'"$lost"
    passed "all $(wc -l <"$work/then") facts of $version hold"
done
