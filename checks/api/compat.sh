#!/usr/bin/env bash
# The examples, C and C++ tests and commands of each release give the same answers with this code.
# Slow.
#
# Named with --bless, it has the newest release answer the commands of compat/answers.txt.
source "$(dirname "$0")/../lib/common.sh"
source checks/lib/releases.sh

here=$root/checks/api/compat programs=$work/programs
mkdir "$programs"
shopt -s nullglob

# compile HEADERS LIBRARY: the release's C and C++ examples. Its tests are run at once.
compile() {
    local source compiler program
    for source in "$release"/{examples,ffi-tests}/{c,cpp}/*; do
        compiler=(cc -std=c99) program=$programs/${source##*/}
        [[ $source == *.c ]] || compiler=(c++ -std=c++17)
        [[ $source == "$release"/examples/* ]] || program=$work/test
        quietly "${compiler[@]}" -Wall -Wextra -Werror -I"$1" "$source" "$2" -pthread -o "$program"
        [[ $source == "$release"/examples/* ]] || quietly "$program"
    done
}

# compile_rust SOURCE [CARGO_OPTION...]: the release's Rust examples, with that source's library.
compile_rust() {
    local source built=$builds/compat/debug
    quietly cargo build --locked --manifest-path "$1/Cargo.toml" --target-dir "$builds/compat" \
        "${unoptimised[@]}" "${@:2}"
    for source in "$release"/examples/*.rs "$here/opaque_types.rs"; do
        quietly rustc --edition=2024 -L "$built/deps" --extern divnim="$built/libdivnim.rlib" \
            "$source" -o "$programs/${source##*/}"
    done
}

# answers [PATTERN]: runs the commands that match, with $programs and the release's files.
answers() { (cd "$release" && PATH=$programs:$PATH python3 "$here/answers.py" "$@"); }

if blessing; then
    unpack_release "${releases[-1]}"
    cmake_build "$release" "$work/build"
    compile "$release/include" "$work/build/libdivnim.a"
    compile_rust "$release" --features cli
    cp "$builds/compat/debug/divnim" "$programs"
    LD_LIBRARY_PATH=$work/build answers
    exit
fi

# With the flags of the test command, so that it is built once.
quietly cargo test --locked "${lean[@]}" --workspace --all-features --test command --no-run
cp "$builds/../debug/divnim" "$programs"
library host
library=$builds/host/libdivnim.a

for commit in "${releases[@]}"; do
    unpack_release "$commit"
    # Each release's examples, but not those that came after it.
    examples=$(find "$release/examples" -regex '.*/\(c\|cpp\|examples\)/[a-z_]*\.\(c\|cpp\|rs\)' -printf '%f|')
    compile include "$library"
    compile_rust .
    LD_LIBRARY_PATH=$builds/host answers "\b(${examples}python3)"

    # The header promises a library that is at least as new, but 1.0.0's test expects the same.
    sed -i 's/divnim_version() == /divnim_version() >= /' "$release/ffi-tests/c/divnim.c"
    # What its C++ classes ask of the library, its C tests ask too, and those compile far sooner.
    rm "$release"/ffi-tests/cpp/*
    compile "$release/include" "$library"
    answers "\b(?=\w+\.c)(${examples%|})"
    passed "the programs of $version, with today's headers and with their own"
done
answers '\bdivnim '
passed "the commands"

# control SCRIPT: a command whose answers are those of the real one after SCRIPT.
mv "$programs/divnim" "$work"
control() {
    printf '#!/bin/sh\n"%s" "$@" | %s\n' "$work/divnim" "$1" >"$programs/divnim"
    chmod +x "$programs/divnim"
    answers '^divnim tree centipede .* --explain --json$'
}
control "sed 's/{/{\"later\":1,/g'"
# A key of 1.0.0, a key of 1.1.0, a value, a type and the status.
for script in "sed s/unique/only/" "sed s/path_numbers/numbers/" "sed s/:7,/:8,/" "sed s/:7,/:7.0,/" "cat; exit 1"; do
    refuses "the release answered" control "$script"
done
echo 'int __wrap_divnim_solve(void) { return 1; }' >"$work/wrong.c"
quietly cc -Iinclude "$release/examples/c/solve.c" "$work/wrong.c" -Wl,--wrap=divnim_solve \
    "$library" -o "$programs/solve.c"
refuses "the release answered" answers '^solve\.c$'
passed "a new key is accepted, and the controls are caught"
