#!/usr/bin/env bash
# Every bundle has only the stated symbols, and works with no Rust on the PATH.
# Slow.
# Needs: clang clang-tools lld macos-sdk nodejs wasi-libc libclang-rt-dev-wasm32 qemu-system-arm
# Needs: gcc-aarch64-linux-gnu libc6-dev-arm64-cross g++-mingw-w64-x86-64-posix wine64
# Needs: gcc-arm-none-eabi libnewlib-arm-none-eabi gcc-riscv64-unknown-elf picolibc-riscv64-unknown-elf
source "$(dirname "$0")/../lib/common.sh"
source checks/install/consumers/common.sh

export SDKROOT=$tools/macos-sdk
export WINEPREFIX=$work/wine WINEDEBUG=fixme-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
node=$(command -v node)
rust_targets[host]=$(rustc --print host-tuple)

bundle() { echo "$work"/unpacked/divnim-*-"${rust_targets[$1]}"; }

# Wine needs certain addresses, and Debian's has no preloader to keep a random layout away from them.
wine() { setarch --addr-no-randomize /usr/lib/wine/wine64 "$@"; }

# build_with NAME PROJECT [CMAKE_OPTION...]: builds a project with that bundle, in $work/NAME.
build_with() {
    cmake_build "checks/install/$2" "$work/$1" -GNinja "$(toolchain "$1")" \
        -DCMAKE_PREFIX_PATH="$(bundle "$1")" "${@:3}"
}

# all_pass FOLDER RUNNER...: every program there ends by saying how many checks passed.
all_pass() {
    local program output
    for program in "$1"/*; do
        output=$("${@:2}" "$program" 2>&1) || die "$program: status $?: $output"
        [[ $output == *" checks passed"* ]] || die "$program: $output"
    done
}

unpack() {
    local file name
    quietly .ci/bundles "$work/bundles"
    (cd "$work/bundles" && sha256sum --check --quiet --strict SHA256SUMS)
    prints "${#rust_targets[@]}" grep -c . "$work/bundles/SHA256SUMS"
    prints 2 grep -c 'windows-.*\.zip$' "$work/bundles/SHA256SUMS"
    mkdir "$work/unpacked"
    for file in "$work"/bundles/divnim-*; do
        (cd "$work/unpacked" && cmake -E tar xf "$file")
    done
    for name in "${!rust_targets[@]}"; do
        quietly ls "$(bundle "$name")"/{include/divnim.{h,hpp},lib/pkgconfig/divnim.pc} \
            "$(bundle "$name")"/share/doc/divnim/{LICENSE-{MIT,APACHE},third-party/heapless*/LICENSE-MIT}
    done
    passed "${#rust_targets[@]} bundles, with their checksums"
}

# What docs/linking.md says that the archive needs, as a pattern.
may_need() {
    local strings='mem(cpy|move|set|cmp)|strlen' wide='__(u?div|u?mod|mul|ashl|ashr|lshr)ti3'
    case $1 in
    host | *-linux) echo "$strings|bcmp|_GLOBAL_OFFSET_TABLE_" ;;
    *-macos) echo "_($strings|bzero|memset_pattern16|$wide)" ;;
    *-mingw) echo "$strings|___chkstk_ms|$wide" ;;
    *-msvc) echo "$strings|__chkstk|_fltused" ;;
    wasm32) echo "$strings|$wide|__stack_pointer|__indirect_function_table" ;;
    *) echo nothing ;;
    esac
}

# Mach-O puts _ before a name. MSVC names its constants by their values, so that copies merge.
c_names() { sed -E 's/^_divnim/divnim/; /^__(real|[xyz]mm)@/d'; }

dll_exports() { llvm-readobj --coff-exports "$1" | awk '$1 == "Name:" && $2 { print $2 }' | sort; }

check_symbols() {
    local name archive
    for name in "${!rust_targets[@]}"; do
        archive=$(find "$(bundle "$name")" -name libdivnim.a -o -name divnim.lib)
        prints "$(functions)" c_names < <(symbols --defined-only --extern-only "$archive")
        symbols --undefined-only "$archive" >"$work/needed"
        ! grep -vxE "$(may_need "$name")" "$work/needed" || die "the archive for $name needs these"
    done
    for name in host aarch64-linux; do
        prints "$(functions)" symbols --defined-only --dynamic "$(bundle $name)/lib/libdivnim.so"
    done
    prints "$(functions)" c_names < <(symbols --defined-only --extern-only \
        "$(bundle aarch64-macos)/lib/libdivnim.dylib")
    prints "$(functions)" dll_exports "$(bundle x86_64-mingw)/bin/libdivnim.dll"
    prints "$(functions)" dll_exports "$(bundle x86_64-msvc)/bin/divnim.dll"
    passed "every library defines only divnim_*, and needs no allocator"
}

