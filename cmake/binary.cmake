# The target divnim_cargo, which keeps ${divnim_binary} up to date: one object that defines only
# ${divnim_functions}, or without prelinking a copy of cargo's archive. The scripts in steps/ make it.

set(divnim_header "${PROJECT_SOURCE_DIR}/include/divnim.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${divnim_header}")
file(STRINGS "${divnim_header}" divnim_functions REGEX "^[a-z].*divnim_[a-z0-9_]+\\(")
string(REGEX MATCHALL "divnim_[a-z0-9_]+\\(" divnim_functions "${divnim_functions}")
string(REPLACE "(" "" divnim_functions "${divnim_functions}")

set(divnim_output_dir "${PROJECT_BINARY_DIR}")
get_property(divnim_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(divnim_multi_config)
  string(APPEND divnim_output_dir "/$<CONFIG>")
endif()
set(divnim_archive_name libdivnim.a)
set(divnim_object_name divnim.o)
if(divnim_target MATCHES "-msvc$")
  set(divnim_archive_name divnim.lib)
  set(divnim_object_name divnim.obj)
endif()
set(divnim_binary
  "${divnim_output_dir}/$<IF:$<BOOL:${DIVNIM_PRELINK}>,${divnim_object_name},${divnim_archive_name}>")
set(divnim_licence_dir "${PROJECT_BINARY_DIR}/third-party")

# A Debug build is optimised too, or the library would be slow and would keep its panic paths. On a
# microcontroller, optimising for speed adds up to two thirds more code and saves little.
set(divnim_opt_level "$<IF:$<CONFIG:MinSizeRel>,s,3>")
if(divnim_target MATCHES "-none")
  set(divnim_opt_level s)
endif()
separate_arguments(divnim_rustflags NATIVE_COMMAND "${DIVNIM_RUSTFLAGS}")
list(PREPEND divnim_rustflags "$<$<CONFIG:Debug,RelWithDebInfo>:-g>")
divnim_ask_rustc(divnim_sysroot sysroot)

# This file is rewritten only when a setting changes.
set(divnim_settings "${divnim_output_dir}/divnim-settings.cmake")
file(READ "${CMAKE_CURRENT_LIST_DIR}/steps/settings.cmake.in" divnim_text)
string(CONFIGURE "${divnim_text}" divnim_text @ONLY)
file(GENERATE OUTPUT "${divnim_settings}" CONTENT "${divnim_text}")

# Cargo runs only when one of these has changed. So `sudo make install` after a build needs no Rust.
include("${CMAKE_CURRENT_LIST_DIR}/steps/literal.cmake")
divnim_literal(divnim_root "${PROJECT_SOURCE_DIR}")
file(GLOB_RECURSE divnim_inputs CONFIGURE_DEPENDS
  "${divnim_root}/src/*.rs" "${divnim_root}/src/*.s" "${divnim_root}/cmake/steps/*")
add_custom_command(OUTPUT "${divnim_binary}"
  COMMAND "${CMAKE_COMMAND}" "-DSETTINGS=${divnim_settings}"
    -P "${CMAKE_CURRENT_LIST_DIR}/steps/all.cmake"
  DEPENDS "${divnim_settings}" Cargo.toml Cargo.lock ${divnim_inputs}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Building divnim for ${divnim_target}"
  USES_TERMINAL VERBATIM)
add_custom_target(divnim_cargo ALL DEPENDS "${divnim_binary}")
