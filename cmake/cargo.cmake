# The target divnim_cargo, which keeps ${divnim_binary} up to date: the prelinked object, or
# without prelinking a copy of cargo's archive.

find_program(DIVNIM_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
  NO_CMAKE_FIND_ROOT_PATH DOC "The cargo that builds divnim")
if(NOT DIVNIM_CARGO)
  message(FATAL_ERROR "divnim is written in Rust, and cargo was not found. "
    "Install Rust with rustup, or set DIVNIM_CARGO to cargo's path.")
endif()

# A parent project or a toolchain file may have set any of these as a plain variable.
set(DIVNIM_RUST_TARGET "" CACHE STRING "Rust's name for the target; empty for the host")
set(DIVNIM_RUSTFLAGS "" CACHE STRING "More flags for rustc, such as -Ctarget-cpu=cortex-m4")
set(DIVNIM_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")

if(DIVNIM_RUST_TARGET)
  set(divnim_target "${DIVNIM_RUST_TARGET}")
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "A cross build of divnim needs Rust's name for the target, such as "
    "-DDIVNIM_RUST_TARGET=thumbv7em-none-eabihf. `rustc --print target-list` lists them, "
    "and `rustup target add NAME` installs one.")
else()
  execute_process(COMMAND "${DIVNIM_CARGO}" -vV
    OUTPUT_VARIABLE divnim_about_cargo COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE ".*host: ([^\r\n]+).*" "\\1" divnim_target "${divnim_about_cargo}")
endif()

if(divnim_target MATCHES "-msvc$")
  set(divnim_archive_name divnim.lib)
else()
  set(divnim_archive_name libdivnim.a)
endif()
set(divnim_raw_archive "${DIVNIM_CARGO_TARGET_DIR}/${divnim_target}/capi/${divnim_archive_name}")
separate_arguments(divnim_rustflags NATIVE_COMMAND "${DIVNIM_RUSTFLAGS}")
# A Debug build is optimised too, or the library would be slow and would keep its panic paths. On a
# microcontroller, optimising for speed adds up to two thirds more code and saves little.
if(divnim_target MATCHES "-none")
  set(divnim_opt_level s)
else()
  set(divnim_opt_level "$<IF:$<CONFIG:MinSizeRel>,s,3>")
endif()

if(DIVNIM_PRELINK)
  set(divnim_binary "${PROJECT_BINARY_DIR}/divnim.o")
  set(divnim_deliver "-DARCHIVE=${divnim_raw_archive}" "-DOBJECT=${divnim_binary}"
    "-DHEADER=${PROJECT_SOURCE_DIR}/include/divnim.h" "-DRUST_TARGET=${divnim_target}"
    "-DCARGO=${DIVNIM_CARGO}" "-DLINKER=${CMAKE_LINKER}" "-DOBJCOPY=${CMAKE_OBJCOPY}"
    -P "${CMAKE_CURRENT_LIST_DIR}/prelink.cmake")
else()
  set(divnim_binary "${PROJECT_BINARY_DIR}/${divnim_archive_name}")
  set(divnim_deliver -E copy_if_different "${divnim_raw_archive}" "${divnim_binary}")
endif()

# Only cargo knows what is stale, and after a change of options it may hand back an older file. So
# this runs on every build, and replaces the binary when its contents differ.
add_custom_target(divnim_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env "CARGO_PROFILE_CAPI_OPT_LEVEL=${divnim_opt_level}"
    "${DIVNIM_CARGO}" rustc --locked --lib --profile capi --features capi --crate-type staticlib
    --target "${divnim_target}" --target-dir "${DIVNIM_CARGO_TARGET_DIR}"
    -- --cfg divnim_standalone ${divnim_rustflags}
  COMMAND "${CMAKE_COMMAND}" ${divnim_deliver}
  BYPRODUCTS "${divnim_binary}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Building divnim for ${divnim_target}"
  USES_TERMINAL VERBATIM)