check_host() {
    local program
    cp -r checks/install/consumers/app "$work/app"
    cmake_build "$work/app" "$work/host" -DROUTE=package -DCMAKE_PREFIX_PATH="$(bundle host)"
    quietly make -C "$work/app" DIVNIM="$(bundle host)"
    for program in "$work"/host/bin/* "$work/app/app"; do prints "$counts" "$program"; done
    passed "the host's bundle, with CMake and with a Makefile"
}

# finds NAME BUNDLE [CMAKE_OPTION...]: configures a project with one toolchain and another's bundle.
finds() {
    cmake -S checks/install/bundles/tests -B "$(mktemp -d -p "$work")" "$(toolchain "$1")" \
        -DCMAKE_PREFIX_PATH="$(bundle "$2")" "${@:3}"
}

check_misfits() {
    local m4='-mcpu=cortex-m4 -mthumb -mfpu=fpv4-sp-d16'
    refuses "thumbv7em-none-eabihf is for another core" finds cortex-m0 cortex-m4
    refuses "has another float ABI" finds cortex-m4 cortex-m4 "-DCMAKE_C_FLAGS=$m4 -mfloat-abi=softfp"
    refuses "is for another system" finds x86_64-mingw x86_64-msvc
    quietly finds cortex-m33 cortex-m3

    mkdir "$work/only-cpp"
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(app CXX)' \
        'find_package(divnim 1 REQUIRED)' >"$work/only-cpp/CMakeLists.txt"
    refuses "is for another core" cmake -S "$work/only-cpp" -B "$work/only-cpp/build" \
        "$(toolchain cortex-m0)" -DCMAKE_PREFIX_PATH="$(bundle cortex-m3)"
    passed "a bundle that does not suit the compiler is refused"
}

check_windows() {
    local tests=$work/x86_64-mingw program
    build_with x86_64-mingw bundles/tests -DCMAKE_EXE_LINKER_FLAGS=-static
    build_with x86_64-msvc bundles/freestanding
    # MSVC's DLL has the same functions, so under MinGW's name it takes all the tests too.
    mkdir "$work/renamed"
    cp "$(bundle x86_64-msvc)/bin/divnim.dll" "$work/renamed/libdivnim.dll"

    # One server for all the programs. It ends by itself, soon after the last.
    mkdir "$WINEPREFIX"
    /usr/lib/wine/wineserver -p5
    wine wineboot --init &>/dev/null
    all_pass "$tests/divnim" wine
    WINEPATH=$(bundle x86_64-mingw)/bin all_pass "$tests/shared" wine
    passed "the C tests and TopCoder's class under wine, with MinGW's archive and DLL"
    WINEPATH=$work/renamed all_pass "$tests/shared" wine
    for program in divnim shared; do
        WINEPATH=$(bundle x86_64-msvc)/bin quietly wine "$work/x86_64-msvc/$program.exe"
    done
    /usr/lib/wine/wineserver -w
    passed "the same with MSVC's DLL, and a program from clang-cl with its archive and DLL"
}

check_macos() {
    local program=$work/aarch64-macos/shared/nim-shared
    build_with aarch64-macos bundles/tests
    [[ $(llvm-objdump --macho --dylibs-used "$program") == *@rpath/libdivnim.1.dylib* ]] ||
        die "a program would not find the dylib once the bundle is moved"
    passed "the C tests link for macOS, with the archive and the dylib"
}

check_wasm() {
    build_with wasm32 bundles/tests
    all_pass "$work/wasm32/divnim" \
        "$node" --experimental-wasi-unstable-preview1 checks/install/bundles/wasi.mjs
    passed "the C tests as WebAssembly"
}

unpack
PATH=/usr/bin:/bin
! command -v cargo rustc || die "Rust is still on the PATH"
check_symbols
check_host
checks/install/example.sh "$(bundle cortex-m4)"
check_misfits
check_windows
check_macos
check_wasm
