# Asks the C compiler what it builds for, and compares the answer with a Rust target. The installed
# package uses this too, so it needs no Rust, and serves a project that has only C++.
cmake_policy(VERSION 3.10...3.21)

set(divnim_probe_source "${CMAKE_CURRENT_LIST_DIR}/compiler.c")

# Sets divnim_cores and divnim_system as compiler.c describes them. Both are empty if it cannot tell.
function(divnim_ask_compiler)
  set(divnim_cores "" PARENT_SCOPE)
  set(divnim_system "" PARENT_SCOPE)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/divnim-compiler")
  if(CMAKE_C_COMPILER_LOADED)
    set(language C)
    set(source "${folder}/compiler.c")
  elseif(CMAKE_CXX_COMPILER_LOADED)
    set(language CXX)
    set(source "${folder}/compiler.cpp")
  else()
    return()
  endif()

  # try_compile passes on CMAKE_C_FLAGS, but not what add_compile_options has added.
  get_directory_property(options COMPILE_OPTIONS)
  string(GENEX_STRIP "${options}" options)
  string(REPLACE "SHELL:" "" options "${options}")
  if(CMAKE_${language}_COMPILER_ID MATCHES "GNU|Clang")
    list(APPEND options -fno-lto) # which would hide the string
  endif()

  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(CMAKE_TRY_COMPILE_CONFIGURATION "${CMAKE_BUILD_TYPE}")
  configure_file("${divnim_probe_source}" "${source}" COPYONLY)
  try_compile(divnim_probe_compiled "${folder}" "${source}"
    COMPILE_DEFINITIONS ${options} COPY_FILE "${folder}/answer")
  if(NOT divnim_probe_compiled)
    return()
  endif()
  file(STRINGS "${folder}/answer" answer REGEX "divnim cores:")
  if(NOT answer MATCHES "divnim cores: ([^:]+) system: ([^.]+)")
    return()
  endif()
  string(REPLACE " " ";" cores "${CMAKE_MATCH_1}")
  set(system "${CMAKE_MATCH_2}")

  # On bare metal the compiler's default core means nothing: the project may name the real one in
  # flags that cannot be seen from here, such as those of target_compile_options.
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  set(flags "${CMAKE_${language}_COMPILER_ARG1} ${CMAKE_${language}_FLAGS}"
    "${CMAKE_${language}_FLAGS_${type}} ${options}")
  if(system MATCHES "none" AND NOT flags MATCHES "-mcpu|-march|-target"
      AND NOT CMAKE_${language}_COMPILER_TARGET)
    return()
  endif()
  set(divnim_cores "${cores}" PARENT_SCOPE)
  set(divnim_system "${system}" PARENT_SCOPE)
endfunction()

# After divnim_ask_compiler, sets `result` to the reason why a library for the Rust target `target`
# cannot be used, or to nothing. Vendors and C libraries may differ, as divnim needs so little.
function(divnim_find_misfit target result)
  set(${result} "" PARENT_SCOPE)
  if(NOT divnim_cores)
    message(STATUS "divnim cannot tell the compiler's core, and trusts that ${target} suits it")
    return()
  endif()

  string(REGEX MATCH "^[^-]+" core "${target}")
  set(platforms "windows-gnu|windows-msvc|apple")
  string(REGEX MATCH "${platforms}" our_platform "${target}")
  string(REGEX MATCH "${platforms}" their_platform "${divnim_system}")
  string(REGEX MATCH "eabihf$" our_float_abi "${target}")
  string(REGEX MATCH "eabihf$" their_float_abi "${divnim_system}")
  if(NOT core IN_LIST divnim_cores)
    set(reason "is for another core")
  elseif(NOT our_platform STREQUAL their_platform)
    set(reason "is for another system")
  elseif(NOT our_float_abi STREQUAL their_float_abi)
    set(reason "has another float ABI")
  else()
    return()
  endif()
  list(GET divnim_cores 0 best)
  set(${result} "${target} ${reason}: the compiler and its flags ask for ${best}-${divnim_system}."
    PARENT_SCOPE)
endfunction()
