#!/usr/bin/env bash
# What was written against a release still works.
source "$(dirname "$0")/../lib/common.sh"

# 1.0.0. After a release, name its commit here and run --record.
commit=0a7e88a8807a0c7bf752ecfcfd022f260470c435
here=$root/checks/api/compat release=$work/release target=$builds/compat

git cat-file -e "$commit^{commit}" 2>/dev/null ||
    die "this clone lacks the last release, commit $commit. Try: git fetch --unshallow"
mkdir "$release"
git archive "$commit" | tar --extract --directory="$release"

# compile FOLDER HEADERS LIBRARY: the release's C and C++ programs.
compile() {
    local source compiler name
    mkdir -p "$1"
    for source in "$release"/examples/{c,cpp}/* "$release"/ffi-tests/{c,cpp}/*; do
        compiler=(cc -std=c99) name=$(basename "$source")
        [[ $source == *.c ]] || compiler=(c++ -std=c++17)
        [[ $source == "$release"/examples/* ]] || name=test-$name
        quietly "${compiler[@]}" -Wall -Wextra -Werror -I"$2" "$source" "$3" -pthread -o "$1/$name"
    done
}

# compile_rust FOLDER SOURCE: the release's Rust examples, in a package that depends on SOURCE.
compile_rust() {
    local package=$work/package example
    mkdir -p "$package/src" "$1"
    cp "$release"/examples/*.rs "$here/opaque_types.rs" "$2/Cargo.lock" "$package"
    {
        printf '[package]\nname = "user"\nedition = "2024"\n[workspace]\n'
        printf '[dependencies]\ndivnim.path = "%s"\n[profile.dev]\ndebug = false\n' "$2"
        for example in "$package"/*.rs; do
            printf '[[bin]]\nname = "%s"\npath = "%s"\n' "$(basename "$example" .rs)" "$example"
        done
    } >"$package/Cargo.toml"
    quietly cargo build --manifest-path "$package/Cargo.toml" --target-dir "$target"
    for example in "$package"/*.rs; do
        cp "$target/debug/$(basename "$example" .rs)" "$1/$(basename "$example")"
    done
}

# answers FOLDER ARGUMENT...: answers.py, with the programs of FOLDER and the release's files.
answers() { (cd "$release" && PATH=$1:$PATH python3 "$here/answers.py" "${@:2}"); }

case ${1:-} in
--bless)
    python3 "$here/rust_items.py" --bless "$release" "$target"
    exit
    ;;
--record)
    cmake_build "$release" "$work/build"
    compile "$work/old" "$release/include" "$work/build/libdivnim.a"
    compile_rust "$work/old" "$release"
    quietly cargo build --locked --features cli --manifest-path "$release/Cargo.toml" \
        --target-dir "$work/cargo"
    cp "$work/cargo/debug/divnim" "$work/old"
    LD_LIBRARY_PATH=$work/build answers "$work/old" --record
    exit
    ;;
?*) die "no such option: $1" ;;
esac

python3 "$here/rust_items.py" "$release" "$target"
passed "every Rust item of the release holds, and the controls are caught"

# With the flags of the test command, so that nothing is compiled after the tests have run.
quietly cargo test --locked --workspace --all-features --test command --no-run
library host
library=$builds/host/libdivnim.a
compile "$work/new" include "$library"
compile_rust "$work/new" "$root"
ln -s "$builds/../debug/divnim" "$work/new"
LD_LIBRARY_PATH=$builds/host answers "$work/new"
passed "the release's programs and commands give the same answers"

# As for a program that is not compiled again when the library is replaced. The header promises
# only that the library is at least as new, but the release's own test expects the same version.
sed -i 's/divnim_version() == /divnim_version() >= /' "$release/ffi-tests/c/divnim.c"
compile "$work/relinked" "$release/include" "$library"
answers "$work/relinked" '\.(c|cpp)\b'
passed "so do its C and C++ programs when they keep the release's headers"

# control SCRIPT: a command whose answers are those of the real one after SCRIPT.
control() {
    printf '#!/bin/sh\n"%s" "$@" | %s\n' "$work/new/divnim" "$1" >"$work/control/divnim"
    chmod +x "$work/control/divnim"
    answers "$work/control" '^divnim move 6 35 --json$'
}
mkdir "$work/control"
control "sed 's/{/{\"later\":1,/g'"
for script in "sed s/from/before/" "sed s/:6,/:7,/" "sed s/:6,/:6.0,/" "cat; exit 1"; do
    refuses "the release answered" control "$script"
done
echo 'int __wrap_divnim_solve(void) { return 1; }' >"$work/wrong.c"
quietly cc -Iinclude "$release/examples/c/solve.c" "$work/wrong.c" -Wl,--wrap=divnim_solve \
    "$library" -o "$work/control/solve.c"
refuses "the release answered" answers "$work/control" '^solve\.c$'
passed "a new key is accepted, and the controls are caught"
