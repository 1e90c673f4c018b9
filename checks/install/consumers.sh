#!/usr/bin/env bash
# Each way to get and use divnim works from outside the checkout.
# Slow.
# Needs: clang pkg-config qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
source "$(dirname "$0")/../lib/common.sh"
source checks/install/consumers/common.sh

cp -r checks/install/consumers/. "$work"
copy_source "$work/source"
git -C "$work/source" init -q
git -C "$work/source" add .
git -C "$work/source" -c user.name=test -c user.email=test@example.invalid commit -qm Release
git -C "$work/source" tag release
prefix=$work/prefix

# app BUILD [CMAKE_OPTION...]: builds the project in app/, and runs all its programs.
app() {
    local build=$work/$1 program
    cmake_build "$work/app" "$build" "${@:2}"
    for program in "$build"/bin/*; do
        prints "$counts" ${emulator:+"$emulator"} "$program"
    done
}

# with_each_compiler NAME [CMAKE_OPTION...]
with_each_compiler() {
    CC=gcc CXX=g++ app "$1-gcc" "${@:2}"
    CC=clang CXX=clang++ app "$1-clang" "${@:2}"
    passed "$1, with gcc and clang"
}

check_install() {
    library host
    quietly cmake --install "$builds/host" --prefix "$work/first-prefix"
    mv "$work/first-prefix" "$prefix"
    [[ $(readelf -d "$prefix/lib/libdivnim.so") == *'soname: [libdivnim.so.1]'* ]] || die soname
    passed "install, and move the prefix"
}

check_pkg_config() {
    local -x PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    local flags compiler enums
    read -ra flags <<<"$(pkg-config --cflags --libs divnim)"
    for compiler in gcc clang; do
        for enums in -fshort-enums -fno-short-enums; do
            "$compiler" "$enums" "$work/app/main.c" "${flags[@]}" -lm -o "$work/dynamic"
            LD_LIBRARY_PATH=$prefix/lib prints "$counts" "$work/dynamic"
            "$compiler" "$enums" -static "$work/app/main.c" "${flags[@]}" -lm -o "$work/static"
            prints "$counts" "$work/static"
        done
    done
    passed "pkg-config, with gcc and clang"
}

check_manners() {
    local cc=(gcc "-I$prefix/include") archive=$prefix/lib/libdivnim.a neighbour size
    "${cc[@]}" "$work/app/main.c" "$archive" -lm -o "$work/main"
    prints 2 grep -cxE 'fmod|memcpy' <(symbols --undefined-only "$work/main")
    passed "the application keeps the C library's fmod and memcpy"

    "${cc[@]}" "$work/one_call.c" "$archive" -Wl,--gc-sections -o "$work/one_call"
    "$work/one_call"
    prints divnim_nim_winner grep divnim <(symbols "$work/one_call")
    size=$(size "$work/one_call" | awk 'NR == 2 { print $1 }')
    ((size < 4096)) || die "a program with one small call has $size bytes of code"
    passed "one call links one function"

    for neighbour in with_std without_std; do
        rustc --edition 2024 --crate-type staticlib -O -Cpanic=abort -Clto \
            "$work/neighbours/$neighbour.rs" -o "$work/neighbour.a"
        "${cc[@]}" "$work/neighbours/main.c" "$archive" "$work/neighbour.a" -o "$work/before"
        "${cc[@]}" "$work/neighbours/main.c" "$work/neighbour.a" "$archive" -o "$work/after"
        "$work/before"
        "$work/after"
    done
    passed "beside another Rust library, in either order"
}

check_cmake_routes() {
    local built=-DDIVNIM_CARGO_TARGET_DIR=$builds/host/cargo
    with_each_compiler find_package -DROUTE=package -DCMAKE_PREFIX_PATH="$prefix"
    with_each_compiler add_subdirectory -DROUTE=subdirectory -DSOURCE="$root" "$built"
    # A second copy of the library is built much sooner unoptimised.
    app FetchContent -DROUTE=fetch -DSOURCE="file://$work/source" \
        -DFETCHCONTENT_BASE_DIR="$work/fetched" -DDIVNIM_CARGO_TARGET_DIR="$work/fetched/cargo" \
        -DCMAKE_BUILD_TYPE=Debug -DDIVNIM_RUSTFLAGS=-Copt-level=0
    knows_its_source "$work/FetchContent/bin/main.c-short-enums-divnim" ||
        die "a Debug build has no debug information"
    passed FetchContent
}

check_cross_build() {
    local -x QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
    emulator=qemu-aarch64 app cross -DROUTE=subdirectory -DSOURCE="$root" \
        "$(toolchain aarch64-linux)" -DDIVNIM_CARGO_TARGET_DIR="$builds/aarch64-linux/cargo"
    passed "a cross build for aarch64"
}

check_python() {
    local -x LD_LIBRARY_PATH=$prefix/lib
    local solve=(python3 examples/python/solve.py)
    prints "$counts" "${solve[@]}" "$lo" "$hi"
    prints "6 6" "${solve[@]}" 10 30 12 16 29 24 28
    # Unchecked, ctypes would take these for 30 and 2^64 - 1.
    refuses "hi must be" "${solve[@]}" 10 18446744073709551646
    refuses "board[1] must be" "${solve[@]}" 10 30 12 -1
    refuses "greater than" "${solve[@]}" 30 10
    passed "Python"
}

check_cargo_routes() {
    # The optimiser would take most of the time, and has no bearing on what is packaged.
    local -x CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_TARGET_DIR=$builds/installs
    local install=(cargo install --locked --features cli) route
    local json="{\"normal\":$normal,\"misere\":$misere}"
    quietly "${install[@]}" --git "file://$work/source" divnim --root "$work/git"
    quietly cargo package --no-verify --manifest-path "$work/source/Cargo.toml" -p divnim \
        --target-dir "$work/packed"
    mkdir "$work/unpacked"
    tar -xmf "$work"/packed/package/divnim-*.crate -C "$work/unpacked" --strip-components=1
    quietly "${install[@]}" --path "$work/unpacked" --root "$work/package"
    for route in git package; do
        prints "$json" "$work/$route/bin/divnim" solve --json "$lo" "$hi"
    done
    passed "cargo install, from git and from the package"
}

check_no_std() {
    mv "$work/no-std/Cargo.toml.in" "$work/no-std/Cargo.toml"
    cp Cargo.lock "$work/no-std"
    quietly cargo build --manifest-path "$work/no-std/Cargo.toml" --target thumbv6m-none-eabi \
        --target-dir "$work/no-std/target"
    passed "a no_std Rust program, with no allocator"
}

use_rust_targets aarch64-unknown-linux-gnu thumbv6m-none-eabi
check_install
check_pkg_config
check_manners
check_cmake_routes
check_cross_build
check_python
check_cargo_routes
check_no_std
