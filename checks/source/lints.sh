#!/usr/bin/env bash
# The Rust passes rustfmt, clippy and rustdoc.
source "$(dirname "$0")/../lib/common.sh"

others=(checks/fuzz/Cargo.toml checks/api/rust-items/Cargo.toml)
quietly cargo fmt --all --check
for manifest in "${others[@]}"; do quietly cargo fmt --manifest-path "$manifest" --check; done
passed rustfmt

# In a folder of their own, so that the tests need not wait for them.
export CARGO_TARGET_DIR=$builds/lints
quietly cargo clippy --locked "${unoptimised[@]}" --workspace --all-targets --all-features -- -D warnings
quietly cargo clippy --locked "${unoptimised[@]}" -- -D warnings
for manifest in "${others[@]}"; do
    quietly cargo clippy --locked "${unoptimised[@]}" --manifest-path "$manifest" -- -D warnings
done
passed clippy

RUSTDOCFLAGS=-Dwarnings quietly cargo doc --locked "${unoptimised[@]}" --workspace --no-deps \
    --all-features --document-private-items
passed rustdoc
